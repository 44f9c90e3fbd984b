// The rate of tax.

import { Refusal } from "../../api.js";
import { Question, kinds } from "../question.js";

kinds.tax = class extends Question {
  read() {
    const typed = this.figure.value.trim();
    const rate = Number(typed.replace(",", ".") || 1);
    if (!Number.isFinite(rate)) throw new Refusal(`“${typed}” is not a rate. Try 1.5.`);
    return { type: "tax", rate };
  }
};
