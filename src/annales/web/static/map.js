// The Annals map on a page: choosing regions, order arrows and marches. See docs/map.md.

import { stillness } from "./panzoom.js";
import { Surface, along, placed, shape } from "./surface.js";

const LEGIBLE = 0.19; // pixels per map unit at which a counter's figure is about 11 px high
const ROOM = { x: 200, y: 160 }; // what a region's counters and names take up around its station
const ALL_MARCHES_MS = 1450;
const MARCH_MS = 650;
const STAGGER_MS = 160;

const STYLES = `
.atlas [data-region] { cursor: pointer; }
@media (hover: hover) { .atlas [data-region]:hover .tint { fill-opacity: .8; } }
/* What changes with every question is kept apart, so that the land beneath is not drawn again. */
.atlas :is([data-offers], [data-layer="lines"], [data-orders], [data-marches]) { will-change: opacity; }
.atlas [data-offers] use { fill: none; stroke: #3a2410; stroke-width: calc(17px * var(--pin, 1)); }
.atlas [data-offers] use + use { fill: #fff; fill-opacity: .16; stroke: #fffdf5;
  stroke-width: calc(11px * var(--pin, 1)); }`;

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
  return shape("polygon", { class: "arrow", points: points.join(" "), fill });
}

export class MapView {
  #svg;
  #surface;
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
    const focus = this.#stations.get("IT");
    this.#surface = new Surface(container, svg, STYLES, { legible: LEGIBLE, focus });
    const chosen = ({ target }) => target.closest("[data-region]")?.dataset.region;
    this.#surface.announce("region", chosen);
    svg.querySelector("[data-orders]").after(this.#surface.stage);
  }

  /** Pans just enough to bring these regions into view. */
  reveal(codes) {
    const points = [...codes].flatMap((code) => [this.#stations.get(code), this.#hearts.get(code)]);
    this.#surface.reveal(points, ROOM);
  }

  /** Outlines the regions that may be chosen, until the next call. */
  offer(codes) {
    const outlines = [...codes].map((code) => {
      const outline = shape("g", { "data-offer": code });
      const edge = shape("use", { href: `#ring-${code}` });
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
    this.#surface.update(changesSvg);
    if (stillness.matches) return;
    const routes = this.#routes(marches);
    const stagger = Math.min(STAGGER_MS, (ALL_MARCHES_MS - MARCH_MS) / routes.length);
    await Promise.all(routes.map((route, place) => this.#march(route, place * stagger)));
  }

  skip() {
    this.#surface.skip();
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

  #march({ from, to, colour, fight }, delay) {
    const goal = [to.x, to.y];
    const step = (_, n) => placed(along(from, to, Math.min(1, n / 8)));
    const course =
      from === to
        ? { trail: [], frames: [placed(goal, 0), placed(goal, 2)] }
        : { trail: [arrow(from, to, colour)], frames: Array.from({ length: 13 }, step) };
    const timing = { duration: MARCH_MS, delay, fill: "both" };
    return this.#surface.march({ ...course, colour, clash: fight && goal }, timing);
  }
}
