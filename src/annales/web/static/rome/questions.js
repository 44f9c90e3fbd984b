// Each question's form: how it shows a decision, reads one back, and takes the map and the keys.

import { Refusal, wholeNumber } from "../api.js";

class Question {
  constructor(form) {
    this.form = form;
    this.fields = form.elements;
    this.advice = JSON.parse(form.dataset.advice);
  }

  /** The field that digits go to. */
  get figure() {
    return null;
  }

  /** The regions to outline on the map, and the arrows to draw. */
  get offers() {
    return [];
  }

  get arrows() {
    return [];
  }

  /** The regions that should be in sight. */
  get scene() {
    return this.form.querySelector("[data-regions]")?.dataset.regions.match(/\w+/g) ?? [];
  }

  /** A region was clicked. */
  pick() {}

  /** Letters were typed, all of them so far. True if more may follow. */
  type() {
    return false;
  }

  /** A field was changed by hand. */
  edited() {}

  all(selector) {
    return [...this.form.querySelectorAll(selector)];
  }
}

function choose(select, value, complaint) {
  if (![...(select?.options ?? [])].some((option) => option.value === value)) {
    throw new Refusal(complaint);
  }
  select.value = value;
}

class Tax extends Question {
  get figure() {
    return this.fields.rate;
  }

  show({ rate }) {
    this.figure.value = rate;
  }

  read() {
    const typed = this.figure.value.trim();
    const rate = Number(typed.replace(",", ".") || 1);
    if (!Number.isFinite(rate)) throw new Refusal(`“${typed}” is not a rate. Try 1.5.`);
    return { type: "tax", rate };
  }
}

class Bribe extends Question {
  get figure() {
    return this.fields.talents;
  }

  get verb() {
    return this.figure.value > 0 ? "Pay the troops" : "Pay nothing";
  }

  show({ talents }) {
    this.figure.value = talents;
  }

  read() {
    return { type: "bribe", talents: wholeNumber(this.figure.value) };
  }
}

class Command extends Question {
  get verb() {
    return this.fields.officer.value ? "Appoint him" : "No change";
  }

  show({ officer }) {
    this.fields.officer.value = officer ?? "";
  }

  read() {
    return { type: "command", officer: this.fields.officer.value || null };
  }

  type(letter) {
    const option = this.all("option").find(({ dataset }) => dataset.letter === letter);
    choose(this.fields.officer, option?.value, `Officer ${letter} cannot take the capital.`);
    return false;
  }
}

class Transfer extends Question {
  get verb() {
    return this.fields.region.value ? "Move the capital" : "Keep the capital";
  }

  get offers() {
    return this.all("option").map(({ value }) => value).filter(Boolean);
  }

  get arrows() {
    return [{ from: super.scene[0], to: this.fields.region.value }];
  }

  get scene() {
    return [...super.scene, this.fields.region.value];
  }

  show({ region }) {
    this.fields.region.value = region ?? "";
  }

  read() {
    return { type: "transfer", region: this.fields.region.value || null };
  }

  pick(code) {
    choose(this.fields.region, code, `${code} is not a Roman region at peace.`);
  }

  type(letters) {
    if (letters.length === 2) this.pick(letters);
    return letters.length < 2;
  }
}

class March extends Question {
  #roads = this.all("[name=to]");
  #army = this.form.querySelector(".options").dataset;
  #kinds = [this.fields.legionaries, this.fields.auxiliaries];
  #counted = {}; // the numbers that the player set

