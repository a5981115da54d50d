//! The board beside a menu: the game to continue, a few stones, or the board being set up.

use bevy::prelude::*;

use super::board::{Board, BoardWriter, Content};
use super::navigation::{Navigation, Screen};
use super::saving::LastGame;
use super::schedule::{Step, StepSystems};
use super::settings::Settings;
use crate::record::{OpenRecord, Record};
use crate::rules::{Game, Rules};

/// The first moves of a game, from the centre.
const SAMPLE: [(i32, i32); 9] =
    [(0, 0), (1, -1), (1, 1), (-1, -1), (0, -1), (0, 1), (-1, 0), (2, 0), (-2, 1)];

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
        (Preview::Sample(_), _) => sample(rules),
        _ => Record::new(rules),
    };
    board.replace(|_| Board::new(Content::Preview(OpenRecord::new(record))));
}

fn sample(rules: Rules) -> Record {
    let (size, mut game) = (rules.size(), Game::new(rules));
    let center = size.center();
    for (dx, dy) in SAMPLE.into_iter().take(if rules.line() < 5 { 4 } else { SAMPLE.len() }) {
        let point = size.point(i32::from(center.x) + dx, i32::from(center.y) + dy);
        if point.is_none_or(|point| game.play(point).is_err()) {
            break;
        }
    }
    Record::from_game(&game)
}
