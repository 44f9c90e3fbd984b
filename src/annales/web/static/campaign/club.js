// What a campaign by mail adds to the pages: local times, news, starting places, verdicts and messages.

import { ask, attempt } from "../api.js";
import { byId, onSubmit } from "../dom.js";
import { here, keys, turn } from "./here.js";

const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

function act(method, path, body) {
  return attempt(async () => {
    await ask(method, `/api${here}/${path}`, body, keys.seat);
    location.reload();
  });
}

for (const time of document.querySelectorAll("time[data-zone]")) {
  const clock = { weekday: "long", hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  const told = (timeZone) => new Date(time.dateTime).toLocaleString("en", { ...clock, timeZone });
  if (told(ownZone) !== told(time.dataset.zone)) time.append(` (${told(ownZone)} for you)`);
}

for (const link of document.querySelectorAll("nav [data-latest]")) {
  const key = `annales seen ${link.pathname} ${link.dataset.reader}`;
  if (link.ariaCurrent) localStorage.setItem(key, link.dataset.latest);
  else if (Number(link.dataset.latest) > Number(localStorage.getItem(key))) {
    link.append(Object.assign(document.createElement("small"), { className: "unread", textContent: "new" }));
  }
}

onSubmit(byId("start"), (event) => {
  act("PUT", "start", { place: event.target.elements.place.value });
});

onSubmit(byId("message"), (event) => {
  const fields = new FormData(event.target);
  act("POST", "messages", { to: fields.getAll("to"), text: fields.get("text") });
});

document.addEventListener("click", ({ target }) => {
  const { verdict, answer, accept } = target.dataset;
  if (accept) act("POST", "acceptances", { turn, text: accept });
  if (verdict !== undefined) {
    const result = JSON.parse(target.parentNode.dataset.claim);
    const cause = byId("cause")?.value ?? "";
    act("POST", "verdicts", { turn, agreed: Boolean(verdict), result, cause });
  }
  if (answer) {
    for (const box of document.getElementsByName("to")) box.checked = JSON.parse(answer).includes(box.value);
    byId("message").elements.text.focus();
  }
});

/** Sent with a player's orders, so that his mail gives deadlines in his own time too. */
export async function tellZone() {
  if (keys.zone !== ownZone) await ask("PUT", `/api${here}/zone`, { zone: ownZone }, keys.seat).catch(() => {});
}
