//! Piskvork's `.psq`, as Piskvork and Gomocup's judge write it: a header, moves, and a trailer.

use std::collections::HashMap;
use std::time::Duration;

use wuzi_rules::{ByColor, Color, Point, Rule, Size};
use wuzi_words::printable;

use crate::read::line_builder::LineBuilder;
use crate::read::state::{Clues, ReadState};
use crate::read::{guess, rule_name};
use crate::{Format, Limit, Location, NodeId, Player, ReadError, Record, Warning, WriteError};

const SIGNATURE: &str = "Piskvorky";
/// Piskvork takes a name for an engine's path, unless it begins like one of these.
const PERSON: ByColor<&str> = ByColor { black: "homo-1", white: "homo-2" };
/// The width and height of Gomotur's board.
const REC_SIDE: u64 = 20;
/// A spreadsheet saves commas as any of these, and pads short rows with them.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A line of the file that holds a move.
#[derive(Clone, Copy)]
struct WrittenMove {
    column: i64,
    row: i64,
    milliseconds: Option<i64>,
}

/// Lists the lines that hold something, without their padding.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_padding = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    // Runs of empty lines are passed over in one step.
    let mut rest = text;
    std::iter::from_fn(move || {
        let start = rest.trim_start_matches(is_padding);
        let (line, after) = start.split_once('\n').unwrap_or((start, ""));
        rest = after;
        Some(line.trim_end_matches(is_padding)).filter(|line| !line.is_empty())
    })
}

/// Lists the fields of a line that are not empty, without their padding and quotes.
pub(crate) fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_padding = |c: char| c.is_whitespace() || c == '"';
    line.split(SEPARATORS)
        .map(move |field| field.trim_matches(is_padding))
        .filter(|field| !field.is_empty())
}

/// Returns what follows the signature, if this line is the header.
fn header(line: &str) -> Option<&str> {
    let (word, rest) = line.trim_start_matches('"').split_at_checked(SIGNATURE.len())?;
    let has_size = rest.trim_start().chars().next().is_none_or(|c| c.is_ascii_digit());
    (word.eq_ignore_ascii_case(SIGNATURE) && has_size).then_some(rest)
}

/// Reads a column, a row and perhaps a time.
fn parse_move(line: &str) -> Option<WrittenMove> {
    let mut numbers = fields(line).map(|field| field.parse().ok());
    let column = numbers.next()??;
    let row = numbers.next()??;
    let milliseconds = match numbers.next() {
        Some(number) => Some(number?),
        None => None,
    };
    numbers.next().is_none().then_some(WrittenMove { column, row, milliseconds })
}

/// Returns whether a line is one number, like the one that follows the names and says how the game
/// ended.
fn is_code(line: &str) -> bool {
    line.trim_matches('"').parse::<i64>().is_ok()
}

/// Returns whether the text has a header. It may follow a title or two, but not the start of an SGF
/// game.
pub(crate) fn recognises(text: &str) -> bool {
    lines(text).take(8).take_while(|line| !line.contains('[')).any(|line| header(line).is_some())
}

/// Reads a `.psq`. Files that are joined end to end are read as several games.
pub(crate) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let mut lines = lines(text).peekable();
    while let Some(title) = lines.next_if(|line| header(line).is_none()) {
        state.pass_over(title);
    }
    while let Some(first) = lines.find_map(header) {
        let mut body = Vec::new();
        while let Some(line) = lines.next_if(|line| header(line).is_none()) {
            Limit::Depth
                .check(body.len())
                .map_err(|limit| limit.passed_at(Location::of(line, text)))?;
            body.push(line);
        }
        state.advance_to(first, text)?;
        read_game(text, first, &body, state)?;
    }
    Ok(())
}

