// Pans and zooms any map from the atlas: an <svg> whose viewBox frames the board and whose
// data-world bounds the drawing. Scales are pixels per map unit.

import { element } from "./dom.js";

export const PHONE_PX = 600;
const DRAG_PX = 6; // a press that moves less than this is a tap
const BUTTONS_PX = 46; // the strip on the right that the zoom buttons may cover
const GLIDE_MS = 260;
const CLOSEST = 1.5;
const STEP = 1.5;
const CLOSE_UP = 1.8;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const STYLES = `
.panzoom { overflow: hidden; }
.panzoom > svg { position: absolute; inset: 0; width: 100%; height: 100%; cursor: grab;
  touch-action: none; user-select: none; -webkit-user-select: none; outline: none;
  -webkit-tap-highlight-color: transparent; }
.panzoom > svg:focus-visible { outline: 3px solid #33211c; outline-offset: -3px; }
.panzoom > .zoom-buttons { position: absolute; top: 10px; right: 10px; display: grid; gap: 4px; }
.panzoom > .zoom-buttons button { display: grid; place-items: center; width: 36px; height: 36px;
  min-width: 0; min-height: 0; margin: 0; padding: 0; border: 1px solid #8d7a58; border-radius: 6px;
  background: #fbf5e4; color: #33211c; cursor: pointer; }
.panzoom > .zoom-buttons button:hover { background: #fff; }
.panzoom > .zoom-buttons svg { width: 16px; fill: none; stroke: currentColor; stroke-width: 2; }`;

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function addStyles(container, text) {
  container.append(element("style", {}, text));
}

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

const isSame = (one, other) => ["x", "y", "scale"].every((key) => one[key] === other[key]);

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

function box(text) {
  const [x, y, width, height] = text.split(" ").map(Number);
  return { x, y, width, height };
}

export class PanZoom {
  /** If set, is shown each press, and may answer with { move, drop } to drag a piece and not the map. */
  grip = null;
  #held = null;
  #svg;
  #board;
  #world;
  #legible;
  #focus; // the box that a resize keeps in view
  #size = { width: 0, height: 0 };
  #view = null; // { x, y, scale }, of the centre; null until the map has a size
  #goal = null; // where a glide in progress will end
  #chosen = null; // the scale that the player has zoomed to
  #pointers = new Map();
  #travel = 0;
  #revealed = false;
  #closer = 1; // how much nearer than usual the map is shown
  #frame = 0;

