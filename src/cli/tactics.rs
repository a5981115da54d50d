//! `wuzi bench --tactics`: Master's score on a table of problems.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use super::Outcome;
use super::source::about;
use crate::engine::{Budget, Computer, Level, Stop};
use crate::rules::{Game, Point, Rules, Size};

pub fn run(path: &Path, time: Duration, out: &mut dyn Write) -> Outcome {
    let text = fs::read_to_string(path).map_err(|error| about(path, error))?;
    let (mut solved, mut total) = (0, 0);
    for (number, line) in (1..).zip(text.lines()).skip(1).filter(|(_, l)| !l.trim().is_empty()) {
        let (game, answer) = problem(line)
            .ok_or_else(|| about(path, format_args!("line {number} is not a problem")))?;
        let mut master = Computer::new(Level::Master, Some(0));
        let played = master.choose_move(&game, Budget::per_move(time), &Stop::default());
        total += 1;
        if played == Some(answer) {
            solved += 1;
        } else if let Some(report) = master.last_report() {
            let [played, answer] = [report.line[0], answer].map(|p| game.size().point_name(p));
            writeln!(out, "line {number}: {played} ({}), not {answer}", report.score)?;
        }
    }
    Ok(writeln!(out, "{solved} of {total} solved")?)
}

/// `x,y`, from 0 at the top left of 15×15.
pub fn point(text: &str) -> Option<Point> {
    let (x, y) = text.trim().split_once(',')?;
    Size::STANDARD.point(x.parse::<u8>().ok()?, y.parse::<u8>().ok()?)
}

/// A position on 15×15, and its answer.
fn problem(line: &str) -> Option<(Game, Point)> {
    let [_, rule, _, moves, answer] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
    let mut game = Game::new(Rules::new(Size::STANDARD, 5, rule.parse().ok()?).ok()?);
    for text in moves.split_whitespace() {
        game.play(point(text)?).ok()?;
    }
    Some((game, point(answer)?))
}
