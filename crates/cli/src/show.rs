//! `wuzi show`: prints the final position of one of a file's games.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use wuzi_record::{EndingReason, Record, RuleSource};
use wuzi_rules::text::opening_name;
use wuzi_rules::{
    ByColor, Color, Decision, Foul, Game, NamedOpening, OpeningChoice, OpeningRule, Outcome, Point,
    Rule, Size,
};
use wuzi_study::GameFile;
use wuzi_words::{ENGLISH, printable};

use crate::CommandResult;
use crate::source::Source;

const STONES: ByColor<char> = ByColor { black: 'X', white: 'O' };
const TITLES: ByColor<&str> = ByColor { black: "Black", white: "White" };

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Print JSON, with points as [x, y] from 0 at the top left
    #[arg(long)]
    json: bool,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report {
    width: u8,
    height: u8,
    line: u8,
    rule: Rule,
    /// The main line's moves, in which a pass is null.
    moves: Vec<Option<Point>>,
    verdict: Option<&'static str>,
    forbidden: Vec<Point>,
    /// How many games the file holds.
    games: usize,
    black: String,
    white: String,
    rule_guessed: bool,
    /// The code of the game's opening, if that is one of renju's 26.
    opening: Option<String>,
    opening_rule: Option<OpeningRule>,
    offers: Vec<Point>,
}

pub fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let file = args.source.read_all(&ENGLISH)?;
    let record = file.game();
    let out = &mut BufWriter::new(out);
    let game = record.final_position();
    let forbidden = game.forbidden_points();
    if args.json {
        let report = Report {
            width: game.size().width(),
            height: game.size().height(),
            line: game.rules().line(),
            rule: game.rules().rule(),
            moves: record.main_moves().map(|played| played.point).collect(),
            verdict: game
                .final_outcome()
                .map(|outcome| outcome.winner().map_or("draw", Color::name)),
            forbidden: forbidden.iter().map(|&(point, _)| point).collect(),
            games: file.games.len(),
            black: record.info.players.black.export_name(),
            white: record.info.players.white.export_name(),
            rule_guessed: record.rule_source() == RuleSource::Guessed,
            opening: NamedOpening::of(&game).map(|opening| opening.to_string()),
            opening_rule: record.opening_rule(),
            offers: record.offers(),
        };
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
    } else {
        print_heading(out, &file, &game)?;
        print_board(out, &game, &forbidden)?;
        print_status(out, record, &game, &forbidden)?;
    }
    out.flush()?;
    Ok(())
}

/// Prints the game's details, its rules and its opening.
fn print_heading(out: &mut impl Write, file: &GameFile, game: &Game) -> io::Result<()> {
    let record = file.game();
    let games = file.games.len();
    let info = &record.info;
    let rules = record.rules();
    for text in [&info.title, &info.date].into_iter().filter(|text| !text.is_empty()) {
        writeln!(out, "{}", printable(text))?;
    }
    for color in Color::BOTH {
        let name = info.players[color].export_name();
        if !name.is_empty() {
            writeln!(out, "{} ({}): {}", TITLES[color], STONES[color], printable(&name))?;
        }
    }
    writeln!(out, "{}, {}, {} in a row", rules.size(), rules.rule(), rules.line())?;
    if record.rule_source() == RuleSource::Guessed {
        writeln!(out, "The rule is a guess: --rule gives another")?;
    }
    if let Some(rule) = record.opening_rule() {
        writeln!(out, "Opening rule: {}", rule.name())?;
    }
    if let Some(opening) = NamedOpening::of(game) {
        writeln!(out, "Opening: {}", opening_name(&ENGLISH, opening))?;
    }
    let decisions = record.whole_opening().progress(game.stone_count()).decisions;
    for (stones, decision) in decisions {
        if decision == Decision::Choose(OpeningChoice::Swap) {
            writeln!(out, "The players swapped after move {stones}")?;
        }
    }
    if !record.opening.offers.is_empty() {
        writeln!(out, "Fifth moves offered: {}", rules.size().point_names(&record.offers()))?;
    }
    match file.chosen {
        _ if games == 1 => {}
        None => writeln!(out, "The first of {games} games: --game chooses another")?,
        Some(index) => writeln!(out, "Game {} of {games}", index + 1)?,
    }
    let lines = record.leaf_count();
    if lines > 1 {
        writeln!(out, "The main line of {lines} lines")?;
    }
    writeln!(out)
}

/// Draws the board. The last stone is in brackets, and a forbidden point is a `#`.
fn print_board(out: &mut impl Write, game: &Game, forbidden: &[(Point, Foul)]) -> io::Result<()> {
    let size = game.size();
    let last = game.moves().last().and_then(|played| played.point);
    for y in 0..size.height() {
        let mut row = format!("{:>3} ", size.row_number(y));
        for point in (0..size.width()).map(|x| Point::new(x, y)) {
            let is_forbidden = forbidden.binary_search_by_key(&point, |&(point, _)| point).is_ok();
            let empty = if is_forbidden { '#' } else { '.' };
            let mark = game.stone(point).map_or(empty, |color| STONES[color]);
            row.extend(if last == Some(point) { ['(', mark, ')'] } else { [' ', mark, ' '] });
        }
        writeln!(out, "{}", row.trim_end())?;
    }
    let columns: Vec<_> =
        (0..size.width()).map(|x| format!("{:>2}", Size::column_name(x))).collect();
    writeln!(out, "    {}\n", columns.join(" "))
}

/// Prints the last move, its comment, the forbidden points, and how the game stands.
fn print_status(
    out: &mut impl Write,
    record: &Record,
    game: &Game,
    forbidden: &[(Point, Foul)],
) -> io::Result<()> {
    let name = |point| game.size().point_name(point);
    if let Some((index, last)) = record.main_moves().enumerate().last() {
        let point = last.point.map_or("passes".into(), name);
        writeln!(out, "Move {}: {} {point}", index + 1, TITLES[last.color])?;
    }
    for line in record.node(record.main_end()).notes().comment.lines() {
        writeln!(out, "> {}", printable(line))?;
    }
    for &(point, foul) in forbidden {
        writeln!(out, "Forbidden: {} ({foul})", name(point))?;
    }
    match (game.final_outcome(), record.info.ending) {
        (Some(Outcome::Won { winner, line }), _) => {
            writeln!(out, "{} wins: {} to {}", TITLES[winner], name(line.start()), name(line.end()))
        }
        (Some(Outcome::Fouled { point, foul }), _) => {
            writeln!(out, "White wins: {} is a foul ({foul})", name(point))
        }
        (Some(Outcome::Drawn), _) if game.outcome().is_none() => {
            writeln!(out, "Draw: both sides passed")
        }
        (Some(Outcome::Drawn), _) => writeln!(out, "Draw: the board is full"),
        (None, Some(ending)) => {
            let result =
                ending.winner.map_or("Draw".into(), |side| format!("{} wins", TITLES[side]));
            let reason = match ending.reason {
                EndingReason::Resignation => " by resignation",
                EndingReason::Time => " on time",
                EndingReason::Agreement => " by agreement",
                EndingReason::Forfeit => " by forfeit",
                EndingReason::Unstated => ", says the record",
            };
            writeln!(out, "{result}{reason}")
        }
        (None, None) => writeln!(out, "{} to move", TITLES[game.to_move()]),
    }
}
