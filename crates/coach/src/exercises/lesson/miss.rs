//! Why an answer in a lesson is wrong, and the lines that show it.

use wuzi_rules::{Color, Game, NamedOpening, Point};

use super::task::{has, is_within, opening_made};
use super::{DrawnLine, Task};
use crate::proof::{position_before, with_stone};
use crate::{Aim, Attack, Attempt, Exercise, Judgement, MoveEffect, Origin, Run, Strength};

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    pub kind: MissKind,
    /// The opponent's answer to the move, if one is shown.
    pub reply: Option<Point>,
    /// The lines that show what is wrong.
    pub lines: Vec<DrawnLine>,
    /// The points that the move should have been near.
    pub rings: Vec<Point>,
}

/// The ways in which an answer can be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissKind {
    /// The reply makes five.
    LeftFour,
    /// The reply makes an open four.
    LeftThree,
    /// The reply makes two threats at once, and wins.
    AllowedFork(Attack),
    /// The reply begins a longer forced win.
    AllowedWin,
    /// The move is a four, and the opponent still wins after blocking it.
    OnlyDelays,
    /// The move attacks, and the reply is a four.
    MetByFour,
    /// The move attacks, and the reply ends the attack.
    Blocked(Attack),
    /// The move makes no three or four, and the reply ends the win.
    GaveTime,
    /// The move makes no three or four where the lesson asks for one, though it may still win.
    Idle,
    /// The first stone is far from the middle.
    FarFromMiddle,
    /// The move touches no stone.
    Apart,
    /// The move makes no open two.
    NoTwo,
    /// The move makes one line, where two are asked for.
    OneLine,
    /// The move makes no open three.
    NoThree,
    /// The move makes an open three without a gap.
    SolidThree,
    /// The move leaves the opponent's open two, which the reply makes an open three.
    LeftTwo,
    /// The move spoils a two, and makes none.
    OnlySpoils,
    /// The move makes an open three, and no false three with it.
    NoFalseThree,
    /// The move makes another opening.
    OtherOpening(NamedOpening),
    /// The move is too far away to make a named opening.
    NoOpening,
}

impl Miss {
    /// Explains the move on the board, if it is a wrong answer in a lesson.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        let exercise = attempt.exercise();
        let Judgement::Wrong { line } = &attempt.feedback()?.judgement else { return None };
        if !matches!(exercise.origin, Origin::Lesson(..)) {
            return None;
        }
        let (point, _) = attempt.last_stone()?;
        Self::explain(exercise, &position_before(attempt.game()), point, line.first().copied())
    }

    /// Explains a move that was judged wrong in `before`, with the reply that refutes it.
    pub(super) fn explain(
        exercise: &Exercise,
        before: &Game,
        point: Point,
        reply: Option<Point>,
    ) -> Option<Self> {
        let after = with_stone(before, point)?;
        let played = MoveEffect::of(before, point);
        let answer = reply.map(|reply| MoveEffect::of(&after, reply));
        let mut miss = Self { kind: MissKind::Idle, reply, lines: Vec::new(), rings: Vec::new() };
        match (&exercise.aim, &answer) {
            (Aim::Make(task), _) => miss.explain_shape(*task, before, &played, answer.as_ref()),
            (_, Some(answer)) => miss.explain_reply(exercise, &played, answer),
            (_, None) => miss.lines = unused_lines(exercise),
        }
        Some(miss)
    }

    /// Explains a wrong attack or defence by what the opponent's answer does.
    fn explain_reply(&mut self, exercise: &Exercise, played: &MoveEffect, answer: &MoveEffect) {
        let player = exercise.game.to_move();
        let makes_four = |effect: &MoveEffect| has(&effect.makes, Strength::Four);
        self.kind = match (played.attack, answer.attack) {
            _ if answer.wins => MissKind::LeftFour,
            _ if exercise.is_defence() && makes_four(played) => MissKind::OnlyDelays,
            (_, Some(Attack::OpenFour)) => MissKind::LeftThree,
            (_, Some(fork)) if exercise.is_defence() && fork.is_fork() => {
                MissKind::AllowedFork(fork)
            }
            _ if exercise.is_defence() => MissKind::AllowedWin,
            (Some(_), _) if makes_four(answer) => MissKind::MetByFour,
            (Some(attack), _) => MissKind::Blocked(attack),
            (None, _) => MissKind::GaveTime,
        };
        self.lines = DrawnLine::of_runs(!player, threats_in(&answer.makes));
        self.lines.extend(DrawnLine::of_runs(player, threats_in(&played.makes)));
        if self.kind == MissKind::GaveTime {
            self.lines.extend(DrawnLine::of_runs(player, &answer.stops));
        }
    }

    /// Explains a move that does not make the shape that was asked for, by what it makes instead.
    fn explain_shape(
        &mut self,
        task: Task,
        before: &Game,
        played: &MoveEffect,
        answer: Option<&MoveEffect>,
    ) {
        let player = before.to_move();
        let is_apart = !is_within(before, played.point, 1);
        let makes_three = has(&played.makes, Strength::OpenThree);
        self.kind = match task {
            Task::Middle => MissKind::FarFromMiddle,
            Task::Touch | Task::TouchAndBuild if is_apart => MissKind::Apart,
            Task::TwoTwos if !played.makes.is_empty() => MissKind::OneLine,
            Task::Touch | Task::TouchAndBuild | Task::TwoTwos => MissKind::NoTwo,
            Task::BrokenThree if makes_three => MissKind::SolidThree,
            Task::FalseThree if makes_three => MissKind::NoFalseThree,
            Task::BrokenThree | Task::FalseThree => MissKind::NoThree,
            Task::Spoil | Task::SpoilAndBuild if answer.is_some() => MissKind::LeftTwo,
            Task::Spoil | Task::SpoilAndBuild => MissKind::OnlySpoils,
            Task::DirectOpening | Task::IndirectOpening | Task::FairOpening => {
                let opening = opening_made(before, played.point);
                opening.map_or(MissKind::NoOpening, MissKind::OtherOpening)
            }
        };
        let stones = |is_wanted: &dyn Fn(Color) -> bool| {
            before.stones().filter(|&(_, color)| is_wanted(color)).map(|stone| stone.0).collect()
        };
        match self.kind {
            MissKind::FarFromMiddle | MissKind::NoOpening => {
                self.rings = vec![before.size().center()];
            }
            MissKind::Apart => self.rings = stones(&|_| true),
            MissKind::NoTwo | MissKind::NoThree => self.rings = stones(&|color| color == player),
            MissKind::OnlySpoils => self.lines = DrawnLine::of_runs(!player, &played.stops),
            MissKind::OtherOpening(_) => self.rings = task.answers(before),
            _ => {
                self.lines = match answer {
                    Some(answer) => DrawnLine::of_runs(!player, threats_in(&answer.makes)),
                    None => DrawnLine::of_runs(player, &played.makes),
                };
            }
        }
    }
}

fn threats_in(runs: &[Run]) -> impl Iterator<Item = &Run> {
    runs.iter().filter(|run| run.is_threat())
}

/// Returns the lines that the solution's first move would have used, without that move.
fn unused_lines(exercise: &Exercise) -> Vec<DrawnLine> {
    let Some(&first) = exercise.puzzle().and_then(|puzzle| puzzle.solution().first()) else {
        return Vec::new();
    };
    let mut runs = MoveEffect::of(&exercise.game, first).makes;
    runs.retain(Run::is_threat);
    for run in &mut runs {
        run.stones.retain(|&stone| stone != first);
    }
    DrawnLine::of_runs(exercise.game.to_move(), &runs)
}
