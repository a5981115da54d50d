//! A review in English, for the command line and for comments in exported games.

use super::{Explanation, Instead, Shape, advice, explain};
use crate::record::MoveReview;
use crate::rules::{Color, Direction, Game, Move, Point};

/// One or two sentences on what was wrong with a move and what to play instead; none if it was fine.
pub fn comment(before: &Game, played: Move, review: &MoveReview) -> Option<String> {
    let explanation = explain(before, played, review);
    let advice = advice(played, review, explanation);
    let words = Words { game: before, mover: played.color, is_lost: advice.sees_no_defence };
    let (fault, best) = (words.fault(explanation)?, words.point(review.best));
    Some(match advice.instead {
        None => fault,
        Some(Instead::Wins) => format!("{fault} {best} would have won."),
        Some(Instead::Holds) => format!("{fault} {best} would have held."),
        Some(Instead::Better) => format!("{fault} {best} was better."),
    })
}

struct Words<'a> {
    game: &'a Game,
    mover: Color,
    is_lost: bool,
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
                "It let {they} win in {moves} with one {} after another, from {}.",
                self.threat(),
                point(at)
            ),
            Explanation::AllowedWin { at, moves } => {
                format!("It gave {they} a forced win in {moves}, starting at {}.", point(at))
            }
            Explanation::MissedWin { at, moves } => {
                format!("It missed a forced win in {moves}, starting at {}.", point(at))
            }
            Explanation::AllowedAttack { at } if self.is_lost => {
                format!("It let {they} attack at {}, and the coach finds no defence.", point(at))
            }
            Explanation::GaveGround if self.is_lost => {
                format!("It left {they} so far ahead that the coach finds no defence.")
            }
            Explanation::AllowedAttack { at } => {
                format!("It let {they} attack at {}.", point(at))
            }
            Explanation::GaveGround => format!("It let {they} get a better position."),
        })
    }

    fn shape(&self, shape: Shape) -> String {
        let (four, three) = (self.short_of_line(1), self.short_of_line(2));
        match shape {
            Shape::OpenThree => format!("an open {three}"),
            Shape::Four => format!("{four} in a line"),
            Shape::DoubleThree => format!("two open {} at once", plural(three)),
            Shape::FourThree => format!("{four} in a line and an open {three} together"),
            Shape::DoubleFour => format!("two {} at once", plural(self.threat())),
            Shape::OpenFour => format!("an open {four}"),
        }
    }

    /// A four, or its like on another line. "Two twos" would read badly.
    fn threat(&self) -> &'static str {
        if self.game.rules().line() == 3 { "threat" } else { self.short_of_line(1) }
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
