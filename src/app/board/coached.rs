//! What the coach does to a board: reviews, retries and puzzles.

use std::sync::Arc;

use super::{Board, Mode};
use crate::engine::Level;
use crate::gomocup::Who;
use crate::record::{Info, MoveReview, NodeId, Record};
use crate::rules::{ByColor, Clock, Game, Move};

/// A review of a main line.
#[derive(Clone)]
pub struct Findings {
    /// How many moves come before the last set-up stones, and so have none.
    pub skipped: usize,
    pub moves: Vec<(Move, MoveReview)>,
}

impl Findings {
    /// As far as the record still has the moves that were reviewed.
    pub fn write_into(&self, record: &mut Record) {
        let nodes = record.line_from(NodeId::ROOT).filter(|&id| record.node(id).played().is_some());
        for (id, (played, review)) in
            nodes.skip(self.skipped).collect::<Vec<_>>().into_iter().zip(&self.moves)
        {
            if record.node(id).played() != Some(*played) {
                break;
            }
            record.notes_mut(id).review = Some(review.clone());
        }
    }
}

impl Board {
    /// The side to move is the player's. The other's moves come from the puzzle.
    pub fn puzzle(game: &Game) -> Self {
        let seat =
            |side| if side == game.to_move() { Who::Human } else { Who::Level(Level::Master) };
        Self { seats: ByColor::from_fn(seat), ..Self::new(Mode::Puzzle, Record::from_game(game)) }
    }

    /// The game as it was played or opened, without the moves tried in a replay.
    pub fn original(&self) -> &Record {
        let source = self.source().unwrap_or(self);
        source.file.0.get(source.file.1).unwrap_or(&source.record)
    }

    /// The reviews of the main line, each with its move's depth.
    pub fn reviews(&self) -> impl Iterator<Item = (usize, &MoveReview)> {
        let main = self.record.line_from(NodeId::ROOT).enumerate();
        main.filter_map(|(depth, id)| Some((depth, self.record.node(id).notes().review.as_ref()?)))
    }

    pub fn is_reviewed(&self) -> bool {
        self.record.node(self.record.main_end()).notes().review.is_some()
    }

    /// The depth of the move that lost the game.
    pub fn turning_point(&self) -> Option<usize> {
        self.reviews().find(|(_, review)| review.turning_point).map(|(depth, _)| depth)
    }

    pub fn annotate(&mut self, findings: &Findings) {
        findings.write_into(&mut self.record);
        if let Some(original) = Arc::make_mut(&mut self.file.0).get_mut(self.file.1) {
            findings.write_into(original);
        }
        self.source_mut().into_iter().for_each(|source| source.annotate(findings));
        self.touch();
    }

    /// Help in a replay counts against the game that it was opened from, if that goes on.
    pub fn mark_hinted(&mut self) {
        self.record.info.used_hints |= self.mode == Mode::Play && self.finish().is_none();
        self.previous
            .iter_mut()
            .filter(|_| self.mode != Mode::Play)
            .for_each(|game| game.mark_hinted());
    }

    /// A new game between the same players, from just before the move at this depth.
    pub fn retry(&self, depth: usize) -> Self {
        let source = self.source().unwrap_or(self);
        let mut record = Record::from_game(&self.record.game_at(self.line[depth - 1]));
        record.info = Info {
            players: self.info().players.clone(),
            series: ByColor::from_fn(|seat| source.score(seat)),
            clock: self.info().clock.map(|clock| Clock::new(clock.control)),
            strict: self.info().strict,
            used_undo: true,
            ..Info::default()
        };
        let seats = if source.mode == Mode::Play {
            source.seats.clone()
        } else {
            Self::seats_of(self.info())
        };
        Self::resume(record, seats)
    }

    /// The board that this one is another view of.
    fn source(&self) -> Option<&Self> {
        self.previous.as_deref().filter(|previous| previous.sitting == self.sitting)
    }

    fn source_mut(&mut self) -> Option<&mut Self> {
        self.previous.as_deref_mut().filter(|previous| previous.sitting == self.sitting)
    }
}
