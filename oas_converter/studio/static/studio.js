// Small conveniences, each switched on by a data- attribute. The server checks everything again.

import { autosave } from "./autosave.js";
import { checklist } from "./checklist.js";
import { all, changed, inputs, itemsOf, typedItems, valueOf, watch } from "./inputs.js";
import { launcherLine } from "./launcher_line.js";
import { guessZone, weekGrid } from "./opening.js";
import { followDetails, followOptions } from "./places.js";
import { keepUnsent } from "./unsent.js";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

document.addEventListener("input", ({ target }) => {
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

for (const part of all("[data-unless]")) watch(part.dataset.unless, (value) => (part.hidden = Boolean(value)));
for (const part of all("[data-if]")) watch(part.dataset.if, (value) => (part.hidden = !value));

for (const tab of all(".tabs [aria-current]")) {
  const [own, row] = [tab, tab.parentElement].map((part) => part.getBoundingClientRect());
  tab.parentElement.scrollLeft = own.left - row.left - (row.width - own.width) / 2;
}

for (const part of all("[data-echo]")) {
  watch(part.dataset.echo, (value) => (part.textContent = value || (part.dataset.empty ?? "")));
}

for (const badge of all("[data-limits]")) {
  const parts = ["kind", "minimum", "maximum", "earliest", "latest", "options", ...WEEKDAYS.map((day) => `closed.${day.toLowerCase()}`)];
  const names = parts.map((part) => `${badge.dataset.limits}.${part}`);
  const range = (low, high) => (low && high ? `${low} to ${high}` : low ? `from ${low}` : high && `up to ${high}`);
  const update = () => {
    const [kind, minimum, maximum, earliest, latest, options, ...ticks] = names.map(valueOf);
    const [amounts, list] = [range(minimum, maximum), itemsOf(options).join(" · ")];
    const closed = WEEKDAYS.filter((_, index) => ticks[index]).map((day) => day.slice(0, 3));
    const [days, hours] = "hasHours" in badge.dataset ? ["when you are open", "when you are open"] : ["every day", ""];
    const [date, time] = [closed.length ? `not ${closed.join(", ")}` : days, range(earliest, latest) || hours];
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
      input.value = typedItems(typed().some(isThis) ? others : [...others, button.textContent]);
      changed(input);
    });
  }
}

for (const list of all("[data-options]")) {
  const shown = (textContent) => Object.assign(document.createElement("li"), { className: "badge good", textContent });
  watch(list.dataset.options, (text) => list.replaceChildren(...itemsOf(text).map(shown)));
}

for (const grid of all("[data-week]")) weekGrid(grid);
for (const part of all("[data-places]")) followDetails(part);
for (const boxes of all("[data-places-of]")) followOptions(boxes);
for (const list of all("[data-checklist]")) checklist(list);
for (const choices of all("[data-launcher]")) launcherLine(choices);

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
for (const list of all("[data-zone]")) guessZone(list); // only now, so that the guess is saved

// A double click sends a form once. A download leaves the page where it is, so the form is soon free again.
let sent = null;
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  const isAgain = sent?.form === event.target && sent.button === event.submitter && event.timeStamp - sent.at < 3000;
  if (isAgain) event.preventDefault();
  else sent = { form: event.target, button: event.submitter, at: event.timeStamp };
});

// A page that answers a form takes the address of the plain page, so that reloading it sends nothing.
for (const page of all("[data-address]")) history.replaceState(null, "", page.dataset.address);

// Put the cursor on a row that was just added, or else on the first mistake.
// Not sooner, because going to the address's #place takes the focus away again.
addEventListener("pageshow", () => {
  const place = document.getElementById(location.hash.slice(1));
  if (!place) return document.querySelector("[aria-invalid]")?.focus();
  const first = /\d$/.test(place.id) && place.querySelector("input:not([type=hidden])");
  if (first && !first.value) first.focus();
});
