// A battle's result: its fields, and showing it before it counts.

import { Refusal, ask, numberIn } from "../api.js";
import { agree } from "../dom.js";
import { here } from "./here.js";

/** Typing one side's score fills in the other's, if they have a fixed total. */
export function completeScores({ target }) {
  const total = target.dataset.vp ? target.max : target.dataset.total;
  if (!total || target.value === "") return;
  const other = [...target.closest(".scores").querySelectorAll("input")].find((score) => score !== target);
  other.value = target.validity.valid ? total - target.value : "";
}

function chosenGrade(menu) {
  if (menu.value) return JSON.parse(menu.value);
  menu.focus();
  throw new Refusal("Choose how the battle ended.");
}

function typedResult(form) {
  if (form.elements.graded) return chosenGrade(form.elements.graded);
  const own = [...form.querySelectorAll("[data-score]")];
  if (own.length) return { scores: Object.fromEntries(own.map((score) => [score.dataset.score, numberIn(score)])) };
  const scores = [...form.querySelectorAll("[data-vp]")];
  const typedFirst = [...scores].sort((one, other) => !one.value - !other.value);
  typedFirst.forEach((score) => numberIn(score));
  const { broke } = form.elements;
  if (!broke.value) {
    broke.focus();
    throw new Refusal("Choose which army broke.");
  }
  const vp = Object.fromEntries(scores.map((score) => [score.dataset.vp, numberIn(score)]));
  return { vp, broke: JSON.parse(broke.value) };
}

/** What to send for this form, or nothing if its reader takes it back. */
export async function reportIn(form, button, token) {
  const battle = { turn: Number(form.dataset.turn), site: form.dataset.site };
  if (button.dataset.result) return { ...battle, result: JSON.parse(button.dataset.result) };
  const report = { ...battle, result: typedResult(form) };
  const lines = await ask("POST", `${here}/result`, report, token);
  return (await agree(`The battle at ${battle.site}`, lines, button.textContent)) ? report : null;
}
