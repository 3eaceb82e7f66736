/** Builds elements. Every word goes in as text, never as markup. */

export const TABLE = location.pathname;

/** @param {string} name */
export const picture = (name) => `${TABLE}/pictures/${name}`;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | false)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child !== false && child !== "").map((child) => child || ""));
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
export function draw(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} name @param {string} [words] @param {string} [className] */
export function image(name, words = "", className = "") {
  return Object.assign(make("img", className), { src: picture(name), alt: words, draggable: false });
}

/** @param {string} name */
export function icon(name) {
  const element = make("span", "icon");
  const mask = `url("${new URL(`files/art/icons/${name}.svg`, location.href)}")`;
  element.style.setProperty("mask-image", mask);
  element.style.setProperty("-webkit-mask-image", mask);
  return element;
}

/** @param {string} className @param {() => void} act @param {(Node | string | false)[]} children */
export function button(className, act, ...children) {
  return Object.assign(make("button", className, ...children), { type: "button", onclick: act });
}

/** A screen reader would read a live region again. @param {Element} element @param {string} words */
export function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

/** For what a screen reader is told in another way. @template {Element} Part @param {Part} element */
export function unspoken(element) {
  element.setAttribute("aria-hidden", "true");
  return element;
}

const SHRINKING = [1, 0.92, 0.84, 0.76];

/** Long words get smaller before their box grows, so that the lawn keeps still. @param {HTMLElement} box */
export function fit(box) {
  const room = Number.parseFloat(getComputedStyle(box).minHeight);
  for (const share of SHRINKING) {
    box.style.setProperty("--fit", String(share));
    if (box.offsetHeight <= Math.ceil(room)) return;
  }
}

/** @type {WeakMap<Element, string>} */
const madeFrom = new WeakMap();

/**
 * Gives an element new children, if what they are made from has changed.
 * @param {Element} element @param {unknown} source @param {() => (Node | string | false)[]} children
 */
export function refill(element, source, children) {
  const text = JSON.stringify(source) ?? "";
  if (madeFrom.get(element) === text) return;
  madeFrom.set(element, text);
  element.replaceChildren(...make("div", "", ...children()).childNodes);
}

/**
 * Keeps one button for each key, so that an update takes neither the focus nor a tap that has begun.
 * @template {{key: string}} Item
 * @param {Element} parent @param {Item[]} items @param {(element: HTMLButtonElement, item: Item) => void} update
 */
export function keepButtons(parent, items, update) {
  const old = new Map([...parent.querySelectorAll("button")].map((element) => [element.dataset.key, element]));
  for (const [key, element] of old) if (!items.some((item) => item.key === key)) element.remove();
  items.forEach((item, index) => {
    const element = old.get(item.key) ?? Object.assign(make("button"), { type: "button" });
    element.dataset.key = item.key;
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    update(element, item);
  });
}

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
