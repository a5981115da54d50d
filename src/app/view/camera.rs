//! Where the board lies in the window: zoom, pan, and the point under the pointer.
//!
//! All of it is in physical pixels from the top left, and a cell is a whole number of them wide,
//! so that lines are crisp at any size.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::app::art::line_width;
use crate::app::board::{Board, Mode};
use crate::app::screens::{Frame, Screen};
use crate::app::settings::Settings;
use crate::rules::{Point, Size};

/// Sizes in layout pixels: the strip that holds the labels, and how wide a cell may be.
const GUTTER: f32 = 30.0;
const LARGEST_PITCH: f32 = 72.0;
/// A board whose cells would be smaller than the first of these opens zoomed in, to the second.
const CRAMPED_PITCH: f32 = 11.0;
const COMFORTABLE_PITCH: f32 = 28.0;
const ZOOM_STEP: f32 = 1.25;
/// How many cells are kept in view beyond a point that is revealed.
const LOOKAHEAD: f32 = 2.0;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Viewport {
    /// Physical pixels to a layout pixel: the system's scaling and the window's size together.
    pub unit: f32,
    /// Physical pixels to one of Bevy's logical pixels.
    pub scale_factor: f32,
    pub window: Vec2,
    /// The room for the board; empty on a screen without one.
    area: Rect,
    size: Size,
    /// The width of a cell in layout pixels; none fits the board to its room.
    zoom: Option<f32>,
    /// What is in the middle of the view, in cells from the board's top left corner.
    focus: Vec2,
    sitting: u64,
    revision: u64,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            unit: 1.0,
            scale_factor: 1.0,
            window: Vec2::ZERO,
            area: Rect::default(),
            size: Size::STANDARD,
            zoom: None,
            focus: Vec2::ZERO,
            sitting: 0,
            revision: 0,
        }
    }
}

impl Viewport {
    pub fn is_visible(&self) -> bool {
        !self.area.is_empty()
    }

    /// The width of a cell.
    pub fn pitch(&self) -> f32 {
        self.zoom.map_or(0.0, |zoom| (zoom * self.unit).round()).max(self.fitting_pitch())
    }

    pub fn is_cropped(&self) -> bool {
        self.pitch() > self.fitting_pitch()
    }

    /// Whether there is anything to gain by zooming.
    pub fn can_zoom(&self) -> bool {
        self.fitting_pitch() < LARGEST_PITCH * self.unit
    }

    /// The board as an object: what is in view of the grid, with the strips round it.
    pub fn slab(&self) -> Rect {
        self.opening().inflate(self.gutter())
    }

    /// What is in view of the grid.
    pub fn opening(&self) -> Rect {
        let size = (self.cells() * self.pitch()).min(self.room());
        let corner = (self.area.center() - size / 2.0).round();
        Rect::from_corners(corner, corner + size)
    }

    pub fn cell(&self, point: Point) -> Rect {
        let corner = self.origin() + Vec2::new(point.x.into(), point.y.into()) * self.pitch();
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
        self.size.point(cell.x, cell.y).filter(|_| self.opening().contains(position))
    }

    /// The top left and the bottom right point in view.
    pub(super) fn corner_points(&self) -> (Point, Point) {
        let point = |at: Vec2| self.point_at(at).unwrap_or(self.size.center());
        (point(self.opening().min + 0.5), point(self.opening().max - 0.5))
    }

    /// Where a sprite goes, and how large it is, to cover these pixels.
    pub(super) fn placement(&self, rect: Rect) -> (Vec2, Vec2) {
        let center = (rect.center() - self.window / 2.0) * Vec2::new(1.0, -1.0);
        (center / self.scale_factor, rect.size() / self.scale_factor)
    }

