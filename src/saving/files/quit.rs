//! Quitting, which first asks about anything that would be lost.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use wuzi_study::Replay;
use wuzi_words::{Words, t};

use super::AskForPath;
use super::save::Saves;
use super::unsaved::{save_answer, unsaved_text};
use crate::game::board::Board;
use crate::platform::storage::Storage;
use crate::saving::LastGame;
use crate::saving::drafts::RemoveDrafts;
use crate::text;
use crate::ui::UseField;
use crate::ui::intent::Intent;
use crate::ui::language::Wording;
use crate::ui::navigation::FilePurpose;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(quit).add_systems(First, quit_on_close_button);
}

/// Closes the window.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Quit {
    /// The player is asked first, if anything is unsaved.
    IfAllIsSaved,
    /// Whatever is unsaved is lost.
    Anyway,
}

fn quit_on_close_button(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    if events.read().any(|event| matches!(event, WindowEvent::WindowCloseRequested(_))) {
        commands.trigger(UseField::Leave);
        commands.trigger(Quit::IfAllIsSaved);
    }
}

fn quit(
    event: On<Quit>,
    mut notices: ResMut<Notices>,
    mut saves: ResMut<Saves>,
    work: PlayersWork,
    words: Res<Wording>,
    mut commands: Commands,
) {
    if *event == Quit::IfAllIsSaved {
        let warning = work.unsaved_edits(&words).or_else(|| work.unwritten_game(&saves, &words));
        // What an open question is about may be in no other place.
        if notices.has_question() {
            return;
        }
        if let Some(Warning { text, save }) = warning {
            let anyway = ("quit-anyway", Quit::Anyway.into());
            notices.ask(text, [save, anyway, ("cancel", Intent::default())]);
            return;
        }
        // A save that is under way may yet ask a question.
        if saves.postpone_quit() {
            return;
        }
    }
    commands.trigger(RemoveDrafts);
    commands.write_message(AppExit::Success);
}

/// A warning that quitting would lose something.
struct Warning {
    text: String,
    /// The label and the intent of the answer that saves it.
    save: (&'static str, Intent),
}

/// The places that may hold something which is in no file.
#[derive(SystemParam)]
struct PlayersWork<'w> {
    board: Res<'w, Board>,
    last_game: Res<'w, LastGame>,
    storage: Res<'w, Storage>,
}

impl PlayersWork<'_> {
    /// Warns of every file with unsaved edits, and offers to save the first.
    fn unsaved_edits(&self, words: &Words) -> Option<Warning> {
        let first = self.board.unsaved().next()?;
        let sentences = self.board.unsaved().map(|work| unsaved_text(words, work));
        let text = sentences.reduce(|text, next| text::two_sentences(words, text, next))?;
        Some(Warning { text, save: save_answer(first, &self.board) })
    }

    /// Warns of a last game that the data folder would not take, unless it was saved elsewhere.
    fn unwritten_game(&self, saves: &Saves, words: &Words) -> Option<Warning> {
        let game = self.last_game.record()?;
        if saves.has_copy_of(game) || self.storage.flush() {
            return None;
        }
        let save = match self.board.live() {
            Some(_) => ("save-as", AskForPath(FilePurpose::Save).into()),
            None => save_answer(&Replay::new(vec![game.clone()], 0), &self.board),
        };
        Some(Warning { text: t!(words, "unwritten"), save })
    }
}
