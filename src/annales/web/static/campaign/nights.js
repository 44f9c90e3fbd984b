// Club nights: a game's date and stand-ins, lent troops, and sharing an address.

import { Refusal, ask, download } from "../api.js";
import { beside, reloadWith } from "../club/telling.js";
import { byId, onSubmit } from "../dom.js";
import { here, keys, turn } from "./here.js";

const changed = (field) => field.value !== field.defaultValue;
const ticked = (box) => (box && box.checked !== box.defaultChecked ? box.checked : undefined);
const put = (form, path, body) => ask("PUT", `/api${here}/${path}`, body, keys[form.dataset.as]);

async function game(form) {
  const { day, hour, shared } = form.elements;
  if (day.validity.badInput || hour.validity.badInput) throw new Refusal("Fill in the whole day and time, or clear them.");
  if (hour.value && !day.value && !day.defaultValue) throw new Refusal("Choose the day as well as the time.");
  const when = changed(day) || changed(hour) ? day.value && `${day.value} ${hour.value}` : undefined;
  const named = [...form.querySelectorAll("[data-army]")].filter(changed);
  const standIns = Object.fromEntries(named.map((field) => [field.dataset.army, field.value]));
  await put(form, "night", { turn, site: form.dataset.site, when, stand_ins: standIns });
  if (ticked(shared) !== undefined) await put(form, "address-sharing", { shared: shared.checked });
}

function contingent(form) {
  const { troops, commanding } = form.elements;
  return put(form, "contingent", { turn, troops: changed(troops) ? troops.value : undefined, commanding: ticked(commanding) });
}

const ACTS = {
  game: [game, "The arrangements are saved."],
  contingent: [contingent],
  choose: [(form) => put(form, "overdue", { overdue: form.elements.overdue.value }), "Your choice for overdue battles is saved."],
  overdue: [() => ask("POST", `/api${here}/overdue-battles`, { turn }, keys.umpire), "The overdue battles are dealt with."],
};

for (const form of document.querySelectorAll("form[data-night]")) {
  const [act, done] = ACTS[form.dataset.night];
  onSubmit(form, () => {
    beside(form.lastElementChild, async () => {
      await act(form);
      if (byId("done")) await reloadWith("done", done);
      sessionStorage.watched = location.pathname; // the marches are not replayed
      await reloadWith("arranged", true);
    });
  });
}

for (const button of document.querySelectorAll("[data-games]")) {
  const save = () => download(`/api${here}/nights/calendar`, { token: keys[button.dataset.games] });
  button.addEventListener("click", () => beside(button.parentElement, save));
}
