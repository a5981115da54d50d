//! The start screen: the rules in short, the keys, and one click to a game.

mod heading;
mod key_legend;

use bevy::prelude::*;
use wuzi_coach::sample_game;
use wuzi_engine::Level;
use wuzi_picture::Diagram;
use wuzi_play::Opponent;
use wuzi_rules::{Rule, Rules, Size};
use wuzi_words::{Language, t};

use self::heading::heading;
use self::key_legend::key_legend;
use crate::game::board::Open;
use crate::platform::IS_BROWSER;
use crate::saving::files::Quit;
use crate::saving::progress::Progress;
use crate::saving::{Continue, LastGame};
use crate::settings::{ChangeSetting, ChangeSetup};
use crate::text;
use crate::ui::intent::Then;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{height, space};
use crate::ui::{AddViews, El, Slot, Ui};

const START_BUTTON_HEIGHT: f32 = 54.0;
const QUICK_GAME_HEIGHT: f32 = 104.0;
const QUICK_GAME_DIAGRAM_SIZE: f32 = 68.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Start, view);
}

fn view(ui: &Ui) -> El {
    let page = El::column(space::ROOMY).style(|node| node.justify_content = JustifyContent::Center);
    // A phone on its side has room for two halves, but not for one under the other.
    if ui.is_narrow() && !ui.is_tall() {
        let left = El::column(space::ROOMY).child(heading(ui)).child(start_buttons(ui));
        let halves = El::row(space::SECTION).child(left.grow(1.0)).child(other_games(ui).grow(1.0));
        return page.child(halves).child(links(ui));
    }
    page.child(heading(ui))
        .child(start_buttons(ui).child(other_games(ui)))
        .child((!ui.is_narrow()).then(|| key_legend(ui)))
        .child(links(ui))
}

/// Returns the button that starts the game as it is set up, above those that continue a game.
fn start_buttons(ui: &Ui) -> El {
    let start = ui
        .labelled("start", text::start_label(ui, &ui.settings().game))
        .primary()
        .bound(KeyAction::Yes)
        .on(Open::NewGame)
        .height(START_BUTTON_HEIGHT);
    El::column(space::NORMAL).child(start).child(continue_buttons(ui))
}

/// Returns the buttons that go back to an unfinished game, here or with a friend, if there is one.
fn continue_buttons(ui: &Ui) -> Option<El> {
    let rejoin = ui.slot(Slot::RejoinButton);
    let mut buttons = Vec::new();
    if let Some(game) = ui.get::<LastGame>().unfinished() {
        let mut button = ui.button("continue");
        // There is room for the move's number only if the button has the row to itself.
        if rejoin.is_none() {
            button = button.aside(t!(ui, "move-number", n = game.main_moves().count()));
        }
        buttons.push(button.on(Continue));
    }
    buttons.extend(rejoin);
    (!buttons.is_empty()).then(|| button_row(ui, buttons))
}

/// Returns the ways to any other game than the one that is set up, and to the other features.
fn other_games(ui: &Ui) -> El {
    let quick_games = [
        quick_game_button(ui, "tic-tac-toe", 3),
        quick_game_button(ui, "small-board", 9),
        quick_game_button(ui, "gomoku", 15),
    ];
    El::column(space::NORMAL)
        .child(ui.buttons(quick_games))
        .child(button_row(ui, setup_buttons(ui)))
        .child(button_row(ui, feature_buttons(ui)))
}

/// Returns a picture of a board that starts a game on it, for someone who cannot read yet.
fn quick_game_button(ui: &Ui, message: &str, side: u64) -> El {
    let size = Size::new(side, side).expect("the side is in range");
    let rules = Rules::with_default_line(size, Rule::Freestyle).expect("a line fits");
    let first_level = if rules == Rules::GOMOKU { ui.settings().game.level } else { Level::Gentle };
    let level = ui.get::<Progress>().last_level(rules).unwrap_or(first_level);
    ui.button(message)
        .small()
        .picture(ui.diagram(Diagram::of(&sample_game(rules)), QUICK_GAME_DIAGRAM_SIZE))
        .on(Open::PlainGame(rules, level))
        .height(QUICK_GAME_HEIGHT)
}

/// Returns the buttons that open the set-up screen with its opponent chosen.
fn setup_buttons(ui: &Ui) -> Vec<El> {
    // An outside engine is a computer too, so it stays chosen.
    let computer = match ui.settings().game.opponent {
        Opponent::Engine => Opponent::Engine,
        _ => Opponent::Computer,
    };
    let set_up = |opponent| Go::To(Screen::Setup).then(ChangeSetup::Opponent(opponent));
    vec![
        ui.button("play-computer").on(set_up(computer)),
        ui.button("two-players").on(set_up(Opponent::Human)),
    ]
}

/// Returns a button for each of the other features that this build has.
fn feature_buttons(ui: &Ui) -> Vec<El> {
    let mut buttons = Vec::from_iter(ui.slot(Slot::InviteButton));
    if ui.has_screen(Screen::Train) {
        buttons.push(ui.button("train").on(Go::To(Screen::Train)));
    }
    if ui.has_screen(Screen::Games) {
        buttons.push(ui.labelled("my-games", t!(ui, "way-study")).on(Go::To(Screen::Games)));
    }
    buttons
}

fn button_row(ui: &Ui, buttons: Vec<El>) -> El {
    ui.buttons(buttons.into_iter().map(|button| button.height(height::TOUCH)))
}

/// Returns the row of links at the bottom: the rules, the settings, the languages and Quit.
fn links(ui: &Ui) -> El {
    let row = El::row(space::HAIR)
        .child(ui.link("rules").on(Go::To(Screen::Rules)))
        .child(ui.link("settings").on(Go::To(Screen::Settings)))
        .child(El::spacer())
        .children(Language::ALL.map(|language| language_link(ui, language)));
    if IS_BROWSER {
        return row;
    }
    row.child(El::spacer()).child(ui.link("quit").bound(KeyAction::No).on(Quit::IfAllIsSaved))
}

fn language_link(ui: &Ui, language: Language) -> El {
    ui.labelled_link(format!("language/{}", language.code()), language.native_name().into())
        .chosen(language == ui.language)
        .on(ChangeSetting::Language(language))
        .padding(ui.wide_or(space::RELAXED, 0.0), 0.0)
}
