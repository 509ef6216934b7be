// Keeps the page's copy of a conversation in step with the server's, without losing or doubling a message.

import * as api from "./api.js";
import { confirmUser } from "./current_user.js";
import { Memory } from "./memory.js";
import { Outbox } from "./outbox.js";

// A connection often comes back without an "online" event, and a server always does.
const RESEND_SECONDS = { first: 5, longest: 60 };

// The server tidies a message's spacing and accents before it stores it.
const bare = (text) => (text ?? "").replace(/[\s\p{C}]/gu, "").normalize();

export class Conversation {
  #scope;
  #view;
  #shared; // {id, turns}: every tab continues the same conversation
  #outbox;
  #id = null;
  #transcript = [];
  #unsure = true; // the server may have turns that the page lacks
  #takenBack = null; // an entry that went back into the box, though the server may have it
  #stallNotice = null; // the words on show about the outbox
  #resend = null; // {timer, seconds}
  #work = Promise.resolve();

  /**
   * `scope` is {}, {service} or {preview}; each has its own history under `name`.
   * `view` has showTranscript, showExchange, showOutbox, showBusy, showTrouble and giveBack.
   */
  constructor(scope, name, view) {
    this.#scope = scope;
    this.#view = view;
    this.#shared = new Memory("localStorage", `${name}:conversation`);
    this.#outbox = new Outbox(`${name}:outbox`, () => this.#showOutbox());
    addEventListener("storage", ({ key }) => {
      // Otherwise this tab's buttons could agree to a summary that another tab has since changed.
      if (key === this.#shared.key) this.#run(() => this.#load());
      if (key !== this.#outbox.key) return;
      this.#showOutbox();
      if (this.#outbox.stalled && !this.#stallNotice) this.#showStall("A message has not been sent yet.");
    });
    addEventListener("online", () => this.#resend && this.#flushQuietly());
    // A phone stops the timers of a page that is out of sight, and the tab that was sending may have been closed.
    document.addEventListener("visibilitychange", () => document.hidden || this.#flushQuietly());
  }

  start() {
    this.#outbox.mark({ failed: true });
    return this.#run(async () => {
      await this.#load();
      await this.#flush();
    });
  }

  send(text, command) {
    const again = !command && this.#takenBack?.message.text === text ? this.#takenBack : {};
    this.#takenBack = null;
    this.#outbox.add({
      message: again.message ?? api.newMessage(text, command),
      postedAfter: again.postedAfter,
      conversation: this.#id ?? this.#shared.value?.id,
      seen: this.#turns,
      written: Date.now(),
    });
    return this.#run(() => this.#flush());
  }

  /** It can be undone, so that a slip of the finger does not cost someone the reference of their booking. */
  restart() {
    return this.#run(async () => {
      if (this.#outbox.stalled) this.#giveBack();
      const earlier = { id: this.#id, turns: this.#turns };
      await this.#open();
      if (earlier.turns < 2) return;
      const goBack = () => {
        this.#shared.value = earlier;
        return this.#load();
      };
      const actions = [{ label: "Back to the last one", act: () => this.#retry(goBack) }];
      this.#tell({ text: "This is a new conversation.", tone: "good", actions });
    });
  }

  restartIfUnused() {
    return this.#run(async () => {
      if (this.#turns < 2 && !this.#outbox.entries.length) await this.#open();
    });
  }

  delete() {
    this.#outbox.takeAll();
    return this.#run(async () => {
      try {
        if (this.#id) await api.deleteConversation(this.#id);
      } catch (failure) {
        if (!failure.gone) throw failure;
      }
      try {
        await this.#open();
      } catch (failure) {
        if (!failure.paused) throw failure;
        this.#adopt(null, []);
        this.#unsure = true;
      }
      this.#tell({ text: "Your conversation was deleted.", tone: "good" });
    });
  }

  get #turns() {
    return this.#transcript.length;
  }

