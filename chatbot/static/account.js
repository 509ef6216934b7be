// Signing in and out, and notifications for a page that is just lying open.

import { notify, restart, resume } from "./chat.js";
import { button, element } from "./elements.js";
import { Memory } from "./memory.js";

const POLL_SECONDS = { active: 5, idle: 30 };
const IDLE_AFTER_SECONDS = 180;

const byId = (id) => document.getElementById(id);
const [dialog, form, mistake] = ["account-dialog", "account-form", "account-mistake"].map(byId);
const lastChange = new Memory("localStorage", "pptalk:account");

let account = null; // {user, sign_up, guests}
let mode = "sign-in";
let waiting = false; // a task is waiting for the user to sign in
let lastActive = Date.now();
let timer;

const MODES = {
  "sign-in": { title: "Sign in", action: "Sign in", method: "POST", path: "/session" },
  "sign-up": { title: "Create an account", action: "Create account", method: "POST", path: "" },
  password: { title: "Change your password", action: "Change password", method: "PUT", path: "/password" },
  "signed-in": { title: "Your account" },
};

async function request(method, path, body) {
  const headers = body ? { "Content-Type": "application/json" } : {};
  const response = await fetch(`/api/account${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  const failure = new Error(answer?.detail ?? "The server could not be reached. Try again.");
  throw Object.assign(failure, { field: answer?.field, status: response?.status });
}

async function refresh() {
  account = await request("GET", "");
  const opener = button("button.quiet", () => open(), element("span", account.user?.name ?? "Sign in"));
  opener.setAttribute("aria-haspopup", "dialog");
  byId("account").replaceChildren(opener);
  byId("account-name").textContent = account.user ? `${account.user.name} (${account.user.id})` : "";
  byId("account-guests").replaceChildren(
    ...account.guests.map(({ id, name }) => button("button.small", () => attempt(() => enter({ username: id })), name)),
  );
  pollLater();
}

function open(wanted = account.user ? "signed-in" : "sign-in") {
  mode = wanted;
  byId("account-title").textContent = MODES[mode].title;
  byId("account-submit").textContent = MODES[mode].action ?? "";
  const isGuest = account.guests.some(({ id }) => id === account.user?.id);
  const offered = { guests: account.guests.length, "sign-up": account.sign_up, password: !isGuest };
  for (const part of dialog.querySelectorAll("[data-modes]")) {
    part.hidden = !part.dataset.modes.split(" ").includes(mode) || !(offered[part.dataset.needs] ?? true);
    for (const input of part.querySelectorAll("input")) input.disabled = part.hidden;
  }
  form.elements.password.autocomplete = mode === "sign-in" ? "current-password" : "new-password";
  showMistake(null);
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[data-modes]:not([hidden]) :is(input, button)")?.focus();
}

function showMistake(failure) {
  mistake.textContent = failure?.message ?? "";
  for (const input of form.querySelectorAll("input")) input.removeAttribute("aria-invalid");
  const input = failure?.field && form.elements[mode === "password" && failure.status === 401 ? "old_password" : failure.field];
  input?.setAttribute("aria-invalid", "true");
  input?.focus();
}

async function attempt(work) {
  if (dialog.ariaBusy === "true") return;
  dialog.ariaBusy = "true";
  await work().catch(showMistake);
  dialog.ariaBusy = "false";
}

async function enter(details) {
  await request(MODES[mode].method, MODES[mode].path, details);
  await refresh();
  if (!account.user) {
    // Browsers keep the cookie from a frame on another site, which also stops that site from clicking for the user.
    byId("account-own-tab").hidden = false;
    throw new Error("Your browser did not keep the sign-in here. Allow cookies, or use a tab of its own.");
  }
  finish();
  if (waiting) resume();
  else poll();
}

async function signOut() {
  await request("DELETE", "/session");
  await refresh();
  finish();
  restart();
}

function finish() {
  form.reset();
  dialog.close();
  lastChange.value = Date.now();
}

async function poll() {
  clearTimeout(timer);
  if (!account?.user || document.hidden) return;
  try {
    const { notifications } = await request("POST", "/notifications");
    if (notifications.length) notify(...notifications);
  } catch (failure) {
    if (failure.status === 401) await refresh().catch(() => {});
  }
  pollLater();
}

function pollLater() {
  const isIdle = Date.now() - lastActive > IDLE_AFTER_SECONDS * 1000;
  clearTimeout(timer);
  timer = setTimeout(poll, POLL_SECONDS[isIdle ? "idle" : "active"] * 1000);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(() => enter({ username: account.user?.id, ...Object.fromEntries(new FormData(form)) }));
});
for (const link of dialog.querySelectorAll("[data-opens]")) link.addEventListener("click", () => open(link.dataset.opens));
byId("account-close").addEventListener("click", () => dialog.close());
byId("account-sign-out").addEventListener("click", () => attempt(signOut));
byId("account-own-tab").href = location.href;

document.addEventListener("pptalk:turn", ({ detail: turn }) => {
  [waiting, lastActive] = [turn.sign_in, Date.now()];
  pollLater();
  if (!waiting) return;
  // The user may have signed in from another tab since this was asked.
  const carryOn = () => refresh().then(() => (account.user ? resume() : open()), () => {});
  byId("log").lastElementChild.append(element("fieldset.choices.brief", button("button.primary", carryOn, "Sign in")));
});
document.addEventListener("visibilitychange", poll);
addEventListener("storage", (event) => event.key === lastChange.key && refresh().catch(() => {}));

// The chat works without an account, so a failure here costs only the button in the header.
refresh().catch(() => {});
