//! A file for each screen, and the ways between them.

mod advice;
mod dialogs;
mod edit;
mod frame;
mod game_over;
mod games;
mod keys;
mod menu;
mod more;
mod move_list;
mod panel;
mod play;
mod preview;
mod progress;
mod puzzle;
mod puzzles;
mod replay;
mod review;
mod rules;
mod settings;
mod setup;
mod start;

use bevy::prelude::*;

pub use dialogs::type_path;
pub use frame::Frame;
pub use keys::capture_key;

use super::board::{Board, Mode};
use super::files::{self, Purpose};
use super::notice::Notices;
use super::settings::Settings;
use super::turn::Request;
use super::ui::{Editing, El, Focus, Shortcut, Ui};
use super::view::slab_edge;
use super::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Overlay>()
        .init_resource::<Trail>()
        .init_resource::<keys::Rebinding>()
        .init_resource::<rules::Page>()
        .add_systems(OnEnter(Screen::Games), games::list_games)
        .add_systems(
            Step,
            preview::show_preview.after(StepSystems::Input).before(StepSystems::Turn),
        );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Start,
    Setup,
    /// The set-up screen's second page.
    More,
    /// Choosing an opponent for the position on the board.
    PlayOn,
    Settings,
    Keys,
    Rules,
    Games,
    Puzzles,
    Progress,
    /// The board with its panel: a game, a replay, a puzzle, or a position being set up.
    Board,
}

impl Screen {
    /// Whether the board is in front of the player, with nothing over it.
    pub fn shows_board(self, overlay: Overlay, notices: &Notices) -> bool {
        self == Self::Board && overlay == Overlay::None && notices.alerts.is_empty()
    }
}

/// What lies over the screen. The game waits while anything does.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    #[default]
    None,
    Menu,
    DrawOffer,
    /// One of the system's dialogs is open.
    Waiting,
    Path(Purpose),
}

/// The screens that Back returns to.
#[derive(Resource, Default)]
struct Trail(Vec<Screen>);

pub(super) fn view(ui: &Ui) -> El {
    let screen = *ui.get::<State<Screen>>().get();
    let content = match (screen, ui.board().mode()) {
        (Screen::Start, _) => start::view(ui),
        (Screen::Setup, _) => setup::view(ui),
        (Screen::More, _) => more::view(ui),
        (Screen::PlayOn, _) => setup::play_on(ui),
        (Screen::Settings, _) => settings::view(ui),
        (Screen::Keys, _) => keys::view(ui),
        (Screen::Rules, _) => rules::view(ui),
        (Screen::Games, _) => games::view(ui),
        (Screen::Puzzles, _) => puzzles::view(ui),
        (Screen::Progress, _) => progress::view(ui),
        (Screen::Board, Mode::Puzzle) => puzzle::view(ui),
        (Screen::Board, Mode::Replay) => replay::view(ui),
        (Screen::Board, Mode::Edit) => edit::view(ui),
        (Screen::Board, Mode::Play | Mode::Preview) => play::view(ui),
    };
    let frame = Frame::of(ui);
    let content = El::placed(frame.panel).child(content.grow(1.0));
    let note = (screen != Screen::Board).then(|| dialogs::floating_note(ui)).flatten();
    El::column(0.0)
        .covering()
        .child(El::shortcut(Shortcut::Command(KeyCode::KeyO), |w| {
            files::ask_for_path(w, Purpose::Open)
        }))
        .child(El::shortcut(Shortcut::Command(KeyCode::KeyV), files::paste))
        .child(El::column(0.0).covering().child(slab_edge(ui)).child(preview::caption(ui)))
        .child(content)
        .child(note)
        .child(dialogs::view(ui))
}

pub fn is_on_board(ui: &Ui) -> bool {
    ui.get::<State<Screen>>().shows_board(*ui.get(), ui.get())
}

fn show(world: &mut World, screen: Screen) {
    NextState::set_if_neq(&mut world.resource_mut::<NextState<Screen>>(), screen);
    set_overlay(world, Overlay::None);
    world.resource_mut::<Notices>().clear_note();
}

fn set_overlay(world: &mut World, overlay: Overlay) {
    world.insert_resource(overlay);
    world.insert_resource(Focus::default());
    world.insert_resource(Editing::default());
    world.insert_resource(keys::Rebinding::default());
}

/// Opens a screen from which Back returns here.
fn go(world: &mut World, screen: Screen) {
    let here = *world.resource::<State<Screen>>().get();
    if here != screen {
        world.resource_mut::<Trail>().0.push(here);
    }
    show(world, screen);
}

fn back(world: &mut World) {
    let screen = world.resource_mut::<Trail>().0.pop();
    show(world, screen.unwrap_or_default());
}

fn home(world: &mut World) {
    world.resource_mut::<Trail>().0.clear();
    show(world, Screen::Start);
}

/// Puts a board on the table, and goes there. Back then leads to the list that it came from.
pub fn play(world: &mut World, board: Board) {
    go(world, Screen::Board);
    world
        .resource_mut::<Trail>()
        .0
        .retain(|&screen| matches!(screen, Screen::Games | Screen::Puzzles));
    world.resource_mut::<Trail>().0.dedup();
    world.write_message(Request::Open(Box::new(board)));
}

fn quit(world: &mut World) {
    world.write_message(AppExit::Success);
}

/// A handler that asks for a change to the board.
fn request(request: Request) -> impl Fn(&mut World) + Send + Sync + 'static {
    move |world| _ = world.write_message(request.clone())
}

fn settings_mut(world: &mut World) -> &mut Settings {
    world.resource_mut::<Settings>().into_inner()
}

fn back_button(ui: &Ui) -> El {
    ui.button("back").escape().on(back).width(140.0).height(48.0)
}
