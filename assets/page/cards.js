/** The hand, the card that is held up, and the cards on the table. */

/** @import {Buttons} from "./buttons.js" */
/** @import {Face, Glossary, Page} from "./model.js" */
import { button, byId, icon, image, keepButtons, make, refill, unspoken } from "./dom.js";

/** Cards in a row. None covers another: a longer hand gets smaller, and takes more rows. */
const LEAST_ACROSS = 4;
const MOST_ACROSS = 6;
/** Three rows of three. A fourth would crowd the table out. */
const MOST_TITLED = 9;

/** @param {Page} page @param {Glossary} glossary @param {Buttons} buttons */
export function showHand(page, { words }, buttons) {
  const hand = byId("hand");
  hand.setAttribute("aria-label", words.hand);
  hand.classList.toggle("choosing", page.wanted && page.hand.some((card) => card.lit));
  const crowded = page.hand.length > MOST_ACROSS;
  const across = crowded ? MOST_ACROSS + 1 : Math.max(page.lawn ? MOST_ACROSS : LEAST_ACROSS, page.hand.length);
  hand.style.setProperty("--across", String(across));
  hand.classList.toggle("crowded", crowded);
  hand.classList.toggle("titled", across >= MOST_ACROSS && page.hand.length <= MOST_TITLED);
  keepButtons(hand, page.hand, (element, card) => {
    element.dataset.choice = card.key;
    element.className = card.lit ? "card lit" : "card";
    element.setAttribute("aria-pressed", String(card.held));
    const label = [card.face.title, card.lit && words.playable, card.tag];
    element.setAttribute("aria-label", label.filter(Boolean).join(". "));
    refill(element, [card.face, card.tag], () => [
      image(card.face.picture),
      make("span", "title", card.face.title),
      card.tag && make("b", "tag", card.tag),
    ]);
    buttons.arm(element, false, () => buttons.send(card.key));
  });
}

/** @param {Page} page @param {Glossary} glossary @param {Buttons} buttons @param {(face: Face) => void} read */
export function showHeldCard(page, { words }, buttons, read) {
  const held = page.hand.find((card) => card.held)?.face;
  refill(byId("reading"), [held, words.putBack], () => {
    if (!held) return [];
    const text = make("span", "", make("b", "", `${held.title} `), make("span", "rules", held.rules));
    const more = button("held", () => read(held), image(held.picture), text);
    more.title = words.wholeCard;
    const back = button("round", () => buttons.send("put-back"), icon("close"));
    back.setAttribute("aria-label", words.putBack);
    back.dataset.choice = "put-back";
    return [more, back];
  });
}

/** @param {Page} page @param {Glossary} glossary @param {(face: Face) => void} read */
export function showPlayedCards({ lawn }, glossary, read) {
  refill(byId("played"), [lawn?.played, glossary.language], () =>
    (lawn?.played ?? []).map(({ face, by, struck_out }) => {
      const label = [by, face.title, struck_out && glossary.words.struckOut].filter(Boolean).join(". ");
      return make("li", struck_out ? "struck-out" : "", readable(face, label, read), unspoken(make("span", "", by)));
    }),
  );
}

/** @param {Face} face @param {string} label @param {(face: Face) => void} read */
export function readable(face, label, read) {
  return button("card", () => read(face), image(face.picture, label));
}
