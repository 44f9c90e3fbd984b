// The service worker, and the change from one version of the site to the next.

import { notify } from "./notices.js";

const CHECK_MS = 60 * 60 * 1000;
const WAKE_MS = 20 * 1000;
const CHANGE_MS = 2000;
const TRIES = "annales-update-tries";
const MOST_TRIES = 2;

const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const controllerChange = () =>
  new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done, { once: true }));

/** Resolves to whether the errand was done. */
export function send(errand, worker = navigator.serviceWorker.controller) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(errand, [port2]);
  return new Promise((done) => (port1.onmessage = ({ data }) => done(data))).finally(() => port1.close());
}

/** Ends once this page is served by the newest whole version that may start. */
export async function comeUnderServiceWorker() {
  const workers = navigator.serviceWorker;
  const earlier = await workers.getRegistration();
  const ours = earlier?.active && earlier.scope === new URL(".", location).href;
  const registration = ours ? earlier : await workers.register("service_worker.js", { updateViaCache: "none" });
  // After a forced reload, this page came from the host, and may be of another version.
  if (ours && (!workers.controller || (await changeAtStart(registration)))) {
    location.reload();
    return new Promise(() => {});
  }
  if (!ours) {
    await activation(registration);
    await Promise.all([controllerChange(), send("claim", registration.active)]);
  }
  controllerChange().then(() => location.reload()); // a change that stalled: two versions must not mix
  // Browsers end a service worker that hears nothing new, even in the middle of a slow download.
  setInterval(send, WAKE_MS, "stayAwake");
  return registration;
}

/** True if the waiting version has been told to take over. A browser may stall the change. */
async function change({ waiting }) {
  const changed = controllerChange();
  const told = Boolean(waiting) && (await send("takeOver", waiting));
  if (told) await Promise.race([changed, pause(CHANGE_MS)]);
  return told;
}

/** A reload frees a stalled change in Chromium but not in Firefox, so the old version then plays on. */
async function changeAtStart(registration) {
  const tries = registration.waiting ? Number(sessionStorage.getItem(TRIES)) + 1 : 0;
  sessionStorage.setItem(TRIES, tries);
  return tries <= MOST_TRIES && change(registration);
}

async function activation(registration) {
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The browser would not keep its files.");
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
}

/** A new version never starts by itself in a page that is in use. */
export function watchForUpdates(registration) {
  function offer() {
    if (!registration.waiting) return;
    const text = "A new version of Annales is ready. It keeps your games, and starts when you press Reload with no other tab of Annales open.";
    notify("update", text, { Reload: () => change(registration).then(() => location.reload()), Later: null });
  }
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  const check = () => registration.update().catch(() => {}); // as when offline
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  check();
  setInterval(check, CHECK_MS);
}
