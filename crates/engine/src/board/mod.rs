//! A position that keeps, for every empty point, what a stone of either colour would make there.
//!
//! A move touches only the empty points on its four lines, and is undone by restoring them.

mod candidates;
mod layout;
mod tactics;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use candidates::Candidates;
pub(super) use layout::Cell;
use layout::Layout;
use wuzi_rules::{Color, Game, Point, Rules};

use super::model::{LANES, Model, Traits, Values, lane};
use super::score::{MAX_EVALUATION, SCALE};
use super::shape::{Cross, Window, stone_bits};
use super::threat::{Threat, Threats};
use super::weights::VALUE_SCALE;

/// One point. All but `is_empty` goes stale while a stone lies on it.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(32))]
struct Spot {
    windows: [Window; 4],
    traits: Traits,
    /// Black's cross in the low half, White's in the high half.
    crosses: u32,
    cell: Cell,
    is_empty: bool,
    /// A bit for each colour in whose `forcing` list the point is.
    listed: u8,
}

/// The sums over the board, which a move saves whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    hash: u64,
    /// The worth of the empty points, less that of the empty board, so that its size does not count.
    values: [i32; LANES],
    counts: [[u16; 16]; 2],
    threats: [Threats; 2],
    forcing: [u16; 2],
}

impl Totals {
    #[inline(always)]
    fn add(&mut self, change: Values) {
        for (total, change) in self.values.iter_mut().zip(change.0) {
            *total += i32::from(change);
        }
    }
}

#[derive(Clone, Copy)]
struct Played {
    cell: Cell,
    mover: Color,
    before: Totals,
    saved: usize,
}

#[derive(Clone)]
pub(super) struct Board {
    rules: Rules,
    model: Arc<Model>,
    layout: Layout,
    spots: Vec<Spot>,
    to_move: Color,
    empty: usize,
    totals: Totals,
    /// Whether moves keep the fitted values and appeals up to date.
    is_fitted: bool,
    /// Every point that has offered a colour a four since the root; some no longer do.
    forcing: [Vec<Cell>; 2],
    played: Vec<Played>,
    /// The spots as they were before the moves, up to `saved_len`.
    saved: Vec<Spot>,
    saved_len: usize,
    /// The fewest moves on the board since [`Board::unchanged_plies`] was last asked.
    unchanged: usize,
    /// The last move before the root, and the one before it.
    before_root: [Cell; 2],
    candidates: Candidates,
}

impl Board {
    pub fn new(game: &Game) -> Self {
        Self::with_model(game, Model::shared(game.rules()))
    }

    pub fn with_model(game: &Game, model: Arc<Model>) -> Self {
        let rules = game.rules();
        let layout = Layout::new(rules.size(), model.shapes.reach());
        let mut recent = game.moves().iter().rev().map(|m| m.point.map(|p| layout.cell(p)));
        let mut board = Self {
            rules,
            model,
            spots: vec![Spot::default(); layout.len()],
            to_move: game.to_move(),
            empty: rules.size().area(),
            totals: Totals::default(),
            is_fitted: true,
            forcing: [(); 2].map(|()| vec![Cell::NONE; layout.len()]),
            played: Vec::new(),
            saved: Vec::new(),
            saved_len: 0,
            unchanged: 0,
            before_root: [(); 2].map(|()| recent.next().flatten().unwrap_or(Cell::NONE)),
            candidates: Candidates::new(&layout, game),
            layout,
        };
        board.lay_out(game);
        board
    }

    fn lay_out(&mut self, game: &Game) {
        for point in game.size().points() {
            let (cell, windows) = (self.cell(point), self.layout.empty_windows(point));
            let mut spot = Spot { windows, cell, is_empty: true, ..Spot::default() };
            self.judge(&mut spot);
            self.totals.add(Values::default() - self.model.values(spot.crosses));
            self.spots[cell.index()] = spot;
        }

        for (point, color) in stones(game) {
            let cell = self.cell(point);
            for step in self.layout.steps(self.spots[cell.index()].windows) {
                let window = &mut self.spots[step.from(cell).index()].windows[step.direction()];
                *window |= step.seen_from_there(stone_bits(color));
            }
            self.spots[cell.index()].is_empty = false;
            self.totals.hash ^= cell.key(color);
            self.empty -= 1;
        }
        for index in 0..self.spots.len() {
            let mut spot = self.spots[index];
            if spot.is_empty {
                self.judge(&mut spot);
                self.spots[index] = spot;
                self.totals.add(self.model.values(spot.crosses));
                self.recount(spot.cell, Traits::default(), spot.traits);
            }
        }
    }