  /** One job at a time, so that messages arrive in the order in which they were written. */
  #run(job, { quiet = false } = {}) {
    this.#work = this.#work.catch(reportError).then(async () => {
      this.#view.showBusy(!quiet);
      try {
        await job();
      } catch (failure) {
        if (!(failure instanceof api.ApiFailure)) throw failure;
        this.#unsure = true;
        const retry = { label: "Try again", act: () => this.#retry(job) };
        if (this.#outbox.entries.length) this.#stall(failure);
        else this.#tell({ text: failure.message, tone: failure.paused ? "warn" : "bad", actions: [retry], paused: failure.paused });
      } finally {
        this.#view.showBusy(false);
      }
    });
    return this.#work;
  }

  #retry(job) {
    this.#tell(null);
    return this.#run(job);
  }

  async #load() {
    const id = this.#shared.value?.id;
    if (!id) return this.#open();
    try {
      this.#adopt(id, (await api.readConversation(id)).transcript);
    } catch (failure) {
      if (!failure.gone) throw failure;
      await this.#replaceExpired();
    }
  }

  async #open() {
    const turn = await api.openConversation(this.#scope);
    this.#adopt(turn.conversation, [{ text: null, turn }]);
    this.#tell(null);
  }

  async #replaceExpired() {
    // It may be the session that has ended, and then the unsent text must not come back into the box.
    await confirmUser().catch((failure) => Promise.reject(new api.ApiFailure(0, failure.message)));
    this.#giveBack();
    await this.#open();
    this.#tell({ text: "Your last conversation has ended, so this is a new one.", tone: "warn" });
  }

  #adopt(id, transcript) {
    const news = id === this.#id && transcript.length >= this.#turns ? transcript.slice(this.#turns) : null;
    this.#unsure = false;
    this.#takenBack = null;
    this.#remember(id, transcript);
    if (news) for (const { text, turn } of news) this.#view.showExchange(text, turn);
    else this.#view.showTranscript(transcript);
  }

  #remember(id, transcript) {
    this.#id = id;
    this.#transcript = transcript;
    this.#shared.value = { id, turns: transcript.length };
  }

  async #flush() {
    while (this.#outbox.entries.length) {
      const { id, turns } = this.#shared.value ?? {};
      if (this.#unsure || id !== this.#id || turns !== this.#turns) await this.#load();
      const [entry] = this.#outbox.entries;
      if (!entry) return;
      const moved = entry.conversation && entry.conversation !== this.#id;
      if (moved && (entry.failed || entry.postedAfter)) {
        return this.#handBack("The conversation was changed before your message could go.");
      }
      if (this.#wasAnswered(entry)) {
        this.#outbox.remove(entry);
        continue;
      }
      const atSummary = this.#transcript.at(-1).turn.asking?.kind === "confirmation";
      // A yes can be put in any words, so nothing that was written before a summary came may answer it.
      if (atSummary && (moved || entry.seen !== this.#turns)) return this.#handBack("Please check this reply first.");
      const doubt = this.#outbox.doubt(atSummary);
      if (doubt) return this.#askBeforeSending(doubt);
      await this.#post(entry);
    }
  }

  #flushQuietly() {
    if (this.#outbox.entries.length) this.#run(() => this.#flush(), { quiet: true });
  }

  /** The server took the message, and only its reply was lost. */
  #wasAnswered({ message, postedAfter }) {
    const since = postedAfter ? this.#transcript.slice(postedAfter) : [];
    return since.some(({ text }) => bare(text) === bare(message.text));
  }

  async #post(entry) {
    if (!this.#stallNotice) this.#tell(null);
    if (!entry.postedAfter) this.#outbox.mark({ postedAfter: this.#turns }, entry);
    try {
      const { text } = entry.message;
      const turn = await api.postMessage(this.#id, entry.message);
      this.#remember(this.#id, [...this.#transcript, { text, turn }]);
      this.#outbox.remove(entry);
      this.#view.showExchange(text, turn);
    } catch (failure) {
      if (failure.gone) return this.#replaceExpired();
      if (!(failure instanceof api.ApiFailure) || failure.passing) throw failure;
      this.#giveBack();
      this.#tell({ text: failure.message, tone: "bad" });
    }
  }

  #stall(failure) {
    this.#outbox.mark({ failed: true });
    this.#showStall(`${failure.message} Your message will go as soon as it can, and only once.`);
    const seconds = this.#resend ? Math.min(2 * this.#resend.seconds, RESEND_SECONDS.longest) : RESEND_SECONDS.first;
    this.#stopResending();
    this.#resend = { seconds, timer: setTimeout(() => this.#flushQuietly(), Math.max(seconds, failure.retryAfter) * 1000) };
  }

  #askBeforeSending(question) {
    this.#stopResending();
    this.#showStall(question, { label: "Send anyway", tone: "warn", changes: { insisted: true } });
  }

  #stopResending() {
    clearTimeout(this.#resend?.timer);
    this.#resend = null;
  }

  #showStall(text, { label = "Try again", tone = "bad", changes = {} } = {}) {
    // Drawn afresh, it would be read out and lose the focus at every attempt.
    if (text === this.#stallNotice) return;
    const send = () => {
      this.#outbox.mark({ ...changes, written: Date.now() });
      return this.#retry(() => this.#flush());
    };
    const edit = () => this.#retry(() => this.#takeBack());
    this.#tell({ text, tone, actions: [{ label, act: send }, { label: "Edit", act: edit }] });
    this.#stallNotice = text;
  }

  async #takeBack() {
    [this.#takenBack] = this.#giveBack();
    this.#unsure = true;
    try {
      await this.#load();
    } catch (failure) {
      // Editing needs no connection. The page catches up before the next message goes.
      if (!(failure instanceof api.ApiFailure)) throw failure;
    }
  }

  #handBack(reason) {
    const typed = this.#giveBack().some(({ message }) => !message.command);
    const fate = typed ? "What you wrote was not sent, and is back in the message box." : "Your answer was not sent.";
    this.#tell({ text: `${reason} ${fate}`, tone: "warn" });
  }

  #giveBack() {
    const entries = this.#outbox.takeAll();
    const typed = entries.filter(({ message }) => !message.command).map(({ message }) => message.text);
    if (typed.length) this.#view.giveBack(typed.join("\n"));
    return entries;
  }

  #tell(trouble) {
    this.#stallNotice = null;
    this.#view.showTrouble(trouble);
  }

  #showOutbox() {
    const { entries, stalled } = this.#outbox;
    this.#view.showOutbox(entries.map(({ message }) => message), stalled);
    if (stalled) return;
    this.#stopResending();
    if (this.#stallNotice) this.#tell(null);
  }
}
