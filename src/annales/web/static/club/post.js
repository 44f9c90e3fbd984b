// The bulletin and the letters that the umpire sends by hand.

import { copy } from "../clipboard.js";
import { byId } from "../dom.js";
import { beside, reloadWith } from "./telling.js";
import { call, download } from "./umpire.js";

/** Wires the buttons in `box`, and gives the function that fetches its words. */
function offer(box, path) {
  const [text, mailto] = [box.querySelector("textarea"), box.querySelector("[data-mailto]")];
  const show = (part, shown) => box.querySelector(part)?.toggleAttribute("hidden", !shown);
  let written;
  const acts = {
    map: async () => {
      for (const [number, name] of written.pictures.entries()) await download(`${path}/pictures/${number}`, `${box.dataset.file} ${name}`);
    },
    copy: (button) => copy(button, written.text),
    addresses: (button) => copy(button, written.bcc.join(", ")),
    draft: () => download(`${path}/draft`, `${box.dataset.file}.eml`),
    sent: () => call("DELETE", path).then(() => reloadWith("done", "It is marked as sent.")),
  };
  async function write() {
    written = await call("GET", path);
    box.querySelector("[data-subject]").textContent = written.subject;
    text.value = written.text;
    mailto.href = written.mailto ?? written.blank_mailto ?? "";
    show("[data-mailto]", written.mailto ?? written.blank_mailto);
    show("[data-paste-it]", !written.mailto && written.blank_mailto);
    show("[data-do=map]", written.pictures.length);
    show("[data-do=addresses]", written.bcc.length);
  }
  for (const button of box.querySelectorAll("[data-do]")) {
    button.addEventListener("click", () => beside(button.parentElement, async () => {
      if (!written) await write();
      await acts[button.dataset.do](button);
    }, button));
  }
  // A link cannot hold a long text, so that goes by the clipboard.
  mailto.addEventListener("click", () => written.mailto || beside(mailto.parentElement, () => copy(mailto, written.text)));
  return () => beside(text, write);
}

/** A letter holds secrets, so it is not fetched while it is folded away. */
function onceShown(box, write) {
  const look = () => {
    if (box.closest("details:not([open])")) return;
    document.removeEventListener("toggle", look, true);
    write();
  };
  document.addEventListener("toggle", look, true);
  look();
}

export function openPostOffice() {
  const bulletin = byId("bulletin");
  if (bulletin) onceShown(bulletin, offer(bulletin, `/bulletins/${bulletin.dataset.bulletin}`));
  for (const letter of document.querySelectorAll(".letter")) onceShown(letter, offer(letter, `/letters/${letter.dataset.letter}`));
}
