//! Moves as people type them: `h8i9j10`, `1. H8 I9`, or PlayOK's numbered pairs under tags.

use super::line::Line;
use super::read::ReadState;
use super::{Ending, EndingReason, Info, Place, ReadError, rule_name};
use crate::rules::{Color, Point, PointError, Size};

/// Results as PGN has them. An asterisk is a game that goes on.
const RESULTS: [(&str, Option<Option<Color>>); 5] = [
    ("1-0", Some(Some(Color::Black))),
    ("0-1", Some(Some(Color::White))),
    ("1/2-1/2", Some(None)),
    ("½-½", Some(None)),
    ("*", None),
];

/// Reads no game if the text does not begin like one.
pub(super) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let text = &with_plain_marks(text);
    let mut scanner = Scanner { text, rest: text, has_begun: false };
    while !scanner.skip_separators().is_empty() {
        match scanner.game(state) {
            Err(ReadError::Unexpected { .. } | ReadError::Truncated(_)) if !scanner.has_begun => {
                break;
            }
            other => other?,
        }
    }
    Ok(())
}

/// Makes the marks between moves plain, and leaves comments and the values of tags as they are.
fn with_plain_marks(text: &str) -> String {
    let (mut in_tag, mut closing): (bool, &[char]) = (false, &[]);
    let convert = |c: char| {
        if !closing.is_empty() && !closing.contains(&c) {
            return c;
        }
        closing = match plain(c) {
            _ if !closing.is_empty() => &[],
            '{' => &['}', '｝'],
            '"' if in_tag && c == '"' => &['"'],
            '"' if in_tag => &['"', '”', '＂'],
            mark => {
                in_tag = mark == '[' || (in_tag && !matches!(mark, ']' | '\n'));
                &[]
            }
        };
        plain(c)
    };
    text.chars().map(convert).collect()
}

/// The ASCII for what a Chinese input method or a word processor puts in its place.
fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '。' => '.',
        '、' => ',',
        '–' | '—' | '−' => '-',
        '“' | '”' => '"',
        _ => c,
    }
}

struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    /// Something has been read that only a game would hold.
    has_begun: bool,
}

/// What the tags above a game say.
#[derive(Default)]
struct Tags<'a> {
    size: Option<Size>,
    rule: &'a str,
    info: Info,
}

impl<'a> Scanner<'a> {
    /// Tags, and then moves up to the next tags or the end.
    fn game(&mut self, state: &mut ReadState) -> Result<(), ReadError> {
        let tags = self.tags()?;
        let rules = state.rules(tags.size, rule_name::recognise(tags.rule))?;
        rule_name::warn_if_unknown(tags.rule, rules.rule(), state);
        let mut line = Line::new(rules);
        line.record.info = tags.info;
        let (mut last_number, mut is_swapped) = (None, false);
        while let Some(first) = self.skip_separators().chars().next().filter(|&c| c != '[') {
            if let Some((word, winner)) = RESULTS.iter().find(|r| self.rest.starts_with(r.0)) {
                let reason = EndingReason::Unstated;
                line.record.info.ending = winner.map(|winner| Ending { winner, reason });
                self.rest = &self.rest[word.len()..];
                self.has_begun |= self.rest.trim_start().is_empty();
            } else if first == '{' {
                line.comment(self.enclosed('}')?.trim());
            } else if first.is_ascii_digit() {
                last_number = Some(self.move_number(line.count())?);
            } else if let Some(color) = self.swap2_choice() {
                is_swapped |=
                    matches!((line.count(), color), (3, Color::Black) | (5, Color::White));
            } else {
                self.word(&mut line, &mut last_number, state)?;
            }
        }
        if !self.has_begun {
            return Err(ReadError::unexpected(self.text, self.text));
        }
        let mut record = line.finish(state);
        if is_swapped {
            // The tags and the result go by seat, and the opener has ended up with White.
            record.info.players.swap();
            if let Some(Ending { winner: Some(winner), .. }) = &mut record.info.ending {
                *winner = !*winner;
            }
        }
        state.keep_with_result(record)
    }

    /// PlayOK puts the colour that a player chose where a move would be.
    fn swap2_choice(&mut self) -> Option<Color> {
        let (word, rest) = self.rest.split_at_checked("black".len())?;
        let color =
            Color::BOTH.into_iter().find(|color| word.eq_ignore_ascii_case(color.name()))?;
        self.rest = rest;
        Some(color)
    }

