//! Taking the spare stones off a mined position.

use std::cmp::Reverse;

use wuzi_rules::{Color, Game, Point};

/// Takes off every stone without which the puzzle stays the same, the farthest from the action
/// first. Then the nearest come back until the numbers of black and white stones fit a game.
pub(super) fn declutter(
    game: &Game,
    attacker: Color,
    action: &[Point],
    mut is_same: impl FnMut(&Game) -> bool,
) -> Option<Game> {
    let mut stones: Vec<(Point, Color)> = game.stones().collect();
    let remoteness = |point| action.iter().map(|&other| distance(point, other)).sum::<usize>();
    // The defender's stones are often there only to block spare stones of the attacker's.
    stones.sort_by_key(|&(point, color)| (color != attacker, Reverse(remoteness(point))));
    let mut removed = Vec::new();
    // A stone may matter only to another that goes later, so there is a second round.
    for _ in 0..2 {
        for &(point, _) in &stones {
            if removed.contains(&point) {
                continue;
            }
            removed.push(point);
            if !is_same(&without(game, &removed)) {
                removed.pop();
            }
        }
    }
    let count = |points: &[Point], color| {
        points.iter().filter(|&&point| game.stone(point) == Some(color)).count()
    };
    for &(point, color) in stones.iter().rev() {
        if !removed.contains(&point) || count(&removed, color) <= count(&removed, !color) {
            continue;
        }
        let others: Vec<Point> = removed.iter().copied().filter(|&other| other != point).collect();
        if is_same(&without(game, &others)) {
            removed = others;
        }
    }
    let is_balanced = count(&removed, Color::Black) == count(&removed, Color::White);
    is_balanced.then(|| without(game, &removed))
}

/// Returns the position as set-up stones, with some taken off.
pub(super) fn without(game: &Game, points: &[Point]) -> Game {
    let stones = game.stones().filter(|(point, _)| !points.contains(point));
    Game::with_setup(game.rules(), stones, game.to_move()).expect("they came from a game")
}

pub(super) fn distance(a: Point, b: Point) -> usize {
    a.distance(b).into()
}
