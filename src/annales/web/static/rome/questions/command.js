// Who commands the capital.

import { Question, choose, kinds } from "../question.js";

kinds.command = class extends Question {
  get verb() {
    return this.fields.officer.value ? "Appoint him" : "No change";
  }

  type(letter) {
    const option = this.all("option").find(({ dataset }) => dataset.letter === letter);
    choose(this.fields.officer, option?.value, `Officer ${letter} cannot take the capital.`);
    return false;
  }
};
