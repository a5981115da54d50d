//! Walking through one of a file's games, and trying moves in it.

use std::ops::Deref;
use std::sync::Arc;

use crate::record::{NodeId, Notes, OpenRecord, Record};
use crate::rules::{IllegalMove, Move, Point};

/// A position to go to.
#[derive(Clone, Copy, Debug)]
pub enum Seek {
    /// In the move list.
    Depth(usize),
    /// On the main line.
    MainDepth(usize),
    Node(NodeId),
    /// Where the move list leaves the main line.
    MainLine,
}

#[derive(Clone, Debug)]
pub struct Replay {
    /// The game, with the moves that have been tried.
    open: OpenRecord,
    /// The file's games as they were opened.
    games: Arc<[Record]>,
    index: usize,
}

impl Replay {
    /// One of these games, at the end of its main line.
    pub fn new(games: Arc<[Record]>, index: usize) -> Self {
        Self { open: OpenRecord::new(games[index].clone()), games, index }
    }

    /// This game's place in its file, from 0, and how many games the file has.
    pub fn place_in_file(&self) -> (usize, usize) {
        (self.index, self.games.len())
    }

    pub fn other_game(&self, index: usize) -> Option<Self> {
        (index < self.games.len()).then(|| Self::new(self.games.clone(), index))
    }

    /// The game without the moves that have been tried.
    pub fn original(&self) -> &Record {
        &self.games[self.index]
    }

    /// The file's games, this one as it stands now, and its place among them.
    pub fn all_games(&self) -> (Vec<Record>, usize) {
        let mut games = self.games.to_vec();
        games[self.index] = self.record().clone();
        (games, self.index)
    }

    pub fn seek(&mut self, to: Seek) {
        match to {
            Seek::Depth(depth) => self.open.go_to(depth),
            Seek::Node(id) => self.open.visit(id),
            Seek::MainDepth(depth) => {
                self.open.visit(NodeId::ROOT);
                self.open.go_to(depth);
            }
            Seek::MainLine => {
                if let Some(depth) = self.branching_depth() {
                    self.seek(Seek::MainDepth(depth));
                }
            }
        }
    }

    /// Follows the record's move on this point, or adds it as a variation.
    pub fn try_move(&mut self, point: Point) -> Result<(), IllegalMove> {
        let is_here = |played: Option<Move>| played.and_then(|played| played.point) == Some(point);
        let known = self.continuations().find(|&(_, played)| is_here(played));
        if let Some((id, _)) = known {
            self.open.visit(id);
            return Ok(());
        }
        self.game().check(point)?;
        if self.finish().is_some() {
            self.branch_off();
        }
        self.open.play(point).map(drop)
    }

    /// Changes the notes or the details, in the original too, as a review does.
    pub fn annotate(&mut self, write: impl Fn(&mut Record)) {
        write(self.open.record_mut());
        write(&mut Arc::make_mut(&mut self.games)[self.index]);
    }

    /// Marks one of the player's own games as played with help, if it can still go on.
    pub fn mark_helped(&mut self) {
        if self.info().id.is_some() && self.original().result().is_none() {
            self.annotate(|record| record.info.used_hints = true);
        }
    }

    /// A recorded result belongs to the game as it was played, so going on from its end starts a
    /// variation that repeats the last move.
    fn branch_off(&mut self) {
        let last = self.record().node(self.at()).clone();
        if let Some(parent) = last.parent() {
            let record = self.open.record_mut();
            let twin = record.add(parent, last.played());
            let Notes { setup, to_move, .. } = last.notes().clone();
            *record.notes_mut(twin) = Notes { setup, to_move, ..Notes::default() };
            self.open.visit(twin);
        }
    }
}

impl Deref for Replay {
    type Target = OpenRecord;

    fn deref(&self) -> &OpenRecord {
        &self.open
    }
}
