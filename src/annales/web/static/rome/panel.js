// The question panel: keeps the form, its forecast and the map's arrows in step with each other.

import { ask, complain } from "../api.js";
import { alarm } from "../dom.js";
import { Draft } from "./draft.js";
import { questionOf } from "./question.js";

const warning = ({ message }) => alarm(message).outerHTML;

/** A part that shrank would pull a scrolled page down, and the controls from under the finger. */
function keepHeight(part) {
  part.style.minHeight = `${part.offsetHeight}px`;
}

export class Panel {
  #map;
  #url;
  #draft;
  #typed = "";
  #spaceParts = false; // just after a letter, Space is a separator and no answer
  #shown; // the decision whose forecast is on the screen

  constructor(form, map, url) {
    this.form = form;
    this.step = Number(form.dataset.step);
    this.question = questionOf(form);
    this.#map = map;
    this.#url = url;
    this.#draft = new Draft(url, this.step);
    this.question.show(this.question.advice);
    this.advised = this.#shown = JSON.stringify(this.question.read());
    this.#redraw();
    this.#offerAlternatives(this.advised);
    this.#repeatOdds();
    if (this.unsent) this.fill(this.unsent);
    map.reveal(this.question.scene);
    form.addEventListener("input", ({ target }) => this.#edit(target));
    form.elements.send?.addEventListener("click", ({ target }) => this.#edit(target));
  }

  get phase() {
    return this.form.dataset.phase;
  }

  /** What is being asked. Unlike the step, it stays the same when standing orders change. */
  get subject() {
    return this.form.dataset.subject;
  }

  /** The answer as the player last changed it, if he did. */
  get unsent() {
    return this.#draft.decision;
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

  /** True if Enter had something to finish first: a subordinate's post, or a run of postings (A72). */
  enter(field) {
    const typing = this.endTyping();
    if (!field.closest("#juniors")) return typing && this.phase === "postings";
    this.form.elements.send.click();
    this.focus();
    return true;
  }

  /** True if Space parted a region from its officers, or one region's postings from the next. */
  space() {
    const parted = this.#spaceParts;
    if (this.phase === "postings" && this.#typed.length > 2) this.endTyping();
    this.#letSpacePart(false);
    return parted;
  }

  /** Out of any field, so that the next digit starts a new number. */
  focus() {
    this.form.querySelector("h2").focus({ preventScroll: true });
  }

  /** Takes back a half-given order or, if there is none, every change. */
  escape() {
    if (!this.question.unpick()) return this.fill(this.question.advice);
    this.endTyping();
    this.#redraw();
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
    this.#letSpacePart(Boolean(letters));
  }

  #letSpacePart(parts) {
    this.#spaceParts = parts;
    this.form.querySelector("[data-act=default] kbd").style.visibility = parts ? "hidden" : "";
  }

  #edit(field) {
    this.#letSpacePart(false);
    const { mirrors } = field.dataset;
    if (mirrors) this.form.elements[mirrors].value = field.value;
    this.#change(() => this.question.edited(field));
  }

  #change(alter, failed = () => {}) {
    for (const option of this.question.all(".weighed button")) option.ariaPressed = false;
    try {
      complain();
      alter();
      this.#draft.keep(this.question);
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

  /** On a small screen the forecast may be out of sight, so its odds are repeated by the buttons. */
  #repeatOdds() {
    const place = this.form.querySelector(".brief-odds");
    keepHeight(place);
    place.replaceChildren(...this.question.all("#forecast .odds").map((odds) => odds.cloneNode(true)));
  }

  #showForecast(html) {
    const outlook = this.form.querySelector("#forecast");
    keepHeight(outlook);
    outlook.innerHTML = html;
    this.#repeatOdds();
  }

  /** One request at a time; when it returns, the form may have moved on, and it is asked again. */
  async #forecast() {
    const outlook = this.form.querySelector("#forecast");
    if (outlook.ariaBusy) return;
    outlook.ariaBusy = true;
    try {
      for (let now; (now = JSON.stringify(this.question.read())) !== this.#shown; ) {
        this.#shown = now;
        this.#offerAlternatives(now);
        const body = { step: this.step, decision: JSON.parse(now) };
        this.#showForecast(await ask("POST", `${this.#url}/forecast`, body).catch(warning));
      }
    } catch (refusal) {
      this.#shown = null;
      this.#showForecast(warning(refusal));
    }
    outlook.ariaBusy = null;
  }
}
