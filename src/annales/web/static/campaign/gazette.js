// Writing a piece for the gazette, and removing one.

import { ask, attempt } from "../api.js";
import { base, byId, onSubmit } from "../dom.js";
import { here, keys } from "./here.js";

onSubmit(byId("piece"), ({ target }) => {
  const { text, genre, seat } = Object.fromEntries(new FormData(target));
  const token = seat === undefined || seat === target.dataset.own ? keys.seat : keys.umpire;
  attempt(async () => {
    const { number } = await ask("POST", `/api${here}/pieces`, { text, genre, seat: seat || null }, token);
    const latest = `${base}${here}/gazette`;
    const isHere = location.pathname === latest;
    target.reset();
    location.replace(`${latest}#piece-${number}`);
    if (isHere) location.reload();
  });
});

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.remove) return;
  attempt(async () => {
    await ask("DELETE", `/api${here}/pieces/${target.dataset.remove}`, undefined, keys.umpire || keys.seat);
    location.reload();
  });
});

// A reload goes back to where the reader was, and not to the piece that he has just written.
addEventListener("load", () => setTimeout(() => document.querySelector(".gz-piece:target")?.scrollIntoView()));
