// Signing in and out, joining by invitation, the user's data, and notifications for a page that is just lying open.

import { request } from "./account_api.js";
import { notify, resume, welcomeAgain } from "./chat.js";
import { handOver, readAccount, takeFarewell } from "./current_user.js";
import { button, element } from "./elements.js";
import { chatLink, lacksKey, membershipRow } from "./memberships.js";
import { Memory } from "./memory.js";

const POLL_SECONDS = { active: 5, idle: 30 };
const IDLE_AFTER_SECONDS = 180;

const byId = (id) => document.getElementById(id);
const [dialog, form, deleteForm, mistake] = ["account-dialog", "account-form", "account-delete", "account-mistake"].map(byId);
const lastChange = new Memory("localStorage", "pptalk:account");
const invitationCode = new Memory("sessionStorage", "pptalk:invitation"); // outlasts a reload while signing up
const linkedService = new URLSearchParams(location.search).get("service");

let account = null; // {user, sign_up, guests}
let memberships = [];
let invitation = null; // {id, name, is_member}
let mode = "sign-in";
let waiting = false; // a task is waiting for the user to sign in
let lastActive = Date.now();
let timer;

const MODES = {
  "sign-in": { title: "Sign in", action: "Sign in", method: "POST", path: "/session" },
  "sign-up": { title: "Create an account", action: "Create account", method: "POST", path: "" },
  password: { title: "Change your password", action: "Change password", method: "PUT", path: "/password" },
  delete: { title: "Delete account?" },
  join: { title: "You are invited" },
  "signed-in": { title: "Your account" },
};

async function refresh() {
  account = await readAccount();
  const opener = button("button.quiet", openUpToDate, element("span", account.user?.name ?? "Sign in"));
  opener.setAttribute("aria-haspopup", "dialog");
  byId("account").replaceChildren(opener);
  for (const part of document.querySelectorAll("[data-signed-in]")) part.hidden = !account.user;
  fill("[data-own-name]", account.user ? `${account.user.name} (${account.user.id})` : "");
  byId("account-guests").replaceChildren(
    ...account.guests.map(({ id, name }) => button("button.small", () => attempt(() => enter({ username: id })), name)),
  );
  pollLater();
  await refreshMemberships().catch(() => {});
}

function fill(selector, text) {
  for (const part of dialog.querySelectorAll(selector)) part.textContent = text;
}

async function refreshMemberships() {
  memberships = account.user ? (await request("GET", "/memberships")).memberships : [];
  const change = (work) =>
    attempt(async () => {
      await work();
      await refreshMemberships();
      open();
    });
  byId("account-memberships").replaceChildren(...memberships.map((one) => membershipRow(one, change)));
  const keyless = memberships.find((one) => !one.paused && lacksKey(one) && [null, one.id].includes(linkedService));
  showNotice(keyless && `${keyless.name} needs a key of your own.`, button("button.small", () => open(), "Add my key"));
}

function showNotice(text, ...actions) {
  byId("account-notice").replaceChildren(...(text ? [element("div.notice.row.warn", element("p", text), actions)] : []));
}

function sayFarewell() {
  const words = takeFarewell();
  if (words) showNotice(words, button("button.small", () => showNotice(null), "OK"));
}

/** The owner may have added or removed this user since the page was loaded. */
async function openUpToDate() {
  open();
  const shown = JSON.stringify(memberships);
  const fresh = account.user && (await request("GET", "/memberships").catch(() => null));
  if (!fresh || JSON.stringify(fresh.memberships) === shown) return;
  await refreshMemberships().catch(() => {});
  if (dialog.open && mode === "signed-in") open();
}

async function followInvitation() {
  const code = new URLSearchParams(location.hash.slice(1)).get("join");
  if (code) {
    invitationCode.value = code;
    history.replaceState(null, "", location.pathname + location.search);
  }
  if (!invitationCode.value) return;
  try {
    invitation = await request("POST", "/invitation", { code: invitationCode.value });
  } catch (failure) {
    if (failure.status === 404) invitationCode.value = null;
    return showNotice(failure.message);
  }
  fill("[data-invited]", invitation.name);
  if (invitation.is_member) await join();
  else open(account.user ? "join" : "sign-in");
}

