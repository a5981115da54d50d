//! The marks of an opening rule: where a stone may go, and the fifth moves that are on offer.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_play::Refusal;
use wuzi_rules::{Area, Color as Side, OpeningRuleError, Point, Step};

use super::{Decal, DecalKind, Layer, Marker};
use crate::game::board::Board;
use crate::text;

/// This many stones are on the board while the fifth moves are on offer.
const STONES_BEFORE_OFFERS: usize = 4;

/// Draws the opening's marks. An offer that the point under the pointer would mirror gets a ring.
pub(super) fn draw(marker: &mut Marker) {
    let board = marker.board;
    let colors = marker.ui.colors;
    let game = board.live().filter(|game| game.finish().is_none());
    match game.and_then(|game| game.opening_step()) {
        Some(Step::Place(_, Area::Within(side))) => draw_square(marker, side, colors.second_mark),
        Some(Step::Place(_, Area::Outside(side))) => draw_square(marker, side, colors.bad_mark),
        _ => {}
    }
    for (index, point) in offers(board).into_iter().enumerate() {
        marker.ghost(point, Side::Black, 0.6);
        marker.write_colored(text::offer_letter(index), point, Color::WHITE);
    }
    if let Some(point) = marker.aimed_point()
        && let Some(OpeningRuleError::Mirrors(offer)) = opening_refusal(board, point)
    {
        marker.mark(Shape::Ring, offer, marker.ring_span(), colors.ink);
    }
}

/// Returns why the opening rule refuses this point, if an opening is under way and it does.
pub(super) fn opening_refusal(board: &Board, point: Point) -> Option<OpeningRuleError> {
    board.live()?.opening_step()?;
    match board.check(point) {
        Err(Refusal::Opening(error)) => Some(error),
        _ => None,
    }
}

/// Returns the fifth moves on offer, if the board shows the position in which they were offered.
fn offers(board: &Board) -> Vec<Point> {
    let record = board.record();
    let moves = board.game().moves();
    let is_position_of_offers = moves.len() == STONES_BEFORE_OFFERS
        && record.main_moves().zip(moves).all(|(main, shown)| main == *shown);
    if is_position_of_offers { record.offers() } else { Vec::new() }
}

/// Draws a tinted square round the centre, with so many points a side.
fn draw_square(marker: &mut Marker, side: u8, color: Color) {
    let viewport = marker.viewport;
    let square = viewport.square(marker.board.rules().size().center(), side.into());
    let Rect { min, max } = square;
    let width = (viewport.cell_size() * 0.06).max(2.0);
    let mut fill = |rect: Rect, color: Color| {
        let rect = rect.intersect(viewport.visible_grid());
        if !rect.is_empty() {
            marker.decals.push(Decal::new(DecalKind::Plain, rect, color, Layer::UnderStones));
        }
    };
    fill(Rect::new(min.x, min.y, max.x, min.y + width), color);
    fill(Rect::new(min.x, max.y - width, max.x, max.y), color);
    fill(Rect::new(min.x, min.y, min.x + width, max.y), color);
    fill(Rect::new(max.x - width, min.y, max.x, max.y), color);
    fill(square, color.with_alpha(0.14));
}
