// Makes elements. A deck's words reach the page only as text nodes and attributes, never as HTML.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {HTMLElementEventMap} Events */
/** @typedef {{[Type in keyof Events as `on${Type}`]?: (event: Events[Type]) => unknown}} Handlers */
/** @typedef {Handlers & Record<string, unknown>} Attributes */

const PROPERTIES = new Set(["value", "checked", "selected", "indeterminate"]);

/**
 * Sets attributes. `onclick` and the like are listeners, and `style` is an object of properties.
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
export function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on") || PROPERTIES.has(name)) {
      if (value !== undefined) Object.assign(element, { [name]: value });
    } else if (name === "style") {
      for (const [key, each] of Object.entries(value ?? {})) element.style.setProperty(key, each);
    } else if (value == null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
    }
  }
}

/**
 * Replaces an element's children. Those that are null or false are left out.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child != null && child !== false);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  fill(element, ...children);
  assign(element, attributes);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  fill(element, ...children);
  assign(element, attributes);
  return element;
}

/**
 * Puts these children in this order, and moves as few as it can, so that focus and scrolling stay.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** A function that says whether its arguments differ from the last, to spare needless drawing. */
export function changeDetector() {
  /** @type {string | undefined} */
  let last;
  return (/** @type {unknown[]} */ ...values) => last !== (last = JSON.stringify(values));
}

/** Whether keys now go into text. @param {EventTarget | null} target */
export function isTyping(target) {
  const fields = "textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=color])";
  return target instanceof HTMLElement && target.matches(fields);
}

const FIGURES = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** Such as "2,000" or "1.25". @param {number} number */
export const figure = (number) => FIGURES.format(number);

/** Such as "1 card" or "2,000 cards". @param {number} number @param {string} noun */
export function counted(number, noun, plural = `${noun}s`) {
  return `${figure(number)} ${number === 1 ? noun : plural}`;
}
