// Asking the browser to keep the games, and telling the player when it may not.

import { base, frame, wanted } from "./frame.js";
import { notify, withdraw } from "./notices.js";

const WARNED = "annales-warned";
const WARN_AGAIN_MS = 30 * 24 * 60 * 60 * 1000;

let asked = false;

/** After a change that was stored. */
export function noteStored() {
  withdraw("unstored");
  if (!asked) askForLastingStorage();
  asked = true;
}

/** Not before there is a game to keep, since Firefox puts the question to the player. */
async function askForLastingStorage() {
  const granted = await navigator.storage?.persist?.().catch(() => false);
  if (granted || Date.now() - localStorage.getItem(WARNED) < WARN_AGAIN_MS) return;
  const text = "This browser may clear your games if it runs short of room, or if you stay away. Add Annales to your home screen, and export the games you care about.";
  notify("lasting", text, { OK: () => localStorage.setItem(WARNED, Date.now()) });
}

/** After a decision that could not be stored. */
export function offerExport() {
  const [, kind, id] = wanted().match(/^\/(games|campaigns)\/([0-9a-f]+)\b/) ?? [];
  const file = kind === "games" ? `/api/games/${id}/file` : `/campaigns/${id}/file`;
  const go = (target) => () => frame.contentWindow.location.assign(base + target);
  const offer = id ? { "Export this game": go(file) } : { "Show my games": go("/") };
  notify("unstored", "This browser is not storing your decisions. Export your game, to go on with it elsewhere.", { ...offer, Close: null });
}
