// Whatever comes from the server goes into the page through these: as text, never as markup.

/** The page's elements, by id. */
export const page = Object.fromEntries(
  [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[id]"))].map((found) => [found.id, found]),
);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Touches only what differs, so that focus, selections and clicks in progress survive.
 * @param {Node} parent
 * @param {Node[]} children
 */
export function refill(parent, children) {
  children.forEach((fresh, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.appendChild(fresh);
    else if (!old.cloneNode().isEqualNode(fresh.cloneNode())) old.replaceWith(fresh);
    else if (!old.isEqualNode(fresh)) refill(old, [...fresh.childNodes]);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * Covers the map with a notice and one control, or uncovers it if there is neither.
 * @param {string} notice
 * @param {HTMLElement} [control]
 */
export function announce(notice, control) {
  const asksAnew = control === page.unlock && page.unlock.hidden;
  page.curtain.hidden = !notice && !control;
  page.tools.hidden = !page.curtain.hidden;
  page.notice.textContent = notice;
  for (const other of [page.unlock, page.retry, page.joining]) other.hidden = other !== control;
  if (asksAnew) page.password.focus();
}

/** @param {unknown[]} facts those that are false or empty are left out */
export const dotted = (facts) => facts.filter(Boolean).join(" · ");
