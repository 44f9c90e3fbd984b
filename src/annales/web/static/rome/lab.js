// What if: starts a branch or a run in the lab, and shows the run's results as they come in.

import { ask, attempt } from "../api.js";
import { byId, onSubmit } from "../dom.js";
import { enter } from "./start.js";

const GLANCE_MS = 1500;
const OUTCOMES = {
  done: ({ played }) => `Finished: ${played.toLocaleString("en")} games played.`,
  cancelled: ({ played, games }) => `Stopped after ${played} of ${games} games.`,
  failed: () => "The run broke down, perhaps for want of memory. Close other programs, and try again.",
};

const pause = () => new Promise((done) => setTimeout(done, GLANCE_MS));
const working = byId("working");
let watched; // the run on show

function timeLeft(seconds) {
  if (seconds > 90) return `about ${Math.round(seconds / 60)} minutes`;
  return seconds > 3 ? `about ${seconds} seconds` : "a moment";
}

function showProgress(progress) {
  const { stage, played, games, seconds_left } = progress;
  const stopping = working.contains(document.activeElement);
  working.hidden = stage !== "running";
  Object.assign(working.querySelector("progress"), { max: games, value: played });
  byId("pace").textContent = `${played} of ${games} games · ${timeLeft(seconds_left)} to go`;
  const outcome = OUTCOMES[stage]?.(progress) ?? "";
  if (byId("outcome").textContent !== outcome) byId("outcome").textContent = outcome;
  if (stopping && working.hidden) byId("outcome").focus();
  if (byId("study").matches("[data-once]")) byId("study").hidden = ["running", "done"].includes(stage);
}

/** A hidden tab asks for nothing, so that no chart is drawn while the player is at his game. */
async function watch(id) {
  const mine = (watched = { id });
  for (let shown = 0; watched === mine; await pause()) {
    if (document.hidden) continue;
    const { progress, results } = await ask("GET", `/runs/${id}?shown=${shown}`);
    if (watched !== mine) return;
    showProgress(progress);
    if (results !== null) [byId("results").innerHTML, shown] = [results, progress.played];
    if (progress.stage !== "running") return;
  }
}

async function inLab(action) {
  byId("lab-problem").textContent = "";
  try {
    await action();
  } catch (refusal) {
    byId("lab-problem").textContent = refusal.message;
    byId("lab-problem").scrollIntoView({ block: "nearest" });
  }
}

function send(form) {
  const { post, turn } = form.dataset;
  return ask("POST", post, turn && { turn: Number(turn), ...Object.fromEntries(new FormData(form)) });
}

byId("turn")?.addEventListener("change", ({ target }) => target.form.submit());
// After Back, the list must name the turn on the page and not the one that was chosen from it.
addEventListener("pageshow", () => byId("turn")?.form.reset());

onSubmit(byId("branch"), (event) => {
  attempt(async () => enter(await send(event.target)));
});

onSubmit(byId("study"), (event) => {
  inLab(async () => {
    const { progress } = await send(event.target);
    // The page shows one run, and must leave none going that the player cannot see.
    if (watched && watched.id !== progress.id && !working.hidden) {
      await ask("DELETE", `/api/runs/${watched.id}`);
    }
    byId("results").replaceChildren();
    showProgress(progress);
    byId("outcome").focus({ preventScroll: true });
    byId("lab").classList.add("begun");
    byId("lab").scrollIntoView();
    await watch(progress.id);
  });
});

byId("lab").addEventListener("click", ({ target }) => {
  const id = target.id === "stop" ? watched.id : target.dataset.stop;
  if (!id) return;
  inLab(async () => {
    await ask("DELETE", `/api/runs/${id}`);
    if (target.dataset.stop) target.closest("p").remove();
    else await watch(id);
  });
});

if (working.dataset.run) {
  watched = { id: working.dataset.run };
  inLab(() => watch(watched.id));
}
