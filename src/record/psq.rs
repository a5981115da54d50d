//! Piskvork's `.psq`, as Piskvork and Gomocup's judge write it: a header, moves, and a trailer.

use std::collections::HashMap;
use std::time::Duration;

use super::line::Line;
use super::read::Reading;
use super::{Controller, Format, NodeId, Place, ReadError, Record, Warning, WriteError};
use super::{printable, rule_name};
use crate::rules::{ByColor, Color, Point, Size};

const SIGNATURE: &str = "Piskvorky";
/// What Piskvork calls human players.
const NAMELESS: ByColor<&str> = ByColor { black: "homo-1", white: "homo-2" };
/// A spreadsheet saves commas as any of these, and pads short rows with them.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The lines that hold something, without their padding.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_padding = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    text.lines().map(move |line| line.trim_matches(is_padding)).filter(|line| !line.is_empty())
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_padding = |c: char| c.is_whitespace() || c == '"';
    line.split(SEPARATORS)
        .map(move |field| field.trim_matches(is_padding))
        .filter(|f| !f.is_empty())
}

/// What follows the signature, if this line is the header.
fn header(line: &str) -> Option<&str> {
    let (word, rest) = line.trim_start_matches('"').split_at_checked(SIGNATURE.len())?;
    word.eq_ignore_ascii_case(SIGNATURE).then_some(rest)
}

/// The column and the row from 1, and the milliseconds if they are there.
fn parse_move(line: &str) -> Option<(i64, i64, Option<i64>)> {
    let mut numbers = fields(line).map(|field| field.parse().ok());
    let (x, y) = (numbers.next()??, numbers.next()??);
    match (numbers.next(), numbers.next()) {
        (None, _) => Some((x, y, None)),
        (Some(time @ Some(_)), None) => Some((x, y, time)),
        _ => None,
    }
}

/// The number that follows the names, and says how the game ended.
fn is_code(line: &str) -> bool {
    line.trim_matches('"').parse::<i64>().is_ok()
}

/// The header may follow a title or two, but not the start of an SGF game.
pub(super) fn recognises(text: &str) -> bool {
    lines(text).take(8).take_while(|line| !line.contains('[')).any(|line| {
        header(line)
            .is_some_and(|rest| rest.trim_start().chars().next().is_none_or(|c| c.is_ascii_digit()))
    })
}

/// Files joined end to end are read as several games.
pub(super) fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let is_header = |line: &&str| recognises(line);
    let mut rest = lines(text);
    while let Some(first) = rest.find(is_header) {
        let body = rest.clone().take_while(|line| !is_header(line));
        read_game(text, header(first).unwrap_or(first), body, reading)?;
    }
    Ok(())
}

