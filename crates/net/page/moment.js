// The moment that decided a finished game. The server finds it, and puts it into words.

/** @import { Moment, View } from "./messages.d.ts" */
/** @import { MoveList } from "./moves.js" */
import { part, write } from "./dom.js";
import { get } from "./requests.js";
import { language, say } from "./words.js";

/** The final position stays for so long before the board goes back to the moment. */
const RESULT_TIME = 3000;

export class MomentCard {
  /**
   * @param {MoveList} moves
   * @param {() => void} changed Draws the page again.
   */
  constructor(moves, changed) {
    this.moves = moves;
    this.changed = changed;
    /** The file and the language that were asked for last. */
    this.asked = "";
    /** @type {Moment | null} */
    this.moment = null;
    this.isOpen = false;
    this.timer = 0;
    part("#show-moment").addEventListener("click", () => this.setOpen(!this.onBoard()));
  }

  /**
   * Asks for the moment of the game that is shown, unless that has been done.
   * @param {View} view
   * @param {boolean} hasJustEnded The board then goes back to the moment by itself.
   */
  async follow(view, hasJustEnded) {
    const href = view.moment && `${view.watch}/${view.moment}`;
    const asked = `${href} ${language}`;
    if (asked === this.asked) return;
    this.asked = asked;
    this.moment = null;
    this.stay();
    if (!href) return;
    const due = performance.now() + RESULT_TIME;
    const answer = await get(href);
    const moment = await answer?.json().catch(() => null);
    if (this.asked !== asked) return;
    // A request that failed is made again with the next view.
    if (!answer) this.asked = "";
    if (!moment) return;
    this.moment = moment;
    this.changed();
    if (hasJustEnded && this.moves.count === null) {
      this.timer = setTimeout(() => this.setOpen(true), due - performance.now());
    }
  }

  /** Keeps the board from going back to the moment by itself. */
  stay() {
    clearTimeout(this.timer);
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.isOpen = isOpen;
    this.moves.goTo(isOpen && this.moment ? this.moment.moves : Infinity);
    if (isOpen) part("#moment").scrollIntoView({ block: "nearest" });
  }

  /** Returns the moment, while the board shows it. */
  onBoard() {
    return this.isOpen && this.moment?.moves === this.moves.shownCount() ? this.moment : null;
  }

  draw() {
    part("#moment").hidden = this.moment === null;
    write("#moment-caption", this.moment?.caption ?? "");
    write("#moment-headline", this.moment?.headline ?? "");
    // The body speaks of the marks on the board.
    write("#moment-body", this.onBoard()?.body ?? "");
    write("#show-moment", this.onBoard() ? say("page-to-the-end") : say("page-show-moment"));
  }
}
