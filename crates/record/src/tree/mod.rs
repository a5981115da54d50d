//! A game's record: its rules, its details and its tree of moves.

mod nodes;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Game, Move, Opening, OpeningRule, Point, Rule, Rules};

use crate::formats::sgf::Properties;
use crate::{Encoding, Ending, Info, Node, NodeId, Notes};

/// A record with more lines than this may be a library.
const MOST_LINES_OF_GAME: usize = 4;

/// A step of [`Record::walk`].
#[derive(Clone, Copy)]
pub(crate) enum Visit {
    Enter(NodeId),
    Leave(NodeId),
}

/// How a record came by its rule. Only a stated rule makes a move illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuleSource {
    /// The file or the player named the rule.
    Stated,
    /// The rule goes with the kind of file, or the player chose it after the file was read.
    Assumed,
    /// The rule is shown as a guess, and is not written out as the rule.
    Guessed,
}

/// One game, with its variations. The main line is the first child at each branch.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    rules: Rules,
    rule_source: RuleSource,
    pub info: Info,
    /// The opening rule, and what the players decided under it.
    pub opening: Opening,
    /// The opening came from another program's file, and has not been played on in Wuzi. A `.wuzi`
    /// file has one key for such a Swap2 opening, and another for Wuzi's own.
    pub(crate) opening_is_imported: bool,
    /// The encoding that a library written from this record should have: that of its file.
    #[serde(skip)]
    pub(crate) encoding: Option<Encoding>,
    /// The nodes, by their ids. Copies of a record share them until one changes.
    nodes: Arc<Vec<Node>>,
    /// Every node is in the tree, and siblings lie in their order. An edit makes this false.
    is_tidy: bool,
}

impl Record {
    /// Makes a record with no moves, under rules that count as stated.
    pub fn new(rules: Rules) -> Self {
        Self::with_source(rules, RuleSource::Stated)
    }

    pub(crate) fn with_source(rules: Rules, rule_source: RuleSource) -> Self {
        Self {
            rules,
            rule_source,
            info: Info::default(),
            opening: Opening::default(),
            opening_is_imported: false,
            encoding: None,
            nodes: Arc::new(vec![Node::default()]),
            is_tidy: true,
        }
    }

    /// Puts the same tree under other rules. No move is checked.
    pub(crate) fn with_rules(mut self, rules: Rules, rule_source: RuleSource) -> Self {
        for node in Arc::make_mut(&mut self.nodes) {
            node.outlasts_end = rule_source != RuleSource::Stated;
        }
        Self { rules, rule_source, ..self }
    }