  /** `legible` is the least scale at which the lettering reads; `focus` is a point to open on. */
  constructor(container, svg, { legible, focus }) {
    this.#svg = svg;
    this.#board = box(svg.getAttribute("viewBox"));
    this.#world = box(svg.dataset.world);
    this.#legible = legible;
    this.#focus = { ...focus, width: 0, height: 0 };
    container.classList.add("panzoom");
    if (getComputedStyle(container).position === "static") container.style.position = "relative";
    addStyles(container, STYLES);
    this.#addButtons(container);
    this.#listen();
    this.#resize();
    new ResizeObserver(() => this.#resize()).observe(container);
  }

  /** Whether the latest press was a drag or a pinch, and so no click. */
  get dragged() {
    return this.#travel > DRAG_PX;
  }

  /** Pans just enough to show a box, and zooms out only if it would not fit otherwise. */
  reveal(area) {
    this.#focus = area;
    if (!this.#view) return;
    // A phone shows so little that the first thing revealed belongs in the middle.
    const centred = !this.#revealed && this.#size.width < PHONE_PX;
    this.#revealed = true;
    this.#glide(this.#including(centred ? middleOf(area) : (this.#goal ?? this.#view), area));
  }

  /** Closes in on what was last revealed, or draws back. A phone is close enough already. */
  closeIn(close) {
    const closer = close && this.#size.width >= PHONE_PX ? CLOSE_UP : 1;
    if (closer === this.#closer) return;
    this.#closer = closer;
    this.#glide(this.#including(middleOf(this.#focus), this.#focus));
  }

  #including(view, area) {
    const whole = this.#whole();
    const usual = whole.scale < this.#legible * 0.95 ? this.#legible : whole.scale;
    const wanted = this.#chosen ?? usual * this.#closer;
    if (wanted <= whole.scale) return { ...whole, scale: wanted };
    const { width, height } = this.#size;
    const scale = Math.min(wanted, (width - BUTTONS_PX) / area.width, height / area.height);
    const [across, down] = [width / scale / 2, height / scale / 2];
    return {
      x: clamp(view.x, area.x + area.width + BUTTONS_PX / scale - across, area.x + across),
      y: clamp(view.y, area.y + area.height - down, area.y + down),
      scale,
    };
  }

  #whole() {
    const { width, height } = this.#board;
    const scale = Math.min(this.#size.width / width, this.#size.height / height);
    return { ...middleOf(this.#board), scale };
  }

  #resize() {
    const { width, height } = this.#svg.getBoundingClientRect();
    if (!width || !height || (width === this.#size.width && height === this.#size.height)) return;
    this.#size = { width, height };
    this.#jump(this.#including(this.#goal ?? this.#view ?? this.#focus, this.#focus));
  }

  /** The nearest view that is centred over the board and shows no edge of the drawing. */
  #allowed(view) {
    const [{ width, height }, world, board] = [this.#size, this.#world, this.#board];
    const covering = Math.max(width / world.width, height / world.height);
    const scale = clamp(view.scale, Math.max(covering, this.#whole().scale * 0.85), CLOSEST);
    const along = (axis, extent) => {
      const half = this.#size[extent] / scale / 2;
      const centre = clamp(view[axis], board[axis], board[axis] + board[extent]);
      return clamp(centre, world[axis] + half, world[axis] + world[extent] - half);
    };
    return { x: along("x", "width"), y: along("y", "height"), scale };
  }

  #show(view) {
    const { x, y, scale } = (this.#view = this.#allowed(view));
    const [width, height] = [this.#size.width / scale, this.#size.height / scale];
    const frame = `${x - width / 2} ${y - height / 2} ${width} ${height}`;
    if (frame === this.#svg.getAttribute("viewBox")) return; // setting it redraws the whole map
    this.#svg.setAttribute("viewBox", frame);
    // Lettering and counters grow more slowly than the land, so zooming in makes room.
    const pin = Math.min(1, ((this.#legible * 1.25) / scale) ** 0.7);
    this.#svg.style.setProperty("--pin", pin.toFixed(2));
  }

  #jump(view) {
    cancelAnimationFrame(this.#frame);
    this.#goal = null;
    this.#show(view);
  }

  #glide(view) {
    const [from, goal, start] = [this.#view, this.#allowed(view), performance.now()];
    if (stillness.matches || isSame(from, goal)) return this.#jump(goal);
    cancelAnimationFrame(this.#frame);
    const step = () => {
      const left = (1 - (performance.now() - start) / GLIDE_MS) ** 3;
      if (left <= 0) return this.#jump(goal);
      const between = (key) => goal[key] + (from[key] - goal[key]) * left;
      this.#show({ x: between("x"), y: between("y"), scale: between("scale") });
      this.#frame = requestAnimationFrame(step);
    };
    this.#goal = goal;
    step();
  }

  /** Remembers a view of the player's own, for a resize to keep and a reveal to zoom back to. */
  #choose(view) {
    const { x, y, scale } = this.#allowed(view);
    this.#chosen = scale;
    this.#focus = { x, y, width: 0, height: 0 };
    return view;
  }

  #pan(right, down) {
    const { x, y, scale } = this.#view;
    this.#jump(this.#choose({ x: x + right / scale, y: y + down / scale, scale }));
  }

  /** Zooms about a point of the window, which stays over the same land. */
  #zoomAt(factor, clientX, clientY) {
    const { left, top, width, height } = this.#svg.getBoundingClientRect();
    const { x, y, scale: before } = this.#view;
    const { scale } = this.#allowed({ x, y, scale: before * factor });
    const shift = 1 / before - 1 / scale;
    const [right, down] = [clientX - left - width / 2, clientY - top - height / 2];
    this.#jump(this.#choose({ x: x + right * shift, y: y + down * shift, scale }));
  }

  #addButtons(container) {
    const zoomed = (factor) => () => {
      const view = this.#goal ?? this.#view;
      return { ...view, scale: view.scale * factor };
    };
    const buttons = element("div", { className: "zoom-buttons" });
    for (const [label, icon, view] of [
      ["Zoom in", "M2 8h12M8 2v12", zoomed(STEP)],
      ["Zoom out", "M2 8h12", zoomed(1 / STEP)],
      ["Show the whole map", "M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4", () => this.#whole()],
    ]) {
      const button = element("button", { type: "button", title: label, ariaLabel: label });
      button.innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${icon}"/></svg>`;
      // A click leaves the focus where it was, so Enter still answers the page's question.
      button.addEventListener("mousedown", (event) => event.preventDefault());
      button.addEventListener("click", () => this.#glide(this.#choose(view())));
      buttons.append(button);
    }
    container.append(buttons);
  }

  #listen() {
    const svg = this.#svg;
    svg.tabIndex = 0;
    svg.addEventListener("mousedown", (event) => event.preventDefault());
    svg.addEventListener("keydown", (event) => this.#key(event));
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    svg.addEventListener("pointerdown", (event) => this.#press(event));
    svg.addEventListener("pointermove", (event) => this.#drag(event));
    // Left alone, a quick drag starts an unseen fling in Chromium, which swallows the next tap.
    svg.addEventListener("touchmove", (event) => this.dragged && event.preventDefault(), {
      passive: false,
    });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => {
        this.#pointers.delete(event.pointerId);
        this.#letGo(type === "pointerup" ? event : null);
      });
    }
  }

  /** Without an event, the piece goes back where it was. */
  #letGo(event) {
    if (this.dragged) this.#held?.drop(event);
    this.#held = null;
  }

  #key(event) {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#pan(arrow[0] * 80, arrow[1] * 80);
  }

  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
    const turn = clamp(pixels * (event.ctrlKey ? 0.01 : 0.002), -0.4, 0.4);
    this.#zoomAt(Math.exp(-turn), event.clientX, event.clientY);
  }

  #press(event) {
    if (event.button) return;
    this.#letGo(null); // a second finger makes a pinch
    if (!this.#pointers.size) this.#held = this.grip?.(event);
    this.#travel = this.#pointers.size ? Infinity : 0;
    this.#pointers.set(event.pointerId, event);
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    this.#travel = Math.max(this.#travel, apart(last, event));
    if (!this.dragged) return;
    this.#svg.setPointerCapture(event.pointerId);
    if (this.#held) return this.#held.move(event);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    this.#pointers.set(event.pointerId, event);
    const share = other ? 0.5 : 1;
    this.#pan((last.clientX - event.clientX) * share, (last.clientY - event.clientY) * share);
    if (other && apart(last, other)) {
      const middle = (axis) => (event[axis] + other[axis]) / 2;
      this.#zoomAt(apart(event, other) / apart(last, other), middle("clientX"), middle("clientY"));
    }
  }
}
