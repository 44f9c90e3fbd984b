// Showing an order in the making on the board.

import { byId } from "../dom.js";

export function plot(board, { route, reach }) {
  board.offer(reach);
  board.showRoutes([route]);
  // On a phone the receipt may be out of sight, so its worst line stays beside the button.
  const warning = document.querySelector(".receipt .alarm") ?? document.querySelector(".receipt li");
  byId("gravest").textContent = warning?.textContent ?? "";
}

/** Brings the route into view, and the places that are one step on. */
export function revealArmy(board, { route, reach }) {
  board.reveal([...route.path, ...reach.filter(({ mp, by_sea }) => mp < 2 && !by_sea).map(({ place }) => place)]);
}
