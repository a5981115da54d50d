//! What has happened on the board, and the one way to change it, which says so.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::ZonedDateTime;
use wuzi_play::gomocup::EngineError;
use wuzi_play::{Action, Event, LiveGame, Refusal, Seat};
use wuzi_rules::{Color, IllegalMoveError, OpeningRuleError, Point};
use wuzi_study::{Replay, Seek};

use super::{Board, Content, fresh_number, mode};
use crate::platform::time::Now;
use crate::ui::intent::Intent;

/// Its observers run as soon as the system that reported it ends, and so see the board that it left.
#[derive(Event, Clone)]
pub enum BoardEvent {
    /// The board holds something else.
    Opened,
    /// A new game has replaced one that undo can bring back.
    Restarted,
    /// Undo has brought that game back.
    RestartUndone,
    Game(Event),
    /// A stone outside a live game.
    Placed(Color),
    /// Another position of a replay or a set-up is shown.
    Moved,
    /// A move of a puzzle is undone.
    TakenBack,
    Refused(Point, IllegalMoveError),
    /// The opening rule does not take this point.
    Breached(Point, OpeningRuleError),
    /// To try a move would have shown a foul that a strict game hides.
    TryRefused,
    /// A player's key, when it is another's turn.
    OutOfTurn,
    EngineFailed(Color, EngineError),
    Hinted(Point),
    /// A study has changed, and shows the same position.
    Edited,
    /// The game has been marked as helped, or has got its review.
    Annotated,
    Solved,
    WrongAnswer,
}

impl BoardEvent {
    pub fn moves_stones(&self) -> bool {
        use Event::{Passed, Placed, Redone, Undone};
        matches!(self, Self::Placed(_) | Self::Moved | Self::TakenBack)
            || matches!(self, Self::Game(Placed(..) | Passed(_) | Undone | Redone))
    }

    fn changes_position(&self) -> bool {
        self.moves_stones()
            || matches!(self, Self::Opened | Self::Game(Event::Decided(..) | Event::Ended(_)))
    }
}

/// Asks for something that takes everything off the board. The player hears of unsaved work first.
#[derive(Event, Clone)]
pub struct LeaveBoard(pub Intent);

/// The player is to say what becomes of work that is in no file.
#[derive(Event)]
pub struct AskAboutUnsaved {
    /// The work is still on the board, unless a friend's game has taken its place unasked.
    pub work: Replay,
    /// What the player wanted, to be asked for again if they discard the work.
    pub wanted: Intent,
}

/// An action in a game with a friend. It counts only once the server has taken it.
#[derive(Event)]
pub struct ActRemotely(pub Action);

/// It dereferences to the board.
#[derive(SystemParam, Deref)]
pub struct BoardWriter<'w, 's> {
    #[deref]
    board: ResMut<'w, Board>,
    commands: Commands<'w, 's>,
    pub now: Res<'w, Now>,
}

impl BoardWriter<'_, '_> {
    /// Follow a change with [`Self::report`].
    pub fn content_mut(&mut self) -> &mut Content {
        &mut self.board.content
    }

    pub fn report(&mut self, event: BoardEvent) {
        if event.changes_position() {
            self.board.revision = fresh_number();
        }
        if let Some(game) = self.live_mut() {
            game.identify(ZonedDateTime::now);
        }
        self.commands.queue(mode::follow_board);
        self.commands.trigger(event);
    }

    /// Puts another board here, made from the one that was. That one's clock stops.
    pub fn replace(&mut self, next: impl FnOnce(Board) -> Board) {
        self.run_clock(false, self.now.awake);
        let old = std::mem::take(&mut *self.board);
        let unsaved: Vec<Replay> = old.unsaved().cloned().collect();
        *self.board = next(old);
        for work in unsaved {
            if !self.holds_unsaved(&work) {
                self.commands.trigger(AskAboutUnsaved { work, wanted: Intent::default() });
            }
        }
        self.report(BoardEvent::Opened);
    }

    /// Shows another position of the game, in a replay of it.
    pub fn seek(&mut self, to: Seek) {
        if self.replay().is_none() {
            self.replace(Board::into_replay);
        }
        if let Content::Replay(replay) = self.content_mut() {
            replay.seek(to);
            self.report(BoardEvent::Moved);
        }
    }

    /// Changes the study on the board, and reports it.
    pub fn revise<T>(&mut self, change: impl FnOnce(&mut Replay) -> T) -> Option<T> {
        let Content::Replay(replay) = &mut self.board.content else { return None };
        let (game, position) = (replay.place_in_file().0, replay.game().clone());
        let outcome = change(replay);
        if replay.place_in_file().0 != game {
            self.board.id = fresh_number();
            self.report(BoardEvent::Opened);
        } else {
            let has_moved = *replay.game() != position;
            self.report(if has_moved { BoardEvent::Moved } else { BoardEvent::Edited });
        }
        Some(outcome)
    }

    /// An action in the live game.
    pub fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        if self.is_remote() {
            self.commands.trigger(ActRemotely(action));
            return Ok(());
        }
        let now = self.now.awake;
        for event in self.live_mut().ok_or(Refusal::NotNow)?.apply(seat, action, now)? {
            self.report(BoardEvent::Game(event));
        }
        self.board.forget_restart();
        Ok(())
    }

    pub fn run_clock(&mut self, should_run: bool, now: Duration) {
        if let Some(flag) = self.live_mut().and_then(|game| game.run_clock(should_run, now)) {
            self.report(BoardEvent::Game(flag));
        }
    }

    /// Changes what this board holds, and the boards that it was opened from.
    pub fn annotate(&mut self, mut change: impl FnMut(u64, &mut Content)) {
        let mut next = Some(&mut *self.board);
        while let Some(board) = next {
            change(board.id, &mut board.content);
            let is_live = board.live().is_some();
            next = board.previous.as_deref_mut().filter(|_| !is_live);
        }
        self.report(BoardEvent::Annotated);
    }

    /// Help counts against a game that is not over, on whichever board it is taken.
    pub fn mark_helped(&mut self) {
        self.annotate(|_, content| match content {
            Content::Live(game) => game.mark_helped(),
            Content::Replay(replay) => replay.mark_helped(),
            Content::Puzzle(attempt) => attempt.is_helped = true,
            Content::Preview(_) | Content::Editor(_) => {}
        });
    }

    /// Says whether a person may put a stone on a point now. If the rules forbid it, reports why.
    pub fn accepts_stone(&mut self, point: Point) -> bool {
        let refusal = match self.check(point) {
            Ok(()) => return true,
            Err(Refusal::Illegal(why)) => BoardEvent::Refused(point, why),
            Err(Refusal::Opening(why)) => BoardEvent::Breached(point, why),
            Err(Refusal::NotNow) if self.replay().is_some() && self.hides_fouls() => {
                BoardEvent::TryRefused
            }
            Err(Refusal::NotNow) => return false,
        };
        self.report(refusal);
        false
    }

    /// Puts a person's stone on a board that is no live game. `place` makes the change.
    pub fn place_with(
        &mut self,
        point: Point,
        place: impl FnOnce(&mut Content) -> Result<(), IllegalMoveError>,
    ) {
        if !self.accepts_stone(point) {
            return;
        }
        let color = self.game().to_move();
        let event = match place(self.content_mut()) {
            Ok(()) => BoardEvent::Placed(color),
            Err(why) => BoardEvent::Refused(point, why),
        };
        self.report(event);
    }

    fn live_mut(&mut self) -> Option<&mut LiveGame> {
        match self.content_mut() {
            Content::Live(game) => Some(game),
            _ => None,
        }
    }
}
