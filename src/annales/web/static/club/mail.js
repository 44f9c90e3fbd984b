// The mailbox settings.

import { ask, numberIn } from "../api.js";
import { byId, onSubmit } from "../dom.js";
import { markAccepted } from "../forms.js";
import { offerCheck } from "./round.js";
import { beside, reloadWith, showDone } from "./telling.js";

const SERVERS = ["imap_host", "imap_port", "smtp_host", "smtp_port"];
const FORGETTING = "Annales will send and read no more mail, and the deadlines of campaigns by mail will wait. Forget the account?";
const form = byId("account");
const { provider } = form.elements;

function showProvider() {
  byId("gmail").hidden = provider.value !== "gmail";
  byId("servers").open = !provider.value;
}

async function submit(how) {
  const { provider: _, to, ...typed } = Object.fromEntries(new FormData(form));
  const settings = { ...typed, imap_port: numberIn(form.elements.imap_port), smtp_port: numberIn(form.elements.smtp_port) };
  const test = how !== "save" && (await ask("POST", "/mail/tests", { settings, to }));
  if (!test) await ask("PUT", "/mail/account", settings);
  markAccepted();
  return reloadWith("done", test ? `It works, and the settings are saved. A test has gone to ${test.to}: look in the spam folder too.` : "The settings are saved.");
}

provider.addEventListener("change", () => {
  const servers = JSON.parse(provider.selectedOptions[0].dataset.servers ?? '["", 993, "", 465]');
  SERVERS.forEach((name, index) => (form.elements[name].value = servers[index]));
  showProvider();
});
onSubmit(form, (event) => {
  beside(event.submitter.parentElement, () => submit(event.submitter.value));
});
offerCheck();
byId("forget")?.addEventListener("click", ({ target }) => {
  if (!confirm(FORGETTING)) return;
  beside(target.parentElement, () => ask("DELETE", "/mail/account").then(() => reloadWith("done", "The account is forgotten.")));
});
showProvider();
showDone();
