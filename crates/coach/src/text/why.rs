//! The comment on an error: what was wrong with the move, and what the better move does.

use wuzi_record::Doubt;
use wuzi_rules::Color;
use wuzi_words::{capitalized, number, t};

use super::{Coach, paragraph};
use crate::{Fault, MoveEffect, ReviewedMove, Strength, Why};

/// From this chance up, a game is called a winning one.
const WINNING: f32 = 0.85;

impl Coach<'_> {
    /// Says what was wrong and what to play instead, or returns `None` if there is nothing to say.
    pub fn comment(&self, reviewed: &ReviewedMove) -> Option<String> {
        paragraph(self.words, self.comment_sentences(reviewed))
    }

    /// Returns the sentences of the comment on a move, with the one that matters most first.
    pub fn comment_sentences(&self, reviewed: &ReviewedMove) -> Vec<String> {
        let words = self.words;
        let review = &reviewed.review;
        if !review.steps.is_empty() {
            return self.opening_comment(reviewed).into_iter().collect();
        }
        let mover = reviewed.played.color;
        let Some(why) = &reviewed.why else { return Vec::new() };
        let mut sentences = self.faults(mover, why);
        if matches!(why.fault, Fault::WrongBlock { .. })
            && let Some(&reply) = review.refutation.first()
        {
            let they = self.side(!mover);
            sentences.push(t!(words, "wrong-goes-on", they = they, at = self.point(reply)));
        }
        if why.is_vague() && review.is_lost_for(mover) {
            sentences.push(t!(words, "no-defence"));
        }
        if let Some(sentence) = self.better_move(reviewed, why) {
            sentences.push(sentence);
        }
        sentences
    }

    /// Says what was wrong, without a word of the better move.
    pub(super) fn what_was_wrong(&self, mover: Color, why: &Why) -> String {
        paragraph(self.words, self.faults(mover, why)).unwrap_or_default()
    }

    /// Returns a sentence on the fault, and another on any consequence.
    fn faults(&self, mover: Color, why: &Why) -> Vec<String> {
        let say = |fault| capitalized(&self.fault(mover, fault, why.better.as_ref()));
        [&why.fault].into_iter().chain(&why.consequence).map(say).collect()
    }

    /// Says what the better move would have achieved, and what it does on the board.
    fn better_move(&self, reviewed: &ReviewedMove, why: &Why) -> Option<String> {
        let words = self.words;
        let review = &reviewed.review;
        let mut effect = why.better.clone()?;
        if why.fault.names_line_to_block() {
            // It goes without saying that the better move blocks the same line.
            effect.stops.clear();
        }
        let does = if effect.wins { None } else { self.effect(reviewed.played.color, &effect) };
        let best = self.point(review.best);
        if let Fault::MissedFive { at } | Fault::MissedWin { at, .. } = why.fault
            && at == review.best
        {
            // The fault has named the better move already.
            return Some(t!(words, "instead-does", best = best, does = does?));
        }
        let message = if !review.missed_win.is_empty() {
            "instead-wins"
        } else if reviewed.was_lost() {
            "instead-lasts"
        } else if review.doubt == Some(Doubt::Unproved) {
            "instead-unproved"
        } else if reviewed.chance_before.is_some_and(|chance| chance >= WINNING) {
            "instead-keeps"
        } else if review.turning_point {
            "instead-holds"
        } else {
            "instead-better"
        };
        let achieves = t!(words, message, best = best, piece = self.piece());
        Some(match does {
            Some(does) => t!(
                words,
                "instead-as",
                verdict = achieves,
                best = self.point(review.best),
                does = does
            ),
            None => t!(words, "sentence", text = achieves),
        })
    }

    /// Says what a numbered stone of a line does.
    pub fn numbered_stone(&self, number: usize, side: Color, effect: &MoveEffect) -> String {
        let words = self.words;
        let does =
            if effect.wins { Some(t!(words, "why-wins")) } else { self.effect(side, effect) };
        let does = does.unwrap_or_else(|| t!(words, "why-develops"));
        t!(words, "line-stone", side = self.side(side), n = number, does = does)
    }

    /// Words what a stone does, as in "makes an open three and blocks White's open two in the row".
    fn effect(&self, mover: Color, effect: &MoveEffect) -> Option<String> {
        let words = self.words;
        let mut parts = Vec::new();
        if let Some(made) = self.runs_made(effect) {
            parts.push(t!(words, "why-makes", shape = made));
        }
        if let Some(run) = effect.stops.first() {
            parts.push(t!(words, "why-blocks", they = self.side(!mover), what = self.run(run)));
        } else if let Some((fork, at)) = effect.prepares {
            parts.push(t!(words, "deed-threatens", shape = self.attack(fork), at = self.point(at)));
        }
        let join =
            |first: String, second: String| t!(words, "deed-and", first = first, second = second);
        parts.into_iter().reduce(join)
    }

    /// Names what a stone makes, as in "an open three and an open two", if it makes anything.
    pub(super) fn runs_made(&self, effect: &MoveEffect) -> Option<String> {
        let words = self.words;
        if effect.wins {
            return Some(t!(words, "shape-five", five = self.five()));
        }
        let mut names = Vec::new();
        if let Some(attack) = effect.attack {
            if attack.is_fork() {
                return Some(self.attack(attack));
            }
            names.push(self.attack(attack));
        } else if effect.makes.first().is_some_and(|run| run.strength == Strength::Three) {
            names.push(t!(words, "shape-closed", three = self.three()));
        }
        let twos = effect.makes.iter().filter(|run| run.strength == Strength::OpenTwo).count();
        if twos == 1 {
            names.push(t!(words, "shape-open-three", three = self.two()));
        } else if twos > 1 {
            let word = number(words, twos as u8);
            names.push(t!(words, "shape-open-twos", n = word, count = twos, two = self.two()));
        }
        self.list(names)
    }
}
