// Plays every <figure data-time-lapse>. It imports nothing, so a saved page can carry it inline.
{
  const FRAME_MS = 280;

  const wire = (figure) => {
    const { key, frames } = JSON.parse(figure.dataset.timeLapse);
    const lands = figure.querySelectorAll(".tint");
    const grains = figure.querySelectorAll(".grain");
    const labels = figure.querySelectorAll(".nation");
    const codes = figure.querySelectorAll(".code");
    const legend = figure.querySelectorAll("[data-code]");
    const button = figure.querySelector("button");
    const slider = figure.querySelector("input");
    const last = frames.length - 1;
    let timer = null;
    let touched = false;

    const show = (turn) => {
      const [caption, holders] = frames[turn];
      [...holders].forEach((symbol, region) => {
        const [name, code, colour, grain] = key[symbol];
        lands[region].setAttribute("fill", colour);
        grains[region].setAttribute("fill", grain);
        labels[region].textContent = name;
        codes[region].textContent = code;
      });
      const present = new Set([...codes].map((code) => code.textContent));
      for (const entry of legend) entry.hidden = !present.has(entry.dataset.code);
      slider.value = turn;
      slider.setAttribute("aria-valuetext", caption);
      figure.querySelector("[data-date]").textContent = caption;
    };

    const pause = () => {
      clearInterval(timer);
      timer = null;
      touched = true;
      button.textContent = "Play";
    };

    const advance = () => {
      show(Math.min(slider.valueAsNumber + 1, last));
      if (slider.valueAsNumber === last) pause();
    };

    const play = () => {
      // The figure opens on the greatest extent, but the story starts at the beginning.
      if (!touched || slider.valueAsNumber === last) show(0);
      timer = setInterval(advance, FRAME_MS);
      button.textContent = "Pause";
    };

    button.addEventListener("click", () => (timer ? pause() : play()));
    slider.addEventListener("input", () => {
      pause();
      show(slider.valueAsNumber);
    });
    show(slider.valueAsNumber);
    button.hidden = slider.hidden = false;
  };

  const wireAll = () => document.querySelectorAll("[data-time-lapse]").forEach(wire);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", wireAll);
  else wireAll();
}
