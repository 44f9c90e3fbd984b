// Beginning a game of Annals, and going to it.

import { ask } from "../api.js";

export function enter(game) {
  location.assign(`/games/${game.id}`);
}

// In the browser, the steward begins with the quiet regions in his care.
const mandate = { regions: "quiet" };

/** On a game's own page, the new game is of the same scenario. */
export async function startGame(options = {}) {
  const again = document.querySelector("[data-again]")?.dataset.again;
  enter(await (again ? ask("POST", again, mandate) : ask("POST", "/api/games", { ...options, mandate })));
}
