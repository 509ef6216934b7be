// On a page of many forms, sending one must not lose what was typed into the others.

export function keepUnsent(boxes) {
  const key = `unsent:${boxes[0].form.action}`;
  try {
    const kept = JSON.parse(sessionStorage.getItem(key)) ?? {};
    sessionStorage.removeItem(key);
    for (const box of boxes.filter(({ id }) => id in kept)) {
      box.value = kept[box.id];
      box.closest("details")?.setAttribute("open", "");
    }
  } catch {
    return; // the browser allows no storage
  }
  document.addEventListener("submit", ({ target }) => {
    const unsent = boxes.filter((box) => box.form !== target && (box.value !== box.defaultValue || "refused" in box.dataset));
    sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(unsent.map((box) => [box.id, box.value]))));
  });
}
