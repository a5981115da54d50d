//! An error in words: what on the board shows it, and what the better move does.

use wuzi_record::Doubt;
use wuzi_rules::text::{foul, side};
use wuzi_rules::{ByColor, Color, Point, Rules};
use wuzi_words::{Words, capitalized, number, t, two_sentences};

use super::{Coach, win_length};
use crate::{Deed, Fault, ReviewedMove, Run, Strength, Why};

/// From this chance up, a game is called a winning one.
const WINNING: f32 = 0.85;

impl Coach<'_> {
    /// What was wrong, and what to play instead. None if there is nothing to say of the move.
    pub fn comment(&self, reviewed: &ReviewedMove) -> Option<String> {
        if !reviewed.review.steps.is_empty() {
            return self.opening_comment(reviewed);
        }
        let (words, review, mover) = (self.words, &reviewed.review, reviewed.played.color);
        let why = reviewed.why.as_ref()?;
        let mut sentences = vec![self.wrong(mover, why)];
        if let (Fault::WrongBlock { .. }, Some(&at)) = (&why.fault, review.refutation.first()) {
            sentences.push(t!(
                words,
                "wrong-goes-on",
                they = self.side(!mover),
                at = self.point(at)
            ));
        }
        if why.is_vague() && review.is_lost_for(mover) {
            sentences.push(t!(words, "no-defence"));
        }
        sentences.extend(self.instead(reviewed, why));
        sentences.into_iter().reduce(|first, second| two_sentences(words, first, second))
    }

    /// What the better move would have achieved, and what it does on the board.
    fn instead(&self, reviewed: &ReviewedMove, why: &Why) -> Option<String> {
        let (words, review) = (self.words, &reviewed.review);
        let mut deed = why.better.clone()?;
        if matches!(why.fault, Fault::WrongBlock { .. } | Fault::WrongEnd(_)) {
            // It goes without saying that the better move blocks the same line.
            deed.stops.clear();
        }
        let does = if deed.wins { None } else { self.deed(reviewed.played.color, &deed) };
        let best = self.point(review.best);
        let message = match why.fault {
            // The fault has named the better move already.
            Fault::MissedFive { at } | Fault::MissedWin { at, .. } if at == review.best => {
                return Some(t!(words, "instead-does", best = best, does = does?));
            }
            _ if !review.missed_win.is_empty() => "instead-wins",
            _ if reviewed.was_lost() => "instead-lasts",
            _ if review.doubt == Some(Doubt::Unproved) => "instead-unproved",
            _ if reviewed.hope.is_some_and(|hope| hope >= WINNING) => "instead-keeps",
            _ if review.turning_point => "instead-holds",
            _ => "instead-better",
        };
        let verdict = t!(words, message, best = best, piece = self.piece());
        Some(match does {
            Some(does) => t!(words, "instead-as", verdict = verdict, does = does),
            None => t!(words, "sentence", text = verdict),
        })
    }

    /// What was wrong, without a word of the better move.
    pub fn wrong(&self, mover: Color, why: &Why) -> String {
        let say = |fault| capitalized(&self.fault(mover, fault, why.better.as_ref()));
        match &why.consequence {
            Some(consequence) => two_sentences(self.words, say(&why.fault), say(consequence)),
            None => say(&why.fault),
        }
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
    pub fn made(&self, deed: &Deed) -> Option<String> {
        let words = self.words;
        let is_two = |run: &&Run| run.strength == Strength::OpenTwo;
        let two = || self.short(3);
        let twos = match deed.makes.iter().filter(is_two).count() {
            0 => None,
            1 => Some(t!(words, "shape-open-three", three = two())),
            n => Some(t!(
                words,
                "shape-open-twos",
                n = wuzi_words::number(words, n as u8),
                two = two()
            )),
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

    fn fault(&self, mover: Color, fault: &Fault, better: Option<&Deed>) -> String {
        let (words, they, three) = (self.words, self.side(!mover), || self.short(2));
        let point = |at: &Point| self.point(*at);
        match fault {
            Fault::Foul(why) => t!(words, "wrong-foul", foul = foul(words, *why)),
            Fault::MissedFive { at } => t!(words, "wrong-missed-five", at = point(at)),
            Fault::MissedWin { at, moves } => {
                t!(words, "wrong-missed-win", at = point(at), moves = win_length(words, *moves))
            }
            Fault::LeftFour { direction, at } => {
                let what = self.along(Strength::Four, *direction);
                t!(words, "wrong-left-four", they = they, what = what, at = point(at))
            }
            Fault::LeftThree { direction } => {
                let what = self.along(Strength::OpenThree, *direction);
                t!(words, "wrong-left-three", they = they, what = what)
            }
            Fault::WrongBlock { direction } => {
                let what = self.along(Strength::OpenThree, *direction);
                t!(words, "wrong-block", they = they, what = what)
            }
            Fault::WastedFour { block } => t!(
                words,
                "wrong-needless-four",
                they = they,
                four = self.short(1),
                piece = self.piece(),
                at = point(block)
            ),
            Fault::AllowedFork { shape, at } => {
                t!(words, "wrong-allowed", they = they, shape = self.shape(*shape), at = point(at))
            }
            Fault::AllowedTrap { at, foul: why } => {
                t!(words, "wrong-allowed-trap", at = point(at), foul = foul(words, *why))
            }
            Fault::AllowedFours { at, moves } => t!(
                words,
                "wrong-allowed-fours",
                they = they,
                four = self.short(1),
                at = point(at),
                moves = *moves
            ),
            Fault::AllowedWin { at, moves } => {
                let moves = win_length(words, *moves);
                t!(words, "wrong-allowed-win", they = they, at = point(at), moves = moves)
            }
            Fault::Opening => t!(words, "wrong-opening"),
            Fault::Judgement => t!(words, "wrong-by-judgement"),
            Fault::WastedThree(block) => {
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
            Fault::SlowThree(at) => t!(
                words,
                "wrong-three-slow",
                three = three(),
                four = self.short(1),
                they = they,
                at = self.point(*at)
            ),
            Fault::Defended(run) => {
                let attacks = better.is_some_and(|it| it.attacks() || it.makes.len() > 1);
                let id = if attacks { "wrong-defended" } else { "wrong-defended-early" };
                t!(words, id, they = they, what = self.run(run))
            }
            Fault::NoThreat => t!(words, "wrong-no-threat"),
            Fault::LeftLine(run, Some(reply)) if let Some(shape) = self.made(reply) => t!(
                words,
                "wrong-left-line",
                they = they,
                what = self.run(run),
                at = self.point(reply.point),
                shape = shape
            ),
            Fault::LeftLine(run, _) => {
                t!(words, "wrong-left-three", they = they, what = self.run(run))
            }
            Fault::WrongEnd(run) => t!(words, "wrong-block", they = they, what = self.run(run)),
            Fault::Crossing(at, whose, _) => {
                let id =
                    if *whose == mover { "wrong-own-crossing" } else { "wrong-their-crossing" };
                t!(words, id, at = self.point(*at), side = self.side(*whose))
            }
            Fault::FarAway => t!(words, "wrong-far-away"),
            Fault::NearEdge => t!(words, "wrong-near-edge"),
            Fault::BuiltNothing => t!(words, "wrong-built-nothing"),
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
