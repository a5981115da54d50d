//! Changing a study: edits, undo and redo, turning the board, and merging another file.

use bevy::prelude::*;
use wuzi_record::can_merge;
use wuzi_rules::Symmetry;
use wuzi_study::Change;
use wuzi_words::t;

use crate::game::board::BoardWriter;
use crate::saving::files::ReadForMerge;
use crate::text;
use crate::ui::language::Wording;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change_study).add_observer(merge_file);
}

/// Asks for a change to the study on the board.
#[derive(Event, Clone)]
pub(super) enum ChangeStudy {
    Edit(Change),
    Undo,
    Redo,
    /// Turns or flips the view of the board, and leaves the record as it is.
    Transform(Symmetry),
}

/// Makes the change that has been asked for.
fn change_study(change: On<ChangeStudy>, mut board: BoardWriter) {
    board.edit_replay(|study| match change.event().clone() {
        ChangeStudy::Edit(edit) => {
            study.edit(edit);
        }
        ChangeStudy::Undo => study.undo(),
        ChangeStudy::Redo => study.redo(),
        ChangeStudy::Transform(symmetry) => study.symmetry = study.symmetry.then(symmetry),
    });
}

/// Merges a file's games into the study, and tells the player what was added and what was left out.
fn merge_file(
    read: On<ReadForMerge>,
    mut board: BoardWriter,
    mut notices: ResMut<Notices>,
    words: Res<Wording>,
) {
    let file = &read.0;
    let total = file.games.len();
    let unmergeable = file.games.iter().filter(|game| !can_merge(board.record(), game)).count();
    let nodes_before = board.record().node_count();
    let Some((is_changed, left_out)) = board.edit_replay(|study| study.merge(file.clone())) else {
        return;
    };

    if unmergeable > 0 {
        notices.alert(t!(words, "merge-misfits", n = unmergeable, total = total));
    }
    let omissions = text::left_out_of_merge(&words, &left_out);
    let is_complete = omissions.is_none();
    if let Some(omissions) = omissions {
        notices.alert(omissions);
    }
    if is_changed {
        notices.show_note(t!(words, "merged", n = board.record().node_count() - nodes_before));
    } else if is_complete && unmergeable < total {
        notices.show_note(t!(words, "merged-nothing"));
    }
}
