// Mail that comes in by hand, pasted or dropped. It is read at once, and applied only when accepted.

import { Refusal } from "../api.js";
import { turn } from "../campaign/here.js";
import { byId, element } from "../dom.js";
import { unfold } from "./folds.js";
import { listOf, tally } from "./paste_list.js";
import { beside, recall, reloadWith } from "./telling.js";
import { call, preview } from "./umpire.js";

const LARGEST = 20e6; // bytes of files
const PAUSE_MS = 500; // in typing, after which the text is read
const PRIVATE = "private-chats";
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const [form, list] = [byId("paste"), byId("paste-list")];

let files = [];
let choices = {};
let isPrivate = false;
let unveiled = false;
let edition = 0; // rises with each change, so that a late answer is ignored
let timer;

const run = () => ({ turn, zone, files, choices, private: isPrivate, text: form.elements.text.value, seat: form.elements.seat.value || null });
/** The umpire's word that chats were private is kept over a reload, for that very text. */
const wasPrivate = () => sessionStorage.getItem(PRIVATE) === form.elements.text.value;
const button = (id, className, label, onclick) => element("button", { id, className: `button ${className}`, onclick }, label);

function outdate() {
  clearTimeout(timer);
  list.ariaBusy = "true";
  if (byId("paste-accept")) byId("paste-accept").disabled = true;
  return ++edition;
}

function read() {
  const mine = outdate();
  isPrivate ||= !files.length && wasPrivate();
  byId("handled").replaceChildren();
  return beside(form.lastElementChild, async () => {
    try {
      const review = await preview("/runs", run());
      if (mine === edition) show(review);
    } catch (refusal) {
      if (mine !== edition) return;
      list.hidden = true;
      if (files.length) choices = {}; // they go by row, and the rows go with the files
      files = []; // or one bad file would spoil every later paste
      throw refusal;
    }
  }, {});
}

function change(number, choice) {
  choices[number] = { ...choices[number], ...choice };
  read();
}

function clear() {
  outdate();
  form.reset();
  sessionStorage.removeItem(PRIVATE);
  [files, choices, isPrivate, list.hidden] = [[], {}, false, true];
}

function chatsQuestion() {
  const toggle = button("paste-private", "", isPrivate ? "No, it was a group" : "These were private chats", () => {
    isPrivate = !isPrivate;
    if (isPrivate && !files.length) sessionStorage.setItem(PRIVATE, form.elements.text.value);
    else sessionStorage.removeItem(PRIVATE);
    read();
  });
  const said = isPrivate
    ? "You have said that these chats were private, so orders count. Mark any line of your own as “Me, the umpire”. "
    : "Was this a group's chat or mailing list? That is full of bluff, so only results and “ready” are taken. ";
  return element("p", { className: "lesson" }, said, toggle);
}

function veil(review) {
  const anyway = button("paste-unveil", "", "Show them anyway", () => {
    unveiled = true;
    show(review);
  });
  return element("p", { className: "lesson" }, "Your own orders are not in yet, so these are hidden. Press Clear, choose yourself under “Who wrote?” and type yours. ", anyway);
}

function acceptLabel(taken, asked) {
  if (!asked) return taken > 1 ? `Accept these ${taken}` : "Accept";
  const asking = asked > 1 ? `the writers about ${asked}` : "the writer about 1";
  return taken ? `Accept ${taken}, and ask ${asking}` : `Ask ${asking}`;
}

function foot(review) {
  const taken = review.rows.filter(({ take }) => take).length;
  const asked = review.rows.filter(({ ask }) => ask).length;
  const accept = button("paste-accept", "primary", acceptLabel(taken, asked), () => beside(list.lastElementChild, async () => {
    const done = await call("POST", "/runs", { ...run(), accept: review.digest }).catch(async (refusal) => {
      if (refusal.status === 409) await read();
      throw refusal;
    });
    form.reset();
    sessionStorage.removeItem(PRIVATE);
    history.scrollRestoration = "manual";
    await reloadWith("handled", `Accepted: ${tally(done.rows, true) || "nothing"}.`);
  }, accept));
  accept.disabled = !taken && !asked && !Object.values(choices).some(({ seat }) => seat);
  return [accept, element("span", { role: "status" }, taken || asked ? tally(review.rows) : "Nothing new to take.")];
}

function show(review) {
  const players = [...form.elements.seat.options].slice(1).map(({ value, text }) => [value, text]);
  const [focused, hidden] = [document.activeElement.id, review.own_orders_due && !unveiled];
  const parts = hidden ? [veil(review)] : listOf(review.rows, players, change, Boolean(byId("paste-skipped")?.open));
  if (!hidden && (review.chats_in_doubt || isPrivate)) parts.unshift(chatsQuestion());
  if (review.left_out) parts.push(element("p", { className: "aside" }, `The ${review.left_out} oldest messages were not read.`));
  if (list.contains(byId("problem"))) form.after(byId("problem"));
  list.replaceChildren(...parts, element("div", { className: "paste-foot" }, ...(hidden ? [] : foot(review)), button("paste-clear", "", "Clear", clear)));
  const fresh = list.hidden;
  [list.hidden, list.ariaBusy] = [false, null];
  if (fresh && list.getBoundingClientRect().top > innerHeight * 0.7) form.scrollIntoView();
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

/** New text may be another chat, and has other rows. */
function edited({ inputType }) {
  [choices, isPrivate] = [{}, false];
  outdate();
  if (form.elements.text.value.trim() || files.length) timer = setTimeout(read, inputType === "insertFromPaste" ? 0 : PAUSE_MS);
  else list.hidden = true;
}

const encoded = (file) => new Promise((done, fail) => {
  const reader = new FileReader();
  reader.onload = () => done({ name: file.name, content: reader.result.split(",")[1] ?? "" });
  reader.onerror = () => fail(new Refusal(`“${file.name}” cannot be opened. Drop files, not a folder.`));
  reader.readAsDataURL(file);
});

async function takeFiles([...dropped]) {
  let arrived = false;
  unfold(form);
  await beside(form.lastElementChild, async () => {
    if (!dropped.length) throw new Refusal("No file arrived. Save the mail as an .eml file first, then drop that.");
    if (dropped.reduce((sum, { size }) => sum + size, 0) > LARGEST) throw new Refusal("Those files come to over 20 MB. Drop fewer, or export the chat without its media.");
    files = [...files, ...await Promise.all(dropped.map(encoded))];
    [isPrivate, arrived] = [false, true];
  }, {});
  byId("files").value = "";
  if (arrived) await read();
}

export function openPasteBox() {
  byId("paste-read").addEventListener("click", read); // no submission, so the text stays a draft
  form.elements.text.addEventListener("input", edited);
  form.elements.seat.addEventListener("change", edited);
  byId("files").addEventListener("change", ({ target }) => takeFiles(target.files));
  // A file that misses the box would otherwise replace the page.
  for (const kind of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(kind, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      form.classList.toggle("paste-over", kind === "dragover");
      if (kind === "drop") takeFiles(event.dataTransfer.files);
    });
  }
  const handled = recall("handled");
  if (!handled) return;
  byId("handled").replaceChildren(element("p", { className: "done" }, handled));
  scrollTo(0, 0);
}
