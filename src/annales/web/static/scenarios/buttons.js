// The buttons that play or delete a scenario.

import { ask, attempt } from "../api.js";
import { byId, goTo, reloadOnReturn } from "../dom.js";
import { startGame } from "../rome/start.js";

/** How the player has asked to play, on a page that asks. */
export function chosenWay() {
  const { way, guided } = byId("new-game")?.elements ?? {};
  return way ? { way: way.value, guided: guided?.checked } : {};
}

document.addEventListener("click", ({ target: { dataset } }) => {
  if (dataset.play) attempt(() => startGame({ ...chosenWay(), scenario: dataset.play }));
  if (dataset.discard && confirm(`Delete “${dataset.name}”? Its games will play on.`)) {
    attempt(async () => {
      await ask("DELETE", `/api/scenarios/${dataset.discard}`);
      goTo("/scenarios");
    });
  }
});

reloadOnReturn();
