// Beginning a game of Annals, and going to it.

import { ask } from "../api.js";
import { goTo } from "../dom.js";

export function enter(game) {
  goTo(`/games/${game.id}`);
}

/** The ways to play. */
const MANDATES = { rule: { ruling: true }, quiet: { regions: "quiet" }, 1986: {} };

/** On a game's own page, the new game is of the same scenario. */
export async function startGame({ way = "rule", guided = false, mandate = { ...MANDATES[way], guided }, ...options } = {}) {
  const again = document.querySelector("[data-again]")?.dataset.again;
  enter(await (again ? ask("POST", again, mandate) : ask("POST", "/api/games", { ...options, mandate })));
}
