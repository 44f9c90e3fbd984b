// Brings part of a page up to date by its differences, so the browser redraws nothing else.

/** Makes `shown` the same as `wanted`, whose nodes it may take. */
export function patch(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  const [olds, news] = [[...shown.childNodes], [...wanted.childNodes]];
  const alike = olds.length === news.length && shown.cloneNode().isEqualNode(wanted.cloneNode());
  if (alike) olds.forEach((old, place) => patch(old, news[place]));
  else shown.replaceWith(wanted);
}
