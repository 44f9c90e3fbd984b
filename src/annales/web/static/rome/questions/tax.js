// The rate of tax.

import { Refusal } from "../../api.js";
import { Question } from "./question.js";

export class Tax extends Question {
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
