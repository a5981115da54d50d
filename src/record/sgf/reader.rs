//! Builds records from SGF's tokens, with a stack of its own in place of recursion.

use std::mem::take;
use std::time::Duration;

use super::lexer::{Lexer, Token};
use super::{LINE_PROPERTY, value};
use crate::record::read::ReadState;
use crate::record::{Limit, NodeId, Notes, Place, ReadError, Record, Warning, rule_name};
use crate::rules::{Color, Move, Point, Rule, Rules};

/// A label takes this many times the memory of a set-up stone.
const LABEL_WORK: usize = 4;

/// Splits a text at the opening bracket of its first game, and drops the bracket.
fn find_game(text: &str) -> Option<(&str, &str)> {
    let mut parts = text.match_indices('(').map(|(at, _)| (&text[..at], &text[at + 1..]));
    parts.find(|(_, after)| after.trim_start().starts_with(';'))
}

/// Any large binary file holds `(;` somewhere, but after a zero byte.
pub fn recognises(text: &str) -> bool {
    find_game(text).is_some_and(|(before, _)| !before.contains('\0')) || text.trim() == "("
}

pub fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let mut rest = text;
    loop {
        // Mail headers and rows of dashes may stand around games, but properties may not.
        let game = find_game(rest);
        let outside = game.map_or(rest, |(before, _)| before);
        if state.game_number() > 1 && outside.contains('[') {
            state.warn(|| Warning::Skipped(Place::of(outside.trim_start(), text)));
        }
        let Some((_, inside)) = game else {
            let is_cut = outside.trim() == "(";
            return if is_cut { Err(ReadError::Truncated(Place::end_of(text))) } else { Ok(()) };
        };
        let mut lexer = Lexer::new(text, inside);
        lexer.token()?;
        let record = Record::new(root_rules(lexer.clone(), state)?);
        let mut builder = Builder::new(lexer, record, state);
        builder.tree()?;
        rest = builder.lexer.rest;
        let record = builder.record;
        state.keep_with_result(record)?;
    }
}

/// Looks ahead through the root, as its points cannot be read before its size. `GM` is not
/// consulted: real files have 1, 4 and 5.
fn root_rules(mut lexer: Lexer, state: &mut ReadState) -> Result<Rules, ReadError> {
    let text = lexer.text;
    let (mut size, mut line, mut rule_text, mut title) = (None, None, "", "");
    while let Token::Value(name, raw) = lexer.token()? {
        match name.as_str() {
            "SZ" if !raw.trim().is_empty() => {
                let bad = |cause| ReadError::Size { place: Place::of(raw, text), cause };
                size = Some(raw.replace(':', "x").parse().map_err(bad)?);
            }
            LINE_PROPERTY => {
                line = Some(raw.trim().parse().map_err(|_| ReadError::unexpected(raw, text))?);
            }
            "RU" => rule_text = raw.trim(),
            "GN" => title = raw,
            _ => {}
        }
    }
    let stated = rule_name::recognise(rule_text);
    let rule = stated.or(state.defaults.rule).or_else(|| rule_in_title(title));
    let rules = state.rules(size, rule)?;
    rule_name::warn_if_unknown(rule_text, rules.rule(), state);
    Ok(Rules::new(rules.size(), line.unwrap_or(rules.line()), rules.rule())?)
}

/// Renju servers name a game like `Ann-Bob(B) : RIF rule`.
fn rule_in_title(title: &str) -> Option<Rule> {
    let (_, end) = title.rsplit_once(':')?;
    rule_name::recognise(end.trim().to_lowercase().strip_suffix(" rule")?)
}

struct Builder<'a, 'r> {
    lexer: Lexer<'a>,
    state: &'r mut ReadState,
    record: Record,
    /// The node that the one being read will hang from. None while the root is being read.
    parent: Option<NodeId>,
    played: Option<Move>,
    notes: Notes,
    /// The node being read begins a variation, so it is kept even if it is empty.
    begins_variation: bool,
}

impl<'a, 'r> Builder<'a, 'r> {
    fn new(lexer: Lexer<'a>, record: Record, state: &'r mut ReadState) -> Self {
        let notes = Notes::default();
        Self { lexer, state, record, parent: None, played: None, notes, begins_variation: false }
    }

    /// Reads from inside the root node to the game's closing bracket.
    fn tree(&mut self) -> Result<(), ReadError> {
        let mut branches = Vec::new();
        let mut has_just_opened = false;
        loop {
            let token = self.lexer.token()?;
            let is_first = take(&mut has_just_opened);
            match token {
                Token::Value(name, raw) => self.property(name.as_str(), raw)?,
                Token::Node => {
                    self.end_node()?;
                    self.begins_variation = is_first;
                }
                Token::Open => {
                    branches.push(self.end_node()?);
                    let depth = Limit::Depth.check(branches.len());
                    depth.map_err(|limit| limit.passed_at(self.lexer.place()))?;
                    has_just_opened = true;
                }
                Token::Close => {
                    self.end_node()?;
                    self.parent = branches.pop();
                    if self.parent.is_none() {
                        return Ok(());
                    }
                }
            }
        }
    }

