// The questions about a task's places follow its details as they are changed. The server has the last word.

import { all, changed, inputs, itemsOf, onChange, valueOf } from "./inputs.js";

const PARTS = ["kind", "label", "direction", "after", "required", "options"];

export function followDetails(part) {
  const at = part.dataset.places;
  const rows = Array.from({ length: Number(part.dataset.rows) }, (_, row) => `${at}.details.${row}`);
  const [[counts], [each]] = ["counts", "each"].map((name) => inputs.get(`${at}.places.${name}`));

  function update() {
    const details = rows.map((row) => Object.fromEntries(PARTS.map((name) => [name, valueOf(`${row}.${name}`)])));
    const has = (kind, also = () => true) => details.some((detail) => detail.kind === kind && also(detail));
    const isAnEnd = ({ after, required }) => after && required;
    part.hidden = !has("date", ({ direction }) => direction !== "past") || has("reference");
    for (const one of all("[data-without-end]", part)) one.hidden = has("date", isAnEnd) || has("time", isAnEnd);
    for (const one of all("[data-with-time]", part)) one.hidden = !has("time");
    for (const one of all("[data-with-list]", part)) one.hidden = !has("choice") && !each.value;
    for (const [row, { kind, label, options }] of details.entries()) {
      const [counter, list] = [counts, each].map((select) => select.querySelector(`[value="${row}"]`));
      Object.assign(counter, { hidden: kind !== "integer", textContent: `Its ${label}` });
      Object.assign(list, { hidden: kind !== "choice", textContent: `Each ${label} has its own` });
      list.dataset.list = options;
    }
    changed(each);
  }

  for (const row of rows) for (const name of PARTS) onChange(`${row}.${name}`, update);
}

/** One box for each option of the chosen list. A number is kept while its option is retyped or moved. */
export function followOptions(boxes) {
  const at = boxes.dataset.placesOf;
  const [each] = inputs.get(`${at}.each`);
  const blank = boxes.querySelector("template").content.firstElementChild;

  onChange(each.name, () => {
    const old = all(".field", boxes);
    const [names, numbers] = ["[type=hidden]", "[inputmode]"].map((input) => old.map((box) => box.querySelector(input).value));
    const options = itemsOf(each.selectedOptions[0].dataset.list ?? "");
    if (JSON.stringify(options) === JSON.stringify(names)) return;
    for (const box of old) box.remove();
    for (const [row, option] of options.entries()) {
      const box = boxes.appendChild(blank.cloneNode(true));
      const [name, number] = all("input", box);
      const isRetyped = options.length === names.length && !options.includes(names[row]);
      const id = `${at}.places_of.${row}.places`;
      Object.assign(name, { name: `${at}.places_of.${row}.name`, value: option });
      Object.assign(number, { id, name: id, value: numbers[names.indexOf(option)] ?? (isRetyped ? numbers[row] : "") });
      Object.assign(box.querySelector("label"), { htmlFor: id, textContent: option });
    }
  });
}
