// One value that survives a reload. Where storage is blocked, as in some frames, it lasts as long as the page.

export class Memory {
  #area;
  #fallback = null;

  /** `area` is "localStorage", which all tabs share, or "sessionStorage", which is this tab's own. */
  constructor(area, key) {
    this.#area = area;
    this.key = key;
  }

  get value() {
    try {
      return JSON.parse(window[this.#area].getItem(this.key)) ?? this.#fallback;
    } catch {
      return this.#fallback;
    }
  }

  set value(value) {
    try {
      window[this.#area].setItem(this.key, JSON.stringify(value));
    } catch {
      this.#fallback = value;
    }
  }
}
