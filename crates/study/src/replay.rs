//! One of a file's games, open to be walked through and edited.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::Arc;

use wuzi_play::{LiveGame, Who};
use wuzi_record::{Format, LeftOut, Loss, NodeId, OpenRecord, Record, RuleSource};
use wuzi_rules::{ByColor, Game, IllegalMove, Point, Rule, Turn};

use super::change::follow;
use super::history::{Entry, History, Made, Way};
use super::source::{NO_KNOWN_EDIT, Receipt, Saved, Source, fresh_id};
use super::{AsRead, Change, GameFile, Known, Origin, PositionIndex};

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
    /// The game as it stands now.
    open: OpenRecord,
    /// The file's games as they were opened.
    games: Arc<Vec<Record>>,
    index: usize,
    /// The file's other games that have been shown, as they were left, by their places.
    changed: BTreeMap<usize, Record>,
    history: History,
    /// None for the player's own games, in which moves are tried and forgotten.
    pub(super) source: Option<Arc<Source>>,
    /// It has the study's panel, in place of the plain one.
    is_study: bool,
    /// None until it has been made, in the background.
    positions: Option<PositionIndex>,
    known: Known,
    /// How the board is seen.
    pub turn: Turn,
}

/// What a file is opened for.
pub enum FirstGame {
    ToPlay(Box<LiveGame>),
    ToReplay(Box<Replay>),
}

/// A file's game is played on if seats are given, or if it is one of ours that was not finished.
pub fn first_game(mut file: GameFile, seats: ByColor<Option<Who>>) -> FirstGame {
    let index = file.chosen.filter(|&index| index < file.games.len()).unwrap_or(0);
    let game = &file.games[index];
    let is_ours = game.info.id.is_some() && game.leaf_count() == 1;
    if (is_ours || seats != ByColor::default()) && game.result().is_none() {
        let named = |color| Who::named_in(&game.info.players[color]);
        let seats = ByColor::from_fn(|color| seats[color].clone().unwrap_or(named(color)));
        let mut record = file.games.swap_remove(index).with_rule_stated();
        // The file stays as it is: what happens from here is a game of its own.
        record.info.id = None;
        return FirstGame::ToPlay(LiveGame::resume(record, seats).into());
    }
    FirstGame::ToReplay(Replay::of_file(GameFile { chosen: Some(index), ..file }).into())
}

impl Replay {
    /// One of these games, at the end of its main line.
    pub fn new(games: Vec<Record>, index: usize) -> Self {
        Self {
            open: OpenRecord::new(games[index].clone()),
            games: games.into(),
            index,
            changed: BTreeMap::new(),
            history: History::default(),
            source: None,
            is_study: false,
            positions: None,
            known: Known::default(),
            turn: Turn::default(),
        }
    }

    /// A library opens at its root, in the study.
    pub fn of_file(GameFile { mut games, read, chosen, .. }: GameFile) -> Self {
        games.iter_mut().for_each(|game| game.info.id = None);
        let source = Some(Source::new(read));
        let mut replay = Self { source, ..Self::new(games, chosen.unwrap_or(0)) };
        if replay.is_library() {
            replay.is_study = true;
            replay.visit(NodeId::ROOT);
        }
        replay
    }

    /// A copy of a game, which is in no file until it is saved.
    pub fn study_of(open: &OpenRecord) -> Self {
        let mut record = open.record().clone();
        record.info.id = None;
        let source = Some(Source::new(None));
        let mut study = Self { source, is_study: true, ..Self::new(vec![record], 0) };
        study.visit(open.at());
        study
    }

    /// The same for a position that exists nowhere else, and so is unsaved from the start.
    pub fn unsaved_study_of(open: &OpenRecord) -> Self {
        let study = Self::study_of(open);
        study.set_saved(Saved { edit: NO_KNOWN_EDIT, ..Saved::default() });
        study
    }

    fn is_library(&self) -> bool {
        self.origin().is_some_and(|it| Format::from_path(&it.path) == Some(Format::Lib))
            || self.record().is_library()
    }

