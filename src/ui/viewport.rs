//! Where the board lies in the window: zoom, pan, and the point under the pointer.
//!
//! All of it is in physical pixels from the top left, and a cell is a whole number of them wide,
//! so that lines are crisp at any size.

use bevy::prelude::*;
use wuzi_picture::line_width;
use wuzi_rules::{Point, Size, Symmetry};

/// Sizes in layout pixels: the strip that holds the labels, and how wide a cell may be.
const GUTTER: f32 = 30.0;
const NARROW_GUTTER: f32 = 19.0;
const LARGEST_PITCH: f32 = 72.0;
/// A board whose cells would be smaller than the first of these opens zoomed in, to the second.
const CRAMPED_PITCH: f32 = 11.0;
const COMFORTABLE_PITCH: f32 = 28.0;
pub const ZOOM_STEP: f32 = 1.25;
/// How many cells are kept in view beyond a point that is revealed.
const LOOKAHEAD: f32 = 2.0;

/// How the screens are laid out. The last two are the narrow forms, in which all is fit for fingers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Wide,
    /// The panel lies under the board.
    Tall,
    /// A phone on its side.
    Low,
}

/// The device has no mouse, so that even a large window takes a narrow form.
#[derive(Resource, Default)]
pub struct ForFingers(pub bool);

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Viewport {
    pub form: Form,
    /// Physical pixels to a layout pixel: the system's scaling and the window's size together.
    pub unit: f32,
    /// Physical pixels to one of Bevy's logical pixels.
    pub scale_factor: f32,
    pub window: Vec2,
    /// The room for the board; empty on a screen without one.
    pub area: Rect,
    pub size: Size,
    pub aim: Aim,
    /// How a study has turned or flipped the board.
    pub turn: Symmetry,
}

/// The part of the board that is in view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aim {
    /// The width of a cell in layout pixels; none fits the board to its room.
    zoom: Option<f32>,
    /// What is in the middle of the view, in cells from the board's top left corner.
    focus: Vec2,
}

pub type Geometry = ([Vec2; 3], Symmetry);

/// In cells from the top left. For a moment a cursor may still be on a larger board's point.
fn place(size: Size, turn: Symmetry, point: Point) -> Vec2 {
    let seen = if size.contains(point) { turn.apply(size, point) } else { point };
    Vec2::new(seen.x.into(), seen.y.into())
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            form: Form::Wide,
            unit: 1.0,
            scale_factor: 1.0,
            window: Vec2::ZERO,
            area: Rect::default(),
            size: Size::STANDARD,
            aim: Aim::default(),
            turn: Symmetry::default(),
        }
    }
}

impl Viewport {
    pub fn is_narrow(&self) -> bool {
        self.form != Form::Wide
    }

    pub fn is_visible(&self) -> bool {
        !self.area.is_empty()
    }

    /// The width of a cell.
    pub fn pitch(&self) -> f32 {
        self.aim.zoom.map_or(0.0, |zoom| (zoom * self.unit).round()).max(self.fitting_pitch())
    }

    pub fn is_cropped(&self) -> bool {
        self.pitch() > self.fitting_pitch()
    }

    /// Whether there is anything to gain by zooming.
    pub fn can_zoom(&self) -> bool {
        self.fitting_pitch() < LARGEST_PITCH * self.unit
    }

    /// The whole board as drawn: what is in view of the grid, with the strips round it.
    pub fn outline(&self) -> Rect {
        self.opening().inflate(self.gutter())
    }

    /// What is in view of the grid.
    pub fn opening(&self) -> Rect {
        let size = (self.cells() * self.pitch()).min(self.room());
        let corner = (self.area.center() - size / 2.0).round();
        Rect::from_corners(corner, corner + size)
    }

    pub fn cell(&self, point: Point) -> Rect {
        let corner = self.origin() + place(self.size, self.turn, point) * self.pitch();
        Rect::from_corners(corner, corner + self.pitch())
    }

    /// A square of whole pixels, centred on a point's lines and about `cells` wide.
    pub fn square(&self, point: Point, cells: f32) -> Rect {
        let (pitch, line) = (self.pitch(), line_width(self.pitch()));
        let reach = ((pitch * cells - line) / 2.0).round().max(1.0);
        let start = self.cell(point).min + ((pitch - line) / 2.0).floor();
        Rect::from_corners(start - reach, start + line + reach)
    }

    pub fn point_at(&self, position: Vec2) -> Option<Point> {
        let cell = ((position - self.origin()) / self.pitch()).floor().as_ivec2();
        let seen = self.size.point(cell.x, cell.y).filter(|_| self.opening().contains(position));
        seen.map(|point| self.turn.inverse().apply(self.size, point))
    }