    fn judge(&self, spot: &mut Spot) {
        let pairs = spot.windows.map(|window| spread(self.model.shapes.pair(window)));
        spot.crosses = pairs[0] | pairs[1] << 4 | pairs[2] << 8 | pairs[3] << 12;
        spot.traits = self.model.traits(spot.crosses);
    }

    /// Places a stone for the side to move on an empty point.
    pub fn play(&mut self, cell: Cell) {
        self.place(cell, self.to_move);
    }

    /// Gives the move to the other side. A second pass takes it back.
    pub fn pass(&mut self) {
        self.to_move = !self.to_move;
    }

    /// Places a stone of either colour, and gives the move to the other.
    #[inline]
    fn place(&mut self, cell: Cell, color: Color) {
        if self.is_fitted {
            self.update::<true>(cell, color)
        } else {
            self.update::<false>(cell, color)
        }
    }

    fn update<const IS_FITTED: bool>(&mut self, cell: Cell, color: Color) {
        let start = self.saved_len;
        self.played.push(Played { cell, mover: self.to_move, before: self.totals, saved: start });
        if self.saved.len() < start + Layout::NEIGHBOURS {
            self.saved.resize(2 * (start + Layout::NEIGHBOURS), Spot::default());
        }
        let saved = &mut self.saved[start..start + Layout::NEIGHBOURS];
        let (model, spots) = (&*self.model, &mut self.spots[..]);
        let center = &mut spots[cell.index()];
        debug_assert!(center.is_empty);
        center.is_empty = false;
        let (windows, taken) = (center.windows, center.traits);

        let mut values = Values::default() - model.values(center.crosses);
        let (mut count, mut changed) = (0, 0_u64);
        for step in self.layout.steps(windows) {
            let spot = &mut spots[step.from(cell).index()];
            saved[count % Layout::NEIGHBOURS] = *spot;
            let window = spot.windows[step.direction()] | step.seen_from_there(stone_bits(color));
            let crosses = step.replace(spot.crosses, spread(model.shapes.pair(window)));
            let traits = if IS_FITTED { model.traits(crosses) } else { model.threats(crosses) };
            if IS_FITTED {
                values = values + model.values(crosses) - model.values(spot.crosses);
            }
            changed |=
                u64::from(!traits.has_same_threats(spot.traits)) << (count % Layout::NEIGHBOURS);
            spot.windows[step.direction()] = window;
            (spot.crosses, spot.traits) = (crosses, traits);
            count += 1;
        }
        self.saved_len = start + count;
        if IS_FITTED {
            self.totals.add(values);
        }
        self.totals.hash ^= cell.key(color);
        self.empty -= 1;
        self.to_move = !color;

        self.recount(cell, taken, Traits::default());
        while changed != 0 {
            let old = &self.saved[start + changed.trailing_zeros() as usize];
            self.recount(old.cell, old.traits, self.spots[old.cell.index()].traits);
            changed &= changed - 1;
        }
    }

    /// Moves a point from one threat's count to another's, and lists it if it has become forcing.
    #[inline(always)]
    fn recount(&mut self, cell: Cell, old: Traits, new: Traits) {
        let (totals, spot) = (&mut self.totals, &mut self.spots[cell.index()]);
        for color in Color::BOTH {
            let (side, old, new) = (color as usize, old.threat(color), new.threat(color));
            // The count of points with no threat is never read, and may wrap.
            let counts = &mut totals.counts[side];
            counts[old as usize] = counts[old as usize].wrapping_sub(1);
            totals.threats[side].set(old, counts[old as usize] != 0);
            counts[new as usize] = counts[new as usize].wrapping_add(1);
            totals.threats[side].set(new, true);

            let is_new = new.is_forcing() & (spot.listed >> side & 1 == 0);
            self.forcing[side][usize::from(totals.forcing[side])] = cell;
            totals.forcing[side] += u16::from(is_new);
            spot.listed |= u8::from(is_new) << side;
        }
    }

    pub fn undo(&mut self) {
        let last = self.played.pop().expect("a move has been played since the root");
        for spot in &self.saved[last.saved..self.saved_len] {
            self.spots[spot.cell.index()] = *spot;
        }
        self.spots[last.cell.index()].is_empty = true;
        self.empty += 1;
        (self.totals, self.to_move, self.saved_len) = (last.before, last.mover, last.saved);
        self.candidates.forget_beyond(self.played.len());
        self.unchanged = self.unchanged.min(self.played.len());
    }

    /// The moves since the root.
    pub fn ply(&self) -> usize {
        self.played.len()
    }

