// The choice of house rules, on both of the campaign's set-up pages.

/** Gives a function that says what the plan is to be founded on. */
export function offerRules(form) {
  const { house } = form.elements;
  // The difficulty of each seat was measured under each preset.
  const showMeasures = () => {
    for (const part of document.querySelectorAll("[data-under]")) part.hidden = part.dataset.under !== house.value;
  };
  form.addEventListener("change", showMeasures);
  addEventListener("pageshow", showMeasures);
  return () => ({ scenario: form.dataset.scenario, house_rules: house.value || null });
}
