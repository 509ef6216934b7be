// Whose chat this browser holds. When their session ends, or another's begins, nothing of theirs may stay.

import { request } from "./account_api.js";
import { element } from "./elements.js";
import { Memory } from "./memory.js";

const RETRY_SECONDS = 5;
const SPARED = ["pptalk:user", "pptalk:account", "pptalk:invitation"];

// Tabs share the conversations and the unsent messages, and each has its own drafts.
const holders = ["localStorage", "sessionStorage"].map((area) => new Memory(area, "pptalk:user"));
const [shared, own] = holders;
const farewell = new Memory("sessionStorage", "pptalk:farewell");
let isOnShow = false;

/** Never returns if the chat is another user's: the page then starts afresh. */
export async function readAccount() {
  const account = await request("GET", "");
  await handOver(account.user?.id ?? null);
  return account;
}

/** To be awaited before showing anything that a signed-in user left behind. */
export async function confirmUser() {
  if (shared.value || own.value) await readAccount();
}

/** A visitor's chat goes on when they sign in, since a task may be waiting for that. */
export async function handOver(user, words = "You were signed out, so the chat was cleared from this device.") {
  const stale = holders.filter(({ value }) => value && value !== user);
  for (const holder of holders) holder.value = user;
  for (const holder of stale) holder.clearOthers(SPARED);
  if (!stale.length) return;
  farewell.value = user ? null : words;
  if (!isOnShow) return;
  // Only a new page is sure to have nothing left, not even a reply that is on its way.
  Memory.stopSaving();
  document.body.hidden = true;
  location.reload();
  await new Promise(() => {});
}

export function takeFarewell() {
  const words = farewell.value;
  farewell.value = null;
  return words;
}

const confirmQuietly = () => confirmUser().catch(() => {});
addEventListener("storage", ({ key }) => key === shared.key && own.value && own.value !== shared.value && confirmQuietly());
addEventListener("pageshow", ({ persisted }) => persisted && confirmQuietly());

// The modules that show the chat import this one, and so wait here.
const trouble = document.getElementById("trouble");
while (!isOnShow) {
  try {
    await confirmUser();
    trouble.replaceChildren();
    isOnShow = true;
  } catch (failure) {
    trouble.replaceChildren(element("p.notice.bad", `${failure.message} The chat will open as soon as it can.`));
    await new Promise((wake) => setTimeout(wake, RETRY_SECONDS * 1000));
  }
}
