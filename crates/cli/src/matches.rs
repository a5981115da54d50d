//! `wuzi match`: two players over paired openings.

use std::collections::{BTreeSet, HashSet};
use std::fmt::Display;
use std::io::{self, Write};
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::error::ErrorKind;
use indicatif::{ProgressBar, ProgressStyle};
use wuzi_engine as engine;
use wuzi_engine::{Budget, Level};
use wuzi_play::gomocup::{LONGEST_TURN, find_program};
use wuzi_play::matches::{Entrant, Match, MatchError, OpeningTerms, PlayedGame, Side, Tally};
use wuzi_play::{UnknownPlayerError, Who};
use wuzi_record as record;
use wuzi_record::{Format, Loss, NodeId, Record};
use wuzi_rules::{CanonicalForm, Color, Game, OpeningRule, Rule, Rules, Size};
use wuzi_words::ENGLISH;

use crate::messages::about;
use crate::source::listed_openings;
use crate::{CommandResult, OpeningRuleArg, save};

/// The milliseconds for each move, where the options limit neither time nor nodes.
const DEFAULT_MS: u32 = 200;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A level (random, gentle, novice, casual, keen, club, expert, veteran, champion, master) or a Gomocup engine: its path, or a name on PATH
    #[arg(value_parser = parse_player)]
    a: Who,
    /// Its opponent
    #[arg(value_parser = parse_player)]
    b: Who,
    /// Each opening is played twice, with the colours swapped
    #[arg(long, value_name = "N", default_value = "100")]
    games: NonZeroUsize,
    /// Milliseconds for each move [default: 200, or no limit with --nodes]
    #[arg(long, value_name = "T")]
    ms: Option<NonZeroU32>,
    /// Milliseconds for each of B's moves, if not the same
    #[arg(long, value_name = "T")]
    ms_b: Option<NonZeroU32>,
    /// The most nodes for each move
    #[arg(long, value_name = "N")]
    nodes: Option<NonZeroU64>,
    /// The most nodes for each of B's moves, if not the same
    #[arg(long, value_name = "N")]
    nodes_b: Option<NonZeroU64>,
    /// Search threads for each player
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    threads: u8,
    /// freestyle, standard, renju or caro [default: freestyle]
    #[arg(long, value_name = "R")]
    rule: Option<Rule>,
    #[command(flatten)]
    opening: OpeningRuleArg,
    /// Milliseconds for each step of the opening rule, if not the same as for a move
    #[arg(long, value_name = "T", requires = "opening_rule")]
    ms_opening: Option<NonZeroU32>,
    /// The level that takes B's steps of the opening rule
    #[arg(long, value_name = "LEVEL", requires = "opening_rule")]
    opener_b: Option<Level>,
    /// N or WxH
    #[arg(long, value_name = "N", default_value = "15")]
    size: Size,
    /// Stones in a row that win [default: 5, or the shorter side if that is less]
    #[arg(long, value_name = "K")]
    line: Option<u8>,
    /// One opening on each line, used in order [default: random balanced ones]
    #[arg(long, value_name = "FILE", conflicts_with = "opening_rule")]
    openings: Option<PathBuf>,
    /// Games to play at once
    #[arg(long, value_name = "J", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    jobs: u8,
    /// Call a game with this many stones a draw
    #[arg(long, value_name = "N")]
    draw_after: Option<usize>,
    /// Save the games
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
    /// Repeat the same openings and choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Parses a level or an engine. A word that is neither a level nor a file here may still be a
/// program on `PATH`.
fn parse_player(text: &str) -> Result<Who, UnknownPlayerError> {
    text.parse().or_else(|error| find_program(Path::new(text)).map(Who::Engine).ok_or(error))
}

pub fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let usage =
        |error: &dyn Display| clap::Error::raw(ErrorKind::InvalidValue, format!("{error}\n"));
    if args.a == Who::Human || args.b == Who::Human {
        return Err(usage(&MatchError::Human).into());
    }
    let rule = args.rule.unwrap_or(args.opening.default_rule());
    let rules = match args.line {
        Some(line) => Rules::new(args.size, line, rule),
        None => Rules::with_default_line(args.size, rule),
    };
    let rules = rules.map_err(|error| usage(&error))?;
    let empty_game = args.opening.empty_game(rules).map_err(|error| usage(&error))?;
    let terms = OpeningTerms {
        rule: empty_game.opening_rule(),
        step_time: args.ms_opening.map(|ms| Duration::from_millis(ms.get().into())),
        b_opens_as: args.opener_b,
    };
    let listed = args.openings.as_deref().map(|path| listed_openings(path, rules)).transpose()?;
    if let Some(path) = &args.sgf {
        check_writable(path, rules).map_err(|error| about(path, error))?;
    }
    let contest = args.contest();
    let opening = |pair: usize| match &listed {
        Some(openings) => openings[pair % openings.len()].clone(),
        None if terms.rule.is_some() => Game::new(rules),
        None => engine::balanced_opening(rules, contest.seed.rotate_left(32) ^ pair as u64),
    };

    let bar = ProgressBar::new(contest.games as u64)
        .with_style(ProgressStyle::with_template("{bar:30} {pos}/{len}  {msg}  {eta} left")?);
    bar.tick();
    let mut tally = Tally::default();
    let mut games = Vec::new();
    let outcome = contest.run(terms, opening, |played| {
        tally.add(played.number / 2, played.winner.map(|side| side == Side::A));
        games.push(played);
        bar.set_message(format!("+{} ={} -{}", tally.wins, tally.draws, tally.losses));
        bar.inc(1);
    });
    bar.finish_and_clear();
    games.sort_by_key(|played| played.number);
    if let Some(path) = &args.sgf
        && !games.is_empty()
    {
        save_games(path, &games)?;
    }
    // The games that were finished are saved even if the match broke off.
    outcome?;
    summarise(&contest, rules, &tally, &games, out)?;
    if let Some(rule) = terms.rule {
        summarise_openings(rule, &games, out)?;
    }
    Ok(())
}

