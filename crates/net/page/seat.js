// The page's place at a game. It sends a deed again until the server has answered it.

/** @import { Deed, Message, View } from "./messages.d.ts" */
import { recall, remember } from "./dom.js";
import { Line, VERSION } from "./line.js";
import { language, say } from "./words.js";

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} view
 * @property {() => void} [answered]
 * @property {(text: string) => void} [note]
 * @property {(text: string, isFinal: boolean, why?: string) => void} lost
 */

function device() {
  const digits = (/** @type {number} */ byte) => byte.toString(16).padStart(2, "0");
  const own =
    recall("device") ?? Array.from(crypto.getRandomValues(new Uint8Array(16)), digits).join("");
  remember("device", own);
  return own;
}

export class Seat {
  /**
   * @param {string} token
   * @param {Listener} listener
   */
  constructor(token, listener) {
    this.token = token;
    this.listener = listener;
    this.device = device();
    /** @type {{ type: "act", seen: number, deed: Deed } | null} */
    this.unanswered = null;
    /** @type {string | null} */
    this.unsentName = null;
    this.hasSeat = false;
    /** @type {Line} */
    this.line = new Line({
      address: () => `../g/${this.token}`,
      missing: () => say("why-no-such-game"),
      opened: () => this.greet(),
      heard: (message) => this.hear(message),
      lost: listener.lost,
    });
  }

  /**
   * @param {number} seen
   * @param {Deed} deed
   */
  act(seen, deed) {
    if (this.unanswered) return this.listener.note?.(say("still-sending"));
    this.unanswered = { type: "act", seen, deed };
    this.line.send(this.unanswered);
  }

  /**
   * The name is sent again after each greeting, until a view has it.
   * @param {string} name
   */
  rename(name) {
    this.unsentName = name;
    this.line.send({ type: "name", name });
  }

  greet() {
    const { token, device, hasSeat: again } = this;
    const host = recall(`host-${token}`);
    // The host has already chosen this seat, on the front page or with Play this side.
    const sit = host !== null && !this.line.hasSeen;
    const about = { token, device, again, sit, host, name: recall("name"), language };
    this.line.send({ type: "hello", version: VERSION, ...about });
    if (this.unanswered) this.line.send(this.unanswered);
    if (this.unsentName !== null) this.rename(this.unsentName);
  }

  /** @param {Message} message */
  hear(message) {
    if (message.type === "view") {
      if (message.name === this.unsentName) this.unsentName = null;
      this.followSeat(message);
      this.listener.view(message);
      return;
    }
    if (message.type === "refused") this.listener.note?.(message.text);
    if (message.type === "refused" && !message.act) return;
    this.unanswered = null;
    this.listener.answered?.();
  }

  /**
   * Once the page has a seat, its address is that seat's private link.
   * @param {View} view
   */
  followSeat(view) {
    const hasSatDown = this.line.hasSeen && !this.hasSeat && view.name !== null;
    const name = recall("name");
    if (hasSatDown && name) this.rename(name);
    this.hasSeat = view.name !== null;
    if (view.private && view.private !== this.token) {
      history.replaceState({ ...history.state, invitation: this.token }, "", view.private);
      this.token = view.private;
    }
  }
}
