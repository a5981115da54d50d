//! Opening a game from a file, the clipboard or the command line.

use std::cell::Cell;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use super::UsePath;
use crate::app::board::Board;
#[cfg(not(target_family = "wasm"))]
use crate::app::friend::{Begin, Meet};
use crate::app::intent::{Intent, Then};
use crate::app::job::{Job, Request, Workers};
use crate::app::language::Wording;
use crate::app::launch::{Launch, Opening};
use crate::app::navigation::{Go, Navigation, Overlay, Purpose, Screen};
use crate::app::notice::Notices;
use crate::app::platform::IS_BROWSER;
use crate::app::platform::clipboard::Clipboard;
use crate::app::saving::{ImportPlayer, LastGame};
use crate::app::turn::{Browse, Open};
use crate::disk;
use crate::engine::Stop;
#[cfg(not(target_family = "wasm"))]
use crate::net::Link;
use crate::play::{LiveGame, Who};
use crate::record::{Encoding, Info, NodeId, ReadError};
use crate::rules::{ByColor, Rules};
use crate::study::{self, FirstGame, GameFile, Origin, Seek};
use crate::text::{self, Words, t};

/// A smaller file is read before its progress could be seen.
const LARGE_FILE: u64 = 1 << 20;

/// Opens the game on the clipboard, or the file or the link that it names.
#[derive(Event, Clone)]
pub struct Paste;

/// The same, with the text at hand.
#[derive(Event, Clone)]
pub struct OpenText(pub String);

/// Reads the open file again, in this encoding.
#[derive(Event, Clone)]
pub struct ReadAgain(pub Encoding);

/// A file that is to be merged into the study has been read.
#[derive(Event)]
pub struct ReadForMerge(pub Arc<GameFile>);

#[derive(Resource, Default)]
pub struct Reading {
    job: Job<Read, ()>,
    /// What to call the source in a message.
    pub name: String,
    /// In percent, while it is shown.
    pub progress: Option<u8>,
    /// The game and the position to come back to.
    place: Option<(usize, NodeId)>,
    /// The file is to be merged into the study.
    is_for_merge: bool,
}

impl Reading {
    fn start(&mut self, name: String, read: Read, workers: &Workers, commands: &mut Commands) {
        let is_large =
            |origin: &Origin| disk::facts(&origin.path).is_ok_and(|it| it.length > LARGE_FILE);
        if matches!(&read, Read::File(origin) if is_large(origin)) {
            self.progress = Some(0);
            commands.trigger(Go::Over(Overlay::Reading));
        }
        (self.name, self.place, self.is_for_merge) = (name, None, false);
        self.job.start((), read, workers);
    }
}

enum Read {
    File(Origin),
    /// With the rules in use.
    Text(String, Rules),
}

enum Report {
    Progress(u8),
    Done(Result<GameFile, ReadError>),
}

impl Request for Read {
    type Answer = Report;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Report)) {
        answer(Report::Done(match self {
            Self::File(origin) => {
                let reported = Cell::new(None);
                origin.read(Some(&|done| {
                    let percent = (100.0 * done) as u8;
                    if reported.replace(Some(percent)) != Some(percent) {
                        answer(Report::Progress(percent));
                    }
                    !stop.is_stopped()
                }))
            }
            Self::Text(text, rules) => study::read_pasted(&text, rules),
        }));
    }
}

pub(super) fn open_file(
    chosen: On<UsePath>,
    (mut reading, mut notices): (ResMut<Reading>, ResMut<Notices>),
    (board, words, workers): (Res<Board>, Res<Wording>, Res<Workers>),
    mut commands: Commands,
) {
    if let UsePath(purpose @ (Purpose::Open | Purpose::Merge), path) = chosen.event() {
        if board.bars_help() {
            return notices.tell(t!(words, "no-files-yet"));
        }
        if let Some(import) = ImportPlayer::of(path).filter(|_| *purpose == Purpose::Open) {
            return commands.trigger(import);
        }
        let origin = Origin { path: path.clone(), ..default() };
        reading.start(text::file_name(path), Read::File(origin), &workers, &mut commands);
        reading.is_for_merge = *purpose == Purpose::Merge;
    }
}

