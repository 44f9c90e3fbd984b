// The standing orders, and the numbers of a council's courses, drawn over the map.

import { along, shape } from "../surface.js";

const LABELS = { conquer: "Conquer", war: "War", hold: "Hold", reserve: "Reserve", give_up: "Give up" };
const LETTER = 30; // map units, for the width of a flag

const svg = document.querySelector("svg.atlas");
const layer = svg.appendChild(shape("g", { class: "order-marks", "aria-hidden": "true" }));

function station(code) {
  const { cx, cy } = svg.querySelector(`[data-region="${code}"] circle`);
  return { x: cx.baseVal.value, y: cy.baseVal.value };
}

/** A mark keeps its size on the screen, as the counters do. */
function pinned(code, attributes, ...parts) {
  const { x, y } = station(code);
  return shape("g", { ...attributes, transform: `translate(${x} ${y})` }, shape("g", { class: "pinned" }, ...parts));
}

/** It hangs below the region's name, since peoples' names and the capital's star stand above. */
function flag(task, code) {
  const width = LABELS[task].length * LETTER + 50;
  const cloth = shape("rect", { x: -width / 2, y: 118, width, height: 72, rx: 14 });
  return pinned(code, { class: `flag ${task}`, "data-flag": code }, cloth, shape("text", { y: 171 }, LABELS[task]));
}

function road(camp, target) {
  const [from, to] = [station(camp), station(target)];
  const points = Array.from({ length: 9 }, (_, n) => along(from, to, 0.2 + n * 0.075));
  return shape("polyline", { class: "approach", points: points.join(" ") });
}

function number({ course, to }, place, all) {
  const x = -135 - 100 * all.slice(0, place).filter((other) => other.to === to).length;
  const disc = shape("circle", { cx: x, cy: -20, r: 48 });
  return pinned(to, { class: "numbered" }, disc, shape("text", { x, y: 2 }, course));
}

export function markOrders(form) {
  const orders = JSON.parse(form.querySelector("[data-standing]")?.dataset.standing ?? "[]");
  const flags = new Map(orders.toReversed().flatMap(({ task, regions }) => regions.map((code) => [code, task])));
  const courses = [...form.querySelectorAll("[data-course]")].map(({ dataset }) => dataset).filter(({ to }) => to);
  const apart = new Set(courses.map(({ to }) => to)).size > 1;
  layer.replaceChildren(
    ...orders.filter(({ camp }) => camp).map(({ camp, regions }) => road(camp, regions[0])),
    ...[...flags].map(([code, task]) => flag(task, code)),
    ...(apart ? courses.map(number) : []),
  );
}
