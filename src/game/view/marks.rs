//! Marks on the board: the last move, the winning line, cursors, fouls and numbers.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_rules::{Color as Side, Outcome, Point};

use super::decals::{Decal, Ink};
use super::marker::{LEGIBLE_PITCH, Marker};
use super::{Layer, Warnings};
use crate::game::board::{Board, Content, Cursors, Mode};
use crate::ui::Ui;
use crate::ui::pending::Pointer;

/// On a stone smaller than this, in pixels, a dot would not be seen.
const DOTTED_PITCH: f32 = 13.0;

/// When a feature draws its marks. They are listed in the order that they run.
#[derive(Clone, Copy, PartialEq)]
pub enum MarkPass {
    /// Nothing is drawn yet: this pass fills in the [`Marker`]'s fields.
    Prepare,
    /// Under a line of imagined stones, when there is one.
    UnderLine,
    /// The record's and the engine's marks, when there is no such line.
    Study,
    /// The coach's marks, when there is no such line.
    Coach,
    /// Over all the others, with or without a line.
    Verdict,
}

#[derive(Resource, Default)]
pub(super) struct FeatureMarks(Vec<(MarkPass, Draw)>);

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

/// What comes of playing a line on the board's position. It is kept while neither changes.
#[derive(Default)]
pub(super) struct PlayedLine {
    revision: u64,
    line: Vec<Point>,
    /// As far as the line is legal.
    stones: Vec<(Point, Side)>,
    outcome: Option<Outcome>,
}

impl PlayedLine {
    pub fn of(&mut self, board: &Board, line: &[Point]) -> &Self {
        if self.revision != board.revision() || self.line != line {
            let mut game = board.game().clone();
            let stones = line.iter().map_while(|&point| {
                let side = game.to_move();
                game.play_strictly(point).ok().map(|()| (point, side))
            });
            let (stones, revision) = (stones.collect(), board.revision());
            *self = Self { revision, line: line.into(), stones, outcome: game.outcome() };
        }
        self
    }
}

/// Returns all the marks on the board, from the back to the front.
pub(super) fn decals(ui: &Ui, played: &mut PlayedLine) -> Vec<Decal> {
    if ui.state() == Some(Mode::Preview) {
        return Vec::new();
    }
    let mut marker = Marker::new(ui);
    marker.run_pass(MarkPass::Prepare);
    if marker.line.is_empty() {
        let has_numbers = marker.numbers();
        marker.last_move(has_numbers);
        marker.outcome(ui.board().game().outcome(), has_numbers);
        marker.fouls();
        marker.run_pass(MarkPass::Study);
        marker.opening();
        marker.run_pass(MarkPass::Coach);
        marker.run_pass(MarkPass::Verdict);
        if ui.navigation().shows_board(ui.get()) {
            marker.cursors();
        }
    } else {
        marker.last_move(false);
        marker.run_pass(MarkPass::UnderLine);
        marker.imagined_line(played.of(ui.board(), &marker.line));
        marker.run_pass(MarkPass::Verdict);
    }
    marker.decals
}

