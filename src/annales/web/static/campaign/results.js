// The fields of a tabletop result.

import { Refusal, wholeNumber } from "../api.js";

const TOTAL_VP = 25;

/** Typing one side's VP fills in the other's. */
export function completeScores({ target }) {
  if (!target.dataset.vp || target.value === "") return;
  const scores = [...target.closest(".scores").querySelectorAll("input")];
  scores.find((score) => score !== target).value = TOTAL_VP - target.value;
}

export function resultIn(fields) {
  const scores = [...fields.querySelectorAll("[data-vp]")];
  const broke = fields.querySelector("[name=broke]").value;
  if (!broke || scores.some(({ value }) => !value)) {
    throw new Refusal("A result needs each side's VP, and who broke.");
  }
  const vp = Object.fromEntries(scores.map(({ dataset, value }) => [dataset.vp, wholeNumber(value)]));
  return { vp, broke: JSON.parse(broke) };
}
