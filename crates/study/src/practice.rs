//! Practising a library: the computer plays its lines, and says when the player leaves them.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use wuzi_record::NodeId;
use wuzi_rules::{Color, Point, Turn};

use super::{Replay, Seek};

#[derive(Clone, Debug)]
pub struct Practice {
    /// The player's.
    pub side: Color,
    /// Where every line starts, before it is turned.
    pub start: NodeId,
    /// The player's last try, if it was a miss.
    pub miss: Option<Miss>,
    /// The bad moves that the player has avoided, where the library had no other. The line ends there.
    pub avoided: Vec<Miss>,
    /// The player has asked for the library's moves in this position.
    pub is_shown: bool,
    /// The player's moves that the library recommends, at the first try and with no help, and the others.
    pub right: u32,
    pub missed: u32,
}

/// A move that the library lacks, or marks as bad.
#[derive(Clone, Debug, PartialEq)]
pub struct Miss {
    pub point: Point,
    /// The library's comment on a bad move, which may be empty. None for a move that it lacks.
    pub objection: Option<String>,
}

/// What a line is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Player,
    Computer,
    /// The library goes no further.
    Ended,
}

impl Practice {
    /// From the position shown.
    pub fn new(replay: &Replay, side: Color) -> Self {
        Self {
            side,
            start: replay.at(),
            miss: None,
            avoided: Vec::new(),
            is_shown: false,
            right: 0,
            missed: 0,
        }
    }

    pub fn stage(&self, replay: &Replay) -> Stage {
        match replay.game().to_move() {
            _ if choices(replay).is_empty() || !self.avoided.is_empty() => Stage::Ended,
            side if side == self.side => Stage::Player,
            _ => Stage::Computer,
        }
    }

    /// Goes back to the start, turned any way. Stones that were set up are not turned.
    pub fn begin_line(&mut self, replay: &mut Replay, rng: &mut impl Rng) {
        let (game, size) = (replay.record().game_at(self.start), replay.rules().size());
        let turn = Turn::all(size).choose(rng).unwrap_or_default();
        let alternates =
            game.moves().iter().zip(Color::BOTH.iter().cycle()).all(|(it, &side)| it.color == side);
        let points: Option<Vec<Point>> =
            game.moves().iter().map(|it| Some(turn.point(size, it.point?))).collect();
        match points.filter(|_| game.setup().is_empty() && alternates) {
            Some(points) => {
                replay.seek(Seek::Node(NodeId::ROOT));
                replay.pass_through(&points);
            }
            None => replay.seek(Seek::Node(self.start)),
        }
        self.miss = None;
        self.avoided.clear();
        self.is_shown = false;
    }

    /// Plays the player's move unless it is a miss, and says whether it was played.
    ///
    /// Where the library has only bad moves, any other move ends the line, and is not counted.
    pub fn try_move(&mut self, replay: &mut Replay, point: Point) -> bool {
        let is_first_try = self.miss.is_none() && !self.is_shown;
        let objection = objection(replay, point);
        let recommended = recommended(replay);
        if objection.is_some() || (!recommended.is_empty() && !recommended.contains(&point)) {
            self.missed += u32::from(is_first_try);
            self.miss = Some(Miss { point, objection });
            return false;
        }
        if recommended.is_empty() {
            let as_miss = |point| Miss { point, objection: self::objection(replay, point) };
            self.avoided = choices(replay).into_iter().map(as_miss).collect();
        } else {
            self.right += u32::from(is_first_try);
        }
        self.miss = None;
        self.is_shown = false;
        replay.pass_through(&[point]);
        true
    }

    pub fn show_moves(&mut self) {
        self.missed += u32::from(self.miss.is_none() && !self.is_shown);
        self.is_shown = true;
    }

    /// One of the library's moves: if it can be, one to which the library has an answer. It may be
    /// a bad one, for the player to punish.
    pub fn reply(&self, replay: &mut Replay, rng: &mut impl Rng) {
        let (all, index) = (choices(replay), replay.positions());
        let goes_on = |&&point: &&Point| {
            index.is_some_and(|it| it.goes_on(replay.record(), replay.game(), point))
        };
        if let Some(&point) = all.iter().filter(goes_on).choose(rng).or(all.choose(rng)) {
            replay.pass_through(&[point]);
        }
    }
}

/// The library's moves that may be played.
pub fn choices(replay: &Replay) -> Vec<Point> {
    let moves = replay.known().moves.iter().copied();
    moves.filter(|&point| replay.game().check(point).is_ok()).collect()
}

/// The library's moves that it does not mark as bad.
fn recommended(replay: &Replay) -> Vec<Point> {
    choices(replay).into_iter().filter(|&point| objection(replay, point).is_none()).collect()
}

/// The library's comment, which may be empty, if it marks this move as bad.
pub fn objection(replay: &Replay, point: Point) -> Option<String> {
    replay.positions()?.objection(replay.record(), replay.game(), point)
}
