//! How points are numbered, and how to get from one to its neighbours.

use wuzi_rules::{Color, Direction, Point, Size};

use crate::shape::{EDGE, Window};
use crate::weights::NEARBY;

/// A point's number on a board with a margin, which lets short offsets go unchecked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(pub u16);

impl Cell {
    /// A corner of the margin, which stands for no move.
    pub const NONE: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn offset(self, by: i16) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }

    /// What a stone here adds to a position's hash.
    pub(super) fn key(self, color: Color) -> u64 {
        let seed = (2 * u64::from(self.0) + color as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (seed ^ seed >> 31).wrapping_mul(0xd6e8_feb8_6659_fd93);
        mixed ^ mixed >> 29
    }
}

/// One of the neighbours in a point's windows, relative to that point.
#[derive(Clone, Copy, Default)]
pub(super) struct Neighbour {
    /// The low bit of the place that the point has in the neighbour's window.
    there: Window,
    /// The low bit of the place that the neighbour has in the point's window.
    here: Window,
    /// The bits of a pair of crosses that belong to the other directions.
    keep: u32,
    offset: i16,
    direction: u8,
    shift: u8,
}

impl Neighbour {
    pub fn from(&self, cell: Cell) -> Cell {
        cell.offset(self.offset)
    }

    pub fn direction(&self) -> usize {
        usize::from(self.direction % 4)
    }

    /// A stone on the starting point, as bits of the neighbour's window.
    pub fn seen_from_there(&self, stone: Window) -> Window {
        self.there * stone
    }

    /// A stone on the neighbour, as bits of the starting point's window.
    pub fn seen_from_here(&self, stone: Window) -> Window {
        self.here * stone
    }

    /// Gives a pair of crosses new shapes in this neighbour's direction.
    pub fn replace(&self, crosses: u32, shapes: u32) -> u32 {
        crosses & self.keep | shapes << self.shift
    }
}

#[derive(Clone)]
pub(super) struct Layout {
    size: Size,
    stride: usize,
    reach: usize,
    /// The low bit of every place in a window.
    places: Window,
    steps: [Neighbour; Self::NEIGHBOURS],
}

impl Layout {
    /// The most neighbours that a point's four windows hold.
    pub const NEIGHBOURS: usize = 64;

    pub fn new(size: Size, reach: usize) -> Self {
        let stride = usize::from(size.width()) + NEARBY;
        let mut steps = [Neighbour::default(); Self::NEIGHBOURS];
        for (d, direction) in Direction::ALL.into_iter().enumerate() {
            let (dx, dy) = direction.delta();
            for place in 0..2 * reach {
                let distance = (place % reach + 1) as i32 * if place < reach { -1 } else { 1 };
                steps[first_bit(d) + 2 * place] = Neighbour {
                    there: 1 << (2 * ((place + reach) % (2 * reach))),
                    here: 1 << (2 * place),
                    keep: !(0x000f_000f << (4 * d)),
                    offset: (distance * (dx + dy * stride as i32)) as i16,
                    direction: d as u8,
                    shift: 4 * d as u8,
                };
            }
        }
        Self { size, stride, reach, places: 0x5555_5555 >> (32 - 4 * reach), steps }
    }

    pub fn len(&self) -> usize {
        (usize::from(self.size.height()) + 2 * NEARBY) * self.stride + NEARBY
    }

    pub fn cell(&self, point: Point) -> Cell {
        let (x, y) = (usize::from(point.x) + NEARBY, usize::from(point.y) + NEARBY);
        Cell((y * self.stride + x) as u16)
    }

    pub fn point(&self, cell: Cell) -> Point {
        let from_corner = cell.index() - NEARBY * self.stride - NEARBY;
        Point::new((from_corner % self.stride) as u8, (from_corner / self.stride) as u8)
    }

    /// Every offset up to [`NEARBY`] along each axis, with its distances along them.
    pub fn nearby(&self) -> impl Iterator<Item = (i16, usize, usize)> + use<> {
        let (stride, range) = (self.stride as i16, -(NEARBY as i16)..=NEARBY as i16);
        range.clone().flat_map(move |dy| {
            let distance = |n: i16| usize::from(n.unsigned_abs());
            range.clone().map(move |dx| (dx + dy * stride, distance(dx), distance(dy)))
        })
    }

    /// A point's windows on the empty board.
    pub fn empty_windows(&self, point: Point) -> [Window; 4] {
        let (left, up) = (usize::from(point.x), usize::from(point.y));
        let right = usize::from(self.size.width()) - 1 - left;
        let down = usize::from(self.size.height()) - 1 - up;
        let all = (self.places * EDGE) >> (2 * self.reach);
        let half = |room: usize| all & all << (2 * room.min(self.reach));
        let rooms = [
            (left, right),
            (up, down),
            (left.min(up), right.min(down)),
            (left.min(down), right.min(up)),
        ];
        rooms.map(|(behind, ahead)| half(behind) | half(ahead) << (2 * self.reach))
    }

    /// The empty neighbours in all four of a point's windows.
    #[inline]
    pub fn steps(&self, windows: [Window; 4]) -> impl Iterator<Item = &Neighbour> {
        let gaps = |d: usize| self.gaps(windows[d], d);
        self.steps_in(gaps(0) | gaps(1) | gaps(2) | gaps(3))
    }

    /// The empty neighbours in one window.
    pub fn steps_along(
        &self,
        window: Window,
        direction: usize,
    ) -> impl Iterator<Item = &Neighbour> {
        self.steps_in(self.gaps(window, direction))
    }

    fn gaps(&self, window: Window, direction: usize) -> u64 {
        u64::from(!(window | window >> 1) & self.places) << first_bit(direction)
    }

    #[inline]
    fn steps_in(&self, mut bits: u64) -> impl Iterator<Item = &Neighbour> {
        std::iter::from_fn(move || {
            (bits != 0).then(|| {
                let step = &self.steps[bits.trailing_zeros() as usize % Self::NEIGHBOURS];
                bits &= bits - 1;
                step
            })
        })
    }
}

/// The four directions interleave in one word, so that one loop visits them all.
fn first_bit(direction: usize) -> usize {
    direction % 2 + direction / 2 * 32
}
