//! A page of a lesson: a position, the stones that appear on it, and what is then marked.

use wuzi_rules::{Game, Point};

use super::DrawnLine;
use crate::exercises::parse_points;

/// One step in showing a lesson's idea.
#[derive(Debug)]
pub struct Page {
    /// The position before the page's moves.
    pub start: Game,
    /// The moves of both sides. The first few may repeat those of the page before.
    pub moves: Vec<Point>,
    /// The lines that are drawn after the last move, besides the fours and the open threes.
    pub lines: Vec<DrawnLine>,
    /// The points that are marked after the last move.
    pub signs: Vec<(Point, Sign)>,
}

/// How a page marks a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The page's sentence speaks of the point.
    Ring,
    /// The point is a right move for the side to play.
    Tick,
}

impl Page {
    /// Reads a page from its columns of the table. A mark is a line such as `F8-H8`, a ring such as
    /// `oH8`, or a tick such as `+H8`. Returns `None` if a move or a mark is not valid.
    pub(super) fn parse(start: Game, moves: &str, marks: &str) -> Option<Self> {
        let size = start.size();
        let moves = parse_points(size, moves)?;
        let mut end = start.clone();
        moves.iter().try_for_each(|&point| end.play(point)).ok()?;

        let point = |name| size.parse_point(name).ok();
        let mut page = Self { start, moves, lines: Vec::new(), signs: Vec::new() };
        for mark in marks.split_whitespace() {
            if let Some((first, last)) = mark.split_once('-') {
                page.lines.push(DrawnLine::between(&end, [point(first)?, point(last)?])?);
            } else if let Some(name) = mark.strip_prefix('+') {
                page.signs.push((point(name)?, Sign::Tick));
            } else {
                page.signs.push((point(mark.strip_prefix('o')?)?, Sign::Ring));
            }
        }
        Some(page)
    }

    /// Returns how many of the page's first moves an earlier page has already shown.
    pub(super) fn moves_shared_with(&self, earlier: &Self) -> usize {
        if self.start != earlier.start {
            return 0;
        }
        self.moves.iter().zip(&earlier.moves).take_while(|(own, other)| own == other).count()
    }
}
