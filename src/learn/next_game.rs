//! What the game-over panel suggests to do next.

use bevy::prelude::*;
use wuzi_coach::path::{LAST_OPPONENT, Step};
use wuzi_coach::progress::{STREAK_LENGTH, earns_stars};
use wuzi_engine::Level;
use wuzi_rules::Rules;
use wuzi_words::t;

use super::path::next_step_card;
use crate::game::win::PlayAgain;
use crate::saving::progress::Progress;
use crate::settings::ChangeSetup;
use crate::text;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::height;
use crate::ui::{AddViews, El, Slot, Ui};

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(Slot::NextGameOffer, offer_button);
}

/// Returns the first offer that applies. A game that calls for none gets none.
fn offer_button(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    let level = game.opponent_level()?;
    other_level(ui, level, game.rules())
        .or_else(|| way_on(ui, level))
        .or_else(|| threat_marks(ui, level))
}

/// Offers another level after a run of wins or losses.
fn other_level(ui: &Ui, level: Level, rules: Rules) -> Option<El> {
    let other = ui.get::<Progress>().suggestion(level, rules)?;
    let message = if other > level { "offer-up" } else { "offer-down" };
    let label = t!(ui, message, n = STREAK_LENGTH, level = text::level(ui, other));
    Some(ui.labelled("other-level", label).small().on(PlayAgain::Against(other)))
}

/// Offers the next step after a win that counts on the path, or the path's ending after the last.
fn way_on(ui: &Ui, level: Level) -> Option<El> {
    if !offers_next_step(ui) {
        return None;
    }
    let is_at_end = ui.get::<Progress>().next_step().and_then(Step::chapter).is_none();
    if is_at_end && level == LAST_OPPONENT {
        return Some(ui.button("see-ending").on(Go::To(Screen::Train)).height(height::LARGE));
    }
    Some(next_step_card(ui, Some(Step::Beat(level))))
}

/// Says whether the game on the board is a win that counts on the path, and calls for no other level.
pub(super) fn offers_next_step(ui: &Ui) -> bool {
    let board = ui.board();
    let Some(level) = board.live().and_then(|game| game.opponent_level()) else { return false };
    let counts = board.is_won() && earns_stars(board.rules(), level) && level != Level::Random;
    counts && ui.get::<Progress>().suggestion(level, board.rules()).is_none()
}

/// Offers threat marks to a beginner who has lost.
fn threat_marks(ui: &Ui, level: Level) -> Option<El> {
    let has_marks = ui.settings().threat_marks || ui.settings().game.threat_marks;
    let would_help = ui.board().is_lost() && level.is_for_beginners() && !has_marks;
    would_help.then(|| ui.button("offer-threat-marks").small().on(ChangeSetup::ThreatMarks(true)))
}
