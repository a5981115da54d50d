// The connection to the server. It comes back by itself, and sends a deed again until it is answered.

/** @import { Deed, Message, View } from "./messages.d.ts" */
import { recall, remember } from "./dom.js";
import { language, say } from "./words.js";

const VERSION = 2;
/** After so long in silence the server is pinged, and after as long again it is taken to be gone. */
const SILENCE = 4000;
const RETRY = 700;

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} view
 * @property {() => void} answered
 * @property {(text: string) => void} note
 * @property {(text: string, isFinal: boolean) => void} lost
 */

function device() {
  const digits = (/** @type {number} */ byte) => byte.toString(16).padStart(2, "0");
  const own =
    recall("device") ?? Array.from(crypto.getRandomValues(new Uint8Array(16)), digits).join("");
  remember("device", own);
  return own;
}

export class Line {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.token = location.pathname.split("/").pop() ?? "";
    this.device = device();
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {{ type: "act", seen: number, deed: Deed } | null} */
    this.unanswered = null;
    /** @type {string | null} */
    this.unsentName = null;
    /** A view has come, so the game was there. */
    this.hasSeen = false;
    this.hasSeat = false;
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
    const answer = await fetch(location.href, options).catch(() => null);
    // For a while, another Wuzi may have the host's port.
    if (answer?.status === 404) return this.drop(say("no-such-game"), !this.hasSeen);
    if (!answer?.ok) return this.drop((await answer?.json().catch(() => null))?.error);
    const url = new URL("../socket", location.href).href;
    const socket = new WebSocket(url.replace("http", "ws"));
    this.socket = socket;
    socket.onopen = () => this.greet();
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => this.drop();
    this.after(SILENCE, () => this.drop());
  }

  /**
   * @param {number} seen
   * @param {Deed} deed
   */
  act(seen, deed) {
    if (this.unanswered) return this.listener.note(say("still-sending"));
    this.unanswered = { type: "act", seen, deed };
    this.send(this.unanswered);
  }

  /**
   * It is sent again after each greeting, until a view has it.
   * @param {string} name
   */
  rename(name) {
    this.unsentName = name;
    this.send({ type: "name", name });
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  greet() {
    const { token, device, hasSeat: again } = this;
    const host = recall(`host-${token}`);
    // The host has already chosen this seat, with Play this side.
    const sit = host !== null && !this.hasSeen;
    const about = { token, device, again, sit, host, name: recall("name"), language };
    this.send({ type: "hello", version: VERSION, ...about });
    if (this.unanswered) this.send(this.unanswered);
    if (this.unsentName !== null) this.rename(this.unsentName);
  }

  /** @param {Message} message */
  hear(message) {
    this.after(SILENCE, () => this.ping(SILENCE));
    if (message.type === "view") {
      if (message.name === this.unsentName) this.unsentName = null;
      this.followSeat(message);
      this.listener.view(message);
    } else if (message.type === "bye") {
      this.drop(message.text, !message.retry);
    } else if (message.type !== "pong") {
      if (message.type === "refused") this.listener.note(message.text);
      if (message.type === "refused" && !message.act) return;
      this.unanswered = null;
      this.listener.answered();
    }
  }

  /**
   * Once the page has a seat, its address is that seat's private link.
   * @param {View} view
   */
  followSeat(view) {
    const hasSatDown = this.hasSeen && !this.hasSeat && view.name !== null;
    const name = recall("name");
    if (hasSatDown && name) this.rename(name);
    this.hasSeen = true;
    this.hasSeat = view.name !== null;
    if (view.private && view.private !== this.token) {
      history.replaceState({ ...history.state, invitation: this.token }, "", view.private);
      this.token = view.private;
    }
  }

  /** @param {number} patience */
  ping(patience) {
    this.send({ type: "ping" });
    this.after(patience, () => this.drop());
  }

  drop(text = say(this.hasSeen ? "reconnecting" : "server-unreachable"), isFinal = false) {
    if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close();
    this.socket = null;
    this.after(RETRY, () => isFinal || this.call());
    this.listener.lost(text, isFinal);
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
