// The set-up form.

import { ask, complain, numberIn, wholeNumber } from "../api.js";
import { awaiting, byId, goTo, onSubmit, reloadOnReturn } from "../dom.js";
import { offerRules } from "../scenarios/rules.js";

const form = byId("plan");
const chosenRules = offerRules(form);
const rows = [...form.querySelectorAll("[data-seat]")];
const field = (row, name) => row.querySelector(`[name=${name}]`);

function showNames() {
  for (const row of rows) field(row, "person").hidden = Boolean(field(row, "bot").value);
}

function seatOf(row) {
  const [bot, person, start] = ["bot", "person", "start"].map((name) => field(row, name).value);
  return [row.dataset.seat, bot ? { bot, start } : { person, start }];
}

form.addEventListener("change", showNames);
onSubmit(form, async (event) => {
  const { title, turns, seed, battles, internum, advice } = form.elements;
  event.submitter.disabled = true;
  try {
    const founding = ask("POST", "/api/campaigns", {
      ...chosenRules(),
      name: title.value,
      players: Number(form.dataset.players),
      seats: Object.fromEntries(rows.map(seatOf)),
      battles: battles.value,
      turns: numberIn(turns),
      rome_gains_internum: internum.checked,
      advice: advice.checked,
      one_screen: true,
      seed: seed.value.trim() ? wholeNumber(seed.value) : null,
    });
    const { id } = await awaiting(event.submitter, "Setting up…", founding);
    goTo(`/campaigns/${id}`);
  } catch (refusal) {
    complain(refusal.message);
    event.submitter.disabled = false;
  }
});
reloadOnReturn();
showNames();
