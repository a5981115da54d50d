//! The start screen: the rules in short, one press to a game, and the next step on the path.

mod heading;
mod main_button;

use bevy::prelude::*;
use wuzi_coach::sample_game;
use wuzi_engine::Level;
use wuzi_picture::{Diagram, Symbol};
use wuzi_play::Opponent;
use wuzi_rules::{Rule, Rules, Size};
use wuzi_words::Language;

use self::heading::heading;
use self::main_button::main_button;
pub(super) use self::main_button::seats_picture;
use crate::game::board::Open;
use crate::platform::IS_BROWSER;
use crate::saving::files::Quit;
use crate::saving::progress::Progress;
use crate::settings::{ChangeSetting, ChangeSetup};
use crate::ui::intent::Then;
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::space;
use crate::ui::{AddViews, El, Slot, Ui};

const DIAGRAM_SIZE: f32 = 72.0;
const NARROW_DIAGRAM_SIZE: f32 = 52.0;
/// The two halves of a narrow form take at most this width, as they do with larger text.
const MAX_HALVES_WIDTH: f32 = 780.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Start, view);
}

fn view(ui: &Ui) -> El {
    let gap = ui.wide_or(space::WIDE, space::CLOSE);
    let page = El::column(gap).style(|node| node.justify_content = JustifyContent::Center);
    let top = El::column(gap)
        .child(heading(ui))
        .child(main_button(ui))
        .child(ui.slot(Slot::RejoinButton).or(ui.slot(Slot::ClubButton)));
    // A phone on its side has room for two halves, but not for one under the other.
    if ui.is_narrow() && !ui.is_tall() {
        let left = top.child(ui.slot(Slot::NextStep));
        let right = El::column(gap).child(quick_games(ui)).child(ways(ui));
        let halves = El::row(space::SECTION).child(left.grow(1.0)).child(right.grow(1.0));
        let spare_width = (ui.screen_layout().panel.width() - MAX_HALVES_WIDTH).max(0.0);
        let halves = halves.style(|node| node.align_items = AlignItems::End);
        return page.padding(spare_width / 2.0, 0.0).child(halves).child(links(ui));
    }
    page.child(top)
        .child(quick_games(ui))
        .child(ui.slot(Slot::NextStep))
        .child(ways(ui))
        .child(links(ui))
}

fn quick_games(ui: &Ui) -> El {
    ui.tiles([
        quick_game(ui, "tic-tac-toe", 3),
        quick_game(ui, "small-board", 9),
        quick_game(ui, "gomoku", 15),
    ])
}

/// Returns a picture of a board that starts a game on it, for someone who cannot read yet.
fn quick_game(ui: &Ui, message: &str, side: u64) -> El {
    let size = Size::new(side, side).expect("the side is in range");
    let rules = Rules::with_default_line(size, Rule::Freestyle).expect("a line fits");
    let first_level = if rules == Rules::GOMOKU { ui.settings().game.level } else { Level::Gentle };
    let level = ui.get::<Progress>().last_level(rules).unwrap_or(first_level);
    let diagram = Diagram::of(&sample_game(rules));
    let picture = ui.diagram(diagram, ui.wide_or(DIAGRAM_SIZE, NARROW_DIAGRAM_SIZE));
    ui.picture_tile(message, picture, Open::PlainGame(rules, level))
}

/// Returns the ways to any other game, and to the other features that this build has.
fn ways(ui: &Ui) -> El {
    // An outside engine is a computer too, so it stays chosen.
    let computer = match ui.settings().game.opponent {
        Opponent::Engine => Opponent::Engine,
        _ => Opponent::Computer,
    };
    let set_up = |screen, opponent| Go::To(screen).then(ChangeSetup::Opponent(opponent));
    let games = [
        ui.symbol_tile("play-computer", Symbol::Computer, set_up(Screen::Opponents, computer)),
        ui.symbol_tile(
            "two-players",
            Symbol::TwoPeople,
            set_up(Screen::TwoPlayers, Opponent::Human),
        ),
    ];

    let mut features = Vec::from_iter(ui.slot(Slot::InviteButton));
    if ui.has_screen(Screen::Train) {
        features.push(ui.symbol_tile("train", Symbol::Learn, Go::To(Screen::Train)));
    }
    if ui.has_screen(Screen::Games) {
        features.push(ui.symbol_tile("my-games", Symbol::List, Go::To(Screen::Games)));
    }
    if ui.is_narrow() {
        El::column(space::CLOSE).child(ui.tiles(games)).child(ui.tiles(features))
    } else {
        ui.tiles(games.into_iter().chain(features))
    }
}

/// Returns the row of links at the bottom: the rules, the settings, the language and Quit.
fn links(ui: &Ui) -> El {
    let row = El::row(space::HAIR)
        .style(|node| node.justify_content = ui.wide_or(default(), JustifyContent::SpaceAround))
        .child(ui.link("rules").on(Go::To(Screen::Rules)))
        .child(ui.link("settings").on(Go::To(Screen::Settings)))
        .child(language_link(ui));
    if IS_BROWSER {
        return row;
    }
    row.child((!ui.is_narrow()).then(El::spacer))
        .child(ui.link("quit").bound(KeyAction::No).on(Quit::IfAllIsSaved))
}

/// Returns the link to the next language. It has that language's own name, which its readers know.
fn language_link(ui: &Ui) -> El {
    let mut from_current = Language::ALL.into_iter().skip_while(|&other| other != ui.language);
    let next = from_current.nth(1).unwrap_or(Language::ALL[0]);
    ui.labelled_link("language", next.native_name().into()).on(ChangeSetting::Language(next))
}
