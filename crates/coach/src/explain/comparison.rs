//! Why a move was worse than another, where no forced line shows it. The two are compared by what
//! each does on the board, and by what the reply does.

use wuzi_rules::{Game, Point};

use super::Fault;
use crate::proof::with_stone;
use crate::threats::{MoveEffect, Run, Strength, runs_through};

/// A stone with no other within this many steps is far from the fight.
const NEAR: u8 = 2;

/// Returns how the move that was played differs from the better one, if the board shows it.
pub(super) fn compare(
    before: &Game,
    played: &MoveEffect,
    better: &MoveEffect,
    reply: Option<&MoveEffect>,
) -> Option<Fault> {
    let comparison = Comparison { before, played, better, reply };
    comparison.by_runs().or_else(|| comparison.near_edge())
}

/// Two moves in the position `before`, and the opponent's reply to the one that was played.
struct Comparison<'a> {
    before: &'a Game,
    played: &'a MoveEffect,
    better: &'a MoveEffect,
    reply: Option<&'a MoveEffect>,
}

impl Comparison<'_> {
    /// Compares the runs that the two moves make and stop.
    fn by_runs(&self) -> Option<Fault> {
        let Self { before, played, better, .. } = *self;
        let stopped = played.stops.first();
        if let Some(run) = stopped
            && run.is_threat()
        {
            return better.attacks().then(|| Fault::Defended(run.clone()));
        }
        if played.attacks() {
            return self.idle_attack();
        }
        let nearest_stone = before.stones().map(|(stone, _)| stone.distance(played.point)).min()?;
        if nearest_stone > NEAR {
            return Some(Fault::FarAway);
        }
        if better.attacks() {
            return Some(stopped.cloned().map_or(Fault::NoThreat, Fault::Defended));
        }
        let builds_more = better.stops.is_empty() && better.makes.len() > played.makes.len();
        if builds_more && let Some(run) = stopped {
            return Some(Fault::Defended(run.clone()));
        }
        self.wrong_end()
            .or_else(|| self.run_left_to_reply())
            .or_else(|| self.crossing())
            .or_else(|| self.open_two_left())
            .or_else(|| self.built_nothing())
    }

    /// Finds fault with a three that the reply simply blocks, or outruns with a threat of its own.
    fn idle_attack(&self) -> Option<Fault> {
        let reply = self.reply?;
        if reply.stops.iter().any(|run| run.stones.contains(&self.played.point)) {
            Some(Fault::WastedThree(reply.clone()))
        } else if reply.attacks() {
            Some(Fault::SlowThree(reply.point))
        } else {
            None
        }
    }

    /// Finds a run of the opponent's that both moves are on, and that the better one stops.
    fn wrong_end(&self) -> Option<Fault> {
        let hindered = runs_through(self.before, self.played.point, !self.before.to_move());
        let run = self.better.stops.iter().find(|run| is_among(run, &hindered))?;
        Some(Fault::WrongEnd(run.clone()))
    }

    /// Returns the opponent's runs that only the better move stops.
    fn runs_left(&self) -> impl Iterator<Item = &Run> {
        self.better.stops.iter().filter(|run| !self.played.stops.contains(run))
    }

    /// Finds a run that was left, and that the reply turns into a threat.
    fn run_left_to_reply(&self) -> Option<Fault> {
        let reply = self.reply.filter(|reply| reply.attacks())?;
        let run = self.runs_left().find(|run| is_among(run, &reply.makes))?;
        Some(Fault::LeftLine(run.clone(), Some(reply.clone())))
    }

    fn open_two_left(&self) -> Option<Fault> {
        let run = self.runs_left().find(|run| run.strength == Strength::OpenTwo)?;
        Some(Fault::LeftLine(run.clone(), None))
    }

    /// Finds a point that the move gave up, where two runs of one side cross.
    fn crossing(&self) -> Option<Fault> {
        let Self { before, played, better, reply } = *self;
        if let Some(reply) = reply
            && let Some(fault) = self.opponents_crossing(reply.point)
        {
            return Some(fault);
        }
        if better.makes.len() >= 2 && played.makes.len() < better.makes.len() {
            return Some(Fault::Crossing(better.point, before.to_move(), better.makes.clone()));
        }
        self.opponents_crossing(better.point)
    }

    /// Checks whether the opponent's runs cross at a point, and fewer would after the better move.
    fn opponents_crossing(&self, at: Point) -> Option<Fault> {
        let opponent = !self.before.to_move();
        let runs_after = |stone: Point| match with_stone(self.before, stone) {
            Some(after) => runs_through(&after, at, opponent),
            None => Vec::new(),
        };
        let runs = runs_after(self.played.point);
        let is_given_up = runs.len() >= 2 && runs_after(self.better.point).len() < runs.len();
        is_given_up.then_some(Fault::Crossing(at, opponent, runs))
    }

    fn built_nothing(&self) -> Option<Fault> {
        let only_better_builds = self.played.makes.is_empty() && !self.better.makes.is_empty();
        only_better_builds.then_some(Fault::BuiltNothing)
    }

    fn near_edge(&self) -> Option<Fault> {
        let size = self.before.size();
        let room = |Point { x, y }| x.min(y).min(size.width() - 1 - x).min(size.height() - 1 - y);
        let is_cramped = room(self.played.point) + 1 < self.before.rules().line()
            && room(self.played.point) + 2 <= room(self.better.point)
            && self.played.stops.is_empty();
        is_cramped.then_some(Fault::NearEdge)
    }
}

fn is_among(run: &Run, others: &[Run]) -> bool {
    others.iter().any(|other| run.is_part_of(other))
}
