//! Where the board lies in the window: zoom, pan, and the point under the pointer.
//!
//! All of it is in physical pixels from the top left, and a cell is a whole number of them wide,
//! so that lines are crisp at any size.

use bevy::prelude::*;
use wuzi_picture::line_width;
use wuzi_rules::{Point, Size, Symmetry};

/// The width of the strip that holds the coordinates, in layout pixels.
const GUTTER: f32 = 30.0;
const NARROW_GUTTER: f32 = 19.0;
const LARGEST_CELL: f32 = 72.0;
/// A board whose cells would be smaller than the first of these opens zoomed in, to the second.
const CRAMPED_CELL: f32 = 11.0;
const COMFORTABLE_CELL: f32 = 28.0;
pub const ZOOM_STEP: f32 = 1.25;
/// How many cells are kept in view beyond a point that is revealed.
const LOOKAHEAD: f32 = 2.0;

/// How the screens are laid out. The last two are the narrow forms, in which all is fit for fingers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Wide,
    /// The panel lies under the board.
    Tall,
    /// The panel lies beside the board, as on a phone on its side.
    Low,
}

/// Whether the device has no mouse, so that even a large window takes a narrow form.
#[derive(Resource, Default)]
pub struct TouchOnly(pub bool);

/// The window's size and scale, and the part of the board that it shows.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Viewport {
    pub form: Form,
    /// The physical pixels in a layout pixel, from the system's scaling and the window's size.
    pub unit: f32,
    /// The physical pixels in one of Bevy's logical pixels.
    pub scale_factor: f32,
    pub window: Vec2,
    /// The room for the board; empty on a screen without one.
    pub area: Rect,
    /// Whether the board has a header, which lies above it if there is room.
    pub wants_header: bool,
    pub size: Size,
    pub framing: Framing,
    /// How a study has turned or flipped the board.
    pub symmetry: Symmetry,
}

/// The part of the board that is in view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Framing {
    /// The width of a cell in layout pixels; none fits the board to its room.
    zoom: Option<f32>,
    /// What is in the middle of the view, in cells from the board's top left corner.
    focus: Vec2,
}

/// Everything that decides where each cell and stone goes. Sprites are moved when it changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Geometry {
    origin: Vec2,
    window: Vec2,
    cell_size: f32,
    scale_factor: f32,
    symmetry: Symmetry,
}

