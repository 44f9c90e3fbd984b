import { ask } from "../api.js";

export function enter(game) {
  location.assign(`/games/${game.id}`);
}

/** In the browser, the steward begins with the quiet regions in his care. */
export async function startGame(options = {}) {
  enter(await ask("POST", "/api/games", { ...options, mandate: { regions: "quiet" } }));
}
