//! Builds a record from SGF's tokens, with a stack of its own in place of recursion.

use std::mem::take;

use wuzi_rules::{Color, Move, OpeningChoice, Point, Rule};

use super::lexer::{Lexer, Token};
use super::properties::names_offers;
use super::root::GameProperties;
use super::{CHOICES_PROPERTY, COUNT_PROPERTY, LINE_PROPERTY, Properties, date, origin, value};
use crate::labels::{self, MARKS};
use crate::node::Contents;
use crate::read::foreign;
use crate::read::state::ReadState;
use crate::{
    Ending, EndingReason, Limit, Location, NodeId, ReadError, Record, RuleSource, Warning,
};

/// The node that is being read.
#[derive(Default)]
struct Draft<'a> {
    played: Option<Move>,
    contents: Contents,
    /// The names and values of `N` and `GC`, whose texts come before the comment.
    headings: Vec<(&'static str, &'a str)>,
    /// The values of `BL` and `WL`. Which is the mover's may not be known yet.
    clocks: Vec<(Color, &'a str)>,
    /// The node has more than a move.
    has_contents: bool,
    /// The node is the first of a variation, and so is kept even if it is empty.
    begins_variation: bool,
}

/// A game that is being read.
pub(crate) struct Builder<'a, 'r, 's> {
    lexer: Lexer<'a>,
    state: &'r mut ReadState<'s>,
    record: Record,
    game_properties: GameProperties,
    /// The parent of the node that is being read, or `None` while that is the root.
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
    pub(crate) fn new(lexer: Lexer<'a>, record: Record, state: &'r mut ReadState<'s>) -> Self {
        Self {
            lexer,
            state,
            record,
            game_properties: GameProperties::default(),
            parent: None,
            draft: Draft::default(),
            branches: Vec::new(),
            is_in_root: true,
            is_main_line: true,
            is_our_own: false,
        }
    }

    /// Reads the whole game, and returns it with the text that follows it.
    pub(crate) fn build(mut self) -> Result<(Record, &'a str), ReadError> {
        self.tree()?;
        self.game_properties.finish(&mut self.record);
        let may_be_other_game =
            !self.is_our_own && self.record.rule_source() == RuleSource::Guessed;
        if may_be_other_game && origin::has_turns_of_two(&self.record) {
            return Err(foreign::other_game(foreign::CONNECT6));
        }
        Ok((self.record, self.lexer.rest))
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
                    self.parent = self.branches.pop();
                    self.is_main_line = false;
                    if self.parent.is_none() {
                        return Ok(());
                    }
                }
            }
        }
    }

    /// Puts what has been read into the tree, and returns the parent for the next node.
    fn end_node(&mut self) -> Result<NodeId, ReadError> {
        let mut contents = None;
        if take(&mut self.draft.has_contents) {
            contents = Some(self.finish_contents()).filter(|contents| !contents.is_empty());
        }
        let played = self.draft.played.take();
        let begins_variation = take(&mut self.draft.begins_variation);
        let node = match self.parent {
            None => {
                self.record.fill(NodeId::ROOT, contents.and_then(Contents::shared));
                NodeId::ROOT
            }
            Some(parent) if begins_variation || played.is_some() || contents.is_some() => {
                self.state.budget.node().map_err(|limit| self.over(limit))?;
                let shared = match contents {
                    Some(contents) => {
                        self.state.budget.share(contents).map_err(|limit| self.over(limit))?
                    }
                    None => None,
                };
                self.record.add_filled(parent, played, shared)
            }
            Some(parent) => parent,
        };
        self.parent = Some(node);
        Ok(node)
    }

    /// Puts the contents in the order in which they are written, so that they read back the same.
    fn finish_contents(&mut self) -> Contents {
        let mut contents = take(&mut self.draft.contents);
        let Contents { notes, properties } = &mut contents;
        let mover = self.draft.played.map_or(Color::Black, |played| played.color);
        for (side, raw) in self.draft.clocks.drain(..) {
            match value::duration(raw) {
                Some(time) if side == mover && notes.time_left.is_none() => {
                    notes.time_left = Some(time);
                }
                _ => properties.add_text(value::clock_name(side), &value::unescape(raw)),
            }
        }
        let comment = take(&mut notes.comment);
        for (name, raw) in self.draft.headings.drain(..) {
            let mut text = value::unescape(raw);
            if name == "GC"
                && self.parent.is_none()
                && let Some((before, exact)) = date::split_off(&text, &self.record.info.date)
            {
                self.record.info.date = exact.into();
                text = before.into();
            }
            if !text.is_empty() {
                notes.add_comment(&text);
                properties.add_text(name, &text);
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

    /// Takes one value of a property into the node that is being read.
    fn property(&mut self, name: &str, raw: &'a str) -> Result<(), ReadError> {
        match name {
            // Gomoku Quest has its own names for the stones of the opening.
            "B" | "QSLB" => return self.play(Color::Black, raw),
            "W" | "QSLW" => return self.play(Color::White, raw),
            "QPR" => {
                let stones = raw.split(',').filter(|stone| !stone.trim().is_empty());
                for (color, stone) in Color::BOTH.into_iter().cycle().zip(stones) {
                    self.play(color, stone)?;
                }
                return Ok(());
            }
            _ => self.draft.has_contents = true,
        }
        if self.lexer.has_bare_bracket {
            self.state.warn(|| Warning::Mended(Location::of(raw, self.lexer.text)));
        }
        let notes = &mut self.draft.contents.notes;
        match name {
            "AB" => self.set_up(Some(Color::Black), raw)?,
            "AW" => self.set_up(Some(Color::White), raw)?,
            "AE" => self.set_up(None, raw)?,
            "PL" => notes.to_move = value::color(raw),
            "C" => notes.add_comment(&value::unescape(raw)),
            "N" => self.draft.headings.push(("N", raw)),
            "GC" => self.draft.headings.push(("GC", raw)),
            "BL" => self.draft.clocks.push((Color::Black, raw)),
            "WL" => self.draft.clocks.push((Color::White, raw)),
            "LB" => {
                let (point, label) = raw.split_once(':').unwrap_or((raw, ""));
                self.label(point, &value::unescape(label))?;
            }
            // These describe the file, and are written afresh.
            "FF" | "GM" | "CA" | "SZ" | LINE_PROPERTY if self.is_in_root => {}
            "RU" if self.is_in_root && is_our_rule_name(raw) => {}
            CHOICES_PROPERTY
                if self.is_in_root
                    && let Some(choice) = choice_named(raw) =>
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

    /// Takes a mark or a detail of the game. Any other property is carried along as it is.
    fn other_property(&mut self, name: &str, raw: &'a str) -> Result<(), ReadError> {
        if let Some((_, mark)) = MARKS.iter().find(|(own, _)| *own == name) {
            return self.label(raw, mark);
        }
        if self.is_main_line && self.game_properties.take(name, raw, &mut self.record) {
            return Ok(());
        }
        if self.is_main_line && names_offers(name) {
            let size = self.record.rules().size();
            let offers = &mut self.record.opening.offers;
            if let Some(point) = value::point(raw, size)
                && size.contains(point)
                && !offers.contains(&point)
            {
                offers.push(point);
            }
        }
        // Moves in the root have become nodes of their own, but these two stay the root's.
        let belongs_to_root =
            self.is_in_root && self.parent.is_some() && matches!(name, "RU" | "AP");
        let properties: &mut Properties = if belongs_to_root {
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

    /// Takes a move. Some programs put all of a game's moves in one node, even the root, and each
    /// then gets its own.
    fn play(&mut self, color: Color, raw: &'a str) -> Result<(), ReadError> {
        let size = self.record.rules().size();
        let text = self.lexer.text;
        let point = match value::point(raw, size) {
            _ if value::is_pass(raw, size) => None,
            Some(point) => Some(point),
            None if raw.trim().eq_ignore_ascii_case("resign") => {
                self.resign(color, raw);
                return Ok(());
            }
            None if self.branches.is_empty() => return Err(ReadError::unexpected(raw, text)),
            None => {
                self.state.warn(|| Warning::Skipped(Location::of(raw, text)));
                return self.skip_variation();
            }
        };
        if self.parent.is_none() || self.draft.played.is_some() {
            self.end_node()?;
        }
        self.draft.played = Some(Move { color, point });
        Ok(())
    }

    /// Takes a resignation that stands in place of a move. Only the main line has a result, so
    /// elsewhere the word becomes a comment.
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

    /// Takes set-up stones of a colour or, with none, points to be emptied.
    fn set_up(&mut self, stone: Option<Color>, raw: &'a str) -> Result<(), ReadError> {
        let points = self.points(raw, Limit::Work, 1)?;
        self.draft.contents.notes.setup.extend(points.map(|point| (point, stone)));
        Ok(())
    }

    /// Puts a label on each point of a value.
    fn label(&mut self, raw: &'a str, label: &str) -> Result<(), ReadError> {
        // A short value can stand for a whole board of labels, so they are counted before they
        // exist.
        let points = self.points(raw, Limit::Memory, 2 * label.len())?;
        let labels = &mut self.draft.contents.notes.labels;
        labels.extend(points.map(|point| (point, label.to_owned())));
        Limit::Depth.check(labels.len()).map_err(|_| self.over(Limit::Work))
    }

    /// Returns the points of one value in a list, and counts `cost_each` against `limit` for each.
    /// The value is skipped if they are not all on the board.
    fn points(
        &mut self,
        raw: &'a str,
        limit: Limit,
        cost_each: usize,
    ) -> Result<impl Iterator<Item = Point> + use<>, ReadError> {
        let size = self.record.rules().size();
        let text = self.lexer.text;
        let is_on_board = |corners: &[Point; 2]| corners.iter().all(|&point| size.contains(point));
        let corners = value::corners(raw, size).filter(is_on_board);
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
            None => self.state.warn(|| Warning::Skipped(Location::of(raw, text))),
        }
        Ok(corners.into_iter().flat_map(value::rectangle))
    }

    /// Returns the error for a limit that is passed here.
    fn over(&self, limit: Limit) -> ReadError {
        limit.passed_at(self.lexer.place())
    }
}

/// Returns whether a text is exactly the name that Wuzi writes for a rule.
fn is_our_rule_name(text: &str) -> bool {
    text.parse::<Rule>().is_ok_and(|rule| rule.name() == text)
}

fn choice_named(name: &str) -> Option<OpeningChoice> {
    OpeningChoice::ALL.into_iter().find(|choice| choice.name() == name)
}
