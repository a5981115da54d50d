//! The [`Open`] event, which puts something else on the board.

use bevy::prelude::*;
use wuzi_engine::Level;
use wuzi_play::LiveGame;
use wuzi_rules::{NamedOpening, Rule, Rules};
use wuzi_study::Replay;

use super::{AskAboutUnsaved, Board, BoardWriter, Content};
use crate::settings::Settings;
use crate::ui::navigation::Go;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_board);
}

/// Asks for something else on the board.
#[derive(Event, Clone)]
pub enum Open {
    /// Starts the game that is set up in the settings.
    NewGame,
    /// Starts a game of renju from one of its 26 openings, with the players in the settings.
    FromOpening(NamedOpening),
    /// Starts a game against a level, whatever else is set up.
    PlainGame(Rules, Level),
    /// Starts a game from the position that is shown, against the opponent in the settings.
    PlayOn,
    /// Opens the round's next exercise.
    NextExercise,
    /// Opens an exercise or a lesson that leads back to this board.
    Aside(Box<Content>),
    /// Opens content in this board's place, so that it leads back to where this board does.
    Instead(Box<Content>),
    /// Opens the game with this index in the open file.
    GameOfFile(usize),
    /// Opens the replay again, under a rule that its file did not state.
    UnderRule(Rule),
    /// Opens a replay of what is shown.
    Replay,
    /// Opens the position that is shown in the editor.
    Editor,
    /// Goes back to the board that this one was opened from.
    Previous,
    /// Goes back to the nearest board that has unsaved work.
    Unsaved,
    /// Clears the board, and stays on the same screen.
    Nothing,
    /// Opens content that the sender has made.
    Content(Box<Content>),
}

impl Open {
    pub fn live(game: LiveGame) -> Self {
        Self::Content(Box::new(Content::Live(Box::new(game))))
    }

    pub fn replay(replay: Replay) -> Self {
        Self::Content(Box::new(Content::Replay(replay)))
    }
}

/// Opens what was asked for. If that would lose unsaved work, asks the player first.
fn open_board(
    open: On<Open>,
    mut board: BoardWriter,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let open = open.event();
    if let Some(work) = board.unsaved().find(|work| would_lose(open, &board, work)) {
        commands.trigger(AskAboutUnsaved { work: work.clone(), wanted: open.clone().into() });
        return;
    }
    if matches!(open, Open::PlayOn) {
        for position in board.set_up_positions() {
            position.dismiss_unsaved();
        }
    }
    match open {
        Open::Replay => board.replace(Board::into_replay),
        Open::Editor => board.replace(Board::into_editor),
        Open::Previous => board.replace(Board::into_previous),
        Open::Unsaved => board.replace(Board::back_to_unsaved),
        Open::NextExercise => board.replace(Board::into_next_exercise),
        Open::Nothing => board.replace(|_| Board::default()),
        Open::Aside(content) => board.replace(|old| old.leading_to(Content::clone(content))),
        Open::Instead(content) => board.replace(|old| old.replaced_by(Content::clone(content))),
        _ => {
            if let Some(content) = new_content(open, &board, &settings) {
                board.replace(|_| Board::new(content));
                commands.trigger(Go::NewBoard);
            }
        }
    }
}

/// Returns the content for a request that starts afresh, with no board to lead back to.
fn new_content(open: &Open, board: &Board, settings: &Settings) -> Option<Content> {
    let live = |game: LiveGame| Some(Content::Live(Box::new(game)));
    match open {
        Open::NewGame => live(settings.game.new_game()),
        Open::FromOpening(opening) => live(settings.game.game_from(*opening)),
        Open::PlainGame(rules, level) => live(settings.game.plain_game(*rules, *level)),
        Open::PlayOn => live(settings.game.play_on(board.game(), board.hides_fouls())),
        Open::GameOfFile(index) => board.replay()?.other_game(*index).map(Content::Replay),
        Open::UnderRule(rule) => Some(Content::Replay(board.replay()?.under_rule(*rule))),
        Open::Content(content) => Some(Content::clone(content)),
        _ => None,
    }
}

/// Says whether a request would leave this work neither on the board nor behind it.
fn would_lose(open: &Open, board: &Board, work: &Replay) -> bool {
    let is_shown = work.file_id() == board.saveable().and_then(Replay::file_id);
    match open {
        Open::Replay | Open::Editor | Open::Unsaved | Open::Aside(_) | Open::NextExercise => false,
        Open::Previous | Open::Instead(_) => is_shown,
        Open::GameOfFile(_) | Open::UnderRule(_) => !is_shown,
        // A position that was set up is saved with the game that starts from it.
        Open::PlayOn => board.set_up_positions().all(|set_up| set_up.file_id() != work.file_id()),
        _ => true,
    }
}
