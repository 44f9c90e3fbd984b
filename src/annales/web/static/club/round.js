// “Check the mail now”, on the mailbox's page and on the owner's desk.

import { ask } from "../api.js";
import { byId } from "../dom.js";
import { beside, reloadWith } from "./telling.js";

export function offerCheck() {
  byId("check")?.addEventListener("click", ({ target }) => {
    beside(target.parentElement, async () => {
      const { read, sent, problems } = await ask("POST", "/mail/rounds", {});
      await reloadWith("done", problems.length ? null : `The mail is checked. Mails read: ${read}. Letters sent: ${sent}.`);
    });
  });
}
