//! A record with one line of play, built move by move for the formats that hold no more.

use std::time::Duration;

use wuzi_rules::{Color, IllegalMoveError, Move, Point, PointError, Size};

use crate::error::excerpt;
use crate::node::Contents;
use crate::read::state::ReadState;
use crate::{Limit, NodeId, Notes, Record, Warning};

/// Builds a record that has no variations, a move at a time. The sides take turns, Black first.
pub(crate) struct LineBuilder {
    pub record: Record,
    last: NodeId,
    /// The number of moves in the file so far, with those that are not in the record.
    count: usize,
    /// The first move that was off the board. The record ends before it.
    off_board: Option<OffBoardMove>,
}

/// A move that names no point of the board.
struct OffBoardMove {
    number: usize,
    /// The move as the file has it.
    written: String,
}

impl LineBuilder {
    pub fn new(record: Record) -> Self {
        Self { record, last: NodeId::ROOT, count: 0, off_board: None }
    }

    /// Returns the number of moves in the file so far.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Returns the side whose turn it is.
    pub fn to_move(&self) -> Color {
        Color::BOTH[self.count % 2]
    }

    /// Adds a stone or a pass for the side whose turn it is.
    pub fn play(
        &mut self,
        point: Option<Point>,
        spent: Option<Duration>,
        state: &mut ReadState,
    ) -> Result<(), Limit> {
        let played = Move { color: self.to_move(), point };
        self.count_move(state)?;
        if self.off_board.is_some() {
            return Ok(());
        }
        let contents = if spent.is_some() {
            let notes = Notes { spent, ..Notes::default() };
            state.budget.share(Contents { notes, ..Contents::default() })?
        } else {
            None
        };
        self.last = self.record.add_filled(self.last, Some(played), contents);
        Ok(())
    }

    /// Ends the line at a move that no [`Point`] of the board stands for.
    pub fn leave_board(&mut self, written: &str, state: &mut ReadState) -> Result<(), Limit> {
        self.count_move(state)?;
        if self.off_board.is_none() {
            self.off_board = Some(OffBoardMove { number: self.count, written: excerpt(written) });
        }
        Ok(())
    }

    /// Adds moves with spaces between them. Returns the word at which they stop, if one is no move.
    pub fn play_words<'a>(
        &mut self,
        moves: &'a str,
        state: &mut ReadState,
    ) -> Result<Option<&'a str>, Limit> {
        let is_pass = |word: &str| word.eq_ignore_ascii_case("pass") || matches!(word, "-" | "--");
        for word in moves.split_whitespace() {
            match self.record.rules().size().parse_point(word) {
                Ok(point) => self.play(Some(point), None, state)?,
                Err(PointError::OffBoard) => self.leave_board(&word.to_uppercase(), state)?,
                Err(_) if is_pass(word) => self.play(None, None, state)?,
                Err(_) => return Ok(Some(word)),
            }
        }
        Ok(None)
    }

    /// Adds to the comment on the last move.
    pub fn comment(&mut self, text: &str, state: &mut ReadState) -> Result<(), Limit> {
        self.record.notes_mut(self.last).add_comment(text);
        state.budget.comment(text)
    }

    /// Returns the record, and warns if a move off the board cut it short.
    pub fn finish(self, state: &mut ReadState) -> Record {
        if let Some(OffBoardMove { number, written }) = self.off_board {
            let game = state.game_number();
            state.warn(|| Warning::IllegalMove {
                game,
                number,
                point: Some(written),
                in_variation: false,
                cause: IllegalMoveError::OffBoard,
            });
        }
        self.record
    }

    fn count_move(&mut self, state: &mut ReadState) -> Result<(), Limit> {
        self.count += 1;
        Limit::Depth.check(self.count)?;
        state.budget.node()
    }
}

/// Reads a point such as `k10` on a board whose columns skip the letter I.
pub(crate) fn point_without_i(size: Size, name: &str) -> Result<Point, PointError> {
    match name.bytes().next().map(|letter| letter.to_ascii_lowercase()) {
        Some(b'a'..=b'h') => size.parse_point(name),
        Some(letter @ b'j'..=b'z') => {
            size.parse_point(&format!("{}{}", char::from(letter - 1), &name[1..]))
        }
        _ => Err(PointError::Unreadable),
    }
}

/// Reads a list of points with anything but letters and digits between them.
pub(crate) fn listed_offers(size: Size, list: &str) -> Option<Vec<Point>> {
    let words = list.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| size.parse_point(word).ok()).collect()
}
