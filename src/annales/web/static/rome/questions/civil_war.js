// A round of civil war: a course is chosen, and loyal armies are picked up and put down on the map.

import { Refusal, isPlainKey } from "../../api.js";
import { Question, kinds } from "../question.js";

const HOW_TO_ORDER = "To move an army, pick it up on the map or in the list below.";

const inOrder = (moves) => moves.map(({ origin, to }) => origin + to).join();
const noteAt = (region, { dataset }) => ({ region, text: dataset.note, tone: dataset.tone });

/** One loyal army's row in the list, which holds its order. */
class Army {
  constructor(row) {
    this.row = row;
    this.code = row.dataset.army;
    this.name = row.dataset.name;
    this.ways = [...row.querySelectorAll("input")]; // the first is to stand
  }

  get to() {
    return this.ways.find(({ checked }) => checked).value;
  }

  set to(code) {
    this.way(code).checked = true;
  }

  way(code) {
    return this.ways.find(({ value }) => value === code);
  }

  redraw(held) {
    const moving = this.to !== this.code;
    this.row.classList.toggle("moving", moving);
    this.row.querySelector(".order").textContent = this.way(this.to).nextElementSibling.textContent;
    this.row.querySelector("details").open = held;
    if (held || moving) this.row.closest(".distant")?.setAttribute("open", "");
  }
}

class CivilWar extends Question {
  #armies = new Map(this.all("[data-army]").map((row) => [row.dataset.army, new Army(row)]));
  #courses = this.all("[name=course]");
  #held = null; // the army that awaits a destination
  #order = []; // of the moves as they were given: the first to arrive takes command (AQ34)
  #undecided = false;
  #map = null;
  #ruling = Boolean(this.form.querySelector("[data-undecided]"));