/// Reads one game, from what follows its header's signature and the lines up to the next header.
fn read_game(
    text: &str,
    header: &str,
    body: &[&str],
    state: &mut ReadState,
) -> Result<(), ReadError> {
    let truncated = || ReadError::Truncated(Location::end_of(text));
    let size = fields(header).next().unwrap_or(header).parse::<Size>().map_err(|cause| {
        if stops_in(header, text) && fields(header).count() < 2 {
            truncated()
        } else {
            ReadError::Size { place: Location::of(header, text), cause }
        }
    })?;
    let moves: Vec<_> = body.iter().map_while(|line| parse_move(line)).collect();
    let trailer = &body[moves.len()..];
    let is_cut = match (&moves[..], trailer) {
        // The last move lacks the time that the one before it has.
        ([.., previous, last], []) => {
            let lacks_time = previous.milliseconds.is_some() && last.milliseconds.is_none();
            lacks_time && stops_in(body[body.len() - 1], text)
        }
        // The last line is a lone column, where a trailer would begin with a name or -1.
        (_, [last]) => stops_in(last, text) && last.parse::<u8>().is_ok_and(|x| x > 0),
        _ => false,
    };
    if is_cut {
        return Err(truncated());
    }

    let name_count = trailer.iter().take_while(|line| !is_code(line)).count();
    let (names, ending) = trailer.split_at(name_count);
    for extra_line in names.iter().skip(2).chain(ending.iter().skip(2)) {
        state.pass_over(extra_line);
    }
    // The number before the league says which engine of a pairing won, and not which colour.
    let league = ending.iter().find_map(|line| fields(line).nth(1)).filter(|name| !is_code(name));
    let clues = Clues { stated: league.and_then(rule_name::recognise), ..Clues::default() };
    let mut record = state.new_record(Some(size), None, clues)?;
    if let Some(league) = league.filter(|league| league.parse::<Rule>().is_err()) {
        record.add_root_property("RO", league);
    }
    if let Some(league) = league.filter(|league| rule_name::is_not_played(league)) {
        rule_name::note(league, &mut record, state);
    }
    let origin = if counts_from_zero(&moves, size, header) { 0 } else { 1 };
    if origin == 0 {
        state.warn(|| Warning::CountedFromZero);
    }
    let mut record = play(record, body, origin, text, state)?;

    match trailer {
        // This is a damaged move, which would otherwise pass for the start of the trailer.
        [first, next, ..] if *first != "-1" && parse_move(next).is_some() => {
            state.warn(|| Warning::Skipped(Location::of(first, text)));
        }
        _ => record.info.players = players(names, header),
    }
    if ending.is_empty() {
        let last = body.last().unwrap_or(&header);
        state.warn(|| Warning::Unfinished(Location::of(&last[last.len()..], text)));
    }
    state.keep(record)
}

/// Returns whether the moves count from 0, as some programs that copy the format write them.
///
/// A 0 in the last move alone proves nothing, as Gomocup's judge keeps an illegal move there.
fn counts_from_zero(moves: &[WrittenMove], size: Size, header: &str) -> bool {
    let points: Option<Vec<Point>> =
        moves.iter().map(|written| size.point(written.column, written.row)).collect();
    let Some(points) = points else { return false };
    let Some((last, earlier)) = points.split_last() else { return false };
    let has_zero = |point: &Point| point.x == 0 || point.y == 0;
    let opens_in_centre = size.width() % 2 == 1 && points[0] == size.center();
    // Piskvork and the judge write each player's level, which is at most 11.
    let mut levels = fields(header).nth(1).unwrap_or_default().split(':');
    let is_other_writer = levels.any(|level| level.trim().parse().is_ok_and(|n: u64| n > 11));
    earlier.iter().any(has_zero) || (opens_in_centre && (has_zero(last) || is_other_writer))
}

/// Adds the moves that these lines begin with. Their columns and rows count from `origin`.
fn play(
    record: Record,
    lines: &[&str],
    origin: i64,
    text: &str,
    state: &mut ReadState,
) -> Result<Record, ReadError> {
    let size = record.rules().size();
    let mut line = LineBuilder::new(record);
    for written in lines {
        let Some(WrittenMove { column, row, milliseconds }) = parse_move(written) else { break };
        let milliseconds = milliseconds.and_then(|ms| u32::try_from(ms).ok()).filter(|&ms| ms > 0);
        let spent = milliseconds.map(|ms| Duration::from_millis(ms.into()));
        let added = match size.point(column.saturating_sub(origin), row.saturating_sub(origin)) {
            Some(point) => line.play(Some(point), spent, state),
            None => line.leave_board(&format!("{column},{row}"), state),
        };
        added.map_err(|limit| limit.passed_at(Location::of(written, text)))?;
    }
    Ok(line.finish(state))
}

/// Returns whether the text is Gomotur's `.rec`: two names, and then moves as a `.psq` has them.
pub(crate) fn is_rec(text: &str, named: Option<Format>) -> bool {
    let moves: Vec<_> = lines(text).take(3).map(parse_move).collect();
    let [None, None, Some(first)] = moves[..] else { return false };
    first.milliseconds.is_some() || named == Some(Format::Rec)
}

