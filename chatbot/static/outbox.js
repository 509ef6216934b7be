// The messages that have no answer yet, oldest first. All tabs share them, so that none can jump the queue
// and closing a tab loses nothing.

import { Memory } from "./memory.js";

const FRESH_FOR_MINUTES = 60;
const AGREEMENT = /\b(y|yes|yeah|yep|yup|ok|okay|sure|fine|correct|confirm|go ahead|do it|book it|good|great|perfect)\b/i;

/**
 * An entry is the `message` to post, with:
 * - `conversation` and `seen`: its id and its number of turns on the page when the message was written
 * - `written`: the time of that, or of the last time that the user asked for it to go
 * - `postedAfter`: the number of turns at the first attempt, from which on the server may have it
 * - `failed`, and `insisted` once the user has been asked and wants it sent
 */
export class Outbox {
  #memory;
  #onChange;

  constructor(key, onChange) {
    this.#memory = new Memory("localStorage", key);
    this.#onChange = onChange;
    this.key = key;
  }

  get entries() {
    return this.#memory.value ?? [];
  }

  get stalled() {
    return this.entries.some((entry) => entry.failed);
  }

  add(entry) {
    this.#keep([...this.entries, entry]);
  }

  /** Changes `only` one entry, or all. */
  mark(changes, only) {
    this.#keep(this.entries.map((entry) => (!only || isSame(entry, only) ? { ...entry, ...changes } : entry)));
  }

  remove(done) {
    this.#keep(this.entries.filter((entry) => !isSame(entry, done)));
  }

  takeAll() {
    const { entries } = this;
    this.#keep([]);
    return entries;
  }

  /** Why the user may no longer want the first message to go, if there is a reason. */
  doubt(atSummary) {
    const [first, ...later] = this.entries;
    if (!first.failed) return null;
    if (atSummary && agrees(first) && later.some((entry) => !agrees(entry) && !entry.insisted)) {
      return "Your go-ahead was not sent, and you have written more since. Do you still want it to go?";
    }
    const isOld = Date.now() - first.written > FRESH_FOR_MINUTES * 60_000;
    return isOld ? "You wrote this a while ago, and it was not sent. Do you still want it to go?" : null;
  }

  #keep(entries) {
    this.#memory.value = entries;
    this.#onChange();
  }
}

const isSame = (one, other) => one.message.message_id === other.message.message_id;

/** A guess, good only for asking once more: the server alone can tell what is a yes. */
const agrees = ({ message }) => (message.command ? message.command.type === "confirm" : AGREEMENT.test(message.text));
