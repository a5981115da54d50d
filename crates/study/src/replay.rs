//! One of a file's games, open to be walked through and edited.

mod editing;
mod file;
mod reread;

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use wuzi_record::{Format, NodeId, Record, RecordCursor, RuleSource};
use wuzi_rules::{Game, Point, Rule, Symmetry};

use crate::change::follow;
use crate::history::History;
use crate::saving::{SaveState, SharedFile, UNKNOWN_EDIT};
use crate::{GameFile, PositionIndex, PositionInfo};

/// A position to go to.
#[derive(Clone, Copy, Debug)]
pub enum Seek {
    /// The position at this depth in the move list.
    Depth(usize),
    /// The position at this depth on the main line.
    MainDepth(usize),
    Node(NodeId),
    /// The position at which the move list leaves the main line.
    MainLine,
}

/// A file's games with their edits. It dereferences to the game that is shown.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The game that is shown, as it stands now.
    open: RecordCursor,
    /// The file's games as they were opened.
    games: Arc<Vec<Record>>,
    /// The index of the game that is shown.
    index: usize,
    /// The other games that have been shown, as they were left, by their indices.
    visited: BTreeMap<usize, Record>,
    history: History,
    /// There is no file for the player's own games, in which moves are tried and forgotten.
    file: Option<Arc<SharedFile>>,
    is_study: bool,
    /// The index is missing until it has been made, in the background.
    positions: Option<PositionIndex>,
    position_info: PositionInfo,
    /// How the board is turned or mirrored on the screen.
    pub symmetry: Symmetry,
}

impl Replay {
    /// Opens one of the player's own games, at the end of its main line.
    pub fn new(games: Vec<Record>, index: usize) -> Self {
        Self {
            open: RecordCursor::new(games[index].clone()),
            games: games.into(),
            index,
            visited: BTreeMap::new(),
            history: History::default(),
            file: None,
            is_study: false,
            positions: None,
            position_info: PositionInfo::default(),
            symmetry: Symmetry::default(),
        }
    }

    /// Opens a file's chosen game. A library opens at its root, in the study.
    pub fn from_file(GameFile { mut games, snapshot, chosen, .. }: GameFile) -> Self {
        for game in &mut games {
            game.info.id = None;
        }
        let file = Some(SharedFile::new(snapshot));
        let mut replay = Self { file, ..Self::new(games, chosen.unwrap_or(0)) };
        if replay.is_library() {
            replay.is_study = true;
            replay.visit(NodeId::ROOT);
        }
        replay
    }

    /// Opens a copy of a game as a study, which is in no file until it is saved.
    pub fn study_of(open: &RecordCursor) -> Self {
        let mut record = open.record().clone();
        record.info.id = None;
        let file = Some(SharedFile::new(None));
        let mut study = Self { file, is_study: true, ..Self::new(vec![record], 0) };
        study.visit(open.at());
        study
    }

    /// Opens a study of a position that exists nowhere else, and so is unsaved from the start.
    pub(crate) fn unsaved_study_of(open: &RecordCursor) -> Self {
        let study = Self::study_of(open);
        study.set_saved(SaveState { edit: UNKNOWN_EDIT, ..SaveState::default() });
        study
    }

    fn is_library(&self) -> bool {
        let format = self.source().and_then(|source| Format::from_path(&source.path));
        format == Some(Format::Lib) || self.record().is_library()
    }

    /// Returns whether the replay has the study's panel, in place of the plain one.
    pub fn is_study(&self) -> bool {
        self.is_study
    }

    pub fn set_study(&mut self, is_study: bool) {
        self.is_study = is_study;
        self.look_up_position();
    }

    /// Returns this game's index in its file, and how many games the file has.
    pub fn place_in_file(&self) -> (usize, usize) {
        (self.index, self.games.len())
    }

    /// Returns the file's games as they were opened.
    pub fn games(&self) -> &Arc<Vec<Record>> {
        &self.games
    }

