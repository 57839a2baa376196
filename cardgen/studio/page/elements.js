// A deck's words reach the page only as text nodes and attribute values, never as HTML.

export const $ = (selector, within = document) => within.querySelector(selector);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}
