// One value that survives a reload. Where storage is full or blocked, as in some frames, it lasts as long as the page.

export class Memory {
  #area;
  #fallback; // undefined while storage holds the latest value

  /** `area` is "localStorage", which all tabs share, or "sessionStorage", which is this tab's own. */
  constructor(area, key) {
    this.#area = area;
    this.key = key;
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
    try {
      window[this.#area].setItem(this.key, JSON.stringify(value));
      this.#fallback = undefined;
    } catch {
      this.#fallback = value;
    }
  }
}
