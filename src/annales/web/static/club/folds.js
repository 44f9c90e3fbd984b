// The desk shows the next thing to do, and folds the rest away.

import { byId } from "../dom.js";

export function unfold(target) {
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

export function followLinksIntoFolds() {
  const reveal = (hash) => unfold(byId(decodeURIComponent(hash.slice(1))));
  document.addEventListener("click", ({ target }) => reveal(target.closest("a[href^='#']")?.hash ?? ""));
  reveal(location.hash);
}

/** Takes a thing that is done off the desk. If it was the next thing, the first folded one moves up. */
export function strikeOff(name) {
  const [next, done] = [byId("next"), document.querySelector(`[data-thing=${name}]`)];
  if (done !== next) return done.remove();
  const [title, following] = [next.firstElementChild, document.querySelector("details[data-thing]")];
  if (!following) title.textContent = "Nothing needs you now";
  next.dataset.thing = following?.dataset.thing ?? "";
  next.replaceChildren(title, ...[...(following?.children ?? [])].slice(1));
  following?.remove();
}
