//! A position as one picture: for My games, puzzles and the rules page.

use glam::{UVec2, Vec2};
use tiny_skia::{
    ColorU8, FillRule, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke, Transform,
};
use wuzi_rules::{Color as Side, Game, Outcome, Point, Rules, Size};

use super::brush::bytes;
use super::shapes::{self, STONE_WIDTH};
use super::{PIECE_SPAN, Palette, Rgba, Shape, Theme, lettering};

/// Below this pitch stones are plain dots.
const SHADED_FROM: f32 = 10.0;
/// The room round the points, both sides together, in cells.
const MARGIN: f32 = 0.3;
const BLACK: Rgba = Rgba::new(0.0, 0.0, 0.0, 1.0);
const WHITE: Rgba = Rgba::ONE;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    rules: Rules,
    /// Each with its move number, if it is to show one.
    stones: Vec<(Point, Side, Option<usize>)>,
    ringed: Vec<Point>,
    crossed: Vec<Point>,
}

impl Diagram {
    /// The stones, and the winning line.
    pub fn of(game: &Game) -> Self {
        let ringed = match game.outcome() {
            Some(Outcome::Won { line, .. }) => line.points().collect(),
            _ => Vec::new(),
        };
        let stones = game.stones().map(|(point, side)| (point, side, None)).collect();
        Self { rules: game.rules(), stones, ringed, crossed: Vec::new() }
    }

    /// The square round the stones, as a board of its own.
    pub fn close_up(game: &Game) -> Self {
        const LEAST_SIDE: u8 = 7;
        let (mut all, size) = (Self::of(game), game.size());
        let range = |along: fn(Point) -> u8| {
            let values = || game.stones().map(|(point, _)| along(point));
            (values().min().unwrap_or(0), values().max().unwrap_or(0))
        };
        let ((left, right), (top, bottom)) = (range(|it| it.x), range(|it| it.y));
        let side = ((right - left).max(bottom - top) + 3).max(LEAST_SIDE);
        let part = Size::new(side.into(), side.into())
            .ok()
            .filter(|_| side < size.width().min(size.height()));
        let rules = part.and_then(|it| Rules::new(it, all.rules.line(), all.rules.rule()).ok());
        let Some(rules) = rules else { return all };
        let first = |low: u8, high: u8, whole: u8| {
            (low.saturating_sub((side - 1 - (high - low)) / 2)).min(whole - side)
        };
        let (x, y) = (first(left, right, size.width()), first(top, bottom, size.height()));
        let points = all.stones.iter_mut().map(|stone| &mut stone.0).chain(&mut all.ringed);
        points.for_each(|point| *point = Point::new(point.x - x, point.y - y));
        Self { rules, ..all }
    }

    pub fn with_fouls(self, game: &Game) -> Self {
        Self {
            crossed: game.forbidden_points().into_iter().map(|(point, _)| point).collect(),
            ..self
        }
    }

    pub fn with_numbers(mut self, game: &Game) -> Self {
        let numbers = (1..).zip(game.moves()).filter(|(_, played)| played.point.is_some());
        for (stone, (number, _)) in self.stones[game.setup().len()..].iter_mut().zip(numbers) {
            stone.2 = Some(number);
        }
        self
    }

    pub(super) fn rgba(&self, size: UVec2, theme: Theme) -> Vec<u8> {
        // The picture is opaque, so premultiplying has changed nothing.
        self.draw(size, theme).take()
    }

    fn draw(&self, pixels: UVec2, theme: Theme) -> Pixmap {
        let (size, colors) = (self.rules.size(), theme.palette());
        let cells = Vec2::new(size.width().into(), size.height().into());
        let pitch = (pixels.as_vec2() / (cells + MARGIN)).min_element();
        let pitch = if pitch >= SHADED_FROM { pitch.floor() } else { pitch };
        let origin = ((pixels.as_vec2() - (cells - 1.0) * pitch) / 2.0).floor() + 0.5;
        let pixmap = Pixmap::new(pixels.x, pixels.y).expect("a picture has a size");
        let mut sheet = Sheet { pixmap, origin, pitch, colors };
        let [red, green, blue, _] = bytes(colors.board);
        sheet.pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
        sheet.grid(self.rules);
        sheet.stones(self, theme);
        sheet.marks(self);
        sheet.pixmap
    }
}

struct Sheet {
    pixmap: Pixmap,
    /// The centre of the top left point.
    origin: Vec2,
    pitch: f32,
    colors: &'static Palette,
}

impl Sheet {
    fn center(&self, point: Point) -> Vec2 {
        self.origin + Vec2::new(point.x.into(), point.y.into()) * self.pitch
    }

