//! The coach's marks: a hint, threats, the better move, candidates, and lines of numbered stones.

use bevy::color::Color;

use super::Layer;
use super::marks::Marker;
use crate::app::board::Board;
use crate::app::coaching::{Analysis, Demo, Hint, Insight};
use crate::app::ui::{Focus, Hover};
use crate::picture::Shape;
use crate::record::Label;
use crate::rules::{Color as Side, Outcome, Point};

/// The end of a long line of analysis is guesswork, and would hide the board.
const LONGEST_LINE: usize = 12;
/// In cells.
const BETTER_MOVE_SPAN: f32 = 0.62;

/// What comes of playing a line on the board's position. It is kept while neither changes.
#[derive(Default)]
pub(super) struct PlayedLine {
    revision: u64,
    line: Vec<Point>,
    /// As far as the line is legal.
    stones: Vec<(Point, Side)>,
    outcome: Option<Outcome>,
}

impl PlayedLine {
    pub fn of(&mut self, board: &Board, line: &[Point]) -> &Self {
        if self.revision != board.revision() || self.line != line {
            let mut game = board.game().clone();
            let stones = line.iter().map_while(|&point| {
                let side = game.to_move();
                game.play_strictly(point).ok().map(|()| (point, side))
            });
            let (stones, revision) = (stones.collect(), board.revision());
            *self = Self { revision, line: line.into(), stones, outcome: game.outcome() };
        }
        self
    }
}

impl<'a> Marker<'a> {
    /// The line to show as numbered stones: a demonstration, or a candidate that is pointed at.
    pub fn shown_line(&self) -> &'a [Point] {
        let is_chosen = |index: usize| {
            let id = Some(Analysis::row_id(index));
            self.ui.get::<Hover>().0 == id || self.ui.get::<Focus>().0 == id
        };
        let candidates = self.ui.get::<Analysis>().candidates.iter().enumerate();
        let mut pointed =
            candidates.filter(|(index, c)| is_chosen(*index) || self.aim() == Some(c.point));
        match pointed.next() {
            Some((_, candidate)) => &candidate.line[..candidate.line.len().min(LONGEST_LINE)],
            None => self.ui.get::<Demo>().stones(),
        }
    }

    pub fn line(&mut self, line: &PlayedLine) {
        for (number, &(point, side)) in (1_u32..).zip(&line.stones) {
            self.ghost(point, side, 0.92);
            self.write(number.to_string(), point, Some(side));
        }
        self.outcome(line.outcome, true);
        if let Some(best) = self.better_move() {
            let is_covered = line.stones.iter().any(|&(point, _)| point == best);
            let span = if is_covered { self.ring_span() } else { BETTER_MOVE_SPAN };
            self.mark(Shape::Ring, best, span, self.ui.colors.second_mark);
        }
    }

    pub fn coaching(&mut self) {
        let (color, to_move) = (self.ui.colors.second_mark, self.board.game().to_move());
        self.threats();
        if let Some((point, _)) = self.ui.get::<Hint>().advice(self.board) {
            self.ghost(point, to_move, 0.45);
            self.mark(Shape::Ring, point, self.ring_span(), color);
        }
        let analysis = self.ui.get::<Analysis>();
        for (index, candidate) in analysis.candidates.iter().enumerate() {
            // Square and coloured, so that it is not taken for a stone.
            self.mark(Shape::Tag, candidate.point, if self.in_cells { 0.5 } else { 0.9 }, color);
            if index == 0 {
                self.mark(Shape::Brackets, candidate.point, self.ring_span(), color);
            }
            self.write_in(
                format!("{:.0}%", candidate.chance * 100.0),
                candidate.point,
                Color::WHITE,
            );
        }
        if let Some(best) = self.better_move() {
            self.mark(Shape::Ring, best, BETTER_MOVE_SPAN, color);
        }
    }

    /// What the review offers in place of the error on show.
    fn better_move(&self) -> Option<Point> {
        let review = &self.ui.get::<Insight>().remark.as_ref()?.review;
        let is_shown = self.board.replay().is_some() && !self.ui.get::<Analysis>().is_on();
        let is_other = self.board.last_stone().is_none_or(|(last, _)| last != review.best);
        (is_shown && is_other && review.label >= Label::Inaccuracy).then_some(review.best)
    }

    /// A bar under each threat's stones. The points that stop it are diamonds, small if the
    /// threat is the mover's own.
    fn threats(&mut self) {
        for threat in &self.ui.get::<Insight>().marks.threats {
            let is_own = threat.color == self.board.game().to_move();
            let (color, size) = if is_own {
                (self.ui.colors.second_mark, 0.26)
            } else {
                (self.ui.colors.mark, 0.46)
            };
            let size = if self.in_cells { size / 2.0 } else { size };
            // Between ✕ and ○ a bar would pass for the winning line.
            if let ([first, .., last], false) = (&threat.stones[..], self.in_cells) {
                self.bar([*first, *last], 0.07, color, Layer::UnderStones);
            }
            threat
                .stones
                .iter()
                .for_each(|&stone| self.mark(Shape::ThinRing, stone, self.ring_span(), color));
            threat
                .answers
                .iter()
                .for_each(|&answer| self.mark(Shape::Diamond, answer, size, color));
        }
    }
}
