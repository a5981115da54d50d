//! Why a move is good, and what was wrong with another.

use super::{Words, capitalized, foul, number, side, t, two_sentences};
use crate::coach::{Advice, Explanation, Instead, Reason, Shape, Threat, ThreatKind, advice};
use crate::record::{Label, MoveReview};
use crate::rules::{Color, Direction, Move, Point, Rules};

/// The words for one game: "four" is one stone short of its line, and "three" two.
pub struct Coach<'a> {
    words: &'a Words,
    rules: Rules,
}

impl<'a> Coach<'a> {
    pub fn new(words: &'a Words, rules: Rules) -> Self {
        Self { words, rules }
    }

    pub fn hint(&self, mover: Color, point: Point, reason: Reason) -> String {
        let (words, they) = (self.words, self.side(!mover));
        let why = match reason {
            Reason::Wins => t!(words, "why-wins"),
            Reason::BlocksFour(way) => {
                t!(words, "why-blocks", they = they, what = self.along(Shape::Four, way))
            }
            Reason::BlocksThree(way) => {
                t!(words, "why-blocks", they = they, what = self.along(Shape::OpenThree, way))
            }
            Reason::Makes(shape) => t!(words, "why-makes", shape = self.shape(shape)),
            Reason::SetsTrap { at, foul: why } => {
                t!(words, "why-trap", at = self.point(at), foul = foul(words, why))
            }
            Reason::ForcedWin { moves } => t!(words, "why-forced-win", moves = moves),
            Reason::Prevents { shape, at } => {
                t!(
                    words,
                    "why-prevents",
                    they = they,
                    shape = self.shape(shape),
                    at = self.point(at)
                )
            }
            Reason::StopsForcedWin => t!(words, "why-stops-win", they = they),
            Reason::Builds => t!(words, "why-builds"),
            Reason::Hinders => t!(words, "why-hinders", they = they),
            Reason::Develops => t!(words, "why-develops"),
        };
        t!(words, "hint-is", point = self.point(point), why = why)
    }

    /// `can_be_blocked` is about this threat and any others as urgent, together.
    pub fn threat(&self, threat: &Threat, can_be_blocked: bool) -> String {
        let words = self.words;
        let shape =
            if threat.kind == ThreatKind::OpenThree { Shape::OpenThree } else { Shape::Four };
        let (they, what) = (self.side(threat.color), self.along(shape, threat.direction));
        if threat.answers.is_empty() {
            t!(words, "threat-unstoppable", they = they, what = what)
        } else if can_be_blocked {
            t!(words, "threat-answered", they = they, what = what)
        } else {
            t!(words, "threat-several", they = they)
        }
    }

    pub fn label(&self, played: Move, review: &MoveReview) -> String {
        let words = self.words;
        match review.label {
            _ if review.was_already_lost(played.color) => t!(words, "label-already-lost"),
            Label::Best => t!(words, "label-best"),
            Label::Good => t!(words, "label-good"),
            Label::Inaccuracy => t!(words, "label-inaccuracy"),
            Label::Mistake => t!(words, "label-mistake"),
            Label::Blunder => t!(words, "label-blunder"),
        }
    }

    /// What was wrong, and what to play instead; none if the move was fine.
    pub fn comment(
        &self,
        played: Move,
        review: &MoveReview,
        explanation: Explanation,
    ) -> Option<String> {
        let (words, best) = (self.words, self.point(review.best));
        let fault = capitalized(&self.fault(played.color, explanation)?);
        let Advice { instead, sees_no_defence } = advice(played, review, explanation);
        let fault = if sees_no_defence { t!(words, "no-defence", fault = fault) } else { fault };
        Some(match instead {
            None => fault,
            Some(Instead::Wins) => t!(words, "instead-wins", fault = fault, best = best),
            Some(Instead::Holds) => t!(words, "instead-holds", fault = fault, best = best),
            Some(Instead::Better) => t!(words, "instead-better", fault = fault, best = best),
        })
    }

    /// All that a review says of a move, as one line of an exported comment.
    pub fn annotation(
        &self,
        played: Move,
        review: &MoveReview,
        explanation: Explanation,
    ) -> String {
        let words = self.words;
        let percent = (review.black_chance * 100.0).round();
        let chances = t!(words, "chances-now", side = self.side(Color::Black), percent = percent);
        let start = t!(words, "coach-line", label = self.label(played, review), chances = chances);
        let rest = [
            review.turning_point.then(|| t!(words, "this-move-lost")),
            self.comment(played, review, explanation),
        ];
        let join = |first, second| two_sentences(words, first, second);
        rest.into_iter().flatten().fold(start, join)
    }

