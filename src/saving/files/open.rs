//! Opening a game from a file or the command line, and what becomes of a file that has been read.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use wuzi_play::{LiveGame, Who};
use wuzi_record::Info;
use wuzi_rules::ByColor;
use wuzi_study as study;
use wuzi_study::{FileSource, FirstGame, GameFile};
use wuzi_words::t;

use super::read::{FileLoader, FinishedRead, Read, ReadPurpose};
use super::{FileSystems, FollowLink, UsePath};
use crate::game::board::{Board, LeaveBoard, Open};
use crate::launch::{Launch, StartWith};
use crate::saving::LastGame;
use crate::saving::autosave::ReopenLastGame;
use crate::saving::import::OfferImport;
use crate::schedule::Step;
use crate::text;
use crate::ui::intent::{Intent, Then};
use crate::ui::language::Wording;
use crate::ui::navigation::{FilePurpose, Go, Navigation, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_file)
        .add_systems(Startup, open_at_launch)
        .add_systems(Step, finish_reading.in_set(FileSystems::Read));
}

/// A file that is to be merged into the study has been read.
#[derive(Event)]
pub struct ReadForMerge(pub Arc<GameFile>);

/// Starts to read a file that has been chosen to be opened or merged.
fn open_file(
    chosen: On<UsePath>,
    mut reader: FileLoader,
    mut notices: ResMut<Notices>,
    board: Res<Board>,
    words: Res<Wording>,
    mut commands: Commands,
) {
    let UsePath(purpose, path) = chosen.event();
    let read_purpose = match purpose {
        FilePurpose::Open => ReadPurpose::Open,
        FilePurpose::Merge => ReadPurpose::Merge,
        _ => return,
    };
    if board.forbids_help() {
        notices.show_note(t!(words, "no-files-yet"));
    } else if *purpose == FilePurpose::Open
        && let Some(import) = OfferImport::of(path)
    {
        commands.trigger(import);
    } else {
        let source = FileSource { path: path.clone(), ..default() };
        reader.start(text::file_name(path), Read::File(source), read_purpose);
    }
}

/// Opens whatever the command line has asked for.
fn open_at_launch(mut launch: ResMut<Launch>, mut opener: Opener, mut commands: Commands) {
    let intent = match std::mem::take(&mut launch.start_with) {
        StartWith::StartScreen => return,
        StartWith::LastGame { is_paused } => ReopenLastGame { is_paused }.into(),
        StartWith::Link(link) => FollowLink(link).into(),
        StartWith::Game { rules, seats } => {
            Open::live(LiveGame::new(rules, seats, Info::default())).into()
        }
        StartWith::File { file, seats } => opener.intent_to_open(file, seats),
    };
    intent.send(&mut commands);
}

/// Does with a file what it was read for, or says why it could not be read.
fn finish_reading(
    mut reader: FileLoader,
    mut opener: Opener,
    last_game: Res<LastGame>,
    board: Res<Board>,
    navigation: Res<Navigation>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let Some(FinishedRead { name, purpose, result }) = reader.poll(navigation.overlay) else {
        return;
    };
    let mut file = match result {
        Ok(file) => file,
        Err(error) => {
            let cause = text::read_error(&opener.words, &error);
            opener.notices.alert(t!(opener.words, "cannot-open", file = name, cause = cause));
            return;
        }
    };
    match purpose {
        ReadPurpose::Open => {
            // A copy of a strict game that is still being played hides its fouls too.
            let is_strict = last_game.unfinished().is_some_and(|own| own.info.strict);
            let first_game = &mut file.games[0];
            if is_strict && last_game.is_copied_in(first_game) {
                first_game.info.strict = true;
            }
            commands.trigger(LeaveBoard(opener.intent_to_open(file, default())));
        }
        ReadPurpose::Merge => {
            opener.show_warnings(&file);
            commands.trigger(ReadForMerge(file.into()));
        }
        ReadPurpose::Replace(file_id) => {
            let Some(old) = board.replay().filter(|old| old.file_id() == file_id) else { return };
            opener.show_warnings(&file);
            let Some(edited) = old.carried_over_to(file) else {
                opener.notices.alert(t!(opener.words, "edits-do-not-fit", file = name));
                return;
            };
            old.dismiss_unsaved();
            commands.trigger(Open::replay(edited));
            if *screen.get() == Screen::FileGames {
                commands.trigger(Go::FileGames);
            }
        }
    }
}

/// Opens files that have been read, and tells the player what was wrong with them.
#[derive(SystemParam)]
struct Opener<'w> {
    notices: ResMut<'w, Notices>,
    words: Res<'w, Wording>,
}

impl Opener<'_> {
    /// Shows a file's warnings, and returns the intent that opens it, on its list if it has many games.
    fn intent_to_open(&mut self, file: GameFile, seats: ByColor<Option<Who>>) -> Intent {
        self.show_warnings(&file);
        let opens_on_list = file.games.len() > 1 && file.chosen.is_none();
        match study::first_game(file, seats) {
            FirstGame::ToPlay(game) => Open::live(*game).into(),
            FirstGame::ToReplay(replay) if opens_on_list => {
                Open::replay(*replay).then(Go::FileGames)
            }
            FirstGame::ToReplay(replay) => Open::replay(*replay).into(),
        }
    }

    fn show_warnings(&mut self, file: &GameFile) {
        let lines: Vec<String> =
            file.warnings.iter().map(|warning| text::warning(&self.words, warning)).collect();
        if !lines.is_empty() {
            self.notices.alert(lines.join("\n"));
        }
    }
}
