// Who commands where, and who serves under him.

import { Refusal } from "../../api.js";
import { Question, choose, kinds } from "../question.js";

kinds.postings = class extends Question {
  #commands = this.all("[data-post]");
  #posts = new Map(); // by officer: only those who move

  show({ posts }) {
    this.#posts = new Map(posts.map((post) => [post.officer, post]));
    this.#draw();
  }

  read() {
    return { type: "postings", posts: [...this.#posts.values()] };
  }

  pick(code) {
    this.#commandOf(code).focus();
  }

  type(letters) {
    if (letters.length >= 2) this.#commandOf(letters.slice(0, 2)).scrollIntoView({ block: "nearest" });
    if (letters.length > 2) {
      choose(this.fields.junior, letters.at(-1), `Officer ${letters.at(-1)} cannot be posted now.`);
      this.#post(letters.at(-1), letters.slice(0, 2), letters.length === 3);
    }
    return true;
  }

  edited({ name, value, dataset: { post, incumbent } }) {
    if (name === "send") this.#post(this.fields.junior.value, this.fields.duty.value || null, false);
    if (!post) return;
    if (value) return this.#post(value, post, true);
    this.#vacate(post);
    if (incumbent && !this.#posts.has(incumbent)) this.#post(incumbent, null, false);
    this.#draw();
  }

  #commandOf(code) {
    const select = this.#commands.find(({ dataset }) => dataset.post === code);
    if (!select) throw new Refusal(`${code} is not a Roman region at peace.`);
    return select;
  }

  #post(officer, region, commands) {
    if (commands) this.#vacate(region);
    if (commands && this.#commandOf(region).dataset.incumbent === officer) this.#posts.delete(officer);
    else this.#posts.set(officer, { officer, region, commands });
    this.#draw();
  }

  #newcomer(region) {
    return [...this.#posts.values()].find((post) => post.commands && post.region === region)?.officer;
  }

  #vacate(region) {
    this.#posts.delete(this.#newcomer(region));
  }

  #draw() {
    for (const select of this.#commands) {
      const { post, incumbent } = select.dataset;
      select.value = this.#newcomer(post) ?? (this.#posts.has(incumbent) ? "" : incumbent);
      select.classList.toggle("changed", select.value !== incumbent);
    }
  }
};
