//! The start screen: the rules, the keys, and one click to a game.

use bevy::prelude::*;
use wuzi_coach::sample_game;
use wuzi_engine::Level;
use wuzi_picture::Diagram;
use wuzi_play::Opponent;
use wuzi_rules::{Color as Side, Rule, Rules, Size};
use wuzi_words::t;

use super::settings;
use crate::game::board::Open;
use crate::platform::IS_BROWSER;
use crate::saving::files::Quit;
use crate::saving::progress::Progress;
use crate::saving::{Continue, LastGame, Profiles};
use crate::settings::ChangeSetup;
use crate::text;
use crate::ui::intent::{Intent, Then};
use crate::ui::keys::{KeyAction, Stroke};
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Slot, Ui};

pub fn view(ui: &Ui) -> El {
    let game = &ui.settings().game;
    let name = El::row(ui.wide_or(space::WIDE, space::NORMAL))
        .style(|node| node.align_items = AlignItems::FlexEnd)
        .child(ui.text("Wuzi".into(), ui.wide_or(60.0, 40.0)).bold().no_wrap())
        .child(
            ui.text("五子棋".into(), ui.wide_or(34.0, font::TITLE))
                .bold()
                .no_wrap()
                .color(ui.colors.accent)
                .style(|n| n.margin.bottom = px(ui.wide_or(9, 6))),
        )
        .child(El::spacer())
        .child(player(ui));
    let rules =
        ui.text(text::rules_in_short(ui, game.rules()), ui.wide_or(font::LEAD, font::LABEL));
    let heading = El::column(space::TIGHT).child(name).child(rules);
    let start = ui.labelled("start", text::start_label(ui, game)).primary().bound(KeyAction::Yes);
    let first = El::column(space::NORMAL)
        .child(start.on(Open::NewGame).height(54.0))
        .child(continue_buttons(ui));
    let row = |buttons: Vec<El>| {
        ui.buttons(buttons.into_iter().map(|button| button.height(height::TOUCH)))
    };
    let ways = El::column(space::NORMAL)
        .child(pictures(ui))
        .child(row(vec![
            ui.button("play-computer").on(set_up(ui, Opponent::Computer)),
            ui.button("two-players").on(set_up(ui, Opponent::Human)),
        ]))
        .child(row(other_ways(ui)));
    let quit = ui.link("quit").bound(KeyAction::No).on(Quit::IfAllIsSaved);
    let links = El::row(space::HAIR)
        .child(ui.link("rules").on(Go::To(Screen::Rules)))
        .child(ui.link("settings").on(Go::To(Screen::Settings)))
        .child(El::spacer())
        .children(settings::language_links(ui))
        .children([El::spacer(), quit].into_iter().filter(|_| !IS_BROWSER));
    let page = El::column(space::ROOMY).style(|node| node.justify_content = JustifyContent::Center);
    if ui.is_narrow() && !ui.is_tall() {
        let halves = [El::column(space::ROOMY).child(heading).child(first), ways];
        return page
            .child(El::row(space::SECTION).children(halves.map(|it| it.grow(1.0))))
            .child(links);
    }
    let keys = El::column(space::CARD).children(Side::BOTH.map(|side| player_keys(ui, side)));
    page.child(heading)
        .child(first.child(ways))
        .child((!ui.is_narrow()).then(|| keys.child(other_keys(ui))))
        .child(links)
}

/// Returns a button for each of the other features that this build has.
fn other_ways(ui: &Ui) -> Vec<El> {
    let mut buttons = Vec::from_iter(ui.slot(Slot::InviteButton));
    if ui.has_screen(Screen::Train) {
        buttons.push(ui.button("train").on(Go::To(Screen::Train)));
    }
    if ui.has_screen(Screen::Games) {
        buttons.push(ui.labelled("my-games", t!(ui, "way-study")).on(Go::To(Screen::Games)));
    }
    buttons
}

/// Who is playing, once there is more than one to choose from.
fn player(ui: &Ui) -> Option<El> {
    let profiles = ui.get::<Profiles>();
    let name = text::profile_name(ui, profiles, profiles.current());
    let label =
        text::shortened(&name, if name.is_ascii() { ui.wide_or(11, 9) } else { ui.wide_or(6, 4) });
    let button = ui.labelled("profiles", label + " ›").small().on(Go::To(Screen::Profiles));
    (profiles.all().len() > 1).then(|| {
        button
            .padding(ui.wide_or(space::ROOMY, 0.0), 0.0)
            .style(|n| n.margin.bottom = px(ui.wide_or(14, 4)))
    })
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
    Go::To(Screen::Setup).then(ChangeSetup::Opponent(opponent))
}

fn continue_buttons(ui: &Ui) -> Option<El> {
    let friend = ui.slot(Slot::RejoinButton);
    let own = ui.get::<LastGame>().unfinished().map(|game| {
        let (button, moves) = (ui.button("continue"), game.main_moves().count());
        if friend.is_some() { button } else { button.aside(t!(ui, "move-number", n = moves)) }
            .on(Continue)
    });
    let buttons =
        Vec::from_iter(own.into_iter().chain(friend).map(|button| button.height(height::TOUCH)));
    (!buttons.is_empty()).then(|| ui.buttons(buttons))
}

fn player_keys(ui: &Ui, side: Side) -> El {
    let cap = |stroke| ui.keycap(ui.key_label(KeyAction::Player(side, stroke)));
    let gap = || El::row(0.0).width(4.0);
    El::row(space::TIGHT)
        .child(ui.piece(ui.settings().game.rules(), side, 24.0))
        .child(gap())
        .children(Stroke::MOVES.map(cap))
        .child(ui.caption(t!(ui, "keys-move")).no_wrap().padding(space::CLOSE, 0.0))
        .child(gap())
        .child(El::row(0.0).style(|node| node.min_width = px(54)).child(cap(Stroke::Place)))
        .child(ui.caption(t!(ui, "keys-place")).no_wrap().padding(space::CLOSE, 0.0))
}

fn other_keys(ui: &Ui) -> El {
    let keys = [
        (ui.key_label(KeyAction::Undo), t!(ui, "keys-undo")),
        (ui.key_label(KeyAction::Restart), t!(ui, "keys-restart")),
        ("Esc".into(), t!(ui, "keys-menu")),
        ("Enter".into(), t!(ui, "keys-type")),
    ];
    let pair =
        |(key, what)| El::row(space::SNUG).child(ui.keycap(key)).child(ui.caption(what).no_wrap());
    El::row(11.0).children(keys.map(pair))
}
