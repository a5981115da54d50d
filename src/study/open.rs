//! Opening a study, and going back from it to a plain replay.

use bevy::prelude::*;
use wuzi_record::{Record, RecordCursor};
use wuzi_study::Replay;

use super::analysis::SwitchAnalysis;
use crate::game::board::{BoardWriter, Content, Open};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_empty_study).add_observer(open_study).add_observer(close_study);
}

/// Opens a study of an empty board, under the rules in the settings.
#[derive(Event, Clone, Copy)]
pub(super) struct NewStudy;

/// Opens what the board shows as a study. A game that is not from a file is studied as a copy.
#[derive(Event, Clone, Copy)]
pub(super) struct OpenStudy;

/// Turns the study back into a plain replay, which has the coach's review.
#[derive(Event, Clone, Copy)]
pub(super) struct CloseStudy;

/// Puts an empty record on the board, as a study.
fn open_empty_study(_: On<NewStudy>, settings: Res<Settings>, mut commands: Commands) {
    let empty = RecordCursor::new(Record::new(settings.game.rules()));
    commands.trigger(Open::replay(Replay::study_of(&empty)));
}

/// Makes the open file editable, or else opens a copy of the game that leads back to it.
fn open_study(_: On<OpenStudy>, mut board: BoardWriter, mut commands: Commands) {
    let is_from_file = board.replay().and_then(Replay::file_id).is_some();
    if is_from_file {
        board.edit_replay(|replay| replay.set_study(true));
        commands.trigger(SwitchAnalysis::OFF);
    } else {
        board.mark_helped();
        let copy = Content::Replay(Replay::study_of(&board));
        board.replace(|old| old.leading_to(copy));
    }
}

/// Shows the study's record as a plain replay, and stops the analysis.
fn close_study(_: On<CloseStudy>, mut board: BoardWriter, mut commands: Commands) {
    board.edit_replay(|replay| replay.set_study(false));
    commands.trigger(SwitchAnalysis::OFF);
}
