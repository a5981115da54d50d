//! The sentence for each kind of fault.

use wuzi_rules::Color;
use wuzi_words::t;

use super::{Coach, win_length};
use crate::{Fault, MoveEffect, Strength};

impl Coach<'_> {
    /// Words a fault of `mover`'s. `better` is what the better move does, if there is one.
    pub(super) fn fault(&self, mover: Color, fault: &Fault, better: Option<&MoveEffect>) -> String {
        let words = self.words;
        let they = self.side(!mover);
        match *fault {
            Fault::Foul(foul) => {
                t!(words, "wrong-foul", foul = wuzi_rules::text::foul(words, foul))
            }
            Fault::MissedFive { at } => t!(words, "wrong-missed-five", at = self.point(at)),
            Fault::MissedWin { at, moves } => {
                t!(words, "wrong-missed-win", at = self.point(at), moves = win_length(words, moves))
            }
            Fault::LeftFour { direction, at } => {
                let what = self.along(Strength::Four, direction);
                t!(words, "wrong-left-four", they = they, what = what, at = self.point(at))
            }
            Fault::LeftThree { direction } => {
                let what = self.along(Strength::OpenThree, direction);
                t!(words, "wrong-left-three", they = they, what = what)
            }
            Fault::WrongBlock { direction } => {
                let what = self.along(Strength::OpenThree, direction);
                t!(words, "wrong-block", they = they, what = what)
            }
            Fault::WastedFour { block } => {
                let four = self.four();
                let piece = self.piece();
                let at = self.point(block);
                t!(words, "wrong-needless-four", they = they, four = four, piece = piece, at = at)
            }
            Fault::AllowedFork { attack, at } => {
                let attack = self.attack(attack);
                t!(words, "wrong-allowed", they = they, shape = attack, at = self.point(at))
            }
            Fault::AllowedTrap { at, foul } => {
                let foul = wuzi_rules::text::foul(words, foul);
                t!(words, "wrong-allowed-trap", at = self.point(at), foul = foul)
            }
            Fault::AllowedFours { at, moves } => {
                let four = self.four();
                let at = self.point(at);
                let moves = win_length(words, moves);
                t!(words, "wrong-allowed-fours", they = they, four = four, at = at, moves = moves)
            }
            Fault::AllowedWin { at, moves } => {
                let moves = win_length(words, moves);
                t!(words, "wrong-allowed-win", they = they, at = self.point(at), moves = moves)
            }
            Fault::WastedThree(ref block) => {
                let three = self.three();
                let at = self.point(block.point);
                if let Some(made) = self.runs_made(block) {
                    t!(
                        words,
                        "wrong-three-helps",
                        three = three,
                        they = they,
                        at = at,
                        shape = made
                    )
                } else {
                    t!(words, "wrong-three-wasted", three = three, they = they, at = at)
                }
            }
            Fault::SlowThree(at) => {
                let three = self.three();
                let four = self.four();
                let at = self.point(at);
                t!(words, "wrong-three-slow", three = three, four = four, they = they, at = at)
            }
            Fault::Defended(ref run) => {
                let attacks =
                    better.is_some_and(|better| better.attacks() || better.makes.len() > 1);
                let id = if attacks { "wrong-defended" } else { "wrong-defended-early" };
                t!(words, id, they = they, what = self.run(run))
            }
            Fault::NoThreat => t!(words, "wrong-no-threat"),
            Fault::LeftLine(ref run, ref reply) => {
                let what = self.run(run);
                if let Some(reply) = reply
                    && let Some(made) = self.runs_made(reply)
                {
                    let at = self.point(reply.point);
                    t!(words, "wrong-left-line", they = they, what = what, at = at, shape = made)
                } else {
                    t!(words, "wrong-left-three", they = they, what = what)
                }
            }
            Fault::WrongEnd(ref run) => t!(words, "wrong-block", they = they, what = self.run(run)),
            Fault::Crossing(at, whose, _) => {
                let id = if whose == mover { "wrong-own-crossing" } else { "wrong-their-crossing" };
                t!(words, id, at = self.point(at), side = self.side(whose))
            }
            Fault::FarAway => t!(words, "wrong-far-away"),
            Fault::BuiltNothing => t!(words, "wrong-built-nothing"),
            Fault::NearEdge => t!(words, "wrong-near-edge"),
            Fault::Opening => t!(words, "wrong-opening"),
            Fault::Judgement => t!(words, "wrong-by-judgement"),
        }
    }
}
