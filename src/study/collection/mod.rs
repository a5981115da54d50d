//! Searching the collection: by a filter on its own screen, and by the position in the study.

mod imports;
mod imports_screen;
mod screen;
pub mod tab;

use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use bevy::prelude::*;
use wuzi_engine::Stop;
use wuzi_record::{Record, RecordCursor};
use wuzi_rules::{Game, Rule};
use wuzi_store::StoreError;
use wuzi_study::Replay;
use wuzi_study::collection::{
    Collection, CollectionError, Filter, GameId, GameSummary, Import, PositionStats, Scope,
};

use self::imports::Imports;
use super::tools::{StudyTools, Tab};
use crate::game::board::{Board, BoardWriter, Content, Open};
use crate::platform::job::{Job, Request, Workers};
use crate::platform::storage::Storage;
use crate::schedule::{Step, StepSystems};
use crate::text;
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Navigation, Screen};
use crate::ui::notice::Notices;
use crate::ui::{AddViews, Editing};

/// So many games are listed. A filter finds the others.
const MOST_FOUND: usize = 1000;
const MOST_REACHING: usize = 100;

/// The ids of the fields whose every letter changes the filter.
pub mod filter_fields {
    pub const PLAYER: &str = "filter-player";
    pub const EVENT: &str = "filter-event";
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(imports::plugin)
        .add_screen(Screen::Collection, screen::view)
        .add_screen(Screen::Imports, imports_screen::view);
    app.init_resource::<Games>()
        .add_observer(set_filter)
        .add_observer(count_any_rule)
        .add_observer(fetch_game)
        .add_systems(Step, open_fetched.in_set(StepSystems::Files))
        .add_systems(Step, search.in_set(StepSystems::React));
}

/// With the date as it was typed.
#[derive(Event, Clone)]
pub struct SetFilter(pub Filter, pub String);

/// Says whether the study counts the games of every rule, and not only of the position's.
#[derive(Event, Clone, Copy)]
pub struct CountAnyRule(pub bool);

#[derive(Event, Clone, Copy)]
pub struct OpenGame(pub GameId);

/// What a search is for. Once any of it differs, the search is made again.
#[derive(Clone, Default, PartialEq)]
struct Wanted {
    folder: PathBuf,
    filter: Filter,
    /// The revision of the study's position, and none for the list of all games.
    position: Option<u64>,
    /// How often the collection has been changed.
    changes: u64,
}

#[derive(Default)]
pub struct Findings {
    pub is_empty: bool,
    /// How many games pass the filter.
    pub passing: usize,
    pub games: Vec<GameSummary>,
    pub imports: Vec<Import>,
    reached: Option<(u64, PositionStats)>,
    /// The only rule whose games were counted.
    pub rule: Option<Rule>,
    /// Why My games could not be brought up to date.
    behind: Option<CollectionError>,
}

#[derive(Resource, Default)]
pub struct Games {
    pub filter: Filter,
    pub date: String,
    pub counts_any_rule: bool,
    /// None until the first answer.
    pub found: Option<Findings>,
    /// Counts the answers, each of which sends a list back to its top.
    pub version: u64,
    asked: Option<Wanted>,
    searching: Job<Search, ()>,
    fetching: Job<Fetch, ()>,
}

impl Games {
    /// None while the position on the board has not been looked up.
    pub fn reached(&self, board: &Board) -> Option<&PositionStats> {
        self.found.as_ref()?.reached.as_ref().filter(|it| it.0 == board.revision()).map(|it| &it.1)
    }
}

struct Search {
    wanted: Wanted,
    game: Game,
    /// If My games may have changed, a message that comes once they are on the disk.
    written: Option<Receiver<bool>>,
}

impl Search {
    fn find(self) -> Result<(Findings, Option<StoreError>), CollectionError> {
        let Wanted { folder, filter, position, .. } = &self.wanted;
        let (mut collection, trouble) = Collection::open_to_read(folder)?;
        let mut found = Findings { rule: filter.rule, ..default() };
        if let Some(written) = self.written {
            written.recv().unwrap_or_default();
            found.behind = collection.sync_my_games().err();
        }
        found.is_empty = collection.is_empty()?;
        if let Some(revision) = *position {
            found.reached =
                Some((revision, collection.reaching(&self.game, filter, MOST_REACHING)?));
        } else {
            (found.passing, found.games) = collection.search(filter, MOST_FOUND)?;
            found.imports = collection.imports()?;
        }
        Ok((found, trouble))
    }
}

