//! The set-up screen's choice of players: the opponent, its level, the sides and the handicap.

use bevy::prelude::*;
use wuzi_engine::Level;
use wuzi_play::{ColorChoice, Opponent};
use wuzi_rules::{Color as Side, OpeningRule, Rules, max_handicap};
use wuzi_words::t;

use super::is_for_friend;
use crate::platform::IS_BROWSER;
use crate::saving::files::AskForPath;
use crate::settings::ChangeSetup;
use crate::text;
use crate::ui::intent::Intent;
use crate::ui::navigation::{FilePurpose, Screen};
use crate::ui::sizes::{height, space};
use crate::ui::{El, Ui, grid};

const FACE_SIZE: f32 = 24.0;
const MAX_LEVEL_COLUMNS: usize = 4;
const MIN_LEVEL_WIDTH: f32 = 110.0;

/// Returns the choice of the kind of opponent. A new game between two people has its own screen.
pub(super) fn kind_choice(ui: &Ui) -> El {
    let setup = &ui.settings().game;
    let mut options = vec![(Opponent::Computer, t!(ui, "computer"))];
    if ui.screen() == Screen::PlayOn {
        options.push((Opponent::Human, t!(ui, "second-player")));
    }
    options.push((Opponent::Watch, t!(ui, "watch")));
    if !IS_BROWSER {
        options.push((Opponent::Engine, t!(ui, "engine")));
    }
    let choose = |opponent| -> Intent {
        if opponent == Opponent::Engine && setup.engine.is_none() {
            AskForPath(FilePurpose::Engine).into()
        } else {
            ChangeSetup::Opponent(opponent).into()
        }
    };
    ui.choice("opponent", options, setup.opponent, choose)
}

/// Returns the choices that go with the chosen kind of opponent.
pub(super) fn sections(ui: &Ui) -> Vec<El> {
    let setup = &ui.settings().game;
    let levels = || level_choice(ui, "level", setup.level, ChangeSetup::Level);
    match setup.opponent {
        Opponent::Computer => vec![ui.section("level", levels()).child(level_description(ui))],
        Opponent::Human => Vec::new(),
        Opponent::Engine => vec![engine_section(ui)],
        Opponent::Watch => {
            let second_levels =
                level_choice(ui, "second-level", setup.second_level, ChangeSetup::SecondLevel);
            vec![ui.section("first-level", levels()), ui.section("second-level", second_levels)]
        }
    }
}

/// Returns a button for each level. Its id is `group`, a slash and its name.
fn level_choice(ui: &Ui, group: &str, current: Level, choose: fn(Level) -> ChangeSetup) -> El {
    let button = |&level: &Level| {
        ui.labelled(format!("{group}/{level}"), text::level(ui, level))
            .small()
            .face(ui.face(level, FACE_SIZE))
            .chosen(level == current)
            .on(choose(level))
            .height(height::SMALL)
    };
    grid(ui.columns(MAX_LEVEL_COLUMNS, MIN_LEVEL_WIDTH), Level::ALL.iter().map(button)).style(
        |node| {
            node.column_gap = px(space::TIGHT);
            node.row_gap = px(space::TIGHT);
        },
    )
}

/// Returns the row that says how the chosen level plays.
fn level_description(ui: &Ui) -> El {
    let description = ui.caption(t!(ui, &format!("about-{}", ui.settings().game.level)));
    El::row(space::NORMAL)
        .style(|node| node.min_height = px(height::TINY))
        .child(description.grow(1.0))
        .child(threat_marks_toggle(ui))
}

/// Offers threat marks against a beginner's level, unless the settings turn them on for all games.
fn threat_marks_toggle(ui: &Ui) -> Option<El> {
    let setup = &ui.settings().game;
    if !setup.level.is_for_beginners() || ui.settings().threat_marks {
        return None;
    }
    let button = ui.button("threat-marks").small().toggle(setup.threat_marks);
    Some(button.on(ChangeSetup::ThreatMarks(!setup.threat_marks)).height(height::TINY))
}

/// Returns the button that chooses an outside engine, beside the name of the chosen one.
fn engine_section(ui: &Ui) -> El {
    let name = match &ui.settings().game.engine {
        Some(path) => text::file_name(path),
        None => t!(ui, "no-engine"),
    };
    let row = El::row(space::WIDE)
        .child(
            ui.button("choose-engine")
                .on(AskForPath(FilePurpose::Engine))
                .padding(space::WIDE, 0.0),
        )
        .child(ui.one_line("engine-name", ui.caption(name)).grow(1.0));
    ui.section("outside-engine", row)
}

/// Returns the choice of who moves first, unless two computers play.
pub(super) fn side_section(ui: &Ui, rules: Rules) -> Option<El> {
    let setup = &ui.settings().game;
    let caption = match setup.opponent {
        _ if is_for_friend(ui) => "you-play",
        Opponent::Computer | Opponent::Engine => "you-play",
        Opponent::Human => "first-player-plays",
        Opponent::Watch => return None,
    };
    let section = |caption: &str, first: String, second: String| {
        let options = [
            (ColorChoice::Black, first),
            (ColorChoice::White, second),
            (ColorChoice::Alternate, t!(ui, "alternate")),
        ];
        Some(ui.section(caption, ui.choice("side", options, setup.side, ChangeSetup::Color)))
    };
    // Where the opening rule lets the players swap colours, the choice is only of who opens.
    let can_swap = setup.opening_rule().is_some_and(OpeningRule::has_swap);
    if can_swap && ui.screen() == Screen::Setup {
        return section(
            "opening-seat",
            t!(ui, "opening-seat-first"),
            t!(ui, "opening-seat-second"),
        );
    }
    let first = t!(ui, "side-first", side = text::side(ui, rules, Side::Black));
    let second = t!(ui, "side-second", side = text::side(ui, rules, Side::White));
    section(caption, first, second)
}

/// Returns the choice of handicap stones, if the game allows any.
pub(super) fn handicap_section(ui: &Ui) -> Option<El> {
    let setup = &ui.settings().game;
    if !setup.allows_handicap() || is_for_friend(ui) {
        return None;
    }
    let options = (0..=max_handicap(setup.rules())).map(|count| {
        (count, if count == 0 { t!(ui, "handicap-none") } else { format!("+{count}") })
    });
    let choice = ui.choice("handicap", options, setup.handicap(), ChangeSetup::Handicap);
    Some(ui.section("handicap", choice))
}
