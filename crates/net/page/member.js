// A member's own part of the club: where to sit, the games on offer, and their earlier games.

/** @import { Attendance, MemberView, OfferRow, PastGame } from "./messages.d.ts" */
import { ask, key, showNote } from "./ask.js";
import { markOwnName } from "./bulletin.js";
import { drawCalls } from "./calls.js";
import { confirmFirst } from "./dialogs.js";
import { button, dialog, make, onSubmit, part, redraw, remember, write } from "./dom.js";
import { forgetKey, memberships, rememberClub, useKey } from "./memberships.js";
import { folded, linkCard } from "./share.js";
import { TermsFields } from "./terms.js";
import { language, say } from "./words.js";

const terms = new TermsFields(part("#offer-terms"));
/** The member has offered a game or has taken one, so its board opens by itself. */
let isLookingForGame = false;

/** @param {MemberView} view */
export function drawMember(view) {
  rememberClub(view.id, { name: view.club, member: key });
  useKey(view.id, key);
  markOwnName(view.name);
  const arrived = drawCalls(view.calls);
  if (arrived) showNote("");
  if (isLookingForGame && arrived?.seat) location.assign(`../g/${arrived.seat}`);
  const isOffering = view.offers.some((offer) => offer.is_own);
  if (arrived || isOffering) isLookingForGame = isOffering;

  write("#member-name", view.name);
  const isNew = view.games.length === 0 && view.calls.length === 0 && view.attendance === null;
  write("#standing", isNew ? say("club-you-have-joined") : view.standing);
  drawAttendance(view.attendance);
  redraw("#offers", [view.offers, language], () => view.offers.map(offerRow));
  part("#offer").hidden = isOffering;
  part("#offer").onclick = () => {
    terms.draw(view.terms);
    dialog("#offering").showModal();
  };
  part("#own-games").hidden = view.games.length === 0;
  redraw("#past-games", view.games, () => view.games.map(pastGameRow));
  redraw("#own-link", [view.name, language], function* () {
    yield folded(say("private-link"), linkCard(say("club-own-link-help"), key));
    const code = memberships()[view.id]?.code;
    if (code)
      yield button(say("club-not-you", view.name), () => confirmLeaving(view, code), "quiet");
  });
}

/** @param {Attendance | null} attendance */
function drawAttendance(attendance) {
  part("#attendance").hidden = attendance === null;
  const choose = (/** @type {string} */ label, /** @type {Attendance} */ attendance, kind = "") =>
    button(label, () => ask("attendance", { attendance }), kind);
  redraw("#attendance", [attendance, language], () => {
    const leave = choose(say("club-leave-tournament"), "away");
    if (attendance === "away") {
      return choices(say("club-you-are-away"), choose(say("club-enter"), "playing", "primary"));
    }
    if (attendance === "sitting-out") {
      return choices(say("club-you-sit-out"), choose(say("club-play-after-all"), "playing"), leave);
    }
    return choices(say("club-you-are-in"), choose(say("club-sit-out"), "sitting-out"), leave);
  });
}

/**
 * @param {string} text
 * @param {HTMLElement[]} buttons
 */
function choices(text, ...buttons) {
  return [make("p", {}, text), make("div", { className: "buttons" }, ...buttons)];
}

/** @param {OfferRow} row */
function offerRow({ offer, name, terms, is_own }) {
  const take = async () => {
    isLookingForGame = true;
    if (!(await ask("take", { offer }))) isLookingForGame = false;
  };
  const withdraw = () => {
    isLookingForGame = false;
    ask("withdraw");
  };
  const who = make("b", {}, is_own ? say("club-your-offer") : name);
  return make(
    "div",
    { className: "row" },
    make("p", {}, who, make("span", { className: "caption" }, terms)),
    is_own ? button(say("club-withdraw"), withdraw) : button(say("club-take"), take, "primary"),
  );
}

/** @param {PastGame} game */
function pastGameRow({ label, result, token }) {
  const cells = [make("p", {}, label), token ? `${result} ›` : result];
  if (!token) return make("div", { className: "row" }, ...cells);
  return make("a", { className: "row", href: `../g/${token}` }, ...cells);
}

/**
 * Lets the next pupil at a shared computer join under their own name.
 * @param {MemberView} view
 * @param {string} code The code that this browser joined by.
 */
function confirmLeaving(view, code) {
  confirmFirst(say("club-check-forget", view.name), say("club-forget"), () => {
    forgetKey(key);
    remember("name", "");
    useKey(view.id, code);
    location.replace(code);
  });
}

onSubmit("#offer-form", async () => {
  if (await ask("offer", { terms: terms.read() })) dialog("#offering").close();
});
