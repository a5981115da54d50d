//! Asks before moves that are in no file are left behind, by opening something else or by quitting.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::AskForPath;
use super::save::Saves;
use crate::app::board::{Board, LeftUnsaved};
use crate::app::intent::{Intent, Then};
use crate::app::language::Wording;
use crate::app::navigation::{Go, Purpose};
use crate::app::notice::Notices;
use crate::app::platform::storage::Storage;
use crate::app::saving::LastGame;
use crate::app::turn::Open;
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
        commands.trigger(Quit::IfAllIsSaved);
    }
}

fn unsaved_text(words: &Words, replay: &Replay) -> String {
    match replay.origin() {
        Some(origin) => t!(words, "unsaved-in-file", file = text::file_name(&origin.path)),
        None => t!(words, "unsaved"),
    }
}

fn save_as(replay: &Replay) -> Intent {
    Open::replay(replay.clone()).then(AskForPath(Purpose::Save))
}

fn ask_about_unsaved(left: On<LeftUnsaved>, mut notices: ResMut<Notices>, words: Res<Wording>) {
    let back = Open::replay(left.0.clone()).into();
    let answers = [("save-as", save_as(&left.0)), ("discard", Intent::default()), ("cancel", back)];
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
            notices.ask(
                text,
                [("save-as", save), ("quit-anyway", Quit::Anyway.into()), ("cancel", default())],
            );
        }
    };
    if *asked == Quit::IfAllIsSaved {
        if let Some(replay) = board.unsaved() {
            return ask(unsaved_text(&words, replay), Go::CLOSE.then(save_as(replay)));
        }
        if let Some(game) =
            last.record().filter(|game| !saves.has_copy_of(game) && !storage.flush())
        {
            let save = match board.live() {
                Some(_) => AskForPath(Purpose::Save).into(),
                None => save_as(&Replay::new(vec![game.clone()], 0)),
            };
            return ask(t!(words, "unwritten"), save);
        }
        // What a question is about is in no other place, and a save under way may yet ask one.
        if notices.has_question() || saves.hold_quit() {
            return;
        }
    }
    commands.write_message(AppExit::Success);
}
