//! The study's Games tab, which shows what was played in the position, and in which games.

use bevy::prelude::*;
use wuzi_rules::{Color as Side, Point};
use wuzi_study::Replay;
use wuzi_study::collection::{Filter, GameSummary, PositionStats, Scope, Tally};
use wuzi_words::t;

use super::filter::{CollectionFilter, CountAnyRule, color_button, only_mine_button, player_field};
use super::open::OpenGame;
use super::search::Search;
use crate::game::view::Marker;
use crate::study::marks::{draw_tag, percentage};
use crate::study::panel::tabs::{AddTab, TabView};
use crate::study::replay::PlayStone;
use crate::study::tools::Tab;
use crate::text;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, height, radius, space, stroke};
use crate::ui::{El, Ui};

/// This many of the commonest moves are drawn on the board.
const MOST_DRAWN_MOVES: usize = 8;

const WIDE_ROW_HEIGHT: f32 = 22.0;
/// A list may be this much higher than its rows, so that rounding does not make it scroll.
const LIST_SLACK: f32 = 1.0;
const NARROW_FIELD_MIN_WIDTH: f32 = 160.0;
const MOVE_COLUMN: f32 = 40.0;
const COUNT_COLUMN: f32 = 54.0;
const YEAR_COLUMN: f32 = 34.0;

// The bar of a move's results, with a part each for Black's wins, the draws and White's wins.
const BAR_HEIGHT: f32 = 15.0;
const BAR_FONT: f32 = 11.0;
const BLACK_PART: Color = Color::srgb(0.03, 0.03, 0.03);
const DRAW_PART: Color = Color::srgb(0.45, 0.45, 0.45);
const WHITE_PART: Color = Color::srgb(0.93, 0.93, 0.93);
/// A part of the bar has room for its percentage if its share is larger than this.
const LABELLED_SHARE: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_tab(Tab::Games, TabView { id: "tab-games", content, draw_marks });
}

fn content(ui: &Ui, study: &Replay) -> El {
    let search = ui.get::<Search>();
    if search.results.as_ref().is_some_and(|results| results.is_empty) {
        return empty_collection(ui);
    }
    let statistics = match search.position_stats(ui.board()) {
        Some(stats) => statistics(ui, search, stats),
        None => El::spacer(),
    };
    let buttons = [any_rule_button(ui, study), only_mine_button(ui), more_filters_button(ui)];
    El::column(space::TIGHT).child(statistics).child(player_filter(ui)).child(ui.toolbar(buttons))
}

/// Tags the commonest moves with what the side to move has scored, and how often each was played.
fn draw_marks(marker: &mut Marker) {
    let Some(stats) = marker.ui.get::<Search>().position_stats(marker.board) else { return };
    let Some((_, commonest)) = stats.moves.first() else { return };
    let side = marker.board.game().to_move();
    for &(point, tally) in stats.moves.iter().take(MOST_DRAWN_MOVES) {
        let emphasis = (tally.games as f32 / commonest.games as f32).sqrt();
        let score = tally.score(side).map_or("–".into(), percentage);
        let count = text::short_count(tally.games.into());
        draw_tag(marker, point, emphasis, score, Some(count));
    }
}

/// Returns what the tab shows while the collection has no games.
fn empty_collection(ui: &Ui) -> El {
    let help = El::column(0.0)
        .padding(space::CLOSE, space::HAIR)
        .child(ui.caption(t!(ui, "collection-help")).named("collection-empty"));
    El::column(space::TIGHT)
        .child(ui.scrolling_text("collection-help", 0, help))
        .child(ui.toolbar([ui.button("imports").small().on(Go::To(Screen::Imports))]))
}

/// Returns the field for a player's name, and the buttons for the side that they had.
fn player_filter(ui: &Ui) -> El {
    let field = player_field(ui)
        .height(height::COMPACT)
        .padding(space::CLOSE, 0.0)
        .grow(1.0)
        .style(|node| node.min_width = px(ui.wide_or(0.0, NARROW_FIELD_MIN_WIDTH)));
    let buttons = Side::BOTH
        .map(|side| color_button(ui, side).height(height::COMPACT).padding(space::THIN, 0.0));
    El::row(space::TIGHT).wrapping().child(field).children(buttons)
}

/// Returns the button that counts the games of every rule. It stays on if the study's is unknown.
fn any_rule_button(ui: &Ui, study: &Replay) -> El {
    let is_on = ui.get::<CollectionFilter>().counts_any_rule;
    let is_rule_known = Filter::rule_for(study.record()).is_some();
    ui.button("any-rule")
        .small()
        .toggle(is_on || !is_rule_known)
        .enabled(is_rule_known)
        .on(CountAnyRule(!is_on))
}

