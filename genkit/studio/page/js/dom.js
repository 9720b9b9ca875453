// Builds elements, and brings the page into line with them. Text is only ever added as text.

const STATES = ["value", "checked"];
// Most elements are only compared and thrown away. In this document, their pictures do not load.
const drafts = document.implementation.createHTMLDocument();

/** `h("button.small", { onclick }, "Undo")`. A `key` tells an element from its siblings. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = drafts.createElement(tag || "div");
  const { class: more, ...given } = attributes ?? {};
  const className = [...classes, more].filter(Boolean).join(" ");
  if (className) element.className = className;
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  element.given = given;
  for (const [name, value] of Object.entries(given)) {
    if (name.startsWith("on") || STATES.includes(name)) element[name] = value;
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (name !== "key" && (value || value === 0 || value === "")) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  return element;
}

const identity = (node) => `${node.nodeName} ${node.given?.key ?? node.id ?? ""} ${node.classList?.[0]}`;

/** Keeps the elements that are there, and with them the focus, scrolling and half-typed text. */
export function patch(parent, wanted) {
  const spare = Map.groupBy([...parent.childNodes], identity);
  const pairs = wanted.map((fresh) => [spare.get(identity(fresh))?.shift(), fresh]);
  for (const unused of [...spare.values()].flat()) unused.remove();
  let next = parent.firstChild;
  for (const [old, fresh] of pairs) {
    if (old) update(old, fresh);
    if (old && old === next) next = next.nextSibling;
    else parent.insertBefore(old ?? fresh, next);
  }
}

function update(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const before = old.given ?? {};
  const now = fresh.given ?? {};
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && name !== "open") old.setAttribute(name, value);
  }
  patch(old, [...fresh.childNodes]);
  for (const name of Object.keys({ ...before, ...now })) {
    const isBeingTyped = name === "value" && old === document.activeElement && before.value === now.value;
    const isState = STATES.includes(name) && old[name] !== now[name] && !isBeingTyped;
    if (name.startsWith("on") || isState) old[name] = now[name];
  }
  old.given = now;
}

let draw = () => {};
let isDue = false;

export function drawWith(drawer) {
  draw = drawer;
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/** Moves the focus, once the page has been redrawn. */
export function focusOn(selector, options) {
  redraw();
  queueMicrotask(() => document.querySelector(selector)?.focus(options));
}

export const counted = (count, noun, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const baseName = (path) => path.split("/").pop();
