/** Who is at the table. */

/** @import {Face, Glossary, Page, Player} from "./model.js" */
import { readable } from "./cards.js";
import { byId, icon, image, make, refill } from "./dom.js";

/** @param {Page} page @param {Glossary} glossary @param {(face: Face) => void} read */
export function showPlayers(page, glossary, read) {
  const list = byId("players");
  list.setAttribute("aria-label", glossary.words.players);
  refill(list, [page.players, page.stage, glossary.language], () => playerRows(page, glossary, read));
  const open = page.stage === "table" ? page.players.filter((player) => player.open_cards.length) : [];
  byId("open").setAttribute("aria-label", glossary.words.openCards);
  refill(byId("open"), open, () =>
    open.map((player) => make("li", "", image(player.portrait, player.name, "portrait"), ...openCards(player, read))),
  );
}

/** @param {Page} page */
export function showSaid({ said, players }) {
  refill(byId("said"), said, () =>
    said.map(({ seat, words }) => {
      const bubble = make("p", "", make("bdi", "", players[seat].name), make("b", "", words));
      return make("li", "", image(players[seat].portrait), bubble);
    }),
  );
}

/** @param {Player} player @param {(face: Face) => void} read */
const openCards = (player, read) => player.open_cards.map((face) => readable(face, face.title, read));

/** @param {Page} page @param {Glossary} glossary @param {(face: Face) => void} read */
export function playerRows(page, glossary, read) {
  const inOrder = [...page.players].sort((one, other) => (one.place ?? 0) - (other.place ?? 0));
  return inOrder.map((player) => row(player, page.stage === "table", glossary, read));
}

/** @param {Player} player @param {boolean} playing @param {Glossary} glossary @param {(face: Face) => void} read */
function row(player, playing, { words }, read) {
  const token = make("span", "token", image(player.portrait), player.ball && image(player.ball, "", "ball"));
  const name = make("b", "name", make("bdi", "", player.name), player.is_me && make("i", "", ` · ${words.you}`));
  const open = openCards(player, read);
  const element = make(
    "li",
    "player",
    player.place !== null && make("b", "place", String(player.place)),
    token,
    make("span", "about", name, make("small", "", [player.standing, player.state].filter(Boolean).join(" · "))),
    playing && make("span", "count", icon("cards"), make("span", "unseen", words.cards), String(player.cards)),
    player.wins > 0 && make("span", "wins", icon("star"), make("span", "unseen", words.wins), String(player.wins)),
    open.length > 0 && make("span", "open", ...open),
  );
  element.classList.toggle("me", player.is_me);
  element.classList.toggle("absent", player.absent);
  element.classList.toggle("winner", player.place === 1);
  if (player.has_turn) element.setAttribute("aria-current", "true");
  return element;
}
