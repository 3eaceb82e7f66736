/** The socket to the table. It is opened again whenever it is lost, until the table says farewell. */

/** @import {Reply} from "./model.js" */
import { TABLE } from "./dom.js";
import { language, secret } from "./memory.js";
import { PROTOCOL } from "./model.js";

/** The table pings every second. After a sleep, Safari's socket looks open and is dead. */
const SILENCE = 4000;
const LONGEST_PAUSE = 3000;

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #heardAt = 0;
  #failures = 0;
  #parted = false;
  #retry = 0;
  #secret = secret();

  /** @param {(reply: Reply) => void} hear @param {() => void} lost */
  constructor(hear, lost) {
    this.hear = hear;
    this.lost = lost;
    setInterval(() => this.#check(), 1000);
    document.addEventListener("visibilitychange", () => this.#check(true));
    addEventListener("online", () => this.#check(true));
    addEventListener("pageshow", () => this.#check(true));
    this.open();
  }

  get secret() {
    return this.#secret;
  }

  open() {
    this.#hangUp();
    const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${TABLE}/socket`);
    socket.onopen = () => this.send({ type: "Hello", protocol: PROTOCOL, secret: this.#secret, language: language() });
    socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    socket.onclose = () => this.#fail();
    this.#socket = socket;
    this.#heardAt = Date.now();
    this.#parted = false;
  }

  /** A note is never kept for later: by then it would answer another question. @param {object} note */
  send(note) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(note));
  }

  /** @param {Reply} reply */
  #receive(reply) {
    this.#heardAt = Date.now();
    if (reply.type === "Ping") this.send({ type: "Pong", number: reply.number });
    if (reply.type === "Greeting") this.#secret = reply.secret;
    if (reply.type === "Show") this.#failures = 0;
    if (reply.type === "Farewell") {
      this.#hangUp();
      this.#parted = true;
    }
    this.hear(reply);
  }

  /** @param {boolean} [awoken] */
  #check(awoken = false) {
    if (this.#parted || document.hidden) return;
    if (!this.#socket) {
      if (awoken) this.open();
    } else if (Date.now() - this.#heardAt > SILENCE) this.#fail();
  }

  #fail() {
    this.#hangUp();
    this.lost();
    this.#retry = setTimeout(() => this.open(), Math.min(LONGEST_PAUSE, 100 * 2 ** this.#failures++));
  }

  #hangUp() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
