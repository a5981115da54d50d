//! `wuzi find`: the collection's games that reach a position, and what was played in it.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;
use wuzi_rules::{Color, NamedOpening, Point, Rule};
use wuzi_study::collection::{Collection, Filter, Listed, Period, Tally, Whose};
use wuzi_words::ENGLISH;

use super::import::{open_collection, worded};
use super::source::Source;
use crate::text::{self};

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
    #[arg(long, value_name = "WHEN", value_parser = period)]
    date: Option<Period>,
    /// Only the games of one of renju's openings, such as D4
    #[arg(long, value_name = "CODE", value_parser = opening)]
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

fn period(text: &str) -> Result<Period, &'static str> {
    Period::parse(text).ok_or("a date is written like 2019, 2019-05-24 or 2015..2020")
}

fn opening(code: &str) -> Result<NamedOpening, &'static str> {
    let named = NamedOpening::all().find(|it| it.to_string().eq_ignore_ascii_case(code));
    named.ok_or("the openings are D1 to D13, and I1 to I13")
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    all: Tally,
    /// How many of the games were played under each rule.
    rules: BTreeMap<&'static str, u32>,
    moves: Vec<Played>,
    listed: Vec<Found<'a>>,
}

#[derive(Serialize)]
struct Played {
    point: Point,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
struct Found<'a> {
    black: &'a str,
    white: &'a str,
    event: &'a str,
    date: &'a str,
    /// `black`, `draw`, `white` or null.
    result: Option<&'static str>,
}

fn found(game: &Listed) -> Found<'_> {
    let result = game.result.map(|winner| winner.map_or("draw", Color::name));
    Found {
        black: &game.names.black,
        white: &game.names.white,
        event: &game.event,
        date: &game.date,
        result,
    }
}

pub fn run(args: Args, out: &mut dyn Write) -> super::Outcome {
    let file = args.source.read_for_one(&ENGLISH)?;
    let game = file.game().final_position();
    let rule = if args.any_rule { None } else { args.of_rule.or(Filter::rule_for(file.game())) };
    let whose = match (args.only_mine, args.with_mine) {
        (true, _) => Whose::Mine,
        (_, true) => Whose::All,
        _ => Whose::Imported,
    };
    let side = |name: String| Color::BOTH.into_iter().find(|color| color.name() == name);
    let filter = Filter {
        player: args.player.unwrap_or_default(),
        color: args.color.and_then(side),
        event: args.event.unwrap_or_default(),
        period: args.date,
        opening: args.opening,
        result: args.result.map(side),
        rule,
        whose,
    };
    let mut collection = open_collection(Collection::open_to_read)?;
    if whose != Whose::Imported
        && let Err(error) = collection.catch_up()
    {
        let warning = text::my_games_behind(&ENGLISH, &error);
        writeln!(io::stderr(), "wuzi: warning: {}", wuzi_words::clause(&warning))?;
    }
    let reached = collection.reaching(&game, &filter, args.list as usize).map_err(worded)?;
    if args.json {
        let moves = reached.moves.iter().map(|&(point, tally)| Played { point, tally }).collect();
        let rules = reached.rules.iter().map(|&(rule, games)| (rule.name(), games)).collect();
        let report = Report {
            all: reached.all,
            rules,
            moves,
            listed: reached.games.iter().map(found).collect(),
        };
        return Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?);
    }
    writeln!(out, "{}", text::games_reaching(&ENGLISH, &reached, rule))?;
    if reached.rules.len() > 1 && !args.any_rule {
        writeln!(out, "The position states no rule: with --rule, only that rule's games count.")?;
    }
    if collection.is_empty().map_err(worded)? {
        writeln!(out, "The collection is empty: `wuzi import FILE` adds games to it.")?;
    }
    if !reached.moves.is_empty() {
        writeln!(out, "\nMove    Games    Black     Draw    White")?;
    }
    for &(point, Tally { games, black, draw, white }) in &reached.moves {
        writeln!(
            out,
            "{:<4} {games:>8} {black:>8} {draw:>8} {white:>8}",
            game.size().point_name(point)
        )?;
    }
    for (index, game) in reached.games.iter().enumerate() {
        let parts =
            [text::pairing(&ENGLISH, game), text::shortened(&game.event, 60), game.date.clone()];
        let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let gap = if index == 0 { "\n" } else { "" };
        writeln!(out, "{gap}{:<4} {}", text::score(game.result), parts.join(" · "))?;
    }
    Ok(())
}
