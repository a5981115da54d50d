//! What the game-over card suggests for the next game.

use wuzi_coach::progress::STREAK_LENGTH;
use wuzi_words::t;

use crate::game::win::PlayAgain;
use crate::saving::progress::Progress;
use crate::settings::ChangeSetup;
use crate::text;
use crate::ui::{El, Ui};

/// Another level after a run of wins or losses, or threat marks for a beginner who has lost.
/// A narrow form has it after the coach's words.
pub fn view(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    let level = game.opponent_level()?;
    if let Some(other) = ui.get::<Progress>().suggestion(level, game.rules()) {
        let message = if other > level { "offer-up" } else { "offer-down" };
        let label = t!(ui, message, n = STREAK_LENGTH, level = text::level(ui, other));
        return Some(ui.labelled("other-level", label).small().on(PlayAgain::Against(other)));
    }
    let has_marks = ui.settings().threat_marks || ui.settings().game.threat_marks;
    (ui.board().is_lost() && level.is_for_beginners() && !has_marks)
        .then(|| ui.button("offer-threat-marks").small().on(ChangeSetup::ThreatMarks(true)))
}
