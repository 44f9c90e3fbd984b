// Beginning a game of Annals, and going to it.

import { ask } from "../api.js";
import { goTo } from "../dom.js";

export function enter(game) {
  goTo(`/games/${game.id}`);
}

// In the browser, the steward begins with the quiet regions in his care.
const mandate = { regions: "quiet" };

/** On a game's own page, the new game is of the same scenario. */
export async function startGame(options = {}) {
  const again = document.querySelector("[data-again]")?.dataset.again;
  enter(await (again ? ask("POST", again, mandate) : ask("POST", "/api/games", { ...options, mandate })));
}