  /** Takes the map and the clicks, once the panel stands. A ruler finds nothing filled in. */
  begin(map, panel) {
    this.#map = map;
    map.carry([...this.#armies.keys()], {
      lift: (code) => this.#hold(this.#armies.get(code)),
      drop: (code) => {
        if (code) panel.pick(code);
        this.#hold(null);
      },
    });
    this.form.addEventListener("click", (event) => this.#click(event));
    new MutationObserver(() => this.#annotate()).observe(this.#forecast, { childList: true });
    if (this.#ruling && !panel.unsent) this.#clear();
    this.#changed();
  }

  get offers() {
    return this.#held ? this.#held.ways.map(({ value }) => value) : [...this.#armies.keys()];
  }

  get arrows() {
    return this.#moves.map(({ origin, to }) => ({ from: origin, to }));
  }

  get scene() {
    return [...super.scene, ...this.#moves.flatMap(({ origin, to }) => [origin, to])];
  }

  show({ moves }) {
    this.#give(moves);
    const alike = this.#courses.filter((course) => inOrder(planOf(course)) === inOrder(moves));
    for (const course of this.#courses) course.checked = alike.length === 1 && course === alike[0];
    this.#redraw();
  }

  read() {
    if (this.#undecided) throw new Refusal("Choose a course, or pick up an army on the map.");
    return { type: "manoeuvres", moves: this.#moves };
  }

  /** First an army, then where it goes; its own region again means "stand". */
  pick(code) {
    const army = this.#held;
    if (army?.way(code)) {
      army.to = code;
      this.#undecided = false;
    } else if (army || !this.#armies.has(code)) {
      this.#hold(null);
      throw new Refusal(army ? `The army of ${army.name} cannot reach ${code}.` : `${code} has no loyal legions that can move.`);
    }
    this.#held = army ? null : this.#armies.get(code);
    this.#redraw();
    if (this.#held) this.#map.reveal(this.offers);
  }

  /** Escape puts an army down. With none in hand it clears a ruler's orders, and fills in no advice. */
  unpick() {
    if (!this.#held && !this.#ruling) return false;
    if (!this.#held) this.#clear();
    this.#held = null;
    this.#changed();
    return true;
  }

  type(letters) {
    if (letters.length === 1) this.#hold(null);
    if (letters.length % 2 === 0) this.pick(letters.slice(-2));
    return letters.length < 4;
  }

  edited(field) {
    if (field.name === "course") {
      this.#give(planOf(field));
      this.#map.reveal(this.scene);
    } else if (field.type === "radio") this.#undecided = false;
    this.#redraw();
  }

  /** The course of that number, from 1. */
  choose(number) {
    this.#courses[number - 1]?.click();
  }

  get #forecast() {
    return this.form.querySelector("#forecast");
  }

  get #moves() {
    const codes = new Set([...this.#order, ...this.#armies.keys()]);
    const moves = [...codes].map((origin) => ({ origin, to: this.#armies.get(origin).to }));
    return moves.filter(({ origin, to }) => origin !== to);
  }

  #give(moves) {
    for (const army of this.#armies.values()) army.to = army.code;
    for (const { origin, to } of moves) this.#armies.get(origin).to = to;
    this.#order = moves.map(({ origin }) => origin);
    this.#held = null;
    this.#undecided = false;
  }

  #clear() {
    this.#give([]);
    for (const course of this.#courses) course.checked = false;
    this.#undecided = true;
  }

  #hold(army) {
    this.#held = army;
    this.#redraw();
    this.#map.offer(this.offers);
  }

  /** Tells the panel, which asks for the forecast and draws the arrows. */
  #changed(field = this.form) {
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #click(event) {
    const { target } = event;
    if (target.name === "course") return this.#changed(target); // chosen again, it undoes any changes
    const army = this.#armies.get(target.closest("[data-army]")?.dataset.army);
    if (army && target.closest("summary")) {
      event.preventDefault();
      this.#hold(army === this.#held ? null : army);
      if (this.#held) this.#map.reveal(this.offers);
    } else if (army && target.closest("button")) {
      if (!event.detail) army.row.querySelector("summary").focus(); // the button is about to go
      army.to = army.code;
      this.#changed();
    }
  }

  #redraw() {
    for (const army of this.#armies.values()) army.redraw(army === this.#held);
    this.form.classList.toggle("undecided", this.#undecided);
    const hint = this.#held ? `Where does the army of ${this.#held.name} go?` : HOW_TO_ORDER;
    const line = this.form.querySelector("#in-hand");
    if (line.textContent !== hint) line.textContent = hint;
    this.#annotate();
  }

  #annotate() {
    if (!this.form.isConnected) return; // a forecast may come after the next question
    const rebels = this.all(".rebels li").map(({ dataset }) => ({ region: dataset.at, text: dataset.note, tone: "rebel" }));
    this.#map?.annotate([...rebels, ...this.#odds()]);
  }

  /** Of the army in hand wherever it may go, or else of the clashes that the orders would bring. */
  #odds() {
    if (!this.#held) {
      const clashes = this.all(`.clashes.${this.#undecided ? "standing" : "ordered"} [data-clash]`);
      return clashes.map((clash) => noteAt(clash.dataset.clash, clash));
    }
    const notes = this.#held.ways.map((way) => noteAt(way.value, way)).filter(({ text }) => text);
    return [...notes, { region: this.#held.code, text: "where to?", tone: "held" }];
  }
}

const planOf = (course) => JSON.parse(course.dataset.plan).moves;

kinds.civil_war = CivilWar;

let war = null;

document.addEventListener("presented", ({ detail: { map, panel } }) => {
  war = panel.question instanceof CivilWar ? panel.question : null;
  map.annotate([]);
  map.carry([]);
  map.closeIn(Boolean(war));
  war?.begin(map, panel);
});

document.addEventListener("keydown", (event) => {
  if (isPlainKey(event) && !document.querySelector("dialog[open]")) war?.choose(Number(event.key));
});
