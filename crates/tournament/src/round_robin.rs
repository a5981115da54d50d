//! Pairing a round robin: by the circle method while the players stay the same, and otherwise by
//! matching as many as have yet to meet.

use crate::history::History;
use crate::matching::{Edge, cheapest_pairs};
use crate::{Board, Player, Round};

/// A game that a player has left to play outweighs any sum of colour clashes.
const GAME_LEFT_COST: i128 = -(1 << 30);

/// Returns how many of those present a player has yet to meet.
fn games_left(history: &History, present: &[Player], player: Player) -> usize {
    let is_unmet = |other: Player| other != player && history.meetings(player, other) == 0;
    present.iter().filter(|&&other| is_unmet(other)).count()
}

/// Returns the fewest rounds in which those present could all meet.
pub fn rounds_left(history: &History, present: &[Player]) -> usize {
    let left: Vec<usize> =
        present.iter().map(|&player| games_left(history, present, player)).collect();
    let games = left.iter().sum::<usize>() / 2;
    let boards = (present.len() / 2).max(1);
    left.into_iter().max().unwrap_or(0).max(games.div_ceil(boards))
}

/// Pairs the round that follows `rounds_played`.
pub fn pair(history: &History, present: &[Player], rounds_played: usize) -> Round {
    let round = circle_round(present, rounds_played);
    let is_new = |board: &Board| history.meetings(board.black, board.white) == 0;
    let has_played_all = |&player: &Player| {
        let card = history.card(player);
        card.games.len() + card.byes == rounds_played
    };
    if round.boards.iter().all(is_new) && present.iter().all(has_played_all) {
        round
    } else {
        matched_round(history, present)
    }
}

/// Returns a round of the circle method, in which one place stands still and the others move round
/// it. Nobody gets one colour more than once oftener than the other.
fn circle_round(present: &[Player], number: usize) -> Round {
    // With an odd number of players, the place that stands still is the bye.
    let moving = present.len().next_multiple_of(2) - 1;
    let first = number * moving.div_ceil(2) % moving;
    let board = |black, white| Board { black, white, result: None };
    let mut round = Round::default();
    match present.get(moving) {
        Some(&still) if number.is_multiple_of(2) => round.boards.push(board(present[first], still)),
        Some(&still) => round.boards.push(board(still, present[first])),
        None => round.byes.push(present[first]),
    }
    for step in 1..=moving / 2 {
        let ahead = present[(first + step) % moving];
        let behind = present[(first + moving - step) % moving];
        round.boards.push(board(ahead, behind));
    }
    round
}

/// Returns a round with as many new games as there can be, in which those who have the most games
/// left are the surest to play.
fn matched_round(history: &History, present: &[Player]) -> Round {
    let left: Vec<usize> =
        present.iter().map(|&player| games_left(history, present, player)).collect();
    let mut edges = Vec::new();
    for (second, &other) in present.iter().enumerate() {
        for (first, &one) in present[..second].iter().enumerate() {
            if history.meetings(one, other) == 0 {
                let games = (left[first] + left[second]) as i128;
                let cost = GAME_LEFT_COST * games + i128::from(history.color_clash(one, other));
                edges.push(Edge { ends: [first, second], cost });
            }
        }
    }
    let pairs = cheapest_pairs(&edges).into_iter().map(|ends| ends.map(|end| present[end]));
    history.round_of(pairs.collect(), present)
}
