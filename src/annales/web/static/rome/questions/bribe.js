// What to pay the troops when Commanders plot.

import { Question, kinds } from "../question.js";

kinds.bribe = class extends Question {
  get verb() {
    return /[1-9]/.test(this.figure.value) ? "Pay" : "Pay nothing";
  }
};
