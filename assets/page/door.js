/** Taking a seat: a name and a portrait are proposed, so that one tap joins. */

/** @import {Door, Glossary} from "./model.js" */
import { byId, image, keepButtons, make, refill, say } from "./dom.js";
import { recall, remember } from "./memory.js";

export class DoorView {
  #name = Object.assign(make("input"), { name: "nickname", autocomplete: "nickname", enterKeyHint: "go" });
  #label = make("span");
  #portraits = make("div", "portraits");
  #join = Object.assign(make("button", "primary"), { type: "submit" });
  #typed = recall("name");
  #portrait = recall("portrait");
  /** @type {Door | null} */
  #door = null;

  /** @param {(name: string, portrait: string) => void} join */
  constructor(join) {
    this.#portraits.setAttribute("role", "group");
    this.#name.oninput = () => {
      this.#typed = this.#name.value;
    };
    byId("door").onsubmit = (event) => {
      event.preventDefault();
      remember("name", this.#typed);
      remember("portrait", this.#chosen);
      join(this.#name.value, this.#chosen);
    };
  }

  /** @param {Door | null} door @param {Glossary} glossary */
  show(door, { words }) {
    this.#door = door;
    refill(byId("door"), Boolean(door), () =>
      door ? [this.#join, make("label", "", this.#label, this.#name), this.#portraits] : [],
    );
    if (!door) return;
    this.#join.dataset.choice = "join";
    this.#name.maxLength = door.longest_name;
    if (document.activeElement !== this.#name) this.#name.value = this.#typed || door.name;
    this.#name.onfocus = () => this.#typed || this.#name.select();
    this.#portraits.setAttribute("aria-label", words.portrait);
    say(this.#label, words.name);
    say(this.#join, words.join);
    this.#showPortraits(door);
  }

  get #chosen() {
    const free = this.#door?.portraits.some((portrait) => portrait.key === this.#portrait);
    return free ? this.#portrait : (this.#door?.portrait ?? "");
  }

  /** @param {Door} door */
  #showPortraits(door) {
    keepButtons(this.#portraits, door.portraits, (element, portrait) => {
      refill(element, portrait, () => [image(portrait.picture, portrait.label)]);
      element.setAttribute("aria-pressed", String(portrait.key === this.#chosen));
      element.onclick = () => {
        this.#portrait = portrait.key;
        this.#showPortraits(door);
      };
    });
  }
}