fn read_game<'a>(
    text: &'a str,
    header: &'a str,
    body: impl Iterator<Item = &'a str> + Clone,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    // Whether the file stops in this line, with no line ending.
    let end = text.strip_suffix(',').unwrap_or(text).as_bytes().as_ptr_range().end;
    let is_last = |line: &str| line.as_bytes().as_ptr_range().end == end;
    let size = fields(header).next().unwrap_or(header).parse::<Size>().map_err(|cause| {
        if is_last(header) && fields(header).count() < 2 {
            ReadError::Truncated(Place::end_of(text))
        } else {
            ReadError::Size { place: Place::of(header, text), cause }
        }
    })?;
    let moves = body.clone().map_while(|line| Some((line, parse_move(line)?)));
    let trailer = body.skip_while(|line| parse_move(line).is_some());
    let after_names = trailer.clone().skip_while(|line| !is_code(line));

    // The number before the league says which engine of a pairing won, and not which colour.
    let league = after_names.clone().find_map(|line| line.split_once(SEPARATORS));
    let league = league.filter(|(_, name)| !is_code(name.trim()));
    let rule = league.and_then(|(_, name)| rule_name::recognise(name));
    let mut line = Line::new(reading.rules(Some(size), rule)?);
    let (mut last, mut has_times) = (header, false);
    for (written, (x, y, time)) in moves {
        if has_times && time.is_none() && is_last(written) {
            return Err(ReadError::Truncated(Place::end_of(text)));
        }
        (last, has_times) = (written, time.is_some());
        let spent = time.and_then(|ms| u32::try_from(ms).ok()).filter(|&ms| ms > 0);
        match size.point(x.saturating_sub(1), y.saturating_sub(1)) {
            Some(point) => line
                .play(Some(point), spent.map(|ms| Duration::from_millis(ms.into())), reading)
                .map_err(|limit| limit.passed_at(Place::of(written, text)))?,
            None => line.leave_board(&format!("{x},{y}")),
        }
    }
    let mut record = line.finish(reading);

    let names = trailer.clone().take_while(|line| !is_code(line));
    match trailer.clone().next() {
        // A damaged move, which would otherwise pass for the start of the trailer.
        Some(first)
            if trailer.clone().skip(1).take(1).any(|next| parse_move(next).is_some())
                && first != "-1" =>
        {
            reading.warn(|| Warning::Skipped(Place::of(first, text)));
        }
        // A lone column, where the first line of a trailer has a name or -1.
        Some(first) if is_last(first) && first.parse::<u8>().is_ok_and(|x| x > 0) => {
            return Err(ReadError::Truncated(Place::end_of(text)));
        }
        _ => {
            if after_names.clone().next().is_none() {
                let end = trailer.last().unwrap_or(last);
                reading.warn(|| Warning::Unfinished(Place::of(&end[end.len()..], text)));
            }
            for (color, name) in Color::BOTH.into_iter().zip(names) {
                if !name.eq_ignore_ascii_case(NAMELESS[color]) {
                    record.info.players[color].name = name.into();
                }
            }
        }
    }
    let second_player_began = fields(header).nth(2) == Some("1");
    if second_player_began {
        record.info.players.swap();
    }
    reading.keep(record)
}

pub(super) fn piskvork_opens(size: Size) -> bool {
    size.width() >= 5 && (5..=80).contains(&size.height())
}

/// A name as one line that cannot be taken for a move, a code or a header.
pub(super) fn fit_name(name: &str) -> String {
    let name = printable(name);
    match lines(&name).next() {
        Some(name) if parse_move(name).is_some() || is_code(name) || recognises(name) => {
            format!("({name})")
        }
        name => name.unwrap_or_default().into(),
    }
}

/// With the judge's trailer, whose league is the only place for the rule.
pub(super) fn write(record: &Record, line: &[Option<Point>]) -> Result<String, WriteError> {
    let (rules, players) = (record.rules(), &record.info.players);
    let level = |color| if players[color].controller == Controller::Human { 0 } else { 11 };
    let (black, white) = (level(Color::Black), level(Color::White));
    let mut rows = vec![format!("{SIGNATURE} {}, {black}:{white}, 0", rules.size())];

    let nodes = record.line_from(NodeId::ROOT).map(|id| record.node(id));
    let times: HashMap<Point, Duration> =
        nodes.filter_map(|node| Some((node.played()?.point?, node.notes().spent?))).collect();
    for point in line {
        let point = point.ok_or(WriteError::NotAlternating(Format::Psq))?;
        let ms = times.get(&point).map_or(0, Duration::as_millis).min(i32::MAX as u128);
        rows.push(format!("{},{},{ms}", point.x + 1, point.y + 1));
    }

    rows.extend(Color::BOTH.map(|color| match fit_name(&players[color].export_name()) {
        name if name.is_empty() => NAMELESS[color].into(),
        name => name,
    }));
    let result = match record.result().and_then(|ending| ending.winner) {
        None => 0,
        Some(Color::Black) => 1,
        Some(Color::White) => 2,
    };
    let (initial, rest) = rules.rule().name().split_at(1);
    rows.push(format!("-1\r\n{result},{}{rest}\r\n", initial.to_uppercase()));
    Ok(rows.join("\r\n"))
}
