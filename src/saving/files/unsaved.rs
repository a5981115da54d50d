//! Asks before moves and edits that are in no file are left behind for another board. Nothing
//! changes until the player has answered.

use bevy::prelude::*;
use wuzi_study::Replay;
use wuzi_words::{Words, t};

use super::SaveStudy;
use crate::game::board::{AskAboutUnsaved, Board, LeaveBoard, Open};
use crate::text;
use crate::ui::intent::{Intent, Then};
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_board).add_observer(ask_about_unsaved).add_observer(discard);
}

/// Does what is wanted at once if the board has no unsaved work, and otherwise asks first.
fn leave_board(leave: On<LeaveBoard>, board: Res<Board>, mut commands: Commands) {
    let LeaveBoard(wanted) = leave.event();
    match board.unsaved().next() {
        Some(work) => {
            // Discarded work leaves the board at once, even if what is wanted then fails.
            let wanted = LeaveBoard(Open::Nothing.then(wanted.clone())).into();
            commands.trigger(AskAboutUnsaved { work: work.clone(), wanted });
        }
        None => wanted.send(&mut commands),
    }
}

/// Asks whether to save some work, to discard it, or to stay with it.
fn ask_about_unsaved(
    event: On<AskAboutUnsaved>,
    mut notices: ResMut<Notices>,
    board: Res<Board>,
    screen: Res<State<Screen>>,
    words: Res<Wording>,
) {
    let AskAboutUnsaved { work, wanted } = event.event();
    let discard_label = if work.is_downloaded() { "have-download" } else { "discard" };
    let answers = [
        save_answer(work, &board),
        (discard_label, Discard(work.clone()).then(wanted.clone())),
        ("cancel", intent_to_stay(work, &board, *screen.get())),
    ];
    notices.ask(unsaved_text(&words, work), answers);
}

/// Returns the sentence that says that some work is not saved.
pub(super) fn unsaved_text(words: &Words, work: &Replay) -> String {
    if work.is_downloaded() {
        t!(words, "check-download")
    } else if let Some(path) = work.path() {
        t!(words, "unsaved-in-file", file = text::file_name(&path))
    } else {
        t!(words, "unsaved")
    }
}

/// Returns the label and the intent of the answer that shows some work and saves it.
pub(super) fn save_answer(work: &Replay, board: &Board) -> (&'static str, Intent) {
    let label = if work.is_downloaded() {
        "download-again"
    } else if work.is_study() {
        "save"
    } else {
        "save-as"
    };
    let open = if board.holds_unsaved(work) { Open::Unsaved } else { Open::replay(work.clone()) };
    (label, open.then(Go::NewBoard).then(SaveStudy))
}

/// Returns the intent of Cancel, which leaves the player with their work.
fn intent_to_stay(work: &Replay, board: &Board, screen: Screen) -> Intent {
    if !board.holds_unsaved(work) {
        return Open::replay(work.clone()).into();
    }
    match screen {
        // These screens need the board for a preview of their own.
        _ if screen == Screen::Start || screen.sets_up_new_game() => Go::NewBoard.into(),
        Screen::PlayOn => Go::Back.into(),
        _ => Intent::default(),
    }
}

/// The player has no more need of this unsaved work.
#[derive(Event, Clone)]
struct Discard(Replay);

fn discard(event: On<Discard>) {
    let Discard(work) = event.event();
    work.dismiss_unsaved();
}
