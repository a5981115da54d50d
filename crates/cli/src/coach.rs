//! `wuzi coach`: the commands that make the puzzles and check the chances.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use indicatif::ProgressBar;
use wuzi_coach as coach;
use wuzi_coach::{Idea, Puzzle, PuzzleKind};
use wuzi_engine::{Level, Stop};
use wuzi_record as record;
use wuzi_rules::{Rule, Rules, Size};

use crate::CommandResult;
use crate::messages::about;

/// The place of the rating in a row that `rate` has printed.
const RATING_COLUMN: usize = 6;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(Debug, clap::Subcommand)]
enum Task {
    /// Print a table of proved puzzles from seeded self-play, from easy to hard
    Mine {
        /// How many puzzles to find
        #[arg(long, value_name = "N", default_value_t = 320, value_parser = clap::value_parser!(u16).range(1..))]
        count: u16,
        /// Decides the games
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
        /// Find only puzzles on this idea, such as which-end, in games between the lower levels
        #[arg(long, value_name = "IDEA", value_parser = parse_idea)]
        idea: Option<Idea>,
        /// The rule of the games that are played for --idea
        #[arg(long, value_name = "R", default_value = "freestyle", requires = "idea")]
        rule: Rule,
    },
    /// Join tables of puzzles, and print each puzzle once, with its idea and its rating, which is estimated if it has none
    Rate {
        /// Tables as `mine` or `rate` prints them
        #[arg(value_name = "FILE", required = true)]
        tables: Vec<PathBuf>,
    },
    /// Count the losses of a level whose moment is settled within three moves
    Moments {
        /// The level that loses, to the one above it
        level: Level,
        /// How many losses to look at
        #[arg(long, value_name = "N", default_value_t = 100)]
        losses: usize,
        /// Decides the games
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// Compare the chances that the coach gives with the results of fresh self-play
    Calibrate {
        /// How many games to play
        #[arg(long, value_name = "N", default_value_t = 400, value_parser = clap::value_parser!(u64).range(1..))]
        games: u64,
        /// Nodes for each move
        #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
        nodes: u64,
        /// freestyle, standard, renju or caro
        #[arg(long, value_name = "R", default_value = "freestyle")]
        rule: Rule,
        /// Decides the games
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
}

pub fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    match args.task {
        Task::Mine { count, seed, idea, rule } => mine(count.into(), seed, idea, rule, out),
        Task::Rate { tables } => rate(&tables, out),
        Task::Moments { level, losses, seed } => moments(level, losses, seed, out),
        Task::Calibrate { games, nodes, rule, seed } => calibrate(games, nodes, rule, seed, out),
    }
}

fn parse_idea(name: &str) -> Result<Idea, String> {
    let names = Idea::ALL.map(Idea::name).join(", ");
    Idea::named(name).ok_or(format!("the ideas are {names}"))
}

fn mine(
    count: usize,
    seed: u64,
    idea: Option<Idea>,
    rule: Rule,
    out: &mut dyn Write,
) -> CommandResult {
    let bar = ProgressBar::new(count as u64);
    let progress = |found| bar.set_position(found as u64);
    let stop = Stop::default();
    let puzzles = match idea {
        Some(idea) => {
            let rules = Rules::new(Size::STANDARD, 5, rule)?;
            coach::mine_idea(idea, rules, count, seed, &stop, progress)
        }
        None => coach::mine(count, seed, &stop, progress),
    };
    bar.finish_and_clear();
    writeln!(out, "{}", Puzzle::HEADING)?;
    for puzzle in &puzzles {
        writeln!(out, "{puzzle}")?;
    }
    if puzzles.len() < count {
        return Err(format!("found only {} of {count} puzzles", puzzles.len()).into());
    }
    Ok(())
}

fn rate(tables: &[PathBuf], out: &mut dyn Write) -> CommandResult {
    let mut puzzles = Vec::new();
    let mut ids = HashSet::new();
    for path in tables {
        let bytes = std::fs::read(path).map_err(|error| about(path, error))?;
        let table = record::decode(&bytes);
        for row in coach::table_rows(&table) {
            let not_one = || about(path, format!("this row is not a puzzle: {}", row.join(" ")));
            let puzzle = Puzzle::parse(&row).filter(Puzzle::is_playable).ok_or_else(not_one)?;
            // A rating that a puzzle already has is kept, so that adding puzzles changes no other.
            let rating = row.get(RATING_COLUMN).and_then(|rating| rating.parse::<u16>().ok());
            if ids.insert(puzzle.id().to_owned()) {
                puzzles.push((puzzle, rating));
            }
        }
    }
    // A defence is one move long, and is put among the wins that it stops.
    puzzles.sort_by_key(|(puzzle, _)| {
        puzzle.moves() + if puzzle.kind() == PuzzleKind::Win { 0 } else { 2 }
    });
    writeln!(out, "{}\tidea\trating", Puzzle::HEADING)?;
    for (puzzle, rating) in ProgressBar::new(puzzles.len() as u64).wrap_iter(puzzles.iter()) {
        let idea = Idea::of(puzzle);
        let rating = rating.unwrap_or_else(|| coach::estimate_rating(puzzle, &Stop::default()));
        writeln!(out, "{puzzle}\t{}\t{rating}", idea.name())?;
    }
    Ok(())
}

fn moments(level: Level, losses: usize, seed: u64, out: &mut dyn Write) -> CommandResult {
    let counts = coach::count_moments(level, losses, seed, &Stop::default());
    writeln!(out, "Settled within three moves: {} of {}", counts.settled(), counts.losses)?;
    writeln!(out, "  a missed win: {}", counts.missed_wins)?;
    writeln!(out, "  a missed parry: {} ({} proved to hold)", counts.parries, counts.saves)?;
    writeln!(out, "  the winner's blow: {}", counts.blows)?;
    writeln!(out, "Slowest: {} ms", counts.slowest.as_millis())?;
    Ok(())
}

fn calibrate(games: u64, nodes: u64, rule: Rule, seed: u64, out: &mut dyn Write) -> CommandResult {
    let rules = Rules::new(Size::STANDARD, 5, rule)?;
    let bar = ProgressBar::new(games);
    let calibration = coach::calibrate(rules, games, nodes, seed, || bar.inc(1));
    bar.finish_and_clear();
    writeln!(out, " Rated  Scored  Positions  Games")?;
    for band in calibration.bands {
        let rated = 100.0 * band.rated;
        let scored = 100.0 * band.scored;
        writeln!(out, "{rated:5.1}%  {scored:5.1}%  {:9}  {:5}", band.positions, band.games)?;
    }
    let used = calibration.scale;
    let fitted = calibration.fitted_scale;
    writeln!(out, "Points to one unit of log odds: {used} in use, {fitted} fitted")?;
    Ok(())
}
