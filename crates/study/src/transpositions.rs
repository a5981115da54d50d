//! Finds a position in a record, whatever order of moves led to it and however it is turned.

use std::sync::Arc;

use wuzi_engine::Stop;
use wuzi_record::{NodeId, Record, transformed_comment};
use wuzi_rules::{Game, Move, Point, PositionKey, Symmetry};

/// An entry's low bits hold a node's index, and the rest hold the start of its position's key.
const NODE_BITS: u32 = 26;
/// An index takes in at most this many new nodes, which is what fits within a frame.
const MAX_ADDED: usize = 20_000;
/// At most this many nodes with one position are looked at.
const MAX_TRANSPOSITIONS: usize = 100;
/// The making of an index asks whether it has been stopped after this many nodes.
const STOP_INTERVAL: usize = 1 << 16;

/// Every node of a record, by its position. It takes eight bytes for each.
#[derive(Clone, Debug)]
pub struct PositionIndex {
    /// The sorted entries of the nodes that the record had when the index was made.
    initial: Arc<Vec<u64>>,
    /// The sorted entries of the nodes that were added later.
    added: Vec<u64>,
}

/// What a record says of a position, turned to fit it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PositionInfo {
    /// Every move that leads to a position which the record has.
    pub moves: Vec<Point>,
    /// The main line's next move, from the first other node that has one.
    pub main_move: Option<Point>,
    /// The comments of the other nodes that have the position.
    pub comments: Vec<String>,
    /// The labels of those nodes, on the points where the node shown has none.
    pub labels: Vec<(Point, String)>,
    /// How many other nodes have the position.
    pub transpositions: usize,
}

/// A node that has a wanted position, and the symmetry that turns its position into that one.
#[derive(Clone, Copy)]
struct Transposition {
    node: NodeId,
    symmetry: Symmetry,
}

impl PositionIndex {
    /// Indexes a record, or returns `None` if it is stopped.
    pub fn of(record: &Record, stop: &Stop) -> Option<Self> {
        let mut entries = Vec::with_capacity(record.node_count());
        for entry in entries_from(record, 0) {
            if entries.len() % STOP_INTERVAL == 0 && stop.is_stopped() {
                return None;
            }
            entries.push(entry);
        }
        entries.sort_unstable();
        (!stop.is_stopped()).then(|| Self { initial: entries.into(), added: Vec::new() })
    }

    /// Adds the nodes that the record has gained, or returns `None` if they are too many.
    pub(crate) fn updated(mut self, record: &Record) -> Option<Self> {
        if record.node_count().checked_sub(self.initial.len())? > MAX_ADDED {
            return None;
        }
        let indexed = self.initial.len() + self.added.len();
        self.added.extend(entries_from(record, indexed));
        self.added.sort();
        Some(self)
    }

    /// Gathers what the record says of `game`, which is the position of the node `shown`.
    pub(crate) fn info(&self, record: &Record, game: &Game, shown: NodeId) -> PositionInfo {
        let mut info = PositionInfo { moves: self.moves(record, game), ..PositionInfo::default() };
        let size = game.size();
        let own = record.node(shown).notes();
        let all = self.transpositions(record, PositionKey::of(game), || game.clone());
        for Transposition { node, symmetry } in all.filter(|found| found.node != shown) {
            let notes = record.node(node).notes();
            let comment = transformed_comment(notes.comment.trim(), symmetry, game);
            if !own.comment.contains(&comment) && !info.comments.contains(&comment) {
                info.comments.push(comment);
            }
            for (point, text) in &notes.labels {
                let point = symmetry.apply(size, *point);
                if own.labels.iter().chain(&info.labels).all(|&(labelled, _)| labelled != point) {
                    info.labels.push((point, text.clone()));
                }
            }
            let main = record.children(node).find_map(|child| record.node(child).played()?.point);
            info.main_move = info.main_move.or(main.map(|point| symmetry.apply(size, point)));
            info.transpositions += 1;
        }
        info
    }

