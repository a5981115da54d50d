//! Lays a figure out as a scene.

use glam::Vec2;
use tiny_skia::LineCap;
use wuzi_rules::{Color as Side, Point, Size};

use super::{Figure, caption};
use crate::color::{BLACK, Rgba, WHITE, grey};
use crate::layout::{BoardLayout, Region};
use crate::scene::{Item, Scene};
use crate::text;

/// The distance between neighbouring points in an SVG file. The other lengths follow from it.
const PITCH: f32 = 40.0;
/// The room between the outermost points and the edge of the figure.
const MARGIN: f32 = 0.75 * PITCH;
/// The extra room that coordinates take, on the left and below.
const COORDINATES_WIDTH: f32 = 0.6 * PITCH;
const STONE_RADIUS: f32 = 0.47 * PITCH;
/// The font size of labels, the numbers on stones and the caption.
const FONT_SIZE: f32 = 0.48 * PITCH;
/// A label's mark reaches about this far from its point.
const MARK_REACH: f32 = 0.23 * PITCH;
const MARK_WIDTH: f32 = 2.2;

/// Returns the scene that draws a figure.
pub(super) fn scene(figure: &Figure) -> Scene {
    let style = &figure.style;
    let palette = style.theme.map(|theme| theme.palette());
    let background = palette.map_or(WHITE, |colors| colors.board);
    let ink = palette.map_or(BLACK, |colors| colors.ink);
    let coordinates = if style.has_coordinates { COORDINATES_WIDTH } else { 0.0 };
    let region = figure.region();
    let origin = Vec2::new(MARGIN + coordinates, MARGIN);
    let layout = BoardLayout { rules: figure.rules, region, origin, pitch: PITCH };
    let size = layout.center(region.bottom_right) + Vec2::new(MARGIN, MARGIN + coordinates);

    let mut builder = SceneBuilder { figure, layout, size, background, ink, items: Vec::new() };
    builder.add_grid();
    if style.has_coordinates {
        builder.add_coordinates();
    }
    builder.add_stones();
    builder.add_labels();
    builder.add_caption();
    Scene { size: builder.size.ceil(), background, items: builder.items }
}

/// Collects the items of a figure's scene.
struct SceneBuilder<'a> {
    figure: &'a Figure,
    layout: BoardLayout,
    /// The size of the scene, which grows with each line of the caption.
    size: Vec2,
    background: Rgba,
    ink: Rgba,
    items: Vec<Item>,
}

