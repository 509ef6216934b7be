// How each kind of card looks. One of an unknown kind is shown plainly.

import { element, icon, pairs } from "./elements.js";

const ICONS = {
  hours: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",
  list: "M4 6h.01M4 12h.01M4 18h.01M9 6h11M9 12h11M9 18h11",
  basket: "M3 10h18l-2 10H5zM8 10l3-6M16 10l-3-6M10 14v2M14 14v2",
};

export function card({ kind, title, tone, rows, items, note, start, link }) {
  // A business's own answer, or whether it is open now, is the news. Any other note is small print.
  const isNews = ["result", "hours"].includes(kind);
  const node = element(
    "section.card.ticket",
    element("h2", ICONS[kind] && icon(ICONS[kind]), title),
    isNews && note && element("p.words", note),
    items?.length && (kind === "list" ? numbered(items, start) : orderLines(items)),
    rows?.length && (kind === "hours" ? days(rows) : pairs(rows)),
    !isNews && note && element("p.hint", note),
    /^https?:\/\//.test(link ?? "") && privateLink(link),
  );
  Object.assign(node.dataset, { kind, tone });
  return node;
}

function privateLink(href) {
  const anchor = Object.assign(element("a", "See, change or cancel it"), { href, target: "_blank", rel: "noopener" });
  return element("p.hint", anchor, ". This link is yours alone.");
}

function days(rows) {
  const day = ({ label, value }) => {
    // A day with two sittings breaks between them, not inside one.
    const sittings = String(value).split(/(.*?,) /).filter(Boolean).flatMap((each, at) => [at && " ", element("span", each)]);
    const node = element("div", element("dt", label), element("dd", sittings));
    node.classList.toggle("closed", value === "Closed");
    if (label === "Today") node.setAttribute("aria-current", "date");
    return node;
  };
  return element("dl.days", rows.map(day));
}

function numbered(items, start) {
  const list = element("ol", items.map(listItem));
  if (Number.isInteger(start)) list.start = start;
  return list;
}

/** "Twin room (price: €90)" takes two lines, and keeps its brackets for copying and for screen readers. */
function listItem(text) {
  const [, name, facts] = /^(.+?) \(([^():]+: .*)\)$/s.exec(text) ?? [];
  if (!name) return element("li", text);
  const unseen = (mark) => element("span.visually-hidden", mark);
  return element("li", element("strong", name), element("span.hint", unseen(" ("), facts, unseen(")")));
}

function orderLines(items) {
  const line = (text) => {
    const [, quantity, thing] = /^(\d+ ×) (.+)$/s.exec(text) ?? [];
    return element("li", quantity && [element("span.quantity", quantity), " "], element("span", thing ?? text));
  };
  const list = element("ul.lines", items.map(line));
  list.setAttribute("role", "list"); // Safari takes the role from a list without bullets
  return list;
}
