//! Taking a step on the path, and the places outside the Learn screen that offer the next one.

mod offers;
mod picture;

use bevy::prelude::*;
use wuzi_coach::path::Step;
use wuzi_coach::progress::earns_stars;
use wuzi_engine::Level;
use wuzi_play::ColorChoice;
use wuzi_rules::{Color as Side, Rules};

pub(super) use self::offers::{next_step_card, step_button};
pub(super) use self::picture::step_picture;
use super::training::StartRound;
use crate::game::board::Open;
use crate::saving::progress::Progress;
use crate::saving::{Continue, LastGame};
use crate::settings::Settings;
use crate::ui::navigation::{Go, Navigation, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(offers::plugin).add_observer(take_step).add_observer(challenge);
}

/// Opens a step of the path, which then goes on from there.
#[derive(Event, Clone, Copy)]
pub struct TakeStep(pub Step);

/// Opens a game against a level, in which a win counts on the path.
#[derive(Event, Clone, Copy)]
struct Challenge(Level);

fn take_step(
    event: On<TakeStep>,
    mut progress: ResMut<Progress>,
    navigation: Res<Navigation>,
    mut commands: Commands,
) {
    let TakeStep(step) = *event;
    progress.begin_step(step);
    let round = match step {
        Step::Lesson(topic) => StartRound::Lesson(topic),
        Step::Puzzles(set) => StartRound::Chapter(set),
        Step::Beat(level) => return commands.trigger(Challenge(level)),
    };
    // Back leads from a round to the Learn screen, wherever the round was opened.
    if !navigation.is_within(Screen::Train) {
        commands.trigger(Go::To(Screen::Train));
    }
    commands.trigger(round);
}

/// Continues the unfinished game if it is such a challenge, and otherwise starts one. The player has
/// White if only that can add a star.
fn challenge(
    event: On<Challenge>,
    last_game: Res<LastGame>,
    progress: Res<Progress>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let Challenge(level) = *event;
    settings.game.level = level;
    let unfinished = last_game.unfinished().map(|record| settings.game.resume(record.clone()));
    let needs_white = progress.needs_white(level);
    let is_under_way = unfinished.is_some_and(|game| {
        let has_white = game.color_of(game.own_seat()) == Side::White;
        game.opponent_level() == Some(level)
            && earns_stars(game.rules(), level)
            && (has_white || !needs_white)
    });
    if is_under_way {
        commands.trigger(Continue);
        return;
    }
    let own_rules = settings.game.rules();
    let rules = if earns_stars(own_rules, level) { own_rules } else { Rules::GOMOKU };
    let side = if needs_white { ColorChoice::White } else { ColorChoice::Black };
    commands.trigger(Open::live(settings.game.plain_game_as(side, rules, level)));
}
