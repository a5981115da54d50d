//! Reading an open file again in another encoding, without losing what has been done to it.
//!
//! The bytes are those that were first read, as a save has put wrongly decoded text into UTF-8 for
//! good. Every edit since then is made again on top of them, whether it was saved or not.

use wuzi_record::{NodeId, Record};

use super::history::Way;
use super::source::{NO_KNOWN_EDIT, Saved};
use super::{GameFile, Replay};

impl Replay {
    /// This replay, with its edits, reviews and position, on its file as it has been read again.
    /// None if the edits do not fit that reading.
    pub fn carried_over_to(&self, file: GameFile) -> Option<Self> {
        let mut again = Self::of_file(file);
        for entry in self.entries() {
            again.go_back_to(entry.game, entry.rule, &entry.at)?;
            again.edit(entry.change.clone());
        }
        let (shown, count) = self.place_in_file();
        for index in 0..count {
            let old = self.game_of_file(index);
            if old.node(old.main_end()).notes().review.is_some() {
                again.go_back_to(index, old.rules().rule(), &Way::default())?;
                again.annotate(|record| copy_reviews(old, record));
            }
        }
        again.go_back_to(shown, self.rules().rule(), &Way::to(self.record(), self.at()))?;
        again.set_study(self.is_study());
        again.turn = self.turn;

        let saved = self.source.as_ref()?.saved();
        let is_as_read =
            !self.is_unsaved() && !self.can_undo() && saved.stamp == self.as_read()?.stamp;
        let edit = if is_as_read { 0 } else { NO_KNOWN_EDIT };
        again.set_saved(Saved { edit, downloaded: None, ..saved });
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
