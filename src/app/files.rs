//! Games in and out: file dialogs, dropped files, the clipboard and pictures.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use super::art::Diagram;
use super::board::Board;
use super::input::{Input, Pending};
use super::job::Job;
use super::language::{Words, t};
use super::notice::Notices;
use super::phrases::Coach;
use super::screens::{self, Overlay};
use super::settings::{Opponent, Settings};
use super::storage::write_atomically;
use super::time::Waker;
use super::{Step, StepSystems, phrases};
use crate::coach::explain;
use crate::gomocup::Who;
use crate::record::{self, Defaults, Format, Loss, NodeId, Opened, ReadError, Record, WriteError};
use crate::rules::{ByColor, Game};

/// No person dismisses a dialog this quickly: the system has none to show.
const INSTANT_DISMISSAL: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Errands>().add_systems(Step, finish_errands.in_set(StepSystems::Input));
}

/// Present where the system's file dialogs may be tried. Without them the path is typed.
#[derive(Resource)]
pub struct NativeDialogs;

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
    Picture,
    Engine,
}

enum Done {
    Picked(Purpose, Option<PathBuf>),
    NoDialog(Purpose),
    /// With what to call the source in a message.
    Read(String, Result<Opened, ReadError>),
    Written(String, Result<Vec<Loss>, WriteError>),
}

#[derive(Resource, Default)]
struct Errands {
    jobs: Vec<Job<Done>>,
    /// It counts for as long as the window says that it waits.
    dialog: Option<Job<Done>>,
}

fn start(world: &mut World, work: impl FnOnce() -> Done + Send + 'static) {
    let job = Job::start(world.resource::<Waker>(), |_| work());
    world.resource_mut::<Errands>().jobs.push(job);
}

impl Purpose {
    pub fn message(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Save => "save-as",
            Self::Picture => "export-png",
            Self::Engine => "choose-engine",
        }
    }

    /// The name that is suggested for a new file.
    pub fn file_name(self, board: &Board) -> Option<String> {
        let fits_sgf = record::write(&[Record::new(board.rules())], Format::Sgf).is_ok();
        let extension = match self {
            Self::Open | Self::Engine => return None,
            Self::Save => if fits_sgf { Format::Sgf } else { Format::Wuzi }.extension(),
            Self::Picture => "png",
        };
        Some(format!("wuzi-{}.{extension}", jiff::ZonedDateTime::now().strftime("%Y%m%d-%H%M%S")))
    }
}

pub fn ask_for_path(world: &mut World, purpose: Purpose) {
    if !world.contains_resource::<NativeDialogs>() {
        return screens::type_path(world, purpose);
    }
    world.insert_resource(Overlay::Waiting);
    let words = world.resource::<Words>();
    let mut dialog = AsyncFileDialog::new().set_title(t!(words, purpose.message()));
    let readable = Format::ALL.map(Format::extension);
    dialog = match purpose {
        Purpose::Open => {
            dialog.add_filter(t!(words, "game-files"), &readable).add_filter("*", &["*"])
        }
        Purpose::Save => [Format::Sgf, Format::Wuzi, Format::Psq, Format::Text]
            .map(Format::extension)
            .iter()
            .fold(dialog, |dialog, extension| {
                dialog.add_filter(format!(".{extension}"), &[extension])
            }),
        Purpose::Picture => dialog.add_filter("PNG", &["png"]),
        Purpose::Engine => dialog,
    };
    let name = purpose.file_name(world.resource());
    let job = Job::start(world.resource::<Waker>(), move |_| {
        let shown = Instant::now();
        let file = match name {
            Some(name) => block_on(dialog.set_file_name(name).save_file()),
            None => block_on(dialog.pick_file()),
        };
        match file {
            None if shown.elapsed() < INSTANT_DISMISSAL => Done::NoDialog(purpose),
            file => Done::Picked(purpose, file.map(PathBuf::from)),
        }
    });
    world.resource_mut::<Errands>().dialog = Some(job);
}

/// Gives a new file the suggested extension, if it has none.
pub fn with_extension(board: &Board, purpose: Purpose, mut path: PathBuf) -> PathBuf {
    if let (None, Some(suggested)) = (path.extension(), purpose.file_name(board)) {
        path.set_extension(Path::new(&suggested).extension().unwrap_or_default());
    }
    path
}

pub fn use_path(world: &mut World, purpose: Purpose, path: PathBuf) {
    let board = world.resource::<Board>();
    let name = phrases::file_name(&path);
    match purpose {
        Purpose::Open => {
            start(world, move || Done::Read(name, record::read_file(&path, Defaults::default())));
        }
        Purpose::Save => {
            // The other games of an open file go with it, in case this is that file.
            let (games, index) = board.file();
            let mut games = games.to_vec();
            games.splice(*index..games.len().min(index + 1), [board.record().clone()]);
            if Format::from_path(&path) != Some(Format::Sgf) {
                games.swap(0, *index);
            }
            let words = Words::new(world.resource::<Words>().language);
            start(world, move || {
                if Format::from_path(&path) == Some(Format::Sgf) {
                    games.iter_mut().for_each(|game| put_review_in_comments(&words, game));
                }
                Done::Written(name, record::write_file(&path, &games))
            });
        }
        Purpose::Picture => {
            let diagram = Diagram::of(board.game()).with_numbers(board.game());
            let theme = world.resource::<Settings>().theme;
            let write = move || write_atomically(&path, &diagram.png(theme)?);
            start(world, move || {
                Done::Written(name, write().map(|()| Vec::new()).map_err(Into::into))
            });
        }
        Purpose::Engine => {
            let game = &mut world.resource_mut::<Settings>().game;
            game.engine = Some(std::path::absolute(&path).unwrap_or(path));
            game.opponent = Opponent::Engine;
        }
    }
}

