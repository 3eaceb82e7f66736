/**
 * What the host sends. `game/net/page/model.py` says what each part means.
 *
 * @typedef {[number, number]} Field
 * @typedef {{at: Field, kind: string, towards: number | null}} Mark
 * @typedef {{
 *   key: string, label: string, note: string, icon: string, picture: string, seat: number | null, spoken: string,
 *   primary: boolean, chosen: boolean, final: boolean, grave: boolean, scores: boolean, compass: number | null,
 *   marks: Mark[]
 * }} Choice
 * @typedef {{picture: string, title: string, rules: string}} Face
 * @typedef {{key: string, face: Face, lit: boolean, held: boolean, tag: string}} HandCard
 * @typedef {{face: Face, by: string, struck_out: boolean}} Played
 * @typedef {{
 *   name: string, portrait: string, ball: string, standing: string, state: string, absent: boolean, cards: number,
 *   open_cards: Face[], wins: number, place: number | null, has_turn: boolean, is_me: boolean
 * }} Player
 * @typedef {{seat: number, at: Field, in_hedge: boolean}} Ball
 * @typedef {{number: number, seat: number, start: Field, marks: Mark[]}} Roll
 * @typedef {{
 *   picture: string, size: Field, hoops: Mark[], balls: Ball[], focus: Field, target: Field | null, marks: Mark[],
 *   rolls: Roll[], played: Played[], description: string
 * }} Lawn
 * @typedef {{face: Face, name: string, picture: string, note: string}} Pile
 * @typedef {{piles: Pile[], stacking: number[], clockwise: boolean}} Blanket
 * @typedef {{milliseconds: number, elapsed: number}} Countdown
 * @typedef {{called: boolean, key: string}} Race
 * @typedef {{name: string, longest_name: number, portrait: string, portraits: Choice[]}} Door
 * @typedef {{
 *   question: number, stage: "door" | "lobby" | "table" | "results", game: string, prompt: string, remark: string,
 *   wanted: boolean, players: Player[], hand: HandCard[], aims: Choice[], offers: Choice[], notices: Choice[],
 *   trouble: string, tools: Choice[], menu: Choice[], door: Door | null, lawn: Lawn | null, blanket: Blanket | null,
 *   countdown: Countdown | null, race: Race | null, draw_pile: number, log: string[], phrases: Choice[],
 *   said: {seat: number, words: string}[]
 * }} Page
 * @typedef {{heading: string, text: string, picture: string}} Rule
 * @typedef {{
 *   language: string, languages: Record<string, string>, title: string, words: Record<string, string>,
 *   rules: Rule[], back: string
 * }} Glossary
 * @typedef {{type: "Ping", number: number}
 *   | {type: "Greeting", secret: string}
 *   | {type: "Show", page: Page, glossary?: Glossary}
 *   | {type: "Download", name: string, text: string}
 *   | {type: "Garbled", cause: string}
 *   | {type: "Farewell", why: string}} Reply
 */

export const PROTOCOL = 1;
