//! Reads move text a word at a time.

use super::tags::{self, RESULTS, Tag};
use crate::record::line::Line;
use crate::record::state::ReadState;
use crate::record::{Ending, Limit, Place, ReadError};
use crate::rules::{Color, OpeningRule, PointError};

pub struct Scanner<'a> {
    pub text: &'a str,
    /// The part of the text that is still to be read.
    pub rest: &'a str,
    /// Something has been read that only a game would hold.
    pub has_begun: bool,
    /// The number before the first move, if it has one.
    pub first_number: Option<usize>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, rest: &'a str, has_begun: bool) -> Self {
        Self { text, rest, has_begun, first_number: None }
    }

    /// Tags, and then moves up to the next tags or the end.
    pub fn game(&mut self, state: &mut ReadState) -> Result<Line, ReadError> {
        let tags = self.tags()?;
        let link = self.link();
        let is_playok = link.is_some_and(|link| link.contains("playok."));
        let mut line = Line::new(tags::empty_record(&tags, is_playok, self.text, state)?);
        let mut is_swapped = false;
        if let Some(link) = link {
            let moves =
                moves_in_link(link).ok_or_else(|| ReadError::unexpected(link, self.text))?;
            is_swapped |= Self::new(self.text, moves, true).moves(&mut line, state)?;
            self.has_begun = true;
        }
        is_swapped |= self.moves(&mut line, state)?;
        if !self.has_begun {
            return Err(ReadError::unexpected(self.text, self.text));
        }
        tags::fill_in(&mut line.record, &tags, is_swapped);
        Ok(line)
    }

    /// Returns whether the players have changed colours.
    fn moves(&mut self, line: &mut Line, state: &mut ReadState) -> Result<bool, ReadError> {
        let (mut last_number, mut is_swapped) = (None, false);
        while let Some(first) = self.skip_separators().chars().next().filter(|&c| c != '[') {
            if let Some((word, winner)) = RESULTS.iter().find(|r| self.rest.starts_with(r.0)) {
                line.record.info.ending = winner.map(Ending::unexplained);
                self.rest = &self.rest[word.len()..];
                self.has_begun |= self.rest.trim_start().is_empty();
            } else if first == '{' {
                let added = line.comment(self.enclosed('}')?.trim(), state);
                added.map_err(|limit| limit.passed_at(Place::of(self.rest, self.text)))?;
            } else if first.is_ascii_digit() {
                last_number = Some(self.move_number(line.count())?);
                if line.count() == 0 {
                    self.first_number = last_number;
                }
            } else if let Some(color) = self.swap2_choice() {
                line.record.opening.rule = Some(OpeningRule::Swap2);
                is_swapped |=
                    matches!((line.count(), color), (3, Color::Black) | (5, Color::White));
            } else {
                self.word(line, &mut last_number, state)?;
            }
        }
        Ok(is_swapped)
    }

    fn link(&mut self) -> Option<&'a str> {
        let is_link = ["http://", "https://", "www."].iter().any(|it| self.rest.starts_with(it));
        is_link.then(|| self.take_while(|c| !c.is_whitespace()))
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
            let spaces = self.take_while(|c| c == ' ');
            let row = self.row(last_number);
            let name = &start[..letters.len() + spaces.len() + row.len()];
            match line.record.rules().size().parse_point(name) {
                Ok(point) => line.play(Some(point), None, state),
                Err(PointError::OffBoard) => {
                    line.leave_board(&format!("{letters}{row}").to_uppercase(), state)
                }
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

    fn tags(&mut self) -> Result<Vec<Tag<'a>>, ReadError> {
        let mut tags = Vec::new();
        while self.skip_separators().starts_with('[') {
            let start = self.rest;
            self.rest = &start[1..];
            let key = self.take_while(|c| c.is_ascii_alphanumeric() || c == ' ').trim();
            if key.is_empty() || !self.rest.starts_with('"') {
                return Err(ReadError::unexpected(start, self.text));
            }
            let tag = Tag { key, value: self.enclosed('"')?.trim(), start };
            self.take_while(|c| c == ' ' || c == ']');
            self.has_begun |= tag.is_of_game();
            tags.push(tag);
            Limit::Depth
                .check(tags.len())
                .map_err(|limit| limit.passed_at(Place::of(start, self.text)))?;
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
    pub fn skip_separators(&mut self) -> &'a str {
        loop {
            self.take_while(|c| {
                c.is_whitespace() || ".,;:-_+!?/|)>→\"'\u{feff}\u{200b}".contains(c)
            });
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

/// The part of a link that is all moves, as in `…/#/h8i9j10` or `…?g=gm+h8+i9#2`.
fn moves_in_link(link: &str) -> Option<&str> {
    let is_moves = |part: &&str| {
        let word = |word: &str| ["white", "black", "pass"].contains(&word);
        let mut letters = part.split(|c: char| !c.is_ascii_alphabetic());
        part.starts_with(|c: char| c.is_ascii_alphabetic())
            && part.contains(|c: char| c.is_ascii_digit())
            && letters.all(|letters| letters.len() < 2 || word(letters))
    };
    let parts = link.rsplit(['#', '/', '=', '&', '?']);
    parts.map(|part| part.strip_prefix("gm+").unwrap_or(part)).find(is_moves)
}
