//! The [`Board`] resource, which holds a live game, a replay, a position being set up or a puzzle.
//!
//! Any system may read the board. A system that changes it takes a [`BoardWriter`], which reports
//! each change as a [`BoardEvent`] and keeps the [`Mode`] state in step. Read `writer.rs` next.

mod browse;
mod cursors;
mod earlier;
mod event;
mod mode;
mod open;
mod per_board;
mod players;
mod unsaved;
mod writer;

use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;
use wuzi_coach::{Attempt, Showing};
use wuzi_play::{Expected, LiveGame, Refusal};
use wuzi_record::{Record, RecordCursor};
use wuzi_rules::{Point, Rules};
use wuzi_study::{Editor, Replay};

pub use self::browse::Browse;
pub use self::cursors::Cursors;
pub use self::event::{ActRemotely, BoardEvent};
pub use self::mode::Mode;
pub use self::open::Open;
pub(super) use self::per_board::PerBoard;
pub use self::unsaved::{AskAboutUnsaved, LeaveBoard};
pub use self::writer::BoardWriter;
use crate::ui::Ui;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Board>();
    app.add_plugins((mode::plugin, open::plugin, browse::plugin, cursors::plugin));
}

/// The board that the player sees. It dereferences to the position that is shown, so
/// `board.game()` gives the referee's `Game`, with the stones, whatever the board holds.
/// `board.live()` gives a `LiveGame`, which adds the players and their clocks.
#[derive(Resource, Clone)]
pub struct Board {
    content: Content,
    /// The game that a restart replaced, or the board that this one was opened from.
    previous: Option<Box<Board>>,
    /// Whether the board shows, or was opened from, a strict game that is not over.
    is_of_strict_game: bool,
    id: u64,
    revision: u64,
}

/// What a [`Board`] holds.
#[derive(Clone)]
#[cfg_attr(
    target_pointer_width = "64",
    expect(clippy::large_enum_variant, reason = "there are only a few boards at a time")
)]
pub enum Content {
    /// A picture beside a menu.
    Preview(RecordCursor),
    /// A game that is being played, or has just ended.
    Live(Box<LiveGame>),
    /// A record that is stepped through or studied.
    Replay(Replay),
    /// A position that is being set up.
    Editor(Editor),
    /// The player's attempt at a lesson, a puzzle or a drill.
    Puzzle(Box<Attempt>),
    /// A page of a lesson, which shows its idea.
    Lesson(Box<Showing>),
}

impl Board {
    pub fn new(content: Content) -> Self {
        let is_of_strict_game = match &content {
            Content::Replay(replay) => replay.info().strict && replay.record().result().is_none(),
            _ => false,
        };
        Self {
            content,
            previous: None,
            is_of_strict_game,
            id: unique_number(),
            revision: unique_number(),
        }
    }

    /// Returns a number that differs for each game that is opened. A game's replay shares it.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Returns a number that differs for each position that is shown. It is the key of most jobs.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn live(&self) -> Option<&LiveGame> {
        if let Content::Live(game) = &self.content { Some(game) } else { None }
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Content::Replay(replay) = &self.content { Some(replay) } else { None }
    }

    /// Returns the replay on the board, if it is open for editing and analysis.
    pub fn study(&self) -> Option<&Replay> {
        self.replay().filter(|replay| replay.is_study())
    }

    pub fn puzzle(&self) -> Option<&Attempt> {
        if let Content::Puzzle(attempt) = &self.content { Some(attempt) } else { None }
    }

    pub fn lesson(&self) -> Option<&Showing> {
        if let Content::Lesson(showing) = &self.content { Some(showing) } else { None }
    }

    /// Returns the record without any moves that have been tried in it.
    pub fn original(&self) -> &Record {
        self.replay().map_or(self.record(), Replay::original)
    }

    /// Says whether the board holds a live game that has ended.
    pub fn is_game_over(&self) -> bool {
        self.live().is_some_and(|game| game.finish().is_some())
    }

    /// Says whether forbidden points are hidden. A strict game hides them until it is over, on
    /// every board that shows it.
    pub fn hides_fouls(&self) -> bool {
        match self.live() {
            Some(game) => game.info().strict && game.finish().is_none(),
            None => self.is_of_strict_game,
        }
    }

    /// Says whether a person may place a stone now, on some point.
    pub fn awaits_stone(&self) -> bool {
        match &self.content {
            Content::Preview(_) | Content::Lesson(_) => false,
            Content::Live(game) => {
                matches!(game.expects(), Expected::Stone(seat) if game.is_human(seat))
            }
            Content::Replay(replay) => replay.game().outcome().is_none() && !self.hides_fouls(),
            Content::Editor(_) => true,
            Content::Puzzle(attempt) => attempt.is_players_turn(),
        }
    }

    /// Checks that a person may place a stone on this point now.
    pub fn check(&self, point: Point) -> Result<(), Refusal> {
        match &self.content {
            Content::Live(game) if game.is_human(game.to_act()) && game.finish().is_none() => {
                game.check(game.to_act(), point)
            }
            _ if !self.awaits_stone() => Err(Refusal::NotNow),
            Content::Editor(_) => Ok(()),
            _ => Ok(self.game().check(point)?),
        }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Content::Preview(RecordCursor::new(Record::new(Rules::GOMOKU))))
    }
}

impl Deref for Board {
    type Target = RecordCursor;

    fn deref(&self) -> &RecordCursor {
        match &self.content {
            Content::Preview(cursor) => cursor,
            Content::Live(game) => game,
            Content::Replay(replay) => replay,
            Content::Editor(editor) => editor,
            Content::Puzzle(attempt) => attempt,
            Content::Lesson(showing) => showing,
        }
    }
}

impl<'w> Ui<'w> {
    pub fn board(&self) -> &'w Board {
        self.get()
    }
}

/// Returns a number that no board has had as its id or its revision.
fn unique_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
