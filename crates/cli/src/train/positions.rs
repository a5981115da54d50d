//! `wuzi train positions`: the tables that matches and benchmarks read.

use std::io::Write;

use clap::ValueEnum;
use wuzi_engine::train::Positions;
use wuzi_play::gomocup::point_text;
use wuzi_rules::{Color, Game, Point};

use super::games::Games;
use crate::Outcome;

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

fn text(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(point_text).collect::<Vec<_>>().join(" ")
}

fn moves(game: &Game) -> String {
    text(game.stones().map(|(point, _)| point))
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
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
            Table::Tactics => positions.tactic(rules, seed).map(|it| {
                let kind = if it.is_win { "win" } else { "defend" };
                format!("{kind}\t{rule}\t{}\t{}\t{}", it.plies, moves(&it.game), text([it.answer]))
            }),
            Table::Problems => positions.problem(rules, seed).map(|game| {
                let stones = |color| text(game.stones().filter(|it| it.1 == color).map(|it| it.0));
                let [black, white] = Color::BOTH.map(stones);
                format!("game-{seed}\tthreats\t{}\t{black}\t{white}", game.to_move().name())
            }),
        };
        row.into_iter().try_for_each(|row| writeln!(out, "{row}"))?;
    }
    Ok(())
}