    /// Shows the first position of the main line that is this one, and turns the board to match.
    pub fn find(&mut self, position: &Game) {
        let mut game = Game::new(self.rules());
        let fit = |id| {
            self.record().node(id).apply(&mut game).ok()?;
            Some((id, *Turn::between(&game, position).first()?))
        };
        let found = self.record().line_from(NodeId::ROOT).find_map(fit);
        if let Some((id, turn)) = found {
            self.turn = turn;
            self.visit(id);
        }
    }

    pub fn is_study(&self) -> bool {
        self.is_study
    }

    pub fn set_study(&mut self, is_study: bool) {
        self.is_study = is_study;
        self.look_up();
    }

    /// This game's place in its file, from 0, and how many games the file has.
    pub fn place_in_file(&self) -> (usize, usize) {
        (self.index, self.games.len())
    }

    /// The file's games as they were opened.
    pub fn games(&self) -> &Arc<Vec<Record>> {
        &self.games
    }

    /// One of them as it stands now.
    pub fn game_of_file(&self, index: usize) -> &Record {
        let other = || self.changed.get(&index).unwrap_or(&self.games[index]);
        if index == self.index { self.record() } else { other() }
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.as_read().map(|read| &read.origin)
    }

    /// The file as it was when it was opened.
    pub fn as_read(&self) -> Option<&AsRead> {
        self.source.as_ref()?.read.as_ref()
    }

    /// The file that it was read from or, since then, saved as.
    pub fn path(&self) -> Option<PathBuf> {
        self.source.as_ref()?.saved().path
    }

    /// Each game keeps its edits.
    pub fn other_game(&self, index: usize) -> Option<Self> {
        let mut other = self.clone();
        other.turn_to(index).map(|()| other)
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
        other.seek(Seek::Depth(self.depth()));
        other
    }

    /// The game as it would be kept: without the moves that were only tried.
    pub fn original(&self) -> &Record {
        if self.source.is_some() { self.record() } else { &self.games[self.index] }
    }

    /// The file's games as they stand now, and this one's place among them.
    pub fn all_games(&self) -> (Vec<Record>, usize) {
        ((0..self.games.len()).map(|index| self.game_of_file(index).clone()).collect(), self.index)
    }

    /// Whether a file that the player brought has edits which are in no file yet.
    pub fn is_unsaved(&self) -> bool {
        self.source.as_ref().is_some_and(|source| source.saved().edit != self.history.latest())
    }

    /// Whether the edits as they stand have been given to a browser to download.
    pub fn is_downloaded(&self) -> bool {
        let downloaded = self.source.as_ref().and_then(|source| source.saved().downloaded);
        downloaded == Some(self.history.latest())
    }

    /// Lets the edits go without a question, as they are not wanted or are kept elsewhere.
    pub fn let_go(&self) {
        if let Some(source) = &self.source {
            source.set_saved(Saved { edit: self.history.latest(), ..source.saved() });
        }
    }

    pub(super) fn set_saved(&self, saved: Saved) {
        if let Some(source) = &self.source {
            source.set_saved(saved);
        }
    }

    /// Differs for each time that a file is opened.
    pub fn file_id(&self) -> Option<u64> {
        self.source.as_ref().map(|source| source.id)
    }

    /// Differs for each state of the edits.
    pub fn edit_id(&self) -> u64 {
        self.history.latest()
    }

    /// For a save of [`Replay::all_games`].
    pub fn receipt(&self) -> Option<Receipt> {
        let mut needed = Vec::from_iter(self.entries().flat_map(|it| it.change.needs()).copied());
        needed.extend(self.entries().any(|it| it.game != self.index).then_some(Loss::Games));
        Some(Receipt { source: self.source.clone()?, edit: self.history.latest(), needed })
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
        self.look_up();
    }

    /// Follows the record's move on this point, or adds it as a variation. A move to a position that
    /// the record has in another order is followed too, and adds nothing.
    pub fn try_move(&mut self, point: Point) -> Result<(), IllegalMove> {
        let is_own = self.continuations().any(|(_, it)| it.and_then(|it| it.point) == Some(point));
        if !is_own {
            self.game().check(point)?;
        }
        if is_own || self.known.moves.contains(&point) {
            self.pass_through(&[point]);
        } else {
            self.edit(Change::Line(vec![point]));
        }
        Ok(())
    }

