//! The [`BoardWriter`], which is the only way to change the board.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use jiff::ZonedDateTime;
use wuzi_play::{Action, LiveGame, Refusal, Seat};
use wuzi_rules::Point;
use wuzi_study::{Edit, Replay, Seek};

use super::{ActRemotely, AskAboutUnsaved, Board, BoardEvent, Content, mode, unique_number};
use crate::platform::time::Now;
use crate::ui::intent::Intent;

/// A system parameter that changes the board, and reports each change as a [`BoardEvent`]. It
/// dereferences to the [`Board`].
#[derive(SystemParam, Deref)]
pub struct BoardWriter<'w, 's> {
    #[deref]
    board: ResMut<'w, Board>,
    commands: Commands<'w, 's>,
    pub now: Res<'w, Now>,
}

impl BoardWriter<'_, '_> {
    /// Takes an action in the live game. In a network game it is sent to the server instead.
    pub fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        if self.is_remote() {
            self.commands.trigger(ActRemotely(action));
            return Ok(());
        }
        let now = self.now.awake;
        let game = self.live_mut().ok_or(Refusal::NotNow)?;
        for event in game.apply(seat, action, now)? {
            self.report(BoardEvent::Game(event));
        }
        self.board.forget_old_restart();
        Ok(())
    }

    /// Tells the rest of the app what has happened, once the board's [`Mode`](super::Mode) is up
    /// to date.
    pub fn report(&mut self, event: BoardEvent) {
        if event.changes_position() {
            self.board.revision = unique_number();
        }
        if let Some(game) = self.live_mut() {
            game.identify(ZonedDateTime::now);
        }
        self.commands.queue(mode::follow_board);
        self.commands.trigger(event);
    }

    /// Replaces the board with one that is made from it, and stops the old board's clock.
    pub fn replace(&mut self, make_next: impl FnOnce(Board) -> Board) {
        self.run_clock(false, self.now.awake);
        let old = std::mem::take(&mut *self.board);
        let unsaved: Vec<Replay> = old.unsaved().cloned().collect();
        *self.board = make_next(old);
        for work in unsaved {
            if !self.holds_unsaved(&work) {
                self.commands.trigger(AskAboutUnsaved { work, wanted: Intent::default() });
            }
        }
        self.report(BoardEvent::Opened);
    }

    /// Starts or stops the live game's clock, and reports a loss on time.
    pub fn run_clock(&mut self, should_run: bool, now: Duration) {
        let Some(game) = self.live_mut() else { return };
        if let Some(timeout) = game.run_clock(should_run, now) {
            self.report(BoardEvent::Game(timeout));
        }
    }

    /// Says whether a person may put a stone on a point now. If the rules forbid it, reports why.
    pub fn accepts_stone(&mut self, point: Point) -> bool {
        let refusal = match self.check(point) {
            Ok(()) => return true,
            Err(Refusal::Illegal(error)) => BoardEvent::Refused(point, error),
            Err(Refusal::Opening(error)) => BoardEvent::RefusedByOpening(point, error),
            Err(Refusal::NotNow) if self.replay().is_some() && self.hides_fouls() => {
                BoardEvent::TryRefused
            }
            Err(Refusal::NotNow) => return false,
        };
        self.report(refusal);
        false
    }

    /// Puts a person's stone on a board that holds no live game: a replay, an editor or a puzzle.
    pub fn place_outside_game(&mut self, point: Point) {
        if !self.accepts_stone(point) {
            return;
        }
        let color = self.game().to_move();
        let placed = match self.content_mut() {
            Content::Replay(replay) => replay.try_move(point),
            Content::Editor(editor) => editor.edit(Edit::Toggle(point)),
            Content::Puzzle(attempt) => attempt.play(point),
            Content::Preview(_) | Content::Live(_) | Content::Lesson(_) => return,
        };
        let event = match placed {
            Ok(()) => BoardEvent::Placed(color),
            Err(error) => BoardEvent::Refused(point, error),
        };
        self.report(event);
    }

    /// Shows another position of the game, and first opens a replay of it if need be.
    pub fn seek(&mut self, to: Seek) {
        if self.replay().is_none() {
            self.replace(Board::into_replay);
        }
        if let Content::Replay(replay) = self.content_mut() {
            replay.seek(to);
            self.report(BoardEvent::Moved);
        }
    }

    /// Changes the replay on the board, and reports it. Returns `None` if the board holds none.
    pub fn edit_replay<T>(&mut self, change: impl FnOnce(&mut Replay) -> T) -> Option<T> {
        let Content::Replay(replay) = &mut self.board.content else { return None };
        let (old_index, _) = replay.place_in_file();
        let old_position = replay.game().clone();
        let result = change(replay);
        let (index, _) = replay.place_in_file();
        if index != old_index {
            self.board.id = unique_number();
            self.report(BoardEvent::Opened);
        } else if *replay.game() != old_position {
            self.report(BoardEvent::Moved);
        } else {
            self.report(BoardEvent::Edited);
        }
        Some(result)
    }

    /// Calls `change` with the id and the content of this board, and of each board that it was
    /// opened from. It stops at a live game, because the board before that is another game.
    pub fn annotate(&mut self, mut change: impl FnMut(u64, &mut Content)) {
        let mut next = Some(&mut *self.board);
        while let Some(board) = next {
            change(board.id, &mut board.content);
            if board.live().is_some() {
                break;
            }
            next = board.previous.as_deref_mut();
        }
        self.report(BoardEvent::Annotated);
    }

    /// Records that the player has had help. It counts against an unfinished game, even if it was
    /// taken on a board that was opened from that game.
    pub fn mark_helped(&mut self) {
        self.annotate(|_, content| match content {
            Content::Live(game) => game.mark_helped(),
            Content::Replay(replay) => replay.mark_helped(),
            Content::Puzzle(attempt) => attempt.is_helped = true,
            Content::Preview(_) | Content::Editor(_) | Content::Lesson(_) => {}
        });
    }

    /// Lends out the board's content. The caller must follow a change with [`Self::report`].
    pub fn content_mut(&mut self) -> &mut Content {
        &mut self.board.content
    }

    fn live_mut(&mut self) -> Option<&mut LiveGame> {
        match self.content_mut() {
            Content::Live(game) => Some(game),
            _ => None,
        }
    }
}
