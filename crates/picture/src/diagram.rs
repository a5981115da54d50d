//! A small picture of a position, for lists of games, puzzles and the page of rules.

use std::rc::Rc;

use glam::{UVec2, Vec2};
use tiny_skia::{ColorU8, LineCap, Pixmap};
use wuzi_rules::{ByColor, Color as Side, Game, Outcome, Point, Rules, Size};

use crate::color::{BLACK, WHITE};
use crate::layout::{BoardLayout, Region, Stone};
use crate::scene::{Item, Scene};
use crate::shape::STONE_WIDTH;
use crate::{PIECE_SPAN, Shape, Theme, paint};

/// Stones are plain dots when points are fewer than this many pixels apart.
const MIN_SHADED_PITCH: f32 = 10.0;
/// The room round the board's cells, for both sides together, in cells.
const MARGIN: f32 = 0.3;
/// A close-up shows at least this many points each way.
const MIN_CLOSE_UP_SIDE: u8 = 7;

/// A position as the window shows it in small, with the same stones as the real board.
///
/// To paint one, put it in a [`Shape::Diagram`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    rules: Rules,
    stones: Vec<Stone>,
    has_numbers: bool,
    winning_line: Vec<Point>,
    fouls: Vec<Point>,
}

impl Diagram {
    /// Makes a diagram of the whole board, with rings round a winning line.
    pub fn of(game: &Game) -> Self {
        let winning_line = match game.outcome() {
            Some(Outcome::Won { line, .. }) => line.points().collect(),
            _ => Vec::new(),
        };
        Self {
            rules: game.rules(),
            stones: Stone::all_of(game),
            has_numbers: false,
            winning_line,
            fouls: Vec::new(),
        }
    }

    /// Makes a diagram of a square round the stones, drawn as a board of its own. It shows the whole
    /// board if the square would be no smaller.
    pub fn close_up(game: &Game) -> Self {
        let mut diagram = Self::of(game);
        let Some((rules, corner)) = close_up_board(game) else { return diagram };
        let shifted = |point: Point| Point::new(point.x - corner.x, point.y - corner.y);
        diagram.rules = rules;
        for stone in &mut diagram.stones {
            stone.point = shifted(stone.point);
        }
        for point in &mut diagram.winning_line {
            *point = shifted(*point);
        }
        diagram
    }

    /// Adds a cross on each point that is a foul for the side to move. It is not for a close-up.
    pub fn with_fouls(mut self, game: &Game) -> Self {
        self.fouls = game.forbidden_points().into_iter().map(|(point, _)| point).collect();
        self
    }

    /// Adds its move's number to each stone that was played.
    pub fn with_numbers(mut self) -> Self {
        self.has_numbers = true;
        self
    }

    pub(crate) fn paint(&self, size: UVec2, theme: Theme) -> Vec<u8> {
        self.scene(size.as_vec2(), theme).paint(size).take()
    }

    /// Lays the diagram out in pixels, so that its lines and stones are sharp at this size.
    fn scene(&self, size: Vec2, theme: Theme) -> Scene {
        let board = self.rules.size();
        let cells = Vec2::new(board.width().into(), board.height().into());
        let mut pitch = (size / (cells + MARGIN)).min_element();
        if pitch >= MIN_SHADED_PITCH {
            pitch = pitch.floor();
        }
        // The first point lies in the middle of a pixel.
        let origin = ((size - (cells - 1.0) * pitch) / 2.0).floor() + 0.5;
        let layout = BoardLayout { rules: self.rules, region: Region::whole(board), origin, pitch };

        let mut builder = SceneBuilder { diagram: self, layout, theme, items: Vec::new() };
        builder.add_grid();
        if pitch >= MIN_SHADED_PITCH {
            builder.add_pieces();
        } else {
            builder.add_dots();
        }
        builder.add_marks();
        if self.has_numbers {
            builder.add_numbers();
        }
        Scene { size, background: theme.palette().board, items: builder.items }
    }
}

/// Returns the rules of a smaller square board that holds a game's stones in its middle, with the
/// point of the real board that is its top left corner.
fn close_up_board(game: &Game) -> Option<(Rules, Point)> {
    let rules = game.rules();
    let size = rules.size();
    let corner = Point::new(0, 0);
    let Region { top_left, bottom_right } = Region::around(game.stones().map(|(point, _)| point))
        .unwrap_or(Region { top_left: corner, bottom_right: corner });
    let width = bottom_right.x - top_left.x + 1;
    let height = bottom_right.y - top_left.y + 1;
    let side = (width.max(height) + 2).max(MIN_CLOSE_UP_SIDE);
    if side >= size.width().min(size.height()) {
        return None;
    }
    let square = Size::new(side.into(), side.into()).ok()?;
    let square_rules = Rules::new(square, rules.line(), rules.rule()).ok()?;
    let left = top_left.x.saturating_sub((side - width) / 2).min(size.width() - side);
    let top = top_left.y.saturating_sub((side - height) / 2).min(size.height() - side);
    Some((square_rules, Point::new(left, top)))
}