    /// Returns one of the file's games as it stands now.
    pub fn game_of_file(&self, index: usize) -> &Record {
        if index == self.index {
            self.record()
        } else {
            self.visited.get(&index).unwrap_or(&self.games[index])
        }
    }

    /// Returns the file's games as they stand now, and this game's index among them.
    pub fn all_games(&self) -> (Vec<Record>, usize) {
        let games = (0..self.games.len()).map(|index| self.game_of_file(index).clone());
        (games.collect(), self.index)
    }

    /// Returns the game as it would be kept, without the moves that were only tried.
    pub fn original(&self) -> &Record {
        if self.file.is_some() { self.record() } else { &self.games[self.index] }
    }

    /// Returns a replay that shows another of the file's games. Each game keeps its edits.
    pub fn other_game(&self, index: usize) -> Option<Self> {
        let mut other = self.clone();
        other.show_game(index)?;
        Some(other)
    }

    /// Returns this replay under the rule that the player gives for a file that states none. Any
    /// review is dropped, as it was made under the old rule.
    pub fn under_rule(&self, rule: Rule) -> Self {
        let mut other = self.clone();
        other.annotate(|record| {
            record.set_rule(rule, RuleSource::Assumed);
            let is_reviewed = |&id: &NodeId| record.node(id).notes().review.is_some();
            let reviewed: Vec<_> = record.line_from(NodeId::ROOT).filter(is_reviewed).collect();
            for id in reviewed {
                record.notes_mut(id).review = None;
            }
        });
        other.seek(Seek::Depth(self.depth()));
        other
    }

    /// Shows another position.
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
        self.look_up_position();
    }

    /// Shows the first position of the main line that is this one, and turns the board to match.
    pub fn find(&mut self, position: &Game) {
        let mut game = Game::new(self.rules());
        let fit = |id| {
            self.record().node(id).apply(&mut game).ok()?;
            Some((id, *Symmetry::between(&game, position).first()?))
        };
        let found = self.record().line_from(NodeId::ROOT).find_map(fit);
        if let Some((id, symmetry)) = found {
            self.symmetry = symmetry;
            self.visit(id);
        }
    }

    /// Shows the position after these moves, and adds nothing to the record's tree.
    pub(crate) fn pass_through(&mut self, points: &[Point]) {
        let at = self.at();
        let end = follow(self.open.record_mut(), at, points, &self.games[self.index]);
        self.visit(end);
    }

    /// Returns what the record says of the position shown, by whatever moves it gets there.
    pub fn position_info(&self) -> &PositionInfo {
        &self.position_info
    }

    /// Returns the index of this game's positions, once it has been made.
    pub fn positions(&self) -> Option<&PositionIndex> {
        self.positions.as_ref()
    }

    /// Takes an index that was made of this game, as it stood then.
    pub fn set_positions(&mut self, positions: PositionIndex) {
        self.positions = Some(positions);
        self.look_up_position();
    }

    /// Shows the game at this index, or returns `None` if the file has no such game.
    fn show_game(&mut self, index: usize) -> Option<()> {
        if index != self.index {
            let record = self.visited.remove(&index).or_else(|| self.games.get(index).cloned())?;
            self.visited.insert(self.index, self.record().clone());
            self.open = RecordCursor::new(record);
            self.index = index;
            self.positions = None;
            self.symmetry = Symmetry::default();
            self.look_up_position();
        }
        Some(())
    }

    fn visit(&mut self, id: NodeId) {
        self.open.visit(id);
        self.look_up_position();
    }

    /// Brings the index up to date, and asks it about the position shown.
    fn look_up_position(&mut self) {
        let open = &self.open;
        self.positions = self.positions.take().and_then(|index| index.updated(open.record()));
        self.position_info = match &self.positions {
            Some(index) if self.is_study => index.info(open.record(), open.game(), open.at()),
            _ => PositionInfo::default(),
        };
    }
}

impl Deref for Replay {
    type Target = RecordCursor;

    fn deref(&self) -> &RecordCursor {
        &self.open
    }
}
