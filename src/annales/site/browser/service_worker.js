// Serves one version of the site's files, online or not, and hands the app's requests to a shell.
// The build puts FILES above this: the digest and size of each file, by its path.

const ROOT = new URL(registration.scope).pathname;
const APP = `${ROOT}app`;
const CACHE = `annales-files ${ROOT}`;
const PATHS = Object.keys(FILES);
const NEEDED_FIRST = PATHS.filter((path) => !/^(later\/|icons\/|licences)/.test(path));
const TYPES = { js: "text/javascript", wasm: "application/wasm" }; // which some hosts get wrong
const PROGRESS_MS = 100;

// A first version starts at once. A later one must arrive whole, and then waits its turn.
addEventListener("install", (event) => event.waitUntil(registration.active && obtainAll(PATHS)));
addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions()));

const ERRANDS = {
  stayAwake: async () => {},
  claim: () => clients.claim(),
  fetchFirst: () => obtainAll(NEEDED_FIRST),
  fetchRest: () => obtainAll(PATHS),
  /** A shell asks this as it starts, or at its player's word. Any other may be in mid-decision. */
  async takeOver() {
    if ((await shells()).length > 1) throw new Error("Another tab is open");
    skipWaiting(); // the shell watches for the change itself
  },
};

addEventListener("message", (event) => {
  const report = (done) => () => event.ports[0].postMessage(done);
  event.waitUntil(ERRANDS[event.data]().then(report(true), report(false)));
});

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (url.origin !== location.origin || !url.pathname.startsWith(ROOT)) return;
  const path = decodeURI(url.pathname.slice(ROOT.length)) || "index.html";
  if (path === "app/index.html" && event.request.mode === "navigate") {
    event.respondWith(Response.redirect(`${APP}/`)); // that copy of the home page lists no games
  } else if (Object.hasOwn(FILES, path)) {
    event.respondWith(obtain(path).catch((fault) => new Response(fault.message, { status: 503 })));
  } else if (/^ap[pi]\//.test(path)) {
    event.respondWith(askApp(event, url));
  }
});

// The site's files

const downloads = new Map(); // by path, while they last
const received = new Map(); // bytes, by path
let lastTold = 0;

const addressOf = (path) => new URL(encodeURI(path), registration.scope).href;
const keyOf = (path) => `${addressOf(path)}?${FILES[path].digest}`;

async function obtainAll(paths) {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  await Promise.all(paths.map((path) => (kept.has(keyOf(path)) ? received.set(path, FILES[path].size) : obtain(path))));
}

async function obtain(path) {
  const kept = await caches.match(keyOf(path), { cacheName: CACHE });
  if (kept) return kept;
  if (!downloads.has(path)) downloads.set(path, download(path).finally(() => downloads.delete(path)));
  return responseOf(await downloads.get(path));
}

const responseOf = (blob) => new Response(blob, { headers: { "content-type": blob.type } });

async function download(path) {
  // Some hosts add to every page, so a page's digest proves nothing, and it is always fetched anew.
  const isPage = path.endsWith(".html");
  for (const cache of isPage ? ["reload"] : ["default", "reload"]) {
    const blob = await receive(path, await fetch(addressOf(path), { cache }));
    if (!blob || !(isPage || (await digestOf(blob)).startsWith(FILES[path].digest))) continue;
    await (await caches.open(CACHE)).put(keyOf(path), responseOf(blob)).catch((fault) => {
      if (serviceWorker.state === "installing") throw fault; // a version in use goes on, online
    });
    return blob;
  }
  throw new Error(`The file ${path} is missing, or belongs to another version.`);
}

async function receive(path, response) {
  if (!response.ok) return undefined;
  const [reader, chunks] = [response.body.getReader(), []];
  for (let size = 0, read; !(read = await reader.read()).done; ) {
    chunks.push(read.value);
    received.set(path, (size += read.value.length));
    tellProgress();
  }
  return new Blob(chunks, { type: TYPES[path.split(".").pop()] ?? response.headers.get("content-type") ?? "" });
}

async function digestOf(blob) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function tellProgress() {
  if (Date.now() - lastTold < PROGRESS_MS) return;
  lastTold = Date.now();
  const sum = (sizeOf) => NEEDED_FIRST.reduce((total, path) => total + sizeOf(path), 0);
  const downloaded = sum((path) => received.get(path) ?? 0) / sum((path) => FILES[path].size);
  for (const shell of await clients.matchAll()) shell.postMessage({ downloaded });
}

async function forgetOtherVersions() {
  const [cache, ours] = [await caches.open(CACHE), new Set(PATHS.map(keyOf))];
  for (const key of await cache.keys()) if (!ours.has(key.url)) await cache.delete(key);
}

// The app's requests

const shellOfPage = new Map(); // by the ids of both

/** The most recently focused comes first. */
async function shells() {
  const windows = await clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => [ROOT, `${ROOT}index.html`].includes(new URL(url).pathname));
}

/** A frame cannot be traced to its tab. Any shell would answer rightly, but a hidden one may sleep. */
async function shellFor({ clientId, resultingClientId }) {
  const open = await shells();
  const known = open.find(({ id }) => id === clientId || id === shellOfPage.get(clientId));
  const shell = known ?? open.find(({ visibilityState }) => visibilityState === "visible") ?? open[0];
  shellOfPage.set(resultingClientId || clientId, shell?.id);
  return shell;
}

async function askApp(event, url) {
  const { request } = event;
  // Scripts find the API at the site's own address as well as below the app's.
  const target = url.pathname.slice(ROOT.length - 1).replace(/^\/app\//, "/") + url.search;
  const shell = request.destination !== "document" && (await shellFor(event));
  if (!shell) return Response.redirect(`${ROOT}index.html#${target}${url.hash}`); // opened by itself
  const navigating = request.mode === "navigate";
  const fromUs = request.referrer.startsWith(`${location.origin}/`);
  if (navigating && request.method !== "GET" && !fromUs) return Response.error();

  const body = new Uint8Array(await request.arrayBuffer());
  const { port1, port2 } = new MessageChannel();
  const asked = { method: request.method, target, headers: [...request.headers], body };
  shell.postMessage({ request: asked, navigating }, [port2, body.buffer]);
  const reply = await new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
  port1.close();
  const headers = new Headers(reply.headers);
  if (headers.has("location")) return Response.redirect(new URL(headers.get("location"), url), reply.status);
  return new Response(reply.body?.length ? reply.body : null, { status: reply.status, headers });
}
