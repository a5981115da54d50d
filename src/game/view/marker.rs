//! The [`Marker`], with which the game and its features draw on the board.

use bevy::prelude::*;
use wuzi_picture::{PIECE_SPAN, Shape};
use wuzi_rules::{Color as Side, Point};

use super::{Decal, DecalKind, Layer};
use crate::game::board::{Board, Cursors};
use crate::ui::Ui;
use crate::ui::pending::Pointer;
use crate::ui::viewport::Viewport;

/// Text on a stone needs cells this wide, in layout pixels.
pub(super) const LEGIBLE_CELL_WIDTH: f32 = 17.0;
/// A sign at a point's corner is this far from its middle each way, as a share of a cell.
const CORNER_OFFSET: f32 = 0.42;
/// Where pieces lie in cells, a badge is nearer to the middle, and so stays inside the lines.
const IN_CELL_BADGE_OFFSET: f32 = 0.32;

/// The widths, in cells, of the last move's dot and of the ring that takes its place round a text.
const DOT_SPAN: f32 = 0.24;
const DOT_RING_SPAN: f32 = 0.84;

/// The width of a band, in cells, and how much of the board it hides.
const BAND_WIDTH: f32 = 1.32;
const BAND_OPACITY: f32 = 0.5;

/// Collects one frame's marks. Features draw with it, and tell each other through its fields what
/// they have drawn.
pub struct Marker<'a> {
    pub ui: &'a Ui<'a>,
    pub board: &'a Board,
    pub(super) viewport: &'a Viewport,
    /// Whether pieces lie in the cells, as in tic-tac-toe, and not on the crossings.
    pub in_cells: bool,
    /// The moves to show as imagined stones. While there are any, most other marks are left out.
    pub line: Vec<Point>,
    /// Whether a win on the board, or at the end of the line, is bad news for the player.
    pub is_win_bad: bool,
    /// Whether an engine's analysis is on show, which takes the place of the review's marks.
    pub is_analysed: bool,
    /// Whether a click would place a stone, so the point that is aimed at shows a faint one.
    pub click_places_stone: bool,
    /// The points that a feature writes on, and that so get no move number.
    pub labelled: Vec<Point>,
    /// The points that have a figure on them, which a label must not lie under.
    pub covered: Vec<Point>,
    /// The covered points whose label is written with the figure.
    pub tagged: Vec<Point>,
    /// The point that has the last move's dot, and the dot's index among the decals.
    dot: Option<(Point, usize)>,
    pub(super) decals: Vec<Decal>,
}

impl<'a> Marker<'a> {
    pub(super) fn new(ui: &'a Ui<'a>) -> Self {
        let board = ui.board();
        Self {
            ui,
            board,
            viewport: ui.get(),
            in_cells: board.rules().is_tic_tac_toe(),
            line: Vec::new(),
            is_win_bad: board.is_lost(),
            is_analysed: false,
            click_places_stone: true,
            labelled: Vec::new(),
            covered: Vec::new(),
            tagged: Vec::new(),
            dot: None,
            decals: Vec::new(),
        }
    }

    /// Draws a shape on a point, `cells` wide.
    pub fn mark(&mut self, shape: Shape, point: Point, cells: f32, color: Color) {
        let rect = self.viewport.square(point, cells);
        if !rect.intersect(self.viewport.visible_grid()).is_empty() {
            self.decals.push(Decal::new(DecalKind::Shape(shape), rect, color, Layer::Marks));
        }
    }

    /// Draws a faint stone that is not there yet.
    pub fn ghost(&mut self, point: Point, side: Side, opacity: f32) {
        let piece = Shape::piece(self.board.rules(), side);
        self.mark(piece, point, PIECE_SPAN, Color::WHITE.with_alpha(opacity));
    }

    /// Draws a bar, `cells` thick, from the middle of one point to the middle of another.
    pub fn bar(&mut self, ends: [Point; 2], cells: f32, color: Color, layer: Layer) {
        let [from, to] = ends.map(|end| self.viewport.square(end, 1.0).center());
        let thickness = (self.viewport.cell_size() * cells).max(2.0);
        let size = Vec2::new(from.distance(to), thickness);
        let rect = Rect::from_center_size(from.midpoint(to), size);
        let bar = Decal::new(DecalKind::Plain, rect, color, layer);
        self.decals.push(Decal { rotation: (to - from).to_angle(), ..bar });
    }

