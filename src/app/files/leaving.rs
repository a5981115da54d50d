//! Asks before moves and edits that are in no file are left behind, by opening something else or by quitting.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::save::Saves;
use super::{AskForPath, SaveStudy};
use crate::app::board::{Board, LeftUnsaved};
use crate::app::intent::{Intent, Then};
use crate::app::language::Wording;
use crate::app::navigation::{Go, Purpose};
use crate::app::notice::Notices;
use crate::app::platform::storage::Storage;
use crate::app::saving::{DropDrafts, LastGame};
use crate::app::turn::Open;
use crate::app::ui::UseField;
use crate::study::Replay;
use crate::text::{self, Words, t};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_about_unsaved).add_observer(quit).add_systems(First, hear_close_button);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Quit {
    IfAllIsSaved,
    Anyway,
}

fn hear_close_button(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    if events.read().any(|event| matches!(event, WindowEvent::WindowCloseRequested(_))) {
        commands.trigger(UseField::Leave);
        commands.trigger(Quit::IfAllIsSaved);
    }
}

fn unsaved_text(words: &Words, replay: &Replay) -> String {
    match replay.path() {
        Some(path) => t!(words, "unsaved-in-file", file = text::file_name(&path)),
        None => t!(words, "unsaved"),
    }
}

/// The answer that saves it, with its message.
fn save(replay: &Replay) -> (&'static str, Intent) {
    let message = if replay.is_study() { "save" } else { "save-as" };
    (message, Go::CLOSE.then(Open::replay(replay.clone())).then(SaveStudy))
}

fn ask_about_unsaved(left: On<LeftUnsaved>, mut notices: ResMut<Notices>, words: Res<Wording>) {
    let back = Open::replay(left.0.clone()).into();
    let answers = [save(&left.0), ("discard", Intent::default()), ("cancel", back)];
    notices.ask(unsaved_text(&words, &left.0), answers);
}

fn quit(
    asked: On<Quit>,
    (mut notices, mut saves): (ResMut<Notices>, ResMut<Saves>),
    (board, last, storage, words): (Res<Board>, Res<LastGame>, Res<Storage>, Res<Wording>),
    mut commands: Commands,
) {
    let mut ask = |text, save| {
        if !notices.has_question() {
            notices.ask(text, [save, ("quit-anyway", Quit::Anyway.into()), ("cancel", default())]);
        }
    };
    if *asked == Quit::IfAllIsSaved {
        if let Some(replay) = board.unsaved().next() {
            let all = board.unsaved().map(|replay| unsaved_text(&words, replay));
            let all = all.reduce(|all, next| text::two_sentences(&words, all, next));
            return ask(all.unwrap_or_default(), save(replay));
        }
        if let Some(game) =
            last.record().filter(|game| !saves.has_copy_of(game) && !storage.flush())
        {
            let save = match board.live() {
                Some(_) => ("save-as", AskForPath(Purpose::Save).into()),
                None => save(&Replay::new(vec![game.clone()], 0)),
            };
            return ask(t!(words, "unwritten"), save);
        }
        // What a question is about is in no other place, and a save under way may yet ask one.
        if notices.has_question() || saves.hold_quit() {
            return;
        }
    }
    commands.trigger(DropDrafts);
    commands.write_message(AppExit::Success);
}
