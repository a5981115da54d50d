//! The review of an opening rule's steps. They ask for an even position, the better side and the
//! worst offer, and not for strong moves.

use std::time::Duration;

use super::Explanation;
use super::verdict::label_for;
use crate::engine::{Budget, Computer, Level, Score, Situation, Stop};
use crate::record::{Label, MoveReview, Record};
use crate::rules::{Color, Decision, Game, Move, OpeningAct, OpeningChoice, Point, Step};

/// A chance this near to a half counts as even.
const EVEN: f32 = 0.07;
/// No opening is searched far enough to be sure of it.
const LEAST_CHANCE: f32 = 0.01;
/// A step that is graded has the time of this many moves.
const STEP_MOVES: u32 = 4;

/// What the rule asked of a stone.
#[derive(Clone, Copy, PartialEq)]
enum Task {
    /// It comes before the last chance to swap, or is the first of several.
    Prepare,
    /// The last choice of colour follows. With the colour that was then chosen, if that is known.
    Balance(Option<Color>),
    Keep,
    /// It was kept from offers that the record does not have, or was the only one.
    Unknown,
    /// The colours are settled.
    Play,
}

/// A stone that the opening rule placed.
pub(super) struct OpeningStone {
    pub played: Move,
    point: Point,
    task: Task,
    /// The steps after it, and after any choice that it leads to.
    later: Vec<Step>,
}

/// From the first, for as long as they are in turn. There are none without an opening rule.
pub(super) fn opening_stones(record: &Record) -> Vec<OpeningStone> {
    if record.opening_rule().is_none() {
        return Vec::new();
    }
    let (opening, game) = (record.whole_opening(), record.final_position());
    let progress = opening.progress(game.stone_count());
    let is_choice = |step: &Step| matches!(step, Step::Choose(..));
    let last_choice = progress.steps.iter().rposition(is_choice);
    let chosen = |at: usize| {
        // A file with no choices has only the ones that were implied.
        let is_known = progress.done > at && !opening.choices.is_empty();
        let mut choices =
            progress.decisions.iter().filter(|it| matches!(it.1, Decision::Choose(_)));
        let has_swapped = choices.next_back()?.1 == Decision::Choose(OpeningChoice::Swap);
        let own = progress.steps[at].actor();
        is_known.then_some(if has_swapped { !own } else { own })
    };
    let places = progress.steps.iter().enumerate().filter(|(_, step)| step.adds_stone());
    let moves = game
        .moves_to_end()
        .iter()
        .zip(Color::BOTH.into_iter().cycle())
        .filter(|_| game.setup().is_empty());
    let stones = places.zip(moves).map_while(|((index, step), (&played, due))| {
        let steps = &progress.steps;
        let next = (index + 1..steps.len()).find(|&at| !matches!(steps[at], Step::Declare(..)));
        let (task, later) = match last_choice {
            _ if *step == Step::Keep && opening.offers.len() < 2 => (Task::Unknown, index + 1),
            _ if *step == Step::Keep => (Task::Keep, index + 1),
            Some(at) if next == Some(at) && !steps[at].has(OpeningChoice::OfferTen) => {
                (Task::Balance(chosen(at)), at + 1)
            }
            Some(at) if at > index => (Task::Prepare, index + 1),
            _ => (Task::Play, index + 1),
        };
        let point = played.point.filter(|_| played.color == due)?;
        Some(OpeningStone { played, point, task, later: steps[later..].to_vec() })
    });
    stones.collect()
}

/// One review for each of the stones.
pub(super) fn review_opening(
    record: &Record,
    stones: &[OpeningStone],
    per_move: Duration,
    stop: &Stop,
) -> Vec<MoveReview> {
    if stones.is_empty() {
        return Vec::new();
    }
    let (mut computer, mut game) =
        (Computer::new(Level::Master, Some(0)), Game::new(record.rules()));
    let opening = record.whole_opening().ready_to_resume(&record.final_position());
    let budget = Budget::per_move(per_move.saturating_mul(STEP_MOVES));
    let review = |OpeningStone { played, point, task, later }: &OpeningStone| {
        let situation = Situation { game: game.clone(), opening: opening.clone() };
        let has_best = matches!(task, Task::Keep | Task::Play);
        let best =
            match has_best.then(|| computer.opening_plan(&situation, budget, stop)).as_deref() {
                Some(&[OpeningAct::Place(best), ..]) => best,
                _ => *point,
            };
        let mut judge = computer.judge(&game, budget, stop);
        let mut black_chance_after = |point| {
            let mut game = game.clone();
            let points = game.play(point).map_or(0, |()| judge.points_before(&game, later));
            let chance = Score::chance_of(points).clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
            if game.to_move() == Color::Black { chance } else { 1.0 - chance }
        };
        // While the colours are open, an advantage is nobody's.
        let black_chance = if *task == Task::Prepare { 0.5 } else { black_chance_after(*point) };
        let label = match task {
            Task::Balance(_) => label_for((black_chance - 0.5).abs() - EVEN),
            Task::Play if best != *point => {
                let gain = black_chance - black_chance_after(best);
                label_for(if played.color == Color::Black { -gain } else { gain })
            }
            Task::Keep if best != *point => label_for(black_chance - black_chance_after(best)),
            Task::Keep => Label::Best,
            Task::Prepare | Task::Play | Task::Unknown => Label::Good,
        };
        let _ = game.play_strictly(*point);
        MoveReview {
            label,
            black_chance,
            best: if label > Label::Good { best } else { *point },
            missed_win: Vec::new(),
            refutation: Vec::new(),
            forced: false,
            turning_point: false,
        }
    };
    stones.iter().map(review).collect()
}

impl OpeningStone {
    pub fn explain(&self, review: &MoveReview) -> Explanation {
        let favours = if review.black_chance > 0.5 { Color::Black } else { Color::White };
        match (self.task, review.label > Label::Good) {
            (Task::Balance(_), false) => Explanation::EvenOpening,
            (Task::Balance(chosen), true) => Explanation::UnevenOpening { favours, chosen },
            (Task::Keep, is_error) => Explanation::KeptOffer { was_right: !is_error },
            (Task::Play, true) => Explanation::WeakOpeningStone,
            (Task::Prepare | Task::Play | Task::Unknown, _) => Explanation::Fine,
        }
    }
}