/// Returns the button for the whole filter. It is lit while a part that the tab lacks is set.
fn more_filters_button(ui: &Ui) -> El {
    let filter = ui.get::<CollectionFilter>().filter.clone();
    let other_parts = Filter { player: String::new(), color: None, scope: Scope::All, ..filter };
    let is_lit = other_parts != Filter::default();
    ui.button("more-filters").small().toggle(is_lit).on(Go::To(Screen::Collection))
}

/// Returns the number of games that reach the position, their next moves, and the newest of them.
fn statistics(ui: &Ui, search: &Search, stats: &PositionStats) -> El {
    let rule = search.results.as_ref().and_then(|results| results.key.filter.rule);
    let count = ui.one_line("games-reach", ui.caption(text::games_reaching(ui, stats, rule)));
    let moves =
        list(ui, "played", &stats.moves, |slot, &(point, tally)| move_row(ui, slot, point, tally));
    let divider =
        moves.is_some().then(|| El::row(0.0).height(stroke::THIN).fill(ui.colors.rim, 0.0));
    let games = list(ui, "reaching", &stats.games, |slot, game| game_row(ui, slot, game));
    El::column(space::HAIR)
        .grow(1.0)
        .child(count.style(|node| node.margin.left = px(space::CLOSE)))
        .child(moves)
        .child(divider)
        .child(games)
}

/// Returns a list that is no higher than its rows, or `None` if there are no items.
fn list<T>(ui: &Ui, id: &'static str, items: &[T], row: impl Fn(usize, &T) -> El) -> Option<El> {
    if items.is_empty() {
        return None;
    }
    let version = ui.get::<Search>().version;
    let rows = ui.rows_in_view(id, (items.len(), row_height(ui)), None).showing(version);
    let shown = rows.shown.clone().enumerate().map(|(slot, index)| row(slot, &items[index]));
    let max_height = items.len() as f32 * row_height(ui) + LIST_SLACK;
    let list = ui.list(rows, El::column(0.0).children(shown));
    Some(list.style(|node| node.max_height = px(max_height)))
}

fn row_height(ui: &Ui) -> f32 {
    ui.wide_or(WIDE_ROW_HEIGHT, height::TOUCH)
}

fn empty_row(ui: &Ui) -> El {
    El::row(space::NORMAL)
        .height(row_height(ui))
        .padding(space::CLOSE, 0.0)
        .fill(Color::NONE, radius::SMALL)
        .hover(ui.colors.hover)
}

/// Returns a row with a move, how often it was played, and its results. A click plays the move.
fn move_row(ui: &Ui, slot: usize, point: Point, tally: Tally) -> El {
    let name = ui.board().rules().size().point_name(point);
    let spoken = t!(
        ui,
        "played-tally",
        point = name.as_str(),
        n = tally.games,
        black = tally.black,
        draw = tally.draw,
        white = tally.white
    );
    let count = El::row(0.0)
        .width(COUNT_COLUMN)
        .child(El::spacer())
        .child(ui.caption(tally.games.to_string()).no_wrap());
    empty_row(ui)
        .child(ui.text(name, font::SMALL).bold().no_wrap().width(MOVE_COLUMN))
        .child(count)
        .child(results_bar(ui, tally))
        .on_press(format!("played/{slot}"), spoken, PlayStone(point))
}

/// Returns a bar of Black's wins, the draws and White's wins.
fn results_bar(ui: &Ui, tally: Tally) -> El {
    let decided = tally.black + tally.draw + tally.white;
    let part = |count: u32, background: Color, text_color: Color| {
        let share = count as f32 / decided.max(1) as f32;
        let label = (share > LABELLED_SHARE)
            .then(|| ui.text(percentage(share), BAR_FONT).color(text_color).no_wrap());
        El::row(0.0)
            .height(BAR_HEIGHT)
            .centered()
            .fill(background, 0.0)
            .style(|node| node.width = percent(100.0 * share))
            .child(label)
    };
    El::row(0.0)
        .grow(1.0)
        .height(BAR_HEIGHT + 2.0 * stroke::THIN)
        .border(ui.colors.rim, stroke::THIN)
        .child(part(tally.black, BLACK_PART, Color::WHITE))
        .child(part(tally.draw, DRAW_PART, Color::WHITE))
        .child(part(tally.white, WHITE_PART, Color::BLACK))
}

/// Returns a row with a game's players, result and year. A click opens the game.
fn game_row(ui: &Ui, slot: usize, game: &GameSummary) -> El {
    let players = text::pairing(ui, game);
    let title = ui.text(players.clone(), font::SMALL);
    let year = game.date.chars().take(4).collect();
    empty_row(ui)
        .child(ui.one_line(format!("players/{slot}"), title).grow(1.0))
        .child(ui.text(text::score(game.result).into(), font::SMALL).no_wrap())
        .child(ui.caption(year).no_wrap().width(YEAR_COLUMN))
        .on_press(format!("game/{slot}"), players, OpenGame(game.id))
}
