//! The list of lessons and puzzles.

use bevy::prelude::*;

use super::back_button;
use crate::app::progress::Progress;
use crate::app::turn::Open;
use crate::app::ui::{El, GAP, Shortcut, Ui};
use crate::coach::{Puzzle, course, lessons, puzzles};
use crate::picture::Shape;
use crate::text::{self, t};

const LIST: &str = "puzzle-list";
const ROW_HEIGHT: f32 = 42.0;
const LESSON_COLUMNS: usize = 4;
const COLUMNS: usize = 6;

pub(super) fn view(ui: &Ui) -> El {
    let solved = &ui.get::<Progress>().solved;
    // `number` counts from 0 among its own kind, and `index` in the whole course.
    let tile = |id: String, number: usize, index: usize, puzzle: &Puzzle| {
        let label = format!("{}. {}", number + 1, text::puzzle_name(ui, puzzle));
        let tick =
            solved.contains(puzzle.id()).then(|| El::shape(Shape::Tick, 15.0, ui.colors.warning));
        let button = ui.labelled(id, label).small().on(Open::Puzzle(index));
        button.style(|node| node.justify_content = JustifyContent::SpaceBetween).child(tick)
    };
    let grid = |columns: usize, tiles: Vec<El>| {
        El::new(Node {
            display: Display::Grid,
            row_gap: px(GAP),
            column_gap: px(GAP),
            flex_shrink: 0.0,
            ..default()
        })
        .style(|node| node.grid_template_columns = RepeatedGridTrack::flex(columns as u16, 1.0))
        .children(tiles)
    };
    let lesson_tiles = lessons().iter().enumerate();
    let lesson_tiles = lesson_tiles.map(|(n, lesson)| tile(format!("lesson/{n}"), n, n, lesson));
    let rows = ui.rows_in_view(LIST, (puzzles().len().div_ceil(COLUMNS), ROW_HEIGHT), None);
    let in_view = puzzles().iter().enumerate().skip(rows.shown.start * COLUMNS);
    let puzzle_tiles = in_view
        .take(rows.shown.len() * COLUMNS)
        .enumerate()
        .map(|(slot, (n, puzzle))| tile(format!("puzzle/{slot}"), n, lessons().len() + n, puzzle));
    let list = ui.list(rows, grid(COLUMNS, puzzle_tiles.collect()).padding(3.0, 3.0));
    let next = course().position(|puzzle| !solved.contains(puzzle.id()));
    let next = ui
        .button("next-unsolved")
        .primary()
        .key(Shortcut::Key(KeyCode::Enter))
        .enabled(next.is_some())
        .on(Open::Puzzle(next.unwrap_or_default()));
    El::column(GAP)
        .child(ui.title("puzzles"))
        .child(ui.caption(tally(ui, "lessons-done", lessons())))
        .child(grid(LESSON_COLUMNS, lesson_tiles.collect()).padding(3.0, 0.0))
        .child(ui.caption(tally(ui, "puzzles-done", puzzles())).margin_top(GAP))
        .child(list)
        .child(
            El::row(GAP).child(back_button(ui)).child(El::spacer()).child(next.size(300.0, 48.0)),
        )
}

pub(super) fn tally(ui: &Ui, message: &str, all: &[Puzzle]) -> String {
    let solved = all.iter().filter(|puzzle| ui.get::<Progress>().solved.contains(puzzle.id()));
    t!(ui, message, n = solved.count(), total = all.len())
}
