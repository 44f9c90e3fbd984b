// A question's form: how it shows a decision, reads one back, and takes the map and the keys.
// Each kind gives `show(decision)` and `read()`, and has the template of the same name.

import { Refusal } from "../../api.js";

export class Question {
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
