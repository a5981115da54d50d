//! Reads an open file again in another encoding, without losing what has been done to it.
//!
//! The bytes are those that were first read, as a save has put wrongly decoded text into UTF-8 for
//! good. Every edit since then is made again on top of them, whether it was saved or not.

use wuzi_record::{NodeId, Record};

use super::Replay;
use crate::GameFile;
use crate::history::NodePath;
use crate::saving::{NO_EDIT, SaveState, UNKNOWN_EDIT};

impl Replay {
    /// Returns this replay, with its edits, reviews and position, on a new reading of its file.
    /// Returns `None` if the edits do not fit that reading.
    pub fn carried_over_to(&self, file: GameFile) -> Option<Self> {
        let mut again = Self::with_edits(file, self.entries().cloned()).ok()?;
        let (shown, count) = self.place_in_file();
        for index in 0..count {
            let old = self.game_of_file(index);
            if old.node(old.main_end()).notes().review.is_some() {
                again.return_to(index, old.rules().rule(), &NodePath::default())?;
                again.annotate(|record| copy_reviews(old, record));
            }
        }
        again.return_to(shown, self.rules().rule(), &NodePath::to(self.record(), self.at()))?;
        again.set_study(self.is_study());
        again.symmetry = self.symmetry;

        let saved = self.saved()?;
        let is_untouched =
            !self.is_unsaved() && !self.can_undo() && saved.stamp == self.snapshot()?.stamp;
        let edit = if is_untouched { NO_EDIT } else { UNKNOWN_EDIT };
        again.set_saved(SaveState { edit, downloaded: None, ..saved });
        Some(again)
    }
}

/// Copies the coach's review of each move, for as long as the two main lines are the same.
fn copy_reviews(from: &Record, to: &mut Record) {
    let pairs: Vec<_> = from.line_from(NodeId::ROOT).zip(to.line_from(NodeId::ROOT)).collect();
    for (old, new) in pairs {
        if from.node(old).played() != to.node(new).played() {
            break;
        }
        to.notes_mut(new).review.clone_from(&from.node(old).notes().review);
    }
}
