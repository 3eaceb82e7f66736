/** Clover's cross. A tap on a pile lays the held card there if it may, and otherwise reads the pile. */

/** @import {Buttons} from "./buttons.js" */
/** @import {Face, Glossary, Page} from "./model.js" */
import { byId, image, keepButtons, make, refill } from "./dom.js";

/** @param {Page} page @param {Glossary} glossary @param {Buttons} buttons @param {(face: Face) => void} read */
export function showBlanket({ blanket, aims, draw_pile }, { words, back }, buttons, read) {
  const piles = (blanket?.piles ?? []).map((pile, index) => ({ ...pile, index, key: String(index) }));
  keepButtons(byId("cross"), piles, (element, { face, name, picture, note, index }) => {
    const lay = aims.find((aim) => aim.compass === 2 * index);
    element.className = "card";
    element.classList.toggle("lit", Boolean(lay));
    element.classList.toggle("pointed-at", Boolean(note));
    element.classList.toggle("barred", !lay && aims.some((aim) => aim.compass !== null));
    element.style.setProperty("--pile", String(index));
    element.style.zIndex = String(blanket?.stacking.indexOf(index));
    element.setAttribute("aria-label", [name, face.title, note].filter(Boolean).join(". "));
    refill(element, picture, () => [image(picture)]);
    if (lay) element.dataset.choice = lay.key;
    else delete element.dataset.choice;
    buttons.arm(element, Boolean(lay), () => (lay ? buttons.send(lay.key) : read(face)));
  });
  if (!blanket) return;
  refill(byId("stock"), [back, draw_pile], () => [image(back, words.drawPile), make("b", "", String(draw_pile))]);
  byId("turning").classList.toggle("anticlockwise", !blanket.clockwise);
  byId("turning").setAttribute("aria-label", blanket.clockwise ? words.clockwise : words.anticlockwise);
}
