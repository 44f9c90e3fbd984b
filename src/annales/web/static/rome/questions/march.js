// Whether a region's army marches: where, with how many, and under whom.

import { Refusal, wholeNumber } from "../../api.js";
import { Question, choose, kinds } from "../question.js";

kinds.march = class extends Question {
  #roads = this.all("[name=to]");
  #army = this.form.querySelector(".options").dataset;
  #kinds = [this.fields.legionaries, this.fields.auxiliaries];
  #counted = {}; // the numbers that the player set

  get #road() {
    return this.#roads.find(({ checked }) => checked);
  }

  get figure() {
    return this.#kinds.find(({ dataset }) => dataset.most > 0);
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

  /** The number is the whole column, but for men whom the player has counted. It may precede the road. */
  beginNumber() {
    for (const kind of this.#kinds) kind.value = this.#counted[kind.name] ??= 0;
    this.form.querySelector("#column").hidden = false;
    super.beginNumber();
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
};
