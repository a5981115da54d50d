//! An error in words: what on the board shows it, and what the better move does.

use super::{Coach, Words, capitalized, side, t, two_sentences};
use crate::coach::{Advice, Cause, Deed, Explanation, Fault, Instead, Run, Strength, Why, advice};
use crate::record::MoveReview;
use crate::rules::{ByColor, Color, Move, Rules};

/// From this chance up, a game is called a winning one.
const WINNING: f32 = 0.85;

impl Coach<'_> {
    /// What was wrong, and what to play instead; none if the move was fine.
    pub fn comment(&self, played: Move, review: &MoveReview, why: &Why) -> Option<String> {
        let (words, mover) = (self.words, played.color);
        let Advice { instead, sees_no_defence } = advice(played, review, why.explanation);
        let (best, piece) = (self.point(review.best), self.piece());
        // That the better move blocks the same line goes without saying: what follows the other does not.
        let is_block = why.fault() == Some(Fault::WrongBlock);
        let deed = why
            .better
            .clone()
            .map(|it| if is_block { Deed { stops: Vec::new(), ..it } } else { it });
        let does = deed.and_then(|deed| self.deed(mover, &deed));
        let goes_on = review.refutation.first().filter(|_| is_block && why.cause.is_none());
        let goes_on = goes_on
            .map(|&at| t!(words, "wrong-goes-on", they = self.side(!mover), at = self.point(at)));
        let is_winning = why.hope.is_some_and(|hope| hope >= WINNING);
        let verdict = instead.map(|instead| match instead {
            Instead::Wins => "instead-wins",
            _ if is_winning => "instead-keeps",
            Instead::Holds => "instead-holds",
            Instead::Better => "instead-better",
        });
        let verdict = verdict.map(|id| t!(words, id, best = best.as_str(), piece = piece));
        let is_plain = why.better.as_ref().is_some_and(|deed| deed.wins);
        let better = match (verdict, does.filter(|_| !is_plain)) {
            (Some(verdict), Some(does)) => {
                Some(t!(words, "instead-as", verdict = verdict, does = does))
            }
            (Some(verdict), None) => Some(t!(words, "sentence", text = verdict)),
            (None, does) => does.map(|does| t!(words, "instead-does", best = best, does = does)),
        };
        let rest = [goes_on, sees_no_defence.then(|| t!(words, "no-defence")), better];
        let join = |first, second| two_sentences(words, first, second);
        Some(rest.into_iter().flatten().fold(self.wrong(mover, why)?, join))
    }

    /// What was wrong, without a word of the better move.
    pub fn wrong(&self, mover: Color, why: &Why) -> Option<String> {
        let fault = capitalized(&self.fault(mover, why.explanation)?);
        let Some(cause) =
            why.cause.as_ref().map(|cause| self.cause(mover, cause, why.better.as_ref()))
        else {
            return Some(fault);
        };
        Some(match why.explanation {
            Explanation::AllowedAttack { .. } | Explanation::GaveGround => cause,
            _ => two_sentences(self.words, cause, fault),
        })
    }

    /// "makes an open three and blocks White's open two in the row".
    pub fn deed(&self, mover: Color, deed: &Deed) -> Option<String> {
        let words = self.words;
        let makes = self.made(deed).map(|shape| t!(words, "why-makes", shape = shape));
        let blocks = deed
            .stops
            .first()
            .map(|run| t!(words, "why-blocks", they = self.side(!mover), what = self.run(run)));
        let threatens = deed.prepares.filter(|_| blocks.is_none()).map(|(shape, at)| {
            t!(words, "deed-threatens", shape = self.shape(shape), at = self.point(at))
        });
        let parts = makes.into_iter().chain(blocks).chain(threatens);
        parts.reduce(|first, second| t!(words, "deed-and", first = first, second = second))
    }

    /// "an open three".
    pub(super) fn made(&self, deed: &Deed) -> Option<String> {
        let words = self.words;
        let is_two = |run: &&Run| run.strength == Strength::OpenTwo;
        let two = || self.short(3);
        let twos = match deed.makes.iter().filter(is_two).count() {
            0 => None,
            1 => Some(t!(words, "shape-open-three", three = two())),
            n => Some(t!(words, "shape-open-twos", n = super::number(words, n as u8), two = two())),
        };
        let strongest = match (deed.shape, deed.makes.first().map(|run| run.strength)) {
            _ if deed.wins => return Some(t!(words, "shape-four", four = self.short(0))),
            (Some(shape), _) if shape.is_fork() => return Some(self.shape(shape)),
            (Some(shape), _) => Some(self.shape(shape)),
            (None, Some(Strength::Three)) => Some(t!(words, "shape-closed", three = self.short(2))),
            (None, _) => None,
        };
        let parts = strongest.into_iter().chain(twos);
        parts.reduce(|first, second| t!(words, "and", first = first, second = second))
    }

    fn cause(&self, mover: Color, cause: &Cause, better: Option<&Deed>) -> String {
        let (words, they, three) = (self.words, self.side(!mover), || self.short(2));
        match cause {
            Cause::WastedThree(block) => {
                let at = self.point(block.point);
                match self.made(block) {
                    Some(shape) => t!(
                        words,
                        "wrong-three-helps",
                        three = three(),
                        they = they,
                        at = at,
                        shape = shape
                    ),
                    None => t!(words, "wrong-three-wasted", three = three(), they = they, at = at),
                }
            }
            Cause::SlowThree(at) => t!(
                words,
                "wrong-three-slow",
                three = three(),
                four = self.short(1),
                they = they,
                at = self.point(*at)
            ),
            Cause::Defended(run) => {
                let attacks = better.is_some_and(|it| it.attacks() || it.makes.len() > 1);
                let id = if attacks { "wrong-defended" } else { "wrong-defended-early" };
                t!(words, id, they = they, what = self.run(run))
            }
            Cause::NoThreat => t!(words, "wrong-no-threat"),
            Cause::LeftLine(run, Some(reply)) if let Some(shape) = self.made(reply) => t!(
                words,
                "wrong-left-line",
                they = they,
                what = self.run(run),
                at = self.point(reply.point),
                shape = shape
            ),
            Cause::LeftLine(run, _) => {
                t!(words, "wrong-left-three", they = they, what = self.run(run))
            }
            Cause::WrongEnd(run) => t!(words, "wrong-block", they = they, what = self.run(run)),
            Cause::Crossing(at, whose, _) => {
                let id =
                    if *whose == mover { "wrong-own-crossing" } else { "wrong-their-crossing" };
                t!(words, id, at = self.point(*at), side = self.side(*whose))
            }
            Cause::FarAway => t!(words, "wrong-far-away"),
            Cause::NearEdge => t!(words, "wrong-near-edge"),
            Cause::BuiltNothing => t!(words, "wrong-built-nothing"),
        }
    }

    fn run(&self, run: &Run) -> String {
        self.along(run.strength, run.direction)
    }
}

/// "Accuracy: Black 81% · White 64%".
pub fn accuracy(words: &Words, rules: Rules, accuracy: ByColor<Option<f32>>) -> Option<String> {
    let of = |color| Some(format!("{} {}%", side(words, rules, color), accuracy[color]?));
    let sides: Vec<String> = Color::BOTH.into_iter().filter_map(of).collect();
    (!sides.is_empty()).then(|| t!(words, "accuracy", sides = sides.join(" · ")))
}