    /// The point that would lie where this one does, if the board were not turned.
    pub fn seen(&self, point: Point) -> Point {
        self.turn.apply(self.size, point)
    }

    /// The points in view with the least and the greatest coordinates.
    pub fn corner_points(&self) -> (Point, Point) {
        let point = |at: Vec2| self.point_at(at).unwrap_or(self.size.center());
        let (one, other) = (point(self.opening().min + 0.5), point(self.opening().max - 0.5));
        let corner =
            |pick: fn(u8, u8) -> u8| Point::new(pick(one.x, other.x), pick(one.y, other.y));
        (corner(u8::min), corner(u8::max))
    }

    /// Where a sprite goes, and how large it is, to cover these pixels.
    pub fn placement(&self, rect: Rect) -> (Vec2, Vec2) {
        let center = (rect.center() - self.window / 2.0) * Vec2::new(1.0, -1.0);
        (center / self.scale_factor, rect.size() / self.scale_factor)
    }

    /// Puts a sprite one unit wide on any point, at a depth, given the pixels that it has on the first.
    pub fn placer(&self, first: Rect) -> impl Fn(Point, f32) -> Transform + use<> {
        let (start, size) = self.placement(first);
        let step = Vec2::new(1.0, -1.0) * self.pitch() / self.scale_factor;
        let (board, turn) = (self.size, self.turn);
        move |point, depth| {
            let cells = place(board, turn, point) - place(board, turn, Point::new(0, 0));
            let at = start + cells * step;
            Transform::from_translation(at.extend(depth)).with_scale(size.extend(1.0))
        }
    }

    /// Zooms in by some steps, or out, keeping what is at `anchor` where it is.
    pub fn zoom(&mut self, steps: f32, anchor: Option<Vec2>) {
        let anchor = anchor.unwrap_or(self.opening().center());
        let under = (anchor - self.origin()) / self.pitch();
        let fitting = self.fitting_pitch() / self.unit;
        let zoom = self.aim.zoom.unwrap_or(0.0).max(fitting) * ZOOM_STEP.powf(steps);
        self.aim.zoom = Some(zoom.min(LARGEST_PITCH)).filter(|&zoom| zoom > fitting);
        self.look_at(under + (self.opening().center() - anchor) / self.pitch());
    }

    pub fn fit(&mut self) {
        self.aim.zoom = None;
    }

    pub fn pan(&mut self, by: Vec2) {
        self.look_at(self.aim.focus - by / self.pitch());
    }

    /// Shows a point that is not wholly in view: a near one by panning a little, a far one in the middle.
    pub fn reveal(&mut self, point: Point) {
        let (cell, opening) = (self.cell(point), self.opening());
        if !opening.inflate(LOOKAHEAD * self.pitch()).contains(cell.center()) {
            self.pan(opening.center() - cell.center());
        } else if opening.union(cell) != opening {
            let wanted = cell.inflate(LOOKAHEAD * self.pitch());
            self.pan(
                (opening.min - wanted.min).max(Vec2::ZERO)
                    + (opening.max - wanted.max).min(Vec2::ZERO),
            );
        }
    }

    /// Centres a new board on a point. One whose cells would be tiny is zoomed in, if it may be.
    pub fn open_at(&mut self, point: Point, may_zoom: bool) {
        let is_cramped = self.fitting_pitch() < CRAMPED_PITCH * self.unit;
        self.aim.zoom = (is_cramped && may_zoom).then_some(COMFORTABLE_PITCH);
        self.look_at(place(self.size, self.turn, point) + 0.5);
    }

    /// What decides where every cell and stone goes.
    pub fn geometry(&self) -> Option<Geometry> {
        let scale = Vec2::new(self.pitch(), self.scale_factor);
        self.is_visible().then_some(([self.origin(), self.window, scale], self.turn))
    }

    pub fn gutter(&self) -> f32 {
        (if self.is_narrow() { NARROW_GUTTER } else { GUTTER } * self.unit).round()
    }

    fn cells(&self) -> Vec2 {
        Vec2::new(self.size.width().into(), self.size.height().into())
    }

    fn room(&self) -> Vec2 {
        (self.area.size() - 2.0 * self.gutter()).floor().max(Vec2::ONE)
    }

    fn fitting_pitch(&self) -> f32 {
        (self.room() / self.cells()).min_element().floor().max(1.0)
    }

    /// The top left corner of the top left cell.
    fn origin(&self) -> Vec2 {
        let opening = self.opening();
        let wanted = (opening.center() - self.aim.focus * self.pitch()).round();
        wanted.clamp(opening.max - self.cells() * self.pitch(), opening.min)
    }

    fn look_at(&mut self, focus: Vec2) {
        let half = self.opening().half_size() / self.pitch();
        self.aim.focus = focus.max(half).min(self.cells() - half);
    }
}
