//! Marks on the board: the last move, the winning line, cursors, fouls and numbers.

use bevy::prelude::*;
use wuzi_coach::Attempt;
use wuzi_picture::{PIECE_SPAN, Shape};
use wuzi_rules::{Color as Side, Outcome, Point};

use super::coach_marks::PlayedLine;
use super::decals::{Decal, Ink};
use super::{Layer, Viewport};
use crate::app::board::{Board, Content, Cursors};
use crate::app::coaching::{Demo, Insight, Show};
use crate::app::pending::Pointer;
use crate::app::studying::{Desk, Tool};
use crate::app::ui::Ui;

/// Text on a stone needs cells this wide, in layout pixels.
const LEGIBLE_PITCH: f32 = 17.0;

/// On a stone smaller than this, in pixels, a dot would not be seen.
const DOTTED_PITCH: f32 = 13.0;

pub(super) struct Marker<'a> {
    pub ui: &'a Ui<'a>,
    pub board: &'a Board,
    viewport: &'a Viewport,
    pub in_cells: bool,
    /// The points that have a number on them, which a label must not lie under.
    pub covered: Vec<Point>,
    /// Those of them whose label is written with the number.
    pub tagged: Vec<Point>,
    decals: Vec<Decal>,
}

pub(super) fn decals(ui: &Ui, played: &mut PlayedLine) -> Vec<Decal> {
    let (board, viewport) = (ui.board(), ui.get::<Viewport>());
    let in_cells = board.rules().is_tic_tac_toe();
    let mut marker = Marker {
        ui,
        board,
        viewport,
        in_cells,
        covered: Vec::new(),
        tagged: Vec::new(),
        decals: Vec::new(),
    };
    if !matches!(board.content(), Content::Preview(_)) {
        let line = marker.shown_line();
        let has_numbers = line.is_empty() && marker.numbers();
        marker.last_move(has_numbers);
        if !line.is_empty() {
            marker.fault();
            marker.line(played.of(board, line));
            marker.exercise();
            return marker.decals;
        }
        marker.outcome(board.game().outcome(), has_numbers);
        marker.fouls();
        marker.study();
        marker.record_marks();
        marker.opening();
        marker.coaching();
        marker.exercise();
        if ui.navigation().shows_board(ui.get()) {
            marker.cursors();
        }
    }
    marker.decals
}

