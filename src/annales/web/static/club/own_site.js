// The static edition knows one site that has Annales: its own.

import { installed } from "../dom.js";

export function offerOwnSite() {
  const field = document.querySelector("[data-own-site]");
  if (installed || !field || field.value) return;
  // The parent is the site's shell. Some hosts serve it only with “index.html” spelt out.
  field.defaultValue = parent.location.origin + parent.location.pathname;
}
