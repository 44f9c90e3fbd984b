// A campaign's pages: giving orders, entering results and watching the marches.

import { ask, attempt, complain } from "../api.js";
import { BoardView } from "../board.js";
import { awaiting, base, byId, goTo, onSubmit, reloadOnReturn } from "../dom.js";
import { stopStrategist } from "../thinking.js";
import { offerAdvice } from "./advice.js";
import { tellZone } from "./club.js";
import { drawCurtain } from "./curtain.js";
import { Editor } from "./editor.js";
import { here, keys, turn } from "./here.js";
import "./nights.js";
import { plot, revealArmy } from "./plotting.js";
import { completeScores, reportIn } from "./results.js";

const board = byId("board") && new BoardView(byId("board"));

function takeOrders(form) {
  const develop = (draft) => ask("POST", `${here}/draft`, draft, keys.seat);
  const editor = new Editor(form, develop, (drafted) => plot(board, drafted));
  const drafted = JSON.parse(form.dataset.drafted);
  const { text } = form.elements;
  if (text.value !== text.defaultValue) text.dispatchEvent(new Event("input")); // typed before this script arrived
  editor.load(() => drafted);
  revealArmy(board, drafted);
  byId("board").addEventListener("place", ({ detail }) => editor.click(detail));
  if (byId("advice")) {
    offerAdvice(byId("advice"), `/api${here}/advice`, keys.seat, (text) => {
      editor.load(async () => {
        const advised = await develop({ text });
        board.reveal(advised.route.path);
        byId("board").scrollIntoView({ block: "nearest" });
        return advised;
      });
    });
  }
  onSubmit(form, (event) => {
    attempt(async () => {
      const ready = Boolean(event.submitter.value);
      const text = await editor.order();
      await awaiting(byId("saved"), "Sending…", ask("PUT", `/api${here}/orders`, { turn, text, ready }, keys.seat));
      stopStrategist();
      if (!form.dataset.oneScreen) await tellZone();
      const now = await ask("GET", `/api${here}`, undefined, keys.seat);
      const moved = now.turn > turn || now.stage !== "orders";
      drawCurtain();
      if (moved || form.dataset.oneScreen) location.replace(base + (moved ? `${here}/turns/${turn}` : here));
      else location.reload();
    });
  });
}

function takeResult({ target: form, submitter }) {
  attempt(async () => {
    const token = keys[form.dataset.bearer];
    complain();
    const report = await reportIn(form, submitter, token);
    if (!report) return;
    await awaiting(submitter, "Sending…", ask("POST", `/api${here}/${form.dataset.to}`, report, token));
    sessionStorage.watched = `${base}${here}/turns/${report.turn}`;
    location.replace(sessionStorage.watched);
  });
}

function showMarches(button) {
  const marches = JSON.parse(button.dataset.marches);
  board.reveal(JSON.parse(button.dataset.scene));
  button.addEventListener("click", () => {
    byId("board").scrollIntoView({ block: "nearest" });
    board.animate(marches);
  });
  board.showRoutes(marches);
  if (sessionStorage.watched !== location.pathname) board.animate(marches);
  delete sessionStorage.watched;
  document.addEventListener("keydown", () => board.skip());
  for (const line of document.querySelectorAll(".report li")) {
    line.addEventListener("click", () => board.reveal(JSON.parse(line.dataset.places)));
  }
}

function confirmFirst(event) {
  const question = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (!question || confirm(question)) return;
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener("click", confirmFirst, { capture: true });

byId("make-moves")?.addEventListener("click", () => {
  attempt(async () => {
    await awaiting(byId("make-moves"), "Making the moves…", ask("POST", `/api${here}/moves`, { turn }, keys.umpire));
    goTo(`${here}/turns/${turn}`);
  });
});

byId("delete")?.addEventListener("click", () => {
  attempt(async () => {
    await ask("DELETE", `/api${here}`, undefined, keys.umpire);
    goTo("/");
  });
});

byId("print")?.addEventListener("click", () => print());
for (const form of document.querySelectorAll("form[data-bearer]")) {
  onSubmit(form, takeResult);
  form.addEventListener("input", completeScores);
}
if (byId("orders")) takeOrders(byId("orders"));
if (byId("replay")) showMarches(byId("replay"));
reloadOnReturn();
