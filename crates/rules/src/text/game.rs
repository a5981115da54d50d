//! The wording of sides, rules, moves and clocks.

use wuzi_words::{Words, capitalized, clock_time, number, shortened, t};

use crate::{Color, Foul, Game, IllegalMoveError, Move, Point, Rule, Rules, Size, TimeControl};

/// Returns a side's name: Black or White, or X or O in tic-tac-toe.
pub fn side(words: &Words, rules: Rules, color: Color) -> String {
    match (rules.is_tic_tac_toe(), color) {
        (true, Color::Black) => "X".into(),
        (true, Color::White) => "O".into(),
        (false, Color::Black) => t!(words, "black"),
        (false, Color::White) => t!(words, "white"),
    }
}

/// Formats a size as a label, such as "15 × 15".
pub fn size(size: Size) -> String {
    format!("{} × {}", size.width(), size.height())
}

/// Returns a rule's name.
pub fn rule(words: &Words, rule: Rule) -> String {
    t!(words, &format!("rule-{rule}"))
}

/// Returns what the game under these rules is called, such as "Gomoku".
pub fn game_name(words: &Words, rules: Rules) -> String {
    if rules.is_tic_tac_toe() {
        return t!(words, "tic-tac-toe");
    }
    match (rules.rule(), rules.line()) {
        (Rule::Freestyle, 5) => t!(words, "gomoku"),
        (Rule::Freestyle, line) => capitalized(&t!(words, "n-in-a-row", n = number(words, line))),
        (other, _) => rule(words, other),
    }
}

/// Says in a few words what wins under these rules.
pub fn goal(words: &Words, rules: Rules) -> String {
    if rules.is_tic_tac_toe() {
        return t!(words, "goal-tic-tac-toe");
    }
    match rules.rule() {
        Rule::Freestyle => {
            capitalized(&t!(words, "goal-freestyle", n = number(words, rules.line())))
        }
        rule => t!(words, &format!("goal-{rule}")),
    }
}

/// Returns the name of a move's point, or the word for a pass.
pub fn move_name(words: &Words, size: Size, played: Move) -> String {
    match played.point {
        Some(point) => size.point_name(point),
        None => t!(words, "pass"),
    }
}

/// Returns a foul's name.
pub fn foul(words: &Words, foul: Foul) -> String {
    match foul {
        Foul::DoubleThree => t!(words, "foul-double-three"),
        Foul::DoubleFour => t!(words, "foul-double-four"),
        Foul::Overline => t!(words, "foul-overline"),
    }
}

/// Tells the player that the point they typed is off the board.
pub fn off_board(words: &Words, size: Size, typed: &str) -> String {
    let last = size.point_name(Point::new(size.width() - 1, 0));
    t!(words, "refuse-off-board", point = shortened(&typed.to_uppercase(), 12), last = last)
}

/// Tells the player why they cannot play on a point.
pub fn refusal(words: &Words, size: Size, point: Point, error: IllegalMoveError) -> String {
    let point = size.point_name(point);
    match error {
        IllegalMoveError::GameOver => t!(words, "refuse-game-over"),
        IllegalMoveError::OffBoard => off_board(words, size, &point),
        IllegalMoveError::Occupied => t!(words, "refuse-occupied", point = point),
        IllegalMoveError::Forbidden(kind) => {
            t!(words, "refuse-foul", point = point, foul = foul(words, kind))
        }
    }
}

/// Describes a time control.
pub fn time_control(words: &Words, control: TimeControl) -> String {
    const DAY: u32 = 86_400;
    match control {
        TimeControl::PerMove { seconds } if seconds.is_multiple_of(DAY) => {
            t!(words, "control-days", days = seconds / DAY)
        }
        TimeControl::PerMove { seconds } => t!(words, "control-per-move", seconds = seconds),
        TimeControl::Total { increment, .. } => {
            t!(words, "control-total", time = clock_time(control.initial()), increment = increment)
        }
    }
}

/// Describes the last move, such as "White played K7", or returns `None` if there is none.
pub fn last_move(words: &Words, game: &Game) -> Option<String> {
    let last = *game.moves().last()?;
    let side = side(words, game.rules(), last.color);
    let point = move_name(words, game.size(), last);
    let id = if last.point.is_some() { "played" } else { "passed" };
    Some(t!(words, id, side = side, point = point))
}

/// Describes the last move or, before the first one, says what wins.
pub fn last_move_or_goal(words: &Words, game: &Game) -> String {
    last_move(words, game).unwrap_or_else(|| goal(words, game.rules()))
}

/// Says whose turn it is, such as "White to move".
pub fn to_move(words: &Words, game: &Game) -> String {
    t!(words, "to-move", name = side(words, game.rules(), game.to_move()))
}
