//! Players, rules, moves and results.

use std::time::Duration;

use super::shortened;
use crate::app::art::is_tic_tac_toe;
use crate::app::board::{Board, Finish, Mode};
use crate::app::language::{Words, t};
use crate::engine::Level;
use crate::gomocup::Who;
use crate::record::EndingReason;
use crate::rules::{
    Color, Foul, IllegalMove, Move, Outcome, Point, Rule, Rules, Size, Swap2Choice, TimeControl,
};

pub fn side(words: &Words, rules: Rules, color: Color) -> String {
    match (is_tic_tac_toe(rules), color) {
        (true, Color::Black) => "X".into(),
        (true, Color::White) => "O".into(),
        (false, Color::Black) => t!(words, "black"),
        (false, Color::White) => t!(words, "white"),
    }
}

pub fn level(words: &Words, level: Level) -> String {
    t!(words, &format!("level-{level}"))
}

/// A player's name or, failing that, level or side.
pub fn player(words: &Words, board: &Board, seat: Color) -> String {
    match (board.info().players[seat].name.trim(), &Board::seats_of(board.info())[seat]) {
        ("", Who::Level(own)) => level(words, *own),
        ("", _) if is_you(board, seat) => t!(words, "you"),
        ("", _) if board.swap2_stage().is_some() => t!(words, "player-number", n = seat as u8 + 1),
        ("", _) => side(words, board.rules(), seat),
        (name, _) => shortened(name, 22),
    }
}

/// Whether to speak to this seat as "you".
pub fn is_you(board: &Board, seat: Color) -> bool {
    let seats = Board::seats_of(board.info());
    match board.mode() {
        Mode::Play => board.lone_human() == Some(seat),
        // Only the player's own games have an id.
        _ => board.info().id.is_some() && seats[seat] == Who::Human && seats[!seat] != Who::Human,
    }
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
        _ if is_tic_tac_toe(rules) => t!(words, "tic-tac-toe"),
        (Rule::Freestyle, 5) => t!(words, "gomoku"),
        (Rule::Freestyle, line) => capitalized(&t!(words, "n-in-a-row", n = number(words, line))),
        (other, _) => rule(words, other),
    }
}

/// What wins, in a few words.
pub fn goal(words: &Words, rules: Rules) -> String {
    match rules.rule() {
        _ if is_tic_tac_toe(rules) => t!(words, "goal-tic-tac-toe"),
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

/// "White played K7".
pub fn last_move(words: &Words, board: &Board) -> Option<String> {
    let (rules, last) = (board.rules(), *board.game().moves().last()?);
    let (side, point) = (side(words, rules, last.color), move_name(words, rules.size(), last));
    Some(t!(words, "played", side = side, point = point))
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

/// Who won.
pub fn verdict(words: &Words, board: &Board, finish: Finish) -> String {
    let is_level = |seat| matches!(Board::seats_of(board.info())[seat], Who::Level(_));
    match finish.winner() {
        None => t!(words, "result-draw"),
        Some(seat) if is_you(board, seat) => t!(words, "result-you-win"),
        Some(seat) if is_level(seat) && is_level(!seat) => {
            t!(words, "result-wins", name = side(words, board.rules(), seat))
        }
        Some(seat) if is_level(seat) && is_you(board, !seat) => t!(words, "result-computer-wins"),
        Some(seat) => t!(words, "result-wins", name = player(words, board, seat)),
    }
}

/// How the game ended.
pub fn manner(words: &Words, board: &Board, finish: Finish) -> String {
    let (rules, size) = (board.rules(), board.rules().size());
    let loser = side(words, rules, !finish.winner().unwrap_or(Color::Black));
    match finish {
        Finish::OnBoard(Outcome::Won { line, .. }) => capitalized(&t!(
            words,
            "ended-line",
            n = number(words, line.length()),
            from = size.point_name(line.start()),
            to = size.point_name(line.end()),
            moves = board.game().moves().len(),
        )),
        Finish::OnBoard(Outcome::Fouled { point, foul: why }) => {
            t!(words, "ended-foul", point = size.point_name(point), foul = foul(words, why))
        }
        Finish::OnBoard(Outcome::Drawn) => t!(words, "ended-full"),
        Finish::Declared(ending) => match ending.reason {
            EndingReason::Resignation => t!(words, "ended-resignation", side = loser),
            EndingReason::Time => t!(words, "ended-time", side = loser),
            EndingReason::Forfeit => t!(words, "ended-forfeit", side = loser),
            EndingReason::Agreement => t!(words, "ended-agreement"),
            EndingReason::Unstated => t!(words, "ended-unstated"),
        },
    }
}

pub fn swap2_chosen(words: &Words, name: &str, choice: Swap2Choice) -> String {
    match choice {
        Swap2Choice::Black => t!(words, "swap2-took-black", name = name),
        Swap2Choice::White => t!(words, "swap2-took-white", name = name),
        Swap2Choice::AddTwo => t!(words, "swap2-adds-two", name = name),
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
