// What every form does: what is typed outlasts a visit to another page, and Enter skips no field.
//
// A form with an id, or one of the desk's, is kept until the server accepts it. Its `data-keep` says
// what else the typing belongs to, such as a turn. A form with autocomplete="off" is kept only if it
// has one. Drafts stay in this tab, filed under the body's `data-drafts` or else the page's path.

const FIELDS = "input:not([type=password], [type=file], [type=hidden]), select, textarea:not([readonly])";

const unplaced = new Map(); // by form: the kept values that no field on this page can take yet
const accepted = new Set();
let submitted;

const keyOf = (...parts) => JSON.stringify(["draft", ...parts]);
const titleOf = (form) => form.getAttribute("id") ?? form.dataset.act;
const formKey = (form) => keyOf(document.body.dataset.drafts || location.pathname, titleOf(form), form.dataset.keep);
const isKept = (form) => titleOf(form) && (form.autocomplete !== "off" || "keep" in form.dataset);
const isTick = ({ type }) => type === "checkbox" || type === "radio";
const fieldsOf = (form) => [...form.querySelectorAll(FIELDS)].filter(nameOf);

function nameOf(field) {
  const name = field.getAttribute("aria-label") || field.name || field.id;
  return name && isTick(field) ? `${name}=${field.value}` : name;
}

function isChanged(field) {
  if (isTick(field)) return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
}

const read = (key) => JSON.parse(sessionStorage.getItem(key));

function keep(form) {
  const typed = fieldsOf(form).filter(isChanged).map((field) => [nameOf(field), isTick(field) ? field.checked : field.value]);
  const draft = { ...unplaced.get(form), ...Object.fromEntries(typed) };
  if (accepted.has(form) || !Object.keys(draft).length) sessionStorage.removeItem(formKey(form));
  else sessionStorage.setItem(formKey(form), JSON.stringify(draft));
}

/** Types the draft in again. A script that adds fields or choices later calls this once more. */
export function restore(form) {
  if (!unplaced.has(form)) unplaced.set(form, read(formKey(form)) ?? {});
  const draft = unplaced.get(form);
  for (const field of fieldsOf(form)) {
    const value = draft[nameOf(field)];
    if (value === undefined || (field.options && ![...field.options].some((option) => option.value === value))) continue;
    delete draft[nameOf(field)];
    field[isTick(field) ? "checked" : "value"] = value;
    for (let part = field; (part = part.parentElement.closest("details")); ) part.open = true;
    for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));
  }
}

/** The server has taken the form that was last submitted, so it is a draft no longer. */
export function markAccepted() {
  if (submitted) accepted.add(submitted);
}

export function hasDraft(filedUnder, id) {
  return Object.keys(sessionStorage).some((key) => key.startsWith(keyOf(filedUnder, id).slice(0, -1)));
}

/** In a form with many parts, Enter ends one field and goes on to the next. */
function stepOn(event) {
  const { key, target } = event;
  if (key !== "Enter" || event.isComposing || !target.matches("form[data-stepwise] input")) return;
  event.preventDefault();
  const later = [...target.form.elements].slice([...target.form.elements].indexOf(target) + 1);
  const isShown = (field) => field.offsetParent && !field.closest("details:not([open])");
  later.find((field) => field.matches(`${FIELDS}, .primary`) && !field.disabled && isShown(field))?.focus();
}

const keptForms = () => [...document.forms].filter(isKept);

document.addEventListener("keydown", stepOn);
document.addEventListener("DOMContentLoaded", () => keptForms().forEach(restore));
addEventListener("pagehide", () => keptForms().forEach(keep));
addEventListener("submit", ({ target }) => target.method === "dialog" || (submitted = target), true);
addEventListener("click", ({ target }) => target.closest("button:not(dialog *), input") && (submitted = null), true);
addEventListener("input", ({ target }) => accepted.delete(target.form), true);
