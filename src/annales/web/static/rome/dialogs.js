// The game screen's dialogs. Each has one submit button, its main one, and Enter presses that.

import { byId } from "../dom.js";

for (const dialog of document.querySelectorAll("body > dialog")) {
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.target.closest("a, button")) return;
    event.preventDefault();
    dialog.querySelector(".primary")?.click();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target.closest("[type=button]")) dialog.close();
  });
}

/** `handOver(order)` resolves to true if the order was taken. */
export class StewardDialog {
  #form = byId("steward").querySelector("form");
  #refused = false; // the ticks then wait for another try

  constructor(handOver) {
    const send = async (absence) => {
      this.#refused = !(await handOver({ mandate: this.#mandate, absence }));
    };
    this.#form.addEventListener("submit", () => send({}));
    this.#form.addEventListener("click", ({ target: { dataset } }) => {
      if (dataset.absence) send(JSON.parse(dataset.absence));
    });
  }

  get #mandate() {
    const ticked = new FormData(this.#form);
    const way = ticked.get("way");
    const manner = way === "rule" ? { ruling: true, guided: ticked.has("guided") } : { regions: way };
    return { ...manner, phases: ticked.getAll("phases"), alarms: ticked.getAll("alarms") };
  }

  open(mandate) {
    if (!this.#refused) {
      const values = { ...mandate, way: mandate.ruling ? "rule" : mandate.regions, guided: String(mandate.guided) };
      for (const box of this.#form.querySelectorAll("input")) {
        box.checked = [values[box.name]].flat().includes(box.value);
      }
    }
    this.#refused = false;
    byId("steward").showModal();
  }
}
