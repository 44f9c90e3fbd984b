// The game screen: sends the player's steps, and shows what came of them.

import { ask, complain, download, isPlainKey } from "../api.js";
import { base, byId, goTo, onSubmit, reloadOnReturn, setCookie, showParts } from "../dom.js";
import { MapView } from "../map.js";
import { stopStrategist } from "../thinking.js";
import { CouncilPanel } from "./council.js";
import { StewardDialog } from "./dialogs.js";
import { markOrders } from "./order_marks.js";
import { OrderDialog } from "./ordering.js";
import { Panel } from "./panel.js";
import "./presses.js";
import { startGame } from "./start.js";
import { askStrategist } from "./strategist.js";
import { stayAboveKeyboard } from "./touch_keyboard.js";

const BRIEF_NEWS = 15; // lines

const url = `/games/${document.querySelector("main").dataset.game}`;
const map = new MapView(byId("board"));
let panel;
let busy = false;

function takeUpQuestion() {
  stopStrategist();
  const form = byId("question").querySelector("form");
  panel = form.matches(".council") ? new CouncilPanel(form, map, offerOrders) : new Panel(form, map, url);
  markOrders(form);
  panel.focus();
}

function present() {
  takeUpQuestion();
  // A step's news is read from its start; after a long absence, the latest matters most.
  const news = byId("news");
  const fresh = news.querySelectorAll(".fresh");
  const brief = fresh.length && fresh.length <= BRIEF_NEWS && !byId("recall");
  news.scrollTop = brief ? fresh[0].offsetTop - 4 : news.scrollHeight;
  document.dispatchEvent(new CustomEvent("presented", { detail: { map, panel } }));
}

const inCouncil = () => panel instanceof CouncilPanel;

async function refresh({ animate }) {
  const screen = await ask("GET", `${url}/screen`);
  scrollTo(0, 0); // before a reload too, which would open the fall as far down as the question was
  if (screen.over) return location.reload();
  showParts(screen.parts);
  map.update(screen.board, animate ? screen.marches : []);
  present();
  const fresh = document.querySelectorAll(".upheavals, .fresh > span + span, .fresh summary");
  byId("announcer").textContent = [...fresh].map((line) => line.textContent).join(" ");
}

/** Says why, once. If another tab has moved the game on, this one catches up first. */
async function explain(refusal) {
  if (refusal.status === 409) await refresh({ animate: false });
  const foretold = document.querySelector("#forecast .alarm");
  if (foretold?.textContent === refusal.message) foretold.remove();
  complain(refusal.message);
}

/** One request at a time, with no pause after it: a fast player loses no key. True if it was done. */
async function attempt(action) {
  if (busy) return false;
  busy = document.body.ariaBusy = true;
  try {
    await action();
    return true;
  } catch (refusal) {
    await explain(refusal);
    return false;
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

const follow = (course) => takeStep("council", () => ({ course }));
const sendOrder = (path, order) => takeStep(path, () => order);
const ordering = new OrderDialog(url, sendOrder, (refusal) => {
  byId("ordering").close();
  explain(refusal);
});

function offerOrders(region) {
  return attempt(() => ordering.open(region, panel.step));
}

/** Between a council and the full form, only the panel changes. */
function turnTo(form) {
  return attempt(async () => {
    const { parts } = await ask("GET", `${url}/screen?step=${panel.step}&form=${form}`);
    showParts({ question: parts.question });
    takeUpQuestion();
  });
}

const ACTS = {
  proceed: () => follow(null),
  order: () => offerOrders(""),
  form: () => turnTo(true),
  council: () => turnTo(false),
  answer: () => takeStep("decisions", () => ({ decision: panel.decision })),
  advice: () => takeStep("decisions", () => ({ decision: panel.question.advice })),
  default: () => takeStep("decisions", () => ({ decision: JSON.parse(panel.form.dataset.default) })),
  undo: () => takeStep("undo"),
  strategist: () => askStrategist(panel, url).catch(explain),
};

/** New standing orders alone may leave the question open, and its unsent answer then stays. */
async function handOver(order) {
  const was = panel;
  const done = await takeStep("steward", () => order);
  const unanswered = !Object.keys(order.absence).length && panel.subject === was.subject;
  if (done && unanswered && was.unsent) panel.fill(was.unsent);
  return done;
}

const steward = new StewardDialog(handOver);

function openDialog(id) {
  if (id === "steward") steward.open(JSON.parse(panel.form.dataset.mandate));
  else byId(id).showModal();
}

byId("save").addEventListener("submit", ({ target }) => {
  attempt(async () => {
    await ask("POST", `/api${url}/saves`, { step: panel.step, name: new FormData(target).get("title") });
    target.reset();
    complain();
    byId("typed").textContent = "Saved. You will find it under Games.";
  });
});

byId("export").addEventListener("click", () => {
  attempt(async () => {
    await ask("GET", `/api${url}?step=${panel.step}`); // refused if the game has moved on
    await download(`/api${url}/file`);
  });
});

byId("keys").addEventListener("change", ({ target }) => {
  const figures = target.checked ? "1986" : "";
  setCookie(`figures=${figures}; path=${base}/; max-age=31536000; samesite=strict`);
  attempt(() => refresh({ animate: false }));
});

onSubmit(byId("question"), ACTS.answer);

// A clicked button would keep the focus, and take the Enter or Space that was meant for the question.
document.querySelector("main").addEventListener(
  "click",
  ({ target, detail }) => detail && target.closest("button, summary") && panel.focus(),
  { capture: true },
);

byId("question").addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.open) openDialog(button.dataset.open);
  if (button?.dataset.course && inCouncil()) follow(Number(button.dataset.course));
  if (button?.dataset.cancel) sendOrder("cancellations", { order: Number(button.dataset.cancel) });
  ACTS[button?.dataset.act]?.();
});