/// SGF has no place for a review but the comments.
fn put_review_in_comments(words: &Words, record: &mut Record) {
    let (coach, mut game) = (Coach::new(words, record.rules()), Game::new(record.rules()));
    for id in record.line_from(NodeId::ROOT).collect::<Vec<_>>() {
        let node = record.node(id).clone();
        if let (Some(played), Some(review)) = (node.played(), &node.notes().review) {
            let notes = record.notes_mut(id);
            let remark = coach.annotation(played, review, explain(&game, played, review));
            notes.comment = format!("{}\n{remark}", notes.comment).trim().into();
            notes.review = None;
        }
        if node.apply(&mut game).is_err() {
            break;
        }
    }
}

pub(super) fn open_dropped(world: &mut World) {
    let is_drop = |input: &mut Input| matches!(input, Input::Dropped(_));
    if let Some(Input::Dropped(path)) = world.resource_mut::<Pending>().0.take_if(is_drop) {
        use_path(world, Purpose::Open, path);
    }
}

/// Opens the game on the clipboard, or the file that it names. Bare moves go on the board in use.
pub fn paste(world: &mut World) {
    let pasted = world.resource_mut::<Clipboard>().fetch_text().poll_result();
    let text = pasted.and_then(Result::ok).unwrap_or_default();
    if Path::new(text.trim()).is_file() {
        return use_path(world, Purpose::Open, text.trim().into());
    }
    let rules = world.resource::<Board>().rules();
    let in_use = Defaults { rule: Some(rules.rule()), size: Some(rules.size()) };
    let words = world.resource::<Words>();
    let name = t!(words, "clipboard");
    start(world, move || {
        let read = |defaults| record::read_bytes(text.as_bytes(), None, defaults);
        let fitting = read(in_use).ok().filter(|opened| opened.warnings.is_empty());
        Done::Read(name, fitting.map_or_else(|| read(Defaults::default()), Ok))
    });
}

/// Copies the moves up to the position shown.
pub fn copy_moves(world: &mut World) {
    let written =
        record::write(&[Record::from_game(world.resource::<Board>().game())], Format::Text);
    let words = world.resource::<Words>();
    let (copied, failed) = (t!(words, "note-copied"), t!(words, "note-not-copied"));
    let note = match written {
        Err(error) => phrases::write_error(words, &error),
        Ok(written) => {
            let text = String::from_utf8_lossy(&written.bytes).trim().to_owned();
            world.resource_mut::<Clipboard>().set_text(text).map_or(failed, |()| copied)
        }
    };
    world.resource_mut::<Notices>().tell(note);
}

/// Puts a file's first game on the table: to play on if seats are given, or if it is one of ours
/// that was not finished, and otherwise to replay.
pub fn show(world: &mut World, opened: Opened, seats: ByColor<Option<Who>>) {
    let Opened { mut games, warnings } = opened;
    let is_ours = games[0].info.id.is_some() && games[0].leaf_count() == 1;
    // The file stays as it is: what happens from here is a game of its own.
    games.iter_mut().for_each(|game| game.info.id = None);
    let board = Board::replay(Arc::from(games), 0);
    let has_seats = seats.black.is_some() || seats.white.is_some();
    let board = if (has_seats || is_ours) && board.finish().is_none() {
        let named = Board::seats_of(board.info());
        let seats = ByColor::from_fn(|side| seats[side].clone().unwrap_or(named[side].clone()));
        Board::resume(board.record().clone(), seats)
    } else {
        board
    };
    screens::play(world, board);
    if !warnings.is_empty() {
        let words = world.resource::<Words>();
        let lines: Vec<String> = warnings.iter().map(|w| phrases::warning(words, w)).collect();
        world.resource_mut::<Notices>().alert(lines.join("\n"));
    }
}

fn finish_errands(world: &mut World) {
    let is_waiting = *world.resource::<Overlay>() == Overlay::Waiting;
    let mut errands = world.resource_mut::<Errands>();
    errands.dialog.take_if(|_| !is_waiting);
    let mut finished = Vec::from_iter(errands.dialog.as_ref().and_then(Job::poll));
    errands.jobs.retain(|job| job.poll().map(|done| finished.push(done)).is_none());
    for done in finished {
        if matches!(done, Done::Picked(..) | Done::NoDialog(_)) {
            world.insert_resource(Overlay::None);
        }
        let words = world.resource::<Words>();
        match done {
            Done::Picked(_, None) => {}
            Done::Picked(purpose, Some(picked)) => {
                let path = with_extension(world.resource(), purpose, picked.clone());
                // The dialog has asked before replacing only the name that it was given.
                match path != picked && path.exists() {
                    true => screens::type_path(world, purpose),
                    false => use_path(world, purpose, path),
                }
            }
            Done::NoDialog(purpose) => screens::type_path(world, purpose),
            Done::Read(_, Ok(opened)) => show(world, opened, default()),
            Done::Read(file, Err(error)) => {
                let text = t!(
                    words,
                    "cannot-open",
                    file = file,
                    cause = phrases::read_error(words, &error)
                );
                world.resource_mut::<Notices>().alert(text);
            }
            Done::Written(file, Ok(losses)) if losses.is_empty() => {
                let text = t!(words, "note-saved", file = file);
                world.resource_mut::<Notices>().tell(text);
            }
            Done::Written(file, written) => {
                let text = match written {
                    Ok(losses) => t!(
                        words,
                        "saved-without",
                        file = file,
                        losses = phrases::losses(words, &losses)
                    ),
                    Err(error) => t!(
                        words,
                        "cannot-save",
                        file = file,
                        cause = phrases::write_error(words, &error)
                    ),
                };
                world.resource_mut::<Notices>().alert(text);
            }
        }
    }
}
