// Whether to move a lost capital.

import { Question, choose, kinds } from "../question.js";

kinds.transfer = class extends Question {
  get verb() {
    return this.fields.region.value ? "Move the capital" : "Keep the capital";
  }

  get offers() {
    return this.all("option").map(({ value }) => value).filter(Boolean);
  }

  get arrows() {
    return [{ from: super.scene[0], to: this.fields.region.value }];
  }

  get scene() {
    return [...super.scene, this.fields.region.value];
  }

  pick(code) {
    choose(this.fields.region, code, `${code} is not a Roman region at peace.`);
  }

  type(letters) {
    if (letters.length === 2) this.pick(letters);
    return letters.length < 2;
  }
};
