/** What the phone remembers. Storage may be forbidden, or belong to a scanner's own browser. */

import { TABLE } from "./dom.js";

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    // The address still has the secret, and the rest can be chosen again.
  }
}

export const secret = () => location.hash.slice(1) || recall(`secret ${TABLE.toLowerCase()}`);

/**
 * Also in the address, which is all that goes along to another browser. Only once it holds a seat, so that a
 * watcher can pass the address on.
 * @param {string} given @param {boolean} seated
 */
export function keepSecret(given, seated) {
  remember(`secret ${TABLE.toLowerCase()}`, given);
  if (seated && location.hash !== `#${given}`) history.replaceState(null, "", `#${given}`);
}

export const language = () => recall("language") || navigator.language.slice(0, 2).toLowerCase();
