//! The board's wooden surface, the frame that crops it when zoomed, and its column and row labels.

use bevy::prelude::*;
use wuzi_rules::{Point, Size};

use super::{Decal, DecalKind, Layer};
use crate::ui::viewport::Viewport;
use crate::ui::{AddViews, El, Slot, Ui};

const CORNER_RADIUS: f32 = 10.0;
const BOARD_THICKNESS: f32 = 4.0;
/// The width of the outline, in the background's colour, that hides the wood's square corners.
const CORNER_MASK: f32 = 8.0;

const LABEL_FONT: f32 = 13.0;
const NARROW_LABEL_FONT: f32 = 11.0;
/// A label is never lower than this, in physical pixels.
const MIN_LABEL_HEIGHT: f32 = 12.0;
/// The room that a label needs along its edge, as a multiple of its height.
const LABEL_ROOM: f32 = 1.2;
/// The room that a label needs on a board so wide that its columns have two letters.
const TWO_LETTER_ROOM: f32 = 1.77;

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(Slot::BoardEdge, board_edge);
}

/// Returns the box that rounds the board's corners, and gives it a thickness.
fn board_edge(ui: &Ui) -> Option<El> {
    let viewport = ui.get::<Viewport>();
    if !viewport.is_visible() {
        return None;
    }
    let outline = viewport.outline();
    let to_layout =
        |min: Vec2, max: Vec2| Rect::from_corners(min / viewport.unit, max / viewport.unit);
    let in_view = viewport.visible_grid();
    let grid = El::placed(to_layout(in_view.min - outline.min, in_view.max - outline.min));
    Some(
        El::placed(to_layout(outline.min, outline.max))
            .fill(Color::NONE, CORNER_RADIUS)
            .border(ui.colors.board_edge, 0.0)
            .style(|node| node.border.bottom = px(BOARD_THICKNESS))
            .outline(CORNER_MASK, ui.colors.background)
            .child(grid.named("grid")),
    )
}

/// Returns the wood, the frame and the labels.
pub(super) fn decals(ui: &Ui) -> Vec<Decal> {
    let viewport = ui.get::<Viewport>();
    let outline = viewport.outline();
    let mut decals = vec![Decal::new(DecalKind::Wood, outline, Color::WHITE, Layer::Wood)];
    if viewport.is_cropped() {
        for strip in strips_between(viewport.visible_grid(), outline) {
            decals.push(Decal::new(DecalKind::Wood, strip, Color::WHITE, Layer::Gutter));
        }
        let window = Rect::from_corners(Vec2::ZERO, viewport.window);
        for strip in strips_between(outline, window) {
            decals.push(Decal::new(DecalKind::Plain, strip, ui.colors.background, Layer::Gutter));
        }
    }
    decals.extend(labels(ui, viewport));
    decals
}

/// Returns the four strips between a rectangle and a larger one.
fn strips_between(inner: Rect, outer: Rect) -> [Rect; 4] {
    [
        Rect::from_corners(outer.min, outer.max.with_y(inner.min.y)),
        Rect::from_corners(outer.min.with_y(inner.max.y), outer.max),
        Rect::new(outer.min.x, inner.min.y, inner.min.x, inner.max.y),
        Rect::new(inner.max.x, inner.min.y, outer.max.x, inner.max.y),
    ]
}

/// An edge of the board that carries labels.
#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Bottom,
    Left,
}

/// Returns the labels. They keep their size at any zoom, so where they would touch, some are left out.
fn labels(ui: &Ui, viewport: &Viewport) -> Vec<Decal> {
    let size = ui.board().rules().size();
    let font = if viewport.is_narrow() { NARROW_LABEL_FONT } else { LABEL_FONT };
    let height = (font * viewport.unit).max(MIN_LABEL_HEIGHT);

    // On a board that is turned by a quarter, the letters run down its side.
    let is_sideways = viewport.symmetry.apply_to_offset([1, 0])[0] == 0;
    let column_edge = if is_sideways { Edge::Left } else { Edge::Bottom };
    let row_edge = if is_sideways { Edge::Bottom } else { Edge::Left };
    let column_room = if size.width() > 26 { TWO_LETTER_ROOM } else { LABEL_ROOM };
    let row_room = if is_sideways { column_room } else { LABEL_ROOM };

    let mut labels = Vec::new();
    let mut add_label = |text: String, point: Point, edge: Edge| {
        if let Some(center) = label_center(viewport, point, edge) {
            labels.push(Decal::text(text, center, height, ui.colors.ink, Layer::Labels));
        }
    };
    for x in (0..size.width()).step_by(label_interval(viewport, column_room * height)) {
        add_label(Size::column_name(x), Point::new(x, 0), column_edge);
    }
    let row_interval = label_interval(viewport, row_room * height);
    for y in 0..size.height() {
        let number = size.row_number(y);
        if (number as usize).is_multiple_of(row_interval) {
            add_label(number.to_string(), Point::new(0, y), row_edge);
        }
    }
    labels
}

/// Returns how many lines apart labels must be, for each to have this many pixels.
fn label_interval(viewport: &Viewport, room: f32) -> usize {
    [1, 2, 5, 10]
        .into_iter()
        .find(|&lines| lines as f32 * viewport.cell_size() >= room)
        .unwrap_or(20)
}

/// Returns where the label of a point's line goes, or `None` if that line is out of view.
fn label_center(viewport: &Viewport, point: Point, edge: Edge) -> Option<Vec2> {
    let Rect { min, max } = viewport.visible_grid();
    let center = viewport.square(point, 1.0).center();
    let margin = viewport.gutter() * 0.42;
    match edge {
        Edge::Bottom if (min.x..max.x).contains(&center.x) => {
            Some(center.with_y(max.y + margin * 0.9))
        }
        Edge::Left if (min.y..max.y).contains(&center.y) => {
            Some(center.with_x(min.x - margin * 1.1))
        }
        _ => None,
    }
}
