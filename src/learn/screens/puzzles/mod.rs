//! The puzzles by theme: a tile for each idea, which starts a round on it.

mod list;

use bevy::prelude::*;
use wuzi_coach::progress::RECENT_TRIES;
use wuzi_coach::{Idea, rated_puzzles};
use wuzi_picture::Diagram;
use wuzi_words::t;

use crate::learn::training::{ChooseRenjuPuzzles, StartRound};
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, El, Shortcut, Ui, bottom_bar, grid};

const MAX_COLUMNS: usize = 5;
const MIN_TILE_WIDTH: f32 = 150.0;
const DIAGRAM_SIZE: f32 = 100.0;
const RULE_CHOICE_WIDTH: f32 = 320.0;
const NARROW_RULE_CHOICE_WIDTH: f32 = 210.0;
const BUTTON_WIDTH: f32 = 300.0;
/// An idea that has been tried fewer times than this counts as only begun.
const MIN_TRIES_TO_JUDGE: usize = 4;
/// The player is strong in an idea once they have solved this many of its recent puzzles.
const MIN_SOLVED_FOR_STRONG: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(list::plugin).add_screen(Screen::Puzzles, view);
}

fn view(ui: &Ui) -> El {
    let is_renju = ui.get::<Progress>().has_renju_puzzles();
    let rules = [(false, t!(ui, "puzzles-of-gomoku")), (true, t!(ui, "puzzles-of-renju"))];
    let rule_choice = ui.choice("puzzle-rule", rules, is_renju, ChooseRenjuPuzzles);
    let heading = El::row(space::NORMAL)
        .child(ui.title("puzzles").grow(1.0))
        .child(rule_choice.width(ui.wide_or(RULE_CHOICE_WIDTH, NARROW_RULE_CHOICE_WIDTH)));

    let ideas = Idea::ALL.into_iter().filter(|idea| idea.is_played(is_renju));
    let tiles = ideas.map(|idea| idea_tile(ui, idea));
    let list = ui.button("puzzle-list").on(Go::To(Screen::PuzzleList));
    El::column(ui.wide_or(space::ROOMY, space::NORMAL))
        .child(heading)
        .child(grid(ui.columns(MAX_COLUMNS, MIN_TILE_WIDTH), tiles))
        .child(El::spacer())
        .child(bottom_bar(ui, BUTTON_WIDTH, [list, run_button(ui)]))
}

fn run_button(ui: &Ui) -> El {
    let label = match ui.get::<Progress>().best_run() {
        _ if ui.is_narrow() => t!(ui, "run-short"),
        0 => t!(ui, "three-minute-run"),
        best => t!(ui, "run-with-best", n = best),
    };
    ui.labelled("run", label).primary().key(Shortcut::Key(KeyCode::Enter)).on(StartRound::Run)
}

/// Returns the tile that shows how well the player knows an idea, and starts a round on it.
fn idea_tile(ui: &Ui, idea: Idea) -> El {
    let name = text::idea_name(ui, idea);
    let (solved, tried) = ui.get::<Progress>().mastery(idea);
    let bar = ui.bar(solved as f32 / RECENT_TRIES as f32, ui.colors.good);
    ui.tile(format!("idea/{}", idea.name()), name.clone(), StartRound::Idea(idea))
        .child(idea_diagram(ui, idea))
        .child(ui.text(name, font::SMALL).bold().no_wrap())
        .child(bar.width(DIAGRAM_SIZE))
        .child(ui.text(t!(ui, mastery_message(solved, tried)), font::TINY).color(ui.colors.muted))
}

/// Returns a picture of an idea's simplest puzzle.
fn idea_diagram(ui: &Ui, idea: Idea) -> Option<El> {
    let simplest = rated_puzzles()
        .iter()
        .filter(|rated| rated.idea == idea)
        .map(|rated| rated.puzzle())
        .min_by_key(|puzzle| (puzzle.moves(), puzzle.stone_count()))?;
    Some(ui.diagram(Diagram::close_up(&simplest.game()), DIAGRAM_SIZE))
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
