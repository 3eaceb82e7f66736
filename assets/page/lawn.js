/** The small lawn. Its unit is one field, and a field's middle lies at its whole numbers. */

/** @import {Field, Lawn, LawnMark, Page, Roll} from "./model.js" */
import { byId, draw, isCalm, picture, refill } from "./dom.js";

const LEAST_FIELDS = 9;
const LARGEST_FIELD = 56;
/** A garden is shown whole if that leaves a field this many pixels. */
const READABLE_FIELD = 17;
const MILLISECONDS_A_STEP = 110;
const LINGERING = 400;
const ARROW = "M0 -.26L.22 .02H.08V.24H-.08V.02H-.22Z";

export class LawnView {
  #svg = byId("lawn");
  #ground = draw("g", {});
  #marks = draw("g", {});
  #trails = draw("g", { class: "trails" });
  #balls = draw("g", {});
  #world = draw("g", { class: "world" }, this.#ground, this.#trails, this.#marks, this.#balls);
  /** @type {Page | null} */
  #page = null;
  #lastRoll = Number.POSITIVE_INFINITY;
  #whole = false;
  /** Where a ball is rolling just now, which stays in view until it has come to rest. @type {Field[]} */
  #rolling = [];
  #resting = 0;

  constructor() {
    this.#svg.replaceChildren(this.#world);
    new ResizeObserver(() => this.#frame()).observe(byId("board"));
    byId("zoom").onclick = () => {
      this.#whole = !this.#whole;
      byId("zoom").setAttribute("aria-pressed", String(this.#whole));
      this.#frame();
    };
  }

  /** @param {Page} page */
  show(page) {
    const lawn = page.lawn;
    this.#page = page;
    if (!lawn) return;
    this.#svg.setAttribute("aria-label", lawn.description);
    refill(this.#ground, [lawn.picture, lawn.hoops, lawn.target], () => ground(lawn));
    const own = page.players.find((player) => player.is_me)?.ball ?? "";
    const ends = page.aims.filter((aim) => !aim.chosen).flatMap((aim) => aim.marks.slice(-1));
    const marks = previewed(page, lawn);
    refill(this.#marks, [ends, marks], () => [...ends.map(faint), ...marks.map((mark) => shape(mark, own))]);
    this.#placeBalls(page, lawn);
    this.#frame();
  }

  /** @param {Page} page @param {Lawn} lawn */
  #placeBalls(page, lawn) {
    const pictures = page.players.map((player) => player.ball);
    refill(this.#balls, pictures, () => pictures.map((name) => draw("g", {}, ball(name))));
    const fresh = lawn.rolls.filter((roll) => roll.number > this.#lastRoll);
    if (fresh.length) this.#follow(fresh);
    else if (!lawn.rolls.length) this.#trails.replaceChildren();
    page.players.forEach((player, seat) => {
      const element = /** @type {SVGElement} */ (this.#balls.children[seat]);
      const lying = lawn.balls.find((each) => each.seat === seat);
      element.setAttribute("class", `ball ${player.has_turn ? "turn" : ""} ${lying?.in_hedge ? "hedged" : ""}`);
      element.style.visibility = lying ? "visible" : "hidden";
      if (lying) element.style.transform = at(lying.at);
      const rolls = fresh.filter((roll) => roll.seat === seat);
      if (rolls.length && !isCalm()) animate(element, rolls);
    });
    this.#lastRoll = lawn.rolls.at(-1)?.number ?? -1;
  }

  /** The trail stays for one who looked away, or has asked for no motion. @param {Roll[]} rolls */
  #follow(rolls) {
    const ways = rolls.map((roll) => [roll.start, ...fieldsOf(roll)]);
    this.#trails.replaceChildren(...ways.map((way) => draw("polyline", { points: way.join(" ") })));
    this.#rolling = ways.flat();
    clearTimeout(this.#resting);
    this.#resting = setTimeout(
      () => {
        this.#rolling = [];
        this.#frame();
      },
      this.#rolling.length * MILLISECONDS_A_STEP + LINGERING,
    );
  }

  #frame() {
    const page = this.#page;
    const { width, height } = this.#svg.getBoundingClientRect();
    if (!page?.lawn || !width || !height) return;
    const [columns, rows] = page.lawn.size;
    const fitting = Math.min(width / columns, height / rows);
    const fields = [page.lawn.focus, ...this.#rolling, ...[...page.aims, ...page.offers, page.lawn].flatMap(fieldsOf)];
    const [across, down] = [span(fields, 0, page.lawn.target), span(fields, 1, page.lawn.target)];
    const near = Math.min(LARGEST_FIELD, width / across.length, height / down.length);
    const scale = this.#whole || fitting >= READABLE_FIELD ? fitting : Math.max(fitting, near);
    const [x, y] = [offset(width, columns, across.middle, scale), offset(height, rows, down.middle, scale)];
    this.#world.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    byId("zoom").hidden = fitting >= READABLE_FIELD;
  }
}

/** @param {Page} page @param {Lawn} lawn */
function previewed(page, lawn) {
  return (page.aims.find((aim) => aim.chosen) ?? page.offers.find((offer) => offer.marks.length) ?? lawn).marks;
}

/** @param {{marks: LawnMark[]}} marked */
const fieldsOf = (marked) => marked.marks.map((mark) => mark.at);

/** @param {Field} field @param {number} [size] */
const at = ([x, y], size = 1) => `translate(${x}px, ${y}px) scale(${size})`;

/**
 * What must be seen along one axis, with as much of the way to the target as is near.
 * @param {Field[]} fields @param {0 | 1} axis @param {Field | null} target
 */
function span(fields, axis, target) {
  const values = fields.map((field) => field[axis]);
  const [first = 0] = values;
  if (target) values.push(first + Math.max(-5, Math.min(5, target[axis] - first)));
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, length: Math.max(LEAST_FIELDS, most - least + 2) };
}

/** @param {number} pixels @param {number} fields @param {number} middle @param {number} scale */
function offset(pixels, fields, middle, scale) {
  const spare = pixels - fields * scale;
  const edge = spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, pixels / 2 - (middle + 0.5) * scale));
  return edge + scale / 2;
}

/** @param {Lawn} lawn */
function ground(lawn) {
  const [width, height] = lawn.size;
  const hoops = lawn.hoops.map((hoop) => placed(hoop, "way", arrow(hoop)));
  const glow = lawn.target && draw("circle", { class: "target", cx: lawn.target[0], cy: lawn.target[1], r: 0.62 });
  const whole = { x: -0.5, y: -0.5, width, height };
  const untilItIsPainted = draw("rect", { class: "grass", ...whole });
  return [
    untilItIsPainted,
    draw("image", { href: picture(lawn.picture), ...whole }),
    ...(glow ? [glow] : []),
    ...hoops,
  ];
}

/** @param {LawnMark} mark @param {string} className @param {Element[]} children */
function placed(mark, className, ...children) {
  return draw("g", { class: className, transform: `translate(${mark.at[0]} ${mark.at[1]})` }, ...children);
}

/** @param {LawnMark} mark */
const arrow = (mark) => draw("path", { class: "arrow", d: ARROW, transform: `rotate(${(mark.towards ?? 0) * 45})` });

/** @param {string} name */
function ball(name) {
  const sprite = draw("image", { href: picture(name), x: -0.48, y: -0.48, width: 0.96, height: 0.96 });
  return draw("g", {}, draw("circle", { r: 0.66 }), sprite);
}

/** Blue fields are round as well as blue, and green ones square. @param {LawnMark} mark @param {string} own */
function shape(mark, own) {
  const square = () => draw("rect", { x: -0.43, y: -0.43, width: 0.86, height: 0.86, rx: 0.18 });
  if (mark.kind === "ball") return placed(mark, "ball", ball(own));
  if (mark.kind === "ground") return placed(mark, "ground", square(), arrow(mark));
  if (mark.kind === "air") return placed(mark, "air", draw("circle", { r: 0.45 }), arrow(mark));
  const cross = mark.kind === "hit" ? [draw("path", { d: "M-.2-.2L.2.2M.2-.2L-.2.2" })] : [];
  return placed(mark, mark.kind, draw("circle", { r: mark.kind === "hole" ? 0.38 : 0.56 }), ...cross);
}

/** @param {LawnMark} mark */
const faint = (mark) => placed(mark, `end ${mark.kind}`, draw("circle", { r: 0.2 }));

/** @param {SVGElement} element @param {Roll[]} rolls */
function animate(element, rolls) {
  const frames = rolls.flatMap((roll) => [
    { transform: at(roll.start), visibility: "visible" },
    ...roll.marks.map((mark) => ({ transform: at(mark.at, mark.kind === "air" ? 1.6 : 1), visibility: "visible" })),
  ]);
  element.animate(frames, { duration: frames.length * MILLISECONDS_A_STEP, easing: "ease-out" });
}
