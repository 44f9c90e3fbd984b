// Telling the organiser what came of an act: a refusal beside it, or news after a reload.

import { byId } from "../dom.js";

/** Runs `action` with the page's place for problems moved to just after `place`. `busy` acts once at a time. */
export async function beside(place, action, busy = place) {
  if (busy.ariaBusy) return;
  busy.ariaBusy = "true";
  const problem = byId("problem");
  problem.textContent = "";
  try {
    await action();
  } catch (refusal) {
    byId("done")?.replaceChildren();
    for (const old of document.querySelectorAll("#handled .done")) old.remove();
    place.after(problem);
    problem.textContent = refusal.message;
    problem.scrollIntoView({ block: "nearest" });
  }
  busy.ariaBusy = null;
}

/** Shows the page afresh. `recall` then gives the news, once. */
export function reloadWith(key, news) {
  sessionStorage.setItem(key, JSON.stringify(news));
  if (location.hash) history.replaceState(null, "", location.pathname);
  location.reload();
  return new Promise(() => {}); // the form stays busy, so that a double click acts once
}

export function recall(key) {
  const news = JSON.parse(sessionStorage.getItem(key));
  sessionStorage.removeItem(key);
  return news;
}

/** Says at the top of the page what was done before it was reloaded. */
export function showDone() {
  const done = recall("done");
  history.scrollRestoration = done ? "manual" : "auto";
  if (!done) return;
  byId("done").textContent = done;
  scrollTo(0, 0);
}
