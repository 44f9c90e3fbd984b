// A private link carries its token after the #. It is traded for a cookie, and wiped.

import { ask, complain } from "./api.js";

const notice = document.querySelector("[data-entrance]");
const { entrance, then } = notice.dataset;

async function enter() {
  const token = location.hash.slice(1);
  if (!/^[\w-]{20,}$/.test(token)) return;
  notice.hidden = true;
  try {
    await ask("POST", entrance, {}, token);
    history.replaceState(null, "", then ?? location.pathname + location.search);
    // A page that is his already is left alone, as he may have begun to type in it.
    if (token !== notice.dataset.seat) location.reload();
  } catch (refusal) {
    notice.hidden = false;
    if (!notice.textContent.includes(refusal.message)) complain(refusal.message);
  }
}

addEventListener("hashchange", enter);
enter();
