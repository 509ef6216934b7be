// The chat's side of launcher.js, which cannot see the keys that are pressed in its frame.

/** `wantsEscape` says whether the page has something of its own to close first. */
export function joinLauncher(takeFocus, wantsEscape) {
  addEventListener("message", ({ source, data }) => source === parent && data === "pptalk:opened" && takeFocus());
  const onKey = ({ key, isComposing }) => {
    if (key !== "Escape" || isComposing || wantsEscape() || document.querySelector("dialog[open]")) return;
    parent.postMessage("pptalk:close", "*"); // any site may hold the launcher, and this tells it nothing
  };
  addEventListener("keydown", onKey, { capture: true });
}
