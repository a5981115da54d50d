//! The marks of a record and of its study: labels, continuations, candidates, games and defences.

use bevy::prelude::*;
use wuzi_coach::{Defence, chance, moves_to_loss, moves_to_win};
use wuzi_engine::Variation;
use wuzi_picture::Shape;
use wuzi_rules::Point;
use wuzi_study as study;
use wuzi_study::{Miss, Practice, Replay, Stage};

use super::analysis::Analysis;
use super::solving::{Finding, Solving};
use super::tools::{StudyTools, Tab, Tool};
use crate::game::view::{AddMarks, MarkPass, Marker};
use crate::text;
use crate::ui::{Focus, Hover};

/// So many of the moves that the collection has are drawn.
const MOST_PLAYED: usize = 8;

/// The end of a long line of analysis is guesswork, and would hide the board.
const LONGEST_LINE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_marks(MarkPass::Prepare, prepare).add_marks(MarkPass::Study, |marker| {
        marker.study();
        marker.record_marks();
    });
}

fn prepare(marker: &mut Marker) {
    marker.is_analysed = marker.ui.get::<Analysis>().is_on();
    marker.click_places_stone = marker.desk().tool == Tool::Move;
    marker.labelled = marker.labels().map(|(point, _)| *point).collect();
    if let Some(moves) = pointed_line(marker) {
        marker.line = moves.iter().copied().take(LONGEST_LINE).collect();
    }
}

/// Returns the line of analysis that the player points at, on the board or in the panel.
fn pointed_line<'a>(marker: &Marker<'a>) -> Option<&'a [Point]> {
    let aim = marker.aim().filter(|_| marker.click_places_stone);
    for (index, line) in marker.candidates().iter().enumerate() {
        let row = Some(Analysis::row_id(index));
        let is_row_chosen = marker.ui.get::<Hover>().0 == row || marker.ui.get::<Focus>().0 == row;
        if is_row_chosen || aim == Some(line.moves[0]) {
            return Some(&line.moves);
        }
    }
    None
}

fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

/// In cells.
fn label_span(label: &str) -> f32 {
    if label.chars().count() > 2 { 0.94 } else { 0.72 }
}

impl<'a> Marker<'a> {
    /// The record's own, and those that it has for this position in another order.
    fn labels(&self) -> impl Iterator<Item = &'a (Point, String)> + use<'a> {
        let replay = self.board.replay().filter(|_| !self.hides_library());
        replay.into_iter().flat_map(|it| it.notes().labels.iter().chain(&it.position_info().labels))
    }

