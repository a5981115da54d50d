// The connection to a club.

/** @import { Message } from "./messages.d.ts" */
import { Line, VERSION } from "./line.js";
import { language, say } from "./words.js";

/**
 * Connects to the club that a key leads to.
 * @param {string} key
 * @param {boolean} brief The page shows no boards and no lists.
 * @param {(message: Message) => void} heard
 * @param {(text: string, isFinal: boolean, why?: string) => void} lost
 */
export function connectToClub(key, brief, heard, lost) {
  /** @type {Line} */
  const line = new Line({
    address: () => `../c/${key}`,
    missing: () => say("why-no-such-club"),
    opened: () => line.send({ type: "club", version: VERSION, key, language, brief }),
    heard,
    lost,
  });
  line.call();
  return line;
}
