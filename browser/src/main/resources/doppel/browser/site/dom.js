/**
 * The element of index.html with an id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * @param {string} id
 * @param {boolean} [shown]
 */
export function show(id, shown = true) {
  element(id, HTMLElement).hidden = !shown;
}

/**
 * A new element. Texts among its children stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

let noteTimer = 0;

/**
 * Says something over whatever is showing, for a while.
 * @param {string} text
 */
export function note(text) {
  element("note", HTMLElement).textContent = text;
  show("note");
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => show("note", false), 8000);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
