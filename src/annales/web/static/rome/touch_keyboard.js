// Keeps a question's field and its buttons above the on-screen keyboard.
// Most phones lay the keyboard over the page and shrink only the visual viewport, which CSS cannot see.

const GAP = 8; // pixels between the field and the buttons

const focusedField = () => document.querySelector("#question input:not([type]):focus");

/** Tells screen.css how high the keyboard is, and how much of the window's foot it hides. */
function measure() {
  const { height, offsetTop } = visualViewport;
  const keyboard = focusedField() ? Math.max(0, innerHeight - height) : 0;
  const { style } = document.getElementById("question");
  style.setProperty("--keyboard", `${keyboard}px`);
  style.setProperty("--covered", `${Math.max(0, keyboard - offsetTop)}px`);
}

/** Which part scrolls depends on the size of the screen, so each is tried from the inside out. */
function uncoverField() {
  const field = focusedField();
  if (!field) return;
  const { height, offsetTop } = visualViewport;
  const buttonsTop = offsetTop + height - field.form.querySelector(".answering").offsetHeight;
  for (const part of [field.closest(".asking"), field.form, document.scrollingElement]) {
    const hidden = field.getBoundingClientRect().bottom + GAP - buttonsTop;
    if (hidden > 0) part.scrollBy(0, hidden);
  }
}

export function stayAboveKeyboard() {
  visualViewport.addEventListener("scroll", measure);
  visualViewport.addEventListener("resize", () => {
    measure();
    uncoverField();
  });
  // The buttons' bar grows when it shows odds or a refusal.
  const growth = new ResizeObserver(uncoverField);
  document.getElementById("question").addEventListener("focusin", ({ currentTarget }) => {
    growth.disconnect();
    growth.observe(currentTarget.querySelector(".answering"));
  });
}
