//! The job that writes games or a picture to a file.

use std::path::PathBuf;
use std::sync::Arc;

use wuzi_disk as disk;
use wuzi_engine::Stop;
use wuzi_record::{Encoding, Loss, Record, Save, WriteError};
use wuzi_study as study;
use wuzi_words::{Language, Words};

use super::SavePicture;
use crate::platform::job::Request;
use crate::text;

/// The request to write a file.
pub(super) enum Write {
    /// Writes games, unless that would replace a file and lose something.
    Games(WriteGames),
    /// Writes games whose losses the player has agreed to.
    Confirmed(Arc<Save>),
    Picture(SavePicture),
}

/// The answer to a [`Write`] that has not failed.
pub(super) enum WriteOutcome {
    /// The file has been written, without whatever its format cannot hold.
    Written(Vec<Loss>),
    /// Nothing has been written, because it would replace a file and lose something.
    NeedsConfirmation(Save),
}

impl Request for Write {
    type Answer = Result<WriteOutcome, WriteError>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        answer(self.write());
    }
}

impl Write {
    fn write(self) -> Result<WriteOutcome, WriteError> {
        match self {
            Self::Games(games) => games.write(),
            Self::Confirmed(save) => {
                save.commit()?;
                Ok(WriteOutcome::Written(save.losses.clone()))
            }
            Self::Picture(SavePicture(path, figure, format)) => {
                disk::write_atomically(&path, &figure.encode(format)?)?;
                Ok(WriteOutcome::Written(Vec::new()))
            }
        }
    }
}

/// Games to be written, in the format that the path's extension names.
pub(super) struct WriteGames {
    pub path: PathBuf,
    pub games: Vec<Record>,
    /// The place among those games of the one that is on the board.
    pub shown_index: usize,
    /// The language in which a review is put into comments.
    pub language: Language,
    /// The encoding of the file that is at the path, if it is known.
    pub encoding: Option<Encoding>,
    /// Whether the games came from that file, so that whatever they lack was deleted on purpose.
    pub is_own_file: bool,
}

impl WriteGames {
    fn write(self) -> Result<WriteOutcome, WriteError> {
        let words = Words::new(self.language);
        let games = study::games_to_write(&self.path, (self.games, self.shown_index), |game| {
            text::put_review_in_comments(&words, game)
        });
        let mut save = Save::prepare(&self.path, &games, self.encoding)?;
        // Wuzi's games note the time of each move, but without a clock their players never saw that.
        if games.iter().all(|game| game.info.id.is_some() && game.info.clock.is_none()) {
            save.losses.retain(|&loss| loss != Loss::Times);
        }
        if self.is_own_file {
            save.losses.retain(|loss| !matches!(loss, Loss::Replaced(_)));
        }
        if save.replaces && !save.losses.is_empty() {
            return Ok(WriteOutcome::NeedsConfirmation(save));
        }
        save.commit()?;
        Ok(WriteOutcome::Written(save.losses))
    }
}
