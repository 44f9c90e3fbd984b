// The buttons that play or delete a scenario.

import { ask, attempt } from "../api.js";
import { goTo, reloadOnReturn } from "../dom.js";
import { startGame } from "../rome/start.js";

document.addEventListener("click", ({ target: { dataset } }) => {
  if (dataset.play) attempt(() => startGame({ scenario: dataset.play }));
  if (dataset.discard && confirm(`Delete “${dataset.name}”? Its games will play on.`)) {
    attempt(async () => {
      await ask("DELETE", `/api/scenarios/${dataset.discard}`);
      goTo("/scenarios");
    });
  }
});

reloadOnReturn();
