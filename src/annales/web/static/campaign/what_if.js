// The what-if board: a sandbox file, played again after every change.

import { ask, complain } from "../api.js";
import { BoardView } from "../board.js";
import { byId, onSubmit, reloadOnReturn, saveFile, showParts } from "../dom.js";
import { Editor } from "./editor.js";

const form = byId("trial");
const served = document.querySelector("main").dataset;
// A plan is kept in this page's entry in the history, for Back and for a reload. It is dropped
// once the campaign has moved on, or another seat has the screen.
const kept = history.state?.opening === served.trial ? history.state : {};
let trial = kept.trial ?? JSON.parse(served.trial);
let board;

function keep(text) {
  history.replaceState({ opening: served.trial, trial, text }, "");
}

/** Plays the file with these changes. If they are refused, the last trial stands. */
async function play(changes = {}, newMap = !board) {
  const answer = await ask("POST", "/what-if/trials", { ...trial, ...changes });
  const focus = document.activeElement.id;
  trial = answer.trial;
  keep();
  showParts(answer.parts);
  for (const link of byId("outcome").querySelectorAll("a.cite")) link.pathname = served.rules;
  byId(focus)?.focus();
  byId("flip").textContent = trial.after ? "Back to the orders" : "Show the outcome";
  if (newMap) mount(answer.board);
  board.update(answer.changes);
  board.showRoutes([...answer.routes, ...(trial.after ? [] : [answer.drafted.route])]);
  board.offer(trial.after ? [] : answer.drafted.reach);
  if (newMap || changes.seat) board.reveal(answer.drafted.route.path);
  if (changes.after) board.animate(answer.routes);
  return answer.drafted;
}

function mount(svg) {
  const container = byId("sandbox").cloneNode();
  byId("sandbox").replaceWith(container);
  container.innerHTML = svg;
  board = new BoardView(container);
  container.addEventListener("place", ({ detail }) => editor.click(detail));
}

/** The file, with its present turn altered. */
function amended(alter) {
  const file = structuredClone(trial.file);
  alter(file.turns[trial.turn]);
  return { file };
}

function setResult(turn, sides, result) {
  const concerns = ({ vp, scores, drew = [], winner, concedes }) =>
    [...Object.keys({ ...vp, ...scores }), ...drew, winner, concedes].some((key) => sides.includes(key));
  turn.results = [...(turn.results ?? []).filter((other) => !concerns(other)), result];
}

function setDie(turn, purpose, face) {
  const path = ["dice", ...purpose];
  const last = path.pop();
  path.reduce((part, key) => (part[key] ??= {}), turn)[last] = face;
}

const editor = new Editor(form, (draft) => play({ draft, after: false }));
const change = (changes, newMap) => editor.load(() => play(changes, newMap));

form.addEventListener("change", ({ target: { name, value, dataset } }) => {
  if (name === "seat") change({ seat: value, after: false });
  if (dataset.die) change(amended((turn) => setDie(turn, JSON.parse(dataset.die), Number(value))));
  if (dataset.sides && value) {
    change(amended((turn) => setResult(turn, JSON.parse(dataset.sides), JSON.parse(value))));
  }
});
form.addEventListener("click", ({ target: { dataset } }) => {
  if (dataset.turn) change({ turn: Number(dataset.turn), after: false });
});
form.elements.text.addEventListener("blur", ({ target }) => keep(target.value));
onSubmit(form, () => {});

byId("flip").addEventListener("click", () => {
  const besideBoard = form.getBoundingClientRect().left > 0;
  if (!trial.after && besideBoard) byId("outcome").scrollIntoView();
  else byId("sandbox").scrollIntoView({ block: "nearest" });
  change({ after: !trial.after });
});

byId("open").addEventListener("change", async ({ target }) => {
  try {
    const file = await ask("POST", "/what-if/files", target.files[0]);
    change({ file, turn: 0, seat: null, after: false }, true);
  } catch (refusal) {
    complain(refusal.message);
  }
  target.value = "";
});

byId("save").addEventListener("click", () => {
  const file = new Blob([JSON.stringify(trial.file, null, 1)], { type: "application/json" });
  saveFile(file, "what-if.json");
});

reloadOnReturn(); // WebKit empties the form of a page that it brings back
change({});
if (kept.text) {
  await editor.settled();
  form.elements.text.value = kept.text;
  form.elements.text.dispatchEvent(new Event("input"));
  keep(kept.text);
}
