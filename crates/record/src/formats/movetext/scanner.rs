//! Reads move text a word at a time.

use wuzi_rules::{Color, OpeningRule, PointError};

use super::site::{self, Site};
use super::tags::{Seats, Tag, Tags};
use super::{link, words};
use crate::read::foreign;
use crate::read::line_builder::{LineBuilder, point_without_i};
use crate::read::state::ReadState;
use crate::{Limit, Location, ReadError};

/// How a game's moves are marked with their colours.
#[derive(Clone, Copy, PartialEq)]
enum ColorMarks {
    Unmarked,
    /// Each move has a word, as in `黑1 H8` or `White H9`.
    Words,
    /// Each move has an initial, as in `B h8`.
    Initials,
}

/// A position in move text, which moves only forwards.
pub(crate) struct Scanner<'a> {
    /// The whole text, against which places are counted.
    pub text: &'a str,
    /// The part of the text that is still to be read.
    pub rest: &'a str,
    /// Something has been read that only a game would hold.
    pub has_begun: bool,
    /// The number before the first move, if it has one.
    pub first_number: Option<usize>,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str, rest: &'a str, has_begun: bool) -> Self {
        Self { text, rest, has_begun, first_number: None }
    }

    /// Reads one game: its tags, any link, and then moves up to the next tags or the end.
    pub(crate) fn game(&mut self, state: &mut ReadState) -> Result<LineBuilder, ReadError> {
        let mut tags = Tags { list: self.tags()? };
        let link = self.link();
        let text = self.text;
        let bad_link = || ReadError::unexpected(link.unwrap_or(text), text);
        let linked = link.map(|link| link::move_text(link).ok_or_else(bad_link)).transpose()?;
        let mut in_link = linked.as_deref().map(|linked| Scanner::new(linked, linked, true));
        if let Some(in_link) = &mut in_link {
            tags.list.extend(in_link.tags().map_err(|_| bad_link())?);
        }

        let before = &text[..self.rest.as_ptr().addr() - text.as_ptr().addr()];
        let site = Site::of(&tags, link.unwrap_or_default(), before, self.rest);
        let mut line = LineBuilder::new(tags.empty_record(site, state)?);
        if site == Site::Vint {
            line.record.add_tag("swap", &site::swap_marks(before, self.rest));
        }

        let mut seats = Seats { site, is_swapped: false };
        if let Some(in_link) = &mut in_link {
            in_link.moves(&mut line, &mut seats, state).map_err(|error| match error {
                ReadError::Unexpected { .. } | ReadError::Truncated(_) => bad_link(),
                error => error,
            })?;
            if !in_link.rest.is_empty() {
                return Err(bad_link());
            }
            self.has_begun = true;
        }
        self.moves(&mut line, &mut seats, state)?;
        if !self.has_begun {
            return Err(ReadError::unexpected(text, text));
        }
        tags.fill_in(&mut line.record, seats, state);
        Ok(line)
    }

    /// Passes over the rest of a game that cannot be read.
    pub(crate) fn skip_to_tags(&mut self) {
        self.take_while(|c| c != '[');
    }

    /// Reads the moves and any result, and notes in `seats` if the players change colours.
    fn moves(
        &mut self,
        line: &mut LineBuilder,
        seats: &mut Seats,
        state: &mut ReadState,
    ) -> Result<(), ReadError> {
        let site = seats.site;
        let mut last_number = None;
        let mut color_marks = ColorMarks::Unmarked;
        // This is the count of moves when a colour was last read: each move has at most one.
        let mut marked_at = None;
        while let Some(first) = self.skip_separators().chars().next().filter(|&c| c != '[') {
            let last_mover = (line.count() > 0).then(|| !line.to_move());
            if let Some((ending, rest)) = words::leading_result(self.rest, last_mover) {
                let written = &self.rest[..self.rest.len() - rest.len()];
                line.record.info.ending = ending.map(|ending| seats.ending(ending, written));
                self.rest = rest;
                self.has_begun |= self.rest.trim_start().is_empty();
            } else if first == '{' {
                let added = line.comment(self.enclosed('}')?.trim(), state);
                added.map_err(|limit| limit.passed_at(Location::of(self.rest, self.text)))?;
            } else if first.is_ascii_digit() {
                last_number = Some(self.move_number(line.count())?);
                if line.count() == 0 {
                    self.first_number = last_number;
                }
            } else if site == Site::Vint
                && let Some(rest) = site::after_swap_letter(self.rest)
            {
                self.rest = rest;
            } else if marked_at != Some(line.count()) && self.color_mark(line, &mut color_marks)? {
                marked_at = Some(line.count());
            } else if let Some(color) = self.swap2_choice() {
                line.record.opening.rule = Some(OpeningRule::Swap2);
                // The second player chooses after three stones, and the opener after five.
                seats.is_swapped |=
                    matches!((line.count(), color), (3, Color::Black) | (5, Color::White));
            } else {
                self.word(line, site, &mut last_number, state)?;
            }
        }
        Ok(())
    }

    /// Reads the colour before a move, and returns whether there was one. The first move shows
    /// whether a game has them. A colour that is out of turn is an error.
    fn color_mark(
        &mut self,
        line: &LineBuilder,
        color_marks: &mut ColorMarks,
    ) -> Result<bool, ReadError> {
        /// From this width on, W is a column.
        const WIDTH_WITH_W: u8 = 23;
        if line.count() == 0 {
            let is_narrow = line.record.rules().size().width() < WIDTH_WITH_W;
            if words::leading_color(self.rest).is_some() {
                *color_marks = ColorMarks::Words;
            } else if is_narrow && words::begins_with_initials(self.rest) {
                *color_marks = ColorMarks::Initials;
            }
        }
        let found = match color_marks {
            ColorMarks::Unmarked => None,
            ColorMarks::Words => words::leading_color(self.rest),
            ColorMarks::Initials => words::leading_initial(self.rest),
        };
        let Some((color, rest)) = found else { return Ok(false) };
        if color != line.to_move() {
            return Err(ReadError::unexpected(self.rest, self.text));
        }
        self.rest = rest;
        Ok(true)
    }

    /// Reads a link, if the text goes on with one.
    fn link(&mut self) -> Option<&'a str> {
        link::begins(self.rest).then(|| self.take_while(|c| !c.is_whitespace()))
    }

    /// Reads a colour that a player chose under Swap2, which PlayOK puts where a move would be.
    fn swap2_choice(&mut self) -> Option<Color> {
        let (word, rest) = self.rest.split_at_checked("black".len())?;
        let color =
            Color::BOTH.into_iter().find(|color| word.eq_ignore_ascii_case(color.name()))?;
        self.rest = rest;
        Some(color)
    }

    /// Reads a point or a pass, and adds it to the line.
    fn word(
        &mut self,
        line: &mut LineBuilder,
        site: Site,
        last_number: &mut Option<usize>,
        state: &mut ReadState,
    ) -> Result<(), ReadError> {
        let start = self.rest;
        let size = line.record.rules().size();
        if size.width() <= 26 && line.count() <= 20 && words::begins_with_chess_move(start) {
            return Err(foreign::other_game(foreign::CHESS));
        }
        let letters = self.take_while(|c| c.is_ascii_alphabetic());
        let added = if letters.eq_ignore_ascii_case("pass") {
            line.play(None, None, state)
        } else {
            let spaces = self.take_while(|c| c == ' ');
            let row = self.row(last_number);
            let name = &start[..letters.len() + spaces.len() + row.len()];
            let point = match site {
                Site::PenteOrg => point_without_i(size, name),
                _ => size.parse_point(name),
            };
            match point {
                Ok(point) => line.play(Some(point), None, state),
                Err(PointError::OffBoard) => {
                    line.leave_board(&format!("{letters}{row}").to_uppercase(), state)
                }
                Err(_) if letters.len() == 1 && start.trim_end().len() == 1 => {
                    return Err(ReadError::Truncated(Location::end_of(self.text)));
                }
                Err(_) => return Err(ReadError::unexpected(start, self.text)),
            }
        };
        self.has_begun = true;
        added.map_err(|limit| limit.passed_at(Location::of(start, self.text)))
    }

    /// Reads the digits of a row. In `1.h8i92.j10` the next move's number follows them with no
    /// space.
    fn row(&mut self, last_number: &mut Option<usize>) -> &'a str {
        let digits = self.take_while(|c| c.is_ascii_digit());
        let after_dot = self.rest.strip_prefix('.').unwrap_or_default();
        if after_dot.starts_with(char::is_alphabetic)
            && let Some(next) = last_number.map(|number| number + 1)
            && let Some(row) = digits.strip_suffix(&next.to_string()).filter(|row| !row.is_empty())
        {
            *last_number = Some(next);
            return row;
        }
        digits
    }

    /// Reads a move number. One with no dot or bracket after it could be a point that has lost its
    /// letter, so it must be that of the next move or the next pair.
    fn move_number(&mut self, moves: usize) -> Result<usize, ReadError> {
        let start = self.rest;
        let number = self.take_while(|c| c.is_ascii_digit()).parse::<u32>().map(|n| n as usize);
        let is_marked = self.rest.trim_start().starts_with(['.', ')', ':', '手']);
        match number {
            Ok(number) if is_marked || number == moves + 1 || number == moves / 2 + 1 => Ok(number),
            _ => Err(ReadError::unexpected(start, self.text)),
        }
    }

    /// Reads the tags that the text goes on with, if any.
    fn tags(&mut self) -> Result<Vec<Tag<'a>>, ReadError> {
        let mut tags = Vec::new();
        while self.skip_separators().starts_with('[') {
            let start = self.rest;
            self.rest = &start[1..];
            let key = self.take_while(|c| c.is_ascii_alphanumeric() || c == ' ').trim();
            if key.is_empty() || !self.rest.starts_with('"') {
                return Err(ReadError::unexpected(start, self.text));
            }
            let tag = Tag { key, value: self.enclosed('"')?.trim(), text: self.text, start };
            self.take_while(|c| c == ' ' || c == ']');
            self.has_begun |= tag.is_of_game();
            tags.push(tag);
            Limit::Depth
                .check(tags.len())
                .map_err(|limit| limit.passed_at(Location::of(start, self.text)))?;
        }
        Ok(tags)
    }

    /// Reads what lies between the next character, an opening mark, and its closing mark.
    fn enclosed(&mut self, close: char) -> Result<&'a str, ReadError> {
        let parts = self.rest[1..].split_once(close);
        let (inside, rest) =
            parts.ok_or_else(|| ReadError::Truncated(Location::end_of(self.text)))?;
        self.rest = rest;
        Ok(inside)
    }

    /// Skips white space, punctuation and comments from `#` to the end of the line, and returns the
    /// rest. An opening parenthesis stays, and is refused, as it would begin a variation.
    pub(crate) fn skip_separators(&mut self) -> &'a str {
        loop {
            self.take_while(|c| {
                c.is_whitespace() || ".,;:-_+!?/|)>→第手\"'\u{feff}\u{200b}".contains(c)
            });
            if !self.rest.starts_with('#') {
                return self.rest;
            }
            self.take_while(|c| c != '\n');
        }
    }

    /// Reads characters for as long as they are wanted.
    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }
}
