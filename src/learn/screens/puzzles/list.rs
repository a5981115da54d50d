//! Every puzzle of the player's rule as a picture, by idea and by difficulty.

use bevy::prelude::*;
use wuzi_coach::progress::Completion;
use wuzi_coach::{Difficulty, Idea, RatedPuzzle};
use wuzi_picture::Diagram;
use wuzi_words::t;

use crate::learn::screens::widgets::{completion_mark, next_unsolved_bar};
use crate::learn::training::{PuzzleFilter, SetFilter, StartRound};
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::navigation::Screen;
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, El, Ui, grid};

const LIST_ID: &str = "puzzle-tiles";
const MAX_COLUMNS: usize = 5;
const MIN_TILE_WIDTH: f32 = 150.0;
const ROW_HEIGHT: f32 = 158.0;
const DIAGRAM_SIZE: f32 = 108.0;
const ARROW_WIDTH: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::PuzzleList, view);
}

fn view(ui: &Ui) -> El {
    let filter = *ui.get::<PuzzleFilter>();
    let puzzles = filter.puzzles(ui.get());
    let choices = [idea_stepper(ui, filter), difficulty_choice(ui, filter)];
    let choices = grid(if ui.is_narrow() { 1 } else { choices.len() }, choices);
    let next = puzzles.iter().position(|puzzle| !is_solved(ui, puzzle));
    El::column(ui.wide_or(space::ROOMY, space::CLOSE))
        .child(heading(ui, &puzzles))
        .child(choices)
        .child(puzzle_list(ui, filter, &puzzles))
        .child(next_unsolved_bar(ui, next, |first| StartRound::Puzzles { first }))
}

/// Says whether the player has solved a puzzle without help.
fn is_solved(ui: &Ui, rated: &RatedPuzzle) -> bool {
    ui.get::<Progress>().completion(rated.puzzle().id()) == Completion::Unaided
}

/// Returns the title, with the count of the listed puzzles that have been solved.
fn heading(ui: &Ui, puzzles: &[RatedPuzzle]) -> El {
    let solved_count = puzzles.iter().filter(|puzzle| is_solved(ui, puzzle)).count();
    El::row(0.0).child(ui.title("puzzle-list")).child(El::spacer()).child(ui.caption(t!(
        ui,
        "puzzles-done",
        n = solved_count,
        total = puzzles.len()
    )))
}

/// Returns the ideas to choose from, after `None`, which stands for all of them.
fn idea_options(ui: &Ui) -> Vec<Option<Idea>> {
    let mut options = vec![None];
    let is_renju = ui.get::<Progress>().has_renju_puzzles();
    options.extend(Idea::ALL.into_iter().filter(|idea| idea.is_played(is_renju)).map(Some));
    options
}

fn idea_message(idea: Option<Idea>) -> String {
    match idea {
        Some(idea) => format!("idea-{}", idea.name()),
        None => "all-ideas".into(),
    }
}

/// Returns the chosen idea between two arrows.
fn idea_stepper(ui: &Ui, filter: PuzzleFilter) -> El {
    let options = idea_options(ui);
    let index = options.iter().position(|&idea| idea == filter.idea).unwrap_or(0);
    let previous = options[(index + options.len() - 1) % options.len()];
    let next = options[(index + 1) % options.len()];
    let arrow = |sign: &str, idea: Option<Idea>| {
        ui.labelled(format!("idea{sign}"), sign.into())
            .spoken(&idea_message(idea))
            .on(SetFilter(PuzzleFilter { idea, ..filter }))
            .width(ARROW_WIDTH)
    };
    let name = ui.text(t!(ui, &idea_message(filter.idea)), font::BODY).bold();
    El::row(space::TIGHT)
        .child(arrow("←", previous))
        .child(El::row(0.0).centered().grow(1.0).child(name))
        .child(arrow("→", next))
}

fn difficulty_choice(ui: &Ui, filter: PuzzleFilter) -> El {
    let options = [
        (None, t!(ui, "any-difficulty")),
        (Some(Difficulty::Easy), t!(ui, "difficulty-easy")),
        (Some(Difficulty::Medium), t!(ui, "difficulty-medium")),
        (Some(Difficulty::Hard), t!(ui, "difficulty-hard")),
    ];
    let choose = |difficulty| SetFilter(PuzzleFilter { difficulty, ..filter });
    ui.choice("difficulty", options, filter.difficulty, choose)
}

/// Returns the scrolling list of puzzles. Only the rows that are in view get their tiles.
fn puzzle_list(ui: &Ui, filter: PuzzleFilter, puzzles: &[RatedPuzzle]) -> El {
    if puzzles.is_empty() {
        let note = ui.text(t!(ui, "no-puzzles"), font::BODY).color(ui.colors.muted);
        return El::column(0.0).grow(1.0).centered().child(note);
    }
    let columns = ui.columns(MAX_COLUMNS, MIN_TILE_WIDTH);
    let row_count = puzzles.len().div_ceil(columns);
    let rows =
        ui.rows_in_view(LIST_ID, (row_count, ROW_HEIGHT), None).showing(list_key(ui, filter));
    let first = rows.shown.start * columns;
    let end = puzzles.len().min(rows.shown.end * columns);
    let tiles = (first..end).map(|index| puzzle_tile(ui, &puzzles[index], index, index - first));
    ui.list(rows, grid(columns, tiles).padding(space::THIN, space::THIN))
}

/// Returns a different number for each filter, by which the list knows that it shows something new.
fn list_key(ui: &Ui, filter: PuzzleFilter) -> u64 {
    const DIFFICULTY_OPTIONS: u64 = 4;
    let idea = filter.idea.map_or(0, |idea| 1 + idea as u64);
    let difficulty = filter.difficulty.map_or(0, |difficulty| 1 + difficulty as u64);
    let rule = u64::from(ui.get::<Progress>().has_renju_puzzles());
    2 * (idea * DIFFICULTY_OPTIONS + difficulty) + rule
}

/// Returns the tile of the puzzle at `index` in the list. Its id is its place in view, so that the
/// focus stays put while the list moves.
fn puzzle_tile(ui: &Ui, rated: &RatedPuzzle, index: usize, place_in_view: usize) -> El {
    let puzzle = rated.puzzle();
    let name = text::puzzle_name(ui, puzzle);
    let label = El::row(space::CLOSE)
        .child(completion_mark(ui, puzzle.id()))
        .child(ui.text(name.clone(), font::SMALL).no_wrap());
    ui.tile(format!("puzzle/{place_in_view}"), name, StartRound::Puzzles { first: index })
        .height(ROW_HEIGHT - space::NORMAL)
        .child(ui.diagram(Diagram::close_up(&puzzle.game()), DIAGRAM_SIZE))
        .child(label)
}
