//! The board's surface, the frame that crops it when zoomed, and its column and row labels.

use bevy::prelude::*;
use wuzi_rules::{Point, Size};

use super::Layer;
use super::decals::{Decal, Ink};
use crate::ui::viewport::Viewport;
use crate::ui::{El, Ui};

/// The height of a label, in layout pixels.
const LABEL: f32 = 13.0;
/// The room that a label needs along its edge, in heights. Wide boards' columns have two letters.
const COLUMN_ROOM: f32 = 1.77;
const ROW_ROOM: f32 = 1.2;

pub fn decals(ui: &Ui) -> Vec<Decal> {
    let viewport = ui.get::<Viewport>();
    let (outline, opening) = (viewport.outline(), viewport.opening());
    let mut decals = vec![Decal::new(Ink::Wood, outline, Color::WHITE, Layer::Wood)];
    if viewport.is_cropped() {
        let window = Rect::from_corners(Vec2::ZERO, viewport.window);
        let wood =
            around(opening, outline).map(|r| Decal::new(Ink::Wood, r, Color::WHITE, Layer::Gutter));
        let table = around(outline, window)
            .map(|r| Decal::new(Ink::Plain, r, ui.colors.background, Layer::Gutter));
        decals.extend(wood.into_iter().chain(table));
    }
    decals.extend(labels(ui, viewport));
    decals
}

/// Rounds the board's corners, and gives it a thickness.
pub fn board_edge(ui: &Ui) -> Option<El> {
    let viewport = Some(ui.get::<Viewport>()).filter(|viewport| viewport.is_visible())?;
    let outline = viewport.outline();
    let edge =
        El::placed(Rect::from_corners(outline.min / viewport.unit, outline.max / viewport.unit))
            .fill(Color::NONE, 10.0)
            .border(ui.colors.board_edge, 0.0)
            .style(|node| node.border.bottom = px(4));
    let (opening, corner) = (viewport.opening(), outline.min);
    let [min, max] = [opening.min, opening.max].map(|it| (it - corner) / viewport.unit);
    let grid = El::placed(Rect::from_corners(min, max)).named("grid");
    Some(edge.outline(8.0, ui.colors.background).child(grid))
}

/// The four strips between a rectangle and a larger one.
fn around(inner: Rect, outer: Rect) -> [Rect; 4] {
    [
        Rect::from_corners(outer.min, outer.max.with_y(inner.min.y)),
        Rect::from_corners(outer.min.with_y(inner.max.y), outer.max),
        Rect::new(outer.min.x, inner.min.y, inner.min.x, inner.max.y),
        Rect::new(inner.max.x, inner.min.y, outer.max.x, inner.max.y),
    ]
}

/// Labels keep their size at any zoom; where they would touch, only every few are shown.
fn labels<'a>(ui: &'a Ui, viewport: &'a Viewport) -> impl Iterator<Item = Decal> + 'a {
    let (size, opening, pitch) = (ui.board().rules().size(), viewport.opening(), viewport.pitch());
    let height = (if viewport.is_narrow() { 11.0 } else { LABEL } * viewport.unit).max(12.0);
    let every = |room: f32| {
        [1, 2, 5, 10].into_iter().find(|&n| n as f32 * pitch >= room * height).unwrap_or(20)
    };
    let letter_room = if size.width() > 26 { COLUMN_ROOM } else { ROW_ROOM };
    // On a board that is turned by a quarter, the letters run down its side.
    let letters_run_across = viewport.turn.apply_to_offset([1, 0])[0] != 0;
    let away = viewport.gutter() * 0.42;
    let placed = move |text: String, point: Point, runs_across: bool| {
        let center = viewport.square(point, 1.0).center();
        let (at, is_in_view) = match runs_across {
            true => (
                center.with_y(opening.max.y + away * 0.9),
                (opening.min.x..opening.max.x).contains(&center.x),
            ),
            false => (
                center.with_x(opening.min.x - away * 1.1),
                (opening.min.y..opening.max.y).contains(&center.y),
            ),
        };
        is_in_view.then(|| Decal::text(text, at, height, ui.colors.ink, Layer::Labels))
    };
    let (column_step, row_step) =
        (every(letter_room), every(if letters_run_across { ROW_ROOM } else { letter_room }));
    let columns = (0..size.width())
        .step_by(column_step)
        .filter_map(move |x| placed(Size::column_name(x), Point::new(x, 0), letters_run_across));
    let rows = (0..size.height())
        .filter(move |&y| (size.row_number(y) as usize).is_multiple_of(row_step))
        .filter_map(move |y| {
            placed(size.row_number(y).to_string(), Point::new(0, y), !letters_run_across)
        });
    columns.chain(rows)
}
