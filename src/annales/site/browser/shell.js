// The page that holds the app: it starts Python, shows the frame, and carries requests between them.

import { attachedName, saveFile } from "./app/static/dom.js";
import { base, focus, follow, frame, mirror, show, showReadyMadeHome, wanted } from "./frame.js";
import { endProgress, notify, showProgress } from "./notices.js";
import { noteStored, offerExport } from "./safekeeping.js";
import { comeUnderServiceWorker, send, watchForUpdates } from "./versions.js";

const IDLE_MS = 5000;
const NO_CONTENT = 204;
const MISSING = "Some of its files did not arrive. Check your connection.";

let worker;
let idle;
let readyMade = false; // the frame shows the build's home page, and has asked nothing yet

/** Resolves to whether the browser holds any games. */
function startApp() {
  worker = new Worker("app_worker.js", { type: "module" });
  return new Promise((done, fail) => {
    worker.onerror = () => fail(new Error(MISSING));
    worker.onmessage = ({ data: { stage, hasGames, reason } }) => {
      if (stage === "preparing") showProgress("Preparing Annales. Next time this will be quicker.");
      if (stage === "ready") done(hasGames);
      if (stage === "failed") fail(new Error(reason));
    };
  });
}

function askApp(request) {
  const { port1, port2 } = new MessageChannel();
  const headers = [...request.headers, ["cookie", frame.cookieJar.headerFor(request.target)]];
  worker.postMessage({ ...request, headers, base, origin: location.origin }, [port2, request.body.buffer]);
  return new Promise((done) => (port1.onmessage = ({ data }) => done(data))).finally(() => port1.close());
}

async function serve(request, navigating) {
  readyMade = false;
  if (!navigating) mirror(); // the page may have changed its own address
  const reply = await askApp(request);
  for (const [name, value] of reply.headers) if (name === "set-cookie") frame.cookieJar.keep(value);
  if (reply.unstored) offerExport();
  if (reply.stored) noteStored();
  return (navigating && savedAsFile(reply)) || reply;
}

/** Not every browser downloads what a service worker gives a frame, so the shell saves it. */
function savedAsFile({ headers, body }) {
  const header = (name) => headers.find(([one]) => one === name)?.[1];
  const name = attachedName(header("content-disposition"));
  if (!name) return undefined;
  saveFile(new Blob([body], { type: header("content-type") }), name);
  return { status: NO_CONTENT, headers: [] };
}

/** The files for other parts of Annales come once the player pauses, so that all works offline. */
function fetchRestWhenIdle() {
  clearTimeout(idle);
  idle = setTimeout(async () => {
    if (await send("fetchRest")) document.body.dataset.offline = "ready";
  }, IDLE_MS);
}

async function onRequest({ data: { request, navigating }, ports: [port] }) {
  if (!request) return;
  port.postMessage(await serve(request, navigating));
  if (!document.body.dataset.offline) fetchRestWhenIdle();
}

/** All at once, rather than each as Python asks for it. */
async function fetchFirstFiles() {
  const tell = ({ data: { downloaded } }) =>
    downloaded && showProgress(`Downloading Annales, once only: ${Math.floor(downloaded * 100)}%`, downloaded);
  navigator.serviceWorker.addEventListener("message", tell);
  const fetched = await send("fetchFirst");
  navigator.serviceWorker.removeEventListener("message", tell);
  if (!fetched) throw new Error(MISSING);
  showProgress("Starting Annales…");
}

async function start() {
  if (!isSecureContext) throw new Error("It must be opened from a web host, at an address that begins with https://.");
  if (!navigator.serviceWorker) throw new Error("This browser does not let it store anything here. Leave private browsing, or open it in a tab of its own.");
  follow();
  readyMade = !navigator.serviceWorker.controller && wanted() === "/";
  if (readyMade) await showReadyMadeHome(); // before Python's files take up a slow line
  const registration = await comeUnderServiceWorker();
  const started = Promise.all([startApp(), fetchFirstFiles()]);
  navigator.serviceWorker.onmessage = onRequest;
  frame.inert = false;
  if (readyMade) focus();
  else show(wanted());
  const [hasGames] = await started;
  if (hasGames && readyMade) show("/");
  endProgress();
  fetchRestWhenIdle();
  watchForUpdates(registration);
}

start().catch((fault) => {
  endProgress();
  frame.hidden = true;
  const advice = "It needs a recent browser that lets this site store data. No game has been changed.";
  const acts = { "Try again": () => location.reload() };
  // Browsers often deny storage to a frame on another site.
  if (top !== window) acts["Open in a tab of its own"] = () => open(location.href);
  notify("failure", `Annales could not start. ${fault.message} ${advice}`, acts);
});
