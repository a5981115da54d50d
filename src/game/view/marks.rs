//! The order in which the game and its features draw their marks on the board.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_rules::{Color as Side, Outcome, Point};

use super::{Decal, Marker, Rewind, Warnings, cursor_marks, foul_marks, move_marks, opening_marks};
use crate::game::board::{Board, Mode};
use crate::ui::Ui;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FeatureMarks>();
}

/// When a feature draws its marks. The passes are listed in the order that they run.
#[derive(Clone, Copy, PartialEq)]
pub enum MarkPass {
    /// This pass draws nothing, but fills in the [`Marker`]'s fields.
    Prepare,
    /// This pass draws under a line of imagined stones, when there is one.
    UnderLine,
    /// This pass draws the record's and the engine's marks, when there is no imagined line.
    Study,
    /// This pass draws the coach's marks, when there is no imagined line.
    Coach,
    /// This pass draws over all the others, with or without an imagined line.
    Verdict,
    /// This pass draws in place of all the others, while a [`Rewind`] shows an earlier position.
    Rewound,
}

/// The functions with which features draw on the board, each with its pass.
#[derive(Resource, Default)]
struct FeatureMarks(Vec<(MarkPass, Draw)>);

type Draw = fn(&mut Marker);

/// The method by which a plugin adds its marks to the board.
pub trait AddMarks {
    fn add_marks(&mut self, pass: MarkPass, draw: fn(&mut Marker)) -> &mut Self;
}

impl AddMarks for App {
    fn add_marks(&mut self, pass: MarkPass, draw: fn(&mut Marker)) -> &mut Self {
        self.world_mut().get_resource_or_init::<FeatureMarks>().0.push((pass, draw));
        self
    }
}

/// Asks whichever feature is showing a line of imagined stones to take it off the board.
#[derive(Event)]
pub struct HideImaginedStones;

/// Returns all the marks on the board, from the back to the front.
pub(super) fn decals(ui: &Ui, played: &mut PlayedLine) -> Vec<Decal> {
    if ui.state() == Some(Mode::Preview) {
        return Vec::new();
    }
    let mut marker = Marker::new(ui);
    run_pass(&mut marker, MarkPass::Prepare);
    if ui.get::<Rewind>().stone_count(ui.board()).is_some() {
        run_pass(&mut marker, MarkPass::Rewound);
    } else if marker.line.is_empty() {
        draw_position(&mut marker);
    } else {
        draw_imagined_line(&mut marker, played);
    }
    marker.decals
}

/// Draws the marks of the position on the board.
fn draw_position(marker: &mut Marker) {
    let ui = marker.ui;
    move_marks::draw_last_move(marker);
    move_marks::draw_numbers(marker);
    move_marks::draw_outcome(marker, ui.board().game().outcome());
    for &foul in &ui.get::<Warnings>().marks.fouls {
        marker.mark(Shape::Cross, foul, 0.5, ui.colors.bad_mark);
    }
    foul_marks::draw(marker);
    run_pass(marker, MarkPass::Study);
    opening_marks::draw(marker);
    run_pass(marker, MarkPass::Coach);
    run_pass(marker, MarkPass::Verdict);
    if ui.navigation().shows_board(ui.get()) {
        cursor_marks::draw(marker);
    }
}

/// Draws the marker's line as numbered stones, with any win that it ends in.
fn draw_imagined_line(marker: &mut Marker, played: &mut PlayedLine) {
    move_marks::draw_last_move(marker);
    run_pass(marker, MarkPass::UnderLine);
    played.update(marker.board, &marker.line);
    for (number, &(point, side)) in (1_u32..).zip(&played.stones) {
        if marker.in_cells {
            marker.ghost(point, side, 0.3);
            marker.mark(Shape::Frame, point, marker.ring_span(), marker.ui.colors.second_mark);
        } else {
            marker.mark(Shape::GhostStone(side), point, 0.98, Color::WHITE);
        }
        marker.write(number.to_string(), point, Some(side));
    }
    move_marks::draw_outcome(marker, played.outcome);
    run_pass(marker, MarkPass::Verdict);
}

/// Lets each feature draw the marks that it has added for a pass.
fn run_pass(marker: &mut Marker, wanted: MarkPass) {
    for &(pass, draw) in &marker.ui.get::<FeatureMarks>().0 {
        if pass == wanted {
            draw(marker);
        }
    }
}

/// What comes of playing a line on the board's position. It is kept while neither changes.
#[derive(Default)]
pub(super) struct PlayedLine {
    revision: u64,
    line: Vec<Point>,
    /// The line's stones, as far as it is legal.
    stones: Vec<(Point, Side)>,
    outcome: Option<Outcome>,
}

impl PlayedLine {
    /// Plays the line again, if it or the position has changed.
    fn update(&mut self, board: &Board, line: &[Point]) {
        if self.revision == board.revision() && self.line == line {
            return;
        }
        let mut game = board.game().clone();
        let mut stones = Vec::new();
        for &point in line {
            let side = game.to_move();
            if game.play_strictly(point).is_err() {
                break;
            }
            stones.push((point, side));
        }
        let revision = board.revision();
        *self = Self { revision, line: line.into(), stones, outcome: game.outcome() };
    }
}
