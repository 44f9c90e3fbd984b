// The unsent answer to a game's present question, kept while the player looks at other pages.

export class Draft {
  #key;
  #step;

  constructor(game, step) {
    this.#key = `answer ${game}`;
    this.#step = step;
  }

  /** Undefined if there is none, or if it answered an earlier question. */
  get decision() {
    try {
      const kept = JSON.parse(sessionStorage.getItem(this.#key));
      return kept?.step === this.#step ? kept.decision : undefined;
    } catch {
      return undefined; // a browser that blocks cookies blocks this storage too
    }
  }

  keep(question) {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ step: this.#step, decision: question.read() }));
    } catch {
      // No storage, or a number that cannot be read: the last draft stays.
    }
  }
}
