// The chat page. Other modules may import `notify`, `resume` and `welcomeAgain`,
// fill #account in the header, and listen on the document for "pptalk:turn", whose `detail` is the latest turn.

import { Conversation } from "./conversation.js";
import { button, element } from "./elements.js";
import { joinLauncher } from "./in_launcher.js";
import { Memory } from "./memory.js";
import { botMessage, notification, ownMessage } from "./messages.js";
import { explanation } from "./why.js";

const byId = (id) => document.getElementById(id);
const [log, box, scroller] = ["log", "message", "scroller"].map(byId);

const query = new URLSearchParams(location.search);
const scopeKind = ["preview", "service"].find((kind) => query.get(kind));
const scope = scopeKind ? { [scopeKind]: query.get(scopeKind) } : {};
const scopeName = scopeKind ? `pptalk:${scopeKind}:${scope[scopeKind]}` : "pptalk";
const draft = new Memory("sessionStorage", `${scopeName}:draft`);

const conversation = new Conversation(scope, scopeName, {
  showTranscript(transcript) {
    // A screen reader should not recite the whole history.
    log.setAttribute("aria-live", transcript.length > 1 ? "off" : "polite");
    log.replaceChildren();
    for (const { text, turn } of transcript) append(text, turn);
    if (transcript.length) showLatest(transcript.at(-1).turn);
  },

  showExchange(text, turn) {
    log.setAttribute("aria-live", "polite");
    append(text, turn);
    showLatest(turn);
  },

  showOutbox(messages, stalled) {
    const bubbles = messages.filter(({ text }) => text).map(({ text }) => ownMessage(text, stalled));
    const height = byId("outbox").offsetHeight;
    byId("outbox").replaceChildren(...bubbles);
    byId("outbox").classList.toggle("stalled", stalled);
    enableLatestChoices(!messages.length);
    // Another failed attempt must not pull the page from under someone who is reading further up.
    if (byId("outbox").offsetHeight > height) scrollToEnd();
  },

  showBusy(busy) {
    byId("waiting").hidden = !busy;
    if (busy) scrollToEnd();
  },

  showTrouble(trouble) {
    if (!trouble || (trouble.paused && byId("paused"))) return byId("trouble").replaceChildren();
    const actions = (trouble.actions ?? []).map(({ label, act }) =>
      button("button.small", () => keepFocus(act), label),
    );
    byId("trouble").replaceChildren(element(`div.notice.row.${trouble.tone}`, element("p", trouble.text), actions));
    scrollToEnd();
  },

  giveBack(text) {
    setDraft([text, box.value].filter(Boolean).join("\n"));
  },
});

export function notify(...notifications) {
  log.setAttribute("aria-live", "polite");
  log.append(...notifications.map((each) => notification(each, choose)));
  scrollToEnd();
}

/** Go on with the task that was waiting for the user to sign in. */
export const resume = () => conversation.send("", { type: "resume" });

/** After signing in there may be more to offer, or a members' link may open at last. */
export const welcomeAgain = () => conversation.restartIfUnused();

function append(text, turn) {
  for (const earlier of log.querySelectorAll(".choices")) earlier.remove();
  if (text) log.append(ownMessage(text));
  log.append(...(turn.notifications ?? []).map((each) => notification(each, choose)), botMessage(turn, choose));
}

function showLatest(turn) {
  enableLatestChoices(!byId("outbox").childElementCount);
  byId("why-body").replaceChildren(...explanation(turn));
  if (scopeKind && turn.service) document.title = byId("title").title = byId("title").textContent = turn.service.name;
  // A reply taller than the window is read from its top.
  scrollToEnd();
  const hidden = scroller.getBoundingClientRect().top - log.lastElementChild.getBoundingClientRect().top;
  if (hidden > 0 && !byId("paused")) scroller.scrollTop -= hidden + 12;
  document.dispatchEvent(new CustomEvent("pptalk:turn", { detail: turn }));
}

function enableLatestChoices(enabled) {
  for (const group of log.querySelectorAll(".choices")) group.disabled = !enabled;
}

function choose({ label, command }) {
  keepFocus(() => conversation.send(label, command));
}

/** The pressed button is about to go. */
function keepFocus(act) {
  takeFocus();
  act();
}

/** On a touch screen, focusing the box would raise the keyboard. */
function takeFocus() {
  (matchMedia("(pointer: coarse)").matches || byId("paused") ? scroller : box).focus({ preventScroll: true });
}

function scrollToEnd() {
  scroller.scrollTop = scroller.scrollHeight;
}

function setDraft(text) {
  if (box.value !== text) box.value = text;
  draft.value = text;
  box.style.height = "";
  box.style.height = `${box.scrollHeight}px`;
}

function showWhy(open) {
  byId("why").hidden = !open;
  byId("why-toggle").setAttribute("aria-expanded", open);
  scrollToEnd();
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = box.value.trim();
  if (!text) return;
  setDraft("");
  box.focus();
  conversation.send(text);
});
box.addEventListener("input", () => setDraft(box.value));
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("composer").requestSubmit();
});
byId("why-toggle").addEventListener("click", () => showWhy(byId("why").hidden));
byId("restart").addEventListener("click", () => keepFocus(() => conversation.restart()));
byId("delete").addEventListener("click", () => byId("delete-dialog").showModal());
byId("delete-confirmed").addEventListener("click", () => {
  setDraft("");
  conversation.delete();
});
document.addEventListener("keydown", (event) => event.key === "Escape" && !byId("why").hidden && showWhy(false));
document.fonts.ready.then(scrollToEnd);

const framed = window.self !== window.top;
document.body.classList.toggle("scoped", Boolean(scopeKind));
byId("preview-note").hidden = scopeKind !== "preview";
byId("studio-link").hidden = framed || Boolean(scopeKind);
setDraft(draft.value ?? "");
// In a frame, taking the focus would scroll the page around it.
if (!framed && matchMedia("(pointer: fine)").matches) box.focus();
if (framed && query.has("launcher")) joinLauncher(takeFocus, () => !byId("why").hidden);
conversation.start();
