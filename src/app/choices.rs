//! Changing how the next game is set up. Back drops the changes.

use bevy::prelude::*;
use wuzi_engine::Level;
use wuzi_play::{ColorChoice, Opponent, Seat, Setup};
use wuzi_rules::{OpeningRule, Rules, RulesError, TimeControl};

use super::files::UsePath;
use super::language::Wording;
use super::navigation::{Go, Navigated, Navigation, Purpose, Screen};
use super::settings::Settings;
use super::ui::Editing;
use crate::text;

/// The size field's id, under which any refusal of a size, a line or a rule is shown.
pub const SIZE: &str = "size";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose).add_observer(choose_engine).add_observer(drop_changes);
}

#[derive(Event, Clone)]
pub enum Choose {
    /// New rules, or the reason to keep the old ones.
    Rules(Result<Rules, RulesError>),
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

fn choose(
    choice: On<Choose>,
    (mut settings, mut editing): (ResMut<Settings>, ResMut<Editing>),
    words: Res<Wording>,
) {
    let game = &mut settings.game;
    match choice.event().clone() {
        Choose::Rules(rules) => {
            editing.refusal = rules.err().map(|error| (SIZE, text::rules_error(&words, error)));
            rules.into_iter().for_each(|rules| game.set_rules(rules));
        }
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

fn choose_engine(chosen: On<UsePath>, mut settings: ResMut<Settings>) {
    if let UsePath(Purpose::Engine, path) = chosen.event() {
        settings.game.engine = Some(std::path::absolute(path).unwrap_or(path.clone()));
        settings.game.opponent = Opponent::Engine;
    }
}

/// `before` keeps the set-up from when its screen opened.
fn drop_changes(
    navigated: On<Navigated>,
    mut before: Local<Option<Setup>>,
    (mut settings, navigation): (ResMut<Settings>, Res<Navigation>),
) {
    let sets_up = |screen| matches!(screen, Screen::Setup | Screen::PlayOn);
    if matches!(navigated.by, Go::To(_)) && sets_up(navigation.screen) {
        *before = Some(settings.game.clone());
    } else if let Some(old) =
        before.take_if(|_| navigated.by == Go::Back && sets_up(navigated.from))
    {
        settings.game = old;
    }
}