async function join() {
  const { id } = await request("POST", "/memberships", { code: invitationCode.value });
  invitationCode.value = null;
  location.assign(chatLink(id));
}

function open(wanted = account.user ? "signed-in" : "sign-in") {
  mode = wanted;
  byId("account-title").textContent = MODES[mode].title;
  byId("account-submit").textContent = MODES[mode].action ?? "";
  const isGuest = account.guests.some(({ id }) => id === account.user?.id);
  const offered = { guests: account.guests.length, "sign-up": account.sign_up, password: !isGuest, memberships: memberships.length, invitation: Boolean(invitation) };
  for (const part of dialog.querySelectorAll("[data-modes]")) {
    part.hidden = !part.dataset.modes.split(" ").includes(mode) || !(offered[part.dataset.needs] ?? true);
    for (const input of part.querySelectorAll("input")) input.disabled = part.hidden;
  }
  form.elements.password.autocomplete = mode === "sign-in" ? "current-password" : "new-password";
  deleteForm.reset();
  showMistake(null);
  if (!dialog.open) dialog.showModal();
  const shown = (selector) => [...dialog.querySelectorAll(selector)].find((control) => control.offsetParent);
  (shown("#account-memberships input") ?? shown("[data-modes] :is(input, button)"))?.focus();
}

function showMistake(failure) {
  mistake.textContent = failure?.message ?? "";
  for (const input of dialog.querySelectorAll("input")) input.removeAttribute("aria-invalid");
  const { elements } = mode === "delete" ? deleteForm : form;
  const input = failure?.field && elements[mode === "password" && failure.status === 401 ? "old_password" : failure.field];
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
  if (invitation && invitationCode.value) {
    form.reset();
    lastChange.value = Date.now();
    return open("join");
  }
  finish();
  if (waiting) return resume();
  welcomeAgain();
  poll();
}

async function signOut() {
  await request("DELETE", "/session");
  await handOver(null, "You are signed out, and the chat is cleared from this device.");
}

async function deleteAccount(password) {
  await request("DELETE", "", { password });
  await handOver(null, "Your account is deleted, with everything in it.");
}

async function download() {
  const file = new Blob([JSON.stringify(await request("GET", "/data"), null, 2)], { type: "application/json" });
  const link = Object.assign(element("a"), { href: URL.createObjectURL(file), download: "pptalk-data.json" });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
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
    const { notifications, user } = await request("POST", "/notifications");
    await handOver(user);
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
deleteForm.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(() => deleteAccount(deleteForm.elements.password.value));
});
for (const link of dialog.querySelectorAll("[data-downloads]")) link.addEventListener("click", () => attempt(download));
for (const link of dialog.querySelectorAll("[data-opens]")) link.addEventListener("click", () => open(link.dataset.opens));
function dismiss() {
  invitation = invitationCode.value = null;
  dialog.close();
}

dialog.addEventListener("cancel", dismiss);
byId("account-close").addEventListener("click", dismiss);
byId("account-sign-out").addEventListener("click", () => attempt(signOut));
byId("account-join").addEventListener("click", () => attempt(join));
byId("account-switch").addEventListener("click", () => attempt(signOut)); // the new page follows the invitation
byId("account-own-tab").href = location.href;

document.addEventListener("pptalk:turn", ({ detail: turn }) => {
  [waiting, lastActive] = [turn.sign_in, Date.now()];
  pollLater();
  if (!waiting) return;
  // The user may have signed in from another tab since this was asked.
  const carryOn = () => refresh().then(() => (account.user ? resume() : open()), () => {});
  byId("log").lastElementChild.append(element("fieldset.choices.brief", button("button.primary", carryOn, "Sign in")));
});
addEventListener("hashchange", () => followInvitation().catch(() => {}));
document.addEventListener("visibilitychange", poll);
addEventListener("storage", (event) => event.key === lastChange.key && refresh().catch(() => {}));

// The chat works without an account, so a failure here costs only the button in the header.
refresh().then(sayFarewell).then(followInvitation).catch(() => {});