    fn fill(&mut self, path: Option<tiny_skia::Path>, color: Rgba) {
        if let Some(path) = path {
            let [red, green, blue, alpha] = bytes(color);
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, alpha);
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    fn disc(&mut self, point: Point, radius: f32, color: Rgba) {
        let at = self.center(point);
        self.fill(PathBuilder::from_circle(at.x, at.y, radius), color);
    }

    fn grid(&mut self, rules: Rules) {
        let (size, in_cells) = (rules.size(), rules.is_tic_tac_toe());
        let (half, reach) = if in_cells { (self.pitch / 40.0 + 0.2, 0.5) } else { (0.5, 0.0) };
        let first = self.origin - reach * self.pitch;
        let last =
            self.center(Point::new(size.width() - 1, size.height() - 1)) + reach * self.pitch;
        let mut lines = PathBuilder::new();
        for (axis, count) in [(0, size.width()), (1, size.height())] {
            for n in u8::from(in_cells)..count {
                let (mut from, mut to) = (first - half, last + half);
                from[axis] += f32::from(n) * self.pitch;
                to[axis] = from[axis] + 2.0 * half;
                Rect::from_ltrb(from.x, from.y, to.x, to.y)
                    .into_iter()
                    .for_each(|r| lines.push_rect(r));
            }
        }
        let strength = (self.pitch / 16.0).min(1.0);
        self.fill(lines.finish(), self.colors.ink.with_w(strength));
        for star in size.points().filter(|&point| size.is_star(point)) {
            self.disc(star, self.pitch * 0.08, self.colors.ink);
        }
    }

    fn stones(&mut self, diagram: &Diagram, theme: Theme) {
        let side = (self.pitch * PIECE_SPAN) as u32 | 1;
        let pieces = Side::BOTH.map(|color| {
            let bytes =
                shapes::paint(&Shape::piece(diagram.rules, color), UVec2::splat(side), theme);
            let mut piece = Pixmap::new(side, side).expect("an odd size is not zero");
            for (pixel, rgba) in piece.pixels_mut().iter_mut().zip(bytes.chunks_exact(4)) {
                *pixel = ColorU8::from_rgba(rgba[0], rgba[1], rgba[2], rgba[3]).premultiply();
            }
            piece
        });
        for &(point, color, _) in &diagram.stones {
            if self.pitch < SHADED_FROM {
                let ink = if color == Side::Black { BLACK } else { WHITE };
                self.disc(point, (self.pitch * STONE_WIDTH / 2.0).max(0.7), ink);
            } else {
                let corner = (self.center(point) - side as f32 / 2.0).round().as_ivec2();
                let (piece, paint) = (pieces[color as usize].as_ref(), PixmapPaint::default());
                self.pixmap.draw_pixmap(
                    corner.x,
                    corner.y,
                    piece,
                    &paint,
                    Transform::identity(),
                    None,
                );
            }
        }
    }

    fn marks(&mut self, diagram: &Diagram) {
        let (mut rings, mut marks) = (PathBuilder::new(), PathBuilder::new());
        for &point in &diagram.ringed {
            let at = self.center(point);
            rings.push_circle(at.x, at.y, self.pitch * STONE_WIDTH / 2.0);
        }
        for &point in &diagram.crossed {
            let (at, reach) = (self.center(point), self.pitch * 0.24);
            for slope in [-reach, reach] {
                marks.move_to(at.x - reach, at.y - slope);
                marks.line_to(at.x + reach, at.y + slope);
            }
        }
        let stroke = Stroke { width: (self.pitch * 0.09).clamp(1.0, 5.0), ..Stroke::default() };
        for (path, color) in [(rings, self.colors.good_mark), (marks, self.colors.bad_mark)] {
            self.fill(path.finish().and_then(|path| path.stroke(&stroke, 1.0)), color);
        }
        for &(point, color, number) in &diagram.stones {
            let Some(number) = number.map(|number| number.to_string()) else { continue };
            let height = self.pitch * if number.len() > 2 { 0.34 } else { 0.44 };
            match (diagram.rules.is_tic_tac_toe(), color) {
                (true, _) => {
                    let below = self.center(point) + Vec2::Y * self.pitch * 0.4;
                    self.text(&number, below, self.pitch * 0.12, self.colors.ink);
                }
                (_, Side::Black) => self.text(&number, self.center(point), height, WHITE),
                (_, Side::White) => self.text(&number, self.center(point), height, BLACK),
            }
        }
    }

    fn text(&mut self, text: &str, center: Vec2, height: f32, color: Rgba) {
        self.fill(lettering::outline(text, center, height), color);
    }
}