    /// A point or a pass.
    fn word(
        &mut self,
        line: &mut Line,
        last_number: &mut Option<usize>,
        state: &mut ReadState,
    ) -> Result<(), ReadError> {
        let start = self.rest;
        let letters = self.take_while(|c| c.is_ascii_alphabetic());
        let added = if letters.eq_ignore_ascii_case("pass") {
            line.play(None, None, state)
        } else {
            self.take_while(|c| c == ' ');
            let name = format!("{letters}{}", self.row(last_number));
            match line.record.rules().size().parse_point(&name) {
                Ok(point) => line.play(Some(point), None, state),
                Err(PointError::OffBoard) => line.leave_board(&name.to_uppercase(), state),
                Err(_) if letters.len() == 1 && start.trim_end().len() == 1 => {
                    return Err(ReadError::Truncated(Place::end_of(self.text)));
                }
                Err(_) => return Err(ReadError::unexpected(start, self.text)),
            }
        };
        self.has_begun = true;
        added.map_err(|limit| limit.passed_at(Place::of(start, self.text)))
    }

    /// The digits of a row. In `1.h8i92.j10` the next move's number follows them with no space.
    fn row(&mut self, last_number: &mut Option<usize>) -> &'a str {
        let digits = self.take_while(|c| c.is_ascii_digit());
        if let Some(next) = last_number.map(|number| number + 1)
            && self
                .rest
                .strip_prefix('.')
                .is_some_and(|after| after.starts_with(char::is_alphabetic))
            && let Some(row) = digits.strip_suffix(&next.to_string()).filter(|row| !row.is_empty())
        {
            *last_number = Some(next);
            return row;
        }
        digits
    }

    /// A number with no dot or bracket after it could be a point that has lost its letter, so it
    /// must be that of the next move or the next pair.
    fn move_number(&mut self, moves: usize) -> Result<usize, ReadError> {
        let start = self.rest;
        let number = self.take_while(|c| c.is_ascii_digit()).parse::<u32>().map(|n| n as usize);
        let is_marked = self.rest.trim_start().starts_with(['.', ')', ':']);
        match number {
            Ok(number) if is_marked || number == moves + 1 || number == moves / 2 + 1 => Ok(number),
            _ => Err(ReadError::unexpected(start, self.text)),
        }
    }

    /// Lines such as `[Black "Ann"]`.
    fn tags(&mut self) -> Result<Tags<'a>, ReadError> {
        let mut tags = Tags::default();
        while self.skip_separators().starts_with('[') {
            let start = self.rest;
            self.rest = &start[1..];
            let key = self.take_while(|c| c.is_ascii_alphanumeric() || c == ' ').trim();
            if key.is_empty() || !self.rest.starts_with('"') {
                return Err(ReadError::unexpected(start, self.text));
            }
            let value = self.enclosed('"')?.trim();
            self.take_while(|c| c == ' ' || c == ']');
            let size = |size: &str| {
                let place = || Place::of(start, self.text);
                size.parse().map(Some).map_err(|cause| ReadError::Size { place: place(), cause })
            };
            match key.to_ascii_lowercase().as_str() {
                "black" => tags.info.players.black.name = value.into(),
                "white" => tags.info.players.white.name = value.into(),
                "event" => tags.info.title = value.into(),
                "date" => tags.info.date = value.into(),
                "rule" => tags.rule = value,
                "size" => tags.size = size(value)?,
                "gametype" => tags.size = value.split(',').nth(1).map_or(Ok(None), size)?,
                _ => continue,
            }
            self.has_begun = true;
        }
        Ok(tags)
    }

    /// What lies between the next character, an opening mark, and its closing mark.
    fn enclosed(&mut self, close: char) -> Result<&'a str, ReadError> {
        let parts = self.rest[1..].split_once(close);
        let (inside, rest) = parts.ok_or_else(|| ReadError::Truncated(Place::end_of(self.text)))?;
        self.rest = rest;
        Ok(inside)
    }

    /// Also skips comments from `#` to the end of the line. An opening parenthesis stays, and is
    /// refused, as it would begin a variation.
    fn skip_separators(&mut self) -> &'a str {
        loop {
            self.take_while(|c| c.is_whitespace() || ".,;:-/|)>→\"'\u{feff}\u{200b}".contains(c));
            if !self.rest.starts_with('#') {
                return self.rest;
            }
            self.take_while(|c| c != '\n');
        }
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len());
        let taken;
        (taken, self.rest) = self.rest.split_at(end);
        taken
    }
}

/// Bare moves, which is what other programs accept.
pub(super) fn write(size: Size, line: &[Option<Point>]) -> String {
    let name = |point: &Option<Point>| point.map_or("pass".into(), |p| size.point_name(p));
    let words: Vec<String> = line.iter().map(name).collect();
    if words.is_empty() { "*\n".into() } else { words.join(" ").to_lowercase() + "\n" }
}