    /// Draws a wide, faint band under a line of stones, from the first of them to the last.
    pub fn band(&mut self, stones: &[Point], color: Color) {
        let (Some(&first), Some(&last)) = (stones.iter().min(), stones.iter().max()) else {
            return;
        };
        let [from, to] = [first, last].map(|end| self.viewport.square(end, 1.0).center());
        let span = if self.in_cells { self.ring_span() } else { BAND_WIDTH };
        let width = self.viewport.cell_size() * span;
        let size = Vec2::new(from.distance(to) + width, width);
        let rect = Rect::from_center_size(from.midpoint(to), size);
        let color = color.with_alpha(BAND_OPACITY);
        let band = Decal::new(DecalKind::Shape(Shape::Capsule), rect, color, Layer::UnderStones);
        self.decals.push(Decal { rotation: (to - from).to_angle(), ..band });
    }

    /// Draws a small round sign at a point's top right.
    pub fn badge(&mut self, sign: Shape, point: Point, color: Color) {
        let offset = if self.in_cells { IN_CELL_BADGE_OFFSET } else { CORNER_OFFSET };
        let Some(corner) = Corner::of(self.viewport, point, Vec2::new(offset, -offset)) else {
            return;
        };
        let unit = self.viewport.unit;
        let width = (corner.cell_width * 0.62).clamp(20.0 * unit, 56.0 * unit);
        let disc = DecalKind::Shape(Shape::Disc);
        let sign = DecalKind::Shape(sign);
        self.decals.push(Decal::new(disc, corner.square(width), color, Layer::Stars));
        self.decals.push(Decal::new(sign, corner.square(width * 0.62), Color::WHITE, Layer::Stars));
    }

    /// Draws a label at a point's top left, where it leaves the middle free.
    pub fn corner_label(&mut self, text: String, point: Point) {
        let Some(corner) = Corner::of(self.viewport, point, Vec2::splat(-CORNER_OFFSET)) else {
            return;
        };
        let rect = corner.square(corner.cell_width * 0.5);
        let height = rect.width() * (1.3 / text.chars().count() as f32).min(0.72);
        let disc = DecalKind::Shape(Shape::Disc);
        self.decals.push(Decal::new(disc, rect, Color::WHITE, Layer::Patches));
        self.decals.push(Decal::text(text, rect.center(), height, Color::BLACK, Layer::Numbers));
    }

    /// Draws a tiny piece at a point's bottom right, where it leaves the middle free.
    pub fn corner_piece(&mut self, point: Point, side: Side) {
        let Some(corner) = Corner::of(self.viewport, point, Vec2::splat(CORNER_OFFSET)) else {
            return;
        };
        let piece = DecalKind::Shape(Shape::icon(self.board.rules(), side));
        let rect = corner.square(corner.cell_width * 0.3);
        self.decals.push(Decal::new(piece, rect, Color::WHITE, Layer::Patches));
    }

    /// Draws the dot on the last stone. It becomes a ring if a text is later written there.
    pub(super) fn dot(&mut self, point: Point, color: Color) {
        self.dot = Some((point, self.decals.len()));
        self.mark(Shape::Disc, point, DOT_SPAN, color);
    }

    /// Turns the dot into a ring if it is on this point, so that a text can be read there.
    pub(super) fn clear_for_text(&mut self, point: Point) {
        if let Some((_, index)) = self.dot.take_if(|(dotted, _)| *dotted == point) {
            self.decals[index].kind = DecalKind::Shape(Shape::ThinRing);
            self.decals[index].rect = self.viewport.square(point, DOT_RING_SPAN);
        }
    }

    /// Writes a short text on a point, in a colour that shows on the stone `under` it, if any.
    pub fn write(&mut self, text: String, point: Point, under: Option<Side>) {
        match under {
            Some(_) if self.in_cells => {
                let cell_width = self.viewport.cell_size();
                let below = self.viewport.cell(point).center() + Vec2::Y * cell_width * 0.4;
                let color = self.ui.colors.ink;
                self.decals.push(Decal::text(text, below, cell_width * 0.1, color, Layer::Numbers));
            }
            Some(Side::Black) => self.write_colored(text, point, Color::WHITE),
            _ => self.write_colored(text, point, Color::BLACK),
        }
    }

