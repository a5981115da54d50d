// The page of a club. What it shows depends on the key: the code, a member's link or the organiser's.

/** @import { Message } from "./messages.d.ts" */
import { prepareAlerts } from "./alerts.js";
import { key, showNote } from "./ask.js";
import { setBulletin } from "./bulletin.js";
import { connectToClub } from "./club-line.js";
import { prepareCodeForm } from "./code-form.js";
import { closeDialogs, prepareDialogs } from "./dialogs.js";
import { part, write } from "./dom.js";
import { drawGuest } from "./guest.js";
import { drawMember } from "./member.js";
import { forgetKey } from "./memberships.js";
import { drawOrganiser, followBoards } from "./organiser.js";
import { language, say, speak } from "./words.js";

let isLost = false;

/** @param {Message} message */
function hear(message) {
  if (isLost) showNote("");
  isLost = false;
  if (message.type === "bulletin") {
    followBoards(message);
    setBulletin(message);
  }
  if (message.type === "guest") drawGuest(message);
  else if (message.type === "member") drawMember(message);
  else if (message.type === "organiser") drawOrganiser(message);
  else return;
  document.title = `${message.club} · Wuzi`;
  write("#club-name", message.club);
  part("#club").className = message.type;
  part("#club").hidden = false;
  part("#alone").hidden = true;
}

/**
 * @param {string} text
 * @param {boolean} isFinal
 * @param {string} [why]
 */
function lost(text, isFinal, why) {
  isLost = true;
  write("#trouble", key ? text : "");
  part("#code-form").hidden = !isFinal;
  if (!isFinal) return showNote(text);
  // A missing page may only mean that another server has the port for now.
  if (why === "no-such-club") forgetKey(key);
  part("#club").hidden = true;
  part("#alone").hidden = false;
  closeDialogs();
}

prepareDialogs();
prepareAlerts();
prepareCodeForm("./");
/** @type {import("./line.js").Line | undefined} */
let line;
speak(() => line?.send({ type: "language", language })).then(() => {
  write("#trouble", say("connecting"));
  // A game's page has sent its player back.
  if (location.hash === "#withdrawn") showNote(say("club-game-withdrawn"));
  history.replaceState(history.state, "", location.pathname);
  line = connectToClub(key, false, hear, lost);
});
