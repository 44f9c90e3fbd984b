// A scenario's map, to pan and zoom.

import { BoardView } from "../board.js";
import { byId } from "../dom.js";
import { MapView } from "../map.js";

const frame = byId("preview");
const View = frame.dataset.game === "rome" ? MapView : BoardView;
new View(frame);
