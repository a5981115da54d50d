//! Why a move was worse than another, where no forced line shows it: the two are compared by what
//! each does on the board, and by what the reply does.

use super::deed::{Deed, Run, Strength, runs};
use crate::rules::{Color, Game, Point};

/// A stone with no other within this many steps is far from the fight.
const NEAR: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub enum Cause {
    /// It made an open three, and this is the block.
    WastedThree(Deed),
    /// It made an open three, and the opponent answers with a four at this point.
    SlowThree(Point),
    /// It stopped this line, where the better move attacks, or only builds.
    Defended(Run),
    /// It threatened nothing, where the better move attacks.
    NoThreat,
    /// The better move stops this line, and it does not. With the reply, if that makes use of it.
    LeftLine(Run, Option<Deed>),
    /// Both moves are on this line of the opponent's.
    WrongEnd(Run),
    /// These lines of one side cross at a point that it left empty.
    Crossing(Point, Color, Vec<Run>),
    FarAway,
    /// It made no line, and the better move does.
    BuiltNothing,
    /// It has no room for a whole line towards the edge, and the better move is well inside it.
    NearEdge,
}

/// `played` and `better` are of the position `before`, and `reply` of the one after `played`.
pub fn cause(before: &Game, played: &Deed, better: &Deed, reply: Option<&Deed>) -> Option<Cause> {
    let size = before.size();
    let room = |Point { x, y }| x.min(y).min(size.width() - 1 - x).min(size.height() - 1 - y);
    let is_cramped = room(played.point) + 1 < before.rules().line()
        && room(played.point) + 2 <= room(better.point)
        && played.stops.is_empty();
    by_lines(before, played, better, reply).or(is_cramped.then_some(Cause::NearEdge))
}

fn by_lines(before: &Game, played: &Deed, better: &Deed, reply: Option<&Deed>) -> Option<Cause> {
    let stopped = played.stops.first();
    if stopped.is_some_and(Run::is_threat) {
        return stopped.filter(|_| better.attacks()).cloned().map(Cause::Defended);
    } else if played.attacks() {
        let reply = reply?;
        return match reply.stops.iter().any(|run| run.stones.contains(&played.point)) {
            true => Some(Cause::WastedThree(reply.clone())),
            false => reply.attacks().then_some(Cause::SlowThree(reply.point)),
        };
    } else if before.stones().map(|(stone, _)| stone.distance(played.point)).min()? > NEAR {
        return Some(Cause::FarAway);
    } else if better.attacks() {
        return Some(stopped.cloned().map_or(Cause::NoThreat, Cause::Defended));
    }
    let builds_more = better.stops.is_empty() && better.makes.len() > played.makes.len();
    if let Some(run) = stopped.filter(|_| builds_more) {
        return Some(Cause::Defended(run.clone()));
    }
    let left = || better.stops.iter().filter(|run| !played.stops.contains(run));
    let hindered = runs(before, played.point, !before.to_move());
    let is_in = |run: &Run, others: &[Run]| others.iter().any(|other| run.is_part_of(other));
    let used = reply.and_then(|reply| {
        let run = left().find(|run| reply.attacks() && is_in(run, &reply.makes))?;
        Some(Cause::LeftLine(run.clone(), Some(reply.clone())))
    });
    let wrong_end = better.stops.iter().find(|run| is_in(run, &hindered)).cloned();
    let ignored = || left().find(|run| run.strength == Strength::OpenTwo).cloned();
    (wrong_end.map(Cause::WrongEnd).or(used))
        .or_else(|| crossing(before, played, better, reply))
        .or_else(|| Some(Cause::LeftLine(ignored()?, None)))
        .or((played.makes.is_empty() && !better.makes.is_empty()).then_some(Cause::BuiltNothing))
}

fn crossing(before: &Game, played: &Deed, better: &Deed, reply: Option<&Deed>) -> Option<Cause> {
    let mover = before.to_move();
    let theirs = |stone: Point, at: Point| {
        let mut game = before.clone();
        game.play(stone).map_or(Vec::new(), |()| runs(&game, at, !mover))
    };
    let left_to_them = |at: Point| {
        let lines = theirs(played.point, at);
        (lines.len() >= 2 && theirs(better.point, at).len() < lines.len())
            .then_some(Cause::Crossing(at, !mover, lines))
    };
    let own = (better.makes.len() >= 2 && played.makes.len() < better.makes.len())
        .then(|| Cause::Crossing(better.point, mover, better.makes.clone()));
    reply.and_then(|reply| left_to_them(reply.point)).or(own).or_else(|| left_to_them(better.point))
}
