// The campaign's board on a page: choosing places, plotted routes and marches. See docs/map.md.

import { PHONE_PX, stillness } from "./panzoom.js";
import { Surface, along, placed, shape } from "./surface.js";

const LEGIBLE = 0.27; // pixels per map unit at which a name is about 13 px high
const TAPPABLE = 0.29; // and at which near places are a fingertip apart
const NEAR_PX = 24; // a tap this close to a place counts as on it
const ROOM = { x: 340, y: 190 }; // what a place's name and armies take up around it
const STRIDE = 12; // between the points of a route
const MARCH_MS = 2000;
const BENDS = [0.3, -0.3, 0.8, -0.8, 1.4, -1.4, 2.2, -2.2];

const STYLES = `
.atlas [data-place], .atlas [data-at] { cursor: pointer; pointer-events: visiblePainted; }
@media (hover: hover) { .atlas [data-place]:hover .hit { fill: #fff; fill-opacity: .45; } }
.atlas .ring { fill: none; stroke: #3a2410; stroke-width: 16; }
.atlas .ring + .ring { stroke: var(--offer); stroke-width: 10; }
.atlas [data-offer] { --offer: #ffd866; }
.atlas [data-offer].forced { --offer: #ff8a66; }
.atlas [data-offer].passing .ring { stroke-dasharray: 15 10; }
.atlas .price { fill: var(--offer); stroke: #3a2410; stroke-width: 4; }
.atlas .price + text { font: 700 38px Arial, Helvetica, sans-serif; fill: #271d14; }
.atlas .plot { fill: none; stroke-width: calc(17px * var(--pin, 1)); stroke-linecap: round; }
.atlas .plot.edge { stroke: #fffaf0; stroke-width: calc(28px * var(--pin, 1)); }
.atlas .plot.voyage { stroke-dasharray: 44 34; }`;

const pinned = ({ x, y }, attributes, ...children) =>
  shape(
    "g",
    { ...attributes, transform: `translate(${x} ${y})` },
    shape("g", { class: "pin" }, ...children),
  );

const transformOf = (group) => group.transform.baseVal.getItem(0).matrix;

const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** Shares of a length, about a stride apart, from 0 to 1. */
function strides(length) {
  const steps = Math.max(1, Math.ceil(length / STRIDE));
  return Array.from({ length: steps + 1 }, (_, n) => n / steps);
}

function bowed(from, to, bend, shares = strides(gap(from, to))) {
  return shares.map((share) => new DOMPoint(...along(from, to, share, 0, bend)));
}

/** Which corner of a place is clear of its name and its anchors, as signs of x and y. */
function freeCorner(name) {
  const { x, y, width, height } = name.querySelector(".town")?.getBBox() ?? new DOMRect();
  const anchor = name.querySelector(".anchor")?.getBBox();
  return [x + width / 2 > 0 ? -1 : 1, (anchor ? anchor.y : y + height / 2) < -20 ? 1 : -1];
}

/** A ring with its cost: in a diamond for a forced march, and broken where he cannot stop. */
function ring(at, name, { place, mp, forced, stop = true }) {
  const kind = `${forced ? "forced" : ""} ${stop ? "" : "passing"}`.trim();
  const price = forced
    ? shape("path", { class: "price", d: "M0-33 33 0 0 33-33 0z" })
    : shape("circle", { class: "price", r: 25 });
  const edges = [0, 1].map(() => shape("circle", { class: "ring", r: 35 }));
  const transform = `translate(${freeCorner(name).map((sign) => sign * 35)})`;
  const tag = shape("g", { transform }, price, shape("text", { y: 13 }, mp));
  return pinned(at, { "data-offer": place, class: kind }, ...edges, tag);
}

/** A route's legs as lines, with a head that stops short of the last place's sign. */
function trail(legs, colour) {
  const line = (leg, kind, paint) => {
    const points = leg.points.map(({ x, y }) => [x, y]).join(" ");
    return shape("polyline", { class: kind, points, ...paint });
  };
  if (!legs.length) return [];
  const { points } = legs.at(-1);
  const [end, before] = [points.at(-1), points.at(-6) ?? points[0]];
  const turn = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  const head = { class: "arrow", d: "M-24 0-80 32-68 0-80-32z", transform: `rotate(${turn})` };
  return [
    ...legs.map((leg) => line(leg, "plot edge")),
    ...legs.map((leg) => line(leg, leg.voyage ? "plot voyage" : "plot", { stroke: colour })),
    pinned(end, {}, shape("path", { ...head, fill: colour })),
  ];
}

export class BoardView {
  #svg;
  #surface;
  #places = new Map(); // by name: { x, y, index }
  #roads = new Map(); // by the indexes of their ends

