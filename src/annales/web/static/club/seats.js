// The desk's acts for people who come and go.

import { Refusal } from "../api.js";
import { keys, turn } from "../campaign/here.js";
import { byId } from "../dom.js";
import { call } from "./umpire.js";

const valuesOf = (form) => Object.fromEntries(new FormData(form));

function seatIn(form) {
  const { seat } = valuesOf(form);
  if (!seat) throw new Refusal("Choose the seat.");
  return `/seats/${seat}`;
}

function join(form) {
  const path = seatIn(form);
  const { person, address } = valuesOf(form);
  if (!person.trim()) throw new Refusal("Give the new player's name.");
  return call("PUT", path, { person, address });
}

function correctDetails(form) {
  const { person, address, astray } = valuesOf(form);
  return call("PATCH", seatIn(form), { person, address, astray: Boolean(astray) });
}

function away(form) {
  const { turns, plan } = valuesOf(form);
  const path = `${seatIn(form)}/absence`;
  const army = plan.startsWith("to ") ? { goal: plan.slice("to ".length) } : { bot: plan === "bot" };
  return turns ? call("PUT", path, { turns: Number(turns), ...army }) : call("DELETE", path);
}

/** The page stays as it is, since on a hosted server this desk will not open again. */
async function handOver(form) {
  const { person, address, plays } = valuesOf(form);
  const { link, token } = await call("POST", "/handovers", { person, address, plays: Boolean(plays) });
  keys.umpire = token;
  const handed = byId("handed-over");
  handed.querySelector("input")?.setAttribute("value", link);
  form.hidden = true;
  handed.hidden = false;
  handed.focus();
  handed.querySelector("input")?.select();
}

function changeWay(form) {
  const { way } = valuesOf(form);
  if (!way) throw new Refusal("Choose the new way.");
  return call("PUT", "/way", { way });
}

export const SEAT_ACTS = {
  join: [join, "He has joined, and his invitation is written."],
  details: [correctDetails, "His details are saved. His orders and messages stay."],
  away: [away, "His standing orders are changed."],
  handOver: [handOver],
  graceRule: [(form) => call("PUT", "/grace", { days: Number(valuesOf(form).days) }), "The rule on grace is saved."],
  grace: [() => call("POST", "/grace", { turn }), "The period of grace has begun, and all other orders are locked."],
  way: [changeWay, "The campaign now runs the new way."],
  byHand: [() => call("PUT", "/way", { way: "hand" }), "You carry the mail now. Send on what waits below."],
};

document.querySelector("[data-act=details] [name=seat]")?.addEventListener("change", ({ target }) => {
  const { person = "", address = "" } = target.selectedOptions[0].dataset;
  const fields = target.form.elements;
  [fields.person.value, fields.address.value] = [person, address];
});
