// How a person's message, a turn and a notification look.

import { card } from "./cards.js";
import { button, element } from "./elements.js";

export function ownMessage(text, unsent = false) {
  return element("div.message.own", bubble("You: ", text), unsent && element("p.error", "Not sent"));
}

export function botMessage(turn, onChoice) {
  const cards = turn.cards ?? [];
  const text = turn.lead ?? turn.reply; // less what the cards and the buttons show
  // What a business answered comes before the next question; a summary or its contacts come after.
  const comesAfter = (each) => ["summary", "contact"].includes(each.kind);
  return element(
    "div.message.bot",
    cards.filter((each) => !comesAfter(each)).map(card),
    text && bubble("Assistant: ", text),
    cards.filter(comesAfter).map(card),
    turn.choices?.length && choices(turn, onChoice),
  );
}

export function notification({ text, link, service, invitation }, onChoice) {
  const address = URL.canParse(link ?? "", location.href) && link ? new URL(link, location.href) : null;
  const anchor = ["http:", "https:"].includes(address?.protocol) && element("a", "Open");
  if (anchor) Object.assign(anchor, { href: address.href, target: "_blank", rel: "noopener noreferrer" });
  const eyebrow = element("p.eyebrow", service?.name ?? "Notification");
  return element("div.notification.notice.warn", eyebrow, element("p", text, " ", anchor), invitation && answers(invitation, onChoice));
}

/** Unlike a turn's choices, these stay while the chat goes on. */
function answers({ id, answers: labels }, onChoice) {
  const press = (label) => () => onChoice({ label, command: { type: "invitation", id, answer: label } });
  const group = element("fieldset.answers", labels.map((label) => button("button.small", press(label), label)));
  group.setAttribute("aria-label", "Possible answers");
  return group;
}

function bubble(speaker, text) {
  const words = element("span.words", text);
  words.dir = "auto";
  return element("p.bubble", element("span.visually-hidden", speaker), words);
}

function choices(turn, onChoice) {
  const listed = (turn.cards ?? []).flatMap((each) => (each.kind === "list" && each.items) || []);
  // A list just above may give every detail already, and a phone has no room to say it all twice.
  const isNew = ({ label, detail }) => detail && !listed.some((item) => item.includes(label) && item.includes(detail));
  const detailed = turn.choices.some(isNew);
  const openers = !turn.asking && !listed.length;
  const buttons = turn.choices.map((choice) =>
    button(
      choice.command?.type === "confirm" ? "button.primary" : "button",
      () => onChoice(choice),
      element("span", choice.label),
      choice.detail && element(detailed ? "span.hint" : "span.visually-hidden", choice.detail),
    ),
  );
  const group = element(`fieldset.choices.${detailed ? "detailed" : openers ? "openers" : "brief"}`, buttons);
  group.setAttribute("aria-label", openers ? "Things you could say" : "Possible answers");
  return group;
}
