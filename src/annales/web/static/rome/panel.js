// The question panel: keeps the form, its forecast and the map's arrows in step with each other.

import { ask, complain } from "../api.js";
import { alarm } from "../dom.js";
import { questionOf } from "./questions/index.js";

const warning = ({ message }) => alarm(message).outerHTML;

export class Panel {
  #map;
  #url;
  #typed = "";
  #forecasting = false;
  #shown; // the decision whose forecast is on the screen

  constructor(form, map, url) {
    this.form = form;
    this.step = Number(form.dataset.step);
    this.question = questionOf(form);
    this.#map = map;
    this.#url = url;
    this.question.show(this.question.advice);
    this.advised = this.#shown = JSON.stringify(this.question.read());
    this.#redraw();
    this.#offerAlternatives(this.advised);
    map.reveal(this.question.scene);
    form.addEventListener("input", ({ target }) => this.#edit(target));
    form.elements.send?.addEventListener("click", ({ target }) => this.#edit(target));
  }

  get phase() {
    return this.form.dataset.phase;
  }

  /** The steward's own words for an unchanged form, so that it counts as his advice. */
  get decision() {
    const decision = this.question.read();
    return JSON.stringify(decision) === this.advised ? this.question.advice : decision;
  }

  pick(code) {
    this.endTyping();
    this.#change(() => this.question.pick(code));
  }

  type(letter) {
    const letters = this.#typed + letter;
    this.focus();
    this.#change(() => this.#showTyping(this.question.type(letters) ? letters : ""), () => {
      if (letters.length <= 2) this.endTyping();
    });
    if (letters.length === 2) this.#map.reveal([letters]);
  }

  /** True if a run of letters was open. */
  endTyping() {
    const open = Boolean(this.#typed);
    this.#showTyping("");
    return open;
  }

  /** A space parts a region from its officers, and one region's postings from the next. */
  space() {
    const typing = Boolean(this.#typed);
    if (this.phase === "postings" && this.#typed.length > 2) this.endTyping();
    return typing;
  }

  /** Out of any field, so that the next digit starts a new number. */
  focus() {
    this.form.querySelector("h2").focus({ preventScroll: true });
  }

  reset() {
    this.fill(this.question.advice);
  }

  /** Makes a decision the answer shown. Enter then gives it. */
  fill(decision) {
    this.focus();
    this.endTyping();
    this.#change(() => this.question.show(decision));
  }

  #showTyping(letters) {
    this.#typed = letters;
    const text = letters && `${letters.slice(0, 2)} ${letters.slice(2)}`.trim() + "_";
    this.form.querySelector("#typed").textContent = text;
  }

  #edit(field) {
    const { mirrors } = field.dataset;
    if (mirrors) this.form.elements[mirrors].value = field.value;
    this.#change(() => this.question.edited(field));
  }

  #change(alter, failed = () => {}) {
    for (const option of this.question.all(".weighed button")) option.ariaPressed = false;
    try {
      complain();
      alter();
      this.#forecast();
    } catch (refusal) {
      complain(refusal.message);
      failed();
    }
    this.#redraw();
  }

  #redraw() {
    const { form, question } = this;
    for (const slider of question.all("[data-mirrors]")) {
      slider.value = form.elements[slider.dataset.mirrors].value.replace(",", ".");
    }
    if (question.verb) form.querySelector("#verb").textContent = question.verb;
    this.#map.offer(question.offers);
    this.#map.showOrders(question.arrows);
  }

  /** A button that would give the answer already shown is left out. */
  #offerAlternatives(shown) {
    const idle = JSON.stringify(JSON.parse(this.form.dataset.default));
    this.form.querySelector("[data-act=advice]").hidden = shown === this.advised;
    this.form.querySelector("[data-act=default]").hidden = shown === idle;
  }

  /** One request at a time; when it returns, the form may have moved on, and it is asked again. */
  async #forecast() {
    if (this.#forecasting) return;
    this.#forecasting = true;
    const outlook = this.form.querySelector("#forecast");
    try {
      for (let now; (now = JSON.stringify(this.question.read())) !== this.#shown; ) {
        this.#shown = now;
        this.#offerAlternatives(now);
        const body = { step: this.step, decision: JSON.parse(now) };
        outlook.innerHTML = await ask("POST", `${this.#url}/forecast`, body).catch(warning);
      }
    } catch (refusal) {
      this.#shown = null;
      outlook.innerHTML = warning(refusal);
    }
    this.#forecasting = false;
  }
}
