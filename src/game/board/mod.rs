//! The [`Board`] resource: one of a live game, a replay, a position being set up, or a puzzle.

mod browse;
mod cursors;
mod event;
mod mode;
mod open;
mod per_board;

use std::iter::successors;
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;

use crate::ui::Ui;

pub use browse::Browse;
pub use cursors::Cursors;
pub use event::{ActRemotely, AskAboutUnsaved, BoardEvent, BoardWriter, LeaveBoard};
pub use mode::Mode;
pub use open::Open;
pub use per_board::PerBoard;

use wuzi_coach::Attempt;
use wuzi_engine::Level;
use wuzi_play::{Expected, LiveGame, Refusal, Seat};
use wuzi_record::{Finish, Record, RecordCursor};
use wuzi_rules::{Color, Point, Rules};
use wuzi_study::{Editor, Replay};
use wuzi_words::Words;

use crate::schedule::{Step, StepSystems};
use crate::text::Players;

/// For how many moves a restart can be undone. Two computers get through them sooner.
const GRACE_MOVES: usize = 4;
const WATCHED_GRACE_MOVES: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Board>()
        .init_state::<Mode>()
        .add_observer(browse::browse)
        .add_observer(open::open_board)
        .insert_resource(Cursors::centered(&Board::default()))
        .add_systems(Step, cursors::place_cursors.in_set(StepSystems::React));
}

#[derive(Clone)]
#[cfg_attr(
    target_pointer_width = "64",
    expect(clippy::large_enum_variant, reason = "there are only a few boards at a time")
)]
pub enum Content {
    /// A picture beside a menu.
    Preview(RecordCursor),
    Live(Box<LiveGame>),
    Replay(Replay),
    Editor(Editor),
    Puzzle(Box<Attempt>),
}

/// It dereferences to the record that is shown. Only a [`BoardWriter`] changes it.
#[derive(Resource, Clone)]
pub struct Board {
    content: Content,
    /// The game that a restart replaced, or the board that this one was opened from.
    previous: Option<Box<Board>>,
    /// It shows, or comes from, a strict game that is not over.
    is_of_strict_game: bool,
    id: u64,
    revision: u64,
}

