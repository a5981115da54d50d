//! Opening a game from a file, the clipboard or the command line.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::UsePath;
use crate::app::board::{Board, Content};
use crate::app::job::{Job, Request, Workers};
use crate::app::language::Wording;
use crate::app::launch::{Launch, Opening};
use crate::app::navigation::Purpose;
use crate::app::notice::Notices;
use crate::app::platform::clipboard::Clipboard;
use crate::app::saving::LastGame;
use crate::app::turn::Open;
use crate::engine::Stop;
use crate::play::{LiveGame, Who};
use crate::record::{self, Defaults, Info, Opened, ReadError};
use crate::rules::{ByColor, Rules};
use crate::study::{self, FirstGame};
use crate::text::{self, Words, t};

/// Opens the game on the clipboard, or the file that it names.
#[derive(Event, Clone)]
pub struct Paste;

#[derive(Resource, Default)]
pub(super) struct Reading {
    job: Job<Read, ()>,
    /// What to call the source in a message.
    name: String,
}

enum Read {
    File(PathBuf),
    /// With the rules in use.
    Text(String, Rules),
}

impl Request for Read {
    type Answer = Result<Opened, ReadError>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        answer(match self {
            Self::File(path) => record::read_file(&path, Defaults::default()),
            Self::Text(text, rules) => study::read_pasted(&text, rules),
        });
    }
}

pub(super) fn open_file(chosen: On<UsePath>, mut reading: ResMut<Reading>, workers: Res<Workers>) {
    if let UsePath(Purpose::Open, path) = chosen.event() {
        reading.name = text::file_name(path);
        reading.job.start((), Read::File(path.clone()), &workers);
    }
}

pub(super) fn paste(
    _: On<Paste>,
    (mut reading, mut clipboard): (ResMut<Reading>, Clipboard),
    (board, words, workers): (Res<Board>, Res<Wording>, Res<Workers>),
    mut commands: Commands,
) {
    let text = clipboard.read();
    if Path::new(text.trim()).is_file() {
        return commands.trigger(UsePath(Purpose::Open, text.trim().into()));
    }
    reading.name = t!(words, "clipboard");
    reading.job.start((), Read::Text(text, board.rules()), &workers);
}

pub(super) fn hear_reading(
    (mut reading, mut notices): (ResMut<Reading>, ResMut<Notices>),
    (words, last): (Res<Wording>, Res<LastGame>),
    mut commands: Commands,
) {
    match reading.job.answer(()) {
        Some(Ok(mut opened)) => {
            // A copy of a strict game hides its fouls too.
            let is_strict = last.unfinished().is_some_and(|own| own.info.strict);
            opened.games[0].info.strict |= is_strict && last.is_copied_in(&opened.games[0]);
            commands.trigger(first_game(opened, default(), &words, &mut notices));
        }
        Some(Err(error)) => {
            let cause = text::read_error(&words, &error);
            notices.alert(t!(words, "cannot-open", file = reading.name.as_str(), cause = cause));
        }
        None => {}
    }
}

pub(super) fn open_at_launch(
    (mut launch, mut notices): (ResMut<Launch>, ResMut<Notices>),
    words: Res<Wording>,
    mut commands: Commands,
) {
    commands.trigger(match std::mem::take(&mut launch.opening) {
        Opening::StartScreen => return,
        Opening::Game { rules, seats } => Open::live(LiveGame::new(rules, seats, Info::default())),
        Opening::File { opened, seats } => first_game(opened, seats, &words, &mut notices),
    });
}

/// The player is told of any warnings.
fn first_game(
    opened: Opened,
    seats: ByColor<Option<Who>>,
    words: &Words,
    notices: &mut Notices,
) -> Open {
    let lines: Vec<String> = opened.warnings.iter().map(|w| text::warning(words, w)).collect();
    if !lines.is_empty() {
        notices.alert(lines.join("\n"));
    }
    match study::first_game(opened.games, seats) {
        FirstGame::ToPlay(game) => Open::live(*game),
        FirstGame::ToReplay(replay) => Open::Content(Content::Replay(*replay).into()),
    }
}
