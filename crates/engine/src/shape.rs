//! What a stone would make on one line, looked up by its neighbours there.
//!
//! The names are those of five in a row. With another line length a "five" is the winning line, a
//! "four" is one stone short of it, and so on.

use wuzi_rules::{Color, Rules};

/// What a stone makes on one line, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// There is no room for a five.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// One or two points make this an open three.
    NarrowTwo,
    OpenTwo,
    /// Four points make this an open three.
    WideTwo,
    /// A closed three whose new stone touches neither of the others.
    LooseThree,
    ClosedThree,
    /// One point makes this an open four.
    OpenThree,
    WideThree,
    /// A four with a gap, which is where it must be blocked.
    SplitFour,
    SolidFour,
    /// No one reply stops a five.
    OpenFour,
    Five,
    /// An overline, or two fours on this line, for a side that may make neither.
    Foul,
}

impl Shape {
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::Dead, Self::ClosedOne, Self::OpenOne, Self::ClosedTwo, Self::NarrowTwo, Self::OpenTwo,
        Self::WideTwo, Self::LooseThree, Self::ClosedThree, Self::OpenThree, Self::WideThree,
        Self::SplitFour, Self::SolidFour, Self::OpenFour, Self::Five, Self::Foul,
    ];

    pub fn is_open_two(self) -> bool {
        matches!(self, Self::NarrowTwo | Self::OpenTwo | Self::WideTwo)
    }

    pub fn is_closed_three(self) -> bool {
        matches!(self, Self::LooseThree | Self::ClosedThree)
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    pub fn is_four(self) -> bool {
        matches!(self, Self::SplitFour | Self::SolidFour | Self::OpenFour)
    }
}

/// The shapes that a stone makes in the four directions, four bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cross(pub u16);

impl Cross {
    pub fn shape(self, direction: usize) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }

    pub fn shapes(self) -> [Shape; 4] {
        [self.shape(0), self.shape(1), self.shape(2), self.shape(3)]
    }

    pub fn best(self) -> Shape {
        self.shapes().into_iter().fold(Shape::Dead, Shape::max)
    }

    pub fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }
}

/// A point's neighbours on one line, two bits each: first those behind it, then those ahead, and
/// on each side the nearest first.
pub(super) type Window = u32;

/// The two bits of a neighbour that is off the board. An empty one has zero.
pub(super) const EDGE: Window = 3;

/// The two bits of a neighbour that holds a stone.
pub(super) fn stone_bits(color: Color) -> Window {
    color as Window + 1
}

/// Windows that reach no farther than this have a table entry each.
const DIRECT_REACH: usize = 5;

/// Both colours' shapes for every window.
pub(super) struct ShapeTable {
    reach: usize,
    /// Indexed by a whole window; empty if that would be too large.
    direct: Vec<u8>,
    by_halves: [HalfTable; 2],
}

impl ShapeTable {
    pub fn new(rules: Rules) -> Self {
        // A rule that cares what lies beyond the line must see one point farther.
        let line = rules.line();
        let is_plain = |c| rules.run_wins(c, line, true) && rules.run_wins(c, line + 1, true);
        let reach = usize::from(line) - usize::from(Color::BOTH.into_iter().all(is_plain));
        let black = HalfTable::new(rules, Color::Black, reach, None);
        let twin = (!rules.has_fouls(Color::Black)).then_some(&black);
        let white = HalfTable::new(rules, Color::White, reach, twin);
        let by_halves = [black, white];
        let mut direct = Vec::new();
        if reach <= DIRECT_REACH {
            let [black, white] = &by_halves;
            for ahead in 0..black.halves.len() {
                let (blacks, whites) = (black.row(ahead), white.row(ahead));
                direct.extend(black.halves.iter().zip(&white.halves).map(|(&b, &w)| {
                    blacks[usize::from(b)] as u8 | (whites[usize::from(w)] as u8) << 4
                }));
            }
        }
        Self { reach, direct, by_halves }
    }