    /// How many of the moves on the board at the last call have not been undone since.
    pub fn unchanged_plies(&mut self) -> usize {
        std::mem::replace(&mut self.unchanged, self.played.len())
    }

    /// Appends the points that were filled or changed after an earlier ply. Some may come twice.
    #[inline(always)]
    pub fn push_changed_since(&self, ply: usize, cells: &mut Vec<Cell>) {
        let moves = &self.played[ply..];
        cells.extend(moves.iter().map(|played| played.cell));
        cells.extend(self.saved[moves[0].saved..self.saved_len].iter().map(|spot| spot.cell));
    }

    /// The fitted estimate for the side to move, in points.
    pub fn evaluate(&self) -> i32 {
        debug_assert!(self.is_fitted);
        let mover = self.to_move;
        let (own, opposing) = (self.threats(mover), self.threats(!mover));
        let points = self.totals.values[lane(mover, opposing.urgency())];
        let total = points + self.model.balance(mover, own, opposing);
        (total / (VALUE_SCALE / SCALE)).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Makes moves quicker, for a search that will ask for neither fitted values nor fitted appeals.
    pub fn drop_fitted_values(&mut self) {
        self.is_fitted = false;
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn empty_count(&self) -> usize {
        self.empty
    }

    pub fn hash(&self) -> u64 {
        self.totals.hash ^ Cell::NONE.key(self.to_move)
    }

    pub fn hash_after(&self, cell: Cell) -> u64 {
        self.totals.hash ^ cell.key(self.to_move) ^ Cell::NONE.key(!self.to_move)
    }

    /// One more than the largest index of a cell.
    pub fn cell_count(&self) -> usize {
        self.layout.len()
    }

    pub fn cell(&self, point: Point) -> Cell {
        self.layout.cell(point)
    }

    pub fn point(&self, cell: Cell) -> Point {
        self.layout.point(cell)
    }

    /// False for a stone, and for any cell that is not on the board.
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.spots.get(cell.index()).is_some_and(|spot| spot.is_empty)
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.spots.iter().filter(|spot| spot.is_empty).map(|spot| spot.cell)
    }

    /// The last move for an `age` of 0, and the one before it for 1.
    pub fn recent(&self, age: usize) -> Cell {
        match self.played.len().checked_sub(age + 1) {
            Some(index) => self.played[index].cell,
            None => self.before_root[age - self.played.len()],
        }
    }

    pub fn traits(&self, cell: Cell) -> Traits {
        self.spots[cell.index()].traits
    }

    /// How many neighbours a window holds on each side.
    pub fn reach(&self) -> usize {
        self.model.shapes.reach()
    }

    #[inline]
    pub fn windows(&self, cell: Cell) -> [Window; 4] {
        self.spots[cell.index()].windows
    }

    #[inline]
    pub fn cross(&self, cell: Cell, color: Color) -> Cross {
        Cross((self.spots[cell.index()].crosses >> (16 * color as u32)) as u16)
    }

    /// What a stone on this empty point would threaten.
    pub fn threat(&self, cell: Cell, color: Color) -> Threat {
        self.traits(cell).threat(color)
    }

    pub fn threats(&self, color: Color) -> Threats {
        self.totals.threats[color as usize]
    }

    /// How many empty points offer this threat.
    pub fn count(&self, color: Color, threat: Threat) -> usize {
        self.totals.counts[color as usize][threat as usize].into()
    }

    /// The empty points at which a colour would make a four or better, the newest first.
    pub fn forcing(&self, color: Color) -> impl Iterator<Item = (Cell, Threat)> {
        let side = color as usize;
        let listed = &self.forcing[side][..usize::from(self.totals.forcing[side])];
        listed.iter().rev().filter_map(move |&cell| {
            let spot = &self.spots[cell.index()];
            let threat = spot.traits.threat(color);
            (spot.is_empty & threat.is_forcing()).then_some((cell, threat))
        })
    }

    /// A point that offers this forcing threat.
    pub fn find(&self, color: Color, wanted: Threat) -> Option<Cell> {
        self.forcing(color).find(|&(_, threat)| threat == wanted).map(|(cell, _)| cell)
    }
}

/// The stones in the order of play. After very many passes it is quicker to read the board.
fn stones(game: &Game) -> Vec<(Point, Color)> {
    if game.moves().len() <= 2 * game.size().area() {
        return game.stones().collect();
    }
    game.size().points().filter_map(|point| Some((point, game.stone(point)?))).collect()
}

/// Moves a pair of shapes to the first direction of a pair of crosses.
fn spread(pair: u8) -> u32 {
    (u32::from(pair) * 0x1001) & 0x000f_000f
}
