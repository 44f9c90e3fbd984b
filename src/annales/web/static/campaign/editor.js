// An order being written. The board, the controls and the text all show the same one.

import { Refusal, complain } from "../api.js";

const TYPING_PAUSE_MS = 350;

/** Puts a control's value into the field that it names. See orders/kinds/widgets.py. */
function change(reading, { dataset, type, value, checked }) {
  const { part, key, rest } = dataset;
  const holder = part in reading ? reading : reading.order;
  const old = holder[part];
  if (type === "number") old.ap = Math.round(value);
  else if (type === "checkbox" && !value) holder[part] = checked;
  else if (type === "checkbox") holder[part] = (old ?? []).filter((one) => one !== value).concat(checked ? value : []);
  else if (key && value) holder[part] = { ...JSON.parse(rest), ...old, [key]: value };
  else holder[part] = value || null;
  return reading;
}

/** An arrow or a letter would change a closed list at once, and so march to its first place. */
function openList(event) {
  const { target, key, altKey, ctrlKey, metaKey } = event;
  const browsing = /^(Arrow.+|Page.+|Home|End|\S)$/.test(key) && !(altKey || ctrlKey || metaKey);
  if (!browsing || !target.matches("select[data-part=click]") || !target.showPicker) return;
  event.preventDefault();
  target.showPicker();
}

export class Editor {
  #controls;
  #spoken; // a screen reader announces changes only in an element that stays on the page
  #text;
  #develop;
  #shown;
  #pause;
  #keystrokes = 0;
  #readAs;
  #drafted; // the version that is on show
  #refusal; // of the text in the box, if it could not be read
  #work = Promise.resolve();

  /** `develop(draft)` asks the server; `shown(drafted)` is told of every version. */
  constructor(form, develop, shown = () => {}) {
    this.#controls = form.querySelector("#controls");
    this.#spoken = form.querySelector("#spoken");
    this.#readAs = form.querySelector("#read-as");
    this.#text = form.elements.text;
    this.#develop = develop;
    this.#shown = shown;
    this.#controls.addEventListener("change", ({ target }) => this.#use(target));
    this.#controls.addEventListener("click", ({ target }) => target.matches("button") && this.#use(target));
    this.#controls.addEventListener("keydown", openList);
    this.#text.addEventListener("input", () => {
      this.#keystrokes += 1;
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.#read(), TYPING_PAUSE_MS);
    });
  }

  /** Resolves once every change on its way has been shown. */
  async settled() {
    if (this.#pause) this.#read();
    await this.#work;
  }

  /** The order in the strict language. A reading of his own words is given only once he has seen it. */
  async order() {
    const seen = this.#drafted;
    await this.settled();
    if (this.#refusal) throw this.#refusal;
    const { text, read_as } = this.#drafted;
    if (read_as && read_as !== seen?.read_as) throw new Refusal(`${read_as} If that is right, send again.`);
    return read_as ? text : this.#text.value.trim() || "hold";
  }

  /** Shows the draft that `get` brings. Changes wait their turn, so that each builds on the last. */
  load(get, { rewrite } = { rewrite: true }) {
    const typed = this.#keystrokes; // a slow answer must not replace what he has typed since
    this.#work = this.#work.then(async () => {
      try {
        this.#show(await get(), rewrite && typed === this.#keystrokes);
        complain();
      } catch (refusal) {
        this.#controls.classList.toggle("outdated", !rewrite);
        if (!rewrite) [this.#refusal, this.#readAs.textContent] = [refusal, ""];
        complain(refusal.message);
      }
    });
  }

  click(place) {
    this.#ask((reading) => ({ reading, click: place }));
  }

  #use(control) {
    const { part } = control.dataset;
    if (part === "click") return control.value && this.click(control.value);
    this.#ask((reading) => ({ reading: change(reading, control) }));
  }

  #read() {
    this.#pause = clearTimeout(this.#pause);
    this.#ask(() => ({ text: this.#text.value }), { rewrite: false });
  }

  #ask(draftFrom, manner) {
    this.load(() => this.#develop(draftFrom(structuredClone(this.#drafted.reading))), manner);
  }

  #show(drafted, rewrite) {
    const parts = () => [...this.#controls.querySelectorAll("[data-part]")];
    const focus = parts().find((part) => part === document.activeElement);
    const open = this.#controls.querySelector("details")?.open;
    const changed = Boolean(this.#drafted);
    [this.#drafted, this.#refusal] = [drafted, null];
    this.#readAs.textContent = drafted.read_as;
    this.#readAs.classList.toggle("lesson", !drafted.sure);
    this.#controls.classList.remove("outdated");
    this.#controls.innerHTML = drafted.controls;
    this.#controls.querySelector("details").open ||= open;
    if (changed) this.#spoken.textContent = this.#controls.querySelector(".receipt").innerText;
    const same = ({ dataset, type, value }) =>
      dataset.part === focus?.dataset.part && type === focus.type && (type !== "checkbox" || value === focus.value);
    parts().find(same)?.focus();
    if (rewrite && !this.#pause) this.#text.value = drafted.text; // never under a typist's fingers
    this.#shown(drafted);
  }
}
