// The list of an uploaded file's tasks: searching it, and ticking many at once. Only what is shown is changed.

const SHOWN = { "": () => true, ticked: (box) => box.checked, unticked: (box) => !box.checked, risky: isRisky };

function isRisky(box) {
  return "risky" in box.dataset;
}

export function checklist(list) {
  const one = (name, root = list) => root.querySelector(`[data-${name}]`);
  const boxesIn = (root) => [...root.querySelectorAll("[name=offered]")];
  const shownIn = (root) => boxesIn(root).filter((box) => !box.closest("li").hidden);
  const tally = (boxes) => `${boxes.filter((box) => box.checked).length} of ${boxes.length} ticked`;
  const [boxes, groups] = [boxesIn(list), [...list.querySelectorAll("[data-group]")]];
  const [filter, only] = [one("filter"), one("only")];
  const wasOpen = new Map();

  function count() {
    one("count").textContent = tally(boxes);
    for (const group of groups) {
      const shown = shownIn(group);
      const [some, box] = [shown.some((box) => box.checked), one("tick-group", group)];
      one("group-count", group).textContent = tally(boxesIn(group));
      box.checked = some && shown.every((box) => box.checked || isRisky(box));
      box.indeterminate = some && !shown.every((box) => box.checked);
      box.disabled = !some && shown.every(isRisky);
      box.title = box.disabled ? "These all need care, so tick them one by one." : "";
    }
  }

  /** What needs care is never ticked in bulk. */
  function tick(root, wanted) {
    for (const box of shownIn(root)) box.checked = wanted && (box.checked || !isRisky(box));
    boxes[0]?.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function narrow() {
    const words = filter.value.toLowerCase().split(/\s+/).filter(Boolean);
    for (const box of boxes) {
      const row = box.closest("li");
      const title = row.closest("details")?.querySelector("summary").firstChild.textContent ?? "";
      const text = `${title} ${one("words", row).textContent}`.toLowerCase();
      row.hidden = !SHOWN[only.value](box) || !words.every((word) => text.includes(word));
    }
    for (const group of groups) {
      const details = group.querySelector("details");
      group.hidden = !shownIn(group).length;
      if (!wasOpen.has(details)) wasOpen.set(details, details.open);
      details.open = Boolean(words.length || only.value) || wasOpen.get(details);
    }
    if (!words.length && !only.value) wasOpen.clear();
    one("none").hidden = shownIn(list).length > 0;
    count();
  }

  list.addEventListener("input", ({ target }) => {
    if (target.name === "offered") count();
    else if ("tickGroup" in target.dataset) tick(target.closest("[data-group]"), target.checked);
    else if ([filter, only].includes(target)) narrow();
  });
  filter?.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  for (const button of list.querySelectorAll("[data-tick]")) {
    button.addEventListener("click", () => tick(list, button.dataset.tick === "safe"));
  }
  count();
}
