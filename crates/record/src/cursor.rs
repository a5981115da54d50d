//! A record with a current position, and the list of moves through it.

use wuzi_rules::{Color, Game, IllegalMoveError, Move, Outcome, Point, Rules};

use crate::{Ending, Info, MoveReview, Node, NodeId, Notes, Record};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The board shows the result.
    OnBoard(Outcome),
    /// The record states the result, such as a resignation.
    Declared(Ending),
}

impl Finish {
    /// Returns the winner, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::OnBoard(outcome) => outcome.winner(),
            Self::Declared(ending) => ending.winner,
        }
    }
}

/// A record with a current position.
///
/// The move list is the line through the current node, from the root to a leaf. A node's depth is
/// its index in that list. Not every node has a move, so a depth is not a move number.
#[derive(Clone, Debug)]
pub struct RecordCursor {
    record: Record,
    /// The nodes of the move list, from the root on.
    line: Vec<NodeId>,
    /// The depths of the listed nodes that have a move.
    move_depths: Vec<usize>,
    /// The depth of the current node.
    depth: usize,
    /// The current position.
    game: Game,
}

impl RecordCursor {
    /// Makes a cursor at the end of a record's main line.
    pub fn new(record: Record) -> Self {
        let game = Game::new(record.rules());
        let end = record.main_end();
        let mut cursor = Self { record, line: Vec::new(), move_depths: Vec::new(), depth: 0, game };
        cursor.visit(end);
        cursor
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn info(&self) -> &Info {
        &self.record.info
    }

    /// Returns the current position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn rules(&self) -> Rules {
        self.game.rules()
    }

    /// Returns the depth of the current node.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Returns the depth of the last node of the move list.
    pub fn last_depth(&self) -> usize {
        self.line.len() - 1
    }

    /// Returns the current node.
    pub fn at(&self) -> NodeId {
        self.line[self.depth]
    }

    /// Returns the node at a depth of the move list.
    pub fn node_at(&self, depth: usize) -> Option<NodeId> {
        self.line.get(depth).copied()
    }

    /// Returns the comment, labels and review of the current position.
    pub fn notes(&self) -> &Notes {
        self.record.node(self.at()).notes()
    }

    /// Returns the stone that the last move placed, or `None` at the start or after a pass.
    pub fn last_stone(&self) -> Option<(Point, Color)> {
        let last = self.game.moves().last()?;
        Some((last.point?, last.color))
    }

    /// Returns how the game has ended, if it is over in the current position.
    pub fn finish(&self) -> Option<Finish> {
        let declared = self.info().ending.filter(|_| self.at() == self.record.main_end());
        let stops_here = self.depth == self.last_depth();
        let outcome = if stops_here { self.game.final_outcome() } else { self.game.outcome() };
        outcome.map(Finish::OnBoard).or(declared.map(Finish::Declared))
    }

    /// Returns the depth, the node and the move for an entry of the move list, counting from 0.
    pub fn listed_move(&self, index: usize) -> Option<(usize, NodeId, Move)> {
        let depth = *self.move_depths.get(index)?;
        let id = self.line[depth];
        Some((depth, id, self.record.node(id).played()?))
    }

    /// Returns the number of moves in the move list.
    pub fn listed_count(&self) -> usize {
        self.move_depths.len()
    }

    /// Counts the listed moves at this depth or before it.
    pub fn listed_up_to(&self, depth: usize) -> usize {
        self.move_depths.partition_point(|&other| other <= depth)
    }

    /// Returns the position at a depth of the move list.
    pub fn game_at(&self, depth: usize) -> Game {
        self.record.game_at(self.line[depth])
    }

    /// Lists the children of the current node with their moves, the main one first.
    pub fn continuations(&self) -> impl Iterator<Item = (NodeId, Option<Move>)> {
        self.record.children(self.at()).map(|id| (id, self.record.node(id).played()))
    }

    /// Returns the current node's siblings, itself included, and its index among them.
    pub fn alternatives(&self) -> (Vec<NodeId>, usize) {
        let parent = self.record.node(self.at()).parent();
        let all: Vec<NodeId> = parent.into_iter().flat_map(|id| self.record.children(id)).collect();
        let index = all.iter().position(|&id| id == self.at()).unwrap_or(0);
        (all, index)
    }

    /// Returns the depth at which the move list leaves the main line, if it does.
    pub fn branching_depth(&self) -> Option<usize> {
        let main = self.record.line_from(NodeId::ROOT);
        let shared =
            self.line.iter().zip(main).take_while(|(listed, main)| *listed == main).count();
        (shared < self.line.len()).then(|| shared - 1)
    }

    /// Lists the reviews of the main line, each with its move's depth.
    pub fn reviews(&self) -> impl Iterator<Item = (usize, &MoveReview)> {
        let main = self.record.line_from(NodeId::ROOT).enumerate();
        main.filter_map(|(depth, id)| Some((depth, self.record.node(id).notes().review.as_ref()?)))
    }

    /// Returns whether the last move of the main line has a review.
    pub fn is_reviewed(&self) -> bool {
        self.record.node(self.record.main_end()).notes().review.is_some()
    }

    /// Returns the depth of the move that lost the game, if a review found one.
    pub fn turning_point(&self) -> Option<usize> {
        self.reviews().find(|(_, review)| review.has_turning_point()).map(|(depth, _)| depth)
    }

    /// Returns the record for editing. After a change to its moves, call [`RecordCursor::visit`].
    pub fn record_mut(&mut self) -> &mut Record {
        &mut self.record
    }

    /// Goes to a depth of the move list, or to its end if it is shorter.
    pub fn go_to(&mut self, depth: usize) {
        self.depth = depth.min(self.last_depth());
        self.game = self.game_at(self.depth);
    }

    /// Goes to any node, and makes the line through it the move list.
    pub fn visit(&mut self, id: NodeId) {
        self.line = self.record.path_to(id);
        let depth = self.last_depth();
        self.line.extend(self.record.line_from(id).skip(1));
        let has_move = |&depth: &usize| self.record.node(self.line[depth]).played().is_some();
        self.move_depths = (0..self.line.len()).filter(has_move).collect();
        self.go_to(depth);
    }

    /// Adds a move after the current position, and goes to it. A foul is played, and loses.
    pub fn play(&mut self, point: Point) -> Result<(), IllegalMoveError> {
        self.game.play_strictly(point)?;
        self.add_last_move();
        Ok(())
    }

    /// Adds a pass after the current position, and goes to it.
    pub fn pass(&mut self) -> Result<(), IllegalMoveError> {
        self.game.pass()?;
        self.add_last_move();
        Ok(())
    }

    /// Removes and returns the last move. The record must be one line, with the cursor at its end.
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

    /// Adds the move that was just played on the board to the record and the move list.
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
