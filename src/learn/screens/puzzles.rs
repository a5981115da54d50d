//! The puzzles as pictures, by idea and by difficulty.

use bevy::prelude::*;
use wuzi_coach::progress::Completion;
use wuzi_coach::{Difficulty, Idea, RatedPuzzle};
use wuzi_picture::Diagram;
use wuzi_words::t;

use super::lessons;
use crate::learn::training::{Filter, PuzzleFilter, Train};
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::sizes::{font, space};
use crate::ui::{El, Shortcut, Ui, bottom_bar, grid};

const LIST: &str = "puzzle-list";
const ROW_HEIGHT: f32 = 158.0;

pub fn view(ui: &Ui) -> El {
    let filter = *ui.get::<PuzzleFilter>();
    let puzzles = filter.puzzles();
    let is_solved =
        |it: &RatedPuzzle| ui.get::<Progress>().completion(it.puzzle().id()) == Completion::Unaided;
    let solved = puzzles.iter().filter(|it| is_solved(it)).count();
    let tally = ui.caption(t!(ui, "puzzles-done", n = solved, total = puzzles.len()));
    let next = puzzles.iter().position(|it| !is_solved(it));
    let go_on = ui.button("next-unsolved").primary().key(Shortcut::Key(KeyCode::Enter));
    let go_on = go_on.enabled(next.is_some()).on(Train::Puzzles(next.unwrap_or(0)));
    let body =
        if ui.is_narrow() { El::column(space::TIGHT) } else { ui.beside(2.0 * space::NORMAL) }
            .grow(1.0);
    let right = El::column(space::NORMAL)
        .grow(1.0)
        .child(difficulties(ui, filter))
        .child(list(ui, filter, &puzzles));
    El::column(ui.wide_or(space::ROOMY, space::CLOSE))
        .child(El::row(0.0).child(ui.title("puzzles")).child(El::spacer()).child(tally))
        .child(body.child(ideas(ui, filter)).child(right))
        .child(bottom_bar(ui, 300.0, [go_on]))
}

/// A narrow form has room for only the chosen one, between two arrows.
fn ideas(ui: &Ui, filter: PuzzleFilter) -> El {
    let all = Vec::from_iter([None].into_iter().chain(Idea::ALL.map(Some)));
    let message =
        |idea: Option<Idea>| idea.map_or("all-ideas".into(), |it| format!("idea-{}", it.name()));
    let choose = |idea| Filter(PuzzleFilter { idea, ..filter });
    if ui.is_narrow() {
        let place = all.iter().position(|&idea| idea == filter.idea).unwrap_or(0);
        let arrow = |sign: &str, step: usize| {
            let idea = all[(place + step) % all.len()];
            ui.labelled(format!("idea{sign}"), sign.into())
                .spoken(&message(idea))
                .on(choose(idea))
                .width(64.0)
        };
        let name = ui.text(t!(ui, &message(filter.idea)), font::BODY).bold();
        let name = El::row(0.0).centered().grow(1.0).child(name);
        return El::row(space::TIGHT).children([arrow("←", all.len() - 1), name, arrow("→", 1)]);
    }
    let buttons = all
        .iter()
        .map(|&idea| ui.button(&message(idea)).chosen(idea == filter.idea).on(choose(idea)));
    let note = ui.caption(t!(ui, "difficulty-estimated")).margin_top(space::TIGHT);
    El::column(space::CLOSE).width(190.0).children(buttons).child(note)
}

fn difficulties(ui: &Ui, filter: PuzzleFilter) -> El {
    let options = [
        (None, t!(ui, "any-difficulty")),
        (Some(Difficulty::Easy), t!(ui, "difficulty-easy")),
        (Some(Difficulty::Medium), t!(ui, "difficulty-medium")),
        (Some(Difficulty::Hard), t!(ui, "difficulty-hard")),
    ];
    let choose = |difficulty| Filter(PuzzleFilter { difficulty, ..filter });
    ui.choice("difficulty", options, filter.difficulty, choose)
}

/// Tiles are named after their place in view, so that the focus stays put while the list moves.
fn list(ui: &Ui, filter: PuzzleFilter, puzzles: &[RatedPuzzle]) -> El {
    if puzzles.is_empty() {
        let none = ui.text(t!(ui, "no-puzzles"), font::BODY).color(ui.colors.muted);
        return El::column(0.0).grow(1.0).centered().child(none);
    }
    let key = filter.idea.map_or(0, |it| 4 + 4 * it as u64)
        + filter.difficulty.map_or(0, |it| 1 + it as u64);
    let columns = ui.columns(5, 150.0);
    let rows =
        ui.rows_in_view(LIST, (puzzles.len().div_ceil(columns), ROW_HEIGHT), None).showing(key);
    let places = rows.shown.start * columns..puzzles.len().min(rows.shown.end * columns);
    let tiles = places.enumerate().map(|(slot, place)| {
        let puzzle = puzzles[place].puzzle();
        let name = text::puzzle_name(ui, puzzle);
        let label = El::row(space::CLOSE).child(lessons::tick(ui, puzzle.id(), 17.0));
        ui.tile(format!("puzzle/{slot}"), name.clone(), Train::Puzzles(place))
            .height(ROW_HEIGHT - space::NORMAL)
            .child(ui.diagram(Diagram::close_up(&puzzle.game()), 108.0))
            .child(label.child(ui.text(name, font::SMALL).no_wrap()))
    });
    let tiles = grid(columns, tiles).padding(space::THIN, space::THIN);
    ui.list(rows, tiles)
}
