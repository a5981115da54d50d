//! A position as a diagram for a book or a page, with numbers, labels, a crop and a caption.

use std::io;

use glam::{UVec2, Vec2};
use wuzi_rules::{Color as Side, Game, Point, Rules, Size, Turn};

use super::scene::{Item, PictureFormat, Scene};
use super::{Rgba, Theme, lettering};

/// The width of a cell in an SVG file, in which all else is measured.
const PITCH: f32 = 40.0;
const STONE_RADIUS: f32 = 0.47 * PITCH;
const CAPTION_HEIGHT: f32 = 0.48 * PITCH;
const MOST_CAPTION_LINES: usize = 40;
/// A PNG file is about so many pixels wide, within these scales.
const PNG_WIDTH: f32 = 1300.0;
const PNG_SCALES: (f32, f32) = (1.0, 4.0);
const BLACK: Rgba = Rgba::new(0.0, 0.0, 0.0, 1.0);
const WHITE: Rgba = Rgba::ONE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Crop {
    #[default]
    Whole,
    /// The stones and the labels, with a line or two round them.
    Close,
    /// From one corner to the opposite one.
    Between(Point, Point),
}

impl Crop {
    /// Two corners, such as `E5:K11`.
    pub fn parse(text: &str, size: Size) -> Option<Self> {
        let (one, other) = text.trim().split_once([':', '：', '-', ' '])?;
        Some(Self::Between(size.parse_point(one).ok()?, size.parse_point(other).ok()?))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    /// None for print: black on white.
    pub theme: Option<Theme>,
    /// The first move that has a number, from 1. None for no numbers.
    pub numbers_from: Option<usize>,
    /// That move is numbered 1.
    pub counts_anew: bool,
    pub has_labels: bool,
    pub has_coordinates: bool,
    pub crop: Crop,
    /// It holds no control characters but line feeds.
    pub caption: String,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: Some(Theme::default()),
            numbers_from: Some(1),
            counts_anew: false,
            has_labels: true,
            has_coordinates: true,
            crop: Crop::Whole,
            caption: String::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    rules: Rules,
    /// Each with its move's number, if it was played.
    stones: Vec<(Point, Side, Option<usize>)>,
    labels: Vec<(Point, String)>,
    look: Look,
}

impl Figure {
    /// The stones are turned, and the coordinates stay where they are.
    pub fn new(game: &Game, labels: &[(Point, String)], turn: Turn, look: Look) -> Self {
        let turned = |point| turn.point(game.size(), point);
        let set_up = game.setup().iter().map(|&(point, side)| (turned(point), side, None));
        let moves = (1..).zip(game.moves());
        let played =
            moves.filter_map(|(number, it)| Some((turned(it.point?), it.color, Some(number))));
        let labels =
            labels.iter().filter(|_| look.has_labels).map(|(at, text)| (turned(*at), text.clone()));
        Self {
            rules: game.rules(),
            stones: set_up.chain(played).collect(),
            labels: labels.collect(),
            look,
        }
    }

    pub fn file(&self, format: PictureFormat) -> io::Result<Vec<u8>> {
        let scene = self.scene();
        if format == PictureFormat::Svg {
            return Ok(scene.svg().into_bytes());
        }
        let scale = (PNG_WIDTH / scene.size.x).round().clamp(PNG_SCALES.0, PNG_SCALES.1);
        scene.paint((scene.size * scale).as_uvec2()).encode_png().map_err(io::Error::other)
    }

    /// Its width and height, in some unit.
    pub fn proportions(&self) -> Vec2 {
        self.scene().size
    }

    pub(super) fn rgba(&self, size: UVec2) -> Vec<u8> {
        self.scene().paint(size).take()
    }

    /// The top left and the bottom right point.
    fn corners(&self) -> [Point; 2] {
        let size = self.rules.size();
        let last = Point::new(size.width() - 1, size.height() - 1);
        let (points, room): (Vec<Point>, u8) = match self.look.crop {
            Crop::Whole => (Vec::new(), 0),
            Crop::Between(one, other) => (vec![one, other], 0),
            Crop::Close => (
                self.stones
                    .iter()
                    .map(|it| it.0)
                    .chain(self.labels.iter().map(|it| it.0))
                    .collect(),
                2,
            ),
        };
        let range = |along: fn(&Point) -> u8| {
            let (values, end) = (|| points.iter().map(along), along(&last));
            let high = values().max().map_or(end, |high| end.min(high + room));
            (values().min().unwrap_or(0).saturating_sub(room).min(high), high)
        };
        let ((left, right), (top, bottom)) = (range(|it| it.x), range(|it| it.y));
        [Point::new(left, top), Point::new(right, bottom)]
    }