impl Marker<'_> {
    fn run_pass(&mut self, wanted: MarkPass) {
        for &(pass, draw) in &self.ui.get::<FeatureMarks>().0 {
            if pass == wanted {
                draw(self);
            }
        }
    }

    fn imagined_line(&mut self, line: &PlayedLine) {
        for (number, &(point, side)) in (1_u32..).zip(&line.stones) {
            self.imagined(point, side, number);
        }
        self.outcome(line.outcome, true);
    }

    /// Numbers the moves if the player asks, and faintly once the game is over. The winning line
    /// then has none.
    fn numbers(&mut self) -> bool {
        let is_opening = self.board.live().is_some_and(|game| game.opening_step().is_some());
        let is_asked = self.ui.settings().move_numbers || is_opening;
        let is_over =
            self.board.is_game_over() && !self.in_cells && !self.board.is_won_by_beginner();
        if !(is_asked || is_over) || self.viewport.pitch() < LEGIBLE_PITCH * self.viewport.unit {
            return false;
        }
        let (first, last) = self.viewport.corner_points();
        let is_in_view =
            |p: &Point| (first.x..=last.x).contains(&p.x) && (first.y..=last.y).contains(&p.y);
        let winning: Vec<Point> = match self.board.game().outcome() {
            Some(Outcome::Won { line, .. }) if !is_asked => line.points().collect(),
            _ => Vec::new(),
        };
        let labelled: Vec<Point> = self.labelled.clone();
        for (number, played) in (1_u32..).zip(self.board.game().moves()) {
            let is_free = |point: &Point| !winning.contains(point) && !labelled.contains(point);
            match played.point.filter(|point| is_in_view(point) && is_free(point)) {
                Some(point) if is_asked => {
                    self.write(number.to_string(), point, Some(played.color))
                }
                Some(point) => {
                    let grey = if played.color == Side::Black { 0.68 } else { 0.42 };
                    self.write_in(number.to_string(), point, Color::srgb(grey, grey, grey));
                }
                None => {}
            }
        }
        winning.is_empty()
    }

    fn last_move(&mut self, has_numbers: bool) {
        let Some((point, side)) = self.board.last_stone() else { return };
        let has_numbers = has_numbers || self.labelled.contains(&point);
        let color = if side == Side::Black { Color::WHITE } else { Color::BLACK };
        if self.in_cells {
            let (rect, tint) = (self.viewport.square(point, 0.9), Color::WHITE.with_alpha(0.2));
            let is_over = self.board.game().outcome().is_some();
            let patch =
                Decal::new(Ink::Shape(Shape::RoundedSquare), rect, tint, Layer::UnderStones);
            self.decals.extend((!is_over).then_some(patch));
        } else if self.viewport.pitch() < DOTTED_PITCH {
            self.mark(Shape::Ring, point, 18.0 / self.viewport.pitch(), self.ui.colors.second_mark);
        } else if has_numbers {
            self.mark(Shape::ThinRing, point, 0.84, color);
        } else {
            self.mark(Shape::Disc, point, 0.24, color);
        }
    }

    /// A winning line is green, or red where it beats the player.
    pub fn outcome(&mut self, outcome: Option<Outcome>, has_numbers: bool) {
        let (good, bad) = (self.ui.colors.good_mark, self.ui.colors.bad_mark);
        let color = if self.is_win_bad { bad } else { good };
        match outcome {
            Some(Outcome::Won { line, .. }) if self.in_cells => {
                self.bar([line.start(), line.end()], 0.07, color, Layer::Marks);
                for end in [line.start(), line.end()] {
                    self.mark(Shape::Disc, end, 0.07, color);
                }
            }
            Some(Outcome::Won { line, .. }) => {
                let layer = if has_numbers { Layer::UnderStones } else { Layer::Marks };
                self.bar([line.start(), line.end()], 0.14, color, layer);
                line.points().for_each(|point| self.mark(Shape::Ring, point, 1.08, color));
                for end in [line.start(), line.end()].into_iter().filter(|_| !has_numbers) {
                    self.mark(Shape::Disc, end, 0.3, color);
                }
            }
            Some(Outcome::Fouled { point, .. }) => self.mark(Shape::Cross, point, 1.0, bad),
            Some(Outcome::Drawn) | None => {}
        }
    }

    fn fouls(&mut self) {
        for &point in &self.ui.get::<Warnings>().marks.fouls {
            self.mark(Shape::Cross, point, 0.5, self.ui.colors.bad_mark);
        }
    }

    /// The point's row and column, which show even while a finger covers it.
    fn crosshair(&mut self, point: Point) {
        let (color, grid) = (self.ui.colors.second_mark, self.viewport.opening());
        let Rect { min, max } = self.viewport.square(point, 0.14);
        let lines = [
            Rect::new(grid.min.x, min.y, grid.max.x, max.y),
            Rect::new(min.x, grid.min.y, max.x, grid.max.y),
        ];
        let lines = lines.into_iter().map(|it| it.intersect(grid)).filter(|it| !it.is_empty());
        self.decals.extend(lines.map(|it| Decal::new(Ink::Plain, it, color, Layer::UnderStones)));
        self.mark(Shape::Ring, point, self.ring_span(), color);
    }

    /// Black's cursor is four corners and White's a closed line, so that neither depends on its colour.
    fn cursors(&mut self) {
        let (board, colors) = (self.board, self.ui.colors);
        let cursors = self.ui.get::<Cursors>();
        let (active, is_shared) = (board.cursor_owner(), board.has_two_cursors());
        let has_keys = self.has_keys();
        let aim = self.aim();
        if let Some(point) = aim
            .filter(|&p| board.awaits_stone() && board.game().stone(p).is_none())
            .filter(|&p| self.breach(p).is_none() && self.click_places_stone)
        {
            let side = match board.content() {
                Content::Editor(editor) => editor.brush(),
                _ => board.game().to_move(),
            };
            self.ghost(point, side, 0.55);
        }
        if let Some(point) = self.ui.get::<Pointer>().aimed_in(board.revision()) {
            self.crosshair(point);
        }
        if !has_keys || board.is_game_over() {
            return;
        }
        let span = self.ring_span();
        for owner in Side::BOTH.into_iter().filter(|&owner| is_shared || owner == active) {
            let (shape, color) = match owner {
                Side::Black => (Shape::Brackets, colors.ink),
                Side::White if self.in_cells => (Shape::Frame, colors.second_mark),
                Side::White if owner == active => (Shape::Ring, colors.second_mark),
                Side::White => (Shape::ThinRing, colors.second_mark),
            };
            let opacity = if owner == active { 1.0 } else { 0.75 };
            self.mark(shape, cursors.points[owner], span, color.with_alpha(opacity));
        }
    }
}