  /** `container` holds the <svg> from the atlas, and has a size of its own. */
  constructor(container) {
    const svg = (this.#svg = container.querySelector("svg.atlas"));
    svg.querySelectorAll("[data-place]").forEach((place, index) => {
      const { e: x, f: y } = transformOf(place);
      this.#places.set(place.dataset.place, { x, y, index });
    });
    for (const road of svg.querySelectorAll("[data-road]")) {
      this.#roads.set(road.dataset.road, road);
    }
    const legible = (container.clientWidth || innerWidth) < PHONE_PX ? TAPPABLE : LEGIBLE;
    this.#surface = new Surface(container, svg, STYLES, { legible, focus: this.#centre() });
    this.#surface.announce("place", (event) => this.#chosen(event));
    svg.append(this.#surface.stage);
  }

  /** Pans just enough to bring these places into view. */
  reveal(names) {
    const points = [...names].map((name) => this.#places.get(name));
    this.#surface.reveal(points, ROOM);
  }

  /** Rings each { place, mp, forced, stop }, until the next call. */
  offer(reach) {
    const known = reach.filter(({ place }) => this.#places.has(place));
    const names = this.#svg.querySelector('[data-layer="names"]').children;
    const rings = known.map((offer) => {
      const at = this.#places.get(offer.place);
      return ring(at, names[at.index], offer);
    });
    this.#svg.querySelector("[data-offers]").replaceChildren(...rings);
  }

  /** Draws each { path, colour, sails }, until the next call. A path starts where the army is. */
  showRoutes(routes) {
    const drawn = routes.flatMap((route) => trail(this.#legs(route), route.colour));
    this.#svg.querySelector("[data-orders]").replaceChildren(...drawn);
  }

  update(changesSvg) {
    this.#surface.update(changesSvg);
  }

  /** Plays every { path, colour, sails, fight } at once; resolves when they end or are skipped. */
  async animate(marches) {
    this.skip();
    if (stillness.matches) return;
    await Promise.all(marches.map((march) => this.#march(march)));
  }

  skip() {
    this.#surface.skip();
  }

  #centre() {
    const all = [...this.#places.values()];
    const mean = (axis) => all.reduce((sum, place) => sum + place[axis], 0) / (all.length || 1);
    return { x: mean("x"), y: mean("y") };
  }

  /** An army or a name stands for its place; a near miss goes to the nearest. */
  #chosen({ target, clientX, clientY }) {
    const hit = target.closest("[data-place], [data-at]");
    if (hit) return hit.dataset.place ?? hit.dataset.at;
    const screen = this.#svg.getScreenCTM();
    const point = new DOMPoint(clientX, clientY).matrixTransform(screen.inverse());
    const near = [...this.#places].filter(([, at]) => gap(at, point) * screen.a < NEAR_PX);
    return near.sort(([, one], [, other]) => gap(one, point) - gap(other, point))[0]?.[0];
  }

  #stops(path) {
    return path.map((name) => this.#places.get(name)).filter(Boolean);
  }

  #legs({ path, sails }) {
    const stops = this.#stops(path);
    const legs = stops.slice(1).map((to, n) => ({ from: stops[n], to, voyage: sails && !n }));
    return legs
      .filter(({ from, to }) => from !== to)
      .map(({ from, to, voyage }) => ({
        voyage,
        points: voyage ? this.#bySea(from, to) : this.#byLand(from, to),
      }));
  }

  /** Along the road, or straight across country where there is none, as in a rout. */
  #byLand(from, to) {
    const onward = this.#roads.get(`${from.index} ${to.index}`);
    const road = onward ?? this.#roads.get(`${to.index} ${from.index}`);
    if (!road) return bowed(from, to, 0);
    const length = road.getTotalLength();
    const points = strides(length).map((share) => road.getPointAtLength(length * share));
    return onward ? points : points.reverse();
  }

  /** The gentlest curve among those that cross least land. */
  #bySea(from, to) {
    const land = this.#svg.querySelector(".land");
    if (!land) return bowed(from, to, BENDS[2]);
    const toEarth = DOMMatrix.fromMatrix(transformOf(land.parentNode)).inverse();
    const aground = (bend) =>
      bowed(from, to, bend, strides(14 * STRIDE)).filter((point) =>
        land.isPointInFill(point.matrixTransform(toEarth)),
      ).length;
    const counts = BENDS.map(aground);
    return bowed(from, to, BENDS[counts.indexOf(Math.min(...counts))]);
  }

  #march({ path, colour, sails, fight }) {
    const legs = this.#legs({ path, sails });
    const points = legs.length ? legs.flatMap((leg) => leg.points) : this.#stops(path);
    if (!points.length || !(legs.length || fight)) return null;
    const road = points.map(({ x, y }) => [x, y]);
    // He halts for the last third of the time, so that the eye can catch up.
    const halt = Array(Math.ceil(road.length / 2)).fill(road.at(-1));
    const frames = [...road, ...halt].map((point) => placed(point));
    const march = { trail: trail(legs, colour), frames, colour, clash: fight && road.at(-1) };
    return this.#surface.march(march, { duration: MARCH_MS, fill: "both" });
  }
}
