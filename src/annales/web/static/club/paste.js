// Mail that comes in by hand: pasted, or dropped as files.

import { Refusal } from "../api.js";
import { turn } from "../campaign/here.js";
import { byId, element, onSubmit } from "../dom.js";
import { beside, recall, reloadWith } from "./telling.js";
import { call } from "./umpire.js";

const HEADERS = 100_000; // bytes of a mail in which to look for its date
const OUTCOMES = {
  taken: ["Taken", "done"],
  proposed: ["To be confirmed", "lesson"],
  refused: ["Refused", "alarm"],
  skipped: ["Skipped", "note"],
};
const form = byId("paste");

function showHandled(all) {
  byId("handled").replaceChildren(...all.map(told));
  byId("handled").scrollIntoView({ block: "center" });
}

function told({ outcome, lines, seat, text, file }) {
  const player = [...form.elements.seat.options].find(({ value }) => seat && value === seat)?.text;
  const [label, className] = OUTCOMES[outcome];
  const heading = `${label}: ${[player, file].filter(Boolean).join(", ")}`;
  const box = element("div", { className }, element("b", {}, heading), ...lines.map((line) => element("p", {}, line)));
  if (outcome === "proposed") box.append(element("p", {}, element("a", { href: "#readings" }, "Confirm it yourself"), ", or send the player's letter below."));
  if (text) box.appendChild(element("button", { className: "button" }, "Correct it by hand")).addEventListener("click", () => {
    form.elements.seat.value = seat;
    form.elements.text.value = text;
    form.elements.text.focus();
  });
  return box;
}

async function paste() {
  const { seat, text } = form.elements;
  byId("handled").replaceChildren();
  if (!seat.value) throw new Refusal("Choose the player who wrote it.");
  const handled = await call("POST", "/pastes", { turn, seat: seat.value, text: text.value });
  form.reset();
  await reloadWith("handled", [handled]);
}

function askWhose(question) {
  const dialog = byId("whose");
  dialog.querySelector("form").reset();
  dialog.querySelector("p").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => {
    dialog.onclose = () => answer(dialog.returnValue && dialog.querySelector("select").value);
  });
}

async function takeFile(file) {
  const handled = await call("POST", "/mail-files", file);
  if (handled.outcome !== "whose") return handled;
  const seat = await askWhose(`${file.name}: ${handled.lines[0]} That address does not say which player wrote.`);
  return seat ? call("POST", `/mail-files?seat=${seat}`, file) : { ...handled, outcome: "skipped" };
}

/** Oldest first, so that a player's last word stands. */
async function inOrder(files) {
  const dateOf = async (file) => Date.parse((await file.slice(0, HEADERS).text()).match(/^Date:(.*)$/im)?.[1]) || 0;
  const dated = await Promise.all(files.map(async (file) => ({ file, date: await dateOf(file).catch(() => 0) })));
  return dated.sort((one, other) => one.date - other.date).map(({ file }) => file);
}

function takeFiles([...files]) {
  beside(byId("drop").lastElementChild, async () => {
    if (!files.length) throw new Refusal("No file arrived. Save the mail as an .eml file first, then drop that.");
    const all = [];
    for (const file of await inOrder(files)) {
      const handled = await takeFile(file).catch(({ message }) => ({ outcome: "refused", lines: [message] }));
      all.push({ ...handled, file: file.name });
    }
    await reloadWith("handled", all);
  });
}

export function openPasteBox() {
  onSubmit(form, () => beside(form.lastElementChild, paste));
  byId("files").addEventListener("change", ({ target }) => takeFiles(target.files));
  // A file that misses the box would otherwise replace the page.
  for (const kind of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(kind, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      byId("drop").classList.toggle("over", kind === "dragover");
      if (kind === "drop") takeFiles(event.dataTransfer.files);
    });
  }
  const handled = recall("handled");
  if (handled) addEventListener("load", () => setTimeout(showHandled, 0, handled));
}
