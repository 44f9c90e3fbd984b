// What to pay the troops when Commanders plot.

import { wholeNumber } from "../../api.js";
import { Question } from "./question.js";

export class Bribe extends Question {
  get figure() {
    return this.fields.talents;
  }

  get verb() {
    return /[1-9]/.test(this.figure.value) ? "Pay" : "Pay nothing";
  }

  show({ talents }) {
    this.figure.value = talents;
  }

  read() {
    return { type: "bribe", talents: wholeNumber(this.figure.value) };
  }
}