    /// Lists every move that leads to a position which the record has.
    fn moves(&self, record: &Record, game: &Game) -> Vec<Point> {
        let key = PositionKey::of(game);
        let is_known = |&point: &Point| self.after(record, game, key, point).next().is_some();
        game.size().points().filter(is_known).collect()
    }

    /// Returns whether the record has a reply to this move.
    pub(crate) fn has_reply(&self, record: &Record, game: &Game, point: Point) -> bool {
        let mut after = self.after(record, game, PositionKey::of(game), point);
        after.any(|found| record.children(found.node).next().is_some())
    }

    /// Returns the record's comment, which may be empty, if it marks this move as bad.
    ///
    /// A mark on the move itself counts first. A move that the record lacks is bad if only bad
    /// moves lead to the position after it.
    pub(crate) fn objection(&self, record: &Record, game: &Game, point: Point) -> Option<String> {
        let mut all: Vec<_> = self.after(record, game, PositionKey::of(game), point).collect();
        let is_bad = |found: &Transposition| record.node(found.node).is_marked_bad();
        let is_this_move = |found: &Transposition| {
            let before = record.node(found.node).parent().map(|parent| record.game_at(parent));
            before.is_some_and(|before| !Symmetry::between(&before, game).is_empty())
        };
        if all.iter().any(is_this_move) {
            all.retain(is_this_move);
        } else if !all.iter().all(is_bad) {
            return None;
        }
        let Transposition { node, symmetry } = all.into_iter().find(is_bad)?;
        let mut after = game.clone();
        after.play_past_end(Some(point)).ok()?;
        Some(transformed_comment(record.node(node).notes().comment.trim(), symmetry, &after))
    }

    /// Finds the nodes that have the position after a move. `key` is the key of `game`.
    fn after(
        &self,
        record: &Record,
        game: &Game,
        key: PositionKey,
        point: Point,
    ) -> impl Iterator<Item = Transposition> {
        let after = move || {
            let mut after = game.clone();
            // A point that is refused leaves a position that matches no other.
            let _ = after.play_past_end(Some(point));
            after
        };
        let key = key.after(Move { color: game.to_move(), point: Some(point) });
        let is_free = game.stone(point).is_none();
        is_free.then(|| self.transpositions(record, key, after)).into_iter().flatten()
    }

    /// Finds the nodes of the tree that have a position. `game` makes it, if its key is found.
    fn transpositions(
        &self,
        record: &Record,
        key: PositionKey,
        game: impl Fn() -> Game,
    ) -> impl Iterator<Item = Transposition> {
        let start = key.number() >> NODE_BITS;
        let found = [&self.initial[..], &self.added].into_iter().flat_map(move |entries| {
            let first = entries.partition_point(|entry| entry >> NODE_BITS < start);
            entries[first..].iter().take_while(move |&entry| entry >> NODE_BITS == start)
        });
        let nodes = found.map(|entry| NodeId::at((entry % (1 << NODE_BITS)) as usize));
        // Part of a key can be the same by chance, so the stones are compared too.
        let confirm = move |node| {
            let symmetry = *Symmetry::between(&record.game_at(node), &game()).first()?;
            Some(Transposition { node, symmetry })
        };
        nodes.filter(|&node| record.is_in_tree(node)).take(MAX_TRANSPOSITIONS).filter_map(confirm)
    }
}

/// Makes an entry for each node from the index `first` on.
fn entries_from(record: &Record, first: usize) -> impl Iterator<Item = u64> {
    // A file's nodes lie in depth-first order, so a node's parent is mostly on the path to the last.
    let mut path: Vec<(NodeId, PositionKey)> = Vec::new();
    (first..record.node_count()).map(move |index| {
        let id = NodeId::at(index);
        let node = record.node(id);
        while path.last().is_some_and(|&(above, _)| Some(above) != node.parent()) {
            path.pop();
        }
        let is_plain = node.notes().setup.is_empty() && node.notes().to_move.is_none();
        let key = match path.last() {
            Some(&(_, key)) if is_plain => node.played().map_or(key, |played| key.after(played)),
            _ => PositionKey::of(&record.game_at(id)),
        };
        path.push((id, key));
        key.number() >> NODE_BITS << NODE_BITS | index as u64
    })
}
