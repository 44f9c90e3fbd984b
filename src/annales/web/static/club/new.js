// Setting up a club's campaign.

import { Refusal, ask, numberIn } from "../api.js";
import { alarm, byId, element, goTo, onSubmit, reloadOnReturn } from "../dom.js";
import { restore } from "../forms.js";
import { offerRules } from "../scenarios/rules.js";
import { offerOwnSite } from "./own_site.js";
import { beside } from "./telling.js";

const HERE = "/campaigns/new/club";
const form = byId("plan");
const fields = form.elements;
const seats = [...form.querySelectorAll("[data-seat]")];
const fewest = Number(form.dataset.fewest);
const chosenRules = offerRules(form);
let members = [];
let slips = [];

const keyOf = ({ name, address }) => `player:${name} ${address}`;
const memberAt = (seat) => members.find((member) => keyOf(member) === seat.value);
const inPlay = () => seats.filter(({ value }) => value);
const unseated = () => members.filter((member) => !seats.some((seat) => memberAt(seat) === member));
const names = (people) => people.map(({ name }) => name).join(", ");

/** Shows only the latest answer, in whatever order they come. */
function live(question, show, fail) {
  let latest = 0;
  return async () => {
    const mine = ++latest;
    try {
      const answer = await question();
      if (mine === latest) show(answer);
    } catch ({ message }) {
      if (mine === latest) fail(alarm(message));
    }
  };
}

function showRoster(roster) {
  ({ members, problems: slips } = roster);
  byId("counted").textContent = members.length ? "Annales reads that as:" : "";
  const line = ({ name, address }) => element("li", {}, element("b", {}, name), " ", element("small", {}, address || "no address"));
  byId("members").replaceChildren(...members.map(line));
  byId("slips").replaceChildren(...slips.map(alarm));
  for (const seat of seats) {
    const was = seat.value;
    seat.querySelector("optgroup").replaceChildren(...members.map((member) => new Option(member.name, keyOf(member))));
    seat.value = was;
    if (seat.selectedIndex < 0) seat.value = "";
  }
  restore(form); // the seats, now that their players are on offer
  showChoices();
}

/** A seat that no table of this size was measured with shows its smallest table's figure. */
function showDifficulties() {
  const size = inPlay().length || members.length;
  for (const seat of seats) {
    const levels = [...seat.closest("tr").querySelectorAll("[data-size]")];
    const nearest = levels.find(({ dataset }) => dataset.size >= size) ?? levels.at(-1);
    for (const level of levels) level.hidden = level !== nearest;
  }
}

function showChoices() {
  showDifficulties();
  const left = unseated();
  byId("seated").textContent = `Seats in play: ${inPlay().length}.${left.length ? ` No seat yet: ${names(left)}.` : ""}`;
  for (const part of form.querySelectorAll("[data-post]")) part.hidden = part.dataset.post !== fields.post.value;
  for (const part of form.querySelectorAll("[data-ending]")) part.hidden = part.dataset.ending !== fields.ending.value;
}

/** The first free seats are the ones meant for a small table. Bots make up the number. */
function draw() {
  const players = unseated();
  const free = seats.filter(({ value }) => !value).slice(0, players.length);
  for (const seat of free) seat.value = keyOf(players.splice(Math.floor(Math.random() * players.length), 1)[0]);
  for (const seat of seats) if (!seat.value && inPlay().length < fewest) seat.value = "bot:soldier";
  showChoices();
}

function timing() {
  const dated = fields.ending.value === "date";
  if (dated && !fields.end.value) throw new Refusal("Choose the end date. The turn in progress on that day is the last.");
  return {
    calendar: {
      zone: fields.zone.value,
      hour: Number(fields.hour.value),
      order_days: numberIn(fields.orderDays),
      battle_days: numberIn(fields.battleDays),
      december_break: fields.december.checked,
      end: dated ? fields.end.value : null,
    },
    turns: dated ? Number(fields.turns.max) : numberIn(fields.turns),
    choose_starts: fields.starts.checked,
  };
}

function seatPlan(seat) {
  const member = memberAt(seat);
  if (!member) return { bot: seat.value.replace("bot:", "") };
  return { person: member.name, address: fields.post.value === "links" ? "" : member.address };
}

/** False if the organiser would rather go back. */
function checked() {
  if (!seats.some(memberAt)) throw new Refusal("No player has a seat. Paste the players, then choose or draw their seats.");
  if (inPlay().length < fewest) throw new Refusal(`At least ${fewest} seats must be in play. Give some to bots.`);
  const left = unseated();
  const byMailbox = fields.post.value === "mailbox";
  const unreachable = byMailbox ? seats.map(memberAt).filter((one) => one && !one.address) : [];
  if (unreachable.length && !form.dataset.hosted) throw new Refusal(`Give an address for ${names(unreachable)}. Nobody can play by mail without one.`);
  if (byMailbox && !fields.umpire.value.trim()) throw new Refusal("Give your own mail address, so that Annales can tell you when it needs you.");
  const doubts = [
    ...slips,
    left.length && `These players have no seat: ${names(left)}.`,
    unreachable.length && `These players have no address, and will get no mail: ${names(unreachable)}.`,
  ].filter(Boolean);
  return !doubts.length || confirm(`${doubts.join("\n")}\nBegin all the same?`);
}

async function begin() {
  await readRoster();
  if (!checked()) return;
  const { id, umpire } = await ask("POST", "/api/campaigns", {
    ...chosenRules(),
    name: fields.title.value,
    players: inPlay().map(({ dataset }) => dataset.seat),
    seats: Object.fromEntries(inPlay().map((seat) => [seat.dataset.seat, seatPlan(seat)])),
    battles: fields.battles.value,
    overdue: fields.overdue.value,
    by_hand: fields.post.value === "hand",
    umpire_name: fields.umpire_name.value,
    umpire_address: fields.umpire.value,
    umpire_plays: fields.plays.checked,
    advice: fields.advice.checked,
    site_url: fields.site.value,
    ...timing(),
  });
  await ask("POST", `/campaigns/${id}/enter`, {}, umpire.token);
  goTo(`/campaigns/${id}/desk`);
  await new Promise(() => {}); // a second click must not found a second campaign
}

const readRoster = live(
  () => ask("POST", `${HERE}/roster`, { text: fields.roster.value }),
  showRoster,
  (problem) => byId("slips").replaceChildren(problem),
);
const showCalendar = live(
  () => ask("POST", `${HERE}/calendar`, timing()),
  ({ html }) => (byId("calendar").innerHTML = html),
  (problem) => byId("calendar").replaceChildren(problem),
);

const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
for (const zone of [...new Set([own, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort()) {
  fields.zone.add(new Option(zone.replaceAll("_", " "), zone, false, zone === own));
}
fields.roster.addEventListener("input", readRoster);
fields.starts.addEventListener("input", showCalendar);
byId("timing").addEventListener("input", showCalendar);
byId("draw").addEventListener("click", draw);
byId("clear").addEventListener("click", () => {
  for (const seat of seats) seat.value = "";
  showChoices();
});
form.addEventListener("change", ({ target }) => {
  // A player who is given a second seat leaves his first.
  const moved = seats.includes(target) && memberAt(target);
  for (const seat of seats) if (moved && seat !== target && seat.value === target.value) seat.value = "";
  showChoices();
});
onSubmit(form, (event) => {
  beside(event.submitter.parentElement, begin);
});
offerOwnSite();
reloadOnReturn();
showChoices();
readRoster();
showCalendar();
