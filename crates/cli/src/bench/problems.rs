//! `wuzi bench --problems`: the solver's score on a table of positions that are won.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use wuzi_engine::{Solution, Solver, Stop};
use wuzi_rules::{Color, Game, Point, Rule, Rules, Size};
use wuzi_study::find_win;
use wuzi_words::printable;

use super::table::{parse_point, read_rows};
use crate::CommandResult;

/// A renju position that the side to move has won.
struct Problem {
    name: String,
    kind: String,
    game: Game,
}

/// The solver's score on the problems of one kind.
struct KindScore {
    kind: String,
    proved: u32,
    total: u32,
}

pub fn run(path: &Path, time: Duration, verifies: bool, out: &mut dyn Write) -> CommandResult {
    let expected = "a name, a kind, the side to move, and each side's stones";
    // The kinds stay in the order in which the table first names them.
    let mut scores: Vec<KindScore> = Vec::new();
    for (_, Problem { name, kind, game }) in read_rows(path, expected, parse_problem)? {
        let name = printable(&name);
        let solution = find_win(&game, time, false, &Stop::default()).solution;
        match &solution {
            Solution::Proved { line } if verifies => {
                let moves = line.len().div_ceil(2);
                let positions = Solver::new().verify(&game, moves as u8).map_err(|defence| {
                    format!("{name}: the proof fails after {}", move_names(&game, &defence))
                })?;
                writeln!(out, "{name}: a win in {moves} holds in {positions} positions")?;
            }
            Solution::Proved { .. } => {}
            Solution::None => writeln!(out, "{name}: no win by threats")?,
            Solution::OutOfTime => writeln!(out, "{name}: out of time")?,
        }
        let proved = u32::from(matches!(solution, Solution::Proved { .. }));
        if let Some(score) = scores.iter_mut().find(|score| score.kind == kind) {
            score.proved += proved;
            score.total += 1;
        } else {
            scores.push(KindScore { kind, proved, total: 1 });
        }
    }
    for KindScore { kind, proved, total } in scores {
        writeln!(out, "{}: {proved} of {total} proved", printable(&kind))?;
    }
    Ok(())
}

/// Names a sequence of moves, in which `None` is a pass.
fn move_names(game: &Game, moves: &[Option<Point>]) -> String {
    let name = |played: &Option<Point>| match *played {
        Some(point) => game.size().point_name(point),
        None => "pass".into(),
    };
    moves.iter().map(name).collect::<Vec<_>>().join(" ")
}

fn parse_problem([name, kind, to_move, black, white]: [&str; 5]) -> Option<Problem> {
    let to_move = Color::BOTH.into_iter().find(|color| color.name() == to_move)?;
    let mut stones = Vec::new();
    for (points, color) in [(black, Color::Black), (white, Color::White)] {
        for text in points.split_whitespace() {
            stones.push((parse_point(text)?, color));
        }
    }
    let rules = Rules::new(Size::STANDARD, 5, Rule::Renju).ok()?;
    let game = Game::with_setup(rules, stones, to_move).ok()?;
    Some(Problem { name: name.into(), kind: kind.into(), game })
}
