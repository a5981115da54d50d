//! `wuzi bench --tactics`: Master's score on a table of problems.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use wuzi_engine::{Budget, Computer, Level, Stop};
use wuzi_rules::{Game, Point, Rules, Size};

use super::Outcome;
use super::table::{point, rows};

pub fn run(path: &Path, time: Duration, out: &mut dyn Write) -> Outcome {
    let rows = rows(path, "a kind, a rule, a count of plies, the moves and the answer", problem)?;
    let (mut solved, total) = (0, rows.len());
    for (number, (game, answer)) in rows {
        let mut master = Computer::new(Level::Master, Some(0));
        let played = master.choose_move(&game, Budget::per_move(time), &Stop::default());
        if played == Some(answer) {
            solved += 1;
        } else if let Some(report) = master.last_report() {
            let [played, answer] = [report.line[0], answer].map(|p| game.size().point_name(p));
            writeln!(out, "line {number}: {played} ({}), not {answer}", report.score)?;
        }
    }
    Ok(writeln!(out, "{solved} of {total} solved")?)
}

/// A position on 15×15, and its answer.
fn problem([_, rule, _, moves, answer]: [&str; 5]) -> Option<(Game, Point)> {
    let mut game = Game::new(Rules::new(Size::STANDARD, 5, rule.parse().ok()?).ok()?);
    for text in moves.split_whitespace() {
        game.play(point(text)?).ok()?;
    }
    Some((game, point(answer)?))
}
