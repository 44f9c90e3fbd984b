// The curtain at one screen. The server shows a seat's orders only while a cookie says that the
// curtain was lifted for that seat, so no Back button or second tab finds them later.

import { base, setCookie } from "../dom.js";
import { hasDraft } from "../forms.js";
import { here } from "./here.js";

const lifts = document.querySelectorAll("[data-lift]");

export function drawCurtain() {
  setCookie(`lifted=; path=${base}${here}; max-age=0`);
}

for (const link of lifts) {
  const { lift: seat, question } = link.dataset;
  if (hasDraft(`${here}/${seat}`, "orders")) link.dataset.confirm = question;
  link.addEventListener("click", () => {
    setCookie(`lifted=${encodeURIComponent(seat)}; path=${base}${here}; samesite=strict`);
  });
}

// A what-if plan lives in its page's history entry. Once the curtain has fallen it is another's.
const fallen = `curtain ${here}`;
if (lifts.length) sessionStorage.setItem(fallen, "fallen");
if (location.pathname === `${base}${here}/what-if` && sessionStorage.getItem(fallen)) {
  if (history.state) history.replaceState(null, "");
  else sessionStorage.removeItem(fallen);
}

// Back may show a page as it was left, for a moment, before it is fetched again.
if (document.querySelector("[data-curtained]")) addEventListener("pagehide", () => (document.body.hidden = true));
