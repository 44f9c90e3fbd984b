// Where each loyal army goes in a round of civil war.

import { Refusal } from "../../api.js";
import { Question, choose, kinds } from "../question.js";

kinds.civil_war = class extends Question {
  #armies = new Map(this.all("[data-army]").map((select) => [select.dataset.army, select]));
  #chosen = null; // the army that awaits a destination

  get offers() {
    if (!this.#chosen) return [...this.#armies.keys()];
    return [...this.#chosen.options].map(({ value }) => value).filter(Boolean);
  }

  get arrows() {
    return this.read().moves.map(({ origin, to }) => ({ from: origin, to }));
  }

  show({ moves }) {
    this.unpick();
    for (const [code, select] of this.#armies) {
      select.value = moves.find(({ origin }) => origin === code)?.to ?? "";
    }
    this.edited();
  }

  read() {
    const moves = [...this.#armies].map(([origin, { value }]) => ({ origin, to: value }));
    return { type: "manoeuvres", moves: moves.filter(({ to }) => to) };
  }

  /** First an army, then where it goes; its own region again means "stand". */
  pick(code) {
    const army = this.#chosen;
    this.#chosen = army ? null : this.#armies.get(code);
    if (!army && !this.#chosen) throw new Refusal(`${code} has no loyal legions that can move.`);
    if (!army) return;
    choose(army, code === army.dataset.army ? "" : code, `That army cannot reach ${code}.`);
    army.closest("details")?.setAttribute("open", "");
    this.edited();
  }

  unpick() {
    const picked = Boolean(this.#chosen);
    this.#chosen = null;
    return picked;
  }

  type(letters) {
    if (letters.length === 1) this.unpick();
    if (letters.length % 2 === 0) this.pick(letters.slice(-2));
    return letters.length < 4;
  }

  edited() {
    for (const select of this.#armies.values()) select.classList.toggle("changed", select.value);
  }
};