    pub fn fault(&self, mover: Color, explanation: Explanation) -> Option<String> {
        let (words, they) = (self.words, self.side(!mover));
        let point = |at| self.point(at);
        Some(match explanation {
            Explanation::Fine => return None,
            Explanation::Foul(why) => t!(words, "wrong-foul", foul = foul(words, why)),
            Explanation::MissedFive { at } => t!(words, "wrong-missed-five", at = point(at)),
            Explanation::LeftFour { direction, at } => {
                t!(
                    words,
                    "wrong-left-four",
                    they = they,
                    what = self.along(Shape::Four, direction),
                    at = point(at)
                )
            }
            Explanation::LeftThree { direction } => {
                t!(
                    words,
                    "wrong-left-three",
                    they = they,
                    what = self.along(Shape::OpenThree, direction)
                )
            }
            Explanation::WrongBlock { direction } => {
                t!(
                    words,
                    "wrong-block",
                    they = they,
                    what = self.along(Shape::OpenThree, direction)
                )
            }
            Explanation::NeedlessFour { block } => {
                t!(
                    words,
                    "wrong-needless-four",
                    they = they,
                    four = self.short(1),
                    at = point(block)
                )
            }
            Explanation::Allowed { shape, at } => {
                t!(words, "wrong-allowed", they = they, shape = self.shape(shape), at = point(at))
            }
            Explanation::AllowedTrap { at, foul: why } => {
                t!(words, "wrong-allowed-trap", at = point(at), foul = foul(words, why))
            }
            Explanation::AllowedFours { at, moves } => {
                t!(
                    words,
                    "wrong-allowed-fours",
                    they = they,
                    four = self.short(1),
                    at = point(at),
                    moves = moves
                )
            }
            Explanation::AllowedWin { at, moves } => {
                t!(words, "wrong-allowed-win", they = they, at = point(at), moves = moves)
            }
            Explanation::MissedWin { at, moves } => {
                t!(words, "wrong-missed-win", at = point(at), moves = moves)
            }
            Explanation::AllowedAttack { at } => {
                t!(words, "wrong-allowed-attack", they = they, at = point(at))
            }
            Explanation::GaveGround => t!(words, "wrong-gave-ground", they = they),
            Explanation::WeakOpeningStone => t!(words, "graded-weak"),
            Explanation::EvenOpening => t!(words, "graded-even"),
            Explanation::UnevenOpening { favours, chosen } => {
                let id = match chosen.map(|chosen| chosen == favours) {
                    None => "graded-uneven",
                    Some(true) => "graded-uneven-taken",
                    Some(false) => "graded-uneven-missed",
                };
                t!(words, id, side = self.side(favours), other = self.side(!favours))
            }
            Explanation::KeptOffer { was_right: true } => t!(words, "graded-offer-right"),
            Explanation::KeptOffer { was_right: false } => t!(words, "graded-offer-wrong"),
        })
    }

    fn shape(&self, shape: Shape) -> String {
        let (words, four, three) = (self.words, self.short(1), self.short(2));
        match shape {
            Shape::OpenThree => t!(words, "shape-open-three", three = three),
            Shape::Four => t!(words, "shape-four", four = four),
            Shape::DoubleThree => t!(words, "shape-double-three", three = three),
            Shape::FourThree => t!(words, "shape-four-three", four = four, three = three),
            Shape::DoubleFour => t!(words, "shape-double-four", four = four),
            Shape::OpenFour => t!(words, "shape-open-four", four = four),
        }
    }

    /// "open three on the diagonal".
    fn along(&self, shape: Shape, direction: Direction) -> String {
        let words = self.words;
        let way = match direction {
            Direction::Across => t!(words, "along-row"),
            Direction::Down => t!(words, "along-column"),
            Direction::Falling | Direction::Rising => t!(words, "along-diagonal"),
        };
        match shape {
            Shape::OpenThree => t!(words, "three-along", three = self.short(2), way = way),
            _ => t!(words, "four-along", four = self.short(1), way = way),
        }
    }

    fn short(&self, missing: u8) -> String {
        number(self.words, self.rules.line() - missing)
    }

    fn side(&self, color: Color) -> String {
        side(self.words, self.rules, color)
    }

    fn point(&self, point: Point) -> String {
        self.rules.size().point_name(point)
    }
}
