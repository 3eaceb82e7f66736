/** Choices as buttons, and the guard that keeps a tap for the last question off the next. */

/** @import {Option} from "./model.js" */
import { icon, image, keepButtons, make, refill } from "./dom.js";

/** In milliseconds: a button that has just appeared is deaf for the first, and until the second after any tap. */
const SETTLING = 180;
const DOUBLE_TAP = 420;
const SECOND_THOUGHTS = 4000;

export class Buttons {
  #tappedAt = -DOUBLE_TAP;
  /** @type {WeakMap<Element, number>} */
  #madeFor = new WeakMap();
  /** @type {WeakMap<Element, number>} */
  #timers = new WeakMap();
  question = 0;
  /** The words on a grave choice that has had its first tap. */
  sure = "";
  /** For each seat. @type {string[]} */
  portraits = [];

  /** @param {(key: string) => void} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {Element} parent @param {Option[]} choices @param {boolean} steering */
  show(parent, choices, steering) {
    // When "Wait!" goes, "Pass" slides under the thumb that tapped it.
    const shifting = parent.childElementCount !== choices.length;
    keepButtons(parent, choices, (element, choice) => {
      if (shifting && choice.final) this.#deafen(element);
      element.classList.toggle("primary", choice.primary);
      element.classList.toggle("scores", choice.scores);
      element.classList.toggle("pictured", Boolean(choice.picture));
      if (steering) element.dataset.choice = choice.key;
      if (choice.compass !== null) element.dataset.compass = String(choice.compass);
      if (choice.chosen) element.setAttribute("aria-pressed", "true");
      else element.removeAttribute("aria-pressed");
      element.setAttribute("aria-label", [choice.label, choice.note, choice.spoken].filter(Boolean).join(". "));
      const portrait = this.portraits[choice.seat ?? -1];
      const looks = [choice.label, choice.note, choice.icon, choice.picture, choice.scores, portrait];
      refill(element, looks, () => parts(choice, portrait));
      this.arm(element, choice.final, () => (choice.grave ? this.#twice(element, choice) : this.send(choice.key)));
    });
  }

  /** @param {HTMLButtonElement} element @param {boolean} final @param {() => void} act */
  arm(element, final, act) {
    const madeFor = this.#madeFor.get(element);
    if (madeFor === undefined || (final && madeFor !== this.question)) this.#deafen(element);
    this.#madeFor.set(element, this.question);
    element.onclick = () => {
      if (element.hasAttribute("aria-disabled")) return;
      this.#tappedAt = performance.now();
      if (final) this.#deafen(element);
      act();
    };
  }

  /** Not `disabled`, which would take a screen reader's focus away. @param {HTMLElement} element */
  #deafen(element) {
    clearTimeout(this.#timers.get(element));
    element.setAttribute("aria-disabled", "true");
    const pause = Math.max(SETTLING, this.#tappedAt + DOUBLE_TAP - performance.now());
    this.#timers.set(
      element,
      setTimeout(() => element.removeAttribute("aria-disabled"), pause),
    );
  }

  /** @param {HTMLElement} element @param {Option} choice */
  #twice(element, choice) {
    if (element.dataset.sure) {
      this.send(choice.key);
      return;
    }
    element.dataset.sure = this.sure;
    element.setAttribute("aria-label", `${choice.label}. ${this.sure}`);
    this.#deafen(element);
    setTimeout(() => {
      delete element.dataset.sure;
      element.setAttribute("aria-label", choice.label);
    }, SECOND_THOUGHTS);
  }
}

/** @param {Option} choice @param {string | undefined} portrait */
function parts(choice, portrait) {
  if (choice.picture) return [image(choice.picture)];
  const sign = choice.icon || (choice.scores ? "hoop" : choice.compass === null ? "" : "arrow");
  const lead = portrait ? image(portrait, "", "portrait") : sign && icon(sign);
  return [lead, make("span", "label", choice.label), choice.note && make("small", "", choice.note)];
}
