//! The filter on My games, by words and by result.
//!
//! The list reads only the games in view. Once a filter is set, all are read, a batch at a time.

use std::collections::HashMap;
use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_study::{Query, Replay, SearchText};
use wuzi_words::{Language, Words, t};

use super::MyGames;
use super::requests::{Entry, ReadGames};
use crate::platform::job::{Job, Workers};
use crate::saving::LeftProfile;
use crate::schedule::{Step, StepSystems};
use crate::text::{self, Players};
use crate::ui::language::Wording;
use crate::ui::navigation::Screen;
use crate::ui::sizes::space;
use crate::ui::{Editing, El, Field, Ui};

const FIELD: &str = "filter";
/// So many games are read at a time, which a browser does between two frames.
const BATCH_SIZE: usize = 100;
/// A list of at most this many games needs no filter.
const SHORT_LIST: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Filter>()
        .add_observer(change_filter)
        .add_observer(clear_filter)
        .add_systems(OnEnter(Screen::Games), forget_outdated)
        .add_systems(Step, apply.run_if(in_state(Screen::Games)).in_set(StepSystems::React));
}

/// What the player looks for, and the games that have been found.
#[derive(Resource, Default)]
pub(super) struct Filter {
    /// The text that the field holds while it is closed.
    text: String,
    outcome: Option<Outcome>,
    summaries: HashMap<PathBuf, Summary>,
    /// The language that the summaries are in.
    language: Option<Language>,
    reading: Job<ReadGames, ()>,
    /// What `rows` was worked out from.
    applied: Option<Search>,
    /// The list's rows that pass, or `None` while nothing is looked for.
    pub rows: Option<Vec<usize>>,
    /// The number of changes to what is looked for, each of which sends the list back to its top.
    pub version: u64,
}

impl Filter {
    /// Says whether more games may yet be found.
    pub fn is_reading(&self) -> bool {
        self.reading.is_busy()
    }
}

/// How a game ended for the player.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Won,
    Lost,
    Unfinished,
}

/// What the filter knows of one game.
#[derive(Default)]
struct Summary {
    /// The words that the game's row shows.
    text: SearchText,
    /// A draw has none, and nor has a finished game between two people.
    outcome: Option<Outcome>,
}

impl Summary {
    fn of(words: &Words, game: &Replay) -> Self {
        let players = Players::of_record(words, game);
        let outcome = match game.finish() {
            None => Some(Outcome::Unfinished),
            Some(finish) => (finish.winner().zip(players.you()))
                .map(|(winner, you)| if winner == you { Outcome::Won } else { Outcome::Lost }),
        };
        let verdict = game.finish().map(|finish| players.verdict(finish)).unwrap_or_default();
        let shown = [players.versus(), text::game_details(words, game), verdict].join(" ");
        Self { text: SearchText::new(&shown), outcome }
    }
}

/// Everything that decides which rows pass.
#[derive(PartialEq)]
struct Search {
    text: String,
    outcome: Option<Outcome>,
    games_listed: usize,
    games_read: usize,
}

#[derive(Event, Clone)]
enum ChangeFilter {
    Text(String),
    Outcome(Option<Outcome>),
}

/// Returns the field and the choice of result, unless the list is short.
pub(super) fn controls(ui: &Ui, game_count: usize) -> Option<El> {
    let filter = ui.get::<Filter>();
    if game_count <= SHORT_LIST && filter.rows.is_none() {
        return None;
    }
    let submit = |_: &Ui, typed: &str| Ok(ChangeFilter::Text(typed.into()).into());
    let field = Field::new(FIELD, t!(ui, "filter-my-games"), filter.text.clone(), submit);
    let options = [
        (None, t!(ui, "filter-all")),
        (Some(Outcome::Won), t!(ui, "filter-won")),
        (Some(Outcome::Lost), t!(ui, "filter-lost")),
        (Some(Outcome::Unfinished), t!(ui, "unfinished")),
    ];
    let parts = [
        ui.field(field.any_script()),
        ui.choice("outcome", options, filter.outcome, ChangeFilter::Outcome),
    ];
    let parts = parts.map(|part| if ui.is_tall() { part } else { part.grow(1.0) });
    Some(ui.beside(space::CLOSE).children(parts))
}

fn change_filter(change: On<ChangeFilter>, mut filter: ResMut<Filter>) {
    match change.event().clone() {
        ChangeFilter::Text(text) => filter.text = text,
        ChangeFilter::Outcome(outcome) => filter.outcome = outcome,
    }
}

fn clear_filter(_: On<LeftProfile>, mut filter: ResMut<Filter>) {
    *filter = Filter::default();
}

/// Forgets the summaries that may have changed since the list was last open.
fn forget_outdated(mut filter: ResMut<Filter>, words: Res<Wording>) {
    let is_same_language = filter.language.replace(words.language) == Some(words.language);
    let is_unfinished = |summary: &Summary| summary.outcome == Some(Outcome::Unfinished);
    filter.summaries.retain(|_, summary| is_same_language && !is_unfinished(summary));
    filter.reading = Job::default();
    filter.applied = None;
}

/// Finds the rows that pass, again at each letter that is typed and each batch that is read.
fn apply(
    filter: ResMut<Filter>,
    games: Res<MyGames>,
    editing: Res<Editing>,
    words: Res<Wording>,
    workers: Res<Workers>,
) {
    let filter = filter.into_inner();
    let summarise = |entry: Entry| entry.map(|game| Summary::of(&words, &game)).unwrap_or_default();
    for (path, entry) in filter.reading.answer(()).into_iter().flatten() {
        filter.summaries.insert(path, summarise(entry));
    }

    let paths = games.list.paths.as_deref().unwrap_or_default();
    let text = editing.typed(FIELD).unwrap_or_else(|| filter.text.clone());
    let search = Search {
        text: text.trim().to_owned(),
        outcome: filter.outcome,
        games_listed: paths.len(),
        games_read: filter.summaries.len(),
    };
    let is_set = !search.text.is_empty() || search.outcome.is_some();
    if is_set && !filter.reading.is_busy() && !filter.reading.has_failed(()) {
        let unread = paths.iter().filter(|&path| !filter.summaries.contains_key(path));
        let batch: Vec<PathBuf> = unread.take(BATCH_SIZE).cloned().collect();
        if !batch.is_empty() {
            filter.reading.start((), ReadGames { paths: batch }, &workers);
        }
    }
    if filter.applied.as_ref() == Some(&search) {
        return;
    }

    let query = Query::new(&search.text);
    let passes = |summary: &Summary| {
        query.matches(&summary.text)
            && (search.outcome.is_none() || summary.outcome == search.outcome)
    };
    let passing = |&row: &usize| filter.summaries.get(&paths[row]).is_some_and(passes);
    filter.rows = is_set.then(|| (0..paths.len()).filter(passing).collect());
    let is_other = |old: &Search| old.text != search.text || old.outcome != search.outcome;
    if filter.applied.as_ref().is_some_and(is_other) {
        filter.version += 1;
    }
    filter.applied = Some(search);
}
