//! A record that is open at one position, with the list of moves through it.

use wuzi_rules::{Color, Game, IllegalMove, Move, Outcome, Point, Rules};

use super::{Ending, Info, MoveReview, Node, NodeId, Notes, Record};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    OnBoard(Outcome),
    Declared(Ending),
}

impl Finish {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::OnBoard(outcome) => outcome.winner(),
            Self::Declared(ending) => ending.winner,
        }
    }
}

#[derive(Clone, Debug)]
pub struct OpenRecord {
    record: Record,
    /// The nodes of the move list, from the root on. A node's depth is its place here.
    line: Vec<NodeId>,
    /// The depths of those that have a move.
    move_depths: Vec<usize>,
    /// The depth of the node that is shown.
    depth: usize,
    game: Game,
}

impl OpenRecord {
    /// At the end of the main line.
    pub fn new(record: Record) -> Self {
        let (game, end) = (Game::new(record.rules()), record.main_end());
        let mut open = Self { record, line: Vec::new(), move_depths: Vec::new(), depth: 0, game };
        open.visit(end);
        open
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn info(&self) -> &Info {
        &self.record.info
    }

    /// The position shown.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn last_depth(&self) -> usize {
        self.line.len() - 1
    }

    /// The node that is shown.
    pub fn at(&self) -> NodeId {
        self.line[self.depth]
    }

    /// The node at a depth of the list.
    pub fn node_at(&self, depth: usize) -> Option<NodeId> {
        self.line.get(depth).copied()
    }

    /// The comment, labels and review of the position shown.
    pub fn notes(&self) -> &Notes {
        self.record.node(self.at()).notes()
    }

    pub fn last_stone(&self) -> Option<(Point, Color)> {
        self.game.moves().last().and_then(|last| Some((last.point?, last.color)))
    }

    /// How the game has ended, in the position shown.
    pub fn finish(&self) -> Option<Finish> {
        let declared = self.info().ending.filter(|_| self.at() == self.record.main_end());
        let stops_here = self.depth == self.last_depth();
        let outcome = if stops_here { self.game.verdict() } else { self.game.outcome() };
        outcome.map(Finish::OnBoard).or(declared.map(Finish::Declared))
    }

    /// A move of the list, from 0, with its depth and its node.
    pub fn listed_move(&self, index: usize) -> Option<(usize, NodeId, Move)> {
        let depth = *self.move_depths.get(index)?;
        let id = self.line[depth];
        Some((depth, id, self.record.node(id).played()?))
    }

    pub fn listed_count(&self) -> usize {
        self.move_depths.len()
    }

    /// How many of the list's moves are at this depth or before it.
    pub fn listed_up_to(&self, depth: usize) -> usize {
        self.move_depths.partition_point(|&other| other <= depth)
    }

    /// The position at a depth of the list.
    pub fn game_at(&self, depth: usize) -> Game {
        self.record.game_at(self.line[depth])
    }

    /// The moves that the record has from here; the main one is first.
    pub fn continuations(&self) -> impl Iterator<Item = (NodeId, Option<Move>)> {
        self.record.children(self.at()).map(|id| (id, self.record.node(id).played()))
    }

    /// The moves that the record has in place of the last one, and that one's place among them.
    pub fn alternatives(&self) -> (Vec<NodeId>, usize) {
        let parent = self.record.node(self.at()).parent();
        let all: Vec<NodeId> = parent.into_iter().flat_map(|id| self.record.children(id)).collect();
        let index = all.iter().position(|&id| id == self.at()).unwrap_or(0);
        (all, index)
    }

    /// Where the move list leaves the main line, if it does.
    pub fn branching_depth(&self) -> Option<usize> {
        let main = self.record.line_from(NodeId::ROOT);
        let shared = self.line.iter().zip(main).take_while(|(a, b)| *a == b).count();
        (shared < self.line.len()).then(|| shared - 1)
    }

    /// The reviews of the main line, each with its move's depth.
    pub fn reviews(&self) -> impl Iterator<Item = (usize, &MoveReview)> {
        let main = self.record.line_from(NodeId::ROOT).enumerate();
        main.filter_map(|(depth, id)| Some((depth, self.record.node(id).notes().review.as_ref()?)))
    }

    pub fn is_reviewed(&self) -> bool {
        self.record.node(self.record.main_end()).notes().review.is_some()
    }

    /// The depth of the move that lost the game.
    pub fn turning_point(&self) -> Option<usize> {
        self.reviews().find(|(_, review)| review.has_turning_point()).map(|(depth, _)| depth)
    }

    /// Follow a change to the moves with [`OpenRecord::visit`].
    pub fn record_mut(&mut self) -> &mut Record {
        &mut self.record
    }

    /// Shows a position of the move list.
    pub fn go_to(&mut self, depth: usize) {
        self.depth = depth.min(self.last_depth());
        self.game = self.game_at(self.depth);
    }

    /// Shows any node, and lists the line through it.
    pub fn visit(&mut self, id: NodeId) {
        self.line = self.record.path_to(id);
        let depth = self.last_depth();
        self.line.extend(self.record.line_from(id).skip(1));
        let has_move = |&depth: &usize| self.record.node(self.line[depth]).played().is_some();
        self.move_depths = (0..self.line.len()).filter(has_move).collect();
        self.go_to(depth);
    }

    /// Adds a move after the position shown, and shows it. A foul is played, and loses.
    pub fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.game.play_strictly(point)?;
        self.add_last_move();
        Ok(())
    }

    /// The same for a pass.
    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        self.game.pass()?;
        self.add_last_move();
        Ok(())
    }

    /// Removes the last move of a record that is one line, and is open at its end.
    pub fn take_back(&mut self) -> Option<Node> {
        self.game.undo()?;
        self.depth -= 1;
        self.end_list_here();
        self.record.pop()
    }

    /// Plays a move that was taken back from this position, with its notes.
    pub fn put_back(&mut self, node: &Node) {
        node.apply(&mut self.game).expect("the move was played from this position before");
        let id = self.add_last_move();
        self.record.fill(id, node.contents.clone());
    }

    fn add_last_move(&mut self) -> NodeId {
        let id = self.record.add(self.at(), self.game.moves().last().copied());
        self.end_list_here();
        self.depth += 1;
        self.line.push(id);
        self.move_depths.push(self.depth);
        id
    }

    fn end_list_here(&mut self) {
        self.line.truncate(self.depth + 1);
        self.move_depths.truncate(self.listed_up_to(self.depth));
    }
}
