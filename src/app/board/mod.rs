//! The [`Board`] resource: whatever is on the table. Only `turn` writes to it.

mod coached;
mod history;
mod line;
mod play;
mod replay;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bevy::prelude::Resource;

pub use coached::Findings;
pub use replay::Edit;

use self::line::Line;
use crate::gomocup::Who;
use crate::record::{Ending, Info, NodeId, Notes, Record};
use crate::rules::{ByColor, Color, Game, Move, Outcome, Point, Rules, Swap2Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A picture beside a menu.
    Preview,
    /// A live game. Its record is one line, and ends at the position shown.
    Play,
    /// Walking through a record.
    Replay,
    /// Placing stones freely.
    Edit,
    Puzzle,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    OnBoard(Outcome),
    Declared(Ending),
}

impl Finish {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::OnBoard(outcome) => outcome.winner(),
            Self::Declared(ending) => ending.winner,
        }
    }
}

#[derive(Resource, Clone)]
pub struct Board {
    mode: Mode,
    record: Record,
    line: Line,
    /// Which of the line's nodes is shown.
    depth: usize,
    game: Game,
    seats: ByColor<Who>,
    /// The players change colours for the next game.
    pub alternates: bool,
    /// Paused by the player, or by an outside engine's fault.
    pub held: bool,
    /// How long the player to move has taken.
    thought: Duration,
    undone: Vec<history::Step>,
    /// The id of the finished game that undo has gone back into, and that redo can return to.
    finished_id: Option<u64>,
    /// The game that a restart replaced, or that a replay was opened from.
    previous: Option<Box<Board>>,
    /// The games of the open file, and which one this is.
    file: (Arc<[Record]>, usize),
    sitting: u64,
    revision: u64,
}

/// A number that no board has had.
fn fresh_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Board {
    /// A record at the end of its main line, with people in both seats.
    pub fn new(mode: Mode, record: Record) -> Self {
        let line = Line::through(&record, NodeId::ROOT);
        Self {
            mode,
            game: record.game_at(record.main_end()),
            depth: line.len() - 1,
            line,
            record,
            seats: ByColor::from_fn(|_| Who::Human),
            alternates: false,
            held: false,
            thought: Duration::ZERO,
            undone: Vec::new(),
            finished_id: None,
            previous: None,
            file: (Arc::new([]), 0),
            sitting: fresh_number(),
            revision: fresh_number(),
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn info(&self) -> &Info {
        &self.record.info
    }

    pub fn seats(&self) -> &ByColor<Who> {
        &self.seats
    }

    /// Differs for each game put on the table.
    pub fn sitting(&self) -> u64 {
        self.sitting
    }

    /// Differs for each position shown. Background work is tagged with it.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The comment, labels and review of the position shown.
    pub fn notes(&self) -> &Notes {
        self.record.node(self.at()).notes()
    }

    /// A move of the list, from 0, with its depth and its node.
    pub fn listed_move(&self, index: usize) -> Option<(usize, NodeId, Move)> {
        let depth = *self.line.move_depths().get(index)?;
        let id = self.line[depth];
        Some((depth, id, self.record.node(id).played()?))
    }

    pub fn listed_count(&self) -> usize {
        self.line.move_depths().len()
    }

    /// How many of the list's moves are at this depth or before it.
    pub fn listed_up_to(&self, depth: usize) -> usize {
        self.line.moves_up_to(depth)
    }

    pub fn last_stone(&self) -> Option<(Point, Color)> {
        self.game.moves().last().and_then(|last| Some((last.point?, last.color)))
    }

    pub fn is_human(&self, seat: Color) -> bool {
        self.seats[seat] == Who::Human
    }

    /// The person's colour, when one person plays the computer.
    pub fn lone_human(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&seat| self.is_human(seat) && !self.is_human(!seat))
    }

    pub fn has_human(&self) -> bool {
        Color::BOTH.into_iter().any(|seat| self.is_human(seat))
    }

    pub fn swap2_stage(&self) -> Option<Swap2Stage> {
        let swap2 = self.info().swap2.filter(|_| self.mode == Mode::Play)?;
        swap2.stage(self.game.stone_count())
    }

    /// The seat whose turn it is. In a Swap2 opening it places stones of both colours.
    pub fn actor(&self) -> Color {
        self.swap2_stage().map_or(self.game.to_move(), Swap2Stage::seat)
    }

    /// Whether a click or a key would place a stone now.
    pub fn awaits_stone(&self) -> bool {
        let is_choosing = self.swap2_stage().is_some_and(|stage| !stage.choices().is_empty());
        match self.mode {
            Mode::Preview => false,
            Mode::Edit => true,
            Mode::Replay => self.game.outcome().is_none(),
            Mode::Play | Mode::Puzzle => {
                self.finish().is_none() && !self.held && !is_choosing && self.is_human(self.actor())
            }
        }
    }

    pub fn finish(&self) -> Option<Finish> {
        let is_at_end = || self.mode == Mode::Play || self.at() == self.record.main_end();
        let declared = self.info().ending.filter(|_| is_at_end()).map(Finish::Declared);
        self.game.outcome().map(Finish::OnBoard).or(declared)
    }

    /// Games won in the series, this one included.
    pub fn score(&self, seat: Color) -> u32 {
        let has_won = self.finish().and_then(Finish::winner) == Some(seat);
        self.info().series[seat].saturating_add(has_won.into())
    }

    fn at(&self) -> NodeId {
        self.line[self.depth]
    }

    fn touch(&mut self) {
        self.revision = fresh_number();
    }
}
