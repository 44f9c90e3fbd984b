// The strategist's advice, fetched when it is first opened. Closing the box stops him.

import { consult, stopStrategist } from "../thinking.js";

const percent = (chance) => (chance < 0.01 ? "1% or less" : `${Math.round(100 * chance)}%`);

/** `path` and `token` ask for the advice, and `use(text)` puts an order in the box. */
export function offerAdvice(box, path, token, use) {
  const [status, list, blank] = ["[role=status]", "ol", "template"].map((part) => box.querySelector(part));
  let asked = false;

  function card({ text, outcome, chance }, title, reason = "") {
    const item = blank.content.cloneNode(true);
    item.querySelector("h2").textContent = title;
    item.querySelector("code").textContent = text;
    item.querySelector("[data-outcome]").textContent = outcome;
    item.querySelector("[data-reason]").textContent = reason;
    item.querySelector("small").textContent = `Final victory: roughly ${percent(chance)}`;
    item.querySelector("button").ariaLabel = `Use this order: ${text}`;
    item.querySelector("button").addEventListener("click", () => {
      box.open = false;
      box.querySelector("summary").focus();
      use(text);
    });
    return item;
  }

  function withdraw() {
    box.open = asked = false;
    if (document.activeElement === document.body) box.querySelector("summary").focus();
  }

  box.addEventListener("toggle", async () => {
    if (!box.open) return stopStrategist();
    if (asked) return;
    asked = true;
    try {
      const advice = await consult(status, path, { token });
      if (!advice) return withdraw();
      const { best, reason, alternatives, trials } = advice;
      status.textContent = `He played the turn ${trials} times with each order below, with quick battles. He knows only what you know, and guesses the others' orders.`;
      list.append(card(best, "His choice", reason), ...alternatives.map((one) => card(one, "He also weighed")));
      box.scrollIntoView({ block: "start" });
    } catch (refusal) {
      asked = false;
      status.textContent = refusal.message;
    }
  });
}
