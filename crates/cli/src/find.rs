//! `wuzi find`: the collection's games that reach a position, and what was played in it.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use wuzi_rules::{Color, Game, NamedOpening, Point, Rule};
use wuzi_study::collection::{
    Collection, Filter, GameResult, GameSummary, Period, PositionStats, Scope, Tally,
};
use wuzi_study::text;
use wuzi_words::{ENGLISH, clause, shortened};

use crate::CommandResult;
use crate::import::{collection_error, open_collection};
use crate::source::Source;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Only this player's games: words of the name, or their beginnings
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only those in which the player had this colour
    #[arg(long = "as", value_name = "COLOUR", value_parser = ["black", "white"], requires = "player")]
    color: Option<String>,
    /// Only this event's games
    #[arg(long, value_name = "NAME")]
    event: Option<String>,
    /// Only the games of a year, month or day, such as 2019-05, or from 2015..2020
    #[arg(long, value_name = "WHEN", value_parser = parse_period)]
    date: Option<Period>,
    /// Only the games of one of renju's openings, such as D4
    #[arg(long, value_name = "CODE", value_parser = parse_opening)]
    opening: Option<NamedOpening>,
    /// Only the games that this side won, or that were drawn
    #[arg(long, value_parser = ["black", "draw", "white"])]
    result: Option<String>,
    /// Count the games of this rule [default: the position's, unless that is a guess]
    #[arg(long, value_name = "RULE")]
    of_rule: Option<Rule>,
    /// Count the games of every rule
    #[arg(long, conflicts_with = "of_rule")]
    any_rule: bool,
    /// Count My games as well as the imported ones
    #[arg(long)]
    with_mine: bool,
    /// Count only My games
    #[arg(long, conflicts_with = "with_mine")]
    only_mine: bool,
    /// How many of the games to list, the newest first
    #[arg(long, value_name = "N", default_value_t = 10)]
    list: u32,
    /// Print JSON, with points as [x, y] from 0 at the top left
    #[arg(long)]
    json: bool,
}

fn parse_period(text: &str) -> Result<Period, &'static str> {
    Period::parse(text).ok_or("a date is written like 2019, 2019-05-24 or 2015..2020")
}

fn parse_opening(code: &str) -> Result<NamedOpening, &'static str> {
    let named = NamedOpening::all().find(|opening| opening.to_string().eq_ignore_ascii_case(code));
    named.ok_or("the openings are D1 to D13, and I1 to I13")
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    all: Tally,
    /// How many of the games were played under each rule.
    rules: BTreeMap<&'static str, u32>,
    moves: Vec<MoveEntry>,
    listed: Vec<GameEntry<'a>>,
}

/// A move that was played in the position, and the results of its games.
#[derive(Serialize)]
struct MoveEntry {
    point: Point,
    #[serde(flatten)]
    tally: Tally,
}

/// A game that reaches the position.
#[derive(Serialize)]
struct GameEntry<'a> {
    black: &'a str,
    white: &'a str,
    event: &'a str,
    date: &'a str,
    /// The result is `black`, `draw`, `white` or null.
    result: Option<&'static str>,
}

fn game_entry(game: &GameSummary) -> GameEntry<'_> {
    let result = game.result.map(GameResult::name);
    GameEntry {
        black: &game.names.black,
        white: &game.names.white,
        event: &game.event,
        date: &game.date,
        result,
    }
}

impl Args {
    /// Returns the filter that the options describe, for games of this rule or else of any.
    fn filter(&self, rule: Option<Rule>) -> Filter {
        let whose = if self.only_mine {
            Scope::Mine
        } else if self.with_mine {
            Scope::All
        } else {
            Scope::Imported
        };
        let side = |name: &str| Color::BOTH.into_iter().find(|color| color.name() == name);
        Filter {
            player: self.player.clone().unwrap_or_default(),
            color: self.color.as_deref().and_then(side),
            event: self.event.clone().unwrap_or_default(),
            period: self.date,
            opening: self.opening,
            result: self.result.as_deref().map(side).map(GameResult::from_winner),
            rule,
            scope: whose,
        }
    }
}

pub fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let file = args.source.read_for_one(&ENGLISH)?;
    let game = file.game().final_position();
    let rule = if args.any_rule { None } else { args.of_rule.or(Filter::rule_for(file.game())) };
    let filter = args.filter(rule);
    let mut collection = open_collection(Collection::open_to_read)?;
    if filter.scope != Scope::Imported
        && let Err(error) = collection.sync_my_games()
    {
        let warning = text::my_games_behind(&ENGLISH, &error);
        writeln!(io::stderr(), "wuzi: warning: {}", clause(&warning))?;
    }
    let reached =
        collection.reaching(&game, &filter, args.list as usize).map_err(collection_error)?;
    if args.json {
        let report = Report {
            all: reached.all,
            rules: reached.rules.iter().map(|&(rule, games)| (rule.name(), games)).collect(),
            moves: reached.moves.iter().map(|&(point, tally)| MoveEntry { point, tally }).collect(),
            listed: reached.games.iter().map(game_entry).collect(),
        };
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
        return Ok(());
    }
    writeln!(out, "{}", text::games_reaching(&ENGLISH, &reached, rule))?;
    if reached.rules.len() > 1 && !args.any_rule {
        writeln!(out, "The position states no rule: with --rule, only that rule's games count.")?;
    }
    if collection.is_empty().map_err(collection_error)? {
        writeln!(out, "The collection is empty: `wuzi import FILE` adds games to it.")?;
    }
    print_moves(&game, &reached, out)?;
    print_games(&reached.games, out)?;
    Ok(())
}

fn print_moves(game: &Game, reached: &PositionStats, out: &mut dyn Write) -> io::Result<()> {
    if !reached.moves.is_empty() {
        writeln!(out, "\nMove    Games    Black     Draw    White")?;
    }
    for &(point, Tally { games, black, draw, white }) in &reached.moves {
        let name = game.size().point_name(point);
        writeln!(out, "{name:<4} {games:>8} {black:>8} {draw:>8} {white:>8}")?;
    }
    Ok(())
}

fn print_games(games: &[GameSummary], out: &mut dyn Write) -> io::Result<()> {
    if !games.is_empty() {
        writeln!(out)?;
    }
    for game in games {
        let mut parts =
            vec![text::pairing(&ENGLISH, game), shortened(&game.event, 60), game.date.clone()];
        parts.retain(|part| !part.is_empty());
        writeln!(out, "{:<4} {}", text::score(game.result), parts.join(" · "))?;
    }
    Ok(())
}
