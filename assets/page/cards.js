/** The hand, the card that is held up, and the cards on the table. */

/** @import {Buttons} from "./buttons.js" */
/** @import {Face, Glossary, Page} from "./model.js" */
import { button, byId, icon, image, keepButtons, make, refill } from "./dom.js";

/** @param {Page} page @param {Glossary} glossary @param {Buttons} buttons */
export function showHand(page, { words }, buttons) {
  const hand = byId("hand");
  hand.setAttribute("aria-label", words.hand);
  hand.classList.toggle("choosing", page.wanted && page.hand.some((card) => card.lit));
  hand.style.setProperty("--cards", String(page.hand.length));
  keepButtons(hand, page.hand, (element, card) => {
    element.dataset.choice = card.key;
    element.className = card.lit ? "card lit" : "card";
    element.setAttribute("aria-pressed", String(card.held));
    const label = [card.face.title, card.lit && words.playable, card.tag];
    element.setAttribute("aria-label", label.filter(Boolean).join(". "));
    refill(element, [card.face, card.tag], () => [image(card.face.picture), card.tag && make("b", "tag", card.tag)]);
    buttons.arm(element, false, () => buttons.send(card.key));
  });
  const held = page.hand.find((card) => card.held)?.face;
  refill(byId("reading"), [held, words.putBack], () => {
    if (!held) return [];
    const back = button("round", () => buttons.send("put-back"), icon("close"));
    back.setAttribute("aria-label", words.putBack);
    back.dataset.choice = "put-back";
    return [make("p", "", make("b", "", `${held.title} `), held.rules), back];
  });
}

/** @param {Page} page @param {Glossary} glossary @param {(face: Face) => void} read */
export function showTableCards(page, glossary, read) {
  const { lawn, blanket } = page;
  refill(byId("played"), [lawn?.played, glossary.language], () =>
    (lawn?.played ?? []).map(({ face, by, struck_out }) => {
      const label = [by, face.title, struck_out && glossary.words.struckOut].filter(Boolean).join(". ");
      return make("li", struck_out ? "struck-out" : "", readable(face, label, read), make("span", "", by));
    }),
  );
  refill(byId("blanket"), [blanket, page.draw_pile, glossary.language], () => {
    if (!blanket) return [];
    const piles = blanket.piles.map(({ face, name, note }, pile) => {
      const card = readable(face, [name, face.title, note].filter(Boolean).join(". "), read);
      card.classList.toggle("pointed-at", Boolean(note));
      card.style.setProperty("--pile", String(pile));
      card.style.zIndex = String(blanket.stacking.indexOf(pile));
      return card;
    });
    const stock = make("p", "stock", image(glossary.back, glossary.words.drawPile), String(page.draw_pile));
    return [make("div", "cross", ...piles), stock, make("p", "turning", blanket.clockwise ? "↻" : "↺")];
  });
}

/** @param {Face} face @param {string} label @param {(face: Face) => void} read */
export function readable(face, label, read) {
  return button("card", () => read(face), image(face.picture, label));
}
