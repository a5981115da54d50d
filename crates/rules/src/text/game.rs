//! Sides, rules, moves and clocks.

use wuzi_words::{Words, capitalized, clock_time, number, shortened, t};

use crate::{Color, Foul, Game, IllegalMove, Move, Point, Rule, Rules, Size, TimeControl};

pub fn side(words: &Words, rules: Rules, color: Color) -> String {
    match (rules.is_tic_tac_toe(), color) {
        (true, Color::Black) => "X".into(),
        (true, Color::White) => "O".into(),
        (false, Color::Black) => t!(words, "black"),
        (false, Color::White) => t!(words, "white"),
    }
}

pub fn size(size: Size) -> String {
    format!("{} × {}", size.width(), size.height())
}

pub fn rule(words: &Words, rule: Rule) -> String {
    t!(words, &format!("rule-{rule}"))
}

pub fn game_name(words: &Words, rules: Rules) -> String {
    match (rules.rule(), rules.line()) {
        _ if rules.is_tic_tac_toe() => t!(words, "tic-tac-toe"),
        (Rule::Freestyle, 5) => t!(words, "gomoku"),
        (Rule::Freestyle, line) => capitalized(&t!(words, "n-in-a-row", n = number(words, line))),
        (other, _) => rule(words, other),
    }
}

/// What wins, in a few words.
pub fn goal(words: &Words, rules: Rules) -> String {
    match rules.rule() {
        _ if rules.is_tic_tac_toe() => t!(words, "goal-tic-tac-toe"),
        Rule::Freestyle => {
            capitalized(&t!(words, "goal-freestyle", n = number(words, rules.line())))
        }
        rule => t!(words, &format!("goal-{rule}")),
    }
}

pub fn move_name(words: &Words, size: Size, played: Move) -> String {
    played.point.map_or_else(|| t!(words, "pass"), |point| size.point_name(point))
}

pub fn foul(words: &Words, foul: Foul) -> String {
    match foul {
        Foul::DoubleThree => t!(words, "foul-double-three"),
        Foul::DoubleFour => t!(words, "foul-double-four"),
        Foul::Overline => t!(words, "foul-overline"),
    }
}

pub fn off_board(words: &Words, size: Size, typed: &str) -> String {
    let last = size.point_name(Point::new(size.width() - 1, 0));
    t!(words, "refuse-off-board", point = shortened(&typed.to_uppercase(), 12), last = last)
}

pub fn refusal(words: &Words, size: Size, point: Point, illegal: IllegalMove) -> String {
    let point = size.point_name(point);
    match illegal {
        IllegalMove::GameOver => t!(words, "refuse-game-over"),
        IllegalMove::OffBoard => off_board(words, size, &point),
        IllegalMove::Occupied => t!(words, "refuse-occupied", point = point),
        IllegalMove::Forbidden(why) => {
            t!(words, "refuse-foul", point = point, foul = foul(words, why))
        }
    }
}

pub fn time_control(words: &Words, control: TimeControl) -> String {
    match control {
        TimeControl::PerMove { seconds } => t!(words, "control-per-move", seconds = seconds),
        TimeControl::Total { increment, .. } => {
            t!(words, "control-total", time = clock_time(control.initial()), increment = increment)
        }
    }
}

/// "White played K7".
pub fn last_move(words: &Words, game: &Game) -> Option<String> {
    let (rules, last) = (game.rules(), *game.moves().last()?);
    let (side, point) = (side(words, rules, last.color), move_name(words, rules.size(), last));
    Some(t!(words, last.point.map_or("passed", |_| "played"), side = side, point = point))
}

/// The same or, on an empty board, what wins.
pub fn last_move_or_goal(words: &Words, game: &Game) -> String {
    last_move(words, game).unwrap_or_else(|| super::goal(words, game.rules()))
}

/// "White to move".
pub fn to_move(words: &Words, game: &Game) -> String {
    t!(words, "to-move", name = side(words, game.rules(), game.to_move()))
}
