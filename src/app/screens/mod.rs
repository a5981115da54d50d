//! A file for each screen. A screen only reads, and returns boxes whose controls carry intents.

mod advice;
#[cfg(not(target_family = "wasm"))]
mod collection;
mod details;
mod dialogs;
mod edit;
mod file_games;
#[cfg(not(target_family = "wasm"))]
mod friend;
#[cfg(not(target_family = "wasm"))]
mod friend_game;
mod game_over;
mod games;
mod hub;
#[cfg(not(target_family = "wasm"))]
mod imports;
mod keys;
mod lessons;
mod menu;
mod more;
mod move_list;
mod opening;
mod panel;
mod picture;
mod play;
mod profiles;
mod progress;
mod puzzle;
mod puzzles;
mod replay;
mod review;
mod rules;
mod settings;
mod setup;
mod start;
mod study;
mod train;
mod typed_move;

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;
use wuzi_study::Replay;
use wuzi_words::t;

use super::board::Content;
use super::coaching::Analysis;
use super::files::{AskForPath, Paste};
use super::navigation::{Go, Overlay, Purpose, Screen};
use super::schedule::{FrameSystems, Step, StepSystems};
use super::ui::{self, El, GAP, Shortcut, Ui};
use super::view::board_edge;

pub(super) fn plugin(app: &mut App) {
    let list_controls = view.pipe(ui::list_controls).run_if(ui::needs_controls);
    app.add_plugins(file_games::plugin)
        .init_resource::<rules::Page>()
        .add_observer(rules::turn_page)
        .init_resource::<progress::Shown>()
        .add_observer(progress::show_kind)
        .add_systems(Step, list_controls.in_set(StepSystems::ListControls))
        .add_systems(Step, dialogs::open_path_field.in_set(StepSystems::React))
        .add_systems(Update, view.pipe(ui::show_screen).in_set(FrameSystems::View))
        .add_systems(Update, games::read_rows_in_view.in_set(FrameSystems::AfterView));
}

/// The whole window, as it should look now.
fn view(world: &World) -> El {
    let ui = &Ui::new(world);
    let screen = ui.navigation().screen;
    let content = match (screen, ui.board().content()) {
        (Screen::Start, _) | (Screen::Board, Content::Preview(_)) => start::view(ui),
        (Screen::Setup, _) => setup::view(ui),
        (Screen::More, _) => more::view(ui),
        (Screen::PlayOn, _) => setup::play_on(ui),
        #[cfg(not(target_family = "wasm"))]
        (Screen::Friend, _) => friend::view(ui),
        (Screen::Settings, _) => settings::view(ui),
        (Screen::Keys, _) => keys::view(ui),
        (Screen::Rules, _) => rules::view(ui),
        (Screen::Games, _) => games::view(ui),
        (Screen::FileGames, Content::Replay(replay)) => file_games::view(ui, replay),
        (Screen::FileGames, _) => games::view(ui),
        #[cfg(not(target_family = "wasm"))]
        (Screen::Collection, _) => collection::view(ui),
        #[cfg(not(target_family = "wasm"))]
        (Screen::Imports, _) => imports::view(ui),
        #[cfg(target_family = "wasm")]
        (Screen::Friend | Screen::Collection | Screen::Imports, _) => start::view(ui),
        (Screen::Recent, _) => hub::recent(ui),
        (Screen::Details, _) => details::view(ui),
        (Screen::Picture, _) => picture::view(ui),
        (Screen::Train, _) => train::view(ui),
        (Screen::Lessons, _) => lessons::view(ui),
        (Screen::Profiles, _) => profiles::view(ui),
        (Screen::Puzzles, _) => puzzles::view(ui),
        (Screen::Progress, _) => progress::view(ui),
        #[cfg(not(target_family = "wasm"))]
        (Screen::Board, Content::Live(game)) if game.is_remote() => friend_game::view(ui, game),
        (Screen::Board, Content::Live(game)) => play::view(ui, game),
        (Screen::Board, Content::Replay(replay)) if replay.is_study() => study::view(ui, replay),
        (Screen::Board, Content::Replay(replay)) => replay::view(ui, replay),
        (Screen::Board, Content::Editor(editor)) => edit::view(ui, editor),
        (Screen::Board, Content::Puzzle(attempt)) => puzzle::view(ui, attempt),
    };
    let note = (screen != Screen::Board).then(|| dialogs::floating_note(ui)).flatten();
    let openers = [
        El::shortcut(Shortcut::Command(KeyCode::KeyO), AskForPath(Purpose::Open)),
        El::shortcut(Shortcut::Command(KeyCode::KeyV), Paste),
    ];
    El::column(0.0)
        .covering()
        .children(openers.into_iter().filter(|_| !ui.board().bars_help()))
        .child(El::column(0.0).covering().child(board_edge(ui)).child(setup::caption(ui)))
        .child(El::placed(ui.frame().panel).child(ui.page(page_key(ui), content)))
        .child(note)
        .child(dialogs::view(ui))
}

/// When this changes, a page that scrolls goes to its top, where the news is.
fn page_key(ui: &Ui) -> u64 {
    let (screen, board, mut hasher) = (ui.navigation().screen, ui.board(), DefaultHasher::new());
    let verdict = board.puzzle().map(|it| (it.index(), it.verdict().is_some()));
    let step = board.live().map(|game| (game.progress().done, game.finish().is_some()));
    let analyses = board.study().is_none() && ui.get::<Analysis>().is_on();
    (screen as u8, (screen == Screen::Board).then_some((board.id(), verdict, step, analyses)))
        .hash(&mut hasher);
    hasher.finish()
}

fn encoding_link(ui: &Ui, replay: &Replay) -> Option<El> {
    let name = replay.origin()?.encoding?.name();
    let link = ui.labelled_link("encoding", t!(ui, "encoding-is", name = name));
    Some(link.on(Go::Over(Overlay::Encoding)).height(22.0))
}

fn back_button(ui: &Ui) -> El {
    let button = ui.button("back").escape().on(Go::Back).pinned();
    button.width(ui.wide_or(140.0, 100.0)).height(ui.wide_or(48.0, 44.0))
}

/// Back at the left, and these buttons at the right, each of this width if there is room.
fn bottom_bar(ui: &Ui, width: f32, buttons: impl IntoIterator<Item = El>) -> El {
    if ui.is_narrow() {
        return ui.buttons([back_button(ui)].into_iter().chain(buttons)).pinned();
    }
    let buttons = buttons.into_iter().map(|button| button.size(width, 48.0));
    El::row(GAP).child(back_button(ui)).child(El::spacer()).children(buttons)
}

/// In so many columns of equal width.
fn grid(columns: usize, tiles: impl IntoIterator<Item = El>) -> El {
    El::column(GAP).children(tiles).style(|node| {
        (node.display, node.column_gap) = (Display::Grid, px(GAP));
        node.grid_template_columns = RepeatedGridTrack::minmax(
            columns as u16,
            MinTrackSizingFunction::Px(0.0),
            MaxTrackSizingFunction::Fraction(1.0),
        );
    })
}

/// A screen with little on it sits in the middle, and is no larger than it needs to be.
fn compact(ui: &Ui, width: f32, content: El) -> El {
    if ui.is_narrow() { content } else { El::column(0.0).centered().child(content.width(width)) }
}
