// Everything on the page is built here from text nodes, so nobody's words can become markup.

/** `element("p.hint", "text", child)`. Children that are null, false or empty are left out. */
export function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  node.append(...children.flat().filter(Boolean));
  return node;
}

export function button(selector, onClick, ...children) {
  const node = element(selector, ...children);
  node.type = "button";
  // Replies come so fast that a double click's second half would land on the next question's button.
  node.addEventListener("click", (event) => event.detail > 1 || onClick());
  return node;
}

/** A decoration, drawn by `path` on a grid of 24. */
export function icon(path) {
  const [svg, line] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.classList.add("icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  line.setAttribute("d", path);
  svg.append(line);
  return svg;
}

/** A label-value list from [{label, value}]. */
export function pairs(rows) {
  return element("dl.pairs", rows.flatMap((row) => [element("dt", row.label), element("dd", inWords(row.value))]));
}

function inWords(value) {
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
