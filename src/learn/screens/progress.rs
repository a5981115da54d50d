//! My results: for one kind of game at a time, the results against each level and the rating.

use bevy::prelude::*;
use wuzi_coach::progress::{GameKind, GameResult};
use wuzi_engine::Level;
use wuzi_words::t;

use super::widgets::rating_card;
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::navigation::Screen;
use crate::ui::sizes::{font, height, space};
use crate::ui::{AddViews, El, Ui, back_button, compact, grid};

const EMPTY_PAGE_WIDTH: f32 = 560.0;
const EMPTY_CARD_GAP: f32 = 18.0;
const EMPTY_CARD_PADDING: f32 = 34.0;
const EMPTY_CARD_FACE_SIZE: f32 = 42.0;
const RATING_CARD_HEIGHT: f32 = 190.0;

const MIN_TABS: usize = 3;
const MAX_TABS: usize = 4;
const MIN_TAB_WIDTH: f32 = 170.0;
const TAB_HEIGHT: f32 = 40.0;

const ROW_HEIGHT: f32 = 41.0;
const NAME_COLUMN: f32 = 160.0;
const NARROW_NAME_COLUMN: f32 = 112.0;
const NARROW_HEADER_FONT: f32 = 12.0;
const FACE_SIZE: f32 = 32.0;
const NARROW_FACE_SIZE: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenTab>().add_observer(choose_tab).add_screen(Screen::Progress, view);
}

/// A tab shows one kind of game. The tab `None` has the games that were stored without their kind.
type Tab = Option<GameKind>;

/// The tab that the player has chosen, if they have chosen one.
#[derive(Resource, Default)]
struct ChosenTab(Option<Tab>);

/// Shows the results of another kind of game.
#[derive(Event, Clone)]
struct ChooseTab(Tab);

fn choose_tab(event: On<ChooseTab>, mut chosen: ResMut<ChosenTab>) {
    chosen.0 = Some(event.0);
}

fn view(ui: &Ui) -> El {
    let progress = ui.get::<Progress>();
    let tabs = progress.kinds();
    let chosen = ui.get::<ChosenTab>().0.filter(|tab| tabs.contains(tab));
    let Some(tab) = chosen.or(tabs.first().copied()) else { return empty_page(ui) };

    let rating = rating_card(ui, "play-rating", "play-unrated", &progress.play_rating(tab));
    let results = ui
        .beside(space::LOOSE)
        .child(results_table(ui, tab).grow(1.0))
        .child(rating.height(RATING_CARD_HEIGHT));
    let page = El::column(space::WIDE)
        .child(ui.title("progress"))
        .child(tab_row(ui, &tabs, tab))
        .child(results)
        .child(back_button(ui));
    compact(ui, ui.screen_layout().panel.width(), page)
}

/// Returns the page for a player who has no results yet.
fn empty_page(ui: &Ui) -> El {
    let faces = Level::ALL.map(|level| ui.face(level, EMPTY_CARD_FACE_SIZE));
    let card = ui
        .card(EMPTY_CARD_GAP)
        .padding(space::LOOSE, EMPTY_CARD_PADDING)
        .centered()
        .child(El::row(space::WIDE).wrapping().centered().children(faces))
        .child(ui.text(t!(ui, "no-results"), font::BODY).named("no-results"));
    let page =
        El::column(space::WIDE).child(ui.title("progress")).child(card).child(back_button(ui));
    compact(ui, EMPTY_PAGE_WIDTH, page)
}

/// Returns the tabs round the chosen one. Its neighbours are always among them, so each tab can
/// be reached however many there are.
fn tab_row(ui: &Ui, tabs: &[Tab], chosen: Tab) -> El {
    let columns = ui.columns(MAX_TABS, MIN_TAB_WIDTH).max(MIN_TABS);
    let chosen_index = tabs.iter().position(|&tab| tab == chosen).unwrap_or(0);
    let first = chosen_index.saturating_sub(columns - 2).min(tabs.len().saturating_sub(columns));
    let end = tabs.len().min(first + columns);
    let buttons = (first..end).map(|index| {
        let tab = tabs[index];
        let mut label = text::game_kind(ui, tab);
        if index + 1 == end && end < tabs.len() {
            label += " ›";
        }
        ui.labelled(format!("kind/{index}"), label)
            .small()
            .chosen(tab == chosen)
            .on(ChooseTab(tab))
            .height(TAB_HEIGHT)
    });
    if ui.is_narrow() { ui.buttons(buttons) } else { grid(columns, buttons) }
}

fn results_table(ui: &Ui, tab: Tab) -> El {
    let header_font = ui.wide_or(font::SMALL, NARROW_HEADER_FONT);
    let headers = ["won", "drawn", "lost", "with-help"]
        .map(|message| ui.text(t!(ui, message), header_font).color(ui.colors.muted).no_wrap());
    ui.card(0.0)
        .child(table_row(ui, El::row(0.0), headers).height(height::SMALL))
        .children(Level::ALL.map(|level| level_row(ui, tab, level)))
}

/// Returns the row that counts the player's games against one level.
fn level_row(ui: &Ui, tab: Tab, level: Level) -> El {
    let games = || ui.get::<Progress>().games(tab).filter(|game| game.level == level);
    let count_of = |result| games().filter(|game| game.result == result).count();
    let helped_count = games().filter(|game| game.helped).count();
    let name = El::row(ui.wide_or(space::ROOMY, space::SNUG))
        .child(ui.face(level, ui.wide_or(FACE_SIZE, NARROW_FACE_SIZE)))
        .child(ui.text(text::level(ui, level), ui.wide_or(font::LARGE, font::SMALL)).bold());
    let cells = [
        count_cell(ui, count_of(GameResult::Won)).named(format!("won/{level}")),
        count_cell(ui, count_of(GameResult::Drawn)),
        count_cell(ui, count_of(GameResult::Lost)).named(format!("lost/{level}")),
        count_cell(ui, helped_count).named(format!("helped/{level}")),
    ];
    table_row(ui, name, cells)
}

fn count_cell(ui: &Ui, count: usize) -> El {
    let color = if count == 0 { ui.colors.muted } else { ui.colors.text };
    ui.text(count.to_string(), font::LARGE).color(color)
}

fn table_row(ui: &Ui, name: El, cells: [El; 4]) -> El {
    El::row(0.0)
        .height(ROW_HEIGHT)
        .child(name.width(ui.wide_or(NAME_COLUMN, NARROW_NAME_COLUMN)))
        .children(cells.map(|cell| El::row(0.0).grow(1.0).centered().child(cell)))
}
