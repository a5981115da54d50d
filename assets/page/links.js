// The game's links: the onlookers' for everyone, and for the host the seats' too.

/** @import { SeatLink, View } from "./messages.d.ts" */
/** @import { Line } from "./line.js" */
import { make, part, redraw, remember, write } from "./dom.js";
import { language, say } from "./words.js";

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return make("button", { type: "button", onclick }, label);
}

/**
 * @param {string} label
 * @param {string} token
 * @param {(href: string) => HTMLElement[]} more
 */
function row(label, token, more) {
  const href = new URL(token, location.href).href;
  const field = make("input", { value: href, readOnly: true });
  field.addEventListener("focus", () => field.select());
  const copy = button(say("copy-link"), () => {
    field.select();
    // The newer way to the clipboard is closed to a page that has no TLS.
    if (document.execCommand("copy")) write("#copied", say("link-copied"));
  });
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
  redraw("#link-list", [seats, language], () => [
    ...seats.map((seat) => seatRow(seat, view, line)),
    row(say("onlookers-link"), view.watch, () => []),
  ]);
}
