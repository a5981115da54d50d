//! Setting up a game: the board, the line, the opponent, the level, and who moves first.

mod advanced;
mod board;
mod changes;
mod clock;
mod opponent;

use bevy::prelude::*;
use wuzi_words::t;

use crate::game::board::Open;
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, height, space};
use crate::ui::viewport::Viewport;
use crate::ui::{AddViews, El, Shortcut, Slot, Ui, back_button};

const GOAL_HEIGHT: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((advanced::plugin, changes::plugin))
        .add_screen(Screen::Setup, new_game_view)
        .add_screen(Screen::PlayOn, play_on_view)
        .fill_slot(Slot::BoardCaption, goal_caption);
}

/// Returns the screen that sets up a new game.
fn new_game_view(ui: &Ui) -> El {
    let setup = &ui.settings().game;
    let rules = setup.rules();
    let title = if is_for_friend(ui) { "change-game" } else { "new-game" };
    let players = if is_for_friend(ui) {
        vec![opponent::side_section(ui, rules, "you-play")]
    } else {
        opponent::sections(ui, rules)
    };
    let advanced =
        ui.labelled_link("more", text::more_label(ui, setup)).on(Go::To(Screen::AdvancedSetup));
    El::column(space::CLOSE)
        .child(ui.title(title))
        .child(board::preset_section(ui, rules))
        .child(board::size_section(ui, rules))
        .child(board::line_section(ui, rules))
        .children(players)
        .child(opponent::handicap_row(ui))
        .child(El::row(0.0).child(advanced))
        .child(El::spacer())
        .child(footer(ui, Open::NewGame))
}

/// Returns the screen that chooses an opponent for the position on the board.
fn play_on_view(ui: &Ui) -> El {
    El::column(space::WIDE)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(ui.title("play-on"))
        .child(ui.caption(text::to_move(ui, ui.board().game())))
        .children(opponent::sections(ui, ui.board().rules()))
        .child(footer(ui, Open::PlayOn).margin_top(ui.wide_or(space::WIDE, 0.0)))
}

/// Returns the words under the board that say what wins, while a new game is set up.
fn goal_caption(ui: &Ui) -> Option<El> {
    if ui.is_narrow() || !matches!(ui.screen(), Screen::Setup | Screen::AdvancedSetup) {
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

/// Returns Back, and the button that starts the game or returns to a friend's invitation.
fn footer(ui: &Ui, start: Open) -> El {
    let label = match ui.settings().game.opening_rule() {
        _ if is_for_friend(ui) => t!(ui, "ok"),
        Some(rule) if matches!(start, Open::NewGame) => {
            t!(ui, "start-under", rule = text::opening_rule(ui, rule))
        }
        _ => t!(ui, "start"),
    };
    let intent: Intent =
        if is_for_friend(ui) { Go::BackTo(Screen::Friend).into() } else { start.into() };
    let button = ui
        .labelled("start", label)
        .primary()
        .key(Shortcut::Key(KeyCode::Enter))
        .quiet_key(Shortcut::Bound(KeyAction::Yes))
        .on(intent)
        .height(ui.wide_or(height::LARGE, height::TOUCH))
        .grow(1.0);
    El::row(space::ROOMY).pinned().child(back_button(ui)).child(button)
}

/// Says whether the game that is being set up is one that a friend has been invited to.
fn is_for_friend(ui: &Ui) -> bool {
    ui.navigation().is_within(Screen::Friend)
}
