// Who commands the capital.

import { Question, choose } from "./question.js";

export class Command extends Question {
  get verb() {
    return this.fields.officer.value ? "Appoint him" : "No change";
  }

  show({ officer }) {
    this.fields.officer.value = officer ?? "";
  }

  read() {
    return { type: "command", officer: this.fields.officer.value || null };
  }

  type(letter) {
    const option = this.all("option").find(({ dataset }) => dataset.letter === letter);
    choose(this.fields.officer, option?.value, `Officer ${letter} cannot take the capital.`);
    return false;
  }
}
