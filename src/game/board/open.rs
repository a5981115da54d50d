//! Putting something else on the board.

use bevy::prelude::*;
use wuzi_coach::Attempt;
use wuzi_engine::Level;
use wuzi_play::LiveGame;
use wuzi_rules::{NamedOpening, Rule, Rules};
use wuzi_study::Replay;

use super::{AskAboutUnsaved, Board, BoardWriter, Content};
use crate::settings::Settings;
use crate::ui::navigation::Go;

#[derive(Event, Clone)]
pub enum Open {
    /// As it is set up in the settings.
    NewGame,
    /// The same, but renju from one of its 26 openings.
    FromOpening(NamedOpening),
    /// Against a level, whatever else is set up.
    PlainGame(Rules, Level),
    /// From the position shown, against the opponent in the settings.
    PlayOn,
    /// The round's next exercise.
    NextExercise,
    /// An exercise that leads back to this board.
    Aside(Box<Attempt>),
    /// Another game of the open file.
    GameOfFile(usize),
    /// The same replay, under a rule that its file did not state.
    UnderRule(Rule),
    /// A replay of what is shown.
    Replay,
    /// The position shown, to be changed freely.
    Editor,
    /// The board that this one was opened from.
    Previous,
    /// The nearest board that has unsaved work.
    Unsaved,
    /// The board is left, and the screen stays.
    Nothing,
    Content(Box<Content>),
}

impl Open {
    pub fn live(game: LiveGame) -> Self {
        Self::Content(Content::Live(game.into()).into())
    }

    pub fn replay(replay: Replay) -> Self {
        Self::Content(Content::Replay(replay).into())
    }
}

pub(super) fn open_board(
    open: On<Open>,
    mut board: BoardWriter,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if let Some(work) = work_left_by(&open, &board) {
        let wanted = open.event().clone().into();
        return commands.trigger(AskAboutUnsaved { work: work.clone(), wanted });
    }
    let live = |game: LiveGame| Content::Live(game.into());
    let content = match open.event() {
        Open::Replay => return board.replace(Board::into_replay),
        Open::Editor => return board.replace(Board::into_editor),
        Open::Previous => return board.replace(Board::into_previous),
        Open::Unsaved => return board.replace(Board::into_unsaved),
        Open::Nothing => return board.replace(|_| Board::default()),
        Open::NextExercise => return board.replace(Board::into_next_exercise),
        Open::Aside(attempt) => {
            return board.replace(|old| old.leading_to(Content::Puzzle(attempt.clone())));
        }
        Open::NewGame => Some(live(settings.game.new_game())),
        Open::FromOpening(opening) => Some(live(settings.game.game_from(*opening))),
        Open::PlainGame(rules, level) => Some(live(settings.game.plain_game(*rules, *level))),
        Open::PlayOn => {
            board.set_up_positions().for_each(Replay::dismiss_unsaved);
            Some(live(settings.game.play_on(board.game(), board.hides_fouls())))
        }
        Open::GameOfFile(index) => {
            board.replay().and_then(|replay| replay.other_game(*index)).map(Content::Replay)
        }
        Open::UnderRule(rule) => board.replay().map(|it| Content::Replay(it.under_rule(*rule))),
        Open::Content(content) => Some((**content).clone()),
    };
    if let Some(content) = content {
        board.replace(|_| Board::new(content));
        commands.trigger(Go::NewBoard);
    }
}

/// The first unsaved work that would no longer be on the board, or behind it.
fn work_left_by<'a>(open: &Open, board: &'a Board) -> Option<&'a Replay> {
    let own_file = board.work().and_then(Replay::file_id);
    let is_left = |work: &&Replay| match open {
        Open::Replay | Open::Editor | Open::Unsaved | Open::Aside(_) => false,
        Open::NextExercise => false,
        Open::Previous => work.file_id() == own_file,
        Open::GameOfFile(_) | Open::UnderRule(_) => work.file_id() != own_file,
        // A position that was set up is saved with the game that starts from it.
        Open::PlayOn => board.set_up_positions().all(|it| it.file_id() != work.file_id()),
        _ => true,
    };
    board.unsaved().find(is_left)
}
