//! The screen that lists the collection's games, under the filter.

use bevy::prelude::*;
use wuzi_study::collection::{Filter, GameSummary};
use wuzi_words::t;

use super::filter::{self, CollectionFilter, SetFilter};
use super::imports::empty_collection;
use super::open::OpenGame;
use super::request::SearchResults;
use super::search::Search;
use crate::study::lists;
use crate::text;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, height, space};
use crate::ui::{AddViews, El, Ui};

const LIST: &str = "collection-games";
const WIDE_ROW_HEIGHT: f32 = 40.0;
const RESULT_COLUMN: f32 = 46.0;
const DATE_COLUMN: f32 = 84.0;
const OPENING_COLUMN: f32 = 32.0;
const MOVES_COLUMN: f32 = 80.0;
/// An event's name is cut to this many characters.
const LONGEST_EVENT: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Collection, view);
}

fn view(ui: &Ui) -> El {
    let search = ui.get::<Search>();
    let content = match &search.results {
        None => El::spacer(),
        Some(results) if results.is_empty => empty_collection(ui),
        Some(results) => El::column(space::NORMAL)
            .grow(1.0)
            .child(filter::controls(ui))
            .child(list(ui, &results.games, search.version)),
    };
    let results = search.results.as_ref().filter(|results| !results.is_empty);
    let has_filter = ui.get::<CollectionFilter>().filter != Filter::default();
    let clear = ui.button("clear-filter").enabled(has_filter).on(SetFilter::default());
    let imports = ui.button("imports").on(Go::To(Screen::Imports));
    El::column(space::ROOMY)
        .child(lists::header(ui, results.map(|results| game_count(ui, results))))
        .child(content)
        .child(lists::footer(ui, [clear, imports]))
}

fn game_count(ui: &Ui, results: &SearchResults) -> El {
    let listed = results.games.len();
    let count = if listed < results.match_count {
        t!(ui, "newest-of", n = listed, total = results.match_count)
    } else {
        t!(ui, "game-count", n = listed)
    };
    ui.caption(count).no_wrap().named("count")
}

fn list(ui: &Ui, games: &[GameSummary], version: u64) -> El {
    if games.is_empty() {
        return lists::no_match(ui);
    }
    let rows = ui.rows_in_view(LIST, (games.len(), row_height(ui)), None).showing(version);
    let shown = rows.shown.clone().enumerate().map(|(slot, index)| row(ui, &games[index], slot));
    ui.list(rows, El::column(0.0).children(shown))
}

fn row_height(ui: &Ui) -> f32 {
    ui.wide_or(WIDE_ROW_HEIGHT, height::LARGE)
}

/// Returns a game's row. Its ids hold its `slot` in the view, so scrolling leaves the focus in place.
fn row(ui: &Ui, game: &GameSummary, slot: usize) -> El {
    let players = text::pairing(ui, game);
    let title = ui.text(players.clone(), font::LABEL).bold();
    let result = ui.text(text::score(game.result).into(), font::LABEL).no_wrap();
    let mut cells = El::row(space::ROOMY)
        .child(ui.one_line(format!("players/{slot}"), title).grow(3.0))
        .child(result.width(RESULT_COLUMN));
    if !ui.is_tall() {
        cells = cells.children(detail_cells(ui, game, slot));
    }
    let card = ui
        .card(0.0)
        .grow(1.0)
        .height(row_height(ui) - 2.0 * space::HAIR)
        .padding(space::ROOMY, 0.0)
        .style(|node| node.justify_content = JustifyContent::Center)
        .hover(ui.colors.button)
        .child(cells)
        .on_press(format!("game/{slot}"), players, OpenGame(game.id));
    El::row(0.0).height(row_height(ui)).padding(space::TIGHT, space::HAIR).child(card)
}

/// Returns the cells for a game's event, date, opening and length.
fn detail_cells(ui: &Ui, game: &GameSummary, slot: usize) -> [El; 4] {
    let event = ui.caption(text::shortened(&game.event, LONGEST_EVENT));
    let cell = |text: String, width| ui.caption(text).no_wrap().width(width);
    [
        ui.one_line(format!("event/{slot}"), event).grow(2.0),
        cell(game.date.clone(), DATE_COLUMN),
        cell(game.opening.clone().unwrap_or_default(), OPENING_COLUMN),
        cell(t!(ui, "move-count", n = game.moves), MOVES_COLUMN),
    ]
}
