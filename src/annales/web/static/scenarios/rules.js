// The choice of house rules, on both of the campaign's set-up pages.

/** Gives a function that says what the plan is to be founded on. */
export function offerRules(form) {
  const { house } = form.elements;
  // The difficulty of each seat was measured under the rules as written.
  const showMeasures = () => {
    for (const part of document.querySelectorAll("[data-measured]")) part.hidden = house.value !== "as_written";
  };
  form.addEventListener("change", showMeasures);
  addEventListener("pageshow", showMeasures);
  return () => ({ scenario: form.dataset.scenario, house_rules: house.value || null });
}