    /// Puts a sprite one unit wide on any point, at a depth, given the pixels that it has on the first.
    pub(super) fn placer(&self, first: Rect) -> impl Fn(Point, f32) -> Transform + use<> {
        let (start, size) = self.placement(first);
        let step = Vec2::new(1.0, -1.0) * self.pitch() / self.scale_factor;
        move |point, depth| {
            let at = start + Vec2::new(point.x.into(), point.y.into()) * step;
            Transform::from_translation(at.extend(depth)).with_scale(size.extend(1.0))
        }
    }

    /// Zooms in by some steps, or out, keeping what is at `anchor` where it is.
    pub fn zoom(&mut self, steps: f32, anchor: Option<Vec2>) {
        let anchor = anchor.unwrap_or(self.opening().center());
        let under = (anchor - self.origin()) / self.pitch();
        let fitting = self.fitting_pitch() / self.unit;
        let zoom = self.zoom.unwrap_or(0.0).max(fitting) * ZOOM_STEP.powf(steps);
        self.zoom = Some(zoom.min(LARGEST_PITCH)).filter(|&zoom| zoom > fitting);
        self.look_at(under + (self.opening().center() - anchor) / self.pitch());
    }

    pub fn fit(&mut self) {
        self.zoom = None;
    }

    pub fn pan(&mut self, by: Vec2) {
        self.look_at(self.focus - by / self.pitch());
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

    /// What decides where every cell and stone goes.
    pub(super) fn geometry(&self) -> Option<[Vec2; 3]> {
        let scale = Vec2::new(self.pitch(), self.scale_factor);
        self.is_visible().then_some([self.origin(), self.window, scale])
    }

    pub(super) fn gutter(&self) -> f32 {
        (GUTTER * self.unit).round()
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
        let wanted = (opening.center() - self.focus * self.pitch()).round();
        wanted.clamp(opening.max - self.cells() * self.pitch(), opening.min)
    }

    fn look_at(&mut self, focus: Vec2) {
        let half = self.opening().half_size() / self.pitch();
        self.focus = focus.max(half).min(self.cells() - half);
    }
}

pub(super) fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

/// Screens are laid out for 1200×800 and still fit in 1000×750; beyond either they scale.
fn layout_scale(window: Vec2) -> f32 {
    let fit = |size: Vec2| (window / size).min_element();
    let scale = fit(Vec2::new(1200.0, 800.0)).max(fit(Vec2::new(1000.0, 750.0)).min(1.0));
    // Each size of text costs an atlas, so there are only so many.
    ((scale * 20.0 + 0.01).floor() / 20.0).max(0.25)
}

pub(super) fn frame_board(
    window: Single<&Window, With<PrimaryWindow>>,
    mut viewport: ResMut<Viewport>,
    (mut ui_scale, mut clear): (ResMut<UiScale>, ResMut<ClearColor>),
    (board, screen, settings): (Res<Board>, Res<State<Screen>>, Res<Settings>),
) {
    let scale = layout_scale(window.size());
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    clear.0 = settings.theme.palette().background;
    viewport.scale_factor = window.scale_factor();
    viewport.unit = scale * window.scale_factor();
    viewport.window = window.physical_size().as_vec2();
    viewport.size = board.rules().size();
    let area = Frame::new(*screen.get(), &viewport, viewport.size).board;
    viewport.area = Rect::from_corners(area.min * viewport.unit, area.max * viewport.unit);

    let is_ready = board.mode() == Mode::Preview || *screen.get() == Screen::Board;
    if viewport.sitting != board.sitting() && is_ready {
        let is_cramped = viewport.fitting_pitch() < CRAMPED_PITCH * viewport.unit;
        viewport.zoom = (is_cramped && board.mode() != Mode::Preview).then_some(COMFORTABLE_PITCH);
        let middle = board.last_stone().map_or(viewport.size.center(), |(point, _)| point);
        viewport.look_at(Vec2::new(middle.x.into(), middle.y.into()) + 0.5);
        viewport.sitting = board.sitting();
    }
    if std::mem::replace(&mut viewport.revision, board.revision()) != board.revision()
        && let Some((point, _)) = board.last_stone()
    {
        viewport.reveal(point);
    }
}
