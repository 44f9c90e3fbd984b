// Calling the API as this campaign's umpire.

import { Refusal, ask } from "../api.js";
import { here, keys } from "../campaign/here.js";
import { saveFile } from "../dom.js";

export const call = (method, path, body) => ask(method, `/api${here}${path}`, body, keys.umpire);

/** A plain link could not carry the token. */
export async function download(path, name, method = "GET") {
  const response = await fetch(`/api${here}${path}`, { method, headers: { authorization: `Bearer ${keys.umpire}` } });
  if (!response.ok) throw new Refusal((await response.json()).detail);
  const named = response.headers.get("content-disposition")?.match(/filename="(.+?)"/)?.[1];
  saveFile(await response.blob(), named ?? name);
}

export async function copy(button, text) {
  await navigator.clipboard.writeText(text).catch(() => {
    throw new Refusal("The browser would not copy it. Select the text, and copy it yourself.");
  });
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = label), 2000);
}