    /// Shows the position after these moves, and leaves the record as it is.
    pub(super) fn pass_through(&mut self, points: &[Point]) {
        let at = self.at();
        let end = follow(self.open.record_mut(), at, points, &self.games[self.index]);
        self.visit(end);
    }

    /// Makes an edit at the position shown, and says whether it has changed anything.
    pub fn edit(&mut self, change: Change) -> bool {
        self.make(change, &mut LeftOut::default())
    }

    /// Merges a file's games. Says whether that has changed anything, and what it has left out.
    pub fn merge(&mut self, file: Arc<GameFile>) -> (bool, LeftOut) {
        let mut left_out = LeftOut::default();
        let is_changed = self.make(Change::Merge(file), &mut left_out);
        (is_changed, left_out)
    }

    fn make(&mut self, change: Change, left_out: &mut LeftOut) -> bool {
        let (before, entry) = (self.at(), self.entry(change));
        let (patch, after) =
            entry.change.make(self.open.record_mut(), before, &self.games[self.index], left_out);
        let is_made = !patch.is_empty();
        if is_made {
            self.history.done.push(Made { id: fresh_id(), entry, patch, shown: [before, after] });
            self.history.undone.clear();
        }
        self.visit(after);
        is_made
    }

    /// An edit at the position shown.
    pub(super) fn entry(&self, change: Change) -> Entry {
        Entry {
            game: self.index,
            rule: self.rules().rule(),
            at: Way::to(self.record(), self.at()),
            change,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    pub fn undo(&mut self) {
        let made = self.history.done.pop().map(|made| self.toggle(made, 0));
        self.history.undone.extend(made);
    }

    pub fn redo(&mut self) {
        let made = self.history.undone.pop().map(|made| self.toggle(made, 1));
        self.history.done.extend(made);
    }

    /// The edits that stand, the latest last.
    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.history.done.iter().map(|made| &made.entry)
    }

    /// Goes to where an edit was made, in a file that has been read again. None if it does not fit.
    pub(super) fn go_back_to(&mut self, game: usize, rule: Rule, way: &Way) -> Option<()> {
        self.turn_to(game)?;
        if rule != self.rules().rule() {
            self.annotate(|record| record.set_rule(rule, RuleSource::Assumed));
        }
        way.follow(self.open.record_mut()).map(|at| self.visit(at))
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

    /// What the record says of the position shown, by whatever moves it got there.
    pub fn known(&self) -> &Known {
        &self.known
    }

    pub fn positions(&self) -> Option<&PositionIndex> {
        self.positions.as_ref()
    }

    /// Takes an index that was made of this game, as it stood then.
    pub fn set_positions(&mut self, positions: PositionIndex) {
        self.positions = Some(positions);
        self.look_up();
    }

    fn toggle(&mut self, mut made: Made, side: usize) -> Made {
        self.turn_to(made.entry.game);
        made.patch.toggle(self.open.record_mut());
        self.visit(made.shown[side]);
        made
    }

    fn turn_to(&mut self, index: usize) -> Option<()> {
        if index != self.index {
            let record = self.changed.remove(&index).or_else(|| self.games.get(index).cloned())?;
            self.changed.insert(self.index, self.record().clone());
            (self.open, self.index) = (OpenRecord::new(record), index);
            (self.positions, self.turn) = (None, Turn::default());
            self.look_up();
        }
        Some(())
    }

    fn visit(&mut self, id: NodeId) {
        self.open.visit(id);
        self.look_up();
    }

    fn look_up(&mut self) {
        let open = &self.open;
        self.positions = self.positions.take().and_then(|index| index.up_to_date(open.record()));
        let index = self.positions.as_ref().filter(|_| self.is_study);
        self.known =
            index.map(|it| it.known(open.record(), open.game(), open.at())).unwrap_or_default();
    }
}

impl Deref for Replay {
    type Target = OpenRecord;

    fn deref(&self) -> &OpenRecord {
        &self.open
    }
}
