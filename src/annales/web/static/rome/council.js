// A council in the panel. No course is chosen until the player chooses it.

export class CouncilPanel {
  #map;
  #order;
  #typed = "";

  /** `order(code)` offers the orders for a region. */
  constructor(form, map, order) {
    this.form = form;
    this.step = Number(form.dataset.step);
    this.courses = [...form.querySelectorAll("[data-course]")];
    this.#map = map;
    this.#order = order;
    this.#show();
    this.question = { scene: [form.dataset.about, ...this.courses.map(({ dataset }) => dataset.to)].filter(Boolean) };
    map.reveal(this.question.scene);
    for (const course of this.courses) {
      for (const type of ["pointerenter", "focus"]) course.addEventListener(type, () => this.#show(course));
      for (const type of ["pointerleave", "blur"]) course.addEventListener(type, () => this.#show());
    }
  }

  focus() {
    this.form.querySelector("h2").focus({ preventScroll: true });
  }

  pick(code) {
    this.endTyping();
    this.#order(code);
  }

  /** A region's code is two letters. */
  type(letter) {
    const letters = this.#typed + letter;
    if (letters.length === 2) return this.pick(letters);
    this.#typed = letters;
    this.#say(`${letters}_`);
  }

  endTyping() {
    this.#typed = "";
    this.#say("");
  }

  escape() {
    this.endTyping();
  }

  /** For a player who presses Enter, and expects the game to play itself. */
  prompt() {
    this.#say(`The choice is yours: press a number from 1 to ${this.courses.length}.`);
  }

  #say(words) {
    this.form.querySelector("#typed").textContent = words;
  }

  /** The map shows one course, or else all of them. */
  #show(course) {
    const roads = (course ? [course] : this.courses).map(({ dataset: { from, to } }) => ({ from, to }));
    this.#map.offer(new Set(roads.map(({ to }) => to).filter(Boolean)));
    this.#map.showOrders(course ? roads.filter(({ from }) => from) : []);
  }
}
