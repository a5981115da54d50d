//! How the computer's faces react to the game.
//!
//! A face reacts only to the last stone, and to threats that anyone can see. It never shows what
//! the search has found, nor a three that its level has overlooked.

use bevy::prelude::*;
use wuzi_coach::{MoveEffect, Strength};
use wuzi_engine::Level;
use wuzi_picture::Mood;
use wuzi_play::{LiveGame, Who};
use wuzi_rules::{ByColor, Color as Side, Game};

use crate::game::board::Board;
use crate::schedule::FrameSystems;
use crate::ui::{El, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Moods>();
    app.add_systems(Update, update_moods.in_set(FrameSystems::Prepare));
}

/// The mood of each side's face, worked out once for each position.
#[derive(Resource, Default)]
struct Moods {
    by_side: ByColor<Mood>,
    revision: u64,
}

/// Returns the face of the level that plays a side, if one does.
pub fn face(ui: &Ui, game: &LiveGame, side: Side, size: f32) -> Option<El> {
    let &Who::Level(level) = game.who(game.seat_of(side)) else { return None };
    let mood = if game.is_paused() { Mood::Calm } else { ui.get::<Moods>().by_side[side] };
    let name = format!("face/{}/{mood:?}", side.name()).to_lowercase();
    Some(ui.face_in_mood(level, mood, size).named(name))
}

fn update_moods(mut moods: ResMut<Moods>, board: Res<Board>) {
    let Some(game) = board.live().filter(|_| moods.revision != board.revision()) else { return };
    let by_side = ByColor::from_fn(|side| match *game.who(game.seat_of(side)) {
        Who::Level(level) => mood(&board, game, side, level),
        _ => Mood::Calm,
    });
    *moods = Moods { by_side, revision: board.revision() };
}

fn mood(board: &Board, game: &LiveGame, side: Side, level: Level) -> Mood {
    if let Some(finish) = game.finish() {
        return match finish.winner() {
            None => Mood::Calm,
            Some(winner) if winner == side => Mood::Won,
            Some(_) => Mood::Lost,
        };
    }
    // Random sees no threats. In a strict game, whether a three is a threat could betray a foul.
    let reacts = level != Level::Random && !board.hides_fouls() && game.opening_step().is_none();
    let last_stone = if reacts { last_effect(game.game()) } else { None };
    mood_in_play(board.color_to_act() == side, last_stone.as_ref())
}

/// Returns the mood after a stone, which is the opponent's if the face is to move.
fn mood_in_play(is_to_move: bool, last_stone: Option<&MoveEffect>) -> Mood {
    let attacks = last_stone.is_some_and(MoveEffect::attacks);
    let makes_four = last_stone
        .is_some_and(|stone| stone.makes.iter().any(|run| run.strength == Strength::Four));
    let blocks = last_stone
        .is_some_and(|stone| stone.stops.iter().any(|run| run.strength >= Strength::OpenThree));
    if is_to_move {
        if makes_four { Mood::Worried } else { Mood::Thinking }
    } else if attacks {
        Mood::Pleased
    } else if blocks {
        Mood::Worried
    } else {
        Mood::Calm
    }
}

/// Returns what the last move did, unless there is none or it was a pass.
fn last_effect(game: &Game) -> Option<MoveEffect> {
    let mut before = game.clone();
    let point = before.undo()?.point?;
    Some(MoveEffect::of(&before, point))
}

#[cfg(test)]
mod tests {
    use wuzi_rules::Rules;

    use super::*;

    /// Returns White's mood after these moves.
    fn whites_mood(moves: &str) -> Mood {
        let mut game = Game::new(Rules::GOMOKU);
        for name in moves.split_whitespace() {
            game.play(game.size().parse_point(name).unwrap()).unwrap();
        }
        mood_in_play(game.to_move() == Side::White, last_effect(&game).as_ref())
    }

    #[test]
    fn a_face_reacts_to_the_threats_that_it_makes_and_meets() {
        assert_eq!(whites_mood(""), Mood::Calm);
        assert_eq!(whites_mood("h8"), Mood::Thinking);
        assert_eq!(whites_mood("a1 h8 a3 i8 a5 j8"), Mood::Pleased);
        assert_eq!(whites_mood("h8 a1 i8 a3 j8 k8"), Mood::Worried);
        assert_eq!(whites_mood("h8 a1 i8 a3 j8 k8 g8"), Mood::Worried);
    }

    #[test]
    fn a_face_does_not_point_out_a_three_that_it_has_overlooked() {
        assert_eq!(whites_mood("h8 a1 i8 a3 k8"), Mood::Thinking);
        assert_eq!(whites_mood("h8 a1 i8 a3 k8 o15"), Mood::Calm);
    }
}
