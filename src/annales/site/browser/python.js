// Starting Python in a worker.

import createModule from "./python/pyodide.asm.js";
import { loadPyodide } from "./python/pyodide.js";
import release from "./release.js";

const LIBRARY = "/python";
const NEWLINE = 10;

const address = (path) => new URL(path, import.meta.url).href;

/** Python with the standard library, msgspec and annales, but without the web stack. */
export async function startPython() {
  const python = await loadPython(["base", "annales"]);
  allowLaterImports(python);
  return python;
}

/** `options` are Pyodide's. */
export async function loadPython(bundles, options = {}) {
  const files = (await Promise.all(bundles.map(readBundle))).flat();
  return loadPyodide({
    ...options,
    indexURL: address("python/"),
    packageBaseUrl: address("python/"),
    lockFileContents: { info: release.abi, packages: {} },
    env: { PYTHONPATH: LIBRARY, ANNALES_HOME: "/tmp" },
    fsInit: async (FS) => writeFiles(FS, files),
    createPyodideModule(module) {
      // A snapshot is only the heap. Native code is linked first, to lie at the same place each time.
      module.onRuntimeInitialized = () => {
        for (const [path] of files) {
          if (path.endsWith(".so")) module.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
        }
        if (options._loadSnapshot) module.growMemory(module.INITIAL_MEMORY);
      };
      return createModule(module);
    },
  });
}

/** From now on, importing one of the packages that were left for later fetches it. */
export function allowLaterImports(python) {
  python.pyimport("annales.site.later_imports").install(release.later, fetchPackage, LIBRARY);
}

/** An import cannot wait for a promise, so this blocks. */
function fetchPackage(name) {
  const request = new XMLHttpRequest();
  request.open("GET", address(`later/${name}.zip`), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

/** A bundle is a line of JSON with names and sizes, then the contents, all gzipped. */
async function readBundle(name) {
  const response = await fetch(address(`python/${name}.bin`));
  if (!response.ok) throw new Error(await response.text());
  const unzipped = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unzipped.arrayBuffer());
  let end = bytes.indexOf(NEWLINE) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([path, size]) => [`${LIBRARY}/${path}`, bytes.subarray(end, (end += size))]);
}

function writeFiles(FS, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, bytes] of files) FS.writeFile(path, bytes, { canOwn: true });
}
