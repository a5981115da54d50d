//! The coach's marks: a hint, threats, the better move, and the verdict in an exercise.

use bevy::prelude::*;
use wuzi_coach::{Attempt, Origin, Topic, Why, foul_lines};
use wuzi_picture::Shape;
use wuzi_rules::{OpeningAction, Point};

use super::demo::{Demo, Demonstrate, Show};
use super::hint::opening::Suggestion;
use super::hint::{Advice, Hint};
use super::review::remark::Commentary;
use crate::game::view::{AddMarks, Layer, MarkPass, Marker, Warnings};

/// In cells.
const BETTER_MOVE_SPAN: f32 = 0.62;

pub(super) fn plugin(app: &mut App) {
    app.add_marks(MarkPass::Prepare, prepare)
        .add_marks(MarkPass::UnderLine, |marker| marker.fault())
        .add_marks(MarkPass::Coach, |marker| marker.coaching())
        .add_marks(MarkPass::Verdict, |marker| marker.exercise());
}

fn prepare(marker: &mut Marker) {
    let demo = marker.ui.get::<Demo>();
    // A line that the player points at comes before a demonstration.
    if marker.line.is_empty() {
        marker.line = demo.stones().to_vec();
    }
    let is_refuted = demo.subject.is_some_and(|Demonstrate(_, show)| show != Show::Better);
    marker.is_win_bad |= is_refuted || marker.board.puzzle().is_some_and(Attempt::is_wrong);
}

impl<'a> Marker<'a> {
    /// Draws the stones that are suggested for a step of the opening.
    fn suggestion(&mut self) {
        let board = self.board;
        let colors = self.ui.colors;
        let acts = self.ui.get::<Suggestion>().acts(board);
        let mut side = board.game().to_move();
        for &act in acts {
            if let OpeningAction::Place(point) = act {
                self.ghost(point, side, 0.45);
                self.mark(Shape::Ring, point, self.ring_span(), colors.second_mark);
                side = !side;
            }
        }
    }

    fn coaching(&mut self) {
        let (color, to_move) = (self.ui.colors.second_mark, self.board.game().to_move());
        self.suggestion();
        self.threats();
        self.fault();
        self.better_move();
        match self.ui.get::<Hint>().advice(self.board) {
            Some(&Advice::Move(point, _)) => {
                self.ghost(point, to_move, 0.45);
                // In a cell, a ring would pass for an ○.
                let shape = if self.in_cells { Shape::Frame } else { Shape::Ring };
                self.mark(shape, point, self.ring_span(), color);
            }
            Some(Advice::Stones(_, stones)) => self.point_out(stones, color),
            Some(Advice::Idea(_)) | None => {}
        }
    }

    /// The verdict on the player's move, the move to improve on, and what makes a point forbidden.
    fn exercise(&mut self) {
        let Some(attempt) = self.board.puzzle() else { return };
        let (good, bad) = (self.ui.colors.good_mark, self.ui.colors.bad_mark);
        let played = attempt.exercise().mistake().and_then(|mistake| mistake.played.point);
        match (attempt.feedback(), attempt.last_stone(), played) {
            _ if attempt.is_unmarked() => {}
            (Some(_), Some((point, _)), _) if attempt.is_wrong() => {
                self.badge(Shape::Cross, point, bad)
            }
            (Some(_), Some((point, _)), _) => self.badge(Shape::Tick, point, good),
            (None, None, Some(point)) => {
                self.ghost(point, attempt.player(), 0.3);
                self.badge(Shape::Cross, point, bad);
            }
            _ => {}
        }
        if matches!(attempt.exercise().origin, Origin::Lesson(Topic::Fouls, _)) {
            for &foul in &self.ui.get::<Warnings>().marks.fouls {
                for ends in foul_lines(attempt.game(), foul) {
                    self.bar(ends, 0.09, bad, Layer::UnderStones);
                }
            }
        }
    }

    /// Why the move on show was an error, if it is the last on the board.
    fn why(&self) -> Option<&'a Why> {
        let remark = self.ui.get::<Commentary>().remark.as_ref()?;
        let is_shown = self.board.replay().is_some_and(|it| !it.is_study()) && !self.is_analysed;
        remark.why.as_ref().filter(|_| is_shown && remark.depth == self.board.depth())
    }

    fn fault(&mut self) {
        let points = self.why().map_or(&[][..], |why| &why.points);
        let is_free = |point: &&Point| {
            !self.line.contains(point)
                && self.why().and_then(|it| it.better.as_ref()).is_none_or(|it| it.point != **point)
        };
        let points: Vec<Point> = points.iter().filter(is_free).copied().collect();
        self.point_out(&points, self.ui.colors.bad_mark);
    }

    /// What the review offers in its place, joined to the lines that it makes or stops.
    fn better_move(&mut self) {
        let Some(deed) = self.why().and_then(|why| why.better.as_ref()) else { return };
        let color = self.ui.colors.second_mark;
        let has_bars = !self.in_cells;
        for run in deed.makes.iter().chain(deed.stops.first()).filter(|_| has_bars) {
            let points = || run.stones.iter().copied().chain([deed.point]);
            if let (Some(first), Some(last)) = (points().min(), points().max()) {
                self.bar([first, last], 0.09, color, Layer::UnderStones);
            }
        }
        let span = if self.in_cells { BETTER_MOVE_SPAN / 2.0 } else { BETTER_MOVE_SPAN };
        self.mark(Shape::Disc, deed.point, span, color);
        self.mark(Shape::Tick, deed.point, 0.62 * span, Color::WHITE);
    }

    /// A ring round each stone, and a diamond on each empty point.
    fn point_out(&mut self, points: &[Point], color: Color) {
        for &point in points {
            match (self.board.game().stone(point), self.in_cells) {
                (Some(_), false) => self.mark(Shape::Ring, point, 1.1, color),
                (Some(_), true) => self.mark(Shape::Frame, point, self.ring_span(), color),
                (None, in_cells) => {
                    self.mark(Shape::Diamond, point, if in_cells { 0.23 } else { 0.46 }, color);
                }
            }
        }
    }

    /// A bar under each threat's stones. The points that stop it are diamonds, small if the
    /// threat is the mover's own.
    fn threats(&mut self) {
        for threat in &self.ui.get::<Warnings>().marks.threats {
            let is_own = threat.color == self.board.game().to_move();
            let (color, size) = if is_own {
                (self.ui.colors.second_mark, 0.26)
            } else {
                (self.ui.colors.bad_mark, 0.46)
            };
            let size = if self.in_cells { size / 2.0 } else { size };
            // Between ✕ and ○ a bar would pass for the winning line.
            if let ([first, .., last], false) = (&threat.stones[..], self.in_cells) {
                self.bar([*first, *last], 0.07, color, Layer::UnderStones);
            }
            let ring = if self.in_cells { Shape::Frame } else { Shape::ThinRing };
            threat
                .stones
                .iter()
                .for_each(|&it| self.mark(ring.clone(), it, self.ring_span(), color));
            threat
                .answers
                .iter()
                .for_each(|&answer| self.mark(Shape::Diamond, answer, size, color));
        }
    }
}
