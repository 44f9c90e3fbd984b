// Uploading a scenario's files, and showing every mistake in them.

import { Refusal, ask, complain } from "../api.js";
import { byId, element, goTo } from "../dom.js";

const chooser = byId("upload");
const { method, url, largest } = chooser.dataset;

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(file.size ? reader.result.split(",").at(-1) : "");
    reader.onerror = () => reject(new Refusal(`“${file.name}” cannot be read. Save it, and choose it again.`));
    reader.readAsDataURL(file);
  });
}

function mistakeRow({ file, row, column, problem }) {
  const source = file?.replace(/^sheet /, ""); // the heading says so already
  const cells = Object.entries({ Sheet: source, Row: row, Column: column, Mistake: problem }).map(([label, text]) => {
    const cell = element("td", {}, String(text || "–"));
    cell.dataset.label = label;
    return cell;
  });
  return element("tr", {}, ...cells);
}

function showMistakes(mistakes) {
  byId("mistakes").hidden = !mistakes.length;
  byId("mistakes").tBodies[0].replaceChildren(...mistakes.map(mistakeRow));
}

async function upload(files) {
  if (files.reduce((sum, { size }) => sum + size, 0) > largest) {
    throw new Refusal(`That is over the limit of ${largest / 1e6} MB. Check that you chose the right files.`);
  }
  const named = await Promise.all(files.map(async (file) => [file.name, await base64(file)]));
  const { key } = await ask(method, url, { files: Object.fromEntries(named) });
  goTo(`/scenarios/${key}`);
}

chooser.addEventListener("change", async () => {
  if (!chooser.files.length) return;
  complain();
  showMistakes([]);
  byId("checking").textContent = "Checking…";
  try {
    await upload([...chooser.files]);
  } catch ({ message, mistakes = [] }) {
    byId("checking").textContent = "";
    complain(message);
    showMistakes(mistakes);
    byId("problem").scrollIntoView({ block: mistakes.length > 3 ? "start" : "center" });
  }
  chooser.value = ""; // so that the same file, mended, can be chosen again
});
