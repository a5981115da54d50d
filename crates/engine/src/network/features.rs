//! What the network sees of an empty point: the pattern on each line, and each colour's shapes.

use std::array;
use std::sync::LazyLock;

use wuzi_rules::Color;

use crate::board::{Board, Cell};
use crate::shape::{EDGE, Window};
use crate::weights::{ComboNumbers, combo_numbers};

/// A pattern holds this many neighbours on each side of a point.
pub(crate) const REACH: usize = 4;
const SIDE_BITS: usize = 2 * REACH;
const SIDE_MASK: Window = (1 << SIDE_BITS) - 1;
/// The ways that one side can look, given that nothing lies beyond an edge.
const SIDES: usize = 121;
/// The pairs of sides in no order, so that a pattern and its mirror image are one.
pub(crate) const PATTERNS: usize = SIDES * (SIDES + 1) / 2;
/// Diagonals have patterns of their own, after those of rows and columns.
pub(super) const LINES: usize = 2 * PATTERNS;

/// For each window, the number of its pattern.
type PatternNumbers = [u16; 1 << (2 * SIDE_BITS)];

/// The rows of the network's tables that add up to a point's vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Features {
    /// By direction.
    pub lines: [u16; 4],
    /// By colour.
    pub combos: [u16; 2],
}

#[derive(Clone, Copy)]
pub(crate) struct Reader {
    patterns: &'static PatternNumbers,
    combos: &'static ComboNumbers,
    /// Where the side ahead starts in the board's windows, which may reach farther.
    ahead: u32,
}

impl Reader {
    /// The board's windows must reach at least as far as a pattern.
    pub fn new(board: &Board) -> Self {
        Self {
            patterns: &PATTERN_NUMBERS,
            combos: combo_numbers(),
            ahead: 2 * board.reach() as u32,
        }
    }

    #[inline(always)]
    pub fn read(self, board: &Board, cell: Cell) -> Features {
        let windows = board.windows(cell);
        let line = |direction: usize| {
            let window = windows[direction];
            let inner = window & SIDE_MASK | (window >> self.ahead & SIDE_MASK) << SIDE_BITS;
            (direction / 2 * PATTERNS) as u16 + self.patterns[inner as usize]
        };
        let combo = |color| self.combos[usize::from(board.cross(cell, color).0)];
        Features {
            lines: [line(0), line(1), line(2), line(3)],
            combos: [combo(Color::Black), combo(Color::White)],
        }
    }
}

/// Whether a stone lies in one of a point's windows. Other points have a vector of zeros, which is
/// why the size of the board does not count.
pub(crate) fn is_in_play(board: &Board, cell: Cell) -> bool {
    board.windows(cell).into_iter().any(|window| stones(window) != 0)
}

/// The low bit of each place that holds a stone.
fn stones(window: Window) -> Window {
    (window ^ window >> 1) & 0x5555_5555
}

/// For each pattern in turn: the numbers of its two sides, and a window that shows it.
pub(crate) fn patterns() -> impl Iterator<Item = ([usize; 2], Window)> {
    let is_possible = |side: &Window| {
        let places = (0..REACH).map(|n| side >> (2 * n) & 3);
        places.skip_while(|&bits| bits != EDGE).all(|bits| bits == EDGE)
    };
    let mut possible = (0..=SIDE_MASK).filter(is_possible);
    let sides: [Window; SIDES] = array::from_fn(|_| possible.next().expect("there are so many"));
    (0..SIDES).flat_map(move |b| (0..=b).map(move |a| ([a, b], sides[a] | sides[b] << SIDE_BITS)))
}

/// The number of a window's pattern with the colours swapped.
pub(crate) fn swapped_pattern(window: Window) -> u16 {
    PATTERN_NUMBERS[(window ^ (3 * stones(window))) as usize]
}

static PATTERN_NUMBERS: LazyLock<Box<PatternNumbers>> = LazyLock::new(|| {
    let mut numbers = vec![0; 1 << (2 * SIDE_BITS)];
    for (number, (_, window)) in (0..).zip(patterns()) {
        for window in [window, window >> SIDE_BITS | (window & SIDE_MASK) << SIDE_BITS] {
            numbers[window as usize] = number;
        }
    }
    numbers.try_into().expect("there are numbers for every window")
});
