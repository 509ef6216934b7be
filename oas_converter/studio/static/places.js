// The questions about a task's places follow its details as they are changed. The server has the last word.

import { all, inputs, onChange, valueOf } from "./inputs.js";

const PARTS = ["kind", "label", "direction", "after", "required"];

export function followDetails(part) {
  const at = part.dataset.places;
  const rows = Array.from({ length: Number(part.dataset.rows) }, (_, row) => `${at}.details.${row}`);
  const [counts] = inputs.get(`${at}.places.counts`);

  function update() {
    const details = rows.map((row) => Object.fromEntries(PARTS.map((name) => [name, valueOf(`${row}.${name}`)])));
    const has = (kind, also = () => true) => details.some((detail) => detail.kind === kind && also(detail));
    const isAnEnd = ({ after, required }) => after && required;
    part.hidden = !has("date", ({ direction }) => direction !== "past") || has("reference");
    for (const one of all("[data-without-end]", part)) one.hidden = has("date", isAnEnd) || has("time", isAnEnd);
    for (const one of all("[data-with-time]", part)) one.hidden = !has("time");
    for (const [row, { kind, label }] of details.entries()) {
      const option = counts.querySelector(`[value="${row}"]`);
      Object.assign(option, { hidden: kind !== "integer", textContent: `Its ${label}` });
    }
  }

  for (const row of rows) for (const name of PARTS) onChange(`${row}.${name}`, update);
}
