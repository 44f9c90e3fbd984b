// Copying text, with a word of it on the button.

import { Refusal } from "./api.js";

export async function copy(button, text) {
  await navigator.clipboard.writeText(text).catch(() => {
    throw new Refusal("The browser would not copy it. Select the text, and copy it yourself.");
  });
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = label), 2000);
}
