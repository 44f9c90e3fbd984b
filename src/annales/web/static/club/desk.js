// The umpire's desk. Each act makes one call, and gives what to say once it is done.

import { Refusal, numberIn } from "../api.js";
import { keys, turn } from "../campaign/here.js";
import { completeScores, reportIn } from "../campaign/results.js";
import { copy } from "../clipboard.js";
import { byId, onSubmit } from "../dom.js";
import { followLinksIntoFolds, strikeOff } from "./folds.js";
import { offerOwnSite } from "./own_site.js";
import { openPasteBox } from "./paste.js";
import { openPostOffice } from "./post.js";
import { offerCheck } from "./round.js";
import { SEAT_ACTS } from "./seats.js";
import { beside, reloadWith, showDone } from "./telling.js";
import { call, download } from "./umpire.js";

const valuesOf = (form) => Object.fromEntries(new FormData(form));

function correction(form) {
  const { reason, ...values } = valuesOf(form);
  const readers = { morale: () => numberIn(form.elements.morale), vp: () => numberIn(form.elements.vp), garrisoned: JSON.parse };
  const given = Object.entries(values).filter(([, value]) => value);
  if (!values.player && (values.at || values.side || values.morale || values.vp)) throw new Refusal("Choose the army that is to change.");
  if (!values.place && (values.holder || values.garrisoned)) throw new Refusal("Choose the place that is to change.");
  return { reason, ...Object.fromEntries(given.map(([name, value]) => [name, (readers[name] ?? String)(value)])) };
}

function replace(form) {
  const { seat, bot, person, address } = valuesOf(form);
  if (!seat) throw new Refusal("Choose the seat.");
  if (!bot && !person.trim()) throw new Refusal("Give the new player's name.");
  return call("PUT", `/seats/${seat}`, bot ? { bot } : { person, address });
}

async function settle(form, button) {
  const report = await reportIn(form, button, keys.umpire);
  return report && call("POST", "/results", report);
}

const extend = (form) => call("POST", "/extensions", { days: numberIn(form.elements.days) });

function rollBack(form) {
  const { turn, reason } = valuesOf(form);
  return call("POST", "/rollbacks", { turn: Number(turn), reason });
}

function setChat(form, { value: stop }) {
  const urls = stop ? [] : form.elements.urls.value.split(/\s+/).filter(Boolean);
  if (!stop && !urls.length) throw new Refusal("Paste the chat's address first.");
  return call("PUT", "/chat", { urls });
}

/** The page stays as it is, since a reload would hide the link. */
async function showLink(form) {
  const field = byId("shown-link");
  field.value = (await call("POST", `/seats/${valuesOf(form).seat}/link`, {})).link;
  field.closest("p").hidden = false;
  field.select();
}

/** A reload could cut the download off, so the next thing takes the backup's place without one. */
async function save({ download: path }) {
  await download(path);
  if (path !== "/file" || !byId("backup-due")) return;
  byId("done").textContent = "The backup is among your downloads.";
  strikeOff("backup");
}

async function move() {
  await download("/departure", "campaign.json", "POST");
  return true;
}

const ACTS = {
  ...SEAT_ACTS,
  begin: [() => call("POST", "/beginning", {}), "Play has begun."],
  moves: [() => call("POST", "/moves", { turn }), `The moves of turn ${turn} are made.`],
  extend: [extend, "The deadline is extended."],
  pause: [() => call("PUT", "/pause", { paused: true }), "The campaign is paused."],
  resume: [() => call("PUT", "/pause", { paused: false }), "Play has resumed."],
  replace: [replace, "The seat has changed hands."],
  correct: [(form) => call("POST", "/corrections", correction(form)), "The position is corrected."],
  rollBack: [rollBack, "The campaign is rolled back."],
  accept: [({ dataset: { seat, text } }) => call("POST", "/acceptances", { turn, seat, text }), "The reading is confirmed."],
  battle: [settle, "The battle is settled."],
  postpone: [({ dataset: { site } }) => call("POST", "/postponements", { turn, site }), "The battle is carried over."],
  retry: [() => call("POST", "/retries", {}), "The failed letters are back in the outbox."],
  showLink: [showLink],
  move: [move, "The campaign is stopped here. Import its file on the other computer."],
  site: [(form) => call("PUT", "/site", { address: valuesOf(form).site }), "The address is saved, for the letters that are still to go."],
  chat: [setChat, "The club's chat is changed."],
};

for (const form of document.querySelectorAll("form[data-act]")) {
  form.addEventListener("input", completeScores);
  onSubmit(form, (event) => {
    const [act, done] = ACTS[form.dataset.act];
    beside(form.lastElementChild, async () => {
      if (!(await act(form, event.submitter))) return; // he thought better of it
      history.scrollRestoration = "manual";
      await reloadWith("done", done);
    });
  });
}
document.querySelector("[name=bot]")?.addEventListener("change", ({ target }) => {
  byId("newcomer").hidden = Boolean(target.value);
});
for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => beside(button.parentElement, () => copy(button, button.dataset.copy)));
}
for (const button of document.querySelectorAll("[data-download]")) {
  button.addEventListener("click", () => beside(button.parentElement, () => save(button.dataset)));
}
followLinksIntoFolds();
offerOwnSite();
offerCheck();
showDone();
openPostOffice();
if (byId("paste")) openPasteBox();
