//! A position as one picture: for My games, the rules page and PNG files.

use glam::{UVec2, Vec2};
use skrifa::instance::{LocationRef, Size as FontSize};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{
    ColorU8, FillRule, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke, Transform,
};

use super::shapes::{self, STONE_WIDTH};
use super::{PIECE_SPAN, Palette, REGULAR_FONT, Rgba, Shape, Theme};
use crate::rules::{Color as Side, Game, Outcome, Point, Rules, Size};

/// Below this pitch stones are plain dots.
const SHADED_FROM: f32 = 10.0;
const BLACK: Rgba = Rgba::new(0.0, 0.0, 0.0, 1.0);
const WHITE: Rgba = Rgba::ONE;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    rules: Rules,
    /// Each with its move number, if it is to show one.
    stones: Vec<(Point, Side, Option<usize>)>,
    ringed: Vec<Point>,
    crossed: Vec<Point>,
    has_labels: bool,
}

impl Diagram {
    /// The stones, and the winning line.
    pub fn of(game: &Game) -> Self {
        let ringed = match game.outcome() {
            Some(Outcome::Won { line, .. }) => line.points().collect(),
            _ => Vec::new(),
        };
        let stones = game.stones().map(|(point, side)| (point, side, None)).collect();
        Self { rules: game.rules(), stones, ringed, crossed: Vec::new(), has_labels: false }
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

    /// A PNG file of the board, with its labels.
    pub fn png(self, theme: Theme) -> std::io::Result<Vec<u8>> {
        let size = self.rules.size();
        let pitch = (960 / u32::from(size.width().max(size.height()))).clamp(40, 160);
        let cells = UVec2::new(size.width().into(), size.height().into());
        let labelled = Self { has_labels: true, ..self };
        let pixels = (cells.as_vec2() + labelled.margin()) * pitch as f32;
        labelled.draw(pixels.as_uvec2(), theme).encode_png().map_err(std::io::Error::other)
    }

    pub(super) fn rgba(&self, size: UVec2, theme: Theme) -> Vec<u8> {
        // The picture is opaque, so premultiplying has changed nothing.
        self.draw(size, theme).take()
    }

    /// The room round the points, both sides together, in cells.
    fn margin(&self) -> f32 {
        if self.has_labels { 1.5 } else { 0.3 }
    }

    fn draw(&self, pixels: UVec2, theme: Theme) -> Pixmap {
        let (size, colors) = (self.rules.size(), theme.palette());
        let cells = Vec2::new(size.width().into(), size.height().into());
        let pitch = (pixels.as_vec2() / (cells + self.margin())).min_element();
        let pitch = if pitch >= SHADED_FROM { pitch.floor() } else { pitch };
        let origin = ((pixels.as_vec2() - (cells - 1.0) * pitch) / 2.0).floor() + 0.5;
        let pixmap = Pixmap::new(pixels.x, pixels.y).expect("a picture has a size");
        let mut sheet = Sheet { pixmap, origin, pitch, colors };
        let [red, green, blue, _] = bytes(colors.board);
        sheet.pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, 255));
        sheet.grid(self.rules);
        sheet.stones(self, theme);
        sheet.marks(self);
        if self.has_labels {
            sheet.labels(size);
        }
        sheet.pixmap
    }
}

fn bytes(color: Rgba) -> [u8; 4] {
    (color * 255.0).round().as_u8vec4().to_array()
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

    fn labels(&mut self, size: Size) {
        let height = (self.pitch * 0.36).min(24.0);
        let away = self.pitch / 2.0 + height;
        for x in 0..size.width() {
            let at = self.center(Point::new(x, size.height() - 1)) + Vec2::Y * away;
            self.text(&Size::column_name(x), at, height, self.colors.ink);
        }
        for y in 0..size.height() {
            let at = self.center(Point::new(0, y)) - Vec2::X * away;
            self.text(&size.row_number(y).to_string(), at, height, self.colors.ink);
        }
    }

    /// Digits or capitals, centred on a position.
    fn text(&mut self, text: &str, center: Vec2, height: f32, color: Rgba) {
        const CAPITAL_HEIGHT: f32 = 0.73;
        let font = FontRef::new(REGULAR_FONT).expect("the built-in font parses");
        let (size, location) = (FontSize::new(height), LocationRef::default());
        let glyphs: Vec<_> = text.chars().filter_map(|c| font.charmap().map(c)).collect();
        let advance =
            |glyph| font.glyph_metrics(size, location).advance_width(glyph).unwrap_or(0.0);
        let width: f32 = glyphs.iter().copied().map(advance).sum();
        let at = center + Vec2::new(-width, height * CAPITAL_HEIGHT) / 2.0;
        let mut pen = Pen { path: PathBuilder::new(), at };
        for glyph in glyphs {
            if let Some(outline) = font.outline_glyphs().get(glyph) {
                outline
                    .draw((size, location), &mut pen)
                    .expect("the built-in font's outlines are sound");
            }
            pen.at.x += advance(glyph);
        }
        self.fill(pen.path.finish(), color);
    }
}

/// Turns a glyph's outline the right way up, with its origin at `at`.
struct Pen {
    path: PathBuilder,
    at: Vec2,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.at.x + x, self.at.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.at.x + x, self.at.y - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let Vec2 { x: left, y: base } = self.at;
        self.path.quad_to(left + x1, base - y1, left + x, base - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let Vec2 { x: left, y: base } = self.at;
        self.path.cubic_to(left + x1, base - y1, left + x2, base - y2, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