/// Reads a `.rec`, whose columns and rows count from 0.
pub(crate) fn read_rec(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let lines: Vec<&str> = lines(text).take(Limit::Depth.max() + 3).collect();
    let (names, body) = lines.split_at(2);
    let size = Size::new(REC_SIDE, REC_SIDE).ok();
    let mut record = state.new_record(size, None, Clues::default())?;
    record.info.players = players(names, "");
    let record = play(record, body, 0, text, state)?;
    let mut after_moves = body.iter().skip_while(|line| parse_move(line).is_some());
    if let Some(rest) = after_moves.find(|line| **line != "-1") {
        state.warn(|| Warning::Skipped(Location::of(rest, text)));
    }
    state.keep(record)
}

/// Returns whether the file ends in this line, with no line ending.
fn stops_in(line: &str, text: &str) -> bool {
    let end = |text: &str| text.as_bytes().as_ptr_range().end;
    end(line) == end(text.strip_suffix(',').unwrap_or(text))
}

/// Makes the players from their names. The header's last field says which of them moved first.
fn players(names: &[&str], header: &str) -> ByColor<Player> {
    let mut players = ByColor::<Player>::default();
    for (color, &name) in Color::BOTH.into_iter().zip(names) {
        players[color].name = after_person(name).unwrap_or(name).into();
    }
    if fields(header).nth(2) == Some("1") {
        players.swap();
    }
    players
}

/// Returns what follows `homo-1` or `homo-2`, if a name begins so.
fn after_person(name: &str) -> Option<&str> {
    let (start, rest) = name.split_at_checked(PERSON.black.len())?;
    let is_person = Color::BOTH.into_iter().any(|color| start.eq_ignore_ascii_case(PERSON[color]));
    is_person.then(|| rest.strip_prefix(' ').unwrap_or(rest))
}

/// Returns whether a name is that of a program's file, and so is written without `homo-1`.
fn is_engine(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    let is_program =
        lower.starts_with("pbrain-") || lower.ends_with(".exe") || lower.ends_with(".zip");
    is_program && header(name).is_none() && after_person(name).is_none()
}

/// Returns whether Piskvork opens a board of this size.
pub(crate) fn piskvork_opens(size: Size) -> bool {
    size.width() >= 5 && (5..=80).contains(&size.height())
}

/// Returns a name as one line, as a `.psq` can hold it.
pub(crate) fn fit_name(name: &str) -> String {
    lines(&printable(name)).next().unwrap_or_default().into()
}

/// Returns the league that the game was read with, if it names the game's rule.
pub(crate) fn league(record: &Record) -> Option<String> {
    let is_one_field = |name: &String| *name == printable(name) && fields(name).eq([name.as_str()]);
    let names_rule =
        |name: &String| !is_code(name) && rule_name::recognise(name) == Some(record.rules().rule());
    record.root_properties().text("RO").filter(is_one_field).filter(names_rule)
}

/// Writes these moves of a record, with the trailer of Gomocup's judge. Its league is the only
/// place for the rule.
pub(crate) fn write(record: &Record, line: &[Option<Point>]) -> Result<String, WriteError> {
    let names = ByColor::from_fn(|color| fit_name(&record.info.players[color].export_name()));
    let [black, white] = Color::BOTH.map(|color| if is_engine(&names[color]) { 11 } else { 0 });
    let mut rows = vec![format!("{SIGNATURE} {}, {black}:{white}, 0", record.rules().size())];

    let nodes = record.line_from(NodeId::ROOT).map(|id| record.node(id));
    let times: HashMap<Point, Duration> =
        nodes.filter_map(|node| Some((node.played()?.point?, node.notes().spent?))).collect();
    for point in line {
        let point = point.ok_or(WriteError::NotAlternating(Format::Psq))?;
        let ms = times.get(&point).map_or(0, Duration::as_millis).min(i32::MAX as u128);
        rows.push(format!("{},{},{ms}", point.x + 1, point.y + 1));
    }

    for color in Color::BOTH {
        let name = &names[color];
        if is_engine(name) {
            rows.push(name.clone());
        } else {
            rows.push(format!("{} {name}", PERSON[color]).trim_end().into());
        }
    }
    rows.push("-1".into());
    if let Some(rule) = guess::rule_to_state(record) {
        let result = match record.result().and_then(|ending| ending.winner) {
            None => 0,
            Some(Color::Black) => 1,
            Some(Color::White) => 2,
        };
        let (initial, rest) = rule.name().split_at(1);
        let league = league(record).unwrap_or_else(|| initial.to_uppercase() + rest);
        rows.push(format!("{result},{league}"));
    }
    Ok(rows.join("\r\n") + "\r\n")
}
