/** What runs on the phone's own clock: a beat's bar, and the race for the beer. */

/** @import {Page} from "./model.js" */
import { byId, say } from "./dom.js";

export class Timing {
  #counted = -1;
  /** @type {Animation | null} */
  #bar = null;
  /** When the call was put on the screen. @type {number | null} */
  #calledAt = null;

  /** From the call to now. Null before it. */
  get reaction() {
    return this.#calledAt === null ? null : Math.round(performance.now() - this.#calledAt);
  }

  /** @param {Page} page */
  show(page) {
    const { countdown, race } = page;
    if (!countdown || this.#counted !== page.question) this.#bar?.cancel();
    if (countdown && this.#counted !== page.question) {
      const { milliseconds: duration, elapsed } = countdown;
      this.#bar = byId("countdown").animate({ transform: ["scaleX(1)", "scaleX(0)"] }, { duration, delay: -elapsed });
    }
    this.#counted = countdown ? page.question : -1;

    document.body.dataset.race = race ? (race.called ? "called" : "on") : "";
    say(byId("race"), race?.called ? page.prompt : "");
    if (race?.called && this.#calledAt === null) navigator.vibrate?.(200);
    this.#calledAt = race?.called ? (this.#calledAt ?? performance.now()) : null;
  }
}
