//! Derives the pattern of every window from the rules.

use wuzi_rules::{Color, Rules};

use super::{EDGE, Pattern, Window, stone_bits};

/// One colour's patterns, by the two halves of a window. Nothing beyond the first obstacle matters,
/// so many halves share one [`Side`].
pub(super) struct HalfTable {
    /// The [`Side`] number of each half of a window.
    pub halves: Vec<u16>,
    side_count: usize,
    /// The pattern for each pair of sides.
    patterns: Vec<Pattern>,
}

impl HalfTable {
    /// Builds a colour's table. `other` is the other colour's, if the rules treat both alike.
    pub fn new(rules: Rules, color: Color, reach: usize, other: Option<&Self>) -> Self {
        let can_be_shut_in = !rules.run_wins(color, rules.line(), true);
        let side_count = 2 << reach << usize::from(can_be_shut_in);
        let known = vec![None; side_count * side_count];
        let mut classifier = Classifier { rules, color, reach, can_be_shut_in, side_count, known };
        let mut sides: Vec<Side> =
            (0..1 << (2 * reach)).map(|half| classifier.read(half)).collect();
        let halves = sides.iter().map(|&side| classifier.number(side) as u16).collect();
        if let Some(other) = other {
            return Self { halves, side_count, patterns: other.patterns.clone() };
        }

        sides.sort_unstable();
        sides.dedup();
        for &behind in &sides {
            for &ahead in &sides {
                classifier.pattern([behind, ahead]);
            }
        }
        let patterns =
            classifier.known.into_iter().map(|pattern| pattern.unwrap_or(Pattern::Dead)).collect();
        Self { halves, side_count, patterns }
    }

    /// Returns the patterns of the windows that have this half, by the number of their other side.
    pub fn row(&self, half: usize) -> &[Pattern] {
        let start = usize::from(self.halves[half]) * self.side_count;
        &self.patterns[start..][..self.side_count]
    }
}

/// One side of a point, as far as the first opposing stone or the edge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Side {
    /// How many points are empty or hold an own stone.
    room: u32,
    /// A bit for each own stone, the nearest lowest.
    stones: u32,
    /// Whether an opposing stone ends the side, under a rule that tells that from the edge.
    opposed: bool,
}

impl Side {
    /// Returns how many own stones adjoin the point without a gap.
    fn run(self) -> u32 {
        self.stones.trailing_ones()
    }

    /// Returns the bits of the stones on the nearest `points` points.
    fn nearest(self, points: u32) -> u32 {
        self.stones & ((1 << points) - 1)
    }
}

/// Derives patterns from the rules: a four is one move from a five, a three one from a four.
struct Classifier {
    rules: Rules,
    color: Color,
    reach: usize,
    can_be_shut_in: bool,
    side_count: usize,
    /// The patterns that have been derived so far, by pair of sides.
    known: Vec<Option<Pattern>>,
}

impl Classifier {
    /// Reads one half of a window.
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

    /// Returns a number below `side_count` that is different for each side.
    fn number(&self, side: Side) -> usize {
        (usize::from(side.opposed) << (self.reach + 1)) | (1 << side.room) | side.stones as usize
    }

    /// Returns the pattern between two sides, and derives it if it is not yet known.
    fn pattern(&mut self, line: [Side; 2]) -> Pattern {
        let index = self.number(line[0]) * self.side_count + self.number(line[1]);
        let pattern = self.known[index].unwrap_or_else(|| self.derive(line));
        self.known[index] = Some(pattern);
        pattern
    }

    fn derive(&mut self, line: [Side; 2]) -> Pattern {
        let run = (line[0].run() + 1 + line[1].run()) as u8;
        let shut_in = line.iter().all(|side| side.opposed && side.run() == side.room);
        let has_fouls = self.rules.has_fouls(self.color);
        if self.rules.run_wins(self.color, run, shut_in) {
            return Pattern::Five;
        }
        if run > self.rules.line() {
            return if has_fouls { Pattern::Foul } else { Pattern::Dead };
        }
        if let Some(pattern) = self.early_progress(line) {
            return pattern;
        }

        // Count how many of the empty points lead to each pattern.
        let mut next = [0; Pattern::ALL.len()];
        for (side, distance) in gaps(line) {
            let mut after = line;
            after[side].stones |= 1 << distance;
            next[self.pattern(after) as usize] += 1;
        }
        let ways =
            |from: Pattern, to: Pattern| next[from as usize..=to as usize].iter().sum::<u8>();

        let is_solid = run + 1 == self.rules.line();
        match next[Pattern::Five as usize] {
            0 => {}
            2.. if has_fouls && !is_solid => return Pattern::Foul,
            2.. if self.survives_any_block(line) => return Pattern::OpenFour,
            _ if is_solid => return Pattern::SolidFour,
            _ => return Pattern::SplitFour,
        }
        match next[Pattern::OpenFour as usize] {
            2.. => return Pattern::WideThree,
            1 => return Pattern::OpenThree,
            0 => {}
        }
        if ways(Pattern::SplitFour, Pattern::SolidFour) > 0 {
            return if run > 1 { Pattern::ClosedThree } else { Pattern::LooseThree };
        }
        match ways(Pattern::OpenThree, Pattern::WideThree) {
            4.. => Pattern::WideTwo,
            3 => Pattern::OpenTwo,
            1.. => Pattern::NarrowTwo,
            0 if ways(Pattern::LooseThree, Pattern::ClosedThree) > 0 => Pattern::ClosedTwo,
            0 if ways(Pattern::NarrowTwo, Pattern::WideTwo) > 0 => Pattern::OpenOne,
            0 if next[Pattern::ClosedTwo as usize] > 0 => Pattern::ClosedOne,
            0 => Pattern::Dead,
        }
    }

    /// Returns whether a four is still one after an opposing stone on any empty point.
    fn survives_any_block(&mut self, line: [Side; 2]) -> bool {
        gaps(line).all(|(side, room)| {
            let mut after = line;
            let stones = line[side].nearest(room);
            after[side] = Side { room, stones, opposed: self.can_be_shut_in };
            let pattern = self.pattern(after);
            pattern.is_four() || pattern == Pattern::Foul
        })
    }

    /// Grades a position that is far from a three, under a line longer than five. The lesser
    /// patterns then stand for the count of stones in the fullest stretch.
    ///
    /// Returns `None` if the usual derivation applies.
    fn early_progress(&self, [behind, ahead]: [Side; 2]) -> Option<Pattern> {
        const GRADES: [Pattern; 5] = [
            Pattern::OpenOne,
            Pattern::ClosedTwo,
            Pattern::NarrowTwo,
            Pattern::OpenTwo,
            Pattern::WideTwo,
        ];
        if self.rules.line() <= 5 {
            return None;
        }
        let others = u32::from(self.rules.line()) - 1;
        let fullest = (others.saturating_sub(ahead.room)..=behind.room.min(others))
            .map(|n| behind.nearest(n).count_ones() + ahead.nearest(others - n).count_ones())
            .max();
        let Some(stones) = fullest else { return Some(Pattern::Dead) };
        (stones + 2 < others).then(|| GRADES[(stones as usize).min(GRADES.len() - 1)])
    }
}

/// Returns the empty points of a line, each as its side and its distance.
fn gaps(line: [Side; 2]) -> impl Iterator<Item = (usize, u32)> {
    (0..2).flat_map(move |side| {
        let Side { room, stones, .. } = line[side];
        (0..room).filter(move |n| stones >> n & 1 == 0).map(move |n| (side, n))
    })
}
