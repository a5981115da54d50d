//! The coach's marks on the board: a hint, threats, the better move, and an exercise's verdict.

use bevy::prelude::*;
use wuzi_coach::{Attempt, Origin, Topic, Why, foul_lines};
use wuzi_picture::Shape;
use wuzi_rules::{Game, OpeningAction, Point};

use super::demo::{Demo, DemoLine};
use super::hint::{Advice, Hint, Suggestion};
use super::review::Commentary;
use crate::game::board::Mode;
use crate::game::view::{AddMarks, Layer, MarkPass, Marker, Warnings};
use crate::ui::Ui;

// These widths are in cells.
const BETTER_MOVE_SPAN: f32 = 0.82;
const STONE_RING_SPAN: f32 = 1.1;
const DIAMOND_SPAN: f32 = 0.46;
const SMALL_DIAMOND_SPAN: f32 = 0.26;
const BAR_WIDTH: f32 = 0.09;
const THREAT_BAR_WIDTH: f32 = 0.07;

/// The share of the better move's disc that its tick takes.
const TICK_SHARE: f32 = 0.62;
const HINT_OPACITY: f32 = 0.45;
const MISTAKE_OPACITY: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_marks(MarkPass::Prepare, prepare_marker)
        .add_marks(MarkPass::UnderLine, draw_key_threat)
        .add_marks(MarkPass::Coach, draw_coaching)
        .add_marks(MarkPass::Verdict, draw_exercise);
}

/// Hands the demonstration's stones to the marker, and says whether they end badly for the player.
fn prepare_marker(marker: &mut Marker) {
    let demo = marker.ui.get::<Demo>();
    // A line that the player points at comes before a demonstration.
    if marker.line.is_empty() {
        marker.line = demo.stones();
    }
    let shows_refutation = demo.subject.is_some_and(|subject| subject.line != DemoLine::Better);
    let is_wrong_answer = marker.board.puzzle().is_some_and(Attempt::is_wrong);
    if shows_refutation || is_wrong_answer {
        marker.is_win_bad = true;
    }
}

/// Draws the coach's marks, from the back to the front.
fn draw_coaching(marker: &mut Marker) {
    draw_suggestion(marker);
    draw_threats(marker);
    draw_error(marker);
    draw_hint(marker);
}

/// Draws the stones that are suggested for a step of the opening.
fn draw_suggestion(marker: &mut Marker) {
    let color = marker.ui.colors.second_mark;
    let mut side = marker.board.game().to_move();
    for &action in marker.ui.get::<Suggestion>().actions(marker.board) {
        if let OpeningAction::Place(point) = action {
            marker.ghost(point, side, HINT_OPACITY);
            marker.mark(Shape::Ring, point, marker.ring_span(), color);
            side = !side;
        }
    }
}

/// Draws a bar under each threat's stones, and a diamond on each point that stops it. The diamonds
/// are small if the threat is the mover's own.
fn draw_threats(marker: &mut Marker) {
    let colors = marker.ui.colors;
    for threat in &marker.ui.get::<Warnings>().marks.threats {
        let is_own = threat.color == marker.board.game().to_move();
        let color = if is_own { colors.second_mark } else { colors.bad_mark };
        // Between ✕ and ○ a bar would pass for the winning line.
        if !marker.in_cells
            && let [first, .., last] = threat.stones[..]
        {
            marker.bar([first, last], THREAT_BAR_WIDTH, color, Layer::UnderStones);
        }
        let ring = if marker.in_cells { Shape::Frame } else { Shape::ThinRing };
        for &stone in &threat.stones {
            marker.mark(ring.clone(), stone, marker.ring_span(), color);
        }
        let span = if is_own { SMALL_DIAMOND_SPAN } else { DIAMOND_SPAN };
        for &answer in &threat.answers {
            marker.mark(Shape::Diamond, answer, fitted_span(marker, span), color);
        }
    }
}

/// Draws a band under the latest threat in a demonstration. It is red if it is against the player.
fn draw_key_threat(marker: &mut Marker) {
    let demo = marker.ui.get::<Demo>();
    let Some((index, effect)) = demo.key_stone().filter(|_| marker.line == demo.stones()) else {
        return;
    };
    let is_by_first_side = index % 2 == 0;
    let is_bad = is_by_first_side == marker.is_win_bad;
    let color = if is_bad { marker.ui.colors.bad_mark } else { marker.ui.colors.good_mark };
    for line in effect.main_lines() {
        marker.band(&line, color);
    }
}

/// Draws what shows the last move to be an error, and the move that the review prefers.
fn draw_error(marker: &mut Marker) {
    let Some(why) = shown_error(marker.ui).filter(|_| !marker.is_analysed) else { return };
    let colors = marker.ui.colors;
    let line_color = if why.fault.is_missed_win() { colors.good_mark } else { colors.bad_mark };
    for line in &why.lines {
        marker.band(line, line_color);
    }
    if let Some((played, _)) = marker.board.last_stone() {
        ring(marker, played, colors.bad_mark);
    }
    for point in points_to_watch(why, marker.board.game()) {
        diamond(marker, point, colors.bad_mark);
    }
    let Some(better) = &why.better else { return };
    if better.attacks() && !why.fault.is_missed_win() {
        for line in better.main_lines() {
            marker.band(&line, colors.good_mark);
        }
    }
    tick(marker, better.point);
}

