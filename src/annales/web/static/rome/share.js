// A game's rank, as the steward works it out, and its picture and challenge, to pass on.

import { ask } from "../api.js";
import { byId, installed } from "../dom.js";

const [boast, picture, rank] = ["boast", "picture", "rank"].map(byId);

/** A friend can follow a link to a hosted server or a site, but not to the player's own computer. */
function link() {
  const { invitation, address } = byId("share").dataset;
  if (!invitation) return "";
  if (installed) return address && address + invitation;
  return `${parent.location.origin}${parent.location.pathname}#${invitation}`;
}

const showBoast = (words) => (boast.value = `${words} ${link()}`.trim());
const tell = (words) => (byId("shared").textContent = words);

async function copy() {
  try {
    await navigator.clipboard.writeText(boast.value);
    tell("Copied.");
  } catch {
    boast.focus();
    boast.select();
    tell("The browser would not copy it. It is selected, for you to copy.");
  }
}

const asFile = (parts) => new File(parts, "My Rome.png", { type: "image/png" });

/** From the picture on show: a browser lets a page share only just after a tap. */
async function send() {
  try {
    await picture.decode();
    const canvas = new OffscreenCanvas(picture.naturalWidth, picture.naturalHeight);
    canvas.getContext("2d").drawImage(picture, 0, 0);
    await navigator.share({ text: boast.value, files: [asFile([await canvas.convertToBlob()])] });
  } catch (fault) {
    if (fault.name !== "AbortError") tell("The browser would not share it. Save the picture instead.");
  }
}

/** Each request has a few more games played, so the work stops when the player leaves. */
async function awaitRank() {
  try {
    let answer;
    do {
      answer = await ask("POST", rank.dataset.ask);
      rank.innerHTML = answer.html;
    } while (!answer.boast);
    showBoast(answer.boast);
    picture.src += "?ranked";
    byId("ranked").textContent = rank.querySelector(".standing").textContent;
  } catch (refusal) {
    byId("rank-problem").textContent = refusal.message;
  }
}

showBoast(boast.defaultValue);
byId("copy").addEventListener("click", copy);
byId("send").addEventListener("click", send);
byId("send").hidden = !navigator.canShare?.({ files: [asFile([])] });
if (rank?.dataset.ask) awaitRank();