fn save_games(path: &Path, games: &[PlayedGame]) -> Result<(), String> {
    let records: Vec<Record> = games.iter().map(|played| played.record.clone()).collect();
    let mut prepared = save::prepare(&ENGLISH, path, &records, None)?;
    // The summary has the times, so their loss needs no warning.
    prepared.losses.retain(|&loss| loss != Loss::Times);
    save::commit(&ENGLISH, &prepared)
}

impl Args {
    /// Returns the match that the options describe.
    fn contest(&self) -> Match {
        let entrant = |who: &Who, ms: Option<NonZeroU32>, nodes: Option<NonZeroU64>| {
            let turn = match (ms, nodes) {
                (Some(ms), _) => Duration::from_millis(ms.get().into()),
                (None, Some(_)) => LONGEST_TURN,
                (None, None) => Duration::from_millis(DEFAULT_MS.into()),
            };
            let budget = Budget { turn, nodes: nodes.map(u64::from), ..Budget::default() };
            Entrant { who: who.clone(), budget, threads: self.threads.into() }
        };
        Match {
            entrants: [
                entrant(&self.a, self.ms, self.nodes),
                entrant(&self.b, self.ms_b.or(self.ms), self.nodes_b.or(self.nodes)),
            ],
            games: self.games.get(),
            jobs: self.jobs.into(),
            seed: self.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            draw_after: self.draw_after,
        }
    }
}

/// Learns before the match whether its games can be saved, and leaves an existing file alone.
fn check_writable(path: &Path, rules: Rules) -> CommandResult {
    if Format::from_path(path) != Some(Format::Sgf) {
        return Err("only an .sgf file holds more than one game".into());
    }
    record::write(&[Record::new(rules)], Format::Sgf)?;
    wuzi_disk::begin_atomic_write(path)?.discard()?;
    Ok(())
}

/// Prints the forfeits, the score and each player's times.
fn summarise(
    contest: &Match,
    rules: Rules,
    tally: &Tally,
    games: &[PlayedGame],
    out: &mut dyn Write,
) -> io::Result<()> {
    let [a, b] = contest.entrants.each_ref().map(|entrant| entrant.who.name());
    let names = if a == b { [a + " (A)", b + " (B)"] } else { [a, b] };
    for played in games {
        if let Some((side, fault)) = &played.forfeit {
            let name = &names[*side as usize];
            writeln!(out, "Game {}: {name} forfeits: {fault}", played.number + 1)?;
        }
    }
    let [a, b] = &names;
    let count = tally.games();
    let rule = rules.rule();
    let size = rules.size();
    writeln!(out, "{a} against {b}: {count} games, {rule} {size}, seed {}", contest.seed)?;
    let percent = 100.0 * tally.score().value;
    let Tally { wins, draws, losses, .. } = tally;
    writeln!(out, "Score  {percent:.1}%  ({wins} won, {draws} drawn, {losses} lost)")?;
    let elo = tally.elo();
    writeln!(out, "Elo    {:+.0}  (95% interval {:+.0} to {:+.0})", elo.value, elo.low, elo.high)?;
    for (side, name) in names.iter().enumerate() {
        let times = games.iter().flat_map(|played| &played.times[side]);
        let millis: Vec<f64> = times.map(|time| 1000.0 * time.as_secs_f64()).collect();
        let moves = millis.len();
        // The `sum` of no numbers would print as -0.
        let mean = millis.iter().fold(0.0, |sum, time| sum + time) / moves.max(1) as f64;
        let longest = millis.iter().copied().fold(0.0, f64::max);
        writeln!(
            out,
            "Time   {name}: {mean:.1} ms a move, longest {longest:.0} ms, {moves} moves"
        )?;
    }
    Ok(())
}

/// Prints Black's score under an opening rule, how varied the openings were, and the records' notes
/// on who took an engine's steps for it.
fn summarise_openings(
    rule: OpeningRule,
    games: &[PlayedGame],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut black_points = 0.0;
    let mut positions = HashSet::new();
    let mut notes = BTreeSet::new();
    for PlayedGame { record, .. } in games {
        black_points += match record.result().and_then(|result| result.winner) {
            Some(Color::Black) => 1.0,
            Some(Color::White) => 0.0,
            None => 0.5,
        };
        let game = record.final_position();
        let count = record.whole_opening().progress(game.stone_count()).stones();
        let opening_stones: Vec<_> = game.stones().take(count).collect();
        positions.insert(CanonicalForm::of(&opening_stones));
        if game.stone_count() > 0 {
            notes.extend(record.node(NodeId::ROOT).notes().comment.lines());
        }
    }
    let name = rule.name();
    let score = 100.0 * black_points / games.len() as f64;
    let count = positions.len();
    writeln!(out, "Opening {name}: Black scores {score:.1}%, from {count} different positions")?;
    for note in notes {
        writeln!(out, "{note}")?;
    }
    Ok(())
}
