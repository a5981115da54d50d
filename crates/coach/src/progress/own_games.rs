//! What the player's own games add to their training: drills, and their commonest kind of error.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuzi_engine::Stop;
use wuzi_record::{Label, Record};
use wuzi_rules::Color;

use super::Progress;
use super::schedule::Card;
use super::stored_drill::StoredDrill;
use crate::{DrillOutcome, Fault, Puzzle, Reach, ReviewedMove, find_drill, reviewed_moves};

/// No game adds more drills than this.
const MOST_DRILLS: usize = 3;
/// The commonest error is sought in this many of the latest games.
const RECENT_GAMES: usize = 10;

/// What is remembered of a game that the coach went through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ReviewedGame {
    id: u64,
    /// The kinds of the player's serious errors, as [`Fault::kind`] names them.
    errors: BTreeSet<String>,
}

/// What one of the player's games has to teach.
#[derive(Serialize, Deserialize)]
pub struct TrainingMaterial {
    reviewed: ReviewedGame,
    drills: Vec<Puzzle>,
}

impl TrainingMaterial {
    /// Goes through a reviewed game for the player of one colour. The move that lost comes first.
    pub fn find(record: &Record, color: Color, reach: Reach, stop: &Stop) -> Self {
        let mut moves = reviewed_moves(record);
        let errors = serious_error_kinds(&moves, color);
        moves.retain(|reviewed| reviewed.player == color && reviewed.review.label > Label::Good);
        moves.sort_by_key(|reviewed| !reviewed.review.turning_point);
        let mut drills = Vec::new();
        for reviewed in &moves {
            if let DrillOutcome::Found(puzzle) = find_drill(record, reviewed, reach, stop) {
                drills.push(*puzzle);
            }
            if drills.len() == MOST_DRILLS {
                break;
            }
        }
        Self { reviewed: ReviewedGame { id: record.info.id.unwrap_or(0), errors }, drills }
    }
}

/// Returns the kinds of one player's mistakes and blunders, of those that can be worked on.
fn serious_error_kinds(moves: &[ReviewedMove], player: Color) -> BTreeSet<String> {
    let mut kinds = BTreeSet::new();
    for reviewed in moves {
        for (step, review) in reviewed.reviewed_steps() {
            if step.player == player && review.label >= Label::Mistake {
                kinds.insert(Fault::Opening.kind().to_owned());
            }
        }
        if reviewed.player == player
            && reviewed.review.label >= Label::Mistake
            && let Some(why) = &reviewed.why
            && Fault::HABITS.contains(&why.fault.kind())
        {
            kinds.insert(why.fault.kind().to_owned());
        }
    }
    kinds
}

/// A kind of error that the player keeps making.
#[derive(Debug, PartialEq)]
pub struct Habit {
    /// The kind of error, as [`Fault::kind`] names it.
    pub kind: &'static str,
    /// The number of recent games in which the error was made.
    pub games: usize,
    /// The number of recent games that were looked at.
    pub out_of: usize,
}

impl Progress {
    /// Remembers a game's errors, and makes its drills due at once.
    pub fn learn_from(&mut self, material: TrainingMaterial, today: Date) {
        self.reviewed.retain(|old| old.id != material.reviewed.id);
        self.reviewed.push(material.reviewed);
        self.reviewed.drain(..self.reviewed.len().saturating_sub(RECENT_GAMES));
        for puzzle in material.drills {
            let id = puzzle.id().to_owned();
            let seen = self.card(&id).map_or(0, |card| card.seen);
            if self.drills().all(|drill| drill.id() != id) {
                self.drills.push(StoredDrill { puzzle });
            }
            self.put_card(Card { id, due: today, step: 0, seen });
        }
    }

    /// Returns the drills from the player's own games.
    pub fn drills(&self) -> impl Iterator<Item = &Puzzle> {
        self.drills.iter().map(|drill| &drill.puzzle)
    }

    /// Gives a drill another solution or, if it has none, takes it out of the schedule.
    pub fn mend_drill(&mut self, id: &str, mended: Option<Puzzle>) {
        let Some(index) = self.drills().position(|drill| drill.id() == id) else { return };
        if let Some(puzzle) = mended {
            self.drills[index] = StoredDrill { puzzle };
        } else {
            self.drills.remove(index);
            self.cards.retain(|card| card.id != id);
        }
    }

    /// Returns the commonest kind of error, once it has been made in two games. Of kinds that are
    /// equally common, it returns the plainest.
    pub fn habit(&self) -> Option<Habit> {
        let habits = Fault::HABITS.into_iter().rev().map(|kind| {
            let games = self.reviewed.iter().filter(|game| game.errors.contains(kind)).count();
            Habit { kind, games, out_of: self.reviewed.len() }
        });
        habits.max_by_key(|habit| habit.games).filter(|habit| habit.games >= 2)
    }
}
