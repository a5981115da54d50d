// A connection to the server, which comes back by itself.

/** @import { Message } from "./messages.d.ts" */
import { language, say } from "./words.js";

export const VERSION = 3;
/** After so long in silence the server is pinged, and after as long again it is taken to be gone. */
const SILENCE = 4000;
const RETRY = 700;

/**
 * @typedef {object} Listener
 * @property {() => string} address The page that the connection is for.
 * @property {() => string} missing The sentence that says that there is no such page.
 * @property {() => void} opened Sends the first message on a new socket.
 * @property {(message: Message) => void} heard
 * @property {(text: string, isFinal: boolean, why?: string) => void} lost
 */

export class Line {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** The server has answered, so the page was there. */
    this.hasSeen = false;
    this.isClosed = false;
    /**
     * What a server said as it shut down. It stands until the server is back.
     * @type {string | null}
     */
    this.farewell = null;
    this.timer = 0;
    // A phone that wakes has a socket that only looks open.
    const check = () => this.socket && !document.hidden && this.ping(SILENCE / 2);
    document.addEventListener("visibilitychange", check);
    addEventListener("online", check);
  }

  /** Browsers hold back a WebSocket after many have failed, so a plain request tries the way first. */
  async call() {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), SILENCE);
    const options = { headers: { "Accept-Language": language }, signal: giveUp.signal };
    const answer = await fetch(this.listener.address(), options).catch(() => null);
    if (this.isClosed) return;
    // For a while, another Wuzi may have the host's port.
    if (answer?.status === 404) return this.drop(this.listener.missing(), !this.hasSeen, "missing");
    if (!answer?.ok) return this.drop((await answer?.json().catch(() => null))?.error);
    const url = new URL("../socket", location.href).href;
    const socket = new WebSocket(url.replace("http", "ws"));
    this.socket = socket;
    socket.onopen = () => this.listener.opened();
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => this.drop();
    this.after(SILENCE, () => this.drop());
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** Ends the connection for good, and tells the listener nothing. */
  close() {
    this.isClosed = true;
    this.hangUp();
    clearTimeout(this.timer);
  }

  /** @param {Message} message */
  hear(message) {
    this.after(SILENCE, () => this.ping(SILENCE));
    if (message.type === "bye") {
      this.farewell = message.why === "shutting-down" ? message.text : null;
      this.drop(message.text, !message.retry, message.why);
    } else if (message.type !== "pong") {
      this.farewell = null;
      this.listener.heard(message);
      this.hasSeen = true;
    }
  }

  /** @param {number} patience */
  ping(patience) {
    this.send({ type: "ping" });
    this.after(patience, () => this.drop());
  }

  /**
   * @param {string} [text]
   * @param {boolean} [isFinal]
   * @param {string} [why]
   */
  drop(text, isFinal = false, why = undefined) {
    this.hangUp();
    this.after(RETRY, () => isFinal || this.call());
    const usual = this.hasSeen ? say("reconnecting") : say("server-unreachable");
    this.listener.lost(text ?? this.farewell ?? usual, isFinal, why);
  }

  hangUp() {
    if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close();
    this.socket = null;
  }

  /**
   * There is only ever one thing to wait for.
   * @param {number} milliseconds
   * @param {() => unknown} then
   */
  after(milliseconds, then) {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, milliseconds);
  }
}
