//! `wuzi train positions`: the tables that matches and benchmarks read.

use std::io::Write;

use clap::ValueEnum;
use wuzi_engine::train::Positions;
use wuzi_play::gomocup::point_text;
use wuzi_rules::{Color, Game, Point};

use super::games::Games;
use crate::CommandResult;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Which table to print
    table: Table,
    #[command(flatten)]
    games: Games,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Table {
    /// For `wuzi match --openings`: one for each game
    Openings,
    /// For `wuzi bench --tactics`: at most one from each game
    Tactics,
    /// For `wuzi bench --problems`, which takes them for renju: at most one from each game
    Problems,
}

/// Writes points as `x,y`, with spaces between them.
fn points_text(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(point_text).collect::<Vec<_>>().join(" ")
}

/// Writes a game's stones in the order of play.
fn moves(game: &Game) -> String {
    points_text(game.stones().map(|(point, _)| point))
}

pub fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let mut positions = Positions { searcher: args.games.searcher()?, nodes: args.games.nodes };
    let heading = match args.table {
        Table::Openings => "rule\tmoves",
        Table::Tactics => "kind\trule\tplies\tmoves\tanswer",
        Table::Problems => "name\tkind\tto_move\tblack\twhite",
    };
    writeln!(out, "{heading}")?;
    for (rules, seed) in args.games.rounds(0..args.games.games)? {
        let rule = rules.rule();
        let row = match args.table {
            Table::Openings => Some(format!("{rule}\t{}", moves(&positions.opening(rules, seed)))),
            Table::Tactics => positions.tactic(rules, seed).map(|tactic| {
                let kind = if tactic.is_win { "win" } else { "defend" };
                let moves = moves(&tactic.game);
                let answer = point_text(tactic.answer);
                format!("{kind}\t{rule}\t{}\t{moves}\t{answer}", tactic.plies)
            }),
            Table::Problems => positions.problem(rules, seed).map(|game| {
                let stones = |wanted| {
                    let own = game.stones().filter(|&(_, color)| color == wanted);
                    points_text(own.map(|(point, _)| point))
                };
                let [black, white] = Color::BOTH.map(stones);
                format!("game-{seed}\tthreats\t{}\t{black}\t{white}", game.to_move().name())
            }),
        };
        if let Some(row) = row {
            writeln!(out, "{row}")?;
        }
    }
    Ok(())
}