    fn scene(&self) -> Scene {
        let [first, last] = self.corners();
        let (ground, ink) =
            self.look.theme.map_or((WHITE, BLACK), |it| (it.palette().board, it.palette().ink));
        let (edge, strip) =
            (0.75 * PITCH, if self.look.has_coordinates { 0.6 * PITCH } else { 0.0 });
        let origin = Vec2::new(edge + strip, edge);
        let mut sheet = Sheet { figure: self, first, last, origin, ground, ink, items: Vec::new() };
        let mut size = sheet.center(last) + Vec2::new(edge, edge + strip);
        sheet.grid();
        sheet.coordinates();
        sheet.stones();
        sheet.labels();
        for line in wrapped(&self.look.caption, size.x - PITCH / 2.0) {
            let at = Vec2::new(size.x / 2.0, size.y + 0.3 * CAPTION_HEIGHT);
            sheet.items.push(Item::Text(line, at, CAPTION_HEIGHT, ink));
            size.y += 1.4 * CAPTION_HEIGHT;
        }
        Scene { size: size.ceil(), ground, items: sheet.items }
    }
}

/// Lines break at spaces, and anywhere in a word that is too long, as Chinese is.
fn wrapped(caption: &str, room: f32) -> Vec<String> {
    let (mut lines, fits) =
        (Vec::new(), |text: &str| lettering::width(text, CAPTION_HEIGHT) <= room);
    for paragraph in caption.trim().lines() {
        let mut line = String::new();
        for c in paragraph.chars() {
            line.push(c);
            if !fits(line.trim_end()) && line.chars().count() > 1 {
                let at = line.rfind(' ').map_or(line.len() - c.len_utf8(), |space| space + 1);
                let rest = line.split_off(at);
                lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
            }
        }
        lines.push(line);
    }
    if lines.len() > MOST_CAPTION_LINES {
        lines.splice(MOST_CAPTION_LINES.., ["…".to_owned()]);
    }
    lines
}

struct Sheet<'a> {
    figure: &'a Figure,
    first: Point,
    last: Point,
    /// The centre of the first point.
    origin: Vec2,
    ground: Rgba,
    ink: Rgba,
    items: Vec<Item>,
}

