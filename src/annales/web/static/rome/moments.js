// Stages the moments of the last step, each once, before the player sees his next question.

import { byId } from "../dom.js";
import { shape } from "../surface.js";
import { beginsRun, swallow } from "./presses.js";

const SEEN = "moments seen";
const MOST_REMEMBERED = 200;
const LEAST_SHOWN_MS = 600; // a key or tap that comes sooner was meant for the question
const LEAST_ROOM_PX = 300; // for a moment beside the map; with less it goes below
const EVERYWHERE = "M-20000-20000h50000v50000h-50000z"; // far past the map's edges

let seenHere = []; // all that there is to go by, if the browser blocks storage
let stage; // the map and the panel of the present question
let shown; // the open <dialog>
let skipping = false;
let deafUntil = 0;

function seen() {
  try {
    return JSON.parse(localStorage.getItem(SEEN)) ?? seenHere;
  } catch {
    return seenHere;
  }
}

function remember(moment) {
  seenHere = [...seen(), moment.dataset.key].slice(-MOST_REMEMBERED);
  try {
    localStorage.setItem(SEEN, JSON.stringify(seenHere));
  } catch {
    // `seenHere` serves until the page is left.
  }
}

const waiting = () => [...byId("moments").children].filter(({ dataset }) => !seen().includes(dataset.key));

/** Dims the map around a region, in rings that make a soft edge. */
function spotlight(code) {
  const [cx, cy] = byId(`ring-${code}`).dataset.heart.split(" ");
  const hole = (r) => `M${cx - r} ${cy}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;
  const ring = (clear) => shape("path", { d: EVERYWHERE + hole(clear) });
  const light = shape("g", { class: "spotlight" });
  light.append(...[380, 420, 460, 500, 540, 580].map(ring), shape("use", { href: `#ring-${code}` }));
  return byId("board").querySelector("svg.atlas").appendChild(light);
}

function placeClearOfMap() {
  const { top, right, bottom } = byId("board").getBoundingClientRect();
  const beside = innerWidth - right >= LEAST_ROOM_PX;
  byId("moments").style.cssText = `--left: ${beside ? right : 0}px; --top: ${beside ? top : bottom}px`;
}

function show(moment) {
  const { regionCode, around } = moment.dataset;
  const light = spotlight(regionCode);
  remember(moment);
  scrollTo(0, 0);
  placeClearOfMap();
  stage.map.reveal([regionCode, ...around.split(" ")]); // so that it is not left at the edge
  stage.map.reveal([regionCode]);
  shown = moment;
  deafUntil = performance.now() + LEAST_SHOWN_MS;
  moment.showModal();
  moment.scrollTop = 0;
  moment.onclose = () => {
    light.remove();
    goOn();
  };
}

function goOn() {
  if (skipping) waiting().forEach(remember);
  skipping = false;
  const [next] = waiting();
  if (next) return show(next);
  shown = null;
  stage.map.reveal(stage.panel.question.scene);
  stage.panel.focus();
  // The news was announced while the page was out of a screen reader's reach.
  byId("announcer").replaceChildren(byId("announcer").textContent);
}

/** A player who is tapping steadily through his questions must pause before a moment lets him by. */
function press(event, skip) {
  swallow(event);
  if (event.timeStamp < deafUntil || !beginsRun(event)) return;
  skipping = skip;
  shown.close();
}

const onSkip = ({ target }) => Boolean(target.closest("[data-skip]"));

function onKey(event) {
  const held = event.ctrlKey || event.metaKey || event.altKey;
  if (!shown || held || !["Enter", " ", "Escape"].includes(event.key)) return;
  press(event, event.key === "Escape" || onSkip(event));
}

addEventListener("keydown", onKey, { capture: true });
addEventListener("click", (event) => shown && press(event, onSkip(event)), { capture: true });
addEventListener("resize", () => shown && placeClearOfMap());

document.addEventListener("presented", ({ detail }) => {
  stage = detail;
  shown = null;
  document.querySelector(".spotlight")?.remove();
  const [first] = waiting();
  if (first) show(first);
});