impl SceneBuilder<'_> {
    fn add_grid(&mut self) {
        for line in self.layout.grid_lines() {
            let width = if line.is_edge || self.figure.rules.is_tic_tac_toe() { 2.0 } else { 1.0 };
            self.add_stroke(vec![line.from, line.to], width, self.ink);
        }
        for center in self.layout.stars() {
            self.items.push(Item::Disc { center, radius: 0.09 * PITCH, color: self.ink });
        }
    }

    /// Adds the columns' letters below the board, and the rows' numbers on its left.
    fn add_coordinates(&mut self) {
        const DISTANCE: f32 = 0.88 * PITCH;
        const SMALL_FONT_SIZE: f32 = 0.36 * PITCH;
        let Region { top_left, bottom_right } = self.layout.region;
        for x in top_left.x..=bottom_right.x {
            let center = self.layout.center(Point::new(x, bottom_right.y)) + Vec2::Y * DISTANCE;
            self.add_text(Size::column_name(x), center, SMALL_FONT_SIZE, self.ink);
        }
        for y in top_left.y..=bottom_right.y {
            let center = self.layout.center(Point::new(top_left.x, y)) - Vec2::X * DISTANCE;
            let number = self.figure.rules.size().row_number(y);
            self.add_text(number.to_string(), center, SMALL_FONT_SIZE, self.ink);
        }
    }

    /// Adds the stones with their numbers. A stone that has a label shows no number.
    fn add_stones(&mut self) {
        let Figure { stones, labels, style, .. } = self.figure;
        for stone in stones {
            if !self.layout.region.contains(stone.point) {
                continue;
            }
            let center = self.layout.center(stone.point);
            self.add_piece(center, stone.side);
            let has_label = labels.iter().any(|label| label.point == stone.point);
            let number = stone.number.and_then(|number| style.shown_number(number));
            if !has_label && let Some(number) = number {
                self.add_number(number, center, stone.side);
            }
        }
    }

    /// Adds a stone or, in tic-tac-toe, a sign. In print a stone is flat.
    fn add_piece(&mut self, center: Vec2, side: Side) {
        if self.figure.rules.is_tic_tac_toe() {
            let sign = if side == Side::Black { "×" } else { "○" };
            self.add_mark(sign, center, MARK_REACH * 1.15, self.ink);
            return;
        }
        let is_print = self.figure.style.theme.is_none();
        let radius = STONE_RADIUS;
        self.items.push(match side {
            Side::Black if is_print => Item::Disc { center, radius, color: BLACK },
            Side::White if is_print => Item::Disc { center, radius, color: WHITE },
            Side::Black => Item::ShadedDisc { center, radius, light: grey(0.33), dark: grey(0.03) },
            Side::White => Item::ShadedDisc { center, radius, light: WHITE, dark: grey(0.84) },
        });
        if side == Side::White {
            let color = if is_print { BLACK } else { grey(0.45) };
            self.items.push(Item::Ring { center, radius: radius - 0.6, width: 1.2, color });
        }
    }

    /// Adds a move's number on its stone or, in tic-tac-toe, in a corner of its cell.
    fn add_number(&mut self, number: usize, center: Vec2, side: Side) {
        if self.figure.rules.is_tic_tac_toe() {
            self.add_text(number.to_string(), center + 0.38 * PITCH, 0.16 * PITCH, self.ink);
        } else {
            self.add_fitted_text(number.to_string(), center, self.ink_on(Some(side)));
        }
    }

    fn add_labels(&mut self) {
        let Figure { stones, labels, .. } = self.figure;
        for label in labels {
            if !self.layout.region.contains(label.point) {
                continue;
            }
            let center = self.layout.center(label.point);
            let stone = stones.iter().find(|stone| stone.point == label.point);
            if stone.is_none() {
                // A patch of background keeps the grid from running through the label.
                let cells = if label.text.chars().count() > 2 { 0.54 } else { 0.36 };
                self.items.push(Item::Disc {
                    center,
                    radius: cells * PITCH,
                    color: self.background,
                });
            }
            let color = self.ink_on(stone.map(|stone| stone.side));
            self.add_mark(&label.text, center, MARK_REACH, color);
        }
    }

    /// Adds the caption's lines at the bottom, and makes the scene taller to hold them.
    fn add_caption(&mut self) {
        let max_width = self.size.x - PITCH / 2.0;
        for line in caption::wrap(&self.figure.style.caption, FONT_SIZE, max_width) {
            let center = Vec2::new(self.size.x / 2.0, self.size.y + 0.3 * FONT_SIZE);
            self.add_text(line, center, FONT_SIZE, self.ink);
            self.size.y += 1.4 * FONT_SIZE;
        }
    }

    /// Returns the colour for writing on a stone of this side, or on an empty point.
    fn ink_on(&self, stone: Option<Side>) -> Rgba {
        let is_dark = stone == Some(Side::Black) && !self.figure.rules.is_tic_tac_toe();
        if is_dark { WHITE } else { BLACK }
    }

    /// Draws one of SGF's four marks, or writes any other text.
    fn add_mark(&mut self, text: &str, center: Vec2, reach: f32, color: Rgba) {
        let lines: &[&[[f32; 2]]] = match text {
            "△" => &[&[[0.0, -1.25], [1.1, 0.65], [-1.1, 0.65], [0.0, -1.25]]],
            "□" => &[&[[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9], [-0.9, -0.9]]],
            "×" => &[&[[-1.0, -1.0], [1.0, 1.0]], &[[-1.0, 1.0], [1.0, -1.0]]],
            "○" => {
                let radius = 1.05 * reach;
                self.items.push(Item::Ring { center, radius, width: MARK_WIDTH, color });
                return;
            }
            _ => {
                self.add_fitted_text(text.into(), center, color);
                return;
            }
        };
        for offsets in lines {
            let corners = offsets.iter().map(|&offset| center + Vec2::from(offset) * reach);
            self.add_stroke(corners.collect(), MARK_WIDTH, color);
        }
    }

    fn add_stroke(&mut self, corners: Vec<Vec2>, width: f32, color: Rgba) {
        self.items.push(Item::Strokes { lines: vec![corners], width, cap: LineCap::Round, color });
    }

    /// Adds text, in a smaller font if it would not fit on a stone.
    fn add_fitted_text(&mut self, text: String, center: Vec2, color: Rgba) {
        const MAX_WIDTH: f32 = 0.78 * PITCH;
        let scale = (MAX_WIDTH / text::width(&text, FONT_SIZE)).min(1.0);
        self.add_text(text, center, FONT_SIZE * scale, color);
    }

    fn add_text(&mut self, text: String, center: Vec2, font_size: f32, color: Rgba) {
        self.items.push(Item::Text { text, center, font_size, color });
    }
}
