//! Changes to how the next game is set up.

use bevy::prelude::*;
use wuzi_engine::Level;
use wuzi_play::{ColorChoice, Opponent, Seat};
use wuzi_rules::{OpeningRule, TimeControl};

use crate::settings::Settings;

#[derive(Event, Clone)]
pub enum Choose {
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

pub(super) fn choose(choice: On<Choose>, mut settings: ResMut<Settings>) {
    let game = &mut settings.game;
    match choice.event().clone() {
        Choose::Opponent(opponent) => game.opponent = opponent,
        Choose::Level(level) => game.level = level,
        Choose::SecondLevel(level) => game.second_level = level,
        Choose::Color(choice) => game.side = choice,
        Choose::OpeningRule(rule) => game.set_opening_rule(rule),
        Choose::Strict(is_on) => game.strict = is_on,
        Choose::Handicap(count) => game.handicap = count,
        Choose::ThreatMarks(is_on) => game.threat_marks = is_on,
        Choose::Clock(control) => game.clock = control,
        Choose::Name(Seat::First, name) => game.first_name = name,
        Choose::Name(Seat::Second, name) => game.second_name = name,
    }
}
