// For a business's own site: a button in a corner, which opens its chat in a panel.
//
//   <script src="https://book.example.com/static/launcher.js" data-service="ID" async></script>
//
// Optional: data-label (its words), data-color (a hex colour or a colour's name), data-position="left".
// It runs among a stranger's scripts and styles, so it is no module, has no globals and keeps to a shadow root.

(() => {
  "use strict";

  const TAG = "pptalk-launcher";
  const USUAL = { label: "Chat with us", colour: "#116450" };
  // The last is for a page that was not made for phones, and is laid out wider than the screen.
  const PHONE = "(max-width: 520px), (max-height: 480px), (max-device-width: 520px)";
  const BUBBLE = "M21 11.5a8.5 8.5 0 0 1-12.3 7.6L3 21l1.9-5.7A8.5 8.5 0 1 1 21 11.5z";
  const CROSS = "M6 6l12 12M18 6L6 18";
  // Lengths are in px, because a rem is whatever the page makes it. In a shadow root, !important beats the page's.
  const STYLES = `
    :host { all: initial !important; display: contents !important; }
    :host::before, :host::after { content: none !important; }
    * { box-sizing: border-box; }
    .corner {
      position: fixed; z-index: 2147483647; inset: auto 20px max(20px, env(safe-area-inset-bottom)) auto;
      margin: 0; padding: 0; border: 0; overflow: visible; background: none; direction: ltr;
      font: 600 16px/1.25 system-ui, sans-serif;
    }
    .corner.left { right: auto; left: 20px; }
    button { display: flex; align-items: center; border: 0; color: var(--ink); font: inherit; cursor: pointer; }
    svg { flex: none; width: 22px; height: 22px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
    span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    .opener {
      gap: 9px; max-width: min(320px, 100vw - 40px); height: 52px; padding: 0 22px 0 18px; border-radius: 26px;
      outline: 1px solid transparent; background: var(--colour); box-shadow: 0 0 0 1px #0001, 0 4px 16px #0004;
    }
    .opener:hover { filter: brightness(1.1); }
    .opener:focus-visible { outline: 2px solid #000; outline-offset: 2px; box-shadow: 0 0 0 6px #fff; }
    dialog {
      position: fixed; inset: auto 20px 84px auto; width: 400px; height: min(660px, 100dvh - 104px);
      max-width: none; max-height: none; margin: 0; padding: 0; border: 0; border-radius: 16px; overflow: hidden;
      outline: 1px solid transparent; background: #f8f4ec; box-shadow: 0 0 0 1px #0002, 0 12px 48px #0005;
    }
    dialog[open] { display: flex; flex-direction: column; }
    .left dialog { right: auto; left: 20px; }
    .corner dialog:modal { inset: 0; width: 100%; height: 100%; border-radius: 0; }
    .bar { display: flex; align-items: center; justify-content: space-between; padding-left: 16px; background: var(--colour); color: var(--ink); }
    .bar button { flex: none; justify-content: center; width: 48px; height: 44px; padding: 0; border-radius: 14px; background: none; }
    .bar button:focus-visible { outline: 2px solid var(--ink); outline-offset: -6px; }
    iframe { flex: 1; width: 100%; min-height: 0; border: 0; }
    @media (prefers-color-scheme: dark) { dialog { background: #111816; } }
    @media print { .corner { display: none; } }
  `;

  const script = document.currentScript ?? document.querySelector('script[data-service][src*="/launcher.js"]');
  if (!script?.dataset.service) {
    console.error("PPTalk: the launcher's <script> has no data-service. Copy the line from the studio again.");
    return;
  }

  function make(tag, properties, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  }

  function icon(path) {
    const [svg, line] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
    svg.setAttribute("viewBox", "0 0 24 24");
    svg.setAttribute("aria-hidden", "true");
    line.setAttribute("d", path);
    svg.append(line);
    return svg;
  }

  /** A canvas writes any plain colour as #rrggbb, and ignores what is none. */
  function asHex(given) {
    const pen = document.createElement("canvas").getContext("2d");
    pen.fillStyle = "transparent";
    pen.fillStyle = given;
    if (pen.fillStyle.startsWith("#")) return pen.fillStyle;
    console.warn(`PPTalk: "${given}" cannot be the launcher's colour. Write it as ${USUAL.colour}.`);
    return USUAL.colour;
  }

  /** Black or white, whichever has the higher contrast by WCAG's measure. */
  function inkOn(hex) {
    const [red, green, blue] = hex.match(/\w\w/g).map((part) => {
      const level = parseInt(part, 16) / 255;
      return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000" : "#fff";
  }

  function style(root) {
    if (!("adoptedStyleSheets" in root)) return root.append(make("style", {}, STYLES));
    const sheet = new CSSStyleSheet(); // unlike a <style>, it passes a page's security policy
    sheet.replaceSync(STYLES);
    root.adoptedStyleSheets = [sheet];
  }

  function mount() {
    if (document.querySelector(TAG)) return;
    const { service, position, ...given } = script.dataset;
    const label = given.label?.trim() || USUAL.label;
    const colour = asHex(given.color || given.colour || USUAL.colour);
    const chat = new URL(`../?${new URLSearchParams({ service, launcher: 1 })}`, script.src);
    const phone = matchMedia(PHONE);
    let frame = null;

    const opener = make("button", { type: "button", className: "opener" }, icon(BUBBLE), make("span", {}, label));
    const closer = make("button", { type: "button", title: "Close the chat" }, icon(CROSS));
    const panel = make("dialog", { id: "panel" }, make("div", { className: "bar" }, make("span", {}, label), closer));
    const corner = make("div", { className: position === "left" ? "corner left" : "corner" }, opener, panel);
    const host = document.createElement(TAG);
    opener.setAttribute("aria-haspopup", "dialog");
    opener.setAttribute("aria-controls", panel.id);
    opener.setAttribute("aria-expanded", false);
    closer.setAttribute("aria-label", closer.title);
    panel.setAttribute("aria-label", label);
    corner.style.setProperty("--colour", colour);
    corner.style.setProperty("--ink", inkOn(colour));

    function handOverFocus() {
      // Someone may have gone back to the page while the chat was loading.
      if (panel.open && document.activeElement === host) frame.contentWindow.postMessage("pptalk:opened", chat.origin);
    }

    /** It covers a phone's page, which must then be out of the keyboard's reach. */
    function show() {
      if (panel.open) panel.close();
      if (phone.matches) panel.showModal();
      else panel.show();
    }

    function open() {
      const isLoaded = Boolean(frame);
      frame ??= panel.appendChild(make("iframe", { src: chat.href, title: label, onload: handOverFocus }));
      show();
      opener.setAttribute("aria-expanded", true);
      if (isLoaded) handOverFocus();
    }

    function close() {
      const hadFocus = document.activeElement === host;
      panel.close();
      opener.setAttribute("aria-expanded", false);
      if (hadFocus) opener.focus();
    }

    opener.addEventListener("click", () => (panel.open ? close() : open()));
    closer.addEventListener("click", close);
    panel.addEventListener("close", () => opener.setAttribute("aria-expanded", panel.open)); // a phone's Back closes it too
    phone.addEventListener("change", () => panel.open && show());
    document.addEventListener("keydown", ({ key }) => key === "Escape" && panel.open && close());
    addEventListener("message", ({ source, origin, data }) => {
      if (frame && source === frame.contentWindow && origin === chat.origin && data === "pptalk:close") close();
    });

    const root = host.attachShadow({ mode: "open" });
    style(root);
    root.append(corner);
    document.body.append(host);
    // In the top layer, nothing of the page's can clip it or move it from its corner.
    corner.popover = "manual";
    corner.showPopover?.();
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mount);
  else mount();
})();
