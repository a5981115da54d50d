//! The start screen: the rules, the keys, and one click to a game.

use bevy::prelude::*;

use super::{Screen, go, play, quit, settings, settings_mut};
use crate::app::board::Board;
use crate::app::files::{self, Purpose};
use crate::app::input::keymap::{Action, Stroke};
use crate::app::language::t;
use crate::app::phrases;
use crate::app::settings::{Opponent, Settings};
use crate::app::storage::LastGame;
use crate::app::ui::{El, GAP, Ui};
use crate::gomocup::Who;
use crate::record::{Controller, Record};
use crate::rules::{Color as Side, Rule};

pub(super) fn view(ui: &Ui) -> El {
    let name = El::row(14.0)
        .style(|node| node.align_items = AlignItems::FlexEnd)
        .child(ui.text("Wuzi".into(), 60.0).bold())
        .child(
            ui.text("五子棋".into(), 34.0)
                .bold()
                .color(ui.colors.accent)
                .style(|n| n.margin.bottom = px(9)),
        );
    let tall = |buttons: [El; 2]| ui.buttons(buttons.map(|button| button.height(44.0)));
    let buttons = El::column(GAP)
        .child(
            ui.labelled("start", start_label(ui))
                .primary()
                .bound(Action::Yes)
                .on(start)
                .height(54.0),
        )
        .child(continue_button(ui))
        .child(tall([
            ui.button("play-computer").on(|world| set_up(world, Opponent::Computer)),
            ui.button("two-players").on(|world| set_up(world, Opponent::Human)),
        ]))
        .child(tall([
            ui.button("puzzles").on(|world| go(world, Screen::Puzzles)),
            ui.button("my-games").on(|world| go(world, Screen::Games)),
        ]))
        .child(tall([
            ui.button("rules").on(|world| go(world, Screen::Rules)),
            ui.button("progress").on(|world| go(world, Screen::Progress)),
        ]))
        .child(tall([
            ui.button("settings").on(|world| go(world, Screen::Settings)),
            ui.button("quit").bound(Action::No).on(quit),
        ]));
    let links = El::row(4.0)
        .children(settings::language_links(ui))
        .child(El::spacer())
        .child(ui.link("open").on(|world| files::ask_for_path(world, Purpose::Open)));
    El::column(15.0)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(El::column(4.0).child(name).child(ui.text(rules_text(ui), 18.0)))
        .child(buttons)
        .child(
            El::column(9.0)
                .children(Side::BOTH.map(|side| player_keys(ui, side)))
                .child(other_keys(ui)),
        )
        .child(links)
}

pub(super) fn start(world: &mut World) {
    play(world, world.resource::<Settings>().game.new_game());
}

fn set_up(world: &mut World, opponent: Opponent) {
    let game = &mut settings_mut(world).game;
    // An outside engine is a computer too.
    if (game.opponent, opponent) != (Opponent::Engine, Opponent::Computer) {
        game.opponent = opponent;
    }
    go(world, Screen::Setup);
}

fn rules_text(ui: &Ui) -> String {
    let rules = ui.settings().game.rules();
    let n = phrases::number(ui, rules.line());
    let goal = match rules.rule() {
        Rule::Freestyle => phrases::capitalized(&t!(ui, "start-goal", n = n.as_str())),
        _ => t!(ui, "sentence", text = phrases::goal(ui, rules)),
    };
    let first = t!(ui, "start-first", side = phrases::side(ui, rules, Side::Black));
    format!("{first}\n{goal}\n{}", t!(ui, "start-draw", n = n))
}

fn start_label(ui: &Ui) -> String {
    let game = &ui.settings().game;
    let (size, seats) = (phrases::size(game.rules().size()), game.seats());
    let name = |who: &Who| match who {
        Who::Level(level) => phrases::level(ui, *level),
        other => phrases::shortened(&other.name(), 12),
    };
    match (&seats.black, &seats.white) {
        (Who::Human, Who::Human) => t!(ui, "start-two", size = size),
        (Who::Human, other) | (other, Who::Human) => {
            t!(ui, "start-against", name = name(other), size = size)
        }
        (black, white) => {
            t!(ui, "start-watch", black = name(black), white = name(white), size = size)
        }
    }
}

fn continue_button(ui: &Ui) -> Option<El> {
    let moves = ui.get::<LastGame>().unfinished()?.main_moves().count();
    let button = ui.button("continue").aside(t!(ui, "move-number", n = moves)).on(|world| {
        if let Some(record) = world.resource::<LastGame>().unfinished().cloned() {
            resume(world, record);
        }
    });
    Some(button.height(44.0))
}

/// Goes on with one of the player's own games. An outside engine comes from the settings alone.
pub(super) fn resume(world: &mut World, record: Record) {
    let setup = &world.resource::<Settings>().game;
    let mut seats = Board::seats_of(&record.info);
    for side in Side::BOTH {
        let player = &record.info.players[side];
        let engine = setup.engine.clone().map(Who::Engine);
        if let Some(engine) =
            engine.filter(|e| player.controller == Controller::Outside && e.name() == player.name)
        {
            seats[side] = engine;
        }
    }
    play(world, setup.with_sides(Board::resume(record, seats)));
}

fn player_keys(ui: &Ui, side: Side) -> El {
    let cap = |stroke| ui.keycap(ui.key_label(Action::Player(side, stroke)));
    let gap = || El::row(0.0).width(4.0);
    El::row(4.0)
        .child(ui.piece(ui.settings().game.rules(), side, 24.0))
        .child(gap())
        .children(Stroke::MOVES.map(cap))
        .child(ui.caption(t!(ui, "keys-move")).no_wrap().padding(6.0, 0.0))
        .child(gap())
        .child(El::row(0.0).style(|node| node.min_width = px(54)).child(cap(Stroke::Place)))
        .child(ui.caption(t!(ui, "keys-place")).no_wrap().padding(6.0, 0.0))
}

fn other_keys(ui: &Ui) -> El {
    let keys = [
        (ui.key_label(Action::Undo), t!(ui, "keys-undo")),
        (ui.key_label(Action::Restart), t!(ui, "keys-restart")),
        ("Esc".into(), t!(ui, "keys-menu")),
        ("Enter".into(), t!(ui, "keys-type")),
    ];
    let pair = |(key, what)| El::row(5.0).child(ui.keycap(key)).child(ui.caption(what).no_wrap());
    El::row(11.0).children(keys.map(pair))
}
