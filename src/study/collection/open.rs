//! Opening one of the collection's games on the board.

use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_engine::Stop;
use wuzi_record::{Record, RecordCursor};
use wuzi_study::Replay;
use wuzi_study::collection::{Collection, CollectionError, GameId};

use crate::game::board::{BoardWriter, Content, Open};
use crate::platform::job::{Job, Request, Workers};
use crate::platform::storage::Storage;
use crate::schedule::{Step, StepSystems};
use crate::text;
use crate::ui::language::Wording;
use crate::ui::navigation::{Go, Navigation, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fetching>()
        .add_observer(fetch_game)
        .add_systems(Step, open_fetched_game.in_set(StepSystems::Files));
}

/// Asks for one of the collection's games to be opened.
#[derive(Event, Clone, Copy)]
pub(super) struct OpenGame(pub GameId);

/// The job that reads the game which is to be opened.
#[derive(Resource, Default)]
struct Fetching {
    job: Job<FetchGame, ()>,
}

/// A request for the record of one game.
struct FetchGame {
    folder: PathBuf,
    id: GameId,
}

impl Request for FetchGame {
    type Answer = Result<Record, CollectionError>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        let opened = Collection::open_to_read(&self.folder);
        answer(opened.and_then(|(collection, _)| collection.record(self.id)));
    }
}

/// Starts to read the game that the player has picked.
fn fetch_game(
    open: On<OpenGame>,
    mut fetching: ResMut<Fetching>,
    storage: Res<Storage>,
    workers: Res<Workers>,
) {
    let request = FetchGame { folder: super::folder(&storage), id: open.0 };
    fetching.job.start((), request, &workers);
}

/// Opens the game once it has been read. If it was picked from a study, Back returns to that.
fn open_fetched_game(
    mut fetching: ResMut<Fetching>,
    mut notices: ResMut<Notices>,
    mut board: BoardWriter,
    navigation: Res<Navigation>,
    screen: Res<State<Screen>>,
    words: Res<Wording>,
    mut commands: Commands,
) {
    let record = match fetching.job.answer(()) {
        Some(Ok(record)) => record,
        Some(Err(error)) => {
            notices.alert(text::collection_error(&words, &error));
            return;
        }
        None => return,
    };
    // An unfinished strict game cannot be studied, as that would show its fouls.
    if record.info.strict && record.result().is_none() {
        commands.trigger(Open::replay(Replay::new(vec![record], 0)));
        return;
    }

    let mut game = Replay::study_of(&RecordCursor::new(record));
    let Some(study) = board.study().filter(|_| navigation.is_within(Screen::Board)) else {
        commands.trigger(Open::replay(game));
        return;
    };
    if *screen.get() == Screen::Board {
        // A game that was picked in the tab opens at the study's position, turned the same way.
        game.find(study.game());
        game.symmetry = game.symmetry.then(study.symmetry);
    } else {
        commands.trigger(Go::BackTo(Screen::Board));
    }
    board.replace(|old| old.leading_to(Content::Replay(game)));
}
