// The game's links: the onlookers' for everyone, and for the host the seats' too.

/** @import { SeatLink, View } from "./messages.d.ts" */
/** @import { Line } from "./line.js" */
import { find, make, part, redraw, remember, write } from "./dom.js";
import { language, say } from "./words.js";

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return make("button", { type: "button", onclick }, label);
}

/**
 * Copies a field's text, and says whether the browser took it.
 * @param {HTMLInputElement} field
 */
async function copyFrom(field) {
  field.select();
  // The newer way to the clipboard is closed to a page that has no TLS.
  if (!navigator.clipboard) return document.execCommand("copy");
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

/** @param {HTMLInputElement} field */
async function copyLink(field) {
  write("#copied", "");
  const isCopied = await copyFrom(field);
  write("#copied", isCopied ? say("link-copied") : say("link-not-copied"));
}

/**
 * @param {string} label
 * @param {string} token
 * @param {(href: string) => HTMLElement[]} more
 */
function row(label, token, more) {
  const href = new URL(token, location.href).href;
  const field = make("input", { value: href, readOnly: true, name: token });
  field.addEventListener("focus", () => field.select());
  const copy = button(say("copy-link"), () => copyLink(field));
  return make(
    "div",
    {},
    make("label", {}, label, field),
    make("div", { className: "buttons" }, copy, ...more(href)),
  );
}

/**
 * @param {SeatLink} seat
 * @param {View} view
 * @param {Line} line
 */
function seatRow({ link, token, label, presence }, view, line) {
  return row(label, token, (href) => {
    const free = () =>
      (presence === "away" || confirm(say("check-free"))) && line.send({ type: "free", link });
    if (presence !== "free") return [button(say("free-seat"), free)];
    // The host stays the host in a seat.
    const onclick = () => remember(`host-${token}`, line.token);
    return view.name === null
      ? [make("a", { href, onclick, className: "button primary" }, say("open-seat"))]
      : [];
  });
}

/**
 * @param {View} view
 * @param {Line} line
 */
export function drawLinks(view, line) {
  const seats = (view.seats ?? []).filter((seat) => !seat.own);
  part("#seats-help").hidden = seats.length < 2;
  redraw("#link-list", [seats, view.private, language], () => [
    ...seats.map((seat) => seatRow(seat, view, line)),
    row(say("onlookers-link"), view.watch, () => []),
    ...(view.private ? [row(say("private-link"), view.private, () => [])] : []),
  ]);
  drawShare(view, seats);
}

/**
 * A player's address is private, and so is the host's. The page says so, and offers the link that
 * is meant for others: a free seat's invitation, or else the link for onlookers.
 * @param {View} view
 * @param {SeatLink[]} otherSeats
 */
function drawShare(view, otherSeats) {
  const isPrivate = view.private !== null || view.seats !== null;
  part("#is-private").hidden = !isPrivate;
  part("#private").hidden = !isPrivate;
  const invitation = otherSeats.filter((seat) => seat.presence === "free").pop()?.token;
  write("#share", invitation ? say("share-invitation") : say("share-watch"));
  part("#share").onclick = () => share(invitation ?? view.watch);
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
  find("#links", HTMLDialogElement).showModal();
  await copyLink(field);
}