/// Collects the items of a diagram's scene.
struct SceneBuilder<'a> {
    diagram: &'a Diagram,
    layout: BoardLayout,
    theme: Theme,
    items: Vec<Item>,
}

impl SceneBuilder<'_> {
    fn add_grid(&mut self) {
        let pitch = self.layout.pitch;
        let ink = self.theme.palette().ink;
        let width = if self.diagram.rules.is_tic_tac_toe() { pitch / 20.0 + 0.4 } else { 1.0 };
        // Lines that are close together are fainter, or the board would be mostly ink.
        let color = ink.with_w((pitch / 16.0).min(1.0));
        let lines = self.layout.grid_lines().iter().map(|line| vec![line.from, line.to]).collect();
        self.items.push(Item::Strokes { lines, width, cap: LineCap::Square, color });
        for center in self.layout.stars() {
            self.items.push(Item::Disc { center, radius: pitch * 0.08, color: ink });
        }
    }

    /// Adds the stones as the real board shows them.
    fn add_pieces(&mut self) {
        // An odd width gives the image a middle pixel, to put on the point.
        let width = (self.layout.pitch * PIECE_SPAN) as u32 | 1;
        let images = ByColor::from_fn(|side| {
            Rc::new(square_image(&Shape::piece(self.diagram.rules, side), width, self.theme))
        });
        for stone in &self.diagram.stones {
            let center = self.layout.center(stone.point);
            let top_left = (center - width as f32 / 2.0).round().as_ivec2();
            self.items.push(Item::Image { top_left, pixels: images[stone.side].clone() });
        }
    }

    /// Adds the stones as plain black and white dots.
    fn add_dots(&mut self) {
        let radius = (self.layout.pitch * STONE_WIDTH / 2.0).max(0.7);
        for stone in &self.diagram.stones {
            let color = if stone.side == Side::Black { BLACK } else { WHITE };
            self.items.push(Item::Disc { center: self.layout.center(stone.point), radius, color });
        }
    }

    /// Adds the rings of the winning line and the crosses of the fouls.
    fn add_marks(&mut self) {
        let pitch = self.layout.pitch;
        let colors = self.theme.palette();
        let width = (pitch * 0.09).clamp(1.0, 5.0);
        let radius = pitch * STONE_WIDTH / 2.0;
        for &point in &self.diagram.winning_line {
            let center = self.layout.center(point);
            self.items.push(Item::Ring { center, radius, width, color: colors.good_mark });
        }
        let reach = pitch * 0.24;
        let arms = [Vec2::new(reach, -reach), Vec2::new(reach, reach)];
        for &point in &self.diagram.fouls {
            let center = self.layout.center(point);
            let lines = arms.iter().map(|&arm| vec![center - arm, center + arm]).collect();
            let color = colors.bad_mark;
            self.items.push(Item::Strokes { lines, width, cap: LineCap::Butt, color });
        }
    }

    /// Adds each move's number on its stone or, in tic-tac-toe, under its sign.
    fn add_numbers(&mut self) {
        let pitch = self.layout.pitch;
        for stone in &self.diagram.stones {
            let Some(number) = stone.number else { continue };
            let text = number.to_string();
            let center = self.layout.center(stone.point);
            let item = if self.diagram.rules.is_tic_tac_toe() {
                let center = center + Vec2::Y * pitch * 0.4;
                Item::Text {
                    text,
                    center,
                    font_size: pitch * 0.12,
                    color: self.theme.palette().ink,
                }
            } else {
                let font_size = pitch * if number >= 100 { 0.34 } else { 0.44 };
                let color = if stone.side == Side::Black { WHITE } else { BLACK };
                Item::Text { text, center, font_size, color }
            };
            self.items.push(item);
        }
    }
}

/// Paints a shape as a square image for a scene.
fn square_image(shape: &Shape, width: u32, theme: Theme) -> Pixmap {
    let bytes = paint(shape, UVec2::splat(width), theme);
    let mut image = Pixmap::new(width, width).expect("the width is not zero");
    for (pixel, rgba) in image.pixels_mut().iter_mut().zip(bytes.chunks_exact(4)) {
        *pixel = ColorU8::from_rgba(rgba[0], rgba[1], rgba[2], rgba[3]).premultiply();
    }
    image
}
