// The services of which the user is a member, each with a place for a key of their own.

import { request } from "./account_api.js";
import { button, element } from "./elements.js";

const STATES = {
  saved: "You act with your own key.",
  stale: "Your key was saved for another address, or can no longer be read. Add it again.",
  none: "You act with the owner's key. Add your own to act as yourself.",
  needed: "It needs a key of your own before you can use it.",
};

export const lacksKey = ({ key }) => key?.state === "stale" || (key?.required && key.state === "none");

export const chatLink = (id) => `/?service=${encodeURIComponent(id)}`;

/** `act(work)` runs a change, and shows either its failure or the memberships as they then are. */
export function membershipRow(membership, act) {
  const { id, name, paused, key } = membership;
  const path = `/memberships/${encodeURIComponent(id)}`;
  const link = Object.assign(element("a", name), { href: chatLink(id) });
  const leave = () => confirm(`Leave ${name}? You would need a new invitation to come back.`) && act(() => request("DELETE", path));
  const row = element("li.stack", element("div.row.spread", element("strong", link, paused && " (paused)"), button("button.quiet.small", leave, "Leave")));
  if (!key) return row;

  const form = keyForm(key, (body) => act(() => request("PUT", `${path}/key`, body)));
  const reveal = () => {
    [form.hidden, actions.hidden] = [false, true];
    form.querySelector("input").focus();
  };
  const actions = element(
    "div.row",
    button("button.small", reveal, key.state === "none" ? "Add my key" : "Replace my key"),
    key.state !== "none" && button("button.small.danger", () => act(() => request("DELETE", `${path}/key`)), "Remove my key"),
  );
  [form.hidden, actions.hidden] = [!lacksKey(membership), Boolean(lacksKey(membership)) && key.state === "none"];
  row.append(element("p.hint", STATES[key.required && key.state === "none" ? "needed" : key.state]), actions, form);
  return row;
}

function keyForm({ ways, sent_to }, save) {
  const inputs = element("div.stack");
  const choice = element("select", ways.map(({ id, label }) => new Option(label, id)));
  const show = () => {
    const way = ways[choice.selectedIndex];
    const boxes = way.inputs.map(({ name, label, secret }) => {
      // "off" would not stop a browser from filling in the password of this site.
      const traits = { name, type: secret ? "password" : "text", required: true, autocomplete: secret ? "new-password" : "off" };
      return element("label.field", label, Object.assign(element("input"), traits));
    });
    inputs.replaceChildren(...boxes, ...(way.hint ? [element("p.hint", `Its description says: ${way.hint}`)] : []));
  };
  choice.addEventListener("change", show);
  show();
  const form = element(
    "form.stack",
    inputs,
    ways.length > 1 && element("details", element("summary.hint", "Another kind of key"), element("label.field", "Sent as", choice)),
    element("p.hint", `It is kept encrypted, sent only to ${sent_to.join(" and ")}, and never shown again. Do not type it into the chat.`),
    element("div", element("button.primary.small", "Save my key")),
  );
  form.method = "post";
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save({ ...Object.fromEntries(new FormData(form)), way: choice.value });
  });
  return form;
}