    /// Puts what has been read into the tree, and returns the node that the next one hangs from.
    fn end_node(&mut self) -> Result<NodeId, ReadError> {
        let is_kept =
            take(&mut self.begins_variation) || self.played.is_some() || !self.notes.is_empty();
        let node = match self.parent {
            None => {
                *self.record.notes_mut(NodeId::ROOT) = take(&mut self.notes);
                NodeId::ROOT
            }
            Some(parent) if is_kept => {
                self.spend(Limit::Nodes, 1)?;
                self.record.add_noted(parent, self.played.take(), take(&mut self.notes))
            }
            Some(parent) => parent,
        };
        Ok(*self.parent.insert(node))
    }

    fn property(&mut self, name: &str, raw: &'a str) -> Result<(), ReadError> {
        let info = &mut self.record.info;
        let text = || value::unescape(raw).trim().to_owned();
        match name {
            // Gomoku Quest has its own names for the stones of the opening.
            "B" | "QSLB" => self.play(Color::Black, raw)?,
            "W" | "QSLW" => self.play(Color::White, raw)?,
            "QPR" => {
                let stones = raw.split(',').filter(|stone| !stone.trim().is_empty());
                for (color, stone) in Color::BOTH.into_iter().cycle().zip(stones) {
                    self.play(color, stone)?;
                }
            }
            "AB" => self.set_up(Some(Color::Black), raw)?,
            "AW" => self.set_up(Some(Color::White), raw)?,
            "AE" => self.set_up(None, raw)?,
            "PL" => self.notes.to_move = value::color(raw),
            "C" | "N" | "GC" => self.notes.add_comment(&value::unescape(raw)),
            "LB" => {
                let (point, label) = raw.split_once(':').unwrap_or((raw, ""));
                self.label(point, &value::unescape(label))?;
            }
            "TR" => self.label(raw, "△")?,
            "SQ" => self.label(raw, "□")?,
            "CR" => self.label(raw, "○")?,
            "MA" => self.label(raw, "×")?,
            "BL" | "WL" => self.time_left(value::color(name), raw),
            "PB" => info.players.black.name = text(),
            "PW" => info.players.white.name = text(),
            "GN" if !raw.trim().is_empty() => info.title = text(),
            "EV" if info.title.is_empty() => info.title = text(),
            "DT" => info.date = text(),
            "RE" => info.ending = value::ending(raw),
            _ => {}
        }
        Ok(())
    }

    /// Some programs put all of a game's moves in one node, even the root. Each gets its own.
    fn play(&mut self, color: Color, raw: &'a str) -> Result<(), ReadError> {
        if self.parent.is_none() || self.played.is_some() {
            self.end_node()?;
        }
        let size = self.record.rules().size();
        let point = if value::is_pass(raw, size) {
            None
        } else {
            Some(
                value::point(raw, size)
                    .ok_or_else(|| ReadError::unexpected(raw, self.lexer.text))?,
            )
        };
        self.played = Some(Move { color, point });
        Ok(())
    }

    /// A node may give both clocks. The mover's is kept.
    fn time_left(&mut self, side: Option<Color>, raw: &str) {
        if self.played.is_none_or(|played| Some(played.color) == side) {
            let seconds = raw.trim().parse().ok().filter(|&seconds| seconds <= f64::from(u32::MAX));
            self.notes.time_left = seconds.and_then(|s| Duration::try_from_secs_f64(s).ok());
        }
    }

    fn set_up(&mut self, stone: Option<Color>, raw: &'a str) -> Result<(), ReadError> {
        let points = self.points(raw, 1)?;
        self.notes.setup.extend(points.map(|point| (point, stone)));
        Ok(())
    }

    fn label(&mut self, raw: &'a str, label: &str) -> Result<(), ReadError> {
        let points = self.points(raw, LABEL_WORK)?;
        self.notes.labels.extend(points.map(|point| (point, label.to_owned())));
        Ok(())
    }

    /// The points of one value in a list. It is skipped if they are not all on the board.
    fn points(
        &mut self,
        raw: &'a str,
        work_each: usize,
    ) -> Result<impl Iterator<Item = Point> + use<>, ReadError> {
        let (size, text) = (self.record.rules().size(), self.lexer.text);
        let corners = value::corners(raw, size).filter(|c| c.iter().all(|&p| size.contains(p)));
        match corners {
            Some(corners) => {
                self.spend(Limit::Work, value::rectangle(corners).count() * work_each)?
            }
            None if raw.trim().is_empty() => {}
            None => self.state.warn(|| Warning::Skipped(Place::of(raw, text))),
        }
        Ok(corners.into_iter().flat_map(value::rectangle))
    }

    fn spend(&mut self, limit: Limit, amount: usize) -> Result<(), ReadError> {
        self.state.budget.spend(limit, amount).map_err(|limit| limit.passed_at(self.lexer.place()))
    }
}
