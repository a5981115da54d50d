//! Walking through one of a file's games, and trying moves in it.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use super::source::{Receipt, Source};
use super::{GameFile, Origin};
use crate::play::{LiveGame, Who};
use crate::record::{NodeId, Notes, OpenRecord, Record, RuleSource};
use crate::rules::{ByColor, IllegalMove, Move, Point, Rule};

/// A position to go to.
#[derive(Clone, Copy, Debug)]
pub enum Seek {
    /// In the move list.
    Depth(usize),
    /// On the main line.
    MainDepth(usize),
    Node(NodeId),
    /// Where the move list leaves the main line.
    MainLine,
}

#[derive(Clone, Debug)]
pub struct Replay {
    /// The game, with the moves that have been tried.
    open: OpenRecord,
    /// The file's games as they were opened.
    games: Arc<Vec<Record>>,
    index: usize,
    /// The file's other games in which moves have been tried, by their places.
    changed: BTreeMap<usize, Record>,
    /// How many moves have been tried, over all the games.
    added: u64,
    /// None for the player's own games, in which moves are tried and forgotten.
    source: Option<Arc<Source>>,
}

/// What a file is opened for.
pub enum FirstGame {
    ToPlay(Box<LiveGame>),
    ToReplay(Box<Replay>),
}

/// A file's game is played on if seats are given, or if it is one of ours that was not finished.
pub fn first_game(file: GameFile, seats: ByColor<Option<Who>>) -> FirstGame {
    let GameFile { mut games, origin, chosen, .. } = file;
    let index = chosen.filter(|&index| index < games.len()).unwrap_or(0);
    let is_ours = games[index].info.id.is_some() && games[index].leaf_count() == 1;
    // The file stays as it is: what happens from here is a game of its own.
    games.iter_mut().for_each(|game| game.info.id = None);
    if (is_ours || seats != ByColor::default()) && games[index].result().is_none() {
        let named = |color| Who::named_in(&games[index].info.players[color]);
        let seats = ByColor::from_fn(|color| seats[color].clone().unwrap_or(named(color)));
        let record = games.swap_remove(index).with_rule_stated();
        return FirstGame::ToPlay(LiveGame::resume(record, seats).into());
    }
    FirstGame::ToReplay(
        Replay { source: Some(Source::new(origin)), ..Replay::new(games, index) }.into(),
    )
}

impl Replay {
    /// One of these games, at the end of its main line.
    pub fn new(games: Vec<Record>, index: usize) -> Self {
        let (open, games) = (OpenRecord::new(games[index].clone()), Arc::new(games));
        Self { open, games, index, changed: BTreeMap::new(), added: 0, source: None }
    }

    /// This game's place in its file, from 0, and how many games the file has.
    pub fn place_in_file(&self) -> (usize, usize) {
        (self.index, self.games.len())
    }

    /// The file's games as they were opened.
    pub fn games(&self) -> &Arc<Vec<Record>> {
        &self.games
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.source.as_ref()?.origin.as_ref()
    }

    /// The moves that have been tried in each game stay with it.
    pub fn other_game(&self, index: usize) -> Option<Self> {
        let mut other = self.clone();
        if self.record().node_count() > self.original().node_count() {
            other.changed.insert(self.index, self.record().clone());
        }
        let record = other.changed.remove(&index).or_else(|| self.games.get(index).cloned())?;
        Some(Self { open: OpenRecord::new(record), index, ..other })
    }

    /// The same position, with the player's word for a rule that the file did not state. A review
    /// was made under the old rule, and goes.
    pub fn under_rule(&self, rule: Rule) -> Self {
        let mut other = self.clone();
        other.annotate(|record| {
            record.set_rule(rule, RuleSource::Assumed);
            let is_reviewed = |&id: &NodeId| record.node(id).notes().review.is_some();
            for id in record.line_from(NodeId::ROOT).filter(is_reviewed).collect::<Vec<_>>() {
                record.notes_mut(id).review = None;
            }
        });
        other.open.go_to(self.depth());
        other
    }

    /// The game without the moves that have been tried.
    pub fn original(&self) -> &Record {
        &self.games[self.index]
    }

    /// The file's games as they stand now, and this one's place among them.
    pub fn all_games(&self) -> (Vec<Record>, usize) {
        let mut games = self.games.to_vec();
        for (&index, game) in self.changed.iter().chain([(&self.index, self.record())]) {
            games[index] = game.clone();
        }
        (games, self.index)
    }

    /// Whether moves have been added to a file that the player brought, and are in no file yet.
    pub fn is_unsaved(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.saved() < self.added)
    }

    /// Differs for each time that a file is opened.
    pub fn file_id(&self) -> Option<u64> {
        self.source.as_ref().map(|source| source.id)
    }

    /// For a save of [`Replay::all_games`].
    pub fn receipt(&self) -> Option<Receipt> {
        let (source, needs_every_game) = (self.source.clone()?, !self.changed.is_empty());
        Some(Receipt { source, added: self.added, needs_every_game })
    }

    pub fn seek(&mut self, to: Seek) {
        match to {
            Seek::Depth(depth) => self.open.go_to(depth),
            Seek::Node(id) if self.record().has_node(id) => self.open.visit(id),
            Seek::Node(_) => {}
            Seek::MainDepth(depth) => {
                self.open.visit(NodeId::ROOT);
                self.open.go_to(depth);
            }
            Seek::MainLine => {
                if let Some(depth) = self.branching_depth() {
                    self.seek(Seek::MainDepth(depth));
                }
            }
        }
    }

    /// Follows the record's move on this point, or adds it as a variation.
    pub fn try_move(&mut self, point: Point) -> Result<(), IllegalMove> {
        let is_here = |played: Option<Move>| played.and_then(|played| played.point) == Some(point);
        let known = self.continuations().find(|&(_, played)| is_here(played));
        if let Some((id, _)) = known {
            self.open.visit(id);
            return Ok(());
        }
        self.game().check(point)?;
        if self.finish().is_some() {
            self.branch_off();
        }
        self.added += 1;
        self.open.play(point)
    }

    /// Changes the notes or the details, in the original too, as a review does.
    pub fn annotate(&mut self, write: impl Fn(&mut Record)) {
        write(self.open.record_mut());
        write(&mut Arc::make_mut(&mut self.games)[self.index]);
    }

    /// Marks one of the player's own games as played with help, if it can still go on.
    pub fn mark_helped(&mut self) {
        if self.info().id.is_some() && self.original().result().is_none() {
            self.annotate(|record| record.info.used_hints = true);
        }
    }

    /// A recorded result belongs to the game as it was played, so going on from its end starts a
    /// variation that repeats the last move.
    fn branch_off(&mut self) {
        let last = self.record().node(self.at()).clone();
        if let Some(parent) = last.parent() {
            let record = self.open.record_mut();
            let twin = record.add(parent, last.played());
            let Notes { setup, to_move, .. } = last.notes().clone();
            *record.notes_mut(twin) = Notes { setup, to_move, ..Notes::default() };
            self.open.visit(twin);
        }
    }
}

impl Deref for Replay {
    type Target = OpenRecord;

    fn deref(&self) -> &OpenRecord {
        &self.open
    }
}
