// Waiting for a strategist: a bar that shows how far he has got, and a button that stops him.

import { ask, askUnbidden } from "./api.js";
import { element } from "./dom.js";

const GLANCE_MS = 300;

let stopThinking = null; // a page asks one question at a time
let stopped = Promise.resolve();

/** Call this when the question has been answered, and advice would come too late. */
export function stopStrategist() {
  stopThinking?.();
}

/** Fills `place` while he thinks. Gives his advice, or null if he was stopped. */
export async function consult(place, path, { query = "", token } = {}) {
  await stopped; // or the last Stop might overtake this question
  const bar = element("progress", { ariaLabel: "The strategist's progress" });
  const button = element("button", { type: "button", className: "button", onclick: stopStrategist }, "Stop");
  const shown = element("div", { className: "thinking" }, element("span", {}, "The strategist is thinking…"), bar, button);
  place.replaceChildren(shown);
  place.scrollIntoView({ block: "nearest" });

  const thinking = (method) => askUnbidden(method, `${path}/thinking`, undefined, token).catch(() => ({}));
  async function glance() {
    if (!shown.isConnected) return;
    const { done } = await thinking("GET");
    if (done) bar.value = done;
    setTimeout(glance, GLANCE_MS);
  }
  setTimeout(glance, GLANCE_MS);

  try {
    return await new Promise((answer, refuse) => {
      stopThinking = () => {
        stopped = thinking("DELETE");
        answer(null);
      };
      ask("GET", path + query, undefined, token).then(answer, refuse);
    });
  } finally {
    stopThinking = null;
    shown.remove();
  }
}
