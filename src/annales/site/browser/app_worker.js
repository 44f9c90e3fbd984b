// The worker that runs the app. It answers a request only once the browser has stored its changes.

import { OutdatedError } from "./block_store.js";
import { DatabaseFile } from "./database_file.js";
import { startHelper } from "./helper.js";
import { loadPainter } from "./painter.js";
import { allowLaterImports, loadPython } from "./python.js";
import { dropSnapshot, keepSnapshot, keptSnapshot } from "./snapshot.js";
import { Storage } from "./storage.js";

const BUNDLES = ["base", "annales", "web"];
const DATABASE = "/tmp/annales.sqlite";
const MAKE_APP = `
import gc
gc.disable()  # importing makes no garbage
from annales.site.app import BrowserApp
app = BrowserApp("${DATABASE}")
`;

async function pythonWithApp() {
  const snapshot = await keptSnapshot();
  if (snapshot) {
    try {
      return await loadPython(BUNDLES, { _loadSnapshot: snapshot.bytes });
    } catch (fault) {
      console.warn("The snapshot could not be used.", fault);
      await dropSnapshot();
    }
  }
  const python = await loadPython(BUNDLES, { _makeSnapshot: true });
  postMessage({ stage: "preparing" });
  python.runPython(MAKE_APP);
  keepSnapshot(python);
  return python;
}

async function start() {
  const python = await pythonWithApp();
  allowLaterImports(python);
  const app = python.globals.get("app");
  app.resume();
  python.pyimport("annales.site.seams").fill(startHelper, loadPainter);
  const storage = new Storage(new DatabaseFile(python.FS, DATABASE), app);
  await storage.catchUp();
  return { app, storage };
}

async function answer({ body, ...head }) {
  const { app, storage } = await started;
  await storage.catchUp();
  const { failure } = storage;
  const answered = await app.answer(JSON.stringify(head), body);
  const [replyHead, replyBody] = answered.toJs();
  answered.destroy();
  const stored = await storage.save();
  // A page or an export is given even so: all that it loses is a bookmark or a line of the log.
  if (storage.failure !== failure && head.method !== "GET") return refuseUnstored(storage.failure);
  return { ...JSON.parse(replyHead), body: replyBody, stored };
}

function refuseUnstored(fault) {
  if (fault instanceof OutdatedError) {
    return refusal(409, "Another tab changed your games at the same moment, so this was not done. Try again.");
  }
  const cause =
    fault.name === "QuotaExceededError"
      ? "This browser has no room left for Annales, so that was not done. Make room on the device"
      : `This browser would not store that (${fault.message}), so it was not done. Let this site store data`;
  return { ...refusal(503, `${cause}, and try again. Everything before it is safe.`), unstored: true };
}

/** A reply in the form that the app's pages expect. */
function refusal(status, detail) {
  const body = new TextEncoder().encode(JSON.stringify({ detail }));
  return { status, headers: [["content-type", "application/json"]], body };
}

/** The console gets the whole fault, and the player its last line. */
function reported(fault) {
  console.error(fault);
  return String(fault.message).trim().split("\n").pop();
}

const started = start();
started.then(
  ({ storage }) => postMessage({ stage: "ready", hasGames: !storage.empty }),
  (fault) => postMessage({ stage: "failed", reason: reported(fault) }),
);

addEventListener("message", async ({ data, ports: [port] }) => {
  const reply = await answer(data).catch((fault) => refusal(503, `Annales could not answer: ${reported(fault)}`));
  port.postMessage(reply, [reply.body.buffer]);
});
