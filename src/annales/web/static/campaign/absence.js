// A player's standing orders for an absence.

import { Refusal, ask, attempt, numberIn } from "../api.js";
import { byId, onSubmit } from "../dom.js";
import { here, keys } from "./here.js";

function send(method, body) {
  return attempt(async () => {
    await ask(method, `/api${here}/absence`, body?.(), keys.seat);
    location.reload();
  });
}

function absenceIn({ elements: { span, turns, until, plan, goal } }) {
  if (span.value === "until" && !until.value) throw new Refusal("Choose your last day away.");
  if (plan.value === "march" && !goal.value) throw new Refusal("Choose the place to march to.");
  return {
    ...(span.value === "until" ? { until: until.value } : { turns: numberIn(turns) }),
    ...(plan.value === "march" ? { goal: goal.value } : { bot: plan.value === "bot" }),
  };
}

const form = byId("absence");
onSubmit(form, () => send("PUT", () => absenceIn(form)));
// Filling in a choice's field picks that choice.
form?.addEventListener("input", ({ target }) => {
  const radio = target.closest(".absence-choice")?.querySelector("[type=radio]");
  if (radio) radio.checked = true;
});
byId("come-back")?.addEventListener("click", () => send("DELETE"));
