// The game's links. The one to send comes first, and the others are folded away under it.

/** @import { SeatLink, View } from "./messages.d.ts" */
/** @import { Seat } from "./seat.js" */
import { button, dialog, find, make, part, redraw, remember, write } from "./dom.js";
import { copyFrom, folded, linkCard } from "./share.js";
import { language, say } from "./words.js";

/**
 * Whether the last view had a free seat to send an invitation for. It is null before the first.
 * @type {boolean | null}
 */
let wasInviting = null;

/**
 * @param {SeatLink} other
 * @param {View} view
 * @param {Seat} own
 */
function seatCard({ link, token, label, presence }, view, own) {
  if (presence !== "free") {
    const free = () =>
      (presence === "away" || confirm(say("check-free"))) && own.line.send({ type: "free", link });
    return linkCard(label, token, [button(say("free-seat"), free)]);
  }
  // The host stays the host in a seat.
  const onclick = () => remember(`host-${token}`, own.token);
  const play = make("a", { href: token, onclick, className: "button primary" }, say("open-seat"));
  return linkCard(label, token, view.name === null ? [play] : []);
}

/**
 * Keeps the links up to date. They open by themselves for a host, and close when the friend is in.
 * @param {View} view
 * @param {Seat} own
 */
export function drawLinks(view, own) {
  const seats = (view.seats ?? []).filter((seat) => !seat.own);
  const invitation = seats.filter((seat) => seat.presence === "free").pop()?.token;
  write(
    "#links-help",
    seats.length > 1 ? say("seats-help") : invitation ? say("page-send-this") : "",
  );
  redraw("#link-list", [seats, view.private, language], function* () {
    yield* seats.map((seat) => seatCard(seat, view, own));
    const watch = linkCard(say("onlookers-link"), view.watch);
    yield seats.length > 0 ? folded(say("onlookers-link"), watch) : watch;
    if (view.private)
      yield folded(say("private-link"), linkCard(say("scan-private"), view.private));
  });
  drawShare(view, invitation);
  if (invitation && wasInviting === null) dialog("#links").showModal();
  if (!invitation && wasInviting) dialog("#links").close();
  wasInviting = invitation !== undefined;
}

/**
 * A player's address is private, and so is the host's. The page says so, and offers the link that
 * is meant for others: a free seat's invitation, or else the link for onlookers.
 * @param {View} view
 * @param {string | undefined} invitation
 */
function drawShare(view, invitation) {
  const isPrivate = view.private !== null || view.seats !== null;
  part("#is-private").hidden = !isPrivate;
  part("#private").hidden = !isPrivate || view.club !== null;
  write("#share", invitation ? say("share-invitation") : say("share-watch"));
  part("#share").onclick = () => share(invitation ?? view.watch);
  part("#show-links").onclick = () => dialog("#links").showModal();
}

/**
 * Uses the device's own way to share. Where there is none, the link is shown and copied.
 * @param {string} token
 */
async function share(token) {
  const field = find(`#link-list [name='${token}']`, HTMLInputElement);
  if (navigator.share) {
    try {
      return await navigator.share({ url: field.value });
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === "AbortError";
      if (isCancelled) return;
    }
  }
  dialog("#links").showModal();
  field.closest("details")?.setAttribute("open", "");
  await copyFrom(field, part(`#link-list .link:has([name='${token}']) [role='status']`));
}
