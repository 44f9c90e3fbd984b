// The Annals map on a page: choosing regions, order arrows and marches. See docs/map.md.

import { PanZoom, addStyles, stillness } from "./panzoom.js";

const LEGIBLE = 0.19; // pixels per map unit at which a counter's figure is about 11 px high
const ROOM = { x: 200, y: 160 }; // what a region's counters and names take up around its station
const ALL_MARCHES_MS = 1450;
const MARCH_MS = 650;
const STAGGER_MS = 160;

const STYLES = `
.atlas [data-region] { cursor: pointer; }
@media (hover: hover) { .atlas [data-region]:hover .tint { fill-opacity: .8; } }
.atlas [data-offers] use { fill: none; stroke: #3a2410; stroke-width: calc(17px * var(--pin, 1)); }
.atlas [data-offers] use + use { fill: #fff; fill-opacity: .16; stroke: #fffdf5;
  stroke-width: calc(11px * var(--pin, 1)); }
.atlas .arrow { stroke: #fffaf0; stroke-width: 12; paint-order: stroke; }
.atlas .clash { fill: #ffd24d; stroke: #7a1216; stroke-width: 7; }`;

function element(name, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

/** A point `share` of the way along a bowed line, and `aside` units to its left. */
function along(from, to, share, aside = 0) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = 0.7 * share * (1 - share);
  const lean = 0.7 * (1 - 2 * share);
  const [tx, ty] = [dx + dy * lean, dy - dx * lean];
  const off = aside / Math.hypot(tx, ty);
  return [from.x + dx * share + dy * bow + ty * off, from.y + dy * share - dx * bow - tx * off];
}

/** An arrow that swells from one region and stops short of the other's counters. */
function arrow(from, to, fill) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const tip = 1 - Math.min(0.25, 95 / length);
  const neck = tip - Math.min(0.3, 85 / length);
  const side = (sign) => [
    ...Array.from({ length: 13 }, (_, n) => along(from, to, (neck * n) / 12, sign * (5 + n))),
    along(from, to, neck, sign * 46),
  ];
  const points = [...side(1), along(from, to, tip), ...side(-1).reverse()];
  return element("polygon", { class: "arrow", points: points.join(" "), fill });
}

function burst() {
  const points = Array.from({ length: 20 }, (_, n) => {
    const [angle, reach] = [(n * Math.PI) / 10, n % 2 ? 70 : 135];
    return [Math.cos(angle) * reach, Math.sin(angle) * reach];
  });
  return element("polygon", { class: "clash", points: points.join(" ") });
}

export class MapView {
  #svg;
  #panZoom;
  #stage = element("g", { "data-marches": "", "aria-hidden": "true" });
  #stations = new Map(); // where each region's counters stand
  #hearts = new Map(); // where its arrows lead

  /** `container` holds the <svg> from the atlas, and has a size of its own. */
  constructor(container) {
    const svg = (this.#svg = container.querySelector("svg.atlas"));
    for (const region of svg.querySelectorAll("[data-region]")) {
      const code = region.dataset.region;
      const { cx, cy } = region.querySelector("circle");
      const [x, y] = svg.querySelector(`[id="ring-${code}"]`).dataset.heart.split(" ").map(Number);
      this.#stations.set(code, { x: cx.baseVal.value, y: cy.baseVal.value });
      this.#hearts.set(code, { x, y });
    }
    svg.querySelector("[data-orders]").after(this.#stage);
    addStyles(container, STYLES);
    const focus = this.#stations.get("IT");
    this.#panZoom = new PanZoom(container, svg, { legible: LEGIBLE, focus });
    svg.addEventListener("click", (event) => {
      const detail = event.target.closest("[data-region]")?.dataset.region;
      if (!detail || this.#panZoom.dragged) return;
      container.dispatchEvent(new CustomEvent("region", { detail, bubbles: true }));
    });
  }

  /** Pans just enough to bring these regions into view. */
  reveal(codes) {
    const points = [...codes].flatMap((code) => [this.#stations.get(code), this.#hearts.get(code)]);
    const known = points.filter(Boolean);
    if (!known.length) return;
    const [xs, ys] = [known.map(({ x }) => x), known.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs) - ROOM.x, Math.min(...ys) - ROOM.y];
    const [right, bottom] = [Math.max(...xs) + ROOM.x, Math.max(...ys) + ROOM.y];
    this.#panZoom.reveal({ x, y, width: right - x, height: bottom - y });
  }

  /** Outlines the regions that may be chosen, until the next call. */
  offer(codes) {
    const outlines = [...codes].map((code) => {
      const outline = element("g", { "data-offer": code });
      const edge = element("use", { href: `#ring-${code}` });
      outline.append(edge, edge.cloneNode());
      return outline;
    });
    this.#svg.querySelector("[data-offers]").replaceChildren(...outlines);
  }

  /** Draws an arrow for each { from, to }, until the next call. */
  showOrders(orders) {
    const moves = this.#routes(orders).filter(({ from, to }) => from !== to);
    const arrows = moves.map(({ from, to }) => arrow(from, to, "#7a1216"));
    this.#svg.querySelector("[data-orders]").replaceChildren(...arrows);
  }

  /** Shows a position at once; resolves when its marches have played or been skipped. */
  async update(changesSvg, marches = []) {
    this.skip();
    const changes = new DOMParser().parseFromString(changesSvg, "text/html");
    for (const layer of changes.querySelectorAll("[data-layer]")) {
      this.#svg.querySelector(`[data-layer="${layer.dataset.layer}"]`).replaceWith(layer);
    }
    if (stillness.matches) return;
    const routes = this.#routes(marches);
    const stagger = Math.min(STAGGER_MS, (ALL_MARCHES_MS - MARCH_MS) / routes.length);
    await Promise.all(routes.map((route, place) => this.#march(route, place * stagger)));
  }

  skip() {
    for (const animation of this.#stage.getAnimations({ subtree: true })) animation.finish();
    this.#stage.replaceChildren();
  }

  /** Moves with points for codes. One from nowhere, such as a rising, starts where it ends. */
  #routes(moves) {
    return moves
      .filter(({ to }) => this.#hearts.has(to))
      .map((move) => {
        const to = this.#hearts.get(move.to);
        return { ...move, to, from: this.#hearts.get(move.from) ?? to };
      });
  }

  async #march({ from, to, colour, fight }, delay) {
    const timing = { duration: MARCH_MS, delay, fill: "both" };
    const place = ([x, y], scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;
    const goal = [to.x, to.y];
    const group = this.#stage.appendChild(element("g", { opacity: 0 }));
    const host = element("circle", { class: "arrow", r: 36, fill: colour });
    if (from === to) {
      host.animate({ transform: [place(goal, 0), place(goal, 2)] }, timing);
    } else {
      group.append(arrow(from, to, colour));
      const road = Array.from({ length: 13 }, (_, n) => along(from, to, Math.min(1, n / 8)));
      host.animate({ transform: road.map((point) => place(point)) }, timing);
    }
    group.append(host);
    if (fight) {
      const transform = [0, 0, 0, 1.15, 0.9].map((scale) => place(goal, scale));
      group.appendChild(burst()).animate({ transform }, timing);
    }
    await group.animate({ opacity: [0, 1, 1, 1, 1, 1, 1, 0] }, timing).finished;
    group.remove();
  }
}
