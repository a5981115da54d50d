//! Builds records from SGF's tokens, with a stack of its own in place of recursion.

use std::mem::take;
use std::time::Duration;

use wuzi_rules::{Color, Move, OpeningChoice, Point, Rule};

use super::lexer::{Lexer, Token};
use super::properties::names_offers;
use super::root::{self, Details};
use super::{CHOICES_PROPERTY, COUNT_PROPERTY, LINE_PROPERTY, Properties, date, origin, value};
use crate::labels::{self, MARKS};
use crate::node::Contents;
use crate::read::is_binary;
use crate::state::ReadState;
use crate::{
    Ending, EndingReason, Limit, NodeId, Place, ReadError, Record, RuleSource, Warning, foreign,
};

/// Splits a text at the opening bracket of its first game, and drops the bracket. Some programs
/// leave out the root's semicolon.
fn find_game(text: &str) -> Option<(&str, &str)> {
    let mut parts = text.match_indices('(').map(|(at, _)| (&text[..at], &text[at + 1..]));
    parts.find(|(_, after)| match after.trim_start().as_bytes() {
        [b';', ..] => true,
        [b'B' | b'W', b'[', ..] => true,
        [first, second, b'[', ..] => first.is_ascii_uppercase() && second.is_ascii_uppercase(),
        _ => false,
    })
}

/// Any large binary file holds `(;` somewhere, but after a byte that no text has. So does a
/// program's source, but with none of the properties that every game has.
pub fn recognises(text: &str) -> bool {
    const PROPERTIES: [&str; 8] = ["GM[", "FF[", "SZ[", "AB[", "AW[", "PB[", ";B[", ";W["];
    let Some((before, inside)) = find_game(text) else { return text.trim() == "(" };
    let head = inside[..inside.floor_char_boundary(4 << 10)].to_ascii_uppercase();
    let head: String = head.split_whitespace().collect();
    let begins_with_value = head
        .trim_start_matches([';', '('])
        .split_once('[')
        .is_some_and(|(name, _)| name.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    let is_game = begins_with_value && PROPERTIES.iter().any(|name| head.contains(name));
    before.trim().is_empty() || (is_game && !before.contains(is_binary))
}

pub fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let mut rest = text;
    loop {
        // Mail headers and rows of dashes may stand around games, but properties may not.
        let game = find_game(rest);
        let outside = game.map_or(rest, |(before, _)| before);
        state.pass_over(outside);
        if state.game_number() > 1 && outside.contains('[') {
            state.warn(|| Warning::Skipped(Place::of(outside.trim_start(), text)));
        }
        let Some((_, inside)) = game else {
            let is_cut = outside.trim() == "(";
            return if is_cut { Err(ReadError::Truncated(Place::end_of(text))) } else { Ok(()) };
        };
        rest = match read_game(inside.trim_start(), text, state) {
            Ok(rest) => rest,
            Err(error) => state.skip_game(error).map(|()| after_bad_game(inside))?,
        };
    }
}

/// Returns what follows the game.
fn read_game<'a>(
    inside: &'a str,
    text: &'a str,
    state: &mut ReadState,
) -> Result<&'a str, ReadError> {
    let lexer = Lexer::new(text, inside.strip_prefix(';').unwrap_or(inside));
    if !inside.starts_with(';') {
        state.warn(|| Warning::Mended(lexer.place()));
    }
    let record = root::empty_record(lexer.clone(), state)?;
    let mut builder = Builder::new(lexer, record, state);
    builder.tree()?;
    let Builder { lexer, mut record, details, is_our_own, .. } = builder;
    details.finish(&mut record);
    let is_unnamed = !is_our_own && record.rule_source() == RuleSource::Guessed;
    if is_unnamed && origin::has_turns_of_two(&record) {
        return Err(foreign::other_game(foreign::CONNECT6));
    }
    state.keep(record).map(|()| lexer.rest)
}

