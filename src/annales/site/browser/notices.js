// What the shell itself has to say: how far loading has come, and notices under the page.

import { byId, element } from "./app/static/dom.js";
import { focus } from "./frame.js";

/** With no `share`, the bar only shows that work goes on. */
export function showProgress(text, share) {
  byId("stage").textContent = text;
  if (share === undefined) byId("bar").removeAttribute("value");
  else byId("bar").value = share;
}

export function endProgress() {
  byId("loading").hidden = true;
}

/** Replaces any notice of the same name. `acts` are buttons, by label; each also closes it. */
export function notify(name, text, acts) {
  const buttons = Object.entries(acts).map(([label, act]) => {
    const onclick = () => {
      withdraw(name);
      focus();
      act?.();
    };
    const onmousedown = (event) => event.preventDefault(); // so that the page keeps its focus
    return element("button", { onclick, onmousedown }, label);
  });
  withdraw(name);
  byId("notices").append(element("div", { id: name, className: "notice" }, element("p", {}, text), ...buttons));
}

export const withdraw = (name) => byId(name)?.remove();
