//! How points are numbered, and how to get from one to its neighbours.

use wuzi_rules::{Color, Direction, Point, Size};

use crate::pattern::{EDGE, Window};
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

    /// Returns the Zobrist key of a stone here: what it adds to a position's hash.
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
    /// The bits of a point's packed patterns that belong to the other directions.
    keep: u32,
    /// The difference between the two cells' numbers.
    offset: i16,
    direction: u8,
    /// Where this direction starts in a point's packed patterns.
    shift: u8,
}

impl Neighbour {
    /// Returns this neighbour of `cell`.
    pub fn of(&self, cell: Cell) -> Cell {
        cell.offset(self.offset)
    }

    pub fn direction(&self) -> usize {
        usize::from(self.direction % 4)
    }

    /// Returns a stone on the starting point, as bits of the neighbour's window.
    pub fn seen_from_there(&self, stone: Window) -> Window {
        self.there * stone
    }

    /// Returns a stone on the neighbour, as bits of the starting point's window.
    pub fn seen_from_here(&self, stone: Window) -> Window {
        self.here * stone
    }

    /// Replaces both colours' patterns in this neighbour's direction.
    pub fn replace(&self, packed: u32, patterns: u32) -> u32 {
        packed & self.keep | patterns << self.shift
    }
}

/// The numbering of the cells of one size of board.
#[derive(Clone)]
pub(super) struct Layout {
    size: Size,
    /// The difference between a cell's number and that of the cell below it.
    stride: usize,
    /// How many neighbours a window holds on each side.
    reach: usize,
    /// The low bit of every place in a window.
    places: Window,
    /// The neighbours, indexed by their bits in [`Layout::gaps`].
    neighbours: [Neighbour; Self::NEIGHBOURS],
}

impl Layout {
    /// The most neighbours that a point's four windows hold.
    pub const NEIGHBOURS: usize = 64;

    pub fn new(size: Size, reach: usize) -> Self {
        let stride = usize::from(size.width()) + NEARBY;
        let mut neighbours = [Neighbour::default(); Self::NEIGHBOURS];
        for (index, direction) in Direction::ALL.into_iter().enumerate() {
            let (dx, dy) = direction.delta();
            for place in 0..2 * reach {
                let sign = if place < reach { -1 } else { 1 };
                let distance = sign * (place % reach + 1) as i32;
                let opposite_place = (place + reach) % (2 * reach);
                neighbours[first_bit(index) + 2 * place] = Neighbour {
                    there: 1 << (2 * opposite_place),
                    here: 1 << (2 * place),
                    keep: !(0x000f_000f << (4 * index)),
                    offset: (distance * (dx + dy * stride as i32)) as i16,
                    direction: index as u8,
                    shift: 4 * index as u8,
                };
            }
        }
        let places = 0x5555_5555 >> (32 - 4 * reach);
        Self { size, stride, reach, places, neighbours }
    }

    /// Returns the number of cells, the margin included.
    pub fn len(&self) -> usize {
        (usize::from(self.size.height()) + 2 * NEARBY) * self.stride + NEARBY
    }

    pub fn cell(&self, point: Point) -> Cell {
        let x = usize::from(point.x) + NEARBY;
        let y = usize::from(point.y) + NEARBY;
        Cell((y * self.stride + x) as u16)
    }

    pub fn point(&self, cell: Cell) -> Point {
        let from_corner = cell.index() - NEARBY * self.stride - NEARBY;
        Point::new((from_corner % self.stride) as u8, (from_corner / self.stride) as u8)
    }

    /// Returns every offset up to [`NEARBY`] along each axis, with its distances across and down.
    pub fn nearby(&self) -> impl Iterator<Item = (i16, usize, usize)> + use<> {
        let stride = self.stride as i16;
        let range = -(NEARBY as i16)..=NEARBY as i16;
        let distance = |delta: i16| usize::from(delta.unsigned_abs());
        range.clone().flat_map(move |dy| {
            range.clone().map(move |dx| (dx + dy * stride, distance(dx), distance(dy)))
        })
    }

    /// Returns a point's four windows on the empty board.
    pub fn empty_windows(&self, point: Point) -> [Window; 4] {
        let left = usize::from(point.x);
        let up = usize::from(point.y);
        let right = usize::from(self.size.width()) - 1 - left;
        let down = usize::from(self.size.height()) - 1 - up;
        let all_edge = (self.places * EDGE) >> (2 * self.reach);
        let half = |room: usize| all_edge & all_edge << (2 * room.min(self.reach));
        let rooms = [
            (left, right),
            (up, down),
            (left.min(up), right.min(down)),
            (left.min(down), right.min(up)),
        ];
        rooms.map(|(behind, ahead)| half(behind) | half(ahead) << (2 * self.reach))
    }

    /// Returns the empty neighbours in all four of a point's windows.
    #[inline]
    pub fn empty_neighbours(&self, windows: [Window; 4]) -> impl Iterator<Item = &Neighbour> {
        let gaps = |direction: usize| self.gaps(windows[direction], direction);
        self.neighbours_in(gaps(0) | gaps(1) | gaps(2) | gaps(3))
    }

    /// Returns the empty neighbours in one window.
    pub fn empty_neighbours_along(
        &self,
        window: Window,
        direction: usize,
    ) -> impl Iterator<Item = &Neighbour> {
        self.neighbours_in(self.gaps(window, direction))
    }

    /// Returns a bit for each empty place in a window.
    fn gaps(&self, window: Window, direction: usize) -> u64 {
        u64::from(!(window | window >> 1) & self.places) << first_bit(direction)
    }

    #[inline]
    fn neighbours_in(&self, mut bits: u64) -> impl Iterator<Item = &Neighbour> {
        std::iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let neighbour = &self.neighbours[bits.trailing_zeros() as usize % Self::NEIGHBOURS];
            bits &= bits - 1;
            Some(neighbour)
        })
    }
}

/// Returns where a direction's bits start in a word of gaps. The four directions interleave, so
/// that one loop visits them all.
fn first_bit(direction: usize) -> usize {
    direction % 2 + direction / 2 * 32
}
