// Saves a draft at every pause in typing, and says so. The server keeps it, mistakes and all.

const PAUSE_MS = 600;
const RETRY_MS = 5000;

export function autosave(form, status) {
  let timer;
  let unsaved = false;
  let saving = null;

  function say(text, failed = false) {
    status.textContent = text;
    status.classList.toggle("failed", failed);
  }

  async function send() {
    const body = new URLSearchParams(new FormData(form));
    body.set("button", "autosave");
    unsaved = false;
    // Browsers finish a small request after the tab has closed, and refuse to try with a large one.
    const keepalive = body.toString().length < 60000;
    const response = await fetch(location.href, { method: "POST", body, keepalive, redirect: "manual" }).catch(() => null);
    if (response?.status === 204) {
      if (response.headers.has("X-Changed-Elsewhere")) document.getElementById("changed-elsewhere").hidden = false;
      return say(unsaved ? "Saving…" : "Saved");
    }
    unsaved = true;
    if (response?.status === 404) return say("Not saved: this draft was discarded in another tab.", true);
    const signedOut = response && response.status < 500;
    say(signedOut ? "Not saved. Sign in again in another tab, and keep this one open." : "Not saved yet. Trying again…", true);
    if (signedOut) await renewToken();
    timer = setTimeout(save, RETRY_MS);
  }

  async function renewToken() {
    const html = await fetch(location.href).then((response) => response.text(), () => "");
    const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("[name=csrf_token]");
    if (fresh) for (const input of document.getElementsByName("csrf_token")) input.value = fresh.value;
  }

  function save() {
    clearTimeout(timer);
    if (saving) timer = setTimeout(save, PAUSE_MS);
    else if (unsaved) saving = send().finally(() => (saving = null));
  }

  form.addEventListener("input", (event) => {
    if (!event.target.name) return;
    unsaved = true;
    say("Saving…");
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  });
  form.addEventListener("submit", (event) => {
    clearTimeout(timer);
    unsaved = false;
    if (!saving) return;
    // A save that lands after the button's own request would undo what the button did.
    event.preventDefault();
    saving.then(() => form.requestSubmit(event.submitter));
  });
  document.addEventListener("visibilitychange", save);
  addEventListener("beforeunload", (event) => {
    if (unsaved && (saving || status.classList.contains("failed"))) event.preventDefault();
    else save();
  });
}