impl Marker<'_> {
    /// A shape on a point, `cells` wide.
    pub fn mark(&mut self, shape: Shape, point: Point, cells: f32, color: Color) {
        let rect = self.viewport.square(point, cells);
        if !rect.intersect(self.viewport.opening()).is_empty() {
            self.decals.push(Decal::new(Ink::Shape(shape), rect, color, Layer::Marks));
        }
    }

    /// A tinted square of so many points a side, round the centre.
    pub fn square(&mut self, side: u8, color: Color) {
        let whole = self.viewport.square(self.board.rules().size().center(), side.into());
        let (Rect { min, max }, width) = (whole, (self.viewport.pitch() * 0.06).max(2.0));
        let edges = [
            Rect::new(min.x, min.y, max.x, min.y + width),
            Rect::new(min.x, max.y - width, max.x, max.y),
            Rect::new(min.x, min.y, min.x + width, max.y),
            Rect::new(max.x - width, min.y, max.x, max.y),
        ];
        let parts =
            edges.map(|edge| (edge, color)).into_iter().chain([(whole, color.with_alpha(0.14))]);
        for (rect, color) in
            parts.map(|(rect, color)| (rect.intersect(self.viewport.opening()), color))
        {
            self.decals.extend(
                (!rect.is_empty()).then(|| Decal::new(Ink::Plain, rect, color, Layer::UnderStones)),
            );
        }
    }

    /// A stone that is not there yet.
    pub fn ghost(&mut self, point: Point, side: Side, opacity: f32) {
        self.mark(
            Shape::piece(self.board.rules(), side),
            point,
            PIECE_SPAN,
            Color::WHITE.with_alpha(opacity),
        );
    }

    /// A stone of a line that is only shown.
    pub fn imagined(&mut self, point: Point, side: Side, number: u32) {
        if self.in_cells {
            self.ghost(point, side, 0.3);
            self.mark(Shape::Frame, point, self.ring_span(), self.ui.colors.second_mark);
        } else {
            self.mark(Shape::Imagined(side), point, 0.98, Color::WHITE);
        }
        self.write(number.to_string(), point, Some(side));
    }

    /// A small round sign at a point's top right.
    pub fn badge(&mut self, sign: Shape, point: Point, color: Color) {
        let cell = self.viewport.square(point, 1.0);
        let side =
            (cell.width() * 0.62).clamp(20.0 * self.viewport.unit, 56.0 * self.viewport.unit);
        let reach = cell.width() * if self.in_cells { 0.32 } else { 0.42 };
        let center = (cell.center() + Vec2::new(reach, -reach)).round();
        for (shape, share, color) in [(Shape::Disc, 1.0, color), (sign, 0.62, Color::WHITE)] {
            let rect =
                Rect::from_center_size(center, Vec2::splat((side * share / 2.0).round() * 2.0));
            let decal = Decal::new(Ink::Shape(shape), rect, color, Layer::Stars);
            self.decals.extend(self.viewport.opening().contains(cell.center()).then_some(decal));
        }
    }

    /// A square of this share of a cell: at a point's top left for -1, and bottom right for 1.
    /// None if the point is out of view.
    fn corner(&self, point: Point, way: f32, share: f32) -> Option<Rect> {
        let cell = self.viewport.square(point, 1.0);
        let center = (cell.center() + way * 0.42 * cell.width()).round();
        let size = Vec2::splat((cell.width() * share / 2.0).round() * 2.0);
        let is_in_view = self.viewport.opening().contains(cell.center());
        is_in_view.then(|| Rect::from_center_size(center, size))
    }

    /// A label at a point's top left, where it leaves the middle free.
    pub fn corner_label(&mut self, text: String, point: Point) {
        if let Some(rect) = self.corner(point, -1.0, 0.5) {
            let height = rect.width() * (1.3 / text.chars().count() as f32).min(0.72);
            self.decals.push(Decal::new(
                Ink::Shape(Shape::Disc),
                rect,
                Color::WHITE,
                Layer::Patches,
            ));
            self.decals.push(Decal::text(
                text,
                rect.center(),
                height,
                Color::BLACK,
                Layer::Numbers,
            ));
        }
    }

    /// A tiny piece at a point's bottom right, where it leaves the middle free.
    pub fn corner_piece(&mut self, point: Point, side: Side) {
        let ink = Ink::Shape(Shape::icon(self.board.rules(), side));
        let rect = self.corner(point, 1.0, 0.3);
        self.decals.extend(rect.map(|rect| Decal::new(ink, rect, Color::WHITE, Layer::Patches)));
    }

    /// A figure in white, with a smaller one under it. False if there is room only for the first.
    pub fn write_two(&mut self, [first, second]: [String; 2], point: Point) -> bool {
        let (pitch, center) = (self.viewport.pitch(), self.viewport.square(point, 1.0).center());
        if pitch < 2.0 * LEGIBLE_PITCH * self.viewport.unit
            || !self.viewport.opening().contains(center)
        {
            self.write_in(first, point, Color::WHITE);
            return false;
        }
        let pitch = pitch.min(80.0 * self.viewport.unit);
        for (text, down, height) in [(first, -0.12, 0.3), (second, 0.2, 0.27)] {
            let at = center + Vec2::Y * pitch * down;
            self.decals.push(Decal::text(text, at, pitch * height, Color::WHITE, Layer::Numbers));
        }
        true
    }

    /// Short text on a point, in ink that shows on what lies under it.
    pub fn write(&mut self, text: String, point: Point, under: Option<Side>) {
        match under {
            Some(_) if self.in_cells => {
                let (pitch, ink) = (self.viewport.pitch(), self.ui.colors.ink);
                let below = self.viewport.cell(point).center() + Vec2::Y * pitch * 0.4;
                self.decals.push(Decal::text(text, below, pitch * 0.1, ink, Layer::Numbers));
            }
            Some(Side::Black) => self.write_in(text, point, Color::WHITE),
            _ => self.write_in(text, point, Color::BLACK),
        }
    }

    pub fn write_in(&mut self, text: String, point: Point, ink: Color) {
        let (pitch, center) = (self.viewport.pitch(), self.viewport.square(point, 1.0).center());
        if pitch >= LEGIBLE_PITCH * self.viewport.unit && self.viewport.opening().contains(center) {
            // On a small point a single sign takes more of it, or it could not be read.
            let most = (14.0 * self.viewport.unit / pitch).clamp(0.42, 0.7);
            let height = pitch * (1.1 / text.chars().count() as f32).min(most);
            let height = height.min(44.0 * self.viewport.unit);
            self.decals.push(Decal::text(text, center, height, ink, Layer::Numbers));
        }
    }

    /// A bar from the middle of one point to the middle of another.
    pub fn bar(&mut self, ends: [Point; 2], cells: f32, color: Color, layer: Layer) {
        let [from, to] = ends.map(|end| self.viewport.square(end, 1.0).center());
        let size = Vec2::new(from.distance(to), (self.viewport.pitch() * cells).max(2.0));
        let bar =
            Decal::new(Ink::Plain, Rect::from_center_size(from.midpoint(to), size), color, layer);
        self.decals.push(Decal { turn: (to - from).to_angle(), ..bar });
    }

    /// The point under the pointer, or the key cursor's.
    pub fn aim(&self) -> Option<Point> {
        let pointer = self.ui.get::<Pointer>();
        let hovered = pointer.position.and_then(|at| self.viewport.point_at(at));
        match if pointer.is_finger { pointer.aimed_in(self.board.revision()) } else { hovered } {
            Some(point) if pointer.is_in_use => Some(point),
            _ => self.has_keys().then(|| self.ui.get::<Cursors>().active(self.board)),
        }
    }

    /// The width of a mark that goes round a piece. In a cell it stays inside the lines, and on a
    /// tiny one it stands out round them.
    pub fn ring_span(&self) -> f32 {
        if self.in_cells { 0.88 } else { 1.16_f32.max(14.0 / self.viewport.pitch()) }
    }

    fn has_keys(&self) -> bool {
        let (cursors, pointer) = (self.ui.get::<Cursors>(), self.ui.get::<Pointer>());
        (self.board.has_two_cursors() && (cursors.is_in_use || !self.viewport.is_narrow()))
            || (cursors.is_in_use && !pointer.is_in_use)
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
        let labelled: Vec<Point> = self.labels().map(|label| label.0).collect();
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
        let has_numbers = has_numbers || self.labels().any(|label| label.0 == point);
        let color = if side == Side::Black { Color::WHITE } else { Color::BLACK };
        if self.in_cells {
            let (rect, tint) = (self.viewport.square(point, 0.9), Color::WHITE.with_alpha(0.2));
            let is_over = self.board.game().outcome().is_some();
            let patch = Decal::new(Ink::Shape(Shape::Tag), rect, tint, Layer::UnderStones);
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
        let is_refuted = self.ui.get::<Demo>().subject.is_some_and(|it| it.1 != Show::Better);
        let is_lost = is_refuted
            || self.board.is_lost()
            || self.board.puzzle().is_some_and(Attempt::is_wrong);
        let color = if is_lost { bad } else { good };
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
        for &point in &self.ui.get::<Insight>().marks.fouls {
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
            .filter(|&p| self.breach(p).is_none() && self.ui.get::<Desk>().tool == Tool::Move)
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
