// Python's memory, kept once the app has started, so that a return visit skips the imports.
// It is made on the device, holds no game, and serves only the version that made it.

import release from "./release.js";

const CACHE = `annales-snapshot ${new URL(".", import.meta.url).pathname}`;

/** A promise of its bytes, in a box so that Python can load meanwhile. Undefined if there is none. */
export async function keptSnapshot() {
  const kept = await caches.match(release.version, { cacheName: CACHE }).catch(() => undefined);
  return kept && { bytes: kept.arrayBuffer() };
}

/** Takes it at once, and stores it in the background. Without one, starting is only slower. */
export async function keepSnapshot(python) {
  try {
    const snapshot = new Response(python.makeMemorySnapshot());
    await dropSnapshot();
    await (await caches.open(CACHE)).put(release.version, snapshot);
  } catch (fault) {
    console.warn("No snapshot was kept.", fault);
  }
}

/** True if there was one. */
export const dropSnapshot = () => caches.delete(CACHE).catch(() => false);
