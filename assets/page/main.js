/** Shows each page that the table sends, and sends each tap back. It knows no rules. */

/** @import {Face, Glossary, Page, Reply} from "./model.js" */
import { showBlanket } from "./blanket.js";
import { Buttons } from "./buttons.js";
import { showHand, showHeldCard, showPlayedCards } from "./cards.js";
import { button, byId, fit, icon, make, refill, say } from "./dom.js";
import { DoorView } from "./door.js";
import { LawnView } from "./lawn.js";
import { Line } from "./line.js";
import { keepSecret, remember } from "./memory.js";
import { showPlayers, showSaid } from "./players.js";
import { Sheet } from "./sheet.js";
import { Timing } from "./timing.js";

/** For a table that has not yet said anything. */
const FIRST_WORDS = "The table cannot be reached. Bordet kan ikke nås.";
const NEWS = 3;

/** @type {Glossary | null} */
let glossary = null;
/** @type {Page | null} */
let shown = null;
/** The first tap in this race for the beer. @type {{key: string, milliseconds: number | null} | null} */
let pressed = null;
let greeted = false;

const line = new Line(hear, () => interrupt(glossary?.words.offline ?? FIRST_WORDS));
const buttons = new Buttons(tap);
const sheet = new Sheet(buttons, speak);
const door = new DoorView((name, portrait) => line.send({ type: "Join", name, portrait }));
const [lawn, timing] = [new LawnView(), new Timing()];
const tools = make("span");
const menu = button("round", () => sheet.menu(), make("span", "bars"));
byId("tools").append(tools, menu);
byId("zoom").append(icon("eye"));
byId("turning").append(icon("again"));
addEventListener("resize", () => fit(byId("saying")));
document.fonts.addEventListener("loadingdone", () => fit(byId("saying")));

/** @param {string} key */
function tap(key) {
  line.send({ type: "Tap", question: buttons.question, key, milliseconds: timing.reaction });
  if (shown?.race?.called && key === shown.race.key) pressed ??= { key, milliseconds: timing.reaction };
  sheet.close();
}

/**
 * A tap in the race cannot be made again as quickly, so one that a cut has swallowed is sent anew.
 * @param {Page} page
 */
function pressAgain(page) {
  if (!page.race?.called) pressed = null;
  if (greeted && pressed) line.send({ type: "Tap", question: page.question, ...pressed });
  greeted = false;
}

/** @param {string} language */
function speak(language) {
  remember("language", language);
  line.send({ type: "Speak", language });
  sheet.close();
}

/** @param {Reply} reply */
function hear(reply) {
  if (reply.type === "Greeting") {
    keepSecret(reply.secret, false);
    greeted = true;
  }
  if (reply.type === "Download") sheet.keepRecord(reply.name, reply.text);
  if (reply.type === "Show") {
    glossary = reply.glossary ?? glossary;
    if (glossary) show(reply.page, glossary);
    pressAgain(reply.page);
  }
  if (reply.type === "Farewell") {
    const words = glossary?.words ?? {};
    const again = button("primary", () => line.open(), (reply.why === "elsewhere" ? words.again : words.retry) ?? "↻");
    interrupt(words[reply.why] ?? FIRST_WORDS, again, ...sheet.record());
    byId("hand").replaceChildren();
    refill(byId("reading"), null, () => []);
  }
}

/** The page stays in view, but takes no taps. @param {string} words @param {Node[]} more */
function interrupt(words, ...more) {
  sheet.close();
  refill(byId("line"), words, () => [make("p", "", words), ...more]);
  byId("line").hidden = false;
  byId("table").inert = true;
  for (const choice of byId("table").querySelectorAll("button")) choice.disabled = true;
  byId("line").querySelector("button")?.focus();
}

function resume() {
  if (byId("line").hidden) return;
  byId("line").hidden = true;
  byId("table").inert = false;
  for (const choice of byId("table").querySelectorAll("button")) choice.disabled = false;
}

/** @param {Page} page @param {Glossary} glossary */
function show(page, glossary) {
  /** @param {Face} face */
  const read = (face) => sheet.read(face);
  const seated = page.players.some((player) => player.is_me);
  resume();
  keepSecret(line.secret, seated);
  showFrame(page, glossary);
  showChoices(page, glossary);
  showPlayers(page, glossary, read);
  showSaid(page);
  showHand(page, glossary, buttons);
  showHeldCard(page, glossary, buttons, read);
  showPlayedCards(page, glossary, read);
  showBlanket(page, glossary, buttons, read);
  door.show(page.door, glossary);
  sheet.follow(page, glossary);
  lawn.show(page);
  timing.show(page);
  if ((page.wanted && !shown?.wanted) || (page.race && !shown?.race)) navigator.vibrate?.(60);
  if (page.race && !shown?.race) sheet.close();
  shown = page;
}

/** @param {Page} page @param {Glossary} glossary */
function showFrame(page, { language, title, words }) {
  Object.assign(document.body.dataset, { stage: page.stage, game: page.game, wanted: page.wanted });
  document.documentElement.lang = language;
  document.title = page.wanted ? `● ${title}` : title;
  byId("emblem").setAttribute("src", `files/art/emblems/${page.game}.svg`);
  menu.setAttribute("aria-label", words.menu);
  byId("zoom").setAttribute("aria-label", words.wholeGarden);
  byId("log").setAttribute("aria-label", words.log);
  say(byId("prompt"), page.prompt);
  say(byId("remark"), page.remark || page.aims.find((aim) => aim.chosen)?.note || "");
  say(/** @type {Element} */ (byId("trouble").firstElementChild), page.trouble);
  fit(byId("saying"));
  refill(byId("log"), page.log, () => page.log.map((sentence) => make("li", "", sentence)));
  refill(byId("news"), page.log, () => page.log.slice(0, NEWS).map((sentence) => make("li", "", sentence)));
  say(byId("latest"), page.log[0] ?? "");
}

/** @param {Page} page @param {Glossary} glossary */
function showChoices(page, { words }) {
  buttons.question = page.question;
  buttons.sure = words.sure;
  buttons.portraits = page.players.map((player) => player.portrait);
  const isRose = page.aims.some((aim) => aim.compass !== null);
  byId("tray").dataset.aims = isRose ? (page.lawn ? "rose" : "piles") : page.aims.length ? "list" : "none";
  byId("tray").classList.toggle(
    "holding",
    page.hand.some((card) => card.held),
  );
  byId("tray").classList.toggle("idle", !page.aims.length && !page.offers.length && !page.hand.length);
  buttons.show(byId("aims"), page.aims, true);
  buttons.show(byId("offers"), page.offers, true);
  buttons.show(byId("notices"), page.notices, false);
  buttons.show(tools, page.tools, false);
  const racing = page.race && byId("offers").querySelector(`[data-key="${page.race.key}"]`);
  // A click comes only when the thumb lifts.
  if (racing instanceof HTMLElement) racing.onpointerdown = () => racing.click();
}