/// Returns the empty points that an error's comment speaks of, apart from the better move.
pub(super) fn points_to_watch<'a>(
    why: &'a Why,
    game: &'a Game,
) -> impl Iterator<Item = Point> + 'a {
    let better = why.better.as_ref().map(|better| better.point);
    let is_watched = move |&point: &Point| game.stone(point).is_none() && Some(point) != better;
    why.points.iter().copied().filter(is_watched)
}

/// Draws the hinted move with the lines of its reason, or the stones that lead to it.
fn draw_hint(marker: &mut Marker) {
    let color = marker.ui.colors.second_mark;
    match marker.ui.get::<Hint>().advice(marker.board) {
        Some(&Advice::Move(point, ref why)) => {
            if let Some((_, lines)) = why {
                for line in &lines.own {
                    marker.band(line, marker.ui.colors.good_mark);
                }
                for line in &lines.theirs {
                    marker.band(line, marker.ui.colors.bad_mark);
                }
            }
            marker.ghost(point, marker.board.game().to_move(), HINT_OPACITY);
            // In a cell, a ring would pass for an ○.
            let shape = if marker.in_cells { Shape::Frame } else { Shape::Ring };
            marker.mark(shape, point, marker.ring_span(), color);
        }
        Some(Advice::Stones(_, stones)) => {
            for &stone in stones {
                point_out(marker, stone, color);
            }
        }
        Some(Advice::Idea(_)) | None => {}
    }
}

/// Draws the marks that only an exercise has.
fn draw_exercise(marker: &mut Marker) {
    let Some(attempt) = marker.board.puzzle() else { return };
    if !attempt.is_unmarked() {
        draw_verdict(marker, attempt);
    }
    if matches!(attempt.exercise().origin, Origin::Lesson(Topic::Fouls, _)) {
        draw_foul_lines(marker, attempt);
    }
}

/// Ticks or crosses the player's move. Before they move, it crosses the mistake to improve on.
fn draw_verdict(marker: &mut Marker, attempt: &Attempt) {
    let colors = marker.ui.colors;
    match (attempt.feedback(), attempt.last_stone()) {
        (Some(_), Some((point, _))) if attempt.is_wrong() => {
            marker.badge(Shape::Cross, point, colors.bad_mark);
        }
        (Some(_), Some((point, _))) => marker.badge(Shape::Tick, point, colors.good_mark),
        (None, None) => {
            if let Some(mistake) = attempt.exercise().mistake()
                && let Some(point) = mistake.played.point
            {
                marker.ghost(point, attempt.player(), MISTAKE_OPACITY);
                marker.badge(Shape::Cross, point, colors.bad_mark);
            }
        }
        _ => {}
    }
}

/// Draws a bar along each of the lines that make a point forbidden.
fn draw_foul_lines(marker: &mut Marker, attempt: &Attempt) {
    for &foul in &marker.ui.get::<Warnings>().marks.fouls {
        for ends in foul_lines(attempt.game(), foul) {
            marker.bar(ends, BAR_WIDTH, marker.ui.colors.bad_mark, Layer::UnderStones);
        }
    }
}

/// Returns why the last move of a replay was an error, if the coach is talking about that move.
pub(super) fn shown_error<'a>(ui: &Ui<'a>) -> Option<&'a Why> {
    let reviewed = ui.get::<Commentary>().reviewed_move.as_ref()?;
    let is_shown = ui.state() == Some(Mode::Replay) && reviewed.depth == ui.board().depth();
    reviewed.why.as_ref().filter(|_| is_shown)
}

/// Draws a ring round a stone, or a diamond on an empty point.
fn point_out(marker: &mut Marker, point: Point, color: Color) {
    if marker.board.game().stone(point).is_none() {
        diamond(marker, point, color);
    } else {
        ring(marker, point, color);
    }
}

/// Draws a ring round a stone. In a cell, where a ring would pass for an ○, it is a frame.
pub(super) fn ring(marker: &mut Marker, point: Point, color: Color) {
    if marker.in_cells {
        marker.mark(Shape::Frame, point, marker.ring_span(), color);
    } else {
        marker.mark(Shape::Ring, point, STONE_RING_SPAN, color);
    }
}

pub(super) fn diamond(marker: &mut Marker, point: Point, color: Color) {
    marker.mark(Shape::Diamond, point, fitted_span(marker, DIAMOND_SPAN), color);
}

/// Draws the green disc with a tick that stands for the better move.
pub(super) fn tick(marker: &mut Marker, point: Point) {
    let span = fitted_span(marker, BETTER_MOVE_SPAN);
    marker.mark(Shape::Disc, point, span, marker.ui.colors.good_mark);
    marker.mark(Shape::Tick, point, TICK_SHARE * span, Color::WHITE);
}

/// Halves a mark's width in the large cells of tic-tac-toe.
fn fitted_span(marker: &Marker, span: f32) -> f32 {
    if marker.in_cells { span / 2.0 } else { span }
}
