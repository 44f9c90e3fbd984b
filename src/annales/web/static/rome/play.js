// The game screen: sends the player's steps, and shows what came of them.

import { ask, complain, isPlainKey } from "../api.js";
import { byId, onSubmit, reloadOnReturn, showParts } from "../dom.js";
import { MapView } from "../map.js";
import { Panel } from "./panel.js";
import { startGame } from "./start.js";
import { askStrategist } from "./strategist.js";

const BRIEF_NEWS = 15; // lines

const url = `/games/${document.querySelector("main").dataset.game}`;
const map = new MapView(byId("board"));
let panel;
let busy = false;

function present() {
  panel = new Panel(byId("question").querySelector("form"), map, url);
  panel.focus();
  // A step's news is read from its start; after a long absence, the latest matters most.
  const news = byId("news");
  const fresh = news.querySelectorAll(".fresh");
  const brief = fresh.length && fresh.length <= BRIEF_NEWS && !byId("recall");
  news.scrollTop = brief ? fresh[0].offsetTop - 4 : news.scrollHeight;
}

async function refresh({ animate }) {
  const screen = await ask("GET", `${url}/screen`);
  if (screen.over) return location.reload();
  showParts(screen.parts);
  map.update(screen.board, animate ? screen.marches : []);
  present();
  scrollTo(0, 0);
  const fresh = document.querySelectorAll(".fresh > span + span, .fresh summary");
  byId("announcer").textContent = [...fresh].map((line) => line.textContent).join(" ");
}

/** Says why, once. If another tab has moved the game on, this one catches up first. */
async function explain(refusal) {
  if (refusal.status === 409) await refresh({ animate: false });
  const foretold = byId("forecast").querySelector(".alarm");
  if (foretold?.textContent === refusal.message) foretold.remove();
  complain(refusal.message);
}

/** One request at a time, with no pause after it: a fast player loses no key. */
async function attempt(action) {
  if (busy) return;
  busy = document.body.ariaBusy = true;
  try {
    await action();
  } catch (refusal) {
    await explain(refusal);
  } finally {
    busy = document.body.ariaBusy = false;
  }
}

function takeStep(path, body = () => ({})) {
  return attempt(async () => {
    await ask("POST", `/api${url}/${path}`, { step: panel.step, ...body() });
    await refresh({ animate: path !== "undo" });
  });
}

const ACTS = {
  answer: () => takeStep("decisions", () => ({ decision: panel.decision })),
  advice: () => takeStep("decisions", () => ({ decision: panel.question.advice })),
  default: () => takeStep("decisions", () => ({ decision: JSON.parse(panel.form.dataset.default) })),
  undo: () => takeStep("undo"),
  strategist: () => askStrategist(panel, url).catch(explain),
};

function openDialog(id) {
  const dialog = byId(id);
  const mandate = JSON.parse(panel.form.dataset.mandate);
  if (id === "steward") {
    for (const box of dialog.querySelectorAll("input")) {
      box.checked = [mandate[box.name]].flat().includes(box.value);
    }
  }
  dialog.showModal();
}

byId("steward").addEventListener("submit", ({ target, submitter }) => {
  if (!submitter.value) return;
  const ticked = new FormData(target);
  const [phases, alarms] = [ticked.getAll("phases"), ticked.getAll("alarms")];
  const mandate = { regions: ticked.get("regions"), phases, alarms };
  takeStep("steward", () => ({ mandate, absence: JSON.parse(submitter.value) }));
});

byId("save").addEventListener("submit", ({ target, submitter }) => {
  if (!submitter.value) return;
  attempt(async () => {
    await ask("POST", `/api${url}/saves`, { name: new FormData(target).get("title") });
    target.reset();
    byId("typed").textContent = "Saved. You will find it under Games.";
  });
});

byId("keys").addEventListener("change", ({ target }) => {
  const figures = target.checked ? "1986" : "";
  document.cookie = `figures=${figures}; path=/; max-age=31536000; samesite=strict`;
  attempt(() => refresh({ animate: false }));
});

onSubmit(byId("question"), ACTS.answer);

byId("question").addEventListener("click", (event) => {
  const button = event.target.closest("button");
  // The second half of a double click would land on the next question.
  if (button && event.detail === 2) return event.preventDefault();
  if (button?.dataset.open) openDialog(button.dataset.open);
  ACTS[button?.dataset.act]?.();
});

byId("board").addEventListener("region", ({ detail }) => panel.pick(detail));

const KEYS = {
  "=": ACTS.advice,
  "!": ACTS.strategist,
  ">": () => openDialog("steward"),
  "?": () => openDialog("keys"),
  Escape: () => panel.reset(),
};
const KEYS_AT_TURN_START = {
  N: () => attempt(startGame),
  L: () => location.assign("/#saves"),
  S: () => openDialog("save"),
};

/** What a key does in the game, if anything. Controls keep their own use of Enter and Space. */
function meaningOf(event) {
  const { key, target, ctrlKey, metaKey } = event;
  const letter = /^[a-z]$/i.test(key) && key.toUpperCase();
  const writing = target.matches("input:not([type])");
  if (letter === "Z" && (ctrlKey || metaKey) && !writing) return ACTS.undo;
  if (!isPlainKey(event)) return null;
  if (key === "Enter" && !target.closest("a, button, summary")) {
    // In postings, Enter closes one region's run of letters before it answers (A72).
    return () => (panel.endTyping() && panel.phase === "postings") || ACTS.answer();
  }
  if (key === " " && !target.closest("a, button, summary, select, input, #news")) {
    return () => panel.space() || ACTS.default();
  }
  if (key === "Backspace" && !writing) return () => panel.endTyping();
  if (letter) return panel.phase === "tax" ? KEYS_AT_TURN_START[letter] : () => panel.type(letter);
  return KEYS[key];
}

document.addEventListener("keydown", (event) => {
  map.skip();
  const meaning = meaningOf(event);
  if (meaning) {
    event.preventDefault();
    if (!event.repeat) meaning();
  } else if (/^\d$/.test(event.key) && isPlainKey(event) && !event.target.matches("input:not([type])")) {
    panel.question.figure?.focus(); // the digit then lands there, over what was selected
    panel.question.figure?.select();
  }
});

reloadOnReturn();
present();
