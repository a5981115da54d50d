//! The training screen: today's round, the puzzle rating, and the ways to everything else.

use bevy::prelude::*;
use wuzi_coach::progress::RECENT_TRIES;
use wuzi_coach::{Exercise, Idea, rated_puzzles};
use wuzi_picture::{Diagram, Shape};
use wuzi_words::t;

use super::lessons::lessons_done;
use super::widgets::rating_card;
use crate::learn::training::StartRound;
use crate::platform::time::Now;
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{AddViews, El, Shortcut, Ui, back_button, grid};

const TOP_ROW_HEIGHT: f32 = 196.0;
const SCREEN_BUTTON_HEIGHT: f32 = 50.0;

const TODAY_PADDING: f32 = 22.0;
const TODAY_BUTTON_WIDTH: f32 = 310.0;
const TODAY_BUTTON_HEIGHT: f32 = 46.0;
const DONE_BADGE_SIZE: f32 = 26.0;
/// The time that an exercise is expected to take, for the estimate on today's button.
const SECONDS_PER_EXERCISE: usize = 40;

/// The ideas that have a tile of their own.
const IDEAS: [Idea; 4] = [Idea::BlockThree, Idea::DoubleThree, Idea::FourThree, Idea::RunOfFours];
const MIN_TILE_WIDTH: f32 = 150.0;
const DIAGRAM_SIZE: f32 = 140.0;
const MASTERY_BAR_WIDTH: f32 = 170.0;
/// The width of a tile's diagram and of its bar, in a narrow window.
const NARROW_TILE_CONTENT: f32 = 110.0;
/// An idea that has been tried fewer times than this counts as only begun.
const MIN_TRIES_TO_JUDGE: usize = 4;
/// The player is strong in an idea once they have solved this many of its recent puzzles.
const MIN_SOLVED_FOR_STRONG: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Train, view);
}

fn view(ui: &Ui) -> El {
    let puzzle_rating = ui.get::<Progress>().puzzle_rating();
    let rating = rating_card(ui, "rating-of-puzzles", "rating-none", &puzzle_rating);
    let parts = if ui.is_narrow() {
        let rating = rating.style(|node| node.width = Val::Auto);
        vec![today_card(ui), screen_buttons(ui), idea_tiles(ui), rating]
    } else {
        let top_row = ui
            .beside(space::LOOSE)
            .height(TOP_ROW_HEIGHT)
            .child(today_card(ui).grow(1.0))
            .child(rating);
        vec![top_row, idea_tiles(ui), screen_buttons(ui)]
    };
    El::column(ui.wide_or(space::WIDE, space::NORMAL))
        .child(ui.title("train"))
        .children(parts)
        .child(El::spacer())
        .child(back_button(ui))
}

/// Returns the buttons that lead to the other training screens.
fn screen_buttons(ui: &Ui) -> El {
    let buttons = [
        ui.labelled("lessons", lessons_done(ui)).on(Go::To(Screen::Lessons)),
        ui.button("all-puzzles").on(Go::To(Screen::Puzzles)),
        ui.button("progress").on(Go::To(Screen::Progress)),
    ];
    ui.buttons(buttons.map(|button| button.height(SCREEN_BUTTON_HEIGHT)))
}

/// Returns the card that sums up what is left of today's round, and starts it.
fn today_card(ui: &Ui) -> El {
    let progress = ui.get::<Progress>();
    let round = progress.today(ui.get::<Now>().today, false);
    let is_done = round.is_empty();
    let heading = El::row(space::RELAXED)
        .child(ui.heading(t!(ui, "today")))
        .child(is_done.then(|| ui.badge(Shape::Tick, DONE_BADGE_SIZE, ui.colors.good)));
    ui.card(space::TIGHT)
        .padding(ui.wide_or(TODAY_PADDING, space::ROOMY), space::WIDE)
        .border(if is_done { ui.colors.good } else { ui.colors.accent }, stroke::NORMAL)
        .child(heading)
        .child(ui.text(text::today_holds(ui, progress, &round), font::BODY).named("today-holds"))
        .child(today_note(ui, progress))
        .child(El::spacer())
        .child(today_button(ui, &round))
}

/// Says how many games wait to be searched for drills, or else how regularly the player trains.
fn today_note(ui: &Ui, progress: &Progress) -> El {
    let pending_count = progress.pending_games().len();
    let note = if pending_count == 0 {
        ui.text(text::habit(ui, progress.habit()), font::NOTE).named("habit")
    } else {
        ui.text(t!(ui, "drills-owed", n = pending_count), font::NOTE).named("owed")
    };
    note.color(ui.colors.muted)
}

fn today_button(ui: &Ui, round: &[Exercise]) -> El {
    let button = if round.is_empty() {
        ui.labelled("today", t!(ui, "today-more"))
    } else {
        let minutes = (round.len() * SECONDS_PER_EXERCISE).div_ceil(60);
        ui.labelled("today", t!(ui, "today-start", n = minutes)).primary()
    };
    button
        .key(Shortcut::Key(KeyCode::Enter))
        .on(StartRound::Today { wants_more: round.is_empty() })
        .size(TODAY_BUTTON_WIDTH, TODAY_BUTTON_HEIGHT)
}

fn idea_tiles(ui: &Ui) -> El {
    let tiles = IDEAS.map(|idea| idea_tile(ui, idea));
    ui.section("one-idea", grid(ui.columns(IDEAS.len(), MIN_TILE_WIDTH), tiles))
}

/// Returns the tile that shows how well the player knows an idea, and starts a round on it.
fn idea_tile(ui: &Ui, idea: Idea) -> El {
    let name = t!(ui, &format!("idea-{}", idea.name()));
    let label = ui.text(name.clone(), ui.wide_or(font::LEAD, font::NOTE)).bold().no_wrap();
    let (solved, tried) = ui.get::<Progress>().mastery(idea);
    let bar = ui.bar(solved as f32 / RECENT_TRIES as f32, ui.colors.good);
    ui.tile(format!("idea/{}", idea.name()), name, StartRound::Idea(idea))
        .padding(space::CLOSE, space::ROOMY)
        .child(idea_diagram(ui, idea))
        .child(label.margin_top(space::HAIR))
        .child(bar.width(ui.wide_or(MASTERY_BAR_WIDTH, NARROW_TILE_CONTENT)))
        .child(ui.caption(t!(ui, mastery_message(solved, tried))).no_wrap())
}

/// Returns a picture of an idea's simplest puzzle.
fn idea_diagram(ui: &Ui, idea: Idea) -> Option<El> {
    let simplest = rated_puzzles()
        .iter()
        .filter(|rated| rated.idea == idea)
        .map(|rated| rated.puzzle())
        .min_by_key(|puzzle| (puzzle.moves(), puzzle.stone_count()))?;
    let size = ui.wide_or(DIAGRAM_SIZE, NARROW_TILE_CONTENT);
    Some(ui.diagram(Diagram::close_up(&simplest.game()), size))
}

fn mastery_message(solved: usize, tried: usize) -> &'static str {
    if tried == 0 {
        "mastery-new"
    } else if tried < MIN_TRIES_TO_JUDGE {
        "mastery-begun"
    } else if 2 * solved < tried {
        "mastery-weak"
    } else if solved < MIN_SOLVED_FOR_STRONG {
        "mastery-fair"
    } else {
        "mastery-strong"
    }
}
