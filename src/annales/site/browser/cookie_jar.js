// A service worker can neither read nor set cookies, so the shell keeps the app's.

const KEY = "annales-cookies";

const read = (storage) => JSON.parse(storage.getItem(KEY)) ?? [];

export class CookieJar {
  #base;

  /** Paths are kept without the `base`, so that cookies outlast a move of the site. */
  constructor(base) {
    this.#base = base;
  }

  /** Takes the text of a Set-Cookie header. A cookie with no max-age lasts as long as its tab. */
  keep(text) {
    const [pair, ...attributes] = text.split(/;\s*/);
    const attribute = (name) => attributes.find((one) => one.toLowerCase().startsWith(`${name}=`))?.slice(name.length + 1);
    const [name] = pair.split("=");
    const path = (attribute("path") ?? "").slice(this.#base.length).replace(/\/$/, "");
    const age = attribute("max-age");
    const home = age === undefined ? sessionStorage : localStorage;
    for (const storage of [sessionStorage, localStorage]) {
      const cookies = read(storage).filter((cookie) => cookie.name !== name || cookie.path !== path);
      if (storage === home && !(age <= 0)) cookies.push({ name, path, pair });
      try {
        storage.setItem(KEY, JSON.stringify(cookies));
      } catch (fault) {
        console.warn("A cookie was not kept.", fault); // as a browser with no room would drop it
      }
    }
  }

  /** The Cookie header for a path below the base. */
  headerFor(target) {
    const path = `${target.split("?")[0]}/`;
    const cookies = [...read(localStorage), ...read(sessionStorage)];
    return cookies.filter((cookie) => path.startsWith(`${cookie.path}/`)).map(({ pair }) => pair).join("; ");
  }
}
