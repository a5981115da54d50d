//! `wuzi bench --problems`: the solver's score on a table of positions that are won.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use wuzi_engine::{Solution, Solver, Stop};
use wuzi_rules::{Color, Game, Rule, Rules, Size};
use wuzi_study::find_win;
use wuzi_words::printable;

use super::Outcome;
use super::table::{point, rows};

pub fn run(path: &Path, time: Duration, verifies: bool, out: &mut dyn Write) -> Outcome {
    let shape = "a name, a kind, the side to move, and each side's stones";
    let mut scores: Vec<(String, [u32; 2])> = Vec::new();
    for (_, (name, kind, game)) in rows(path, shape, problem)? {
        let name = printable(&name);
        let solution = find_win(&game, time, false, &Stop::default()).solution;
        match &solution {
            Solution::Proved { line } if verifies => {
                let moves = line.len().div_ceil(2);
                let positions = Solver::new().verify(&game, moves as u8).map_err(|path| {
                    let names = path
                        .iter()
                        .map(|it| it.map_or("pass".into(), |it| game.size().point_name(it)));
                    format!("{name}: the proof fails after {}", names.collect::<Vec<_>>().join(" "))
                })?;
                writeln!(out, "{name}: a win in {moves} holds in {positions} positions")?;
            }
            Solution::Proved { .. } => {}
            Solution::None => writeln!(out, "{name}: no win by threats")?,
            Solution::OutOfTime => writeln!(out, "{name}: out of time")?,
        }
        let index = scores.iter().position(|it| it.0 == kind).unwrap_or(scores.len());
        scores.extend((index == scores.len()).then_some((kind, [0; 2])));
        scores[index].1[0] += u32::from(matches!(solution, Solution::Proved { .. }));
        scores[index].1[1] += 1;
    }
    for (kind, [proved, total]) in scores {
        writeln!(out, "{}: {proved} of {total} proved", printable(&kind))?;
    }
    Ok(())
}

/// A name, a kind, and a renju position.
fn problem([name, kind, to_move, black, white]: [&str; 5]) -> Option<(String, String, Game)> {
    let to_move = Color::BOTH.into_iter().find(|color| color.name() == to_move)?;
    let stones =
        [(black, Color::Black), (white, Color::White)].into_iter().flat_map(|(points, color)| {
            points.split_whitespace().map(move |text| Some((point(text)?, color)))
        });
    let (rules, stones) =
        (Rules::new(Size::STANDARD, 5, Rule::Renju).ok()?, stones.collect::<Option<Vec<_>>>()?);
    Some((name.into(), kind.into(), Game::with_setup(rules, stones, to_move).ok()?))
}
