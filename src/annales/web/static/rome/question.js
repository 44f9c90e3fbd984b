// A question's form: how it shows a decision, reads one back, and takes the map and the keys.
// A plain form, whose fields are named as the decision's are, needs no script of its own.

import { Refusal, wholeNumber } from "../api.js";

/** Subclasses, by phase. The page loads every script in questions/, and each adds its own. */
export const kinds = {};

export const questionOf = (form) => new (kinds[form.dataset.phase] ?? Question)(form);

export class Question {
  constructor(form) {
    this.form = form;
    this.fields = form.elements;
    this.advice = JSON.parse(form.dataset.advice);
  }

  show({ type, ...answers }) {
    for (const [name, value] of Object.entries(answers)) {
      this.fields[name][typeof value === "boolean" ? "checked" : "value"] = value ?? "";
    }
  }

  /** Each field is read as the default decision has it: a tick, a whole number, or text. */
  read() {
    const { type, ...answers } = JSON.parse(this.form.dataset.default);
    for (const [name, usual] of Object.entries(answers)) {
      const { checked, value } = this.fields[name];
      if (typeof usual === "boolean") answers[name] = checked;
      else answers[name] = typeof usual === "number" ? wholeNumber(value) : value || null;
    }
    return { type, ...answers };
  }

  /** The field that digits go to. */
  get figure() {
    return this.form.querySelector("[inputmode]");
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

  /** A digit was typed outside any field. It then lands in the figure, over what was there. */
  beginNumber() {
    this.figure?.focus();
    this.figure?.select();
  }

  /** A region was clicked. */
  pick() {}

  /** Forgets a pick that awaited a second. True if there was one. */
  unpick() {
    return false;
  }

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

/** Sets a list to one of its own options, or refuses. */
export function choose(select, value, complaint) {
  if (![...(select?.options ?? [])].some((option) => option.value === value)) {
    throw new Refusal(complaint);
  }
  select.value = value;
}
