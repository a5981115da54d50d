//! Opening a game from a file, the clipboard or the command line.

use std::cell::Cell;
use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use wuzi_disk as disk;
use wuzi_engine::Stop;
use wuzi_play::{LiveGame, Who};
use wuzi_record::{Encoding, Info, ReadError};
use wuzi_rules::{ByColor, Rules};
use wuzi_study as study;
use wuzi_study::{FileSnapshot, FileSource, FirstGame, GameFile};
use wuzi_words::{Words, t};

use super::UsePath;
use crate::game::board::{Board, LeaveBoard, Open};
use crate::launch::{Launch, StartWith};
use crate::platform::clipboard::Clipboard;
use crate::platform::job::{Job, Request, Workers};
use crate::platform::{IS_BROWSER, has_game_link};
use crate::saving::{ImportPlayer, LastGame, ReopenLastGame};
use crate::text;
use crate::ui::intent::{Intent, Then};
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Navigation, Overlay, Purpose, Screen};
use crate::ui::notice::Notices;

/// A smaller file is read before its progress could be seen.
const LARGE_FILE: u64 = 1 << 20;

/// Opens the game on the clipboard, or the file or the link that it names.
#[derive(Event, Clone)]
pub struct Paste;

/// The same, with the text at hand.
#[derive(Event, Clone)]
pub struct OpenText(pub String);

/// Asks to join the game with a friend whose link is in this text.
#[derive(Event, Clone)]
pub struct FollowLink(pub String);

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
    aim: Aim,
}

/// What becomes of the file once it has been read.
#[derive(Clone, Copy, Default, PartialEq)]
enum Aim {
    #[default]
    Open,
    /// It is merged into the study.
    Merge,
    /// It takes the place of the open file that has this id, and gets its edits.
    Replace(Option<u64>),
}

impl Reading {
    fn start(&mut self, name: String, read: Read, workers: &Workers, commands: &mut Commands) {
        let length = match &read {
            Read::File(origin) => disk::metadata(&origin.path).map_or(0, |facts| facts.length),
            Read::Again(read) => read.bytes.len() as u64,
            Read::Text(..) => 0,
        };
        if length > LARGE_FILE {
            self.progress = Some(0);
            commands.trigger(Go::Over(Overlay::Reading));
        }
        self.name = name;
        self.aim = Aim::Open;
        self.job.start((), read, workers);
    }
}

enum Read {
    File(FileSource),
    Again(FileSnapshot),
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
        let reported = Cell::new(None);
        let progress = |done: f32| {
            let percent = (100.0 * done) as u8;
            if reported.replace(Some(percent)) != Some(percent) {
                answer(Report::Progress(percent));
            }
            !stop.is_stopped()
        };
        answer(Report::Done(match self {
            Self::File(origin) => origin.read(Some(&progress)),
            Self::Again(read) => read.games(Some(&progress)),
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
        if board.forbids_help() {
            return notices.tell(t!(words, "no-files-yet"));
        }
        if let Some(import) = ImportPlayer::of(path).filter(|_| *purpose == Purpose::Open) {
            return commands.trigger(import);
        }
        let origin = FileSource { path: path.clone(), ..default() };
        reading.start(text::file_name(path), Read::File(origin), &workers, &mut commands);
        if *purpose == Purpose::Merge {
            reading.aim = Aim::Merge;
        }
    }
}

pub(super) fn read_again(
    asked: On<ReadAgain>,
    mut reading: ResMut<Reading>,
    (board, workers): (Res<Board>, Res<Workers>),
    mut commands: Commands,
) {
    let Some(replay) = board.replay() else { return };
    let Some(mut read) = replay.snapshot().cloned() else { return };
    read.source.encoding = Some(asked.0);
    reading.start(text::file_name(&read.source.path), Read::Again(read), &workers, &mut commands);
    reading.aim = Aim::Replace(replay.file_id());
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn paste(_: On<Paste>, mut clipboard: Clipboard, mut commands: Commands) {
    commands.trigger(OpenText(clipboard.read()));
}

#[cfg(target_family = "wasm")]
pub(super) fn paste(_: On<Paste>) {
    crate::platform::browser::ask_for_paste();
}

pub(super) fn open_text(
    pasted: On<OpenText>,
    (mut reading, mut notices): (ResMut<Reading>, ResMut<Notices>),
    (board, words, workers): (Res<Board>, Res<Wording>, Res<Workers>),
    mut commands: Commands,
) {
    if board.forbids_help() {
        return notices.tell(t!(words, "no-files-yet"));
    }
    let text = pasted.0.clone();
    if IS_BROWSER && text.is_empty() {
        return notices.alert(t!(words, "browser-no-paste"));
    }
    if has_game_link(&text) && !is_game(&text, board.rules()) {
        return commands.trigger(LeaveBoard(FollowLink(text).into()));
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
    board: Res<Board>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
) {
    let Reading { job, name, progress, aim } = reading.into_inner();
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
        Some(Report::Done(Ok(file))) if *aim == Aim::Merge => {
            tell_warnings(&file, &words, &mut notices);
            commands.trigger(ReadForMerge(file.into()));
        }
        Some(Report::Done(Ok(file))) if let Aim::Replace(id) = *aim => {
            let Some(old) = board.replay().filter(|old| old.file_id() == id) else { return };
            tell_warnings(&file, &words, &mut notices);
            let Some(again) = old.carried_over_to(file) else {
                return notices.alert(t!(words, "edits-do-not-fit", file = name.as_str()));
            };
            old.dismiss_unsaved();
            commands.trigger(Open::replay(again));
            if *screen.get() == Screen::FileGames {
                commands.trigger(Go::FileGames);
            }
        }
        Some(Report::Done(Ok(mut file))) => {
            // A copy of a strict game hides its fouls too.
            let is_strict = last.unfinished().is_some_and(|own| own.info.strict);
            file.games[0].info.strict |= is_strict && last.is_copied_in(&file.games[0]);
            commands.trigger(LeaveBoard(opening(file, default(), &words, &mut notices)));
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
        StartWith::StartScreen => return,
        StartWith::LastGame { is_paused } => ReopenLastGame { is_paused }.into(),
        StartWith::Link(link) => FollowLink(link).into(),
        StartWith::Game { rules, seats } => {
            Open::live(LiveGame::new(rules, seats, Info::default())).into()
        }
        StartWith::File { opened, seats } => opening(opened.into(), seats, &words, &mut notices),
        StartWith::NamedFile { file, seats } => opening(file, seats, &words, &mut notices),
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
