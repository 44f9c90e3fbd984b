// The strategist's advice. The player may answer while he thinks: it then goes with the old form.

import { ask } from "../api.js";
import { element } from "../dom.js";

/** A refusal is thrown only while the question is still on the screen. */
export async function askStrategist(panel, url) {
  const place = panel.form.querySelector("#strategy");
  const button = panel.form.querySelector("[data-act=strategist]");
  if (button.ariaDisabled) return;
  button.ariaDisabled = true;
  place.replaceChildren(element("p", { className: "thinking" }, "The strategist is thinking…"));
  place.scrollIntoView({ block: "nearest" });
  try {
    const { reason, options } = await ask("GET", `/api${url}/strategy?step=${panel.step}`);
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
    place.replaceChildren();
    button.ariaDisabled = null;
    if (place.isConnected) throw refusal;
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
