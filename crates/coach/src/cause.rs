//! Why a move was worse than another, where no forced line shows it: the two are compared by what
//! each does on the board, and by what the reply does.

use wuzi_rules::{Game, Point};

use super::Fault;
use super::deed::{Deed, Run, Strength, runs};

/// A stone with no other within this many steps is far from the fight.
const NEAR: u8 = 2;

/// `played` and `better` are of the position `before`, and `reply` of the one after `played`.
pub fn cause(before: &Game, played: &Deed, better: &Deed, reply: Option<&Deed>) -> Option<Fault> {
    let size = before.size();
    let room = |Point { x, y }| x.min(y).min(size.width() - 1 - x).min(size.height() - 1 - y);
    let is_cramped = room(played.point) + 1 < before.rules().line()
        && room(played.point) + 2 <= room(better.point)
        && played.stops.is_empty();
    by_lines(before, played, better, reply).or(is_cramped.then_some(Fault::NearEdge))
}

fn by_lines(before: &Game, played: &Deed, better: &Deed, reply: Option<&Deed>) -> Option<Fault> {
    let stopped = played.stops.first();
    if stopped.is_some_and(Run::is_threat) {
        return stopped.filter(|_| better.attacks()).cloned().map(Fault::Defended);
    } else if played.attacks() {
        let reply = reply?;
        return match reply.stops.iter().any(|run| run.stones.contains(&played.point)) {
            true => Some(Fault::WastedThree(reply.clone())),
            false => reply.attacks().then_some(Fault::SlowThree(reply.point)),
        };
    } else if before.stones().map(|(stone, _)| stone.distance(played.point)).min()? > NEAR {
        return Some(Fault::FarAway);
    } else if better.attacks() {
        return Some(stopped.cloned().map_or(Fault::NoThreat, Fault::Defended));
    }
    let builds_more = better.stops.is_empty() && better.makes.len() > played.makes.len();
    if let Some(run) = stopped.filter(|_| builds_more) {
        return Some(Fault::Defended(run.clone()));
    }
    let left = || better.stops.iter().filter(|run| !played.stops.contains(run));
    let hindered = runs(before, played.point, !before.to_move());
    let is_in = |run: &Run, others: &[Run]| others.iter().any(|other| run.is_part_of(other));
    let used = reply.and_then(|reply| {
        let run = left().find(|run| reply.attacks() && is_in(run, &reply.makes))?;
        Some(Fault::LeftLine(run.clone(), Some(reply.clone())))
    });
    let wrong_end = better.stops.iter().find(|run| is_in(run, &hindered)).cloned();
    let ignored = || left().find(|run| run.strength == Strength::OpenTwo).cloned();
    (wrong_end.map(Fault::WrongEnd).or(used))
        .or_else(|| crossing(before, played, better, reply))
        .or_else(|| Some(Fault::LeftLine(ignored()?, None)))
        .or((played.makes.is_empty() && !better.makes.is_empty()).then_some(Fault::BuiltNothing))
}

fn crossing(before: &Game, played: &Deed, better: &Deed, reply: Option<&Deed>) -> Option<Fault> {
    let mover = before.to_move();
    let theirs = |stone: Point, at: Point| {
        let mut game = before.clone();
        game.play(stone).map_or(Vec::new(), |()| runs(&game, at, !mover))
    };
    let left_to_them = |at: Point| {
        let lines = theirs(played.point, at);
        (lines.len() >= 2 && theirs(better.point, at).len() < lines.len())
            .then_some(Fault::Crossing(at, !mover, lines))
    };
    let own = (better.makes.len() >= 2 && played.makes.len() < better.makes.len())
        .then(|| Fault::Crossing(better.point, mover, better.makes.clone()));
    reply.and_then(|reply| left_to_them(reply.point)).or(own).or_else(|| left_to_them(better.point))
}
