//! A part of the tree of variations, laid out in rows and columns round the position shown.

use std::ops::Range;

use wuzi_record::{NodeId, RecordCursor};

/// In an outline with more rows than this, the line that is shown comes first, and only the last move and the next
/// have their variations opened.
const MAX_OPEN_ROWS: usize = 5;

/// A grid of nodes. Each row is one line of play, and each column is one depth.
#[derive(Debug, Default)]
pub struct Outline {
    pub rows: Vec<Vec<Cell>>,
    /// The row of the position shown.
    pub current: usize,
}

/// A place for a node, with the strokes to its left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    pub node: Option<NodeId>,
    /// Whether a stroke comes from the row above.
    pub above: bool,
    /// Whether a stroke goes on to the row below.
    pub below: bool,
    /// Whether the node has variations that are not shown.
    pub is_closed: bool,
}

/// A line of play that is still to be laid out.
struct Branch {
    first: NodeId,
    column: usize,
    /// The row that the line leaves, unless it is the first line.
    parent_row: Option<usize>,
}

impl Outline {
    /// Lays out the tree from the node that is half of `columns` before the position shown.
    pub fn of(open: &RecordCursor, columns: usize) -> Self {
        let first = open.depth().saturating_sub(columns / 2);
        let first = first.min((open.last_depth() + 1).saturating_sub(columns));
        let depths = first..first + columns;
        let whole = Self::laid_out(open, depths.clone(), true);
        if whole.rows.len() <= MAX_OPEN_ROWS { whole } else { Self::laid_out(open, depths, false) }
    }

    /// Lays out these depths, with all variations open or only those next to the position shown.
    fn laid_out(open: &RecordCursor, depths: Range<usize>, opens_all: bool) -> Self {
        let record = open.record();
        // This gives the node that the move list has in a column.
        let listed = |column: usize| open.node_at(depths.start + column);
        let mut outline = Self::default();
        let mut waiting =
            Vec::from_iter(listed(0).map(|first| Branch { first, column: 0, parent_row: None }));
        while let Some(Branch { first, column: from, parent_row }) = waiting.pop() {
            let row = outline.rows.len();
            if opens_all && row > MAX_OPEN_ROWS {
                break;
            }
            let mut cells = vec![Cell::default(); depths.len()];
            if let Some(parent_row) = parent_row {
                for above in parent_row..row {
                    outline.rows[above][from].below = true;
                    outline.rows[above][from].above |= above != parent_row;
                }
                cells[from].above = true;
            }
            let mut next = Some(first);
            for (column, cell) in cells.iter_mut().enumerate().skip(from) {
                let Some(id) = next else { break };
                let is_listed = listed(column) == Some(id);
                let onward = listed(column + 1).filter(|_| is_listed);
                let first = onward.filter(|_| !opens_all);
                // The list may go on through a node that was only passed through.
                let loose = onward.filter(|&node| !record.is_linked(node));
                let others = record.children(id).chain(loose).filter(|&node| Some(node) != first);
                let mut children = first.into_iter().chain(others);
                cell.node = Some(id);
                next = children.next();
                if id == open.at() {
                    outline.current = row;
                }
                let is_near = (0..=1).any(|ahead| depths.start + column + ahead == open.depth());
                if (opens_all || (is_listed && is_near)) && column + 1 < depths.len() {
                    let start = waiting.len();
                    let branch =
                        |first| Branch { first, column: column + 1, parent_row: Some(row) };
                    waiting.extend(children.map(branch));
                    waiting[start..].reverse();
                } else {
                    cell.is_closed = children.next().is_some();
                }
            }
            outline.rows.push(cells);
        }
        outline
    }
}