impl Request for Search {
    type Answer = Result<(Findings, Option<StoreError>), CollectionError>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        answer(self.find());
    }
}

struct Fetch(PathBuf, GameId);

impl Request for Fetch {
    type Answer = Result<Record, CollectionError>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        answer(
            Collection::open_to_read(&self.0).and_then(|(collection, _)| collection.record(self.1)),
        );
    }
}

fn set_filter(asked: On<SetFilter>, mut games: ResMut<Games>) {
    SetFilter(games.filter, games.date) = asked.clone();
}

fn count_any_rule(asked: On<CountAnyRule>, mut games: ResMut<Games>) {
    games.counts_any_rule = asked.0;
}

/// One search runs at a time, as SQLite does not hear a stop.
fn search(
    (mut games, mut notices): (ResMut<Games>, ResMut<Notices>),
    (board, desk, imports, screen): (Res<Board>, Res<StudyTools>, Res<Imports>, Res<State<Screen>>),
    (editing, storage, words, workers): (Res<Editing>, Res<Storage>, Res<Wording>, Res<Workers>),
) {
    match games.searching.answer(()) {
        Some(Ok((found, trouble))) => {
            trouble.into_iter().for_each(|it| notices.alert(text::store_error(&words, it)));
            if let Some(error) = &found.behind {
                notices.tell(text::my_games_behind(&words, error));
            }
            (games.found, games.version) = (Some(found), games.version + 1);
        }
        Some(Err(error)) => notices.alert(text::collection_error(&words, &error)),
        None => {}
    }
    let position = match *screen.get() {
        Screen::Collection | Screen::Imports => None,
        Screen::Board if board.study().is_some() && desk.tab == Tab::Games => {
            Some(board.revision())
        }
        _ => return (games.asked, games.found) = default(),
    };
    let mut filter = games.filter.clone();
    filter.player = editing.typed(filter_fields::PLAYER).unwrap_or(filter.player);
    filter.event = editing.typed(filter_fields::EVENT).unwrap_or(filter.event);
    if position.is_some() {
        // A position's figures are of one rule, and have the player's own games only on request.
        filter.rule = Filter::rule_for(board.record()).filter(|_| !games.counts_any_rule);
        if filter.scope == Scope::All {
            filter.scope = Scope::Imported;
        }
    }
    let wanted =
        Wanted { folder: storage.own_path(""), filter, position, changes: imports.changes };
    if games.asked.as_ref().is_some_and(|asked| asked.position.is_some() != position.is_some()) {
        games.found = None;
    }
    if games.asked.as_ref() != Some(&wanted) && !games.searching.is_busy() {
        let is_first = games.asked.replace(wanted.clone()).is_none();
        let search = Search {
            wanted,
            game: board.game().clone(),
            written: is_first.then(|| storage.written()),
        };
        games.searching.start((), search, &workers);
    }
}

fn fetch_game(
    asked: On<OpenGame>,
    mut games: ResMut<Games>,
    storage: Res<Storage>,
    workers: Res<Workers>,
) {
    games.fetching.start((), Fetch(storage.own_path(""), asked.0), &workers);
}

/// From a study, the game opens at that study's position, and Back returns to it.
fn open_fetched(
    (mut games, mut notices): (ResMut<Games>, ResMut<Notices>),
    (mut board, navigation, words): (BoardWriter, Res<Navigation>, Res<Wording>),
    mut commands: Commands,
    screen: Res<State<Screen>>,
) {
    let record = match games.fetching.answer(()) {
        Some(Ok(record)) => record,
        Some(Err(error)) => return notices.alert(text::collection_error(&words, &error)),
        None => return,
    };
    let is_strict = record.info.strict && record.result().is_none();
    let mut game = if is_strict {
        Replay::new(vec![record], 0)
    } else {
        Replay::study_of(&RecordCursor::new(record))
    };
    let Some(study) = board.study().filter(|_| navigation.is_within(Screen::Board) && !is_strict)
    else {
        return commands.trigger(Open::replay(game));
    };
    if *screen.get() == Screen::Board {
        game.find(study.game());
        game.symmetry = game.symmetry.then(study.symmetry);
    } else {
        commands.trigger(Go::BackTo(Screen::Board));
    }
    board.replace(|old| old.leading_to(Content::Replay(game)));
}
