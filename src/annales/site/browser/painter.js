// SVG to PNG, for letters' maps. resvg and the fonts are fetched only when a map is first wanted.

const FONTS = ["EBGaramond[wght].ttf", "EBGaramond-Italic[wght].ttf"];

let loading;

/** Gives a function from an SVG's text to a PNG's bytes, or undefined if a file cannot be had. */
export function loadPainter(family) {
  return (loading ??= load(family).catch((fault) => {
    console.warn("The painter could not be loaded.", fault);
    loading = undefined;
  }));
}

async function load(family) {
  const paths = ["later/resvg.wasm", "later/resvg.js", ...FONTS.map((name) => `app/fonts/${name}`)];
  // The script is fetched before it is imported, since a browser never retries a failed import.
  const [wasm, , ...fontBuffers] = await Promise.all(paths.map(read));
  const { initWasm, Resvg } = await import("./later/resvg.js");
  await initWasm(wasm);
  const font = { fontBuffers, defaultFontFamily: family, serifFamily: family, sansSerifFamily: family };
  return (svg) => {
    const drawing = new Resvg(svg, { font });
    const image = drawing.render();
    const png = image.asPng();
    for (const made of [image, drawing]) made.free();
    return png;
  };
}

async function read(path) {
  const response = await fetch(new URL(encodeURI(path), import.meta.url));
  if (!response.ok) throw new Error(await response.text());
  return new Uint8Array(await response.arrayBuffer());
}
