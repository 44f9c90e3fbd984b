// The choice of house rules and tabletop rules, on both of the campaign's set-up pages.

/** Gives a function that says what the plan is to be founded on. */
export function offerRules(form) {
  const { house, rule_set } = form.elements;
  // The difficulty of each seat was measured under each preset.
  const showMeasures = () => {
    for (const part of document.querySelectorAll("[data-under]")) part.hidden = part.dataset.under !== house.value;
    for (const part of form.querySelectorAll("[data-rule-set]")) part.hidden = part.dataset.ruleSet !== rule_set.value;
  };
  form.addEventListener("change", showMeasures);
  addEventListener("pageshow", showMeasures);
  showMeasures();
  return () => ({ scenario: form.dataset.scenario, house_rules: house.value || null, rule_set: rule_set.value || null });
}
