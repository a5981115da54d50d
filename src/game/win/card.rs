//! The card that gives a game's result, and offers the next game.

use wuzi_picture::Shape;
use wuzi_play::LiveGame;
use wuzi_record::Finish;
use wuzi_words::t;

use crate::text;
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::Go;
use crate::ui::sizes::{height, space, stroke};
use crate::ui::{El, Slot, Ui};

const VERDICT_FONT: f32 = 28.0;
const LONG_VERDICT_FONT: f32 = 21.0;
/// A verdict of more characters than this is written in the smaller font.
const SHORT_VERDICT_LENGTH: usize = 14;
const BADGE_SIZE: f32 = 44.0;
const BEGINNERS_BADGE_SIZE: f32 = 72.0;

/// Returns the card. `again` is what Play again does, and without it that button is disabled.
pub fn game_over_card(ui: &Ui, game: &LiveGame, finish: Finish, again: Option<Intent>) -> El {
    let (shape, color) = match finish.winner() {
        None => (Shape::Equals, ui.colors.muted),
        // In tic-tac-toe a cross would read as the winner's mark.
        Some(_) if ui.board().is_lost() => (Shape::Flag, ui.colors.bad),
        Some(_) => (Shape::Star, ui.colors.good),
    };
    let size = if ui.board().is_won_by_beginner() { BEGINNERS_BADGE_SIZE } else { BADGE_SIZE };
    let badge = ui.badge(shape, size, color);
    ui.card(0.0)
        .padding(space::ROOMY, space::CARD)
        .border(color, stroke::NORMAL)
        .child(El::row(space::ROOMY).child(badge).child(result(ui, game, finish)))
        .child(buttons(ui, again).margin_top(space::NORMAL))
        .child(next_game_offer(ui))
}

/// Returns the words that say who has won, and how. `manner` is in `wuzi_play::text`, which the
/// replay and the friend's page use too. For a winning line it gives the number of moves.
fn result(ui: &Ui, game: &LiveGame, finish: Finish) -> El {
    let verdict = ui.board().players(ui).verdict(finish);
    let is_long = verdict.chars().count() > SHORT_VERDICT_LENGTH;
    let font = if is_long || ui.is_narrow() { LONG_VERDICT_FONT } else { VERDICT_FONT };
    El::column(0.0)
        .grow(1.0)
        .child(ui.text(verdict, font).bold().named("status"))
        .child(ui.caption(text::manner(ui, game.game(), finish)))
}

fn buttons(ui: &Ui, again: Option<Intent>) -> El {
    let play_again = ui
        .button("play-again")
        .primary()
        .bound(KeyAction::Yes)
        .enabled(again.is_some())
        .on(again.unwrap_or_default());
    let leave = ui.labelled("leave", t!(ui, "start-screen")).bound(KeyAction::No).on(Go::Home);
    if ui.is_narrow() {
        ui.buttons([play_again, leave])
    } else {
        El::row(space::NORMAL).child(play_again.grow(1.1)).child(leave.grow(1.0))
    }
}

/// Returns the suggestion for the next game. A narrow panel shows it lower down instead.
fn next_game_offer(ui: &Ui) -> Option<El> {
    if ui.is_narrow() {
        return None;
    }
    let offer = ui.slot(Slot::NextGameOffer)?;
    Some(offer.height(height::SMALL).margin_top(space::CLOSE))
}
