//! A part of the tree of variations, laid out in rows and columns round the position shown.

use std::ops::Range;

use wuzi_record::{NodeId, OpenRecord};

/// With more rows than this, the line that is shown comes first, and only the last move and the next
/// have their variations opened.
const MOST_OPEN_ROWS: usize = 5;

/// A row is one line of play. Its first column is the first depth of the outline.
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
    /// A stroke comes from the row above, and goes on to the row below.
    pub above: bool,
    pub below: bool,
    /// Variations follow the node that have no rows.
    pub is_closed: bool,
}

impl Outline {
    /// Of the nodes that follow from the one that is half of `columns` before the position shown.
    pub fn of(open: &OpenRecord, columns: usize) -> Self {
        let first = open.depth().saturating_sub(columns / 2);
        let first = first.min((open.last_depth() + 1).saturating_sub(columns));
        let depths = first..first + columns;
        let whole = Self::laid_out(open, depths.clone(), true);
        if whole.rows.len() <= MOST_OPEN_ROWS { whole } else { Self::laid_out(open, depths, false) }
    }

    fn laid_out(open: &OpenRecord, depths: Range<usize>, opens_all: bool) -> Self {
        let (record, listed) = (open.record(), |column: usize| open.node_at(depths.start + column));
        let mut outline = Self::default();
        // Each line still to be laid out: its first node and column, and the row that it leaves.
        let mut waiting = Vec::from_iter(listed(0).map(|id| (id, 0, None)));
        while let Some((first, from, parent_row)) = waiting.pop() {
            let (row, mut cells) = (outline.rows.len(), vec![Cell::default(); depths.len()]);
            if opens_all && row > MOST_OPEN_ROWS {
                break;
            }
            for above in parent_row.map_or(0..0, |parent_row| parent_row..row) {
                outline.rows[above][from].below = true;
                outline.rows[above][from].above |= Some(above) != parent_row;
            }
            cells[from].above = parent_row.is_some();
            let mut next = Some(first);
            for (column, cell) in cells.iter_mut().enumerate().skip(from) {
                let Some(id) = next else { break };
                let is_listed = listed(column) == Some(id);
                let onward = listed(column + 1).filter(|_| is_listed);
                let first = onward.filter(|_| !opens_all);
                // The list may go on through a node that was only passed through.
                let loose = onward.filter(|&it| !record.is_linked(it));
                let others = record.children(id).chain(loose).filter(|&it| Some(it) != first);
                let mut children = first.into_iter().chain(others);
                (cell.node, next) = (Some(id), children.next());
                if id == open.at() {
                    outline.current = row;
                }
                let is_near = (0..=1).any(|ahead| depths.start + column + ahead == open.depth());
                if (opens_all || (is_listed && is_near)) && column + 1 < depths.len() {
                    let start = waiting.len();
                    waiting.extend(children.map(|child| (child, column + 1, Some(row))));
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