/// A game that cannot be read ends where its brackets close, or else where another's root begins.
fn after_bad_game(inside: &str) -> &str {
    const OF_ROOTS: [&str; 8] = ["FF[", "GM[", "SZ[", "CA[", "AP[", "PB[", "EV[", "GN["];
    let begins_root = |after: &str| {
        let node = after.trim_start_matches(|c: char| c == ';' || c.is_whitespace());
        OF_ROOTS.iter().any(|name| node.starts_with(name))
    };
    let (mut depth, mut is_in_value) = (1, false);
    for (at, sign) in inside.match_indices(['(', ')', '[', ']']) {
        match sign {
            "(" if begins_root(&inside[at + 1..]) => return &inside[at..],
            "[" | "]" => is_in_value = sign == "[" || inside[..at].ends_with('\\'),
            _ if is_in_value => {}
            "(" => depth += 1,
            _ if depth == 1 => return &inside[at + 1..],
            _ => depth -= 1,
        }
    }
    &inside[inside.len()..]
}

/// The node that is being read.
#[derive(Default)]
struct Draft<'a> {
    played: Option<Move>,
    contents: Contents,
    /// `N` and `GC`, which come before the comment, and whether each is a `GC`.
    headings: Vec<(bool, &'a str)>,
    /// `BL` and `WL`. Which is the mover's may not be known yet.
    clocks: Vec<(Color, &'a str)>,
    /// It has more than a move.
    has_contents: bool,
    /// It is kept even if it is empty.
    begins_variation: bool,
}

struct Builder<'a, 'r, 's> {
    lexer: Lexer<'a>,
    state: &'r mut ReadState<'s>,
    record: Record,
    details: Details,
    /// The node that the one being read will hang from. None while the root is being read.
    parent: Option<NodeId>,
    draft: Draft<'a>,
    /// The node before each open bracket.
    branches: Vec<NodeId>,
    /// No second semicolon has come yet, though moves may have.
    is_in_root: bool,
    is_main_line: bool,
    /// Wuzi wrote the game.
    is_our_own: bool,
}

impl<'a, 'r, 's> Builder<'a, 'r, 's> {
    fn new(lexer: Lexer<'a>, record: Record, state: &'r mut ReadState<'s>) -> Self {
        Self {
            lexer,
            state,
            record,
            details: Details::default(),
            parent: None,
            draft: Draft::default(),
            branches: Vec::new(),
            is_in_root: true,
            is_main_line: true,
            is_our_own: false,
        }
    }

    /// Reads from inside the root node to the game's closing bracket.
    fn tree(&mut self) -> Result<(), ReadError> {
        let mut has_just_opened = false;
        loop {
            let token = self.lexer.token()?;
            let is_first = take(&mut has_just_opened);
            self.is_in_root &= matches!(token, Token::Value(..));
            match token {
                Token::Value(name, raw) => self.property(name.as_str(), raw)?,
                Token::Node => {
                    self.end_node()?;
                    self.draft.begins_variation = is_first;
                }
                Token::Open => {
                    let node = self.end_node()?;
                    self.branches.push(node);
                    Limit::Depth.check(self.branches.len()).map_err(|limit| self.over(limit))?;
                    has_just_opened = true;
                }
                Token::Close => {
                    self.end_node()?;
                    self.state.advance(self.lexer.rest.len())?;
                    (self.parent, self.is_main_line) = (self.branches.pop(), false);
                    if self.parent.is_none() {
                        return Ok(());
                    }
                }
            }
        }
    }

    /// Puts what has been read into the tree, and returns the node that the next one hangs from.
    fn end_node(&mut self) -> Result<NodeId, ReadError> {
        let contents = take(&mut self.draft.has_contents).then(|| self.finish_contents());
        let (contents, played) = (contents.filter(|it| !it.is_empty()), self.draft.played.take());
        let is_kept =
            take(&mut self.draft.begins_variation) || played.is_some() || contents.is_some();
        let node = match self.parent {
            None => {
                self.record.fill(NodeId::ROOT, contents.and_then(Contents::shared));
                NodeId::ROOT
            }
            Some(parent) if is_kept => {
                let budget = &mut self.state.budget;
                let shared =
                    budget.node().and_then(|()| contents.map_or(Ok(None), |it| budget.share(it)));
                self.record.add_filled(parent, played, shared.map_err(|limit| self.over(limit))?)
            }
            Some(parent) => parent,
        };
        Ok(*self.parent.insert(node))
    }

