// A scenario's map, to pan and zoom.

import { BoardView } from "../board.js";
import { MapView } from "../map.js";

const frame = document.getElementById("preview");
const View = frame.dataset.game === "rome" ? MapView : BoardView;
new View(frame);
