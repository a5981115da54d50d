//! The board beside a menu: the game to continue, a few stones, or the board being set up.

use bevy::prelude::*;

use super::board::{Board, BoardWriter, Content};
use super::navigation::{Navigation, Screen};
use super::saving::LastGame;
use super::schedule::{Step, StepSystems};
use super::settings::Settings;
use crate::coach::sample_game;
use crate::record::{OpenRecord, Record};
use crate::rules::Rules;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, show_preview.in_set(StepSystems::Preview));
}

#[derive(Clone, Copy, PartialEq)]
enum Preview {
    LastGame,
    Sample(Rules),
    Empty(Rules),
}

fn show_preview(
    mut board: BoardWriter,
    mut shown: Local<Option<Preview>>,
    (navigation, settings, last): (Res<Navigation>, Res<Settings>, Res<LastGame>),
) {
    let rules = settings.game.rules();
    let wanted = match (navigation.screen, last.unfinished()) {
        (Screen::Start, Some(_)) => Preview::LastGame,
        (Screen::Start, None) => Preview::Sample(rules),
        (Screen::Setup | Screen::More, _) => Preview::Empty(rules),
        _ => return,
    };
    if shown.replace(wanted) == Some(wanted) && matches!(board.content(), Content::Preview(_)) {
        return;
    }
    let record = match (wanted, last.unfinished()) {
        (Preview::LastGame, Some(record)) => record.clone(),
        (Preview::Sample(_), _) => Record::from_game(&sample_game(rules)),
        _ => Record::new(rules),
    };
    board.replace(|_| Board::new(Content::Preview(OpenRecord::new(record))));
}