  get #road() {
    return this.#roads.find(({ checked }) => checked);
  }

  get figure() {
    return this.#road && this.#kinds.find(({ dataset }) => dataset.most > 0);
  }

  get verb() {
    return this.#road?.dataset.verb ?? "Stay";
  }

  get offers() {
    return this.#roads.map(({ value }) => value);
  }

  get arrows() {
    return this.#road ? [{ from: this.#army.origin, to: this.#road.value }] : [];
  }

  get scene() {
    return [this.#army.origin, this.#road?.value];
  }

  show({ to, legionaries = 0, auxiliaries = 0, officers = [], abandon = false }) {
    this.#counted = {};
    this.fields.abandon.checked = abandon;
    for (const road of this.#roads) road.checked = road.value === to;
    this.fields.legionaries.value = legionaries;
    this.fields.auxiliaries.value = auxiliaries;
    this.#staff(officers);
    this.form.querySelector("#column").hidden = !to;
    this.#warn();
  }

  read() {
    if (!this.#road) return { type: "stay" };
    const [legionaries, auxiliaries] = this.#kinds.map(({ value }) => wholeNumber(value));
    const named = [this.fields.leader, ...this.all("[name=staff]:checked")];
    const officers = [...new Set(named.map(({ value }) => value).filter(Boolean))];
    const abandon = this.fields.abandon.checked;
    return { type: "march", to: this.#road.value, legionaries, auxiliaries, officers, abandon };
  }

  /** A destination starts with the men whom the steward would spare, unless a number was given. */
  pick(to) {
    if (to === this.#army.origin) return this.show({});
    if (!this.offers.includes(to)) {
      throw new Refusal(`No road leads there. Choose one of ${this.offers.join(", ")}.`);
    }
    const prudent = JSON.parse(this.#roads.find(({ value }) => value === to).dataset.march);
    const counted = this.#counted;
    this.show({ ...(to === this.advice.to ? this.advice : prudent), ...counted });
    this.#counted = counted;
  }

  type(letters) {
    if (letters.length === 2) this.pick(letters);
    if (letters.length > 2) {
      const complaint = `Officer ${letters.at(-1)} is not here. Esc starts again.`;
      choose(this.fields.leader, letters.at(-1), complaint);
      this.#staff([...letters.slice(2)]);
    }
    return true;
  }

  edited(field) {
    const kind = this.#kinds.find(({ name }) => [field.name, field.dataset.mirrors].includes(name));
    if (kind) this.#counted[kind.name] = kind.value;
    if (field.name === "to") this.pick(field.value);
    else this.#warn();
  }

  #staff([leader = "", ...others]) {
    this.fields.leader.value = leader;
    for (const box of this.all("[name=staff]")) box.checked = others.includes(box.value);
  }

  #warn() {
    const sent = this.#kinds.reduce((sum, { value }) => sum + Number(value), 0);
    const empty = sent === Number(this.#army.men);
    this.form.querySelector("#abandon").hidden = !empty;
    this.fields.abandon.checked &&= empty;
  }
}

class Postings extends Question {
  #commands = this.all("[data-post]");
  #posts = new Map(); // by officer: only those who move

  show({ posts }) {
    this.#posts = new Map(posts.map((post) => [post.officer, post]));
    this.#draw();
  }

  read() {
    return { type: "postings", posts: [...this.#posts.values()] };
  }

  pick(code) {
    this.#commandOf(code).focus();
  }

  type(letters) {
    if (letters.length >= 2) this.#commandOf(letters.slice(0, 2)).scrollIntoView({ block: "nearest" });
    if (letters.length > 2) {
      choose(this.fields.junior, letters.at(-1), `Officer ${letters.at(-1)} cannot be posted now.`);
      this.#post(letters.at(-1), letters.slice(0, 2), letters.length === 3);
    }
    return true;
  }

  edited({ name, value, dataset: { post, incumbent } }) {
    if (name === "send") this.#post(this.fields.junior.value, this.fields.duty.value || null, false);
    if (!post) return;
    if (value) return this.#post(value, post, true);
    this.#vacate(post);
    if (incumbent && !this.#posts.has(incumbent)) this.#post(incumbent, null, false);
    this.#draw();
  }

  #commandOf(code) {
    const select = this.#commands.find(({ dataset }) => dataset.post === code);
    if (!select) throw new Refusal(`${code} is not a Roman region at peace.`);
    return select;
  }

  #post(officer, region, commands) {
    if (commands) this.#vacate(region);
    if (commands && this.#commandOf(region).dataset.incumbent === officer) this.#posts.delete(officer);
    else this.#posts.set(officer, { officer, region, commands });
    this.#draw();
  }

  #newcomer(region) {
    return [...this.#posts.values()].find((post) => post.commands && post.region === region)?.officer;
  }

  #vacate(region) {
    this.#posts.delete(this.#newcomer(region));
  }

  #draw() {
    for (const select of this.#commands) {
      const { post, incumbent } = select.dataset;
      select.value = this.#newcomer(post) ?? (this.#posts.has(incumbent) ? "" : incumbent);
      select.classList.toggle("changed", select.value !== incumbent);
    }
  }
}

class CivilWar extends Question {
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

  type(letters) {
    if (letters.length === 1) this.#chosen = null;
    if (letters.length % 2 === 0) this.pick(letters.slice(-2));
    return letters.length < 4;
  }

  edited() {
    for (const select of this.#armies.values()) select.classList.toggle("changed", select.value);
  }
}

const QUESTIONS = {
  tax: Tax,
  postings: Postings,
  bribe: Bribe,
  command: Command,
  civil_war: CivilWar,
  march: March,
  transfer: Transfer,
};

export function questionOf(form) {
  return new QUESTIONS[form.dataset.phase](form);
}