/// A number that no board has had.
fn fresh_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Board {
    pub fn new(content: Content) -> Self {
        let is_of_strict_game = matches!(&content, Content::Replay(replay)
            if replay.info().strict && replay.record().result().is_none());
        let (id, revision) = (fresh_number(), fresh_number());
        Self { content, previous: None, is_of_strict_game, id, revision }
    }

    /// A replay of what this board shows, which can come back to it.
    pub fn into_replay(self) -> Self {
        let replay = Replay::new(vec![self.record().clone()], 0);
        Self { id: self.id, ..self.leading_to(Content::Replay(replay)) }
    }

    pub fn into_editor(self) -> Self {
        let editor = Editor::new(self.game());
        self.leading_to(Content::Editor(editor))
    }

    /// This board's next exercise, which leads back to where this one does.
    pub fn into_next_exercise(mut self) -> Self {
        match self.puzzle().and_then(Attempt::next) {
            Some(next) => {
                Self { previous: self.previous.take(), ..Self::new(Content::Puzzle(next.into())) }
            }
            None => self,
        }
    }

    /// The next game of the series, from which undo comes back to this one.
    pub fn restarted(mut self) -> Self {
        let Some(game) = self.live() else { return self };
        let next = Self::new(Content::Live(game.next_game().into()));
        // A second press must not push the game that matters out of reach.
        let is_worth_keeping = game.can_undo() || game.can_redo() || game.game().stone_count() > 1;
        let earlier = self.previous.take();
        Self { previous: if is_worth_keeping { Some(self.into()) } else { earlier }, ..next }
    }

    pub fn into_previous(mut self) -> Self {
        self.previous.take().map_or(self, |previous| *previous)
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

    pub fn study(&self) -> Option<&Replay> {
        self.replay().filter(|replay| replay.is_study())
    }

    pub fn puzzle(&self) -> Option<&Attempt> {
        if let Content::Puzzle(attempt) = &self.content { Some(attempt) } else { None }
    }

    /// Differs for each game that is opened. Its replay shares it.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Differs for each position shown, so it is the key of most jobs.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn has_previous(&self) -> bool {
        self.previous.is_some()
    }

    /// How many boards Back leads through. A game goes back to none.
    #[cfg(target_family = "wasm")]
    pub fn steps_back(&self) -> usize {
        self.and_earlier().take_while(|it| it.live().is_none() && it.has_previous()).count()
    }

    /// The live game, or the opened record, that this board is or was opened from.
    pub fn source(&self) -> &Self {
        let is_source = |board: &&Self| board.live().is_some() || !board.has_previous();
        self.and_earlier().find(is_source).unwrap_or(self)
    }

    /// The record without any moves that have been tried in it.
    pub fn original(&self) -> &Record {
        self.replay().map_or(self.record(), Replay::original)
    }

    /// The edited files and set-up positions that are not saved, on this board and then on those
    /// that it was opened from.
    pub fn unsaved(&self) -> impl Iterator<Item = &Replay> {
        self.and_earlier().filter_map(Self::work).filter(|work| work.is_unsaved())
    }

    pub fn holds_unsaved(&self, work: &Replay) -> bool {
        self.unsaved().any(|own| own.file_id() == work.file_id())
    }

    /// What a save of this board counts for: its replay, or the position that has been set up.
    pub fn work(&self) -> Option<&Replay> {
        match &self.content {
            Content::Replay(replay) => Some(replay),
            Content::Editor(editor) => editor.study(),
            _ => None,
        }
    }

    /// Goes back to the nearest board that has unsaved work.
    pub fn into_unsaved(mut self) -> Self {
        while self.has_previous() && !self.work().is_some_and(Replay::is_unsaved) {
            self = self.into_previous();
        }
        self
    }

    /// The positions that were set up on this board, and on those that it was opened from.
    pub fn set_up_positions(&self) -> impl Iterator<Item = &Replay> {
        let is_editor = |board: &&Self| matches!(board.content, Content::Editor(_));
        self.and_earlier().filter(is_editor).filter_map(Self::work)
    }

    /// A strict game hides its fouls until it is over, on every board that shows it.
    pub fn hides_fouls(&self) -> bool {
        self.live()
            .map_or(self.is_of_strict_game, |game| game.info().strict && game.finish().is_none())
    }

    /// Whether a person's stone would be taken now, somewhere.
    pub fn awaits_stone(&self) -> bool {
        match &self.content {
            Content::Preview(_) => false,
            Content::Live(game) => {
                matches!(game.expects(), Expected::Stone(seat) if game.is_human(seat))
            }
            Content::Replay(replay) => replay.game().outcome().is_none() && !self.hides_fouls(),
            Content::Editor(_) => true,
            Content::Puzzle(attempt) => attempt.is_players_turn(),
        }
    }

    /// Whether a person's stone would be taken here.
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

    /// The colour of the player whose turn it is. In an opening, that is not the next stone's.
    pub fn actor(&self) -> Color {
        self.live().map_or(self.game().to_move(), |game| game.color_of(game.to_act()))
    }

    /// Whether it holds a live game that has ended.
    pub fn is_game_over(&self) -> bool {
        self.live().is_some_and(|game| game.finish().is_some())
    }

    /// Whether the game on it has ended in a loss for the one person who plays here.
    pub fn is_lost(&self) -> bool {
        self.live().is_some_and(|game| {
            let winner = game.finish().and_then(Finish::winner);
            winner.is_some_and(|winner| game.lone_human() == Some(game.seat_of(!winner)))
        })
    }

    /// Whether it has ended in a win for someone who plays here.
    pub fn is_won(&self) -> bool {
        self.live().is_some_and(|game| {
            let winner = game.finish().and_then(Finish::winner);
            winner.is_some_and(|winner| game.is_human(game.seat_of(winner)))
        })
    }

    /// Such a win is left to be enjoyed: it gets no numbers, and its review waits for a click.
    pub fn is_won_by_beginner(&self) -> bool {
        let level = self.live().and_then(LiveGame::opponent_level);
        self.is_won() && level.is_some_and(Level::is_for_beginners)
    }

    /// Whether it holds a game that is played over a network.
    pub fn is_remote(&self) -> bool {
        self.live().is_some_and(LiveGame::is_remote)
    }

    /// Such a game gets no hints, replay or analysis until it is over.
    pub fn forbids_help(&self) -> bool {
        self.is_remote() && !self.is_game_over()
    }

    /// Whether it holds a game in which nobody here plays.
    pub fn is_watched(&self) -> bool {
        self.live().is_some_and(|game| !game.has_human())
    }

    /// Whether two people share the keyboard, each with a cursor and a set of keys.
    pub fn has_two_cursors(&self) -> bool {
        self.live().is_some_and(|game| Seat::BOTH.into_iter().all(|seat| game.is_human(seat)))
    }

    /// Whose cursor the keys move. One person alone has Black's, whichever colour they play.
    pub fn cursor_owner(&self) -> Color {
        if self.has_two_cursors() { self.actor() } else { Color::Black }
    }

    pub fn players<'a>(&'a self, words: &'a Words) -> Players<'a> {
        self.live().map_or_else(|| Players::of_record(words, self), |g| Players::of_live(words, g))
    }

    /// Another board, which can come back to this one.
    pub fn leading_to(self, content: Content) -> Self {
        let is_of_strict_game = self.hides_fouls();
        Self { is_of_strict_game, previous: Some(self.into()), ..Self::new(content) }
    }

    fn and_earlier(&self) -> impl Iterator<Item = &Self> {
        successors(Some(self), |board| board.previous.as_deref())
    }

    /// Once a new game is under way, undo belongs to it. The old one is in My games.
    fn forget_restart(&mut self) {
        let grace = if self.is_watched() { WATCHED_GRACE_MOVES } else { GRACE_MOVES };
        if self.game().moves().len() > grace {
            self.previous = None;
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
            Content::Preview(open) => open,
            Content::Live(game) => game,
            Content::Replay(replay) => replay,
            Content::Editor(editor) => editor,
            Content::Puzzle(attempt) => attempt,
        }
    }
}

impl<'w> Ui<'w> {
    pub fn board(&self) -> &'w Board {
        self.get()
    }
}