    /// Makes a record with the set-up stones and the moves of a game.
    pub fn from_game(game: &Game) -> Self {
        let goes_on = game.moves_to_end().len() < game.moves().len();
        let source = if goes_on { RuleSource::Assumed } else { RuleSource::Stated };
        let mut record = Self::with_source(game.rules(), source);
        let first = game.moves().first().map_or(game.to_move(), |played| played.color);
        if !game.setup().is_empty() || first != Color::Black {
            let notes = record.notes_mut(NodeId::ROOT);
            notes.setup = game.setup().iter().map(|&(point, color)| (point, Some(color))).collect();
            notes.to_move = Some(first);
        }
        let mut last = NodeId::ROOT;
        for &played in game.moves() {
            last = record.add(last, Some(played));
        }
        record
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn rule_source(&self) -> RuleSource {
        self.rule_source
    }

    /// Puts another rule in place of one that was not stated, if it fits the board. No move is
    /// lost.
    pub fn set_rule(&mut self, rule: Rule, source: RuleSource) {
        if self.rule_source != RuleSource::Stated
            && let Ok(rules) = Rules::new(self.rules.size(), self.rules.line(), rule)
        {
            self.rules = rules;
            self.rule_source = source;
        }
    }

    /// Returns the record with its rule counted as stated, as a game that is played on needs.
    pub fn with_rule_stated(self) -> Self {
        let rules = self.rules;
        self.with_rules(rules, RuleSource::Stated)
    }

    pub fn opening_rule(&self) -> Option<OpeningRule> {
        self.opening.rule
    }

    /// Returns the opening with all of its [offers](Record::offers). Some files leave out the one
    /// that was played.
    pub fn whole_opening(&self) -> Opening {
        Opening { offers: self.offers(), ..self.opening.clone() }
    }

    /// Replaces the opening with one that is played in Wuzi.
    pub fn set_opening(&mut self, opening: Opening) {
        if opening.offers != self.offers() {
            // The file's own list of offers is carried along, and would be written in their place.
            let has_list = |&id: &NodeId| self.node(id).contents().properties.has_offers();
            for id in self.line_from(NodeId::ROOT).filter(has_list).collect::<Vec<_>>() {
                self.contents_mut(id).properties.remove_offers();
            }
        }
        self.opening = opening;
        self.opening_is_imported = false;
    }

    /// Returns every fifth move that was offered, with the one that was played.
    pub fn offers(&self) -> Vec<Point> {
        let mut offers = self.opening.offers.clone();
        let played = self.main_moves().nth(4).and_then(|fifth| fifth.point);
        if let Some(played) = played
            && !offers.is_empty()
            && !offers.contains(&played)
        {
            offers.push(played);
        }
        offers
    }

    /// Returns whether the record is a tree of openings, and not a game with notes: it has many
    /// lines, and names no player and no result.
    pub fn is_library(&self) -> bool {
        let is_named = |color| !self.info.players[color].export_name().is_empty();
        let is_game = Color::BOTH.into_iter().any(is_named) || self.info.ending.is_some();
        !is_game && self.leaf_count() > MOST_LINES_OF_GAME
    }

    /// Returns the position after a node, or after the last legal node on the way to it.
    pub fn game_at(&self, id: NodeId) -> Game {
        let mut game = Game::new(self.rules);
        for at in self.path_to(id) {
            if self.node(at).apply(&mut game).is_err() {
                break;
            }
        }
        game
    }

    /// Returns the position at the end of the main line.
    pub fn final_position(&self) -> Game {
        self.game_at(self.main_end())
    }

    /// Returns how the game ended, as the record states or else as the board shows, or `None` if it
    /// goes on.
    pub fn result(&self) -> Option<Ending> {
        self.info.ending.or_else(|| {
            let outcome = self.final_position().final_outcome()?;
            Some(Ending::unexplained(outcome.winner()))
        })
    }

    /// Lists the moves of the main line.
    pub fn main_moves(&self) -> impl Iterator<Item = Move> {
        self.line_from(NodeId::ROOT).filter_map(|id| self.node(id).played())
    }

    /// Returns the root's SGF properties. They hold what the file said of the whole game that Wuzi
    /// has no field for, and the file's own spelling of its title, date, rule and result.
    pub(crate) fn root_properties(&self) -> &Properties {
        &self.node(NodeId::ROOT).contents().properties
    }

    /// Keeps a detail of the game under its name in SGF, unless it is empty.
    pub(crate) fn add_root_property(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.contents_mut(NodeId::ROOT).properties.add_text(name, text);
        }
    }

    /// Keeps a field that SGF has no property for as `TAG[key:value]`, unless it is empty.
    pub(crate) fn add_tag(&mut self, key: &str, value: &str) {
        if !value.is_empty() {
            self.add_root_property("TAG", &format!("{key}:{value}"));
        }
    }
}

/// Records are equal if their rules, `info`, opening choices, moves and notes are, in whatever
/// order their nodes were added. Carried properties are not compared.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        fn contents(record: &Record) -> impl Iterator<Item = Option<(Option<Move>, &Notes)>> {
            record.walk().map(|visit| match visit {
                Visit::Enter(id) => Some((record.node(id).played(), record.node(id).notes())),
                Visit::Leave(_) => None,
            })
        }
        self.rules == other.rules
            && self.info == other.info
            && self.opening.choices == other.opening.choices
            && contents(self).eq(contents(other))
    }
}