    /// Puts the contents in the order in which they are written, so that they read back the same.
    fn finish_contents(&mut self) -> Contents {
        let mut contents = take(&mut self.draft.contents);
        let Contents { notes, properties } = &mut contents;
        let mover = self.draft.played.map_or(Color::Black, |played| played.color);
        for (side, raw) in self.draft.clocks.drain(..) {
            let seconds = raw.trim().parse().ok().filter(|&seconds| seconds <= f64::from(u32::MAX));
            match seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
                time @ Some(_) if side == mover && notes.time_left.is_none() => {
                    notes.time_left = time
                }
                _ => properties.add_text(value::clock_name(side), &value::unescape(raw)),
            }
        }
        let comment = take(&mut notes.comment);
        for (is_general, raw) in self.draft.headings.drain(..) {
            let (mut text, date) = (value::unescape(raw), &mut self.record.info.date);
            if is_general
                && self.parent.is_none()
                && let Some((before, exact)) = date::split_off(&text, date)
            {
                (*date, text) = (exact.into(), before.into());
            }
            if !text.is_empty() {
                notes.add_comment(&text);
                properties.add_text(if is_general { "GC" } else { "N" }, &text);
            }
        }
        notes.add_comment(&comment);
        if notes.labels.len() > 1 {
            let (texts, marks) = labels::texts_and_marks(&notes.labels);
            notes.labels = [texts, marks].concat();
        }
        notes.labels.shrink_to_fit();
        notes.setup = value::tidy_setup(&notes.setup);
        contents
    }

    fn property(&mut self, name: &str, raw: &'a str) -> Result<(), ReadError> {
        match name {
            // Gomoku Quest has its own names for the stones of the opening.
            "B" | "QSLB" => return self.play(Color::Black, raw),
            "W" | "QSLW" => return self.play(Color::White, raw),
            "QPR" => {
                let stones = raw.split(',').filter(|stone| !stone.trim().is_empty());
                let mut moves = Color::BOTH.into_iter().cycle().zip(stones);
                return moves.try_for_each(|(color, stone)| self.play(color, stone));
            }
            _ => self.draft.has_contents = true,
        }
        if self.lexer.has_bare_bracket {
            self.state.warn(|| Warning::Mended(Place::of(raw, self.lexer.text)));
        }
        let notes = &mut self.draft.contents.notes;
        match name {
            "AB" => self.set_up(Some(Color::Black), raw)?,
            "AW" => self.set_up(Some(Color::White), raw)?,
            "AE" => self.set_up(None, raw)?,
            "PL" => notes.to_move = value::color(raw),
            "C" => notes.add_comment(&value::unescape(raw)),
            "N" | "GC" => self.draft.headings.push((name == "GC", raw)),
            "BL" => self.draft.clocks.push((Color::Black, raw)),
            "WL" => self.draft.clocks.push((Color::White, raw)),
            "LB" => {
                let (point, label) = raw.split_once(':').unwrap_or((raw, ""));
                self.label(point, &value::unescape(label))?;
            }
            // These describe the file, and are written afresh.
            "FF" | "GM" | "CA" | "SZ" | LINE_PROPERTY if self.is_in_root => {}
            "RU" if self.is_in_root && raw.parse::<Rule>().is_ok_and(|rule| rule.name() == raw) => {
            }
            CHOICES_PROPERTY
                if self.is_in_root
                    && let Some(choice) =
                        OpeningChoice::ALL.into_iter().find(|it| it.name() == raw) =>
            {
                self.record.opening.choices.push(choice);
            }
            COUNT_PROPERTY
                if self.is_in_root
                    && self.record.opening.count.is_none()
                    && let Ok(count) = raw.parse() =>
            {
                self.record.opening.count = Some(count);
            }
            "AP" if raw.starts_with("Wuzi:") => self.is_our_own = true,
            _ => self.other_property(name, raw)?,
        }
        let Draft { headings, clocks, .. } = &self.draft;
        Limit::Depth.check(headings.len() + clocks.len()).map_err(|limit| self.over(limit))
    }

    fn other_property(&mut self, name: &str, raw: &'a str) -> Result<(), ReadError> {
        if let Some((_, mark)) = MARKS.iter().find(|(own, _)| *own == name) {
            return self.label(raw, mark);
        }
        if self.is_main_line && self.details.take(name, raw, &mut self.record) {
            return Ok(());
        }
        if self.is_main_line && names_offers(name) {
            let (size, offers) = (self.record.rules().size(), &mut self.record.opening.offers);
            let point = value::point(raw, size).filter(|&point| size.contains(point));
            offers.extend(point.filter(|point| !offers.contains(point)));
        }
        let is_roots = self.is_in_root && self.parent.is_some() && matches!(name, "RU" | "AP");
        let properties: &mut Properties = if is_roots {
            &mut self.record.contents_mut(NodeId::ROOT).properties
        } else {
            &mut self.draft.contents.properties
        };
        if self.lexer.has_bare_bracket {
            properties.add_text(name, &value::unescape(raw));
        } else {
            properties.add_raw(name, raw);
        }
        Limit::Bytes.check(properties.as_str().len()).map_err(|_| self.over(Limit::Memory))
    }

    /// Some programs put all of a game's moves in one node, even the root. Each gets its own.
    fn play(&mut self, color: Color, raw: &'a str) -> Result<(), ReadError> {
        let (size, text) = (self.record.rules().size(), self.lexer.text);
        let point = match value::point(raw, size) {
            _ if value::is_pass(raw, size) => None,
            Some(point) => Some(point),
            None if raw.trim().eq_ignore_ascii_case("resign") => {
                self.resign(color, raw);
                return Ok(());
            }
            None if self.branches.is_empty() => return Err(ReadError::unexpected(raw, text)),
            None => {
                self.state.warn(|| Warning::Skipped(Place::of(raw, text)));
                return self.skip_variation();
            }
        };
        if self.parent.is_none() || self.draft.played.is_some() {
            self.end_node()?;
        }
        self.draft.played = Some(Move { color, point });
        Ok(())
    }

    /// Only the main line has a result. Elsewhere the word becomes a comment.
    fn resign(&mut self, color: Color, word: &str) {
        if self.is_main_line {
            let reason = EndingReason::Resignation;
            self.record.info.ending = Some(Ending { winner: Some(!color), reason });
        } else {
            self.draft.has_contents = true;
            self.draft.contents.notes.add_comment(word);
        }
    }

    /// Goes on to just before the bracket that closes the variation.
    fn skip_variation(&mut self) -> Result<(), ReadError> {
        let mut depth = 0_usize;
        loop {
            let before = self.lexer.rest;
            match self.lexer.token()? {
                Token::Open => depth += 1,
                Token::Close if depth == 0 => {
                    self.lexer.rest = before;
                    return Ok(());
                }
                Token::Close => depth -= 1,
                Token::Node | Token::Value(..) => {}
            }
        }
    }

    fn set_up(&mut self, stone: Option<Color>, raw: &'a str) -> Result<(), ReadError> {
        let points = self.points(raw, Limit::Work, 1)?;
        self.draft.contents.notes.setup.extend(points.map(|point| (point, stone)));
        Ok(())
    }

    fn label(&mut self, raw: &'a str, label: &str) -> Result<(), ReadError> {
        // A short value can stand for a whole board of labels, so they are counted before they exist.
        let points = self.points(raw, Limit::Memory, 2 * label.len())?;
        let labels = &mut self.draft.contents.notes.labels;
        labels.extend(points.map(|point| (point, label.to_owned())));
        Limit::Depth.check(labels.len()).map_err(|_| self.over(Limit::Work))
    }

    /// The points of one value in a list. It is skipped if they are not all on the board.
    fn points(
        &mut self,
        raw: &'a str,
        limit: Limit,
        cost_each: usize,
    ) -> Result<impl Iterator<Item = Point> + use<>, ReadError> {
        let (size, text) = (self.record.rules().size(), self.lexer.text);
        let corners = value::corners(raw, size).filter(|c| c.iter().all(|&p| size.contains(p)));
        match corners {
            Some(corners) => {
                let count = value::rectangle(corners).count();
                let budget = &mut self.state.budget;
                let spent = budget
                    .spend(limit, count * cost_each)
                    .and(budget.spend(Limit::Work, count - 1));
                spent.map_err(|limit| self.over(limit))?;
            }
            None if raw.trim().is_empty() => {}
            None => self.state.warn(|| Warning::Skipped(Place::of(raw, text))),
        }
        Ok(corners.into_iter().flat_map(value::rectangle))
    }

    fn over(&self, limit: Limit) -> ReadError {
        limit.passed_at(self.lexer.place())
    }
}
