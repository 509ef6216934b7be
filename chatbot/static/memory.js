// One value that survives a reload. Where storage is full or blocked, as in some frames, it lasts as long as the page.

export class Memory {
  static #isSaving = true;
  #area;
  #fallback; // undefined while storage holds the latest value

  /** `area` is "localStorage", which all tabs share, or "sessionStorage", which is this tab's own. */
  constructor(area, key) {
    this.#area = area;
    this.key = key;
  }

  /** For a page that is about to go: what it still learns is not for the next one. */
  static stopSaving() {
    Memory.#isSaving = false;
  }

  get value() {
    if (this.#fallback !== undefined) return this.#fallback;
    try {
      return JSON.parse(window[this.#area].getItem(this.key));
    } catch {
      return null;
    }
  }

  set value(value) {
    this.#fallback = value;
    if (!Memory.#isSaving) return;
    try {
      window[this.#area].setItem(this.key, JSON.stringify(value));
      this.#fallback = undefined;
    } catch {
      // The fallback holds it.
    }
  }

  /** Drops everything else that the chat keeps in the same area, but for the keys in `spared`. */
  clearOthers(spared) {
    try {
      const area = window[this.#area];
      for (const key of Object.keys(area)) if (key.startsWith("pptalk:") && !spared.includes(key)) area.removeItem(key);
    } catch {
      // Blocked storage holds nothing.
    }
  }
}
