//! The accumulator: a board's vectors and their sum, which catch up with it only when a position is
//! evaluated.

use std::sync::Arc;

use wuzi_rules::Color;

use super::arithmetic::{Arithmetic, ONE};
use super::features::{FeatureReader, Features, is_in_play};
use super::parameters::{
    ACTIVATION_BITS, CHANNELS, FIRST, LIMIT, Network, POINT_BITS, PointRow, Row, WEIGHT_BITS, WIDTH,
};
use crate::board::{Board, Cell};
use crate::score::{MAX_EVALUATION, SCALE};
use crate::weights::{COMBOS, POLICY_SCALE};

/// The sum of the vectors is divided by 2 to this power on its way into the head.
const POOL_BITS: u32 = 2;
/// The most points whose changes are sure to add up within 16 bits.
const BATCH: usize = i16::MAX as usize / ONE as usize;
/// The slot of a vector of zeros: that of a stone, or of a point that is not in play.
const BLANK: u32 = 0;
/// No rating is larger than this, as a rating and its history must fit in 16 bits.
const MAX_RATING: i32 = 1 << 13;

/// A position on the path from the root that has been evaluated.
#[derive(Clone, Copy)]
struct Frame {
    /// The sum of the points' vectors, by colour.
    sum: [[i32; CHANNELS]; 2],
    ply: usize,
    /// How many slots this frame and those before it use.
    slots: usize,
}

/// The network's state for one board. It must be the only caller of that board's
/// [`Board::unchanged_plies`].
#[derive(Clone)]
pub(super) struct Accumulator {
    network: Arc<Network>,
    reader: FeatureReader,
    /// Each colour's role, which picks its rows of the network's tables.
    roles: [usize; 2],
    /// The slot that holds each cell's vector. A changed point takes a new slot, so that going back
    /// copies no vector.
    slot_of: Vec<u32>,
    /// The vector in each slot. Black's channels come first.
    vectors: Vec<PointRow>,
    /// For each slot, the point that took it and the slot that the point had before.
    replaced: Vec<(Cell, u32)>,
    /// The evaluated positions on the path. The root comes first, and is never taken off.
    frames: Vec<Frame>,
    /// The points to work out again.
    stale: Vec<Cell>,
    /// What each stale point now shows, or `None` if it holds a stone.
    features: Vec<Option<Features>>,
}

impl Accumulator {
    /// Sums the vectors of a board, which must be at its root.
    #[inline(always)]
    pub fn new(math: impl Arithmetic, network: Arc<Network>, board: &Board) -> Self {
        debug_assert_eq!(board.ply(), 0);
        let mut accumulator = Self {
            roles: Color::BOTH.map(|color| network.role(board.rules().rule(), color)),
            network,
            reader: FeatureReader::new(board),
            slot_of: vec![BLANK; board.cell_count()],
            vectors: vec![PointRow::ZERO],
            replaced: vec![(Cell::NONE, BLANK)],
            frames: vec![Frame { sum: [[0; CHANNELS]; 2], ply: 0, slots: 1 }],
            stale: board.empty_cells().filter(|&cell| is_in_play(board, cell)).collect(),
            features: Vec::new(),
        };
        accumulator.refresh(math, board);
        accumulator
    }

    /// Drops the frames of moves that have been undone, and adds one for the board's position.
    #[inline(always)]
    fn catch_up(&mut self, math: impl Arithmetic, board: &mut Board) {
        let unchanged = board.unchanged_plies();
        let kept = self.frames.iter().rposition(|frame| frame.ply <= unchanged).unwrap_or(0);
        let Frame { ply, slots, .. } = self.frames[kept];
        let taken = self.frames[self.frames.len() - 1].slots;
        for &(cell, slot) in self.replaced[slots..taken].iter().rev() {
            self.slot_of[cell.index()] = slot;
        }
        self.frames.truncate(kept + 1);
        if ply < board.ply() {
            self.frames.extend_from_within(kept..);
            self.stale.clear();
            board.push_changed_since(ply, &mut self.stale);
            self.refresh(math, board);
        }
    }

