// Starting, loading, importing and deleting games.

import { Refusal, ask, attempt, isPlainKey, wholeNumber } from "./api.js";
import { base, byId, goTo, onSubmit } from "./dom.js";
import { enter, startGame } from "./rome/start.js";
import { chosenWay } from "./scenarios/buttons.js";

// A turn's link may be made out to the installed app, which has no shell to follow it.
if (location.hash.startsWith("#/turn/")) location.replace(base + location.hash.slice(1));

const form = byId("new-game");
onSubmit(form, () => {
  const fields = new FormData(form);
  const [name, seed] = [fields.get("title") ?? "", fields.get("seed")?.trim()];
  const scenario = fields.get("scenario") ?? undefined;
  attempt(() => startGame({ ...chosenWay(), scenario, name, seed: seed ? wholeNumber(seed) : null }));
});

document.addEventListener("click", ({ target: { dataset } }) => {
  if (dataset.load) attempt(async () => enter(await ask("POST", dataset.load)));
  if (dataset.delete && confirm(`Delete “${dataset.name}” for good?`)) {
    attempt(async () => {
      await ask("DELETE", dataset.delete);
      goTo("/");
    });
  }
});

byId("import")?.addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  const largest = Number(target.dataset.largest);
  await attempt(async () => {
    if (file.size > largest) {
      throw new Refusal(`That file is over the limit of ${largest / 1e6} MB. Is it the right one?`);
    }
    enter(await ask("POST", "/api/imports", file));
  });
  target.value = "";
});

byId("import-campaign")?.addEventListener("change", async ({ target }) => {
  await attempt(async () => {
    const { id } = await ask("POST", "/api/campaign-imports", target.files[0]);
    goTo(`/campaigns/${id}`);
  });
  target.value = "";
});

const focusLoad = () => document.querySelector("[data-load], #import")?.focus();

document.addEventListener("keydown", (event) => {
  if (!isPlainKey(event)) return;
  const key = event.key.toUpperCase();
  if (key === "N") form.requestSubmit();
  if (key === "L") focusLoad();
});

// The jump to #saves clears the focus, so this waits until the page has loaded.
if (location.hash === "#saves") addEventListener("load", focusLoad);
