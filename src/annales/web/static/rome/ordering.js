// The dialog in which a region is given a standing order.

import { ask } from "../api.js";
import { byId } from "../dom.js";

export class OrderDialog {
  #dialog = byId("ordering");
  #form = this.#dialog.querySelector("form");
  #url;
  #step;

  /** `send(path, body)` takes a step, and `failed(refusal)` explains one that was refused. */
  constructor(url, send, failed) {
    this.#url = url;
    this.#form.addEventListener("click", ({ target }) => {
      const { task, atOnce, cancel } = target.closest("button")?.dataset ?? {};
      if (task) send("orders", { task, region: this.#value("region"), general: (task === "conquer" && this.#value("general")) || null });
      if (atOnce) send("orders", { task: "conquer", region: this.#value("region"), at_once: true });
      if (cancel) send("cancellations", { order: Number(cancel) });
    });
    this.#form.addEventListener("change", ({ target: { name } }) => {
      const general = name === "general" ? this.#value(name) : "";
      this.#fill(this.#value("region"), general).then(() => this.#form.elements[name].focus(), failed);
    });
    this.#dialog.addEventListener("keydown", (event) => {
      if (!/^\d$/.test(event.key)) return;
      event.stopPropagation(); // the dialog closes, and the council would take the same key
      this.#form.querySelector(`[data-key="${event.key}"]`)?.click();
    });
  }

  async open(region, step) {
    this.#step = step;
    await this.#fill(region, "");
    this.#dialog.showModal();
    this.#form.querySelector("h2").focus();
  }

  #value(name) {
    return this.#form.elements[name].value;
  }

  async #fill(region, general) {
    const query = new URLSearchParams({ region, general, step: this.#step });
    this.#form.innerHTML = await ask("GET", `${this.#url}/orders?${query}`);
  }
}
