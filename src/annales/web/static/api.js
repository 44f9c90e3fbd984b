// Talking to the server. Every failure becomes a Refusal with a message fit to show.

import { attachedName, base, byId, installed, saveFile } from "./dom.js";
import { markAccepted } from "./forms.js";

const DOUBLE_CLICK_MS = 400;

export class Refusal extends Error {
  constructor(message, status, mistakes = []) {
    super(message);
    this.status = status;
    this.mistakes = mistakes;
  }
}

async function send(method, url, body, token) {
  const sent = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(base + url, { method, headers, body: sent }).catch(() => {
    throw new Refusal(`Annales is not answering. ${installed ? "Start it again" : "Reload the page"}: nothing has been lost.`);
  });
  if (response.ok) return response;
  const { detail, mistakes } = await response.json().catch(() => ({ detail: "Something went wrong in Annales." }));
  throw new Refusal(detail, response.status, mistakes);
}

/** For a call that a page makes by itself: its success says nothing of the form last submitted. */
export const askUnbidden = async (method, url, body, token) => (await send(method, url, body, token)).json();

/** `body` is a file, or data to send as JSON. */
export async function ask(method, url, body, token) {
  const answer = await askUnbidden(method, url, body, token);
  if (method !== "GET" && url.startsWith("/api/")) markAccepted();
  return answer;
}

/** Unlike a plain link, this can carry a token and show a refusal. `name` is used if the answer gives none. */
export async function download(url, { name, method = "GET", token } = {}) {
  const response = await send(method, url, undefined, token);
  const named = attachedName(response.headers.get("content-disposition"));
  saveFile(await response.blob(), named ?? name);
}

/** Shows a message in the page's place for problems; no message clears it. */
export function complain(message = "") {
  byId("problem").textContent = message;
}

let busy = false;

/** One thing at a time, so that a double click does it once. A refusal is shown. */
export async function attempt(action) {
  if (busy) return;
  busy = true;
  try {
    await action();
    await new Promise((done) => setTimeout(done, DOUBLE_CLICK_MS));
  } catch (refusal) {
    complain(refusal.message);
  }
  busy = false;
}

/** A whole number as people type it: 1500, 1,500 or 1 500. Blank is 0. */
export function wholeNumber(text) {
  const typed = text.trim();
  if (/^(\d*|\d{1,3}([ ,.']\d{3})+)$/.test(typed)) return Number(typed.replace(/\D/g, ""));
  throw new Refusal(`“${typed}” is not a whole number. Type digits only.`);
}

/** The whole number in a field, within the field's own limits. A refusal names the field. */
export function numberIn(field) {
  const [least, most] = [Number(field.min), Number(field.max || Infinity)];
  const number = /^\d+$/.test(field.value) ? Number(field.value) : NaN;
  if (number >= least && number <= most) return number;
  const name = field.getAttribute("aria-label") ?? field.labels[0].firstChild.textContent.trim();
  throw new Refusal(`“${name}” must be a whole number${field.max ? ` from ${least} to ${most}` : ""}.`);
}

/** A key meant for the game: no shortcut of the browser's, and not text being written. */
export function isPlainKey(event) {
  const elsewhere = event.target.closest("dialog, input[name=title], input[name=seed]");
  return !(event.ctrlKey || event.metaKey || event.altKey || elsewhere);
}
