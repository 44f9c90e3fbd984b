// The static edition knows one site that has Annales: its own.

import { base, installed } from "../dom.js";

export function offerOwnSite() {
  const field = document.querySelector("[data-own-site]");
  if (installed || !field || field.value) return;
  field.defaultValue = new URL("..", `${location.origin}${base}/`).href;
}