byId("board").addEventListener("region", ({ detail }) => panel.pick(detail));

const KEYS = {
  "=": ACTS.advice,
  "!": ACTS.strategist,
  ">": () => openDialog("steward"),
  "?": () => openDialog("keys"),
  Escape: () => panel.escape(),
};
const KEYS_AT_TURN_START = {
  N: () => attempt(() => startGame({ mandate: JSON.parse(panel.form.dataset.mandate) })),
  L: () => goTo("/#saves"),
  S: () => openDialog("save"),
};

// The controls that cannot be worked from the keyboard without these keys.
const NEEDS_ENTER = "a, button, summary";
const NEEDS_SPACE = "button, summary, select, [type=checkbox], [type=radio]:not(:checked), #news";
const NUMBER_FIELD = "input:not([type])";

/** What a key does in the game, if anything. */
function meaningOf(event) {
  const { key, target, ctrlKey, metaKey } = event;
  const letter = /^[a-z]$/i.test(key) && key.toUpperCase();
  if (letter === "Z" && (ctrlKey || metaKey)) return ACTS.undo;
  if (!isPlainKey(event)) return null;
  if (inCouncil()) return meaningInCouncil(key, letter, target);
  if (key === "Enter" && !target.closest(NEEDS_ENTER)) return () => panel.enter(target) || ACTS.answer();
  if (key === " " && !target.closest(NEEDS_SPACE)) return () => panel.space() || ACTS.default();
  if (key === "Backspace" && !target.matches(NUMBER_FIELD)) return () => panel.endTyping();
  if (letter) return panel.phase === "tax" ? KEYS_AT_TURN_START[letter] : () => panel.type(letter);
  return KEYS[key];
}

function meaningInCouncil(key, letter, target) {
  if (key === "0" && panel.form.querySelector("[data-act=proceed]")) return ACTS.proceed;
  if (/^\d$/.test(key)) return () => (panel.courses[key - 1] ? follow(Number(key)) : panel.prompt());
  if (key === "Enter" && !target.closest(NEEDS_ENTER)) return () => panel.prompt();
  if (key === "Backspace") return () => panel.endTyping();
  if (letter) return () => panel.type(letter);
  return "=!".includes(key) ? null : KEYS[key];
}

document.addEventListener("keydown", (event) => {
  map.skip();
  if (document.querySelector("dialog[open], :popover-open")) return;
  const meaning = meaningOf(event);
  if (meaning) {
    event.preventDefault();
    if (!event.repeat) meaning();
  } else if (/^\d$/.test(event.key) && isPlainKey(event) && !event.target.matches(NUMBER_FIELD)) {
    panel.question.beginNumber();
  }
});

stayAboveKeyboard();
reloadOnReturn();
present();
