// The letters that the umpire sends by hand.

import { copy } from "../clipboard.js";
import { beside, reloadWith } from "./telling.js";
import { call, download } from "./umpire.js";

/** A letter holds secrets, so it is not fetched until it is opened. */
function offer(letter) {
  const path = `/letters/${letter.dataset.letter}`;
  const [text, mailto] = [letter.querySelector("textarea"), letter.querySelector("[data-mailto]")];
  const map = letter.querySelector("[data-do=map]");
  let pictures = [];
  const acts = {
    map: async () => {
      for (const [number, name] of pictures.entries()) await download(`${path}/pictures/${number}`, `${letter.dataset.file} ${name}`);
    },
    copy: (button) => copy(button, text.value),
    draft: () => download(`${path}/draft`, `${letter.dataset.file}.eml`),
    sent: () => call("DELETE", path).then(() => reloadWith("handled", null)),
  };
  letter.addEventListener("toggle", () => letter.open && beside(text, async () => {
    const written = await call("GET", path);
    letter.querySelector("[data-subject]").textContent = written.subject;
    text.value = written.text;
    ({ pictures } = written);
    map.hidden = !pictures.length;
    mailto.hidden = !written.mailto;
    if (written.mailto) mailto.href = written.mailto;
  }));
  for (const button of letter.querySelectorAll("[data-do]")) {
    button.addEventListener("click", () => beside(button.parentElement, () => acts[button.dataset.do](button), button));
  }
}

export function openPostOffice() {
  document.querySelectorAll(".letter").forEach(offer);
}
