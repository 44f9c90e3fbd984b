// The kind of question that each phase asks.

import { Bribe } from "./bribe.js";
import { CivilWar } from "./civil_war.js";
import { Command } from "./command.js";
import { March } from "./march.js";
import { Postings } from "./postings.js";
import { Tax } from "./tax.js";
import { Transfer } from "./transfer.js";

const QUESTIONS = {
  tax: Tax,
  postings: Postings,
  bribe: Bribe,
  command: Command,
  civil_war: CivilWar,
  march: March,
  transfer: Transfer,
};

export function questionOf(form) {
  return new QUESTIONS[form.dataset.phase](form);
}
