/**
 * What the host sends. `game/net/page/model.py` says what each part means.
 *
 * @typedef {[number, number]} Field
 * @typedef {{at: Field, kind: string, towards: number | null}} LawnMark
 * @typedef {{
 *   key: string, label: string, note: string, icon: string, picture: string, seat: number | null, spoken: string,
 *   primary: boolean, chosen: boolean, final: boolean, grave: boolean, scores: boolean, compass: number | null,
 *   marks: LawnMark[]
 * }} Option
 * @typedef {{picture: string, title: string, rules: string}} Face
 * @typedef {{key: string, face: Face, lit: boolean, held: boolean, tag: string}} HandCard
 * @typedef {{face: Face, by: string, struck_out: boolean}} Played
 * @typedef {{
 *   name: string, portrait: string, ball: string, standing: string, state: string, absent: boolean, cards: number,
 *   open_cards: Face[], wins: number, place: number | null, has_turn: boolean, is_me: boolean
 * }} Player
 * @typedef {{seat: number, at: Field, in_hedge: boolean}} LawnBall
 * @typedef {{number: number, seat: number, start: Field, marks: LawnMark[]}} Roll
 * @typedef {{
 *   picture: string, size: Field, hoops: LawnMark[], balls: LawnBall[], focus: Field, target: Field | null,
 *   marks: LawnMark[], rolls: Roll[], played: Played[], description: string
 * }} Lawn
 * @typedef {{face: Face, name: string, picture: string, note: string}} BlanketPile
 * @typedef {{piles: BlanketPile[], stacking: number[], clockwise: boolean}} Blanket
 * @typedef {{milliseconds: number, elapsed: number}} Countdown
 * @typedef {{called: boolean, key: string}} Race
 * @typedef {{name: string, longest_name: number, portrait: string, portraits: Option[]}} Door
 * @typedef {{
 *   question: number, stage: "door" | "lobby" | "table" | "results", game: string, prompt: string, remark: string,
 *   wanted: boolean, players: Player[], hand: HandCard[], aims: Option[], offers: Option[], notices: Option[],
 *   trouble: string, tools: Option[], menu: Option[], door: Door | null, lawn: Lawn | null, blanket: Blanket | null,
 *   countdown: Countdown | null, race: Race | null, draw_pile: number, log: string[], phrases: Option[],
 *   said: {seat: number, words: string}[]
 * }} Page
 * @typedef {{heading: string, text: string, picture: string}} GlossaryRule
 * @typedef {{
 *   language: string, languages: Record<string, string>, title: string, words: Record<string, string>,
 *   rules: GlossaryRule[], back: string
 * }} Glossary
 * @typedef {{type: "Ping", number: number}
 *   | {type: "Greeting", secret: string}
 *   | {type: "Show", page: Page, glossary?: Glossary}
 *   | {type: "Download", name: string, text: string}
 *   | {type: "Garbled", cause: string}
 *   | {type: "Farewell", why: string}} Reply
 */

export const PROTOCOL = 1;