    /// Brings the last frame to the board's position, by working out the stale points.
    #[inline(always)]
    fn refresh(&mut self, math: impl Arithmetic, board: &Board) {
        let frame = self.frames.last_mut().expect("there is the root");
        let mut slot = frame.slots;
        frame.ply = board.ply();
        frame.slots += self.stale.len();
        if self.vectors.len() < frame.slots {
            self.vectors.resize(frame.slots, PointRow::ZERO);
            self.replaced.resize(frame.slots, (Cell::NONE, BLANK));
        }
        let vectors = &mut self.vectors[..];
        let replaced = &mut self.replaced[..];
        let slot_of = &mut self.slot_of[..];
        let lines = &*self.network.lines;
        let reader = self.reader;

        // Most of the time goes on cache misses. Finding the rows' numbers first lets them overlap.
        self.features.resize(self.features.len().max(self.stale.len()), None);
        for (features, &cell) in self.features.iter_mut().zip(&self.stale) {
            *features = if board.is_empty(cell) { Some(reader.read(board, cell)) } else { None };
        }
        let black_combos = &self.network.combos[self.roles[0] * COMBOS..][..COMBOS];
        let white_combos = &self.network.combos[self.roles[1] * COMBOS..][..COMBOS];

        for (cells, features) in self.stale.chunks(BATCH).zip(self.features.chunks(BATCH)) {
            let mut change = [Row::ZERO; 2];
            for (&cell, features) in cells.iter().zip(features) {
                let mut vector = PointRow::ZERO;
                if let Some(features) = features {
                    let black = &black_combos[usize::from(features.combos[0])].0;
                    let white = &white_combos[usize::from(features.combos[1])].0;
                    let line = |direction: usize| &lines[usize::from(features.lines[direction])].0;
                    let [a, b, c, d] = [line(0), line(1), line(2), line(3)];
                    let rows = |side: usize, own, opposing| {
                        [&a[side], &b[side], &c[side], &d[side], own, opposing]
                    };
                    vector.0 = [
                        math.activate(rows(0, &black[0], &white[1])),
                        math.activate(rows(1, &white[0], &black[1])),
                    ];
                }
                let old = std::mem::replace(&mut slot_of[cell.index()], slot as u32);
                math.replace(&mut change[0], &vectors[old as usize].0[0], &vector.0[0]);
                math.replace(&mut change[1], &vectors[old as usize].0[1], &vector.0[1]);
                vectors[slot] = vector;
                replaced[slot] = (cell, old);
                slot += 1;
            }
            for (sum, change) in frame.sum.iter_mut().zip(&change) {
                for (sum, &change) in sum.iter_mut().zip(&change.0) {
                    *sum += i32::from(change);
                }
            }
        }
    }

    /// Returns the outputs of the first layer, for the side to move.
    #[inline(always)]
    fn first_layer(&mut self, math: impl Arithmetic, board: &mut Board) -> Row<FIRST> {
        self.catch_up(math, board);
        let mover = board.to_move();
        let sum = &self.frames[self.frames.len() - 1].sum;
        let mut inputs = Row::<WIDTH>::ZERO;
        for (inputs, color) in inputs.0.chunks_exact_mut(CHANNELS).zip([mover, !mover]) {
            for (input, sum) in inputs.iter_mut().zip(&sum[color as usize]) {
                let scaled = sum << (ACTIVATION_BITS - POINT_BITS - POOL_BITS);
                *input = scaled.min(LIMIT.into()) as i16;
            }
        }
        let balance = board.threats(mover).balance(board.threats(!mover));
        let bias = self.network.first_bias(self.roles[mover as usize], balance);
        math.layer(&inputs, &self.network.first, &bias, 0)
    }

    /// Returns the evaluation for the side to move, in points.
    #[inline(always)]
    pub fn value(&mut self, math: impl Arithmetic, board: &mut Board) -> i32 {
        let first = self.first_layer(math, board);
        let network = &*self.network;
        let second = math.layer(&first, &network.second, &network.second_bias, 0);
        let weighted = math.dot(&second, &network.value) >> WEIGHT_BITS;
        let log_odds = weighted + i32::from(network.value_bias);
        ((log_odds * SCALE) >> ACTIVATION_BITS).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Rates each move, on the fitted policy's scale of log probability.
    #[inline(always)]
    pub fn rate(
        &mut self,
        math: impl Arithmetic,
        board: &mut Board,
        moves: &[Cell],
        ratings: &mut [i32],
    ) {
        let first = self.first_layer(math, board);
        let network = &*self.network;
        let mover = board.to_move();

        // The policy layer gives the weights for a point's vector, the mover's half first.
        let weights = math.layer(&first, &network.policy, &network.policy_bias, -LIMIT);
        let mut by_color = [Row::<CHANNELS>::ZERO; 2];
        by_color[mover as usize].0.copy_from_slice(&weights.0[..CHANNELS]);
        by_color[!mover as usize].0.copy_from_slice(&weights.0[CHANNELS..]);

        let policy = board.policy();
        let offsets = &network.offsets[usize::from(board.is_threatened())];
        for (rating, &cell) in ratings.iter_mut().zip(moves) {
            let vector = &self.vectors[self.slot_of[cell.index()] as usize];
            let near = |age: usize| i32::from(offsets[age].0[policy.offset_number(cell, age)]);
            let total = (math.point_dot(vector, &by_color) >> POINT_BITS) + near(0) + near(1);
            *rating = ((total * POLICY_SCALE) >> ACTIVATION_BITS).clamp(-MAX_RATING, MAX_RATING);
        }
    }
}
