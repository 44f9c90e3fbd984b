// The Annals map on a page: choosing regions, carrying armies, order arrows, notes and marches. See docs/map.md.

import { stillness } from "./panzoom.js";
import { Surface, along, placed, shape } from "./surface.js";

const LEGIBLE = 0.19; // pixels per map unit at which a counter's figure is about 11 px high
const ROOM = { x: 200, y: 190 }; // what a region's counters, names and notes take up around its station
const ALL_MARCHES_MS = 1450;
const MARCH_MS = 650;
const STAGGER_MS = 160;

const NOTE_LETTER = 27; // the width of one, in map units

const STYLES = `
.atlas .note rect { fill: #fffaf0; stroke: #2b1d17; stroke-width: 5; }
.atlas .note text { fill: #2b1d17; font: 700 50px Arial, Helvetica, sans-serif; }
.atlas .note:is(.good, .bad, .rebel) text { fill: #fff; }
.atlas .note:is(.good, .bad, .rebel) rect { stroke: #fffaf0; }
.atlas .note.good rect { fill: #2f5a20; }
.atlas .note.bad rect { fill: #7c1419; }
.atlas .note.rebel rect { fill: #2b1230; stroke: #f2c14e; }
.atlas .note.held rect { fill: #ffc62e; }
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

/** A label, `y` units below a point, that keeps its size as the counters do. */
function note({ text, tone = "" }, at, y) {
  const textLength = text.length * NOTE_LETTER;
  const width = textLength + 44;
  const plate = shape("rect", { x: -width / 2, y: y - 35, width, height: 70, rx: 35 });
  const words = shape("text", { y: y + 18, textLength, lengthAdjust: "spacingAndGlyphs" }, text);
  const label = shape("g", { class: `pin note ${tone}` }, plate, words);
  return shape("g", { transform: `translate(${at.x} ${at.y})` }, label);
}

const regionOf = (target) => target?.closest("[data-region]")?.dataset.region;

export class MapView {
  #notes = shape("g", { "data-notes": "", "aria-hidden": "true" });
  #hand = shape("g", { "aria-hidden": "true" }); // the army that is being dragged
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
    this.#surface.announce("region", ({ target }) => regionOf(target));
    svg.append(this.#notes, this.#hand);
    svg.querySelector("[data-orders]").after(this.#surface.stage);
  }

  /** Pans just enough to bring these regions into view. */
  reveal(codes) {
    const points = [...codes].flatMap((code) => [this.#stations.get(code), this.#hearts.get(code)]);
    this.#surface.reveal(points, ROOM);
  }

  /** Closes in on the regions last revealed, and stays close until it is given false. */
  closeIn(close) {
    this.#surface.closeIn(close);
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

  /** Sets each { region, text, tone } under that region's name, until the next call. */
  annotate(notes) {
    const labels = notes.map((one, n) => {
      const earlier = notes.slice(0, n).filter(({ region }) => region === one.region).length;
      return note(one, this.#stations.get(one.region), 152 + 76 * earlier);
    });
    this.#notes.replaceChildren(...labels);
  }

  /** Lets the counters of `codes` be dragged, until the next call. `drop` may get no region. */
  carry(codes, { lift, drop } = {}) {
    this.#surface.grip = ({ target }) => {
      const code = target.matches("circle") && regionOf(target);
      if (!codes.includes(code)) return null;
      return {
        move: (event) => {
          if (!this.#hand.firstChild) lift(code);
          this.#drawHand(event);
        },
        drop: (event) => {
          if (!this.#hand.firstChild) return;
          this.#hand.replaceChildren();
          drop(event && regionOf(document.elementFromPoint(event.clientX, event.clientY)));
        },
      };
    };
  }

  #drawHand({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#svg.getScreenCTM().inverse());
    const counter = { class: "arrow", x: x - 45, y: y - 45, width: 90, height: 90, fill: "#a3232a" };
    this.#hand.replaceChildren(shape("rect", counter));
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
