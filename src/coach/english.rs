//! A review in English, for the command line and for comments in exported games.

use super::{Explanation, Shape, explain};
use crate::record::{Label, MoveReview};
use crate::rules::{Color, Direction, Game, Move, Point};

/// One or two sentences on what was wrong with a move and what to play instead; none if it was fine.
pub fn comment(before: &Game, played: Move, review: &MoveReview) -> Option<String> {
    let words = Words { game: before, mover: played.color };
    let explanation = explain(before, played, review);
    let fault = words.fault(explanation)?;
    let best = words.point(review.best);
    let names_best = matches!(
        explanation,
        Explanation::MissedFive { at } | Explanation::MissedWin { at, .. } if at == review.best
    );
    Some(if names_best || played.point == Some(review.best) {
        fault
    } else if !review.missed_win.is_empty() {
        format!("{fault} {best} would have won.")
    } else if review.turning_point {
        format!("{fault} {best} would have held.")
    } else if review.label >= Label::Mistake {
        format!("{fault} {best} was much better.")
    } else {
        format!("{fault} {best} was better.")
    })
}

struct Words<'a> {
    game: &'a Game,
    mover: Color,
}

impl Words<'_> {
    fn fault(&self, explanation: Explanation) -> Option<String> {
        let they = if self.mover == Color::Black { "White" } else { "Black" };
        let (four, three) = (self.short_of_line(1), self.short_of_line(2));
        let point = |at| self.point(at);
        Some(match explanation {
            Explanation::Fine => return None,
            Explanation::Foul(foul) => format!("It is a foul ({foul}), and loses at once."),
            Explanation::MissedFive { at } => format!("{} would have won at once.", point(at)),
            Explanation::LeftFour { direction, at } => format!(
                "It left {they}'s {four} {} unblocked: {they} wins at {}.",
                along(direction),
                point(at)
            ),
            Explanation::LeftThree { direction } => {
                format!("It left {they}'s open {three} {} unblocked.", along(direction))
            }
            Explanation::WrongBlock { direction } => {
                format!("It blocked {they}'s open {three} {} in the wrong place.", along(direction))
            }
            Explanation::NeedlessFour { block } => {
                format!("This {four} only helped {they}, who blocks it at {}.", point(block))
            }
            Explanation::Allowed { shape, at } => {
                format!("It let {they} make {} at {}.", self.shape(shape), point(at))
            }
            Explanation::AllowedTrap { at, foul } => format!(
                "It let {they} force a four that Black may not block: {} is a foul ({foul}).",
                point(at)
            ),
            Explanation::AllowedFours { at, moves } => format!(
                "It let {they} win in {moves} with one {four} after another, from {}.",
                point(at)
            ),
            Explanation::AllowedWin { at, moves } => {
                format!("It gave {they} a forced win in {moves}, starting at {}.", point(at))
            }
            Explanation::MissedWin { at, moves } => {
                format!("It missed a forced win in {moves}, starting at {}.", point(at))
            }
            Explanation::AllowedAttack { at } => {
                format!("It let {they} attack at {}.", point(at))
            }
            Explanation::GaveGround => format!("It gave {they} ground."),
        })
    }

    fn shape(&self, shape: Shape) -> String {
        let (four, three) = (self.short_of_line(1), self.short_of_line(2));
        match shape {
            Shape::OpenThree => format!("an open {three}"),
            Shape::Four => format!("{four} in a row"),
            Shape::DoubleThree => format!("two open {} at once", plural(three)),
            Shape::FourThree => format!("a line of {four} and an open {three} at once"),
            Shape::DoubleFour => format!("two {} at once", plural(four)),
            Shape::OpenFour => format!("an open {four}"),
        }
    }

    fn short_of_line(&self, missing: u8) -> &'static str {
        const NUMBERS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
        NUMBERS[usize::from(self.game.rules().line() - missing - 1)]
    }

    fn point(&self, point: Point) -> String {
        self.game.size().point_name(point)
    }
}

fn plural(number: &str) -> String {
    format!("{number}{}", if number.ends_with('x') { "es" } else { "s" })
}

fn along(direction: Direction) -> &'static str {
    match direction {
        Direction::Across => "in the row",
        Direction::Down => "in the column",
        Direction::Falling | Direction::Rising => "on the diagonal",
    }
}
