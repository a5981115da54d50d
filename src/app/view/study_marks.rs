//! The marks of a record and of its study: labels, continuations, candidates, games and defences.

use bevy::color::{Color, Mix};

use super::marks::Marker;
use crate::app::coaching::Analysis;
use crate::app::studying::{Desk, Finding, Games, Solving, Tab};
use crate::coach::{Defence, Line};
use crate::picture::Shape;
use crate::rules::Point;
use crate::study::{self, Practice, Replay, Stage};
use crate::text;

/// So many of the moves that the collection has are drawn.
const MOST_PLAYED: usize = 8;

fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

impl<'a> Marker<'a> {
    /// The record's own, and those that it has for this position in another order.
    pub fn labels(&self) -> impl Iterator<Item = &'a (Point, String)> + use<'a> {
        let replay = self.board.replay().filter(|_| !self.hides_library());
        replay.into_iter().flat_map(|it| it.notes().labels.iter().chain(&it.known().labels))
    }

    /// The analysis gives way to the collection's figures.
    pub fn candidates(&self) -> &'a [Line] {
        let is_hidden = self.board.study().is_some()
            && (self.desk().tab == Tab::Games || self.desk().practice.is_some());
        if is_hidden { &[] } else { &self.ui.get::<Analysis>().reading.lines }
    }

    /// What is drawn under the record's own marks.
    pub fn study(&mut self) {
        match (self.board.study(), &self.desk().practice) {
            (Some(study), Some(practice)) => self.practice(study, practice),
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
    pub fn record_marks(&mut self) {
        let Some(replay) = self.board.replay().filter(|_| !self.hides_library()) else { return };
        for (point, label) in self.labels() {
            let (under, label) = (self.board.game().stone(*point), text::shortened(label, 4));
            if self.covered.contains(point) {
                self.corner_label(label, *point);
                continue;
            } else if under.is_none() {
                self.mark(Shape::Disc, *point, 0.72, self.ui.colors.board);
            }
            self.write(label, *point, under);
        }
        if !replay.is_study() && replay.continuations().nth(1).is_none() {
            return;
        }
        let own: Vec<_> =
            replay.continuations().filter_map(|(_, it)| Some((it?.point?, it?.color))).collect();
        let others =
            replay.known().moves.iter().filter(|&&point| own.iter().all(|it| it.0 != point));
        let others = others.map(|&point| (point, replay.game().to_move(), false));
        for (point, side, is_own) in
            own.iter().map(|&(point, side)| (point, side, true)).chain(others)
        {
            if self.covered.contains(&point) {
                self.corner_piece(point, side);
            } else if self.labels().any(|label| label.0 == point) {
                self.mark(Shape::ThinRing, point, 0.78, self.ui.colors.ink);
            } else {
                self.mark(Shape::icon(self.board.rules(), side), point, 0.36, Color::WHITE);
                if !is_own {
                    self.mark(Shape::Disc, point, 0.17, self.ui.colors.board);
                }
            }
        }
    }

    fn desk(&self) -> &'a Desk {
        self.ui.get()
    }

    /// In practice, until the player asks or the line is over.
    fn hides_library(&self) -> bool {
        let practice = self.desk().practice.as_ref().zip(self.board.study());
        practice.is_some_and(|(it, study)| !it.is_shown && it.stage(study) != Stage::Ended)
    }

    fn analysis(&mut self) {
        for (index, line) in self.candidates().iter().enumerate() {
            let text = match (line.win_in(), line.loss_in()) {
                _ if self.board.study().is_none() => percent(line.chance()),
                (Some(moves), _) => format!("+{moves}"),
                (_, Some(moves)) => format!("−{moves}"),
                _ => percent(line.chance()),
            };
            self.candidate(line.moves[0], text, index == 0);
        }
        if let Some(opinion) = &self.ui.get::<Analysis>().opinion {
            self.candidate(opinion.point, "!".into(), true);
        }
    }

    /// Square and coloured, so that it is not taken for a stone.
    fn candidate(&mut self, point: Point, text: String, is_best: bool) {
        let color = self.ui.colors.second_mark;
        self.mark(Shape::Tag, point, if self.in_cells { 0.5 } else { 0.9 }, color);
        if is_best {
            self.mark(Shape::Brackets, point, self.ring_span(), color);
        }
        self.write_in(text, point, Color::WHITE);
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
            let color = if defence == Defence::Stops { colors.good_mark } else { colors.ink };
            self.mark(Shape::Disc, point, span, color);
            match defence {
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
    fn played_moves(&mut self) {
        let Some(reached) = self.ui.get::<Games>().reached(self.board) else { return };
        let most = reached.moves.first().map_or(1, |it| it.1.games) as f32;
        for &(point, tally) in reached.moves.iter().take(MOST_PLAYED) {
            let rare = Color::srgb(0.36, 0.41, 0.47);
            let color = rare.mix(&self.ui.colors.second_mark, (tally.games as f32 / most).sqrt());
            self.mark(Shape::Tag, point, if self.in_cells { 0.5 } else { 0.92 }, color);
            let score = tally.score(self.board.game().to_move());
            let score = score.map_or("–".into(), percent);
            self.write_two([score, text::short_count(tally.games.into())], point);
            self.covered.push(point);
        }
    }

    fn practice(&mut self, study: &Replay, practice: &Practice) {
        if let Some(point) = practice.stray {
            self.ghost(point, practice.side, 0.3);
            self.badge(Shape::Cross, point, self.ui.colors.bad_mark);
        }
        for point in study::choices(study).into_iter().filter(|_| practice.is_shown) {
            self.mark(Shape::Ring, point, 0.9, self.ui.colors.second_mark);
        }
    }
}
