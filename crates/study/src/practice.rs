//! Practising a library: the computer plays its lines, and says when the player leaves them.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use wuzi_record::NodeId;
use wuzi_rules::{Color, Point, Symmetry};

use crate::{Replay, Seek};

/// The state of a practice session, whose position is in a [`Replay`].
#[derive(Clone, Debug)]
pub struct Practice {
    /// The side that the player has.
    pub side: Color,
    /// The node at which every line starts, before it is turned.
    pub start: NodeId,
    /// The player's last try, if it was a miss.
    pub miss: Option<Miss>,
    /// The bad moves that the player has avoided, where the library had no other. The line ends there.
    pub avoided: Vec<Miss>,
    /// Whether the player has asked for the library's moves in this position.
    pub is_shown: bool,
    /// How often the player found a recommended move at the first try, and with no help.
    pub right: u32,
    /// How often the player's first try was a miss, or they asked to be shown.
    pub missed: u32,
}

/// A move that the library lacks, or marks as bad.
#[derive(Clone, Debug, PartialEq)]
pub struct Miss {
    pub point: Point,
    /// The library's comment on a bad move, which may be empty. It is `None` for a move that it lacks.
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
    /// Begins a practice from the position shown.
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

    /// Returns what the line is waiting for.
    pub fn stage(&self, replay: &Replay) -> Stage {
        if library_moves(replay).is_empty() || !self.avoided.is_empty() {
            Stage::Ended
        } else if replay.game().to_move() == self.side {
            Stage::Player
        } else {
            Stage::Computer
        }
    }

    /// Goes back to the start, with the board turned at random. Stones that were set up are not turned.
    pub fn begin_line(&mut self, replay: &mut Replay, rng: &mut impl Rng) {
        let game = replay.record().game_at(self.start);
        let size = replay.rules().size();
        let symmetry = Symmetry::all(size).choose(rng).unwrap_or_default();
        let sides = Color::BOTH.into_iter().cycle();
        let alternates = game.moves().iter().zip(sides).all(|(played, side)| played.color == side);
        let points: Option<Vec<Point>> =
            game.moves().iter().map(|played| Some(symmetry.apply(size, played.point?))).collect();
        match points {
            Some(points) if game.setup().is_empty() && alternates => {
                replay.seek(Seek::Node(NodeId::ROOT));
                replay.pass_through(&points);
            }
            _ => replay.seek(Seek::Node(self.start)),
        }
        self.miss = None;
        self.avoided.clear();
        self.is_shown = false;
    }

    /// Plays the player's move unless it is a miss, and returns whether it was played.
    ///
    /// Where the library has only bad moves, any other move ends the line, and is not counted.
    pub fn try_move(&mut self, replay: &mut Replay, point: Point) -> bool {
        let is_first_try = self.is_first_try();
        let objection = objection(replay, point);
        let recommended = recommended(replay);
        if objection.is_some() || (!recommended.is_empty() && !recommended.contains(&point)) {
            self.missed += u32::from(is_first_try);
            self.miss = Some(Miss { point, objection });
            return false;
        }
        if recommended.is_empty() {
            let as_miss = |point| Miss { point, objection: self::objection(replay, point) };
            self.avoided = library_moves(replay).into_iter().map(as_miss).collect();
        } else {
            self.right += u32::from(is_first_try);
        }
        self.miss = None;
        self.is_shown = false;
        replay.pass_through(&[point]);
        true
    }

    /// Reveals the library's moves, which counts as a miss.
    pub fn show_moves(&mut self) {
        self.missed += u32::from(self.is_first_try());
        self.is_shown = true;
    }

    fn is_first_try(&self) -> bool {
        self.miss.is_none() && !self.is_shown
    }

    /// Plays one of the library's moves, and prefers those to which the library has an answer. It may
    /// be a bad move, for the player to punish.
    pub fn reply(&self, replay: &mut Replay, rng: &mut impl Rng) {
        let all = library_moves(replay);
        let has_reply = |&&point: &&Point| {
            replay
                .positions()
                .is_some_and(|index| index.has_reply(replay.record(), replay.game(), point))
        };
        if let Some(&point) = all.iter().filter(has_reply).choose(rng).or(all.choose(rng)) {
            replay.pass_through(&[point]);
        }
    }
}

/// Lists the library's legal moves in the position shown.
pub fn library_moves(replay: &Replay) -> Vec<Point> {
    let moves = replay.position_info().moves.iter().copied();
    moves.filter(|&point| replay.game().check(point).is_ok()).collect()
}

/// Lists the library's moves that it does not mark as bad.
fn recommended(replay: &Replay) -> Vec<Point> {
    library_moves(replay).into_iter().filter(|&point| objection(replay, point).is_none()).collect()
}

/// Returns the library's comment, which may be empty, if it marks this move as bad.
pub fn objection(replay: &Replay, point: Point) -> Option<String> {
    replay.positions()?.objection(replay.record(), replay.game(), point)
}
