// Calling the API as this campaign's umpire.

import { ask, askUnbidden, download as fetchFile } from "../api.js";
import { here, keys } from "../campaign/here.js";

export const call = (method, path, body) => ask(method, `/api${here}${path}`, body, keys.umpire);

export const preview = (path, body) => askUnbidden("POST", `/api${here}${path}`, body, keys.umpire);

export const download = (path, name, method) => fetchFile(`/api${here}${path}`, { name, method, token: keys.umpire });
