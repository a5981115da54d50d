//! My progress: the results against each level, both ratings, and what the coach has noticed.

mod table;

use bevy::prelude::*;
use wuzi_coach::progress::GameKind;
use wuzi_engine::Level;
use wuzi_words::t;

use self::table::results_table;
use super::rating::rating_card;
use crate::platform::time::Now;
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::navigation::Screen;
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, El, Ui, back_button, grid};

/// The width of the cards beside the table, in the wide form and on a phone on its side.
const CARDS_WIDTH: f32 = 320.0;
const LOW_CARDS_WIDTH: f32 = 200.0;
const EMPTY_CARD_FACE_SIZE: f32 = 42.0;

const MIN_TABS: usize = 3;
const MAX_TABS: usize = 4;
const MIN_TAB_WIDTH: f32 = 170.0;
const TAB_HEIGHT: f32 = 40.0;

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
    let tabs = ui.get::<Progress>().kinds();
    let chosen = ui.get::<ChosenTab>().0.filter(|tab| tabs.contains(tab));
    let tab = chosen.or(tabs.first().copied());
    let results = match tab {
        Some(tab) => results_table(ui, tab),
        None => empty_card(ui),
    };
    let mut halves = [results.grow(1.0), cards(ui, tab)];
    // On an upright phone the table would push the ratings out of view.
    if ui.is_tall() {
        halves.reverse();
    }
    let mut halves = ui.beside(space::ROOMY).children(halves);
    if !ui.is_narrow() {
        halves = halves.grow(1.0).clipped();
    }
    El::column(space::ROOMY)
        .child(ui.title("progress"))
        .child(tab.map(|tab| tab_row(ui, &tabs, tab)))
        .child(halves)
        .child(ui.is_narrow().then(El::spacer))
        .child(back_button(ui))
}

/// Returns the rating in the tab's kind of game, the rating at puzzles, and the coach's notes.
fn cards(ui: &Ui, tab: Option<Tab>) -> El {
    let progress = ui.get::<Progress>();
    let width = if ui.is_tall() {
        ui.screen_layout().panel.width()
    } else {
        ui.wide_or(CARDS_WIDTH, LOW_CARDS_WIDTH)
    };
    let play = tab.map(|tab| {
        rating_card(ui, "play-rating", "play-unrated", &progress.play_rating(tab), width)
    });
    let puzzles =
        rating_card(ui, "rating-of-puzzles", "rating-none", &progress.puzzle_rating(), width);
    El::column(space::ROOMY).width(width).child(play).child(puzzles).child(coach_card(ui))
}

/// Says what today's round holds, and then the player's commonest error or, while the coach is
/// still at work, how many games wait to be searched for drills.
fn coach_card(ui: &Ui) -> El {
    let progress = ui.get::<Progress>();
    let round = progress.today(ui.get::<Now>().today, false);
    let pending_count = progress.pending_games().len();
    let note = if pending_count == 0 {
        ui.text(text::habit(ui, progress.habit()), font::NOTE).named("habit")
    } else {
        ui.text(t!(ui, "drills-owed", n = pending_count), font::NOTE).named("owed")
    };
    ui.card(space::TIGHT)
        .padding(space::LOOSE, space::ROOMY)
        .child(ui.caption(t!(ui, "today")))
        .child(ui.text(text::today_holds(ui, progress, &round), font::NOTE).named("today-holds"))
        .child(note.color(ui.colors.muted))
}

/// Returns what stands in for the table until the player has a result.
fn empty_card(ui: &Ui) -> El {
    let faces = Level::ALL.map(|level| ui.face(level, EMPTY_CARD_FACE_SIZE));
    ui.card(space::SECTION)
        .padding(space::LOOSE, space::PAGE)
        .centered()
        .child(El::row(space::NORMAL).wrapping().centered().children(faces))
        .child(ui.text(t!(ui, "no-results"), font::BODY).named("no-results"))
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