    /// The analysis gives way to the collection's figures.
    fn candidates(&self) -> &'a [Variation] {
        let is_hidden = self.board.study().is_some()
            && (self.desk().tab == Tab::Games || self.desk().practice.is_some());
        if is_hidden { &[] } else { &self.ui.get::<Analysis>().reading.lines }
    }

    /// What is drawn under the record's own marks.
    fn study(&mut self) {
        match (self.board.study(), &self.desk().practice) {
            (Some(study), Some(practice)) => self.practice(study, practice),
            #[cfg(not(target_family = "wasm"))]
            (Some(_), None) if self.desk().tab == Tab::Games => self.played_moves(),
            (Some(_), None) if self.desk().tab == Tab::Engine => {
                self.analysis();
                self.asked_points();
                self.defences();
            }
            _ => self.analysis(),
        }
    }

    /// The labels, and the moves that the record has from here. A plain replay marks only a choice.
    fn record_marks(&mut self) {
        let Some(replay) = self.board.replay().filter(|_| !self.hides_library()) else { return };
        for (point, label) in self.labels() {
            let (under, label) = (self.board.game().stone(*point), text::shortened(label, 4));
            if self.tagged.contains(point) {
                continue;
            } else if self.covered.contains(point) {
                self.corner_label(label, *point);
                continue;
            } else if under.is_none() {
                self.mark(Shape::Disc, *point, label_span(&label), self.ui.colors.board);
            }
            self.write(label, *point, under);
        }
        if !replay.is_study() && replay.continuations().nth(1).is_none() {
            return;
        }
        let own: Vec<_> =
            replay.continuations().filter_map(|(_, it)| Some((it?.point?, it?.color))).collect();
        let others = replay
            .position_info()
            .moves
            .iter()
            .filter(|&&point| own.iter().all(|it| it.0 != point));
        let others = others.map(|&point| (point, replay.game().to_move(), false));
        for (point, side, is_own) in
            own.iter().map(|&(point, side)| (point, side, true)).chain(others)
        {
            let label = self.label_at(point);
            if self.covered.contains(&point) {
                if label.is_none() {
                    self.corner_piece(point, side);
                }
            } else if let Some(label) = label {
                self.mark(Shape::ThinRing, point, label_span(&label) + 0.06, self.ui.colors.ink);
            } else {
                self.mark(Shape::icon(self.board.rules(), side), point, 0.36, Color::WHITE);
                if !is_own {
                    self.mark(Shape::Disc, point, 0.17, self.ui.colors.board);
                }
            }
        }
    }

    fn desk(&self) -> &'a StudyTools {
        self.ui.get()
    }

    /// In practice, until the player asks or the line is over.
    fn hides_library(&self) -> bool {
        let practice = self.desk().practice.as_ref().zip(self.board.study());
        practice.is_some_and(|(it, study)| !it.is_shown && it.stage(study) != Stage::Ended)
    }

    fn analysis(&mut self) {
        for (index, line) in self.candidates().iter().enumerate() {
            let text = match (moves_to_win(line.score), moves_to_loss(line.score)) {
                _ if self.board.study().is_none() => percent(chance(line.score)),
                (Some(moves), _) => format!("+{moves}"),
                (_, Some(moves)) => format!("−{moves}"),
                _ => percent(chance(line.score)),
            };
            let behind = chance(self.candidates()[0].score) - chance(line.score);
            let strength = if index == 0 { 1.0 } else { (0.55 - 4.0 * behind).max(0.0) };
            self.tag(line.moves[0], strength, text, None);
        }
        if let Some(opinion) = &self.ui.get::<Analysis>().opinion {
            self.tag(opinion.point, 1.0, "!".into(), None);
        }
    }

    fn label_at(&self, point: Point) -> Option<String> {
        self.labels().find(|label| label.0 == point).map(|label| text::shortened(&label.1, 4))
    }

    /// A figure on a square, which is not taken for a stone: grey at a strength of 0, and in full
    /// colour and a frame at 1. The record's label goes under the figure, in place of any `aside`.
    fn tag(&mut self, point: Point, strength: f32, figure: String, aside: Option<String>) {
        let color = Color::srgb(0.36, 0.41, 0.47).mix(&self.ui.colors.second_mark, strength);
        let span = if self.in_cells { 0.5 } else { 0.9 };
        if strength == 1.0 {
            self.mark(Shape::RoundedSquare, point, span + 0.16, Color::WHITE);
        }
        self.mark(Shape::RoundedSquare, point, span, color);
        match self.label_at(point).or(aside) {
            Some(second) => {
                let is_written = self.write_two([figure, second], point);
                self.tagged.extend(is_written.then_some(point));
            }
            None => self.write_in(figure, point, Color::WHITE),
        }
        self.covered.push(point);
    }

    fn asked_points(&mut self) {
        let (question, colors) = (&self.ui.get::<Analysis>().question, self.ui.colors);
        for &point in &question.only {
            self.mark(Shape::Frame, point, 0.96, colors.second_mark);
        }
        for &point in &question.without {
            self.mark(Shape::Cross, point, 0.6, colors.ink);
            self.covered.push(point);
        }
    }

    fn defences(&mut self) {
        let Some(Finding::Defences(found)) = self.ui.get::<Solving>().finding(self.board) else {
            return;
        };
        let (colors, span) = (self.ui.colors, if self.in_cells { 0.4 } else { 0.74 });
        for &(point, defence) in &found.moves {
            let is_good = matches!(defence, Defence::Wins | Defence::Stops);
            let color = if is_good { colors.good_mark } else { colors.ink };
            self.mark(Shape::Disc, point, span, color);
            match defence {
                Defence::Wins => self.mark(Shape::Star, point, 0.7 * span, Color::WHITE),
                Defence::Stops => self.mark(Shape::Tick, point, 0.6 * span, Color::WHITE),
                Defence::Delays => {
                    self.write_in((self.board.rules().line() - 1).to_string(), point, Color::WHITE)
                }
                Defence::Unsure => self.write_in("?".into(), point, Color::WHITE),
            }
            self.covered.push(point);
        }
    }

    /// What the side to move has scored with each, and how often it was played.
    #[cfg(not(target_family = "wasm"))]
    fn played_moves(&mut self) {
        let Some(reached) = self.ui.get::<crate::study::collection::Games>().reached(self.board)
        else {
            return;
        };
        let most = reached.moves.first().map_or(1, |it| it.1.games) as f32;
        for &(point, tally) in reached.moves.iter().take(MOST_PLAYED) {
            let score = tally.score(self.board.game().to_move()).map_or("–".into(), percent);
            let count = text::short_count(tally.games.into());
            self.tag(point, (tally.games as f32 / most).sqrt(), score, Some(count));
        }
    }

    fn practice(&mut self, study: &Replay, practice: &Practice) {
        if let Some(Miss { point, .. }) = practice.miss {
            self.ghost(point, practice.side, 0.3);
            self.badge(Shape::Cross, point, self.ui.colors.bad_mark);
        }
        for point in study::library_moves(study).into_iter().filter(|_| practice.is_shown) {
            match study::objection(study, point) {
                Some(_) => self.badge(Shape::Cross, point, self.ui.colors.bad_mark),
                None => self.mark(Shape::Ring, point, 0.9, self.ui.colors.second_mark),
            }
        }
    }
}
