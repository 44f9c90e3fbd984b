// Calling the API as this campaign's umpire.

import { Refusal, ask, download as fetchFile } from "../api.js";
import { here, keys } from "../campaign/here.js";

export const call = (method, path, body) => ask(method, `/api${here}${path}`, body, keys.umpire);

export const download = (path, name, method) => fetchFile(`/api${here}${path}`, { name, method, token: keys.umpire });

export async function copy(button, text) {
  await navigator.clipboard.writeText(text).catch(() => {
    throw new Refusal("The browser would not copy it. Select the text, and copy it yourself.");
  });
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = label), 2000);
}