pub(super) fn read_again(
    asked: On<ReadAgain>,
    mut reading: ResMut<Reading>,
    (board, navigation, workers): (Res<Board>, Res<Navigation>, Res<Workers>),
    mut commands: Commands,
) {
    if let Some((replay, origin)) = board.replay().and_then(|it| Some((it, it.origin()?))) {
        let origin = Origin { encoding: Some(asked.0), ..origin.clone() };
        reading.start(text::file_name(&origin.path), Read::File(origin), &workers, &mut commands);
        let is_on_list = navigation.screen == Screen::FileGames;
        reading.place = (!is_on_list).then(|| (replay.place_in_file().0, replay.at()));
    }
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn paste(_: On<Paste>, mut clipboard: Clipboard, mut commands: Commands) {
    commands.trigger(OpenText(clipboard.read()));
}

#[cfg(target_family = "wasm")]
pub(super) fn paste(_: On<Paste>) {
    crate::app::platform::browser::ask_for_paste();
}

pub(super) fn open_text(
    pasted: On<OpenText>,
    (mut reading, mut notices): (ResMut<Reading>, ResMut<Notices>),
    (board, words, workers): (Res<Board>, Res<Wording>, Res<Workers>),
    mut commands: Commands,
) {
    if board.bars_help() {
        return notices.tell(t!(words, "no-files-yet"));
    }
    let text = pasted.0.clone();
    if IS_BROWSER && text.is_empty() {
        return notices.alert(t!(words, "browser-no-paste"));
    }
    #[cfg(not(target_family = "wasm"))]
    if let Some(link) = Link::within(&text).filter(|_| !is_game(&text, board.rules())) {
        return commands.trigger(Meet::Carefully(Begin::Join(link)));
    }
    if Path::new(text.trim()).is_file() {
        return commands.trigger(UsePath(Purpose::Open, text.trim().into()));
    }
    reading.start(t!(words, "clipboard"), Read::Text(text, board.rules()), &workers, &mut commands);
}

/// A game's comments may hold a link.
fn is_game(text: &str, rules: Rules) -> bool {
    let has_moves = |file: GameFile| file.games.iter().any(|it| it.main_moves().next().is_some());
    study::read_pasted(text, rules).is_ok_and(has_moves)
}

pub(super) fn hear_reading(
    (reading, mut notices): (ResMut<Reading>, ResMut<Notices>),
    (words, last, navigation): (Res<Wording>, Res<LastGame>, Res<Navigation>),
    mut commands: Commands,
) {
    let Reading { job, name, progress, place, is_for_merge } = reading.into_inner();
    // Closing the dialog is what cancels.
    if navigation.overlay != Overlay::Reading && progress.take().is_some() {
        job.cancel();
    }
    let report = job.answer(());
    if let Some(Report::Progress(percent)) = report {
        *progress = progress.and(Some(percent));
    } else if (report.is_some() || job.has_failed(())) && progress.take().is_some() {
        commands.trigger(Go::CLOSE);
    }
    match report {
        Some(Report::Done(Ok(file))) if *is_for_merge => {
            tell_warnings(&file, &words, &mut notices);
            commands.trigger(ReadForMerge(file.into()));
        }
        Some(Report::Done(Ok(mut file))) => {
            // A copy of a strict game hides its fouls too.
            let is_strict = last.unfinished().is_some_and(|own| own.info.strict);
            file.games[0].info.strict |= is_strict && last.is_copied_in(&file.games[0]);
            file.chosen = place.map(|(game, _)| game);
            opening(file, default(), &words, &mut notices).send(&mut commands);
            place.iter().for_each(|&(_, node)| commands.trigger(Browse(Seek::Node(node))));
        }
        Some(Report::Done(Err(error))) => {
            let cause = text::read_error(&words, &error);
            notices.alert(t!(words, "cannot-open", file = name.as_str(), cause = cause));
        }
        Some(Report::Progress(_)) | None => {}
    }
}

pub(super) fn open_at_launch(
    (mut launch, mut notices): (ResMut<Launch>, ResMut<Notices>),
    words: Res<Wording>,
    mut commands: Commands,
) {
    let intent = match std::mem::take(&mut launch.opening) {
        Opening::StartScreen => return,
        #[cfg(not(target_family = "wasm"))]
        Opening::Link(link) => Meet::Carefully(Begin::Join(link)).into(),
        Opening::Game { rules, seats } => {
            Open::live(LiveGame::new(rules, seats, Info::default())).into()
        }
        Opening::File { opened, seats } => opening(opened.into(), seats, &words, &mut notices),
        Opening::NamedFile { file, seats } => opening(file, seats, &words, &mut notices),
    };
    intent.send(&mut commands);
}

fn tell_warnings(file: &GameFile, words: &Words, notices: &mut Notices) {
    let lines: Vec<String> = file.warnings.iter().map(|w| text::warning(words, w)).collect();
    if !lines.is_empty() {
        notices.alert(lines.join("\n"));
    }
}

/// The player is told of any warnings. A file of many games opens on its list.
fn opening(
    file: GameFile,
    seats: ByColor<Option<Who>>,
    words: &Words,
    notices: &mut Notices,
) -> Intent {
    tell_warnings(&file, words, notices);
    let is_list = file.games.len() > 1 && file.chosen.is_none();
    match study::first_game(file, seats) {
        FirstGame::ToPlay(game) => Open::live(*game).into(),
        FirstGame::ToReplay(replay) if is_list => Open::replay(*replay).then(Go::FileGames),
        FirstGame::ToReplay(replay) => Open::replay(*replay).into(),
    }
}