/// Returns where a point is shown, in cells from the top left.
///
/// For a moment a cursor may still be on a larger board's point.
fn cell_offset(size: Size, symmetry: Symmetry, point: Point) -> Vec2 {
    let shown = if size.contains(point) { symmetry.apply(size, point) } else { point };
    Vec2::new(shown.x.into(), shown.y.into())
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            form: Form::Wide,
            unit: 1.0,
            scale_factor: 1.0,
            window: Vec2::ZERO,
            area: Rect::default(),
            wants_header: false,
            size: Size::STANDARD,
            framing: Framing::default(),
            symmetry: Symmetry::default(),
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

    /// Returns the width of a cell.
    pub fn cell_size(&self) -> f32 {
        self.framing
            .zoom
            .map_or(0.0, |zoom| (zoom * self.unit).round())
            .max(self.fitting_cell_size())
    }

    /// Says whether the board is zoomed in so far that some of it is out of view.
    pub fn is_cropped(&self) -> bool {
        self.cell_size() > self.fitting_cell_size()
    }

    /// Says whether there is anything to gain by zooming.
    pub fn can_zoom(&self) -> bool {
        self.fitting_cell_size() < LARGEST_CELL * self.unit
    }

    /// Returns the whole board as drawn: the visible grid, with the strips round it.
    pub fn outline(&self) -> Rect {
        self.visible_grid().inflate(self.gutter())
    }

    /// Returns the visible part of the grid.
    pub fn visible_grid(&self) -> Rect {
        let size = (self.cells() * self.cell_size()).min(self.room());
        let corner = (self.area.center() - size / 2.0).round();
        Rect::from_corners(corner, corner + size)
    }

    pub fn cell(&self, point: Point) -> Rect {
        let corner =
            self.origin() + cell_offset(self.size, self.symmetry, point) * self.cell_size();
        Rect::from_corners(corner, corner + self.cell_size())
    }

    /// Returns a square of whole pixels, centred on a point's lines and about `cells` wide.
    pub fn square(&self, point: Point, cells: f32) -> Rect {
        let cell_size = self.cell_size();
        let line = line_width(cell_size);
        let reach = ((cell_size * cells - line) / 2.0).round().max(1.0);
        let start = self.cell(point).min + ((cell_size - line) / 2.0).floor();
        Rect::from_corners(start - reach, start + line + reach)
    }

    pub fn point_at(&self, position: Vec2) -> Option<Point> {
        let cell = ((position - self.origin()) / self.cell_size()).floor().as_ivec2();
        let shown =
            self.size.point(cell.x, cell.y).filter(|_| self.visible_grid().contains(position));
        shown.map(|point| self.symmetry.inverse().apply(self.size, point))
    }

    /// Returns the point that would lie where this one does, if the board were not turned.
    pub fn shown_point(&self, point: Point) -> Point {
        self.symmetry.apply(self.size, point)
    }

    /// Returns the points in view with the lowest and the highest coordinates.
    pub fn corner_points(&self) -> (Point, Point) {
        let point = |at: Vec2| self.point_at(at).unwrap_or(self.size.center());
        let a = point(self.visible_grid().min + 0.5);
        let b = point(self.visible_grid().max - 0.5);
        (Point::new(a.x.min(b.x), a.y.min(b.y)), Point::new(a.x.max(b.x), a.y.max(b.y)))
    }

    /// Returns the position and the size that a sprite needs to cover these pixels.
    pub fn placement(&self, rect: Rect) -> (Vec2, Vec2) {
        let center = (rect.center() - self.window / 2.0) * Vec2::new(1.0, -1.0);
        (center / self.scale_factor, rect.size() / self.scale_factor)
    }

    /// Returns a function that puts a unit sprite on any point, as `first` lies on the point (0, 0).
    pub fn placer(&self, first: Rect) -> impl Fn(Point, f32) -> Transform + use<> {
        let (start, size) = self.placement(first);
        let step = Vec2::new(1.0, -1.0) * self.cell_size() / self.scale_factor;
        let board = self.size;
        let symmetry = self.symmetry;
        move |point, depth| {
            let cells = cell_offset(board, symmetry, point)
                - cell_offset(board, symmetry, Point::new(0, 0));
            let at = start + cells * step;
            Transform::from_translation(at.extend(depth)).with_scale(size.extend(1.0))
        }
    }

    /// Zooms in by some steps, or out, keeping what is at `anchor` where it is.
    pub fn zoom(&mut self, steps: f32, anchor: Option<Vec2>) {
        let anchor = anchor.unwrap_or(self.visible_grid().center());
        let under = (anchor - self.origin()) / self.cell_size();
        let fitting = self.fitting_cell_size() / self.unit;
        let zoom = self.framing.zoom.unwrap_or(0.0).max(fitting) * ZOOM_STEP.powf(steps);
        self.framing.zoom = Some(zoom.min(LARGEST_CELL)).filter(|&zoom| zoom > fitting);
        self.look_at(under + (self.visible_grid().center() - anchor) / self.cell_size());
    }

    /// Zooms out to the whole board.
    pub fn fit(&mut self) {
        self.framing.zoom = None;
    }

    pub fn pan(&mut self, by: Vec2) {
        self.look_at(self.framing.focus - by / self.cell_size());
    }

    /// Shows a point that is not wholly in view: a near one by panning a little, a far one in the middle.
    pub fn reveal(&mut self, point: Point) {
        let cell = self.cell(point);
        let opening = self.visible_grid();
        if !opening.inflate(LOOKAHEAD * self.cell_size()).contains(cell.center()) {
            self.pan(opening.center() - cell.center());
        } else if opening.union(cell) != opening {
            let wanted = cell.inflate(LOOKAHEAD * self.cell_size());
            let right_and_down = (opening.min - wanted.min).max(Vec2::ZERO);
            let left_and_up = (opening.max - wanted.max).min(Vec2::ZERO);
            self.pan(right_and_down + left_and_up);
        }
    }

    /// Centres a new board on a point. One whose cells would be tiny is zoomed in, if it may be.
    pub fn open_at(&mut self, point: Point, may_zoom: bool) {
        let is_cramped = self.fitting_cell_size() < CRAMPED_CELL * self.unit;
        self.framing.zoom = (is_cramped && may_zoom).then_some(COMFORTABLE_CELL);
        self.look_at(cell_offset(self.size, self.symmetry, point) + 0.5);
    }

    /// Returns the geometry, or `None` on a screen without a board.
    pub fn geometry(&self) -> Option<Geometry> {
        self.is_visible().then(|| Geometry {
            origin: self.origin(),
            window: self.window,
            cell_size: self.cell_size(),
            scale_factor: self.scale_factor,
            symmetry: self.symmetry,
        })
    }

    /// Returns the width of the strip that holds the coordinates.
    pub fn gutter(&self) -> f32 {
        let gutter = if self.is_narrow() { NARROW_GUTTER } else { GUTTER };
        (gutter * self.unit).round()
    }

    fn cells(&self) -> Vec2 {
        Vec2::new(self.size.width().into(), self.size.height().into())
    }

    fn room(&self) -> Vec2 {
        (self.area.size() - 2.0 * self.gutter()).floor().max(Vec2::ONE)
    }

    fn fitting_cell_size(&self) -> f32 {
        (self.room() / self.cells()).min_element().floor().max(1.0)
    }

    /// Returns the top left corner of the top left cell.
    fn origin(&self) -> Vec2 {
        let opening = self.visible_grid();
        let wanted = (opening.center() - self.framing.focus * self.cell_size()).round();
        wanted.clamp(opening.max - self.cells() * self.cell_size(), opening.min)
    }

    fn look_at(&mut self, focus: Vec2) {
        let half = self.visible_grid().half_size() / self.cell_size();
        self.framing.focus = focus.max(half).min(self.cells() - half);
    }
}
