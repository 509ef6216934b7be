// The "Why?" panel: what the chatbot took from the conversation, as of one turn.

import { element, pairs } from "./elements.js";

const ASKING = {
  field: (name) => `A value for ${inWords(name)}`,
  tag: (name) => `A yes or no to “${name}”`,
  service: () => "A choice of business",
  intent: () => "Which task you mean",
  confirmation: () => "Your go-ahead, or a change",
};

const ENGINES = {
  button: "You pressed a button, so no model was needed.",
  plain: "A plain answer, so no model was needed.",
  local: "Read by the model on this server.",
  llm: "Read by a large language model.",
};

export function explanation(turn) {
  const { understood = [], candidates = 0, names = [], engine } = turn.why ?? {};
  const values = Object.entries(turn.values ?? {}).map(([name, value]) => ({ label: inWords(name), value }));
  const requests = (turn.calls ?? []).map((call) => `${call.operation}: ${call.status ? `HTTP ${call.status}` : "no answer"}`);
  const unnamed = candidates - names.length;
  return [
    section("Intent", element("p", turn.intent ? element("code", turn.intent) : "No task in hand")),
    understood.length && section("From your last message", list(understood)),
    values.length && section("Values so far", pairs(values)),
    turn.service
      ? section("Business", element("p", turn.service.name))
      : candidates && section(`Candidates left: ${candidates}`, badges(unnamed > 0 ? [...names, `${unnamed} more`] : names)),
    turn.asking && section("Waiting for", element("p", ASKING[turn.asking.kind]?.(turn.asking.name))),
    requests.length && section("Requests made", list(requests)),
    ENGINES[engine] && element("p.hint", ENGINES[engine]),
  ].filter(Boolean);
}

const section = (title, content) => element("section", element("h3.eyebrow", title), content);

const list = (lines) => element("ul", lines.map((line) => element("li", line)));

const badges = (names) => element("ul.row", names.map((name) => element("li.badge", name)));

function inWords(name) {
  return name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_.]/g, " ").toLowerCase();
}
