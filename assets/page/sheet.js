/** What opens over the table: the menu, the rule card, and a card close up. */

/** @import {Buttons} from "./buttons.js" */
/** @import {Face, Glossary, Page} from "./model.js" */
import { button, byId, icon, image, make, refill } from "./dom.js";
import { playerRows } from "./players.js";

export class Sheet {
  #dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
  #choices = make("div", "menu");
  #phrases = make("div", "phrases");
  /** The latest record that the table has given, as a link. */
  #record = make("a", "record");
  #players = make("ul", "players");
  #log = make("ol", "log");
  /** @type {Glossary | null} */
  #glossary = null;

  /** @param {Buttons} buttons @param {(language: string) => void} speak */
  constructor(buttons, speak) {
    this.buttons = buttons;
    this.speak = speak;
    this.#dialog.onclick = (event) => event.target === this.#dialog && this.close();
  }

  /** @param {Page} page @param {Glossary} glossary */
  follow(page, glossary) {
    this.#glossary = glossary;
    this.buttons.show(this.#choices, page.menu, false);
    this.buttons.show(this.#phrases, page.phrases, false);
    refill(this.#players, page.players, () => playerRows(page, glossary, (face) => this.read(face)));
    refill(this.#log, page.log, () => page.log.map((line) => make("li", "", line)));
  }

  /** @param {string} name @param {string} text */
  keepRecord(name, text) {
    URL.revokeObjectURL(this.#record.href);
    this.#record.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    this.#record.download = name;
  }

  /** The button that saves it, if there is one. */
  record() {
    const words = this.#glossary?.words.saveRecord ?? "";
    return this.#record.download ? [button("", () => this.#record.click(), icon("folder"), words)] : [];
  }

  close() {
    this.#dialog.close();
  }

  menu() {
    if (!this.#glossary) return;
    const { words, languages, language } = this.#glossary;
    const tongues = Object.entries(languages).map(([code, name]) => {
      const element = button("", () => this.speak(code), name);
      element.lang = code;
      element.setAttribute("aria-pressed", String(code === language));
      return element;
    });
    const rules = button("", () => this.rules(), icon("rules"), words.rules);
    const phrases = this.#phrases.childElementCount ? [make("h3", "unseen", words.say), this.#phrases] : [];
    const own = [
      ...phrases,
      make("div", "menu", rules, ...this.record()),
      make("h3", "unseen", words.language),
      make("p", "row", ...tongues),
      this.#choices,
    ];
    const log = this.#log.childElementCount ? [make("h3", "", words.log), this.#log] : [];
    this.#open(words.menu, ...own, make("h3", "", words.players), this.#players, ...log);
  }

  rules() {
    const rules = (this.#glossary?.rules ?? []).map((rule) =>
      make("article", "rule", image(rule.picture), make("div", "", make("h3", "", rule.heading), rule.text)),
    );
    this.#open(this.#glossary?.words.rules ?? "", ...rules);
  }

  /** @param {Face} face */
  read(face) {
    this.#open(face.title, image(face.picture, "", "close-up"), make("p", "text", face.rules));
  }

  /** @param {string} title @param {Node[]} children */
  #open(title, ...children) {
    const close = button("round", () => this.close(), icon("close"));
    close.setAttribute("aria-label", this.#glossary?.words.close ?? "");
    this.#dialog.setAttribute("aria-label", title);
    this.#dialog.replaceChildren(make("header", "", make("h2", "", title), close), make("div", "body", ...children));
    if (!this.#dialog.open) this.#dialog.showModal();
    close.focus();
  }
}