impl Sheet<'_> {
    fn center(&self, point: Point) -> Vec2 {
        let place = |point: Point| Vec2::new(point.x.into(), point.y.into());
        self.origin + (place(point) - place(self.first)) * PITCH
    }

    fn shows(&self, Point { x, y }: Point) -> bool {
        (self.first.x..=self.last.x).contains(&x) && (self.first.y..=self.last.y).contains(&y)
    }

    /// Where the crop cuts the board, its lines run on for half a cell.
    fn grid(&mut self) {
        let (size, in_cells) = (self.figure.rules.size(), self.figure.rules.is_tic_tac_toe());
        let ends = [size.width() - 1, size.height() - 1];
        let [first, last]: [[u8; 2]; 2] = [self.first.into(), self.last.into()];
        let beyond = |is_edge: bool| if is_edge && !in_cells { 0.0 } else { PITCH / 2.0 };
        let from = self.origin - Vec2::from(first.map(|it| beyond(it == 0)));
        let to = self.center(self.last) + Vec2::from([0, 1].map(|it| beyond(last[it] == ends[it])));
        for axis in [0, 1] {
            for n in first[axis] + u8::from(in_cells)..=last[axis] {
                let along = f32::from(n - first[axis]) - if in_cells { 0.5 } else { 0.0 };
                let mut line = vec![from, to];
                line.iter_mut().for_each(|end| end[axis] = self.origin[axis] + along * PITCH);
                let width = if n == 0 || n == ends[axis] || in_cells { 2.0 } else { 1.0 };
                self.items.push(Item::Strokes(line, width, self.ink));
            }
        }
        for star in size.points().filter(|&it| size.is_star(it)) {
            let dot = Item::Disc(self.center(star), 0.09 * PITCH, [self.ink; 2]);
            self.items.extend(self.shows(star).then_some(dot));
        }
    }

    fn coordinates(&mut self) {
        let (size, away) = (self.figure.rules.size(), 0.88 * PITCH);
        let columns = (self.first.x..=self.last.x).map(|x| {
            (Size::column_name(x), self.center(Point::new(x, self.last.y)) + Vec2::Y * away)
        });
        let rows = (self.first.y..=self.last.y).map(|y| {
            (
                size.row_number(y).to_string(),
                self.center(Point::new(self.first.x, y)) - Vec2::X * away,
            )
        });
        let texts =
            columns.chain(rows).map(|(text, at)| Item::Text(text, at, 0.36 * PITCH, self.ink));
        let texts: Vec<Item> = texts.filter(|_| self.figure.look.has_coordinates).collect();
        self.items.extend(texts);
    }

    fn stones(&mut self) {
        let Figure { rules, stones, labels, look } = self.figure;
        let grey = |shade: f32| WHITE.with_w(0.0) * shade + BLACK;
        for &(point, side, number) in stones {
            let at = self.center(point);
            match (side, look.theme) {
                _ if !self.shows(point) => continue,
                (Side::Black, _) if rules.is_tic_tac_toe() => self.mark("×", at, 1.15, self.ink),
                (Side::White, _) if rules.is_tic_tac_toe() => self.mark("○", at, 1.15, self.ink),
                (Side::Black, None) => self.items.push(Item::Disc(at, STONE_RADIUS, [BLACK; 2])),
                (Side::Black, _) => {
                    self.items.push(Item::Disc(at, STONE_RADIUS, [grey(0.33), grey(0.03)]))
                }
                (Side::White, theme) => {
                    let (shade, rim) =
                        if theme.is_some() { (0.84, grey(0.45)) } else { (1.0, BLACK) };
                    self.items.push(Item::Disc(at, STONE_RADIUS, [WHITE, grey(shade)]));
                    self.items.push(Item::Ring(at, STONE_RADIUS - 0.6, 1.2, rim));
                }
            }
            let shown = number.zip(look.numbers_from).filter(|(number, from)| number >= from);
            let shown = shown
                .map(|(number, from)| if look.counts_anew { number + 1 - from } else { number });
            match shown.filter(|_| labels.iter().all(|label| label.0 != point)) {
                Some(number) if rules.is_tic_tac_toe() => {
                    self.items.push(Item::Text(
                        number.to_string(),
                        at + 0.38 * PITCH,
                        0.16 * PITCH,
                        self.ink,
                    ));
                }
                Some(number) => self.write(number.to_string(), at, self.ink_on(Some(side))),
                None => {}
            }
        }
    }

    fn labels(&mut self) {
        let Figure { stones, labels, .. } = self.figure;
        for (point, text) in labels {
            if !self.shows(*point) {
                continue;
            }
            let (at, under) =
                (self.center(*point), stones.iter().find(|it| it.0 == *point).map(|it| it.1));
            let radius = if text.chars().count() > 2 { 0.54 } else { 0.36 };
            self.items.extend(under.is_none().then_some(Item::Disc(
                at,
                radius * PITCH,
                [self.ground; 2],
            )));
            self.mark(text, at, 1.0, self.ink_on(under));
        }
    }

    fn ink_on(&self, stone: Option<Side>) -> Rgba {
        if stone == Some(Side::Black) && !self.figure.rules.is_tic_tac_toe() {
            WHITE
        } else {
            BLACK
        }
    }

    /// SGF's four marks are drawn, and any other text is written.
    fn mark(&mut self, text: &str, at: Vec2, scale: f32, ink: Rgba) {
        let reach = 0.23 * PITCH * scale;
        let strokes = |corners: &[[f32; 2]]| {
            Item::Strokes(corners.iter().map(|&it| at + Vec2::from(it) * reach).collect(), 2.2, ink)
        };
        self.items.extend(match text {
            "△" => vec![strokes(&[[0.0, -1.25], [1.1, 0.65], [-1.1, 0.65], [0.0, -1.25]])],
            "□" => {
                vec![strokes(&[[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9], [-0.9, -0.9]])]
            }
            "×" => {
                vec![strokes(&[[-1.0, -1.0], [1.0, 1.0]]), strokes(&[[-1.0, 1.0], [1.0, -1.0]])]
            }
            "○" => vec![Item::Ring(at, 1.05 * reach, 2.2, ink)],
            _ => return self.write(text.into(), at, ink),
        });
    }

    /// Smaller, where it would not fit on a stone.
    fn write(&mut self, text: String, at: Vec2, ink: Rgba) {
        let height = 0.48 * PITCH;
        let height = height * (0.78 * PITCH / lettering::width(&text, height)).min(1.0);
        self.items.push(Item::Text(text, at, height, ink));
    }
}
