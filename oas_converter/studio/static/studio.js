// Small conveniences, each switched on by a data- attribute. The server checks everything again.

import { autosave } from "./autosave.js";
import { checklist } from "./checklist.js";
import { keepUnsent } from "./unsent.js";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const itemsOf = (text) => text.split(/[,;\n]/).map((item) => item.trim()).filter(Boolean);
const changed = (input) => input.dispatchEvent(new Event("input", { bubbles: true }));

// Calls `update` with the named input's value, now and whenever it changes.
const watchers = new Map();
const inputs = new Map();
for (const input of all("[name]:is(input, select, textarea)")) {
  inputs.set(input.name, [...(inputs.get(input.name) ?? []), input]);
}
function valueOf(name) {
  const given = inputs.get(name)?.find((input) => input.checked || !["checkbox", "radio"].includes(input.type));
  return given?.value ?? "";
}
function watch(name, update) {
  watchers.set(name, [...(watchers.get(name) ?? []), update]);
  update(valueOf(name));
}
document.addEventListener("input", ({ target }) => {
  for (const update of watchers.get(target.name) ?? []) update(valueOf(target.name));
  if (target.ariaInvalid) {
    target.ariaInvalid = null;
    document.getElementById(`${target.id}-error`)?.remove();
  }
  if (target.dataset.clears) inputs.get(target.dataset.clears)[0].value = "";
  if (target.dataset.presses) document.getElementById(target.dataset.presses).click();
});

for (const part of all("[data-when]")) {
  watch(part.dataset.when, (value) => (part.hidden = !part.dataset.is.split(" ").includes(value)));
}
document.documentElement.classList.add("ready");

for (const part of all("[data-echo]")) {
  watch(part.dataset.echo, (value) => (part.textContent = value || (part.dataset.empty ?? "")));
}

for (const badge of all("[data-limits]")) {
  const parts = ["kind", "minimum", "maximum", "earliest", "latest", "options", ...WEEKDAYS.map((day) => `closed.${day.toLowerCase()}`)];
  const names = parts.map((part) => `${badge.dataset.limits}.${part}`);
  const range = (low, high) => (low && high ? `${low} to ${high}` : low ? `from ${low}` : high && `up to ${high}`);
  const update = () => {
    const [kind, minimum, maximum, earliest, latest, options, ...ticks] = names.map(valueOf);
    const [amounts, list] = [range(minimum, maximum), itemsOf(options).join(", ")];
    const closed = WEEKDAYS.filter((_, index) => ticks[index]).map((day) => day.slice(0, 3));
    const [date, time] = [closed.length ? `closed ${closed.join(", ")}` : "every day", range(earliest, latest)];
    const limits = { integer: amounts, number: amounts, choice: list, choices: list, date, time: time || "any hour, day or night" };
    badge.textContent = limits[kind] ?? "";
    badge.classList.toggle("warn", kind === "time" && !time);
    badge.hidden = !badge.textContent;
  };
  for (const name of names) watch(name, update);
}

for (const picks of all("[data-picks]")) {
  const [input] = inputs.get(picks.dataset.picks);
  const typed = () => itemsOf(input.value);
  for (const button of all("button", picks)) {
    const isThis = (item) => item.toLowerCase() === button.textContent.toLowerCase();
    watch(input.name, () => (button.ariaPressed = String(typed().some(isThis))));
    button.addEventListener("click", () => {
      const others = typed().filter((item) => !isThis(item));
      input.value = (typed().some(isThis) ? others : [...others, button.textContent]).join(", ");
      changed(input);
    });
  }
}

for (const list of all("[data-checklist]")) checklist(list);

if (document.querySelector("[data-unsent]")) keepUnsent(all("[data-unsent]"));

for (const button of all("[data-confirm]")) {
  button.addEventListener("click", (event) => confirm(button.dataset.confirm) || event.preventDefault());
}

for (const button of all("[data-copy]")) {
  button.addEventListener("click", async () => {
    const source = document.getElementById(button.dataset.copy);
    source.select();
    // The clipboard API exists only over https.
    const copied = await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
    button.textContent = copied || document.execCommand("copy") ? "Copied" : "Selected";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
}

for (const form of all("[data-busy]")) {
  const button = form.querySelector("button");
  const label = button.textContent;
  form.addEventListener("submit", () => Object.assign(button, { disabled: true, textContent: form.dataset.busy }));
  addEventListener("pageshow", () => Object.assign(button, { disabled: false, textContent: label }));
}

const localTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
for (const time of all("time")) time.textContent = localTime.format(new Date(time.dateTime));

for (const form of all("[data-autosave]")) autosave(form, document.getElementById("saved"));

// Put the cursor on a row that was just added, or else on the first mistake.
// Not sooner, because going to the address's #place takes the focus away again.
addEventListener("pageshow", () => {
  const place = document.getElementById(location.hash.slice(1));
  if (!place) return document.querySelector("[aria-invalid]")?.focus();
  const first = /\d$/.test(place.id) && place.querySelector("input:not([type=hidden])");
  if (first && !first.value) first.focus();
});