    /// Writes a short text on a point in this colour, unless the point is too small for it.
    pub fn write_colored(&mut self, text: String, point: Point, color: Color) {
        let cell_width = self.viewport.cell_size();
        let unit = self.viewport.unit;
        let center = self.viewport.square(point, 1.0).center();
        if cell_width >= LEGIBLE_CELL_WIDTH * unit && self.viewport.visible_grid().contains(center)
        {
            // On a small point a single sign takes more of it, or it could not be read.
            let max_share = (14.0 * unit / cell_width).clamp(0.42, 0.7);
            let share = (1.1 / text.chars().count() as f32).min(max_share);
            let height = (cell_width * share).min(44.0 * unit);
            self.clear_for_text(point);
            self.decals.push(Decal::text(text, center, height, color, Layer::Numbers));
        }
    }

    /// Writes a figure in white, with a smaller one under it. Returns false if there is room only
    /// for the first.
    pub fn write_two_lines(&mut self, [first, second]: [String; 2], point: Point) -> bool {
        let unit = self.viewport.unit;
        let center = self.viewport.square(point, 1.0).center();
        let is_too_small = self.viewport.cell_size() < 2.0 * LEGIBLE_CELL_WIDTH * unit;
        if is_too_small || !self.viewport.visible_grid().contains(center) {
            self.write_colored(first, point, Color::WHITE);
            return false;
        }
        let room = self.viewport.cell_size().min(80.0 * unit);
        let upper = center - Vec2::Y * room * 0.12;
        let lower = center + Vec2::Y * room * 0.2;
        self.decals.push(Decal::text(first, upper, room * 0.3, Color::WHITE, Layer::Numbers));
        self.decals.push(Decal::text(second, lower, room * 0.27, Color::WHITE, Layer::Numbers));
        true
    }

    /// Returns the point that the player aims at: the pointer's, or else the key cursor's.
    pub fn aimed_point(&self) -> Option<Point> {
        let pointer = self.ui.get::<Pointer>();
        let under_mouse = pointer.position.filter(|_| !pointer.is_finger);
        let pointed_at = pointer
            .aimed_in(self.board.revision())
            .or_else(|| self.viewport.point_at(under_mouse?));
        if pointer.is_in_use && pointed_at.is_some() {
            pointed_at
        } else if self.shows_key_cursors() {
            Some(self.ui.get::<Cursors>().active(self.board))
        } else {
            None
        }
    }

    /// Returns the width, in cells, of a mark that goes round a piece. In a cell it stays inside the
    /// lines, and on a tiny point it stands out round them.
    pub fn ring_span(&self) -> f32 {
        if self.in_cells { 0.88 } else { 1.16_f32.max(14.0 / self.viewport.cell_size()) }
    }

    /// Says whether the key cursors are shown. Two people who share a wide window always see theirs.
    pub(super) fn shows_key_cursors(&self) -> bool {
        let is_in_use = self.ui.get::<Cursors>().is_in_use;
        if self.board.has_two_cursors() {
            is_in_use || !self.viewport.is_narrow()
        } else {
            is_in_use && !self.ui.get::<Pointer>().is_in_use
        }
    }
}

/// The place for a sign at one of a point's corners.
struct Corner {
    center: Vec2,
    cell_width: f32,
}

impl Corner {
    /// Returns the place that is `offset` cells from a point's middle, if the point is in view.
    fn of(viewport: &Viewport, point: Point, offset: Vec2) -> Option<Self> {
        let cell = viewport.square(point, 1.0);
        if !viewport.visible_grid().contains(cell.center()) {
            return None;
        }
        let center = (cell.center() + offset * cell.width()).round();
        Some(Self { center, cell_width: cell.width() })
    }

    /// Returns a square here of about this width. The width is even, so its edges lie on pixels.
    fn square(&self, width: f32) -> Rect {
        Rect::from_center_size(self.center, Vec2::splat((width / 2.0).round() * 2.0))
    }
}
