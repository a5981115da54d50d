//! The list of lessons and puzzles.

use bevy::prelude::*;

use super::{back_button, play};
use crate::app::art::Shape;
use crate::app::board::Board;
use crate::app::coaching::progress::Progress;
use crate::app::coaching::puzzle::{Solving, course};
use crate::app::language::{Words, t};
use crate::app::ui::{El, GAP, Shortcut, Ui};
use crate::coach::{Puzzle, PuzzleKind, Topic, lessons, puzzles};

const LIST: &str = "puzzle-list";
const ROW_HEIGHT: f32 = 42.0;
const LESSON_COLUMNS: usize = 4;
const COLUMNS: usize = 6;

pub(super) fn view(ui: &Ui) -> El {
    let solved = &ui.get::<Progress>().solved;
    let tile = |id: String, label: String, index: usize, puzzle: &Puzzle| {
        let tick =
            solved.contains(puzzle.id()).then(|| El::shape(Shape::Tick, 15.0, ui.colors.warning));
        let button = ui.labelled(id, label).small().on(move |world| open(world, index));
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
    let lesson_tiles = lessons().iter().enumerate().map(|(index, lesson)| {
        tile(
            format!("lesson/{index}"),
            format!("{}. {}", index + 1, name(ui, lesson)),
            index,
            lesson,
        )
    });
    let count = puzzles().len().div_ceil(COLUMNS);
    let shown = ui.rows_in_view(LIST, (count, ROW_HEIGHT), None);
    let in_view =
        puzzles().iter().enumerate().skip(shown.start * COLUMNS).take(shown.len() * COLUMNS);
    let puzzle_tiles = in_view.enumerate().map(|(slot, (index, puzzle))| {
        tile(
            format!("puzzle/{slot}"),
            format!("{}. {}", index + 1, name(ui, puzzle)),
            lessons().len() + index,
            puzzle,
        )
    });
    let list = ui.list(
        LIST,
        shown.clone(),
        count,
        grid(COLUMNS, puzzle_tiles.collect()).padding(3.0, 3.0),
    );
    let next = course().position(|puzzle| !solved.contains(puzzle.id()));
    let next = ui
        .button("next-unsolved")
        .primary()
        .key(Shortcut::Key(KeyCode::Enter))
        .enabled(next.is_some())
        .on(move |world| next.into_iter().for_each(|index| open(world, index)));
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

pub(super) fn open(world: &mut World, index: usize) {
    let solving = Solving::new(index);
    play(world, Board::puzzle(&solving.puzzle().game()));
    world.insert_resource(solving);
}

pub(super) fn name(words: &Words, puzzle: &Puzzle) -> String {
    match (puzzle.topic(), puzzle.kind()) {
        (Some(topic), _) => t!(words, &format!("lesson-{}", topic_key(topic))),
        (None, PuzzleKind::Win) => t!(words, "puzzle-win", n = puzzle.moves()),
        (None, PuzzleKind::Defend) => t!(words, "puzzle-defend"),
        (None, PuzzleKind::Trap) => t!(words, "puzzle-trap"),
    }
}

pub(super) fn topic_key(topic: Topic) -> &'static str {
    match topic {
        Topic::Five => "five",
        Topic::BlockFour => "block-four",
        Topic::OpenFour => "open-four",
        Topic::BlockThree => "block-three",
        Topic::BrokenThree => "broken-three",
        Topic::DoubleThree => "double-three",
        Topic::StopDoubleThree => "stop-double-three",
        Topic::FourThree => "four-three",
        Topic::DoubleFour => "double-four",
        Topic::RunOfFours => "run-of-fours",
    }
}
