// Keeps the second half of a doubled key, click or tap from answering what the player has not seen.
// The third press of a run goes through, so that steady tapping, however fast, loses one at most.

const PAUSE_MS = 300; // the same press again, sooner than this, continues a run
const SAME_PLACE_PX = 24;

let last = { time: -Infinity };

/** What a press would answer. Each question is a new element. */
const inFront = () => document.querySelector("dialog[open]") ?? document.querySelector("#question form");

const isSame = ({ key, x = 0, y = 0 }) => key === last.key && Math.hypot(x - last.x, y - last.y) <= SAME_PLACE_PX;

/** False for a press that follows hard on the same one, and for a held key. */
export const beginsRun = (event) => event !== last.event || (last.count === 1 && !event.repeat);

export function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function hear(event) {
  const { key, x = 0, y = 0, timeStamp: time, detail } = event;
  const [before, front] = [last, inFront()];
  const inRun = isSame(event) && time - before.time < PAUSE_MS;
  // A mouse has its own count, by the player's setting for a double click.
  const count = Math.max(inRun ? before.count + 1 : 1, detail);
  last = { event, key, x, y, time, count, front };
  if (count === 2 && front !== before.front) swallow(event);
}

// Undo may be hurried. A click with no count was made by a key, which has been heard already.
addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || hear(event), { capture: true });
addEventListener("click", (event) => event.detail && hear(event), { capture: true });
