// The list of what the players wrote, for the umpire to check.

import { element } from "../dom.js";

const STATUSES = {
  sure: "Read",
  confirm: "Check this",
  question: "A question",
  refused: "Refused",
  held: "Held back",
  whose: "Whose?",
  replaced: "Replaced",
  skipped: "Skipped",
};
const NO_PLAYERS = [["umpire", "Me, the umpire"], ["nobody", "Not a player"]];
const WHEN = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };

const paragraph = (...parts) => element("p", {}, ...parts);
const isUnanswered = ({ status }) => status === "question" || status === "refused";

function who(row, players, choose) {
  const options = [["", "Choose…"], ...players, ...NO_PLAYERS].map(([value, text]) => new Option(text, value));
  options[0].disabled = true;
  const select = element("select", { id: `paste-who-${row.number}`, ariaLabel: "Its writer" }, ...options);
  select.value = row.seat ?? "";
  select.addEventListener("change", () => choose({ seat: select.value }));
  const when = row.when && new Date(row.when).toLocaleString("en-GB", WHEN);
  const source = [row.name, when, row.file].filter(Boolean).join(" · ");
  return element("div", { className: "paste-who" }, select, element("small", {}, source));
}

function words(row, choose) {
  const box = element("div", {}, element("p", { className: "paste-words", tabIndex: 0 }, row.words));
  if (!isUnanswered(row) && row.status !== "confirm" && row.status !== "held") return box;
  const correct = () => choose({ text: field.value }); // on leaving the field too, or the next list would lose it
  const field = element("textarea", { value: row.words, rows: 3, ariaLabel: "His words, corrected", onchange: correct });
  const again = element("button", { className: "button", onclick: correct }, "Read again");
  box.append(element("details", {}, element("summary", {}, "Correct the words"), field, again));
  return box;
}

function asking(row, choose) {
  const said = row.ask ? "Left unticked, it goes back to him to confirm. " : "Discarded: he is not asked. ";
  const toggle = element("button", { id: `paste-discard-${row.number}`, className: "button", onclick: () => choose({ discard: row.ask }) }, row.ask ? "Discard it" : "Ask him");
  return paragraph(element("small", {}, said), toggle);
}

function reading(row, choose) {
  const [first, ...rest] = row.lines;
  const label = isUnanswered(row) ? "To him: " : "";
  const status = element("b", { className: "paste-status" }, STATUSES[row.status]);
  const box = element("div", {}, paragraph(status, " ", element("i", {}, label), first));
  if (row.askable) box.append(asking(row, choose));
  if (row.risks) box.append(paragraph(element("small", { className: "paste-risks" }, row.risks)));
  if (rest.length) box.append(element("details", {}, element("summary", {}, "The receipt in full"), ...rest.map((line) => paragraph(line))));
  if (isUnanswered(row) && row.take) box.append(paragraph(element("small", {}, "Nothing of it is applied. His next letter tells him why.")));
  return box;
}

function item(row, players, change) {
  const choose = (choice) => change(row.number, choice);
  const tick = element("input", { type: "checkbox", id: `paste-take-${row.number}`, checked: row.take, ariaLabel: "Take it" });
  tick.disabled = !players.some(([key]) => key === row.seat);
  tick.addEventListener("change", () => choose({ take: tick.checked }));
  const made = element("li", { className: "paste-row" }, tick, who(row, players, choose), words(row, choose), reading(row, choose));
  made.dataset.status = row.status;
  return made;
}

/** Skipped rows are folded, and built only if asked for, since a long chat has thousands. */
export function listOf(rows, players, change, unfolded) {
  const list = (some) => element("ol", {}, ...some.map((row) => item(row, players, change)));
  const skipped = rows.filter(({ status }) => status === "skipped");
  const shown = rows.filter(({ status }) => status !== "skipped");
  if (!shown.length && skipped.length === 1) return [list(skipped)];
  if (!skipped.length) return [list(shown)];
  const fold = element("details", { id: "paste-skipped", open: unfolded }, element("summary", {}, `${skipped.length} skipped: see why`));
  const fill = () => fold.open && !fold.querySelector("ol") && fold.append(list(skipped));
  fold.addEventListener("toggle", fill);
  fill();
  return [list(shown), fold];
}

/** What accepting will do, or has done. */
export function tally(rows, done) {
  const count = (...statuses) => rows.filter(({ status, take }) => take && statuses.includes(status)).length;
  const waiting = (wanted) => rows.filter(({ status }) => status === wanted).length;
  const parts = [
    [count("sure", "confirm", "replaced"), done ? "taken" : "to take"],
    [count("question", "refused"), done ? "put back to the writer" : "to put back to the writer"],
    [rows.filter(({ ask }) => ask).length, "for the writer to confirm"],
    [rows.filter(({ status, take, ask }) => status === "confirm" && !take && !ask).length, "left unticked"],
    [waiting("held"), "held back"],
    [waiting("whose"), "with no writer"],
    [waiting("skipped"), "skipped"],
  ];
  return parts.filter(([number]) => number).map((part) => part.join(" ")).join(", ");
}
