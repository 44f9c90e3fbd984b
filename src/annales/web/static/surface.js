// What the two games' maps share on a page: panning, clicks, changing layers and played marches.

import { PanZoom, addStyles } from "./panzoom.js";
import { patch } from "./patch.js";

const STYLES = `
.atlas .arrow { stroke: #fffaf0; stroke-width: 12; paint-order: stroke; }
.atlas .clash { fill: #ffd24d; stroke: #7a1216; stroke-width: 7; }`;

/** An SVG element. */
export function shape(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children);
  return made;
}

/** A point `share` of the way along a line bowed by `bend`, and `aside` units to its left. */
export function along(from, to, share, aside = 0, bend = 0.7) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = bend * share * (1 - share);
  const lean = bend * (1 - 2 * share);
  const [tx, ty] = [dx + dy * lean, dy - dx * lean];
  const off = aside / Math.hypot(tx, ty);
  return [from.x + dx * share + dy * bow + ty * off, from.y + dy * share - dx * bow - tx * off];
}

export const placed = ([x, y], scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

function burst() {
  const points = Array.from({ length: 20 }, (_, n) => {
    const [angle, reach] = [(n * Math.PI) / 10, n % 2 ? 70 : 135];
    return [Math.cos(angle) * reach, Math.sin(angle) * reach];
  });
  return shape("polygon", { class: "clash", points: points.join(" ") });
}

export class Surface {
  /** Where marches play. The map puts it among its layers. */
  stage = shape("g", { "data-marches": "", "aria-hidden": "true" });
  #container;
  #svg;
  #panZoom;

  /** `view` is for PanZoom. */
  constructor(container, svg, styles, view) {
    this.#container = container;
    this.#svg = svg;
    addStyles(container, STYLES + styles);
    this.#panZoom = new PanZoom(container, svg, view);
  }

  /** Turns each click or tap into a bubbling event, if `chosen` finds a detail for it. */
  announce(type, chosen) {
    this.#svg.addEventListener("click", (event) => {
      const detail = !this.#panZoom.dragged && chosen(event);
      if (detail) this.#container.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
    });
  }

  /** See `PanZoom.grip`. */
  set grip(grip) {
    this.#panZoom.grip = grip;
  }

  closeIn(close) {
    this.#panZoom.closeIn(close);
  }

  /** Pans just enough to show the points that exist, with `room` around each. */
  reveal(points, room) {
    const known = points.filter(Boolean);
    if (!known.length) return;
    const [xs, ys] = [known.map(({ x }) => x), known.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs) - room.x, Math.min(...ys) - room.y];
    const [right, bottom] = [Math.max(...xs) + room.x, Math.max(...ys) + room.y];
    this.#panZoom.reveal({ x, y, width: right - x, height: bottom - y });
  }

  /** Brings each layer that `changesSvg` holds up to date. */
  update(changesSvg) {
    const changes = new DOMParser().parseFromString(changesSvg, "text/html");
    for (const layer of changes.querySelectorAll("[data-layer]")) {
      patch(this.#svg.querySelector(`[data-layer="${layer.dataset.layer}"]`), layer);
    }
  }

  skip() {
    for (const animation of this.stage.getAnimations({ subtree: true })) animation.finish();
    this.stage.replaceChildren();
  }

  /** Moves a disc over `trail` through the transforms of `frames`, with a burst at any `clash`. */
  async march({ trail, frames, colour, clash }, timing) {
    const host = shape("circle", { class: "arrow", r: 36, fill: colour });
    const group = this.stage.appendChild(shape("g", { opacity: 0 }, ...trail, host));
    host.animate({ transform: frames }, timing);
    if (clash) {
      const transform = [0, 0, 0, 1.15, 0.9].map((scale) => placed(clash, scale));
      group.appendChild(burst()).animate({ transform }, timing);
    }
    await group.animate({ opacity: [0, 1, 1, 1, 1, 1, 1, 0] }, timing).finished;
    group.remove();
  }
}
