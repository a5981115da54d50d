//! Changes to how the next game is set up.

use bevy::prelude::*;
use wuzi_engine::Level;
use wuzi_play::{ColorChoice, Opponent, Seat};
use wuzi_rules::{OpeningRule, TimeControl};

use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_setup);
}

/// Changes one choice in the set-up of the next game.
#[derive(Event, Clone)]
pub enum ChangeSetup {
    Opponent(Opponent),
    Level(Level),
    SecondLevel(Level),
    Color(ColorChoice),
    OpeningRule(Option<OpeningRule>),
    Strict(bool),
    Handicap(u8),
    ThreatMarks(bool),
    Clock(Option<TimeControl>),
    Name(Seat, String),
}

fn change_setup(change: On<ChangeSetup>, mut settings: ResMut<Settings>) {
    let game = &mut settings.game;
    match change.event().clone() {
        ChangeSetup::Opponent(opponent) => game.opponent = opponent,
        ChangeSetup::Level(level) => game.level = level,
        ChangeSetup::SecondLevel(level) => game.second_level = level,
        ChangeSetup::Color(choice) => game.side = choice,
        ChangeSetup::OpeningRule(rule) => game.set_opening_rule(rule),
        ChangeSetup::Strict(is_on) => game.strict = is_on,
        ChangeSetup::Handicap(count) => game.handicap = count,
        ChangeSetup::ThreatMarks(is_on) => game.threat_marks = is_on,
        ChangeSetup::Clock(control) => game.clock = control,
        ChangeSetup::Name(Seat::First, name) => game.first_name = name,
        ChangeSetup::Name(Seat::Second, name) => game.second_name = name,
    }
}
