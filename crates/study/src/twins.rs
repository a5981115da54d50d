//! Finding a position in a record, whatever order of moves led to it and however it is turned.

use std::sync::Arc;

use wuzi_engine::Stop;
use wuzi_record::{NodeId, Record, turned_comment};
use wuzi_rules::{Game, Move, Point, PositionKey, Turn};

/// An entry's low bits hold a node's place, and the rest the start of its position's key.
const NODE_BITS: u32 = 26;
/// So many nodes are added to an index within a frame.
const MOST_ADDED: usize = 20_000;
/// Of one position, no more nodes than this are looked at.
const MOST_TWINS: usize = 100;

/// Every node of a record, by its position. It takes eight bytes for each.
#[derive(Clone, Debug)]
pub struct PositionIndex {
    /// Both are sorted. The second has the nodes that were added later.
    entries: (Arc<Vec<u64>>, Vec<u64>),
}

/// What a record says of a position, turned to fit it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Known {
    /// Every move that leads to a position which the record has.
    pub moves: Vec<Point>,
    /// The main line's next move, from the first other node that has one.
    pub main_move: Option<Point>,
    /// Those of other nodes than the one shown.
    pub comments: Vec<String>,
    pub labels: Vec<(Point, String)>,
    /// How many other nodes have the position.
    pub twins: usize,
}

impl PositionIndex {
    /// None if it is stopped.
    pub fn of(record: &Record, stop: &Stop) -> Option<Self> {
        let mut entries = Vec::with_capacity(record.node_count());
        let goes_on = |(index, _): &(usize, u64)| index % (1 << 16) != 0 || !stop.is_stopped();
        entries.extend(entries_from(record, 0).enumerate().take_while(goes_on).map(|it| it.1));
        entries.sort_unstable();
        (!stop.is_stopped()).then(|| Self { entries: (entries.into(), Vec::new()) })
    }

    /// With the nodes that the record has gained. None if they are too many for that.
    pub fn up_to_date(mut self, record: &Record) -> Option<Self> {
        let (first, later) = &mut self.entries;
        if record.node_count().checked_sub(first.len())? > MOST_ADDED {
            return None;
        }
        later.extend(entries_from(record, first.len() + later.len()));
        later.sort();
        Some(self)
    }

    /// `shown` is the node whose position `game` is.
    pub fn known(&self, record: &Record, game: &Game, shown: NodeId) -> Known {
        let mut known = Known { moves: self.moves(record, game), ..Known::default() };
        let (size, own) = (game.size(), record.node(shown).notes());
        let twins = self.twins(record, PositionKey::of(game), || game.clone());
        for (id, turn) in twins.filter(|&(id, _)| id != shown) {
            let notes = record.node(id).notes();
            let comment = turned_comment(notes.comment.trim(), turn, game);
            if !own.comment.contains(&comment) && !known.comments.contains(&comment) {
                known.comments.push(comment);
            }
            for (point, text) in &notes.labels {
                let point = turn.point(size, *point);
                if own.labels.iter().chain(&known.labels).all(|label| label.0 != point) {
                    known.labels.push((point, text.clone()));
                }
            }
            let main = record.children(id).find_map(|child| record.node(child).played()?.point);
            known.main_move = known.main_move.or(main.map(|point| turn.point(size, point)));
            known.twins += 1;
        }
        known
    }

    /// Every move that leads to a position which the record has.
    pub fn moves(&self, record: &Record, game: &Game) -> Vec<Point> {
        let key = PositionKey::of(game);
        let is_known = |&point: &Point| self.after(record, game, key, point).next().is_some();
        game.size().points().filter(is_known).collect()
    }

    /// Whether the record has a move after this one.
    pub fn goes_on(&self, record: &Record, game: &Game, point: Point) -> bool {
        let mut twins = self.after(record, game, PositionKey::of(game), point);
        twins.any(|(id, _)| record.children(id).next().is_some())
    }

    /// The record's comment, which may be empty, if it marks this move as bad.
    ///
    /// A mark on the move itself counts first. A move that the record lacks is bad if only bad
    /// moves lead to the position after it.
    pub fn objection(&self, record: &Record, game: &Game, point: Point) -> Option<String> {
        let mut twins: Vec<_> = self.after(record, game, PositionKey::of(game), point).collect();
        let is_bad = |&(id, _): &(NodeId, Turn)| record.node(id).is_marked_bad();
        let is_this_move = |&(id, _): &(NodeId, Turn)| {
            let before = record.node(id).parent().map(|parent| record.game_at(parent));
            before.is_some_and(|before| !Turn::between(&before, game).is_empty())
        };
        if twins.iter().any(is_this_move) {
            twins.retain(is_this_move);
        } else if !twins.iter().all(is_bad) {
            return None;
        }
        let (id, turn) = twins.into_iter().find(is_bad)?;
        let mut after = game.clone();
        after.play_on(Some(point)).ok()?;
        Some(turned_comment(record.node(id).notes().comment.trim(), turn, &after))
    }

    fn after(
        &self,
        record: &Record,
        game: &Game,
        key: PositionKey,
        point: Point,
    ) -> impl Iterator<Item = (NodeId, Turn)> {
        let after = move || {
            let mut after = game.clone();
            // A point that is refused leaves a position that matches no other.
            let _ = after.play_on(Some(point));
            after
        };
        let key = key.after(Move { color: game.to_move(), point: Some(point) });
        self.twins(record, key, after).take(if game.stone(point).is_some() {
            0
        } else {
            usize::MAX
        })
    }

    /// The nodes of the tree that have a position, each with the turn that makes it that one.
    fn twins(
        &self,
        record: &Record,
        key: PositionKey,
        game: impl Fn() -> Game,
    ) -> impl Iterator<Item = (NodeId, Turn)> {
        let start = key.number() >> NODE_BITS;
        let found = [&self.entries.0[..], &self.entries.1].into_iter().flat_map(move |entries| {
            let first = entries.partition_point(|entry| entry >> NODE_BITS < start);
            entries[first..].iter().take_while(move |&entry| entry >> NODE_BITS == start)
        });
        let nodes = found.map(|entry| NodeId::at((entry % (1 << NODE_BITS)) as usize));
        // Part of a key can be the same by chance, so the stones have the last word.
        let fitted = move |id| Some((id, *Turn::between(&record.game_at(id), &game()).first()?));
        nodes.filter(|&id| record.is_in_tree(id)).take(MOST_TWINS).filter_map(fitted)
    }
}

/// A file's nodes lie in the order of a walk, so a node's parent is mostly on the path to the last.
fn entries_from(record: &Record, first: usize) -> impl Iterator<Item = u64> {
    let mut path: Vec<(NodeId, PositionKey)> = Vec::new();
    (first..record.node_count()).map(move |index| {
        let (id, node) = (NodeId::at(index), record.node(NodeId::at(index)));
        while path.pop_if(|(above, _)| Some(*above) != node.parent()).is_some() {}
        let is_plain = node.notes().setup.is_empty() && node.notes().to_move.is_none();
        let key = match path.last() {
            Some(&(_, key)) if is_plain => node.played().map_or(key, |played| key.after(played)),
            _ => PositionKey::of(&record.game_at(id)),
        };
        path.push((id, key));
        key.number() >> NODE_BITS << NODE_BITS | index as u64
    })
}
