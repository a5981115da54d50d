//! Changes to the set-up of the next game that only its screens make.

use bevy::prelude::*;
use wuzi_play::{Opponent, Setup};
use wuzi_rules::{Rules, RulesError};

use crate::saving::files::UsePath;
use crate::settings::Settings;
use crate::text;
use crate::ui::Editing;
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Navigated, Purpose, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_rules).add_observer(choose_engine).add_observer(drop_changes);
}

/// The size field's id, under which any refusal of a size, a line or a rule is shown.
pub const SIZE: &str = "size";

/// Asks for new rules, or gives the reason to keep the old ones.
#[derive(Event, Clone)]
pub struct ChooseRules(pub Result<Rules, RulesError>);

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
        Err(error) => editing.refusal = Some((SIZE, text::rules_error(&words, error))),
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
    (mut settings, screen): (ResMut<Settings>, Res<State<Screen>>),
) {
    let sets_up = |screen| matches!(screen, Screen::Setup | Screen::PlayOn);
    if matches!(navigated.by, Go::To(_)) && sets_up(*screen.get()) {
        *before = Some(settings.game.clone());
    } else if let Some(old) =
        before.take_if(|_| navigated.by == Go::Back && sets_up(navigated.from))
    {
        settings.game = old;
    }
}