    /// How many neighbours a window holds on each side.
    pub fn reach(&self) -> usize {
        self.reach
    }

    /// Black's shape in the low four bits, and White's in the high four.
    #[inline]
    pub fn pair(&self, window: Window) -> u8 {
        match self.direct.get(window as usize) {
            Some(&pair) => pair,
            None => self.pair_by_halves(window),
        }
    }

    pub fn shape(&self, window: Window, color: Color) -> Shape {
        Shape::ALL[usize::from(self.pair(window) >> (4 * color as u8) & 15)]
    }

    #[cold]
    fn pair_by_halves(&self, window: Window) -> u8 {
        let bits = 2 * self.reach;
        let (behind, ahead) = (window as usize & ((1 << bits) - 1), window as usize >> bits);
        let shape = |table: &HalfTable| table.row(ahead)[usize::from(table.halves[behind])] as u8;
        shape(&self.by_halves[0]) | shape(&self.by_halves[1]) << 4
    }
}

/// One colour's shapes. Nothing beyond the first obstacle matters, so the sides are few.
struct HalfTable {
    /// The [`Side`] number of each half of a window.
    halves: Vec<u16>,
    sides: usize,
    shapes: Vec<Shape>,
}

impl HalfTable {
    /// `twin` is the other colour's table, if the rules treat both alike.
    fn new(rules: Rules, color: Color, reach: usize, twin: Option<&Self>) -> Self {
        let can_be_shut_in = !rules.run_wins(color, rules.line(), true);
        let sides = 2 << reach << usize::from(can_be_shut_in);
        let known = vec![None; sides * sides];
        let mut classifier = Classifier { rules, color, reach, can_be_shut_in, sides, known };
        let read: Vec<Side> = (0..1 << (2 * reach)).map(|half| classifier.read(half)).collect();
        let halves = read.iter().map(|&side| classifier.number(side) as u16).collect();
        if let Some(twin) = twin {
            return Self { halves, sides, shapes: twin.shapes.clone() };
        }
        let mut distinct = read;
        distinct.sort_unstable();
        distinct.dedup();
        for &behind in &distinct {
            for &ahead in &distinct {
                classifier.shape([behind, ahead]);
            }
        }
        let shapes =
            classifier.known.into_iter().map(|shape| shape.unwrap_or(Shape::Dead)).collect();
        Self { halves, sides, shapes }
    }

    fn row(&self, half: usize) -> &[Shape] {
        &self.shapes[usize::from(self.halves[half]) * self.sides..][..self.sides]
    }
}

/// One side of a point, as far as the first opposing stone or the edge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Side {
    room: u32,
    /// A bit for each own stone, the nearest lowest.
    stones: u32,
    /// Whether an opposing stone ends it, under a rule that tells that from the edge.
    opposed: bool,
}

impl Side {
    fn run(self) -> u32 {
        self.stones.trailing_ones()
    }

    fn nearest(self, points: u32) -> u32 {
        self.stones & ((1 << points) - 1)
    }
}

/// Derives shapes from the rules: a four is one move from a five, a three one from a four.
struct Classifier {
    rules: Rules,
    color: Color,
    reach: usize,
    can_be_shut_in: bool,
    sides: usize,
    known: Vec<Option<Shape>>,
}

impl Classifier {
    fn read(&self, half: Window) -> Side {
        let mut side = Side { room: 0, stones: 0, opposed: false };
        for bits in (0..self.reach).map(|n| half >> (2 * n) & 3) {
            if bits != 0 && bits != stone_bits(self.color) {
                side.opposed = self.can_be_shut_in && bits != EDGE;
                break;
            }
            side.stones |= u32::from(bits != 0) << side.room;
            side.room += 1;
        }
        side
    }

    fn number(&self, side: Side) -> usize {
        (usize::from(side.opposed) << (self.reach + 1)) | (1 << side.room) | side.stones as usize
    }

