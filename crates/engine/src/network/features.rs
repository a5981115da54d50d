//! What the network sees of an empty point: the segment of each line, and each colour's patterns.
//!
//! A *segment* is a point's eight nearest neighbours on one line, stone for stone.

use std::array;
use std::sync::LazyLock;

use wuzi_rules::Color;

use crate::board::{Board, Cell};
use crate::pattern::{EDGE, Window};
use crate::weights::{ComboNumbers, combo_numbers};

/// A segment holds this many neighbours on each side of a point.
pub(crate) const REACH: usize = 4;
const SIDE_BITS: usize = 2 * REACH;
const SIDE_MASK: Window = (1 << SIDE_BITS) - 1;
/// The ways that one side can look, given that nothing lies beyond an edge.
const SIDES: usize = 121;
/// The pairs of sides in no order, so that a segment and its mirror image are one.
pub(crate) const SEGMENTS: usize = SIDES * (SIDES + 1) / 2;
/// The number of rows for segments. Diagonals have their own, after those of rows and columns.
pub(super) const LINES: usize = 2 * SEGMENTS;

/// For each window, the number of its segment.
type SegmentNumbers = [u16; 1 << (2 * SIDE_BITS)];

/// The rows of the network's tables that add up to a point's vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Features {
    /// The row for the segment in each direction.
    pub lines: [u16; 4],
    /// The row for each colour's combination of patterns.
    pub combos: [u16; 2],
}

/// Reads the [`Features`] of points from boards of one rule.
#[derive(Clone, Copy)]
pub(crate) struct FeatureReader {
    segments: &'static SegmentNumbers,
    combos: &'static ComboNumbers,
    /// Where the side ahead starts in the board's windows, which may reach farther.
    ahead: u32,
}

impl FeatureReader {
    /// Returns a reader for a board whose windows reach at least as far as a segment.
    pub fn new(board: &Board) -> Self {
        Self {
            segments: &SEGMENT_NUMBERS,
            combos: combo_numbers(),
            ahead: 2 * board.reach() as u32,
        }
    }

    #[inline(always)]
    pub fn read(self, board: &Board, cell: Cell) -> Features {
        let windows = board.windows(cell);
        let line = |direction: usize| {
            let window = windows[direction];
            let behind = window & SIDE_MASK;
            let ahead = window >> self.ahead & SIDE_MASK;
            let first_row = (direction / 2 * SEGMENTS) as u16;
            first_row + self.segments[(behind | ahead << SIDE_BITS) as usize]
        };
        let combo = |color| self.combos[usize::from(board.patterns(cell, color).0)];
        Features {
            lines: [line(0), line(1), line(2), line(3)],
            combos: [combo(Color::Black), combo(Color::White)],
        }
    }
}

/// Returns whether a stone lies in one of a point's windows. Other points have a vector of zeros,
/// which is why the size of the board does not count.
pub(crate) fn is_in_play(board: &Board, cell: Cell) -> bool {
    board.windows(cell).into_iter().any(|window| stones(window) != 0)
}

/// Returns the low bit of each place that holds a stone.
fn stones(window: Window) -> Window {
    (window ^ window >> 1) & 0x5555_5555
}

/// Returns every segment in the order of its number: the numbers of its two sides, and a window
/// that shows it.
pub(crate) fn segments() -> impl Iterator<Item = ([usize; 2], Window)> {
    let is_possible = |side: &Window| {
        let places = (0..REACH).map(|place| side >> (2 * place) & 3);
        places.skip_while(|&bits| bits != EDGE).all(|bits| bits == EDGE)
    };
    let mut possible = (0..=SIDE_MASK).filter(is_possible);
    let sides: [Window; SIDES] = array::from_fn(|_| possible.next().expect("there are so many"));
    let segment = move |behind: usize, ahead: usize| {
        ([behind, ahead], sides[behind] | sides[ahead] << SIDE_BITS)
    };
    (0..SIDES).flat_map(move |ahead| (0..=ahead).map(move |behind| segment(behind, ahead)))
}

/// Returns the number of a window's segment with the colours swapped.
pub(crate) fn swapped_segment(window: Window) -> u16 {
    SEGMENT_NUMBERS[(window ^ (3 * stones(window))) as usize]
}

static SEGMENT_NUMBERS: LazyLock<Box<SegmentNumbers>> = LazyLock::new(|| {
    let mut numbers = vec![0; 1 << (2 * SIDE_BITS)];
    for (number, (_, window)) in (0..).zip(segments()) {
        let mirrored = window >> SIDE_BITS | (window & SIDE_MASK) << SIDE_BITS;
        numbers[window as usize] = number;
        numbers[mirrored as usize] = number;
    }
    numbers.try_into().expect("there are numbers for every window")
});
