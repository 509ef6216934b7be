// Keeps the page's copy of a conversation in step with the server's, without losing or doubling a message.

import * as api from "./api.js";
import { Memory } from "./memory.js";

export class Conversation {
  #scope;
  #view;
  #shared; // {id, turns}: every tab continues the same conversation
  #unsent; // {id, turns, outbox}: what this tab had not got through before a reload
  #id = null;
  #turns = 0;
  #outbox = [];
  #stalled = false; // the outbox failed to go, and the server may or may not have its first message
  #work = Promise.resolve();

  /**
   * `scope` is {}, {service} or {preview}; each has its own history under `name`.
   * `view` has showTranscript, showExchange, showOutbox, showBusy, showTrouble and giveBack.
   */
  constructor(scope, name, view) {
    this.#scope = scope;
    this.#view = view;
    this.#shared = new Memory("localStorage", `${name}:conversation`);
    this.#unsent = new Memory("sessionStorage", `${name}:unsent`);
    // Otherwise this tab's buttons could agree to a summary that another tab has since changed.
    addEventListener("storage", (event) => event.key === this.#shared.key && this.#run(() => this.#load()));
  }

  start() {
    const unsent = this.#unsent.value;
    return this.#run(async () => {
      await this.#load();
      if (!unsent?.outbox?.length) return;
      const left = unsent.id === this.#id ? unsent.outbox.slice(this.#turns - unsent.turns) : [];
      if (!left.length) return this.#setOutbox(this.#outbox);
      this.#setOutbox([...left, ...this.#outbox]);
      this.#stall("The page was reloaded before your message got an answer.");
    });
  }

  send(text, command) {
    // Someone who types past a failed "yes" may have changed their mind, so it is not sent behind their back.
    const movingOn = this.#stalled;
    this.#dropStalled();
    this.#setOutbox([...this.#outbox, api.newMessage(text, command)]);
    return this.#run(async () => {
      if (movingOn) await this.#load();
      await this.#flush();
    });
  }

  /** With `undoable`, a slip of the finger does not cost someone the reference of their booking. */
  restart({ undoable = false } = {}) {
    this.#dropStalled();
    return this.#run(async () => {
      const earlier = { id: this.#id, turns: this.#turns };
      await this.#open();
      if (!undoable || earlier.turns < 2) return;
      const goBack = () => {
        this.#shared.value = earlier;
        return this.#load();
      };
      const actions = [{ label: "Back to the last one", act: () => this.#retry(goBack) }];
      this.#view.showTrouble({ text: "This is a new conversation.", tone: "good", actions });
    });
  }

  restartIfUnused() {
    return this.#run(async () => {
      if (this.#turns < 2 && !this.#outbox.length) await this.#open();
    });
  }

  delete() {
    this.#dropStalled();
    return this.#run(async () => {
      try {
        if (this.#id) await api.deleteConversation(this.#id);
      } catch (failure) {
        if (!failure.gone) throw failure;
      }
      await this.#open();
      this.#view.showTrouble({ text: "Your conversation was deleted.", tone: "good" });
    });
  }

  /** One job at a time, so that messages arrive in the order in which they were written. */
  #run(job) {
    this.#work = this.#work.catch(reportError).then(async () => {
      this.#view.showBusy(true);
      try {
        await job();
      } catch (failure) {
        if (!(failure instanceof api.ApiFailure)) throw failure;
        const retry = { label: "Try again", act: () => this.#retry(job) };
        if (this.#outbox.length) this.#stall(failure.message);
        else this.#view.showTrouble({ text: failure.message, tone: "bad", actions: [retry] });
      } finally {
        this.#view.showBusy(false);
      }
    });
    return this.#work;
  }

  #retry(job) {
    this.#stalled = false;
    this.#setOutbox(this.#outbox);
    this.#view.showTrouble(null);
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
    this.#view.showTrouble(null);
  }

  async #replaceExpired() {
    this.#giveBackOutbox();
    await this.#open();
    this.#view.showTrouble({ text: "Your last conversation has ended, so this is a new one.", tone: "warn" });
  }

  #adopt(id, transcript) {
    this.#id = id;
    this.#countTurns(transcript.length);
    this.#view.showTranscript(transcript);
  }

  async #flush() {
    if (!this.#id) await this.#load();
    while (this.#outbox.length && !this.#stalled) {
      const [message] = this.#outbox;
      this.#view.showTrouble(null);
      try {
        const turn = await api.postMessage(this.#id, message);
        this.#countTurns(this.#turns + 1);
        this.#setOutbox(this.#outbox.slice(1));
        this.#view.showExchange(message.text, turn);
      } catch (failure) {
        if (failure.gone) return this.#replaceExpired();
        if (!(failure instanceof api.ApiFailure) || failure.passing) throw failure;
        this.#giveBackOutbox();
        this.#view.showTrouble({ text: failure.message, tone: "bad" });
      }
    }
  }

  #stall(reason) {
    this.#stalled = true;
    this.#setOutbox(this.#outbox);
    const edit = async () => {
      this.#giveBackOutbox();
      await this.#load();
    };
    this.#view.showTrouble({
      text: `${reason} Trying again is safe: nothing is done twice.`,
      tone: "bad",
      actions: [
        { label: "Try again", act: () => this.#retry(() => this.#flush()) },
        { label: "Edit", act: () => this.#retry(edit) },
      ],
    });
  }

  #dropStalled() {
    if (!this.#stalled) return;
    this.#stalled = false;
    this.#setOutbox([]);
  }

  #giveBackOutbox() {
    const typed = this.#outbox.filter((message) => !message.command).map((message) => message.text);
    this.#setOutbox([]);
    if (typed.length) this.#view.giveBack(typed.join("\n"));
  }

  #countTurns(turns) {
    this.#turns = turns;
    this.#shared.value = { id: this.#id, turns };
  }

  #setOutbox(outbox) {
    this.#outbox = outbox;
    this.#unsent.value = { id: this.#id, turns: this.#turns, outbox };
    this.#view.showOutbox(outbox, this.#stalled);
  }
}
