//! `wuzi bench --tactics`: Master's score on a table of problems.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use wuzi_engine::{Budget, Computer, Level, Stop};
use wuzi_rules::{Game, Point, Rules, Size};

use super::table::{parse_point, read_rows};
use crate::CommandResult;

/// A position on 15×15, and the move to find in it.
struct Problem {
    game: Game,
    answer: Point,
}

pub fn run(path: &Path, time: Duration, out: &mut dyn Write) -> CommandResult {
    let expected = "a kind, a rule, a count of plies, the moves and the answer";
    let rows = read_rows(path, expected, parse_problem)?;
    let total = rows.len();
    let mut solved = 0;
    for (number, Problem { game, answer }) in rows {
        let mut master = Computer::new(Level::Master, Some(0));
        let played = master.choose_move(&game, Budget::per_move(time), &Stop::default());
        if played == Some(answer) {
            solved += 1;
        } else if let Some(report) = master.last_report() {
            let played = game.size().point_name(report.line[0]);
            let answer = game.size().point_name(answer);
            writeln!(out, "line {number}: {played} ({}), not {answer}", report.score)?;
        }
    }
    writeln!(out, "{solved} of {total} solved")?;
    Ok(())
}

fn parse_problem([_, rule, _, moves, answer]: [&str; 5]) -> Option<Problem> {
    let rules = Rules::new(Size::STANDARD, 5, rule.parse().ok()?).ok()?;
    let mut game = Game::new(rules);
    for text in moves.split_whitespace() {
        game.play(parse_point(text)?).ok()?;
    }
    Some(Problem { game, answer: parse_point(answer)? })
}
