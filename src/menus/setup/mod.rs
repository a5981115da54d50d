//! Setting up a game.
//!
//! A game begins on one of two simple screens: [`faces`] chooses a computer to play, and
//! [`two_players`] names two people. Both lead on to [`options`], which has every other choice.

mod board;
mod changes;
mod clock;
mod faces;
mod key_legend;
mod opponent;
mod options;
mod rule;
mod two_players;

use bevy::prelude::*;
use wuzi_words::t;

use crate::game::board::Open;
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, height, space};
use crate::ui::viewport::Viewport;
use crate::ui::{AddViews, El, Slot, Ui, back_button};

const GOAL_HEIGHT: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((changes::plugin, faces::plugin, options::plugin, two_players::plugin))
        .add_screen(Screen::PlayOn, play_on_view)
        .fill_slot(Slot::BoardCaption, goal_caption);
}

/// Returns the screen that chooses an opponent for the position on the board.
fn play_on_view(ui: &Ui) -> El {
    El::column(space::WIDE)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(ui.title("play-on"))
        .child(ui.caption(text::to_move(ui, ui.board().game())))
        .child(ui.section("opponent", opponent::kind_choice(ui)))
        .children(opponent::sections(ui))
        .child(opponent::side_section(ui, ui.board().rules()))
        .child(footer(ui, Open::PlayOn).margin_top(ui.wide_or(space::WIDE, 0.0)))
}

/// Returns the words under the board that say what wins, while a new game is set up.
fn goal_caption(ui: &Ui) -> Option<El> {
    if ui.is_narrow() || !matches!(ui.screen(), Screen::Setup | Screen::TwoPlayers) {
        return None;
    }
    let viewport = ui.get::<Viewport>();
    let board_area = ui.screen_layout().board;
    let top = viewport.outline().max.y / viewport.unit + space::ROOMY;
    let goal = ui
        .text(text::goal(ui, ui.board().rules()), font::BODY)
        .color(ui.colors.muted)
        .justify(Justify::Center);
    let area = Rect::new(board_area.min.x, top, board_area.max.x, top + GOAL_HEIGHT);
    Some(El::placed(area).style(|node| node.align_items = AlignItems::Center).child(goal))
}

/// Returns the card that says what game is set up, with the button that opens its options.
fn game_summary(ui: &Ui) -> El {
    let setup = &ui.settings().game;
    let game = ui.text(text::board_in_short(ui, setup.rules()), font::LABEL).bold();
    let words = El::column(0.0).child(game).child(ui.caption(text::setup_terms(ui, setup)));
    let change = ui.button("change").on(Go::To(Screen::Setup)).padding(space::ROOMY, 0.0);
    ui.card(0.0).child(El::row(space::NORMAL).child(words.grow(1.0)).child(change))
}

/// Returns Back, and the button that starts the game or returns to a friend's invitation.
fn footer(ui: &Ui, start: Open) -> El {
    El::row(space::ROOMY).pinned().child(back_button(ui)).child(start_button(ui, start).grow(1.0))
}

fn start_button(ui: &Ui, start: Open) -> El {
    let (label, intent): (String, Intent) = if is_for_friend(ui) {
        (t!(ui, "ok"), Go::BackTo(Screen::Friend).into())
    } else {
        (t!(ui, "start"), start.into())
    };
    ui.labelled("start", label)
        .default_action()
        .on(intent)
        .height(ui.wide_or(height::LARGE, height::TOUCH))
}

/// Says whether the game that is being set up is one that a friend has been invited to.
fn is_for_friend(ui: &Ui) -> bool {
    ui.navigation().is_within(Screen::Friend)
}
