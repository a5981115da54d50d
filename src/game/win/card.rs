//! The card that gives a game's result, and the buttons that lead on from it.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_play::LiveGame;
use wuzi_record::Finish;
use wuzi_rules::Color as Side;

use crate::game::panel::main_size;
use crate::game::panel::players::{portrait, score};
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{El, Slot, Ui};

/// A verdict of more characters than this is written in a smaller font.
const SHORT_VERDICT_LENGTH: usize = 14;
const PICTURE_SIZE: f32 = 68.0;
const NARROW_PICTURE_SIZE: f32 = 40.0;
/// A badge takes this share of the size of a face, as it has no room for a hat.
const BADGE_SHARE: f32 = 0.75;
const SCORE_PIECE_SIZE: f32 = 12.0;

/// Returns the card that says who has won and how, and what the game has gained. A narrow one has
/// room for only one of the last two.
pub fn result_card(ui: &Ui, game: &LiveGame, finish: Finish) -> El {
    let (sign, color) = match finish.winner() {
        None => (Shape::Equals, ui.colors.muted),
        // In tic-tac-toe a cross would read as the winner's mark.
        Some(_) if ui.board().is_lost() => (Shape::Flag, ui.colors.bad),
        Some(_) => (Shape::Star, ui.colors.good),
    };
    let size = ui.wide_or(PICTURE_SIZE, NARROW_PICTURE_SIZE);
    let opponent = game.lone_human().map(|seat| game.color_of(!seat));
    let picture = opponent
        .or(finish.winner())
        .and_then(|side| portrait(ui, game, side, size))
        .unwrap_or_else(|| ui.badge(sign, size * BADGE_SHARE, color));

    let gains = ui.slot(Slot::Gains);
    let has_manner = !ui.is_narrow() || gains.is_none();
    let lines = El::column(0.0)
        .grow(1.0)
        .child(verdict_line(ui, game, finish))
        .child(has_manner.then(|| manner(ui, game, finish)))
        .child(gains);
    let border = if ui.board().is_won() { color } else { ui.colors.edge };
    ui.card(0.0)
        .padding(ui.wide_or(space::ROOMY, space::NORMAL), ui.wide_or(space::RELAXED, 0.0))
        .border(border, stroke::NORMAL)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(El::row(ui.wide_or(space::ROOMY, space::NORMAL)).child(picture).child(lines))
}

/// Returns the words that say how the game ended.
pub(super) fn manner(ui: &Ui, game: &LiveGame, finish: Finish) -> El {
    let size = ui.wide_or(font::SMALL, font::TINY);
    ui.text(text::manner(ui, game.game(), finish), size).color(ui.colors.muted)
}

/// Returns who has won, with the score of the series. A game with a friend has that on its cards.
fn verdict_line(ui: &Ui, game: &LiveGame, finish: Finish) -> El {
    let verdict = ui.board().players(ui).verdict(finish);
    let is_long = verdict.chars().count() > SHORT_VERDICT_LENGTH;
    let size = if is_long || ui.is_narrow() { font::LARGE } else { font::TITLE };
    let mut line =
        El::row(space::TIGHT).child(ui.text(verdict, size).bold().named("status").grow(1.0));
    for side in Side::BOTH {
        if let Some(wins) = score(ui, game, side, font::LABEL).filter(|_| !game.is_remote()) {
            line = line.child(ui.piece(game.rules(), side, SCORE_PIECE_SIZE)).child(wins);
        }
    }
    line
}

/// Returns Play again, which is disabled unless it is given something to do.
pub fn play_again_button(ui: &Ui, again: Option<Intent>) -> El {
    let button = ui.button("play-again").primary().bound(KeyAction::Yes).enabled(again.is_some());
    main_size(button.on(again.unwrap_or_default()))
}
