// The page that a turn's link opens. The browser remembers the seat, and a club's own scenario.

import { Refusal, ask, complain } from "../api.js";
import { BoardView } from "../board.js";
import { copy } from "../clipboard.js";
import { base, byId, onSubmit, showParts } from "../dom.js";
import { Editor } from "./editor.js";
import { plot, revealArmy } from "./plotting.js";

const WHEN = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };

const form = byId("orders");
const { code: link, largest } = byId("opening").dataset;
let scenario = null; // the text of its file

/** A browser that stores nothing only has to ask again. */
function remember(key, value, store = "localStorage") {
  try {
    window[store].setItem(key, value);
  } catch {}
}

function recall(key, store = "localStorage") {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

const open = () => ask("POST", "/turn/tables", { link, scenario });
const fileKey = ({ fingerprint }) => `annales scenario ${fingerprint}`;
const seatKey = ({ fingerprint, name }) => `annales seat ${fingerprint} ${name}`;
const draftKey = (seat) => `annales order ${link} ${seat}`;

function askFor(formId, problem = "") {
  byId("waiting").hidden = true;
  byId(formId).hidden = false;
  complain(problem);
}

async function begin() {
  const table = await open();
  if (table.board) return setOut(table);
  scenario = recall(fileKey(table));
  const known = scenario && (await open().catch(() => null));
  if (known) return setOut(known);
  byId("campaign").textContent = table.name;
  askFor("file-form");
}

async function openFile(file) {
  if (file.size > largest) throw new Refusal(`That is over the limit of ${largest / 1e6} MB. Check that it is the right file.`);
  scenario = await file.text();
  const table = await open();
  remember(fileKey(table), scenario);
  setOut(table);
}

function setOut(table) {
  complain();
  byId("answering").prepend(byId("problem"));
  byId("opening").remove();
  byId("playing").hidden = false;
  document.body.className = "screen at-war reporting";
  showParts(table.parts);
  byId("board").insertAdjacentHTML("afterbegin", table.board);
  const due = byId("table").querySelector("time");
  if (due) due.textContent = new Date(due.dateTime).toLocaleString("en-GB", WHEN);
  takeOrders(table, new BoardView(byId("board")));
}

function takeOrders(table, board) {
  const { seat, ready } = form.elements;
  const develop = (draft) => ask("POST", "/turn/drafts", { link, scenario, seat: seat.value, draft });
  let order = "";
  // The label lets Annales refuse an order that is pasted for another seat, or comes from an old link.
  const lines = () => [seat.selectedOptions[0].dataset.label, order, ready.checked && "ready"];
  const showOrder = () => (byId("order").textContent = lines().filter(Boolean).join("\n"));
  const editor = new Editor(form, develop, (drafted) => {
    plot(board, drafted);
    remember(draftKey(seat.value), (order = drafted.text), "sessionStorage");
    showOrder();
  });

  function takeSeat() {
    for (const part of form.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== seat.value;
    if (!seat.value) return;
    seat.options[0].disabled = true;
    remember(seatKey(table), seat.value);
    const text = recall(draftKey(seat.value), "sessionStorage");
    editor.load(async () => {
      const drafted = await (text ? develop({ text }).catch(() => develop()) : develop());
      for (const part of form.querySelectorAll("[data-seated]")) part.hidden = false;
      revealArmy(board, drafted);
      return drafted;
    });
  }

  async function handOver(button) {
    await editor.order();
    const fault = form.querySelector(".receipt .alarm");
    if (fault) throw new Refusal(`Mend your order first. ${fault.textContent}`);
    complain();
    const text = byId("order").textContent;
    if (button.value === "share") await navigator.share({ text }).catch(({ name }) => name === "AbortError" || copy(button, text));
    else await copy(button, text);
  }

  seat.value = recall(seatKey(table));
  if (seat.selectedIndex < 0) seat.value = "";
  seat.addEventListener("change", takeSeat);
  ready.addEventListener("change", showOrder);
  byId("board").addEventListener("place", ({ detail }) => (order ? editor.click(detail) : complain("Choose your seat first.")));
  byId("share").hidden = !navigator.share;
  onSubmit(form, ({ submitter }) => handOver(submitter).catch(({ message }) => complain(message)));
  takeSeat();
}

onSubmit(byId("link-form"), async ({ target }) => {
  try {
    const { code } = await ask("POST", "/turn/tables", { link: target.elements.link.value });
    location.replace(`${base}/turn/${code}`);
  } catch ({ message }) {
    complain(message);
  }
});
byId("file").addEventListener("change", async ({ target }) => {
  await openFile(target.files[0]).catch(({ message }) => complain(message));
  target.value = "";
});
if (link) begin().catch(({ message }) => askFor("link-form", message));
