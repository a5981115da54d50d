// The cards that call a member to a board. They are on the club's page, and on its games' pages.

/** @import { Call } from "./messages.d.ts" */
import { alertTo } from "./alerts.js";
import { make, redraw } from "./dom.js";
import { language, say } from "./words.js";

/**
 * The calls that were shown last, or null before the first view.
 * @type {Call[] | null}
 */
let shown = null;

/**
 * Shows the calls, and sounds for one that is new. Returns that one, if there is one.
 * @param {Call[]} calls
 */
export function drawCalls(calls) {
  const isKnown = (/** @type {Call} */ call) => shown?.some(({ id }) => id === call.id) ?? true;
  const arrived = calls.find((call) => !isKnown(call));
  shown = calls;
  redraw("#calls", [calls, language], () => calls.map(card));
  if (arrived) {
    alertTo("arrival");
    document.querySelector("#calls")?.scrollIntoView({ block: "nearest" });
  }
  return arrived;
}

/** @param {Call} call */
function card({ caption, headline, seat }) {
  const link = { href: `../g/${seat}`, className: "button primary" };
  return make(
    "div",
    { className: "card call" },
    make("p", { className: "caption" }, caption),
    make("h2", {}, headline),
    ...(seat ? [make("a", link, say("sit-down"))] : []),
  );
}
