// The frame that shows the app's pages. The shell's address holds the page's own after its #.

import { CookieJar } from "./cookie_jar.js";

export const frame = document.querySelector("iframe");
export const base = new URL("app", import.meta.url).pathname;

frame.cookieJar = new CookieJar(base);

const READY_MADE_HOME = "/index.html";

/** The page that the address bar asks for, as a path below the base. */
export function wanted() {
  const { pathname, search, hash } = new URL(base + location.hash.slice(1), location.origin);
  return pathname.startsWith(`${base}/`) ? pathname.slice(base.length) + search + hash : "/";
}

function shown() {
  const { pathname, search, hash } = frame.contentWindow.location;
  if (!pathname.startsWith(base)) return undefined;
  return pathname.slice(base.length).replace(READY_MADE_HOME, "/") + search + hash;
}

/** Adds nothing to the history. */
export const show = (target) => frame.contentWindow.location.replace(base + target);

/** The home page as the build drew it, which needs no Python until something is clicked. */
export function showReadyMadeHome() {
  show(READY_MADE_HOME);
  return new Promise((done) => frame.addEventListener("load", done, { once: true }));
}

/** Keeps the tab and the frame at the same page, whichever of them moves. */
export function follow() {
  frame.addEventListener("load", () => {
    if (!frame.contentDocument || !shown()) return;
    mirror();
    for (const change of ["hashchange", "popstate"]) frame.contentWindow.addEventListener(change, mirror);
    focus();
  });
  addEventListener("hashchange", () => wanted() !== shown() && show(wanted()));
}

/** Copies the page's address and title to the tab. */
export function mirror() {
  const target = frame.contentDocument && shown();
  if (!target) return;
  const address = location.pathname + location.search + (target === "/" ? "" : `#${target}`);
  if (address !== location.pathname + location.search + location.hash) history.replaceState(null, "", address);
  document.title = frame.title = frame.contentDocument.title || "Annales";
}

/** Keys must reach the page, and browsers do not always heed autofocus in a frame. */
export function focus() {
  const page = frame.contentDocument;
  frame.contentWindow.focus();
  if (page.activeElement === page.body) page.querySelector("[autofocus]")?.focus({ preventScroll: true });
}
