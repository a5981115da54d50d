//! The [`Marker`], with which the game and its features draw on the board.

use bevy::prelude::*;
use wuzi_picture::{PIECE_SPAN, Shape};
use wuzi_rules::{Color as Side, Point};

use crate::game::board::{Board, Cursors};
use crate::game::view::Layer;
use crate::game::view::decals::{Decal, Ink};
use crate::ui::Ui;
use crate::ui::pending::Pointer;
use crate::ui::viewport::Viewport;

/// Text on a stone needs cells this wide, in layout pixels.
pub(super) const LEGIBLE_PITCH: f32 = 17.0;

/// Collects one frame's marks. Features draw with it, and tell each other through its fields what
/// they have drawn.
pub struct Marker<'a> {
    pub ui: &'a Ui<'a>,
    pub board: &'a Board,
    pub(super) viewport: &'a Viewport,
    /// Pieces lie in the cells, as in tic-tac-toe, and not on the crossings.
    pub in_cells: bool,
    /// Moves to show as imagined stones. While there are any, most other marks are left out.
    pub line: Vec<Point>,
    /// A win on the board, or at the end of the line, is bad news for the player.
    pub is_win_bad: bool,
    /// An engine's analysis is on show, which takes the place of the review's marks.
    pub is_analysed: bool,
    /// A click would place a stone, so the point that is aimed at shows a faint one.
    pub click_places_stone: bool,
    /// The points that carry a label of the record, and so get no move number.
    pub labelled: Vec<Point>,
    /// The points that have a figure on them, which a label must not lie under.
    pub covered: Vec<Point>,
    /// The covered points whose label is written with the figure.
    pub tagged: Vec<Point>,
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
            decals: Vec::new(),
        }
    }

    /// A shape on a point, `cells` wide.
    pub fn mark(&mut self, shape: Shape, point: Point, cells: f32, color: Color) {
        let rect = self.viewport.square(point, cells);
        if !rect.intersect(self.viewport.opening()).is_empty() {
            self.decals.push(Decal::new(Ink::Shape(shape), rect, color, Layer::Marks));
        }
    }

    /// A tinted square of so many points a side, round the centre.
    pub fn square(&mut self, side: u8, color: Color) {
        let whole = self.viewport.square(self.board.rules().size().center(), side.into());
        let (Rect { min, max }, width) = (whole, (self.viewport.pitch() * 0.06).max(2.0));
        let edges = [
            Rect::new(min.x, min.y, max.x, min.y + width),
            Rect::new(min.x, max.y - width, max.x, max.y),
            Rect::new(min.x, min.y, min.x + width, max.y),
            Rect::new(max.x - width, min.y, max.x, max.y),
        ];
        let parts =
            edges.map(|edge| (edge, color)).into_iter().chain([(whole, color.with_alpha(0.14))]);
        for (rect, color) in
            parts.map(|(rect, color)| (rect.intersect(self.viewport.opening()), color))
        {
            self.decals.extend(
                (!rect.is_empty()).then(|| Decal::new(Ink::Plain, rect, color, Layer::UnderStones)),
            );
        }
    }

    /// A stone that is not there yet.
    pub fn ghost(&mut self, point: Point, side: Side, opacity: f32) {
        self.mark(
            Shape::piece(self.board.rules(), side),
            point,
            PIECE_SPAN,
            Color::WHITE.with_alpha(opacity),
        );
    }

    /// A stone of a line that is only shown.
    pub fn imagined(&mut self, point: Point, side: Side, number: u32) {
        if self.in_cells {
            self.ghost(point, side, 0.3);
            self.mark(Shape::Frame, point, self.ring_span(), self.ui.colors.second_mark);
        } else {
            self.mark(Shape::GhostStone(side), point, 0.98, Color::WHITE);
        }
        self.write(number.to_string(), point, Some(side));
    }

    /// A small round sign at a point's top right.
    pub fn badge(&mut self, sign: Shape, point: Point, color: Color) {
        let cell = self.viewport.square(point, 1.0);
        let side =
            (cell.width() * 0.62).clamp(20.0 * self.viewport.unit, 56.0 * self.viewport.unit);
        let reach = cell.width() * if self.in_cells { 0.32 } else { 0.42 };
        let center = (cell.center() + Vec2::new(reach, -reach)).round();
        for (shape, share, color) in [(Shape::Disc, 1.0, color), (sign, 0.62, Color::WHITE)] {
            let rect =
                Rect::from_center_size(center, Vec2::splat((side * share / 2.0).round() * 2.0));
            let decal = Decal::new(Ink::Shape(shape), rect, color, Layer::Stars);
            self.decals.extend(self.viewport.opening().contains(cell.center()).then_some(decal));
        }
    }

    /// A square of this share of a cell: at a point's top left for -1, and bottom right for 1.
    /// None if the point is out of view.
    fn corner(&self, point: Point, way: f32, share: f32) -> Option<Rect> {
        let cell = self.viewport.square(point, 1.0);
        let center = (cell.center() + way * 0.42 * cell.width()).round();
        let size = Vec2::splat((cell.width() * share / 2.0).round() * 2.0);
        let is_in_view = self.viewport.opening().contains(cell.center());
        is_in_view.then(|| Rect::from_center_size(center, size))
    }

    /// A label at a point's top left, where it leaves the middle free.
    pub fn corner_label(&mut self, text: String, point: Point) {
        if let Some(rect) = self.corner(point, -1.0, 0.5) {
            let height = rect.width() * (1.3 / text.chars().count() as f32).min(0.72);
            self.decals.push(Decal::new(
                Ink::Shape(Shape::Disc),
                rect,
                Color::WHITE,
                Layer::Patches,
            ));
            self.decals.push(Decal::text(
                text,
                rect.center(),
                height,
                Color::BLACK,
                Layer::Numbers,
            ));
        }
    }

    /// A tiny piece at a point's bottom right, where it leaves the middle free.
    pub fn corner_piece(&mut self, point: Point, side: Side) {
        let ink = Ink::Shape(Shape::icon(self.board.rules(), side));
        let rect = self.corner(point, 1.0, 0.3);
        self.decals.extend(rect.map(|rect| Decal::new(ink, rect, Color::WHITE, Layer::Patches)));
    }

    /// A figure in white, with a smaller one under it. False if there is room only for the first.
    pub fn write_two(&mut self, [first, second]: [String; 2], point: Point) -> bool {
        let (pitch, center) = (self.viewport.pitch(), self.viewport.square(point, 1.0).center());
        if pitch < 2.0 * LEGIBLE_PITCH * self.viewport.unit
            || !self.viewport.opening().contains(center)
        {
            self.write_in(first, point, Color::WHITE);
            return false;
        }
        let pitch = pitch.min(80.0 * self.viewport.unit);
        for (text, down, height) in [(first, -0.12, 0.3), (second, 0.2, 0.27)] {
            let at = center + Vec2::Y * pitch * down;
            self.decals.push(Decal::text(text, at, pitch * height, Color::WHITE, Layer::Numbers));
        }
        true
    }

    /// Short text on a point, in ink that shows on what lies under it.
    pub fn write(&mut self, text: String, point: Point, under: Option<Side>) {
        match under {
            Some(_) if self.in_cells => {
                let (pitch, ink) = (self.viewport.pitch(), self.ui.colors.ink);
                let below = self.viewport.cell(point).center() + Vec2::Y * pitch * 0.4;
                self.decals.push(Decal::text(text, below, pitch * 0.1, ink, Layer::Numbers));
            }
            Some(Side::Black) => self.write_in(text, point, Color::WHITE),
            _ => self.write_in(text, point, Color::BLACK),
        }
    }

    pub fn write_in(&mut self, text: String, point: Point, ink: Color) {
        let (pitch, center) = (self.viewport.pitch(), self.viewport.square(point, 1.0).center());
        if pitch >= LEGIBLE_PITCH * self.viewport.unit && self.viewport.opening().contains(center) {
            // On a small point a single sign takes more of it, or it could not be read.
            let most = (14.0 * self.viewport.unit / pitch).clamp(0.42, 0.7);
            let height = pitch * (1.1 / text.chars().count() as f32).min(most);
            let height = height.min(44.0 * self.viewport.unit);
            self.decals.push(Decal::text(text, center, height, ink, Layer::Numbers));
        }
    }

    /// A bar from the middle of one point to the middle of another.
    pub fn bar(&mut self, ends: [Point; 2], cells: f32, color: Color, layer: Layer) {
        let [from, to] = ends.map(|end| self.viewport.square(end, 1.0).center());
        let size = Vec2::new(from.distance(to), (self.viewport.pitch() * cells).max(2.0));
        let bar =
            Decal::new(Ink::Plain, Rect::from_center_size(from.midpoint(to), size), color, layer);
        self.decals.push(Decal { turn: (to - from).to_angle(), ..bar });
    }

    /// The point under the pointer, or the key cursor's.
    pub fn aim(&self) -> Option<Point> {
        let pointer = self.ui.get::<Pointer>();
        let hovered = pointer.position.and_then(|at| self.viewport.point_at(at));
        match if pointer.is_finger { pointer.aimed_in(self.board.revision()) } else { hovered } {
            Some(point) if pointer.is_in_use => Some(point),
            _ => self.has_keys().then(|| self.ui.get::<Cursors>().active(self.board)),
        }
    }

    /// The width of a mark that goes round a piece. In a cell it stays inside the lines, and on a
    /// tiny one it stands out round them.
    pub fn ring_span(&self) -> f32 {
        if self.in_cells { 0.88 } else { 1.16_f32.max(14.0 / self.viewport.pitch()) }
    }

    pub(super) fn has_keys(&self) -> bool {
        let (cursors, pointer) = (self.ui.get::<Cursors>(), self.ui.get::<Pointer>());
        (self.board.has_two_cursors() && (cursors.is_in_use || !self.viewport.is_narrow()))
            || (cursors.is_in_use && !pointer.is_in_use)
    }
}
