//! Why a move is good, and what was wrong with another.

use wuzi_record::{Label, MoveReview};
use wuzi_rules::text::{foul, side};
use wuzi_rules::{Color, Direction, Game, Move, Point, Rules};
use wuzi_words::{Words, number, t, two_sentences};

use super::lost_by_decision;
use crate::{Danger, Reason, ReviewedMove, Shape, Strength, Threat, urgent_threats};

/// The words for one game: "four" is one stone short of its line, and "three" two.
pub struct Coach<'a> {
    pub words: &'a Words,
    pub rules: Rules,
}

impl<'a> Coach<'a> {
    pub fn new(words: &'a Words, rules: Rules) -> Self {
        Self { words, rules }
    }

    /// Against several threats it names them all.
    pub fn hint(&self, game: &Game, point: Point, reason: Reason) -> String {
        let (words, they) = (self.words, self.side(!game.to_move()));
        let (blocked, left): (Vec<_>, _) =
            urgent_threats(game).into_iter().partition(|it| it.answers.contains(&point));
        let why = match reason {
            Reason::Wins => t!(words, "why-wins"),
            Reason::BlocksFour(_) | Reason::BlocksThree(_) if blocked.len() > 1 => {
                t!(words, "why-blocks", they = they, what = self.listed(&blocked))
            }
            Reason::BlocksFour(way) => {
                t!(words, "why-blocks", they = they, what = self.along(Strength::Four, way))
            }
            Reason::BlocksThree(way) => {
                t!(words, "why-blocks", they = they, what = self.along(Strength::OpenThree, way))
            }
            Reason::Makes(shape) => t!(words, "why-makes", shape = self.shape(shape)),
            Reason::SetsTrap { at, foul: why } => {
                t!(words, "why-trap", at = self.point(at), foul = foul(words, why))
            }
            Reason::ForcedWin { moves } => {
                t!(words, "why-forced-win", moves = win_length(words, moves))
            }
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
        let hint = t!(words, "hint-is", point = self.point(point), why = why);
        let blocks = matches!(reason, Reason::BlocksFour(_) | Reason::BlocksThree(_));
        if !blocks || blocked.is_empty() || left.is_empty() {
            return hint;
        }
        let they = self.side(!game.to_move());
        two_sentences(words, hint, t!(words, "hint-leaves", they = they, what = self.listed(&left)))
    }

    pub fn danger(&self, Danger { threats, can_be_blocked }: &Danger) -> String {
        let (words, they, what) = (self.words, self.side(threats[0].color), self.listed(threats));
        match (threats.len(), can_be_blocked) {
            (n, true) => t!(words, "threat-answered", they = they, what = what, n = n),
            (1, false) => t!(words, "threat-unstoppable", they = they, what = what),
            (_, false) => t!(words, "threat-several", they = they, what = what),
        }
    }

    /// "open three in the row and open three on the diagonal".
    fn listed(&self, threats: &[Threat]) -> String {
        let named = threats.iter().map(|it| self.along(Strength::of(it.kind), it.direction));
        let join =
            |first: String, second: String| t!(self.words, "and", first = first, second = second);
        named.reduce(join).unwrap_or_default()
    }

    pub fn label(&self, played: Move, review: &MoveReview) -> String {
        if review.was_already_lost(played.color) {
            return t!(self.words, "label-already-lost");
        }
        label(self.words, review.label, review.undecided)
    }

    /// All that a review says of a move, as one line of an exported comment.
    pub fn annotation(&self, reviewed: &ReviewedMove) -> String {
        let (words, review) = (self.words, &reviewed.review);
        let percent = (review.black_chance * 100.0).round();
        let chances = t!(words, "chances-now", side = self.side(Color::Black), percent = percent);
        let label = self.label(reviewed.played, review);
        let start = t!(words, "coach-line", label = label, chances = chances);
        let lost = if review.turning_point {
            Some(t!(words, "this-move-lost"))
        } else {
            super::lost_by_decision(words, reviewed).map(|text| t!(words, "sentence", text = text))
        };
        let join = |first, second| two_sentences(words, first, second);
        [lost, self.comment(reviewed)].into_iter().flatten().fold(start, join)
    }

    pub fn shape(&self, shape: Shape) -> String {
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
    pub fn along(&self, strength: Strength, direction: Direction) -> String {
        let words = self.words;
        let way = match direction {
            Direction::Across => t!(words, "along-row"),
            Direction::Down => t!(words, "along-column"),
            Direction::Falling | Direction::Rising => t!(words, "along-diagonal"),
        };
        match strength {
            Strength::OpenTwo => t!(words, "three-along", three = self.short(3), way = way),
            Strength::Three => t!(words, "closed-along", three = self.short(2), way = way),
            Strength::OpenThree => t!(words, "three-along", three = self.short(2), way = way),
            Strength::Four => t!(words, "four-along", four = self.short(1), way = way),
        }
    }

    /// Tic-tac-toe has marks, and the rest stones.
    pub fn piece(&self) -> &'static str {
        if self.rules.is_tic_tac_toe() { "mark" } else { "stone" }
    }

    pub fn short(&self, missing: u8) -> String {
        number(self.words, self.rules.line() - missing)
    }

    pub fn side(&self, color: Color) -> String {
        side(self.words, self.rules, color)
    }

    pub fn point(&self, point: Point) -> String {
        self.rules.size().point_name(point)
    }
}

/// The label of a move or of a step of an opening.
pub fn label(words: &Words, label: Label, is_undecided: bool) -> String {
    match label {
        _ if is_undecided => t!(words, "label-undecided"),
        Label::Best => t!(words, "label-best"),
        Label::Good => t!(words, "label-good"),
        Label::Inaccuracy => t!(words, "label-inaccuracy"),
        Label::Mistake => t!(words, "label-mistake"),
        Label::Blunder => t!(words, "label-blunder"),
    }
}

/// The coach takes the first win that it proves. From five moves on, a quieter one may be shorter.
pub fn win_length(words: &Words, moves: usize) -> String {
    if moves < 5 { moves.to_string() } else { t!(words, "at-most", n = moves) }
}
