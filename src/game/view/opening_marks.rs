//! The marks of an opening rule: where a stone may go, the offers, and what is suggested.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_play::Refusal;
use wuzi_rules::{Area, Color as Side, OpeningRuleError, Point, Step};

use super::Marker;
use crate::text;

/// The stones that are on the board while the fifth moves are on offer.
const BEFORE_OFFERS: usize = 4;

impl Marker<'_> {
    pub fn opening(&mut self) {
        let (board, colors) = (self.board, self.ui.colors);
        let step = board.live().filter(|it| it.finish().is_none()).and_then(|it| it.opening_step());
        match step {
            Some(Step::Place(_, Area::Within(side))) => self.square(side, colors.second_mark),
            Some(Step::Place(_, Area::Outside(side))) => self.square(side, colors.bad_mark),
            _ => {}
        }
        for (index, point) in self.offers().into_iter().enumerate() {
            self.ghost(point, Side::Black, 0.6);
            self.write_in(text::offer_letter(index), point, Color::WHITE);
        }
        if let Some(OpeningRuleError::Mirrors(offer)) = self.aim().and_then(|it| self.breach(it)) {
            self.mark(Shape::Ring, offer, self.ring_span(), colors.ink);
        }
    }

    /// Why the opening rule refuses this point, if an opening is under way and it does.
    pub fn breach(&self, point: Point) -> Option<OpeningRuleError> {
        self.board.live()?.opening_step()?;
        match self.board.check(point) {
            Err(Refusal::Opening(breach)) => Some(breach),
            _ => None,
        }
    }

    fn offers(&self) -> Vec<Point> {
        let (board, record) = (self.board, self.board.record());
        let moves = board.game().moves();
        let is_due =
            moves.len() == BEFORE_OFFERS && record.main_moves().zip(moves).all(|(a, b)| a == *b);
        if is_due { record.offers() } else { Vec::new() }
    }
}
