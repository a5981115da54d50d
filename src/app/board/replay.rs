//! Walking through a record, trying moves in it, and placing stones freely.

use std::sync::Arc;

use super::{Board, Line, Mode};
use crate::record::{NodeId, Notes, Record};
use crate::rules::{Color, Game, IllegalMove, Move, Point};

/// A change to a position that is being set up.
#[derive(Clone, Copy, Debug)]
pub enum Edit {
    /// Puts a stone down, or lifts it if it is there already.
    Toggle(Point, Color),
    ToMove(Color),
    Clear,
}

impl Board {
    /// One of a file's games, at the end of its main line.
    pub fn replay(games: Arc<[Record]>, index: usize) -> Self {
        let board = Self::new(Mode::Replay, games[index].clone());
        Self { file: (games, index), ..board }
    }

    /// Another view of this game, which can come back to it.
    pub fn detour(&self, mode: Mode) -> Self {
        let previous = Some(Box::new(self.clone()));
        match mode {
            Mode::Edit => Self { previous, ..Self::new(mode, Record::from_game(&self.game)) },
            _ => Self { previous, sitting: self.sitting, ..Self::new(mode, self.record.clone()) },
        }
    }

    /// The games of the open file, and which one this is.
    pub fn file(&self) -> &(Arc<[Record]>, usize) {
        &self.file
    }

    pub fn last_depth(&self) -> usize {
        self.line.len() - 1
    }

    /// Shows a position of the move list.
    pub fn go_to(&mut self, depth: usize) {
        self.depth = depth.min(self.last_depth());
        self.game = self.record.game_at(self.at());
        self.touch();
    }

    /// The moves that the record has from here; the main one is first.
    pub fn continuations(&self) -> impl Iterator<Item = (NodeId, Option<Move>)> {
        self.record.children(self.at()).map(|id| (id, self.record.node(id).played()))
    }

    /// The other moves that the record has in place of the last one, and this one's place among them.
    pub fn alternatives(&self) -> (Vec<NodeId>, usize) {
        let parent = self.record.node(self.at()).parent();
        let all: Vec<NodeId> = parent.into_iter().flat_map(|id| self.record.children(id)).collect();
        let index = all.iter().position(|&id| id == self.at()).unwrap_or(0);
        (all, index)
    }

    /// Where the move list leaves the main line, if it does.
    pub fn branching_depth(&self) -> Option<usize> {
        let main = self.record.line_from(NodeId::ROOT);
        let shared = self.line.iter().zip(main).take_while(|(a, b)| *a == b).count();
        (shared < self.line.len()).then(|| shared - 1)
    }

    /// Shows any node, and lists the line through it.
    pub fn visit(&mut self, id: NodeId) {
        self.line = Line::through(&self.record, id);
        self.go_to(self.record.path_to(id).len() - 1);
    }

    pub fn return_to_main_line(&mut self) {
        if let Some(depth) = self.branching_depth() {
            self.visit(self.line[depth]);
        }
    }

    /// Follows the record's move on this point, or adds it as a variation.
    pub fn try_move(&mut self, point: Point) -> Result<(), IllegalMove> {
        let is_here = |played: Option<Move>| played.and_then(|played| played.point) == Some(point);
        let known = self.continuations().find(|&(_, played)| is_here(played));
        match known {
            Some((id, _)) => self.visit(id),
            None => {
                self.game.check(point)?;
                if self.finish().is_some() {
                    self.branch_off();
                }
                self.game.play(point)?;
                self.extend_line();
                self.touch();
            }
        }
        Ok(())
    }

    /// A recorded result belongs to the game as it was played, so going on from its end starts a
    /// variation that repeats the last move.
    fn branch_off(&mut self) {
        let last = self.record.node(self.at()).clone();
        if let Some(parent) = last.parent() {
            let twin = self.record.add(parent, last.played());
            let Notes { setup, to_move, .. } = last.notes().clone();
            *self.record.notes_mut(twin) = Notes { setup, to_move, ..Notes::default() };
            self.visit(twin);
        }
    }

    pub fn edit(&mut self, edit: Edit) -> Result<(), IllegalMove> {
        let mut stones: Vec<(Point, Color)> = self.game.stones().collect();
        let mut to_move = self.game.to_move();
        match edit {
            Edit::Toggle(point, color) => {
                stones.retain(|&(other, _)| other != point);
                stones.extend((self.game.stone(point) != Some(color)).then_some((point, color)));
            }
            Edit::ToMove(color) => to_move = color,
            Edit::Clear => stones.clear(),
        }
        self.game = Game::with_setup(self.rules(), stones, to_move)?;
        self.record = Record::from_game(&self.game);
        (self.line, self.depth) = (Line::through(&self.record, NodeId::ROOT), 0);
        self.touch();
        Ok(())
    }
}
