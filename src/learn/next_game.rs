//! What the game-over card suggests for the next game.

use bevy::prelude::*;
use wuzi_coach::progress::STREAK_LENGTH;
use wuzi_words::t;

use crate::game::win::PlayAgain;
use crate::saving::progress::Progress;
use crate::settings::ChangeSetup;
use crate::text;
use crate::ui::{AddViews, El, Slot, Ui};

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(Slot::NextGameOffer, offer_button);
}

/// Offers another level after a run of wins or losses, or threat marks to a beginner who has lost.
fn offer_button(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    let level = game.opponent_level()?;
    if let Some(other) = ui.get::<Progress>().suggestion(level, game.rules()) {
        let message = if other > level { "offer-up" } else { "offer-down" };
        let label = t!(ui, message, n = STREAK_LENGTH, level = text::level(ui, other));
        return Some(ui.labelled("other-level", label).small().on(PlayAgain::Against(other)));
    }
    let has_marks = ui.settings().threat_marks || ui.settings().game.threat_marks;
    if ui.board().is_lost() && level.is_for_beginners() && !has_marks {
        return Some(ui.button("offer-threat-marks").small().on(ChangeSetup::ThreatMarks(true)));
    }
    None
}
