// The weekly grid of opening hours, and the time zone.

import { all, changed, onChange, valueOf, watch } from "./inputs.js";

export function weekGrid(grid) {
  const days = all(".weekday", grid);
  for (const day of days) {
    day.querySelector("[data-copy-day]").addEventListener("click", () => {
      const given = all("input", day);
      for (const other of days.filter((other) => other !== day)) {
        for (const [index, input] of all("input", other).entries()) {
          Object.assign(input, { value: given[index].value, checked: given[index].checked });
          changed(input);
        }
      }
    });
  }
  for (const period of all(".period", grid)) {
    const [start, end] = all("[type=time]", period);
    const update = () => {
      const isAllDay = start.value === "00:00" && end.value === "00:00";
      const isLate = end.value > "00:00" && end.value < start.value;
      period.querySelector(".hint").textContent = isAllDay ? "Open all day" : isLate ? "Closes after midnight" : "";
    };
    watch(start.name, update);
    watch(end.name, update);
  }
}

/** In a new draft, and when an older one is first given hours. */
export function guessZone(list) {
  function guess() {
    if (list.value) return;
    const own = new Intl.DateTimeFormat().resolvedOptions().timeZone;
    if (![...list.options].some((option) => option.value === own)) return;
    list.value = own;
    changed(list);
  }
  if (list.dataset.zone === "guess") guess();
  if (valueOf("opening.mode") !== "weekly") onChange("opening.mode", (mode) => mode === "weekly" && guess());
}
