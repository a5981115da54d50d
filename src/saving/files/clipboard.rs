//! Copying the moves to the clipboard, and opening whatever is pasted.

use std::path::Path;

use bevy::prelude::*;
use wuzi_record as record;
use wuzi_record::{Format, Record};
use wuzi_rules::Rules;
use wuzi_study as study;
use wuzi_words::t;

use super::UsePath;
use super::read::{FileLoader, Read, ReadPurpose};
use crate::game::board::{Board, LeaveBoard};
use crate::platform::clipboard::{Clipboard, Copied, Pasted};
use crate::platform::{IS_BROWSER, has_game_link};
use crate::text;
use crate::ui::language::Wording;
use crate::ui::navigation::FilePurpose;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_moves)
        .add_observer(report_copy)
        .add_observer(paste)
        .add_observer(open_pasted_text);
}

/// Copies the moves up to the position that is shown.
#[derive(Event, Clone)]
pub struct CopyMoves;

/// Opens the game on the clipboard, or the file or the link that the clipboard names.
#[derive(Event, Clone)]
pub struct Paste;

/// Asks to join the game with a friend whose link is in this text.
#[derive(Event, Clone)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page cannot play a friend"))]
pub struct FollowLink(pub String);

fn copy_moves(
    _: On<CopyMoves>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
    board: Res<Board>,
    words: Res<Wording>,
    mut commands: Commands,
) {
    match record::write(&[Record::from_game(board.game())], Format::Text) {
        Ok(written) => {
            let moves = String::from_utf8_lossy(&written.bytes).trim().to_owned();
            clipboard.copy(moves, &mut commands);
        }
        Err(error) => notices.show_note(text::write_error(&words, &error)),
    }
}

/// Tells the player whether the moves were copied.
fn report_copy(copied: On<Copied>, mut notices: ResMut<Notices>, words: Res<Wording>) {
    let message = if copied.has_succeeded { "note-copied" } else { "note-not-copied" };
    notices.show_note(t!(words, message));
}

fn paste(_: On<Paste>, mut clipboard: Clipboard, mut commands: Commands) {
    clipboard.paste(&mut commands);
}

/// Follows a pasted link, opens the file of a pasted path, or else reads the text as a game.
fn open_pasted_text(
    pasted: On<Pasted>,
    mut reader: FileLoader,
    mut notices: ResMut<Notices>,
    board: Res<Board>,
    words: Res<Wording>,
    mut commands: Commands,
) {
    let text = pasted.text.clone();
    if board.forbids_help() {
        notices.show_note(t!(words, "no-files-yet"));
    } else if IS_BROWSER && text.is_empty() {
        notices.alert(t!(words, "browser-no-paste"));
    } else if has_game_link(&text) && !is_game(&text, board.rules()) {
        commands.trigger(LeaveBoard(FollowLink(text).into()));
    } else if Path::new(text.trim()).is_file() {
        commands.trigger(UsePath(FilePurpose::Open, text.trim().into()));
    } else {
        reader.start(t!(words, "clipboard"), Read::Text(text, board.rules()), ReadPurpose::Open);
    }
}

/// Says whether a text is a game with moves, in which case any link in it is only a comment.
fn is_game(text: &str, rules: Rules) -> bool {
    let Ok(file) = study::read_pasted(text, rules) else { return false };
    file.games.iter().any(|game| game.main_moves().next().is_some())
}
