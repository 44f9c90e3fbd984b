// Small things that every page's script needs.

/** The path under which the app is served. Scripts write addresses without it. */
export const base = new URL("..", import.meta.url).pathname.slice(0, -1);

/** False in the static edition, which runs in the browser. */
export const installed = "installed" in document.documentElement.dataset;

export const goTo = (path) => location.assign(base + path);

/** A service worker sees no cookies, so the static edition's frame has a jar of its own. */
export function setCookie(text) {
  if (frameElement?.cookieJar) frameElement.cookieJar.keep(text);
  else document.cookie = text;
}

export const byId = (id) => document.getElementById(id);

/** Strings among the children stay text. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const alarm = (message) => element("p", { className: "alarm" }, message);

/** Puts each piece of the server's HTML into the element that has its id. */
export function showParts(parts) {
  for (const [id, html] of Object.entries(parts)) byId(id).innerHTML = html;
}

/** Handles a form in place of the browser, if this page has the form. */
export function onSubmit(form, handle) {
  form?.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(event);
  });
}

/** Bots and new boards take a moment, so `label` says what the page is waiting for. */
export function awaiting(label, words, request) {
  const before = [...label.childNodes];
  label.textContent = words;
  return request.finally(() => label.replaceChildren(...before));
}

/** Shows what is about to be done. True if the reader goes on, by the button labelled `yes`. */
export function agree(title, lines, yes) {
  const buttons = [
    element("button", { className: "button primary", value: "yes", autofocus: true }, yes),
    element("button", { className: "button" }, "Go back"),
  ];
  const told = [element("h2", {}, title), ...lines.map((line) => element("p", {}, line))];
  const form = element("form", { method: "dialog" }, ...told, element("p", { className: "row" }, ...buttons));
  const dialog = document.body.appendChild(element("dialog", { ariaLabel: title }, form));
  // The Enter that opened it may still be held down.
  dialog.addEventListener("keydown", (event) => event.repeat && event.preventDefault());
  dialog.showModal();
  return new Promise((answer) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      answer(dialog.returnValue === "yes");
    });
  });
}

/** The file's name in a Content-Disposition header, if that is an attachment's. */
export function attachedName(header) {
  const [, plain, encoded] = header?.match(/^attachment; filename(?:="(.+)"|\*=UTF-8''(.+))$/) ?? [];
  return encoded ? decodeURIComponent(encoded) : plain;
}

export function saveFile(blob, name) {
  element("a", { href: URL.createObjectURL(blob), download: name }).click();
}

/** The Back button may restore a page as it was left: busy, and out of date. */
export function reloadOnReturn() {
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