    fn shape(&mut self, line: [Side; 2]) -> Shape {
        let index = self.number(line[0]) * self.sides + self.number(line[1]);
        let shape = self.known[index].unwrap_or_else(|| self.derive(line));
        self.known[index] = Some(shape);
        shape
    }

    fn derive(&mut self, line: [Side; 2]) -> Shape {
        let run = (line[0].run() + 1 + line[1].run()) as u8;
        let shut_in = line.iter().all(|side| side.opposed && side.run() == side.room);
        let has_fouls = self.rules.has_fouls(self.color);
        if self.rules.run_wins(self.color, run, shut_in) {
            return Shape::Five;
        } else if run > self.rules.line() {
            return if has_fouls { Shape::Foul } else { Shape::Dead };
        } else if let Some(shape) = self.early_progress(line) {
            return shape;
        }

        let mut next = [0; Shape::ALL.len()];
        for (side, n) in gaps(line) {
            let mut after = line;
            after[side].stones |= 1 << n;
            next[self.shape(after) as usize] += 1;
        }
        let ways = |from: Shape, to: Shape| next[from as usize..=to as usize].iter().sum::<u8>();
        let is_solid = run + 1 == self.rules.line();
        match next[Shape::Five as usize] {
            0 => {}
            2.. if has_fouls && !is_solid => return Shape::Foul,
            2.. if self.survives_any_block(line) => return Shape::OpenFour,
            _ => return if is_solid { Shape::SolidFour } else { Shape::SplitFour },
        }
        match (next[Shape::OpenFour as usize], ways(Shape::SplitFour, Shape::SolidFour)) {
            (2.., _) => return Shape::WideThree,
            (1, _) => return Shape::OpenThree,
            (0, 1..) => return if run > 1 { Shape::ClosedThree } else { Shape::LooseThree },

            (0, 0) => {}
        }
        match ways(Shape::OpenThree, Shape::WideThree) {
            4.. => Shape::WideTwo,
            3 => Shape::OpenTwo,
            1.. => Shape::NarrowTwo,
            0 if ways(Shape::LooseThree, Shape::ClosedThree) > 0 => Shape::ClosedTwo,
            0 if ways(Shape::NarrowTwo, Shape::WideTwo) > 0 => Shape::OpenOne,
            0 if next[Shape::ClosedTwo as usize] > 0 => Shape::ClosedOne,
            0 => Shape::Dead,
        }
    }

    fn survives_any_block(&mut self, line: [Side; 2]) -> bool {
        gaps(line).all(|(side, room)| {
            let mut after = line;
            let stones = line[side].nearest(room);
            after[side] = Side { room, stones, opposed: self.can_be_shut_in };
            let shape = self.shape(after);
            shape.is_four() || shape == Shape::Foul
        })
    }

    /// A long line is many moves from a three. Until then, the lesser shapes grade the stones in
    /// its fullest stretch.
    fn early_progress(&self, [behind, ahead]: [Side; 2]) -> Option<Shape> {
        const GRADES: [Shape; 5] =
            [Shape::OpenOne, Shape::ClosedTwo, Shape::NarrowTwo, Shape::OpenTwo, Shape::WideTwo];
        if self.rules.line() <= 5 {
            return None;
        }
        let others = u32::from(self.rules.line()) - 1;
        let fullest = (others.saturating_sub(ahead.room)..=behind.room.min(others))
            .map(|n| behind.nearest(n).count_ones() + ahead.nearest(others - n).count_ones())
            .max();
        let Some(stones) = fullest else { return Some(Shape::Dead) };
        (stones + 2 < others).then(|| GRADES[(stones as usize).min(GRADES.len() - 1)])
    }
}

/// The empty points of a line, each as its side and its distance.
fn gaps(line: [Side; 2]) -> impl Iterator<Item = (usize, u32)> {
    (0..2).flat_map(move |side| {
        let Side { room, stones, .. } = line[side];
        (0..room).filter(move |n| stones >> n & 1 == 0).map(move |n| (side, n))
    })
}
