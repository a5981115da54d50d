//! Sides, rules, moves and clocks.

use std::time::Duration;

use super::{Words, shortened, t};
use crate::engine::Level;
use crate::rules::{Color, Foul, IllegalMove, Move, Point, Rule, Rules, Size, TimeControl};

pub fn side(words: &Words, rules: Rules, color: Color) -> String {
    match (rules.is_tic_tac_toe(), color) {
        (true, Color::Black) => "X".into(),
        (true, Color::White) => "O".into(),
        (false, Color::Black) => t!(words, "black"),
        (false, Color::White) => t!(words, "white"),
    }
}

pub fn level(words: &Words, level: Level) -> String {
    t!(words, &format!("level-{level}"))
}

pub fn size(size: Size) -> String {
    format!("{} × {}", size.width(), size.height())
}

pub fn rule(words: &Words, rule: Rule) -> String {
    t!(words, &format!("rule-{rule}"))
}

/// A line's length, as a word.
pub fn number(words: &Words, n: u8) -> String {
    t!(words, "number", n = n)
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

pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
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

/// Whole seconds, rounded up: a clock shows 0:00 only once its flag has fallen.
pub fn clock_time(time: Duration) -> String {
    let seconds = time.as_secs().saturating_add(u64::from(time.subsec_nanos() > 0));
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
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

/// One after the other, with a space where the language has one.
pub fn two_sentences(words: &Words, first: String, second: String) -> String {
    t!(words, "two-sentences", first = first, second = second)
}
