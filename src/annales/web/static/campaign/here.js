// The campaign that this page belongs to, and the keys that its reader holds.

export const { content: here, dataset: keys } = document.querySelector("meta[name=campaign]");
export const turn = Number(keys.turn);
