//! The start screen: the rules, the keys, and one click to a game.

use bevy::prelude::*;

use super::settings;
use crate::app::choices::Choose;
use crate::app::files::Quit;
use crate::app::friend::{Begin, Meet};
use crate::app::intent::{Intent, Then};
use crate::app::keys::{Action, Stroke};
use crate::app::navigation::{Go, Screen};
use crate::app::progress::Progress;
use crate::app::saving::{Continue, Family, LastGame};
use crate::app::ticket::Ticket;
use crate::app::turn::Open;
use crate::app::ui::{El, GAP, Ui};
use crate::coach::sample_game;
use crate::engine::Level;
use crate::picture::Diagram;
use crate::play::Opponent;
use crate::rules::{Color as Side, Rule, Rules, Size};
use crate::text::{self, t};

pub(super) fn view(ui: &Ui) -> El {
    let game = &ui.settings().game;
    let name = El::row(14.0)
        .style(|node| node.align_items = AlignItems::FlexEnd)
        .child(ui.text("Wuzi".into(), 60.0).bold())
        .child(
            ui.text("五子棋".into(), 34.0)
                .bold()
                .color(ui.colors.accent)
                .style(|n| n.margin.bottom = px(9)),
        )
        .child(El::spacer())
        .child(player(ui));
    let tall = |buttons: [El; 2]| ui.buttons(buttons.map(|button| button.height(44.0)));
    let buttons = El::column(GAP)
        .child(
            ui.labelled("start", text::start_label(ui, game))
                .primary()
                .bound(Action::Yes)
                .on(Open::NewGame)
                .height(54.0),
        )
        .child(continue_buttons(ui))
        .child(pictures(ui))
        .child(tall([
            ui.button("play-computer").on(set_up(ui, Opponent::Computer)),
            ui.button("two-players").on(set_up(ui, Opponent::Human)),
        ]))
        .child(
            ui.buttons(
                [
                    ui.button("play-friend").on(Meet::Carefully(Begin::Invite(None))),
                    ui.button("train").on(Go::To(Screen::Train)),
                    ui.labelled("my-games", t!(ui, "way-study")).on(Go::To(Screen::Games)),
                ]
                .map(|button| button.height(44.0)),
            ),
        );
    let links = El::row(2.0)
        .child(ui.link("rules").on(Go::To(Screen::Rules)))
        .child(ui.link("settings").on(Go::To(Screen::Settings)))
        .child(El::spacer())
        .children(settings::language_links(ui))
        .child(El::spacer())
        .child(ui.link("quit").bound(Action::No).on(Quit::IfAllIsSaved));
    El::column(12.0)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(
            El::column(4.0)
                .child(name)
                .child(ui.text(text::rules_in_short(ui, game.rules()), 18.0)),
        )
        .child(buttons)
        .child(
            El::column(9.0)
                .children(Side::BOTH.map(|side| player_keys(ui, side)))
                .child(other_keys(ui)),
        )
        .child(links)
}

/// Who is playing, once there is more than one to choose from.
fn player(ui: &Ui) -> Option<El> {
    let family = ui.get::<Family>();
    let name = text::profile_name(ui, family, family.current());
    let label = text::shortened(&name, if name.is_ascii() { 11 } else { 6 });
    let button = ui.labelled("profiles", label + " ›").small().on(Go::To(Screen::Profiles));
    (family.all().len() > 1).then(|| button.padding(12.0, 0.0).style(|n| n.margin.bottom = px(14)))
}

/// One click to a game, for someone who cannot read yet.
fn pictures(ui: &Ui) -> El {
    let games = [("tic-tac-toe", 3), ("small-board", 9), ("gomoku", 15)];
    ui.buttons(games.map(|(message, side)| {
        let size = Size::new(side, side).expect("the sides are in range");
        let rules = Rules::with_default_line(size, Rule::Freestyle).expect("a line fits");
        let game = &ui.settings().game;
        let first = if rules == Rules::GOMOKU { game.level } else { Level::Gentle };
        let level = ui.get::<Progress>().last_level(rules).unwrap_or(first);
        let picture = ui.diagram(Diagram::of(&sample_game(rules)), 68.0);
        ui.button(message).small().picture(picture).on(Open::PlainGame(rules, level)).height(104.0)
    }))
}

fn set_up(ui: &Ui, opponent: Opponent) -> Intent {
    // An outside engine is a computer too.
    let opponent = match (ui.settings().game.opponent, opponent) {
        (Opponent::Engine, Opponent::Computer) => Opponent::Engine,
        _ => opponent,
    };
    Go::To(Screen::Setup).then(Choose::Opponent(opponent))
}

fn continue_buttons(ui: &Ui) -> Option<El> {
    let friend = ui.get::<Ticket>().way();
    let own = ui.get::<LastGame>().unfinished().map(|game| {
        let (button, moves) = (ui.button("continue"), game.main_moves().count());
        if friend.is_some() { button } else { button.aside(t!(ui, "move-number", n = moves)) }
            .on(Continue)
    });
    let friend = friend.map(|_| ui.button("go-on-with-friend").on(Meet::Anyway(Begin::GoOn)));
    let buttons = Vec::from_iter(own.into_iter().chain(friend).map(|button| button.height(44.0)));
    (!buttons.is_empty()).then(|| ui.buttons(buttons))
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
