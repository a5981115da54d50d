//! Changes to the set-up of the next game that only its screens make.

use bevy::prelude::*;
use wuzi_play::{Opponent, Setup};
use wuzi_rules::{Rules, RulesError};

use crate::saving::files::UsePath;
use crate::settings::Settings;
use crate::text;
use crate::ui::Editing;
use crate::ui::language::Wording;
use crate::ui::navigation::{FilePurpose, Go, Navigated, Screen};

/// The size field's id, under which any refusal of a size, a line or a rule is shown.
pub(super) const SIZE_FIELD: &str = "size";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_rules)
        .add_observer(choose_engine)
        .add_observer(discard_changes_on_back);
}

/// Asks for new rules, or gives the reason to keep the old ones.
#[derive(Event, Clone)]
pub(super) struct ChooseRules(pub Result<Rules, RulesError>);

/// Sets the next game's rules, or shows why they were refused.
fn choose_rules(
    choice: On<ChooseRules>,
    mut settings: ResMut<Settings>,
    mut editing: ResMut<Editing>,
    words: Res<Wording>,
) {
    match choice.0 {
        Ok(rules) => {
            editing.refusal = None;
            settings.game.set_rules(rules);
        }
        Err(error) => editing.refusal = Some((SIZE_FIELD, text::rules_error(&words, error))),
    }
}

/// Makes the outside engine that the player has picked their opponent.
fn choose_engine(chosen: On<UsePath>, mut settings: ResMut<Settings>) {
    if let UsePath(FilePurpose::Engine, path) = chosen.event() {
        settings.game.engine = Some(std::path::absolute(path).unwrap_or(path.clone()));
        settings.game.opponent = Opponent::Engine;
    }
}

/// Remembers the set-up when the first of its screens is opened, and restores it if the player
/// leaves that screen with Back.
///
/// `OnEnter` and `OnExit` could not tell these from a visit to the options, or from Play.
fn discard_changes_on_back(
    navigated: On<Navigated>,
    mut remembered: Local<Option<Setup>>,
    mut settings: ResMut<Settings>,
    screen: Res<State<Screen>>,
) {
    let is_setup = |screen: Screen| screen.sets_up_new_game() || screen == Screen::PlayOn;
    let was_in_setup = is_setup(navigated.from);
    let is_in_setup = is_setup(*screen.get());
    match navigated.by {
        Go::To(_) if is_in_setup && !was_in_setup => *remembered = Some(settings.game.clone()),
        Go::Back if was_in_setup && !is_in_setup => {
            if let Some(setup) = remembered.take() {
                settings.game = setup;
            }
        }
        _ => {}
    }
}
