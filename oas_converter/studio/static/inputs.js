// The page's inputs by name, and lists as people type them.

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const changed = (input) => input.dispatchEvent(new Event("input", { bubbles: true }));

export const inputs = new Map();
for (const input of all("[name]:is(input, select, textarea)")) {
  inputs.set(input.name, [...(inputs.get(input.name) ?? []), input]);
}

export function valueOf(name) {
  const given = inputs.get(name)?.find((input) => input.checked || !["checkbox", "radio"].includes(input.type));
  return given?.value ?? "";
}

const watchers = new Map();
document.addEventListener("input", ({ target }) => {
  for (const update of watchers.get(target.name) ?? []) update(valueOf(target.name));
});

export function onChange(name, update) {
  watchers.set(name, [...(watchers.get(name) ?? []), update]);
}

/** Calls `update` with the named input's value, now and whenever it changes. */
export function watch(name, update) {
  onChange(name, update);
  update(valueOf(name));
}

// These two do as `items` and `typed_items` do in answers.py.
const ITEM = /[ \t]*(?:"((?:[^"]|"")*)"|“([^“”]*)”)[ \t]*(?![^,;\r\n])|([^,;\r\n]+)/g;

export function itemsOf(text) {
  return [...text.matchAll(ITEM)].map(([, one, other, bare]) => (one?.replaceAll('""', '"') ?? other ?? bare).trim()).filter(Boolean);
}

export function typedItems(items) {
  return items.map((item) => (/^["“]|[,;\r\n]/.test(item) ? `"${item.replaceAll('"', '""')}"` : item)).join(", ");
}
