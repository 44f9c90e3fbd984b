// The strategist's advice. The player may answer while he thinks, which stops him.

import { element } from "../dom.js";
import { consult } from "../thinking.js";

/** A refusal is thrown only while the question is still on the screen. */
export async function askStrategist(panel, url) {
  const place = panel.form.querySelector("#strategy");
  const button = panel.form.querySelector("[data-act=strategist]");
  if (button.ariaDisabled || button.hidden) return;
  button.ariaDisabled = true;
  try {
    const advice = await consult(place, `/api${url}/strategy`, { query: `?step=${panel.step}` });
    if (!advice) return;
    const { reason, options } = advice;
    const choices = options.map((option) => choice(option, panel));
    place.replaceChildren(
      element("small", {}, "The strategist's answers, best first, with their average results. Pick one, then confirm it."),
      element("p", {}, reason),
      element("div", { className: "weighed" }, ...choices),
    );
    place.scrollIntoView({ block: "nearest" });
    if (document.activeElement === button) choices[0]?.focus();
    button.hidden = true;
  } catch (refusal) {
    if (place.isConnected) throw refusal;
  } finally {
    button.ariaDisabled = null;
  }
}

function choice({ decision, words, outlook }, panel) {
  const onclick = () => {
    panel.fill(decision);
    button.ariaPressed = true;
  };
  const parts = [element("b", {}, words), " ", element("small", {}, outlook)];
  const button = element("button", { type: "button", ariaPressed: false, onclick }, ...parts);
  return button;
}
