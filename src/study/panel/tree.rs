//! The tree of variations round the position shown. A click on a move goes to it.

use bevy::prelude::*;
use wuzi_record::NodeId;
use wuzi_rules::Color as Side;
use wuzi_study::{Cell, Outline, Replay, Seek};
use wuzi_words::t;

use crate::game::board::Browse;
use crate::text;
use crate::ui::sizes::{height, radius, space, stroke};
use crate::ui::{El, Ui};

const LIST: &str = "tree";
const MOST_COLUMNS: usize = 8;
/// The tree's share of the panel's free height.
const HEIGHT_SHARE: f32 = 1.5;
/// The height that the card needs beyond that of its rows.
const CARD_FRAME_HEIGHT: f32 = 12.0;

/// The width of a node and the height of its row, in the wide form.
const WIDE_CELL: Vec2 = Vec2::new(31.0, 25.0);
const ROW_GAP: f32 = 5.0;
/// The width of the stem, which is the strokes that join a node to its parent.
const STEM_WIDTH: f32 = 8.0;
/// The least room that a column needs beyond its node and its stem.
const COLUMN_MARGIN: f32 = 1.0;

const NAME_FONT: f32 = 12.0;
const LONG_NAME_FONT: f32 = 9.5;
const BLACK_NODE: Color = Color::srgb(0.05, 0.05, 0.05);
const WHITE_NODE: Color = Color::srgb(0.95, 0.94, 0.9);
/// How far the colour of a node that is not in the record fades towards grey.
const UNLINKED_FADE: f32 = 0.45;

/// The width and height of the dot and the plus on a node.
const SIGN_SIZE: f32 = 7.0;
// The top left corners of the dot and the plus, from the node's top right corner.
const DOT_OFFSET: Vec2 = Vec2::new(-8.0, -3.0);
const PLUS_OFFSET: Vec2 = Vec2::new(-5.0, 13.0);

pub(super) fn view(ui: &Ui, study: &Replay) -> El {
    let cell = cell_size(ui);
    let columns = ui.columns(MOST_COLUMNS, cell.x + STEM_WIDTH + COLUMN_MARGIN);
    let outline = Outline::of(study, columns);
    let rows = ui.rows_in_view(LIST, (outline.rows.len(), cell.y), Some(outline.current));
    let shown = rows.shown.clone().map(|index| row(ui, study, index, &outline.rows[index]));
    let content = El::column(0.0).children(shown);
    let two_rows = 2.0 * cell.y + CARD_FRAME_HEIGHT;
    ui.card(0.0)
        .padding(0.0, space::THIN)
        .grow(HEIGHT_SHARE)
        .style(|node| node.min_height = px(ui.wide_or(two_rows, 0.0)))
        .child(ui.list(rows, content))
}

/// Returns the width of a node, and the height of its row.
fn cell_size(ui: &Ui) -> Vec2 {
    ui.wide_or(WIDE_CELL, Vec2::new(height::TOUCH, height::TOUCH + ROW_GAP))
}

/// Returns one row of the tree, with a stem and then a node or a gap for each cell.
fn row(ui: &Ui, study: &Replay, index: usize, cells: &[Cell]) -> El {
    let size = cell_size(ui);
    let mut row = El::row(0.0).height(size.y);
    for (column, &cell) in cells.iter().enumerate() {
        let content = match cell.node {
            Some(id) => node(ui, study, id, cell.is_closed, format!("tree/{index}/{column}")),
            None => El::row(0.0).width(size.x),
        };
        row = row.child(stem(ui, cell, column > 0)).child(content);
    }
    row
}

/// Returns the strokes at the left of a cell: across to its node, and up and down to its siblings.
fn stem(ui: &Ui, cell: Cell, has_parent: bool) -> El {
    let height = cell_size(ui).y;
    let left = (STEM_WIDTH - stroke::NORMAL) / 2.0;
    let right = left + stroke::NORMAL;
    let top = (height / 2.0).floor();
    let bottom = top + stroke::NORMAL;

    let mut strokes = Vec::new();
    if cell.node.is_some() && has_parent {
        let start = if cell.above { left } else { 0.0 };
        strokes.push(Rect::new(start, top, STEM_WIDTH, bottom));
    }
    if cell.above {
        strokes.push(Rect::new(left, 0.0, right, bottom));
    }
    if cell.below {
        strokes.push(Rect::new(left, top, right, height));
    }
    let strokes = strokes.into_iter().map(|rect| El::placed(rect).fill(ui.colors.rim, 0.0));
    El::row(0.0).size(STEM_WIDTH, height).children(strokes)
}

/// How a node is written and coloured.
struct NodeStyle {
    name: String,
    /// What a screen reader says for the node.
    spoken: String,
    background: Color,
    text_color: Color,
}

impl NodeStyle {
    fn of(ui: &Ui, study: &Replay, id: NodeId) -> Self {
        let Some(played) = study.record().node(id).played() else {
            return Self {
                name: "◇".into(),
                spoken: t!(ui, "step-first"),
                background: ui.colors.button,
                text_color: ui.colors.text,
            };
        };
        let spoken = text::move_name(ui, study.rules().size(), played);
        let is_pass = played.point.is_none();
        let name = if is_pass { "–".into() } else { spoken.clone() };
        match played.color {
            Side::Black => Self { name, spoken, background: BLACK_NODE, text_color: Color::WHITE },
            Side::White => Self { name, spoken, background: WHITE_NODE, text_color: Color::BLACK },
        }
    }
}

/// Returns a node's button. A dot on it stands for a comment, and a plus for variations not shown.
fn node(ui: &Ui, study: &Replay, id: NodeId, is_closed: bool, control_id: String) -> El {
    let size = cell_size(ui);
    let NodeStyle { name, spoken, mut background, text_color } = NodeStyle::of(ui, study, id);
    // A move that the player is only passing through is faint.
    if !study.record().is_linked(id) {
        background = background.mix(&ui.colors.muted, UNLINKED_FADE);
    }
    let font_size = if name.len() > 3 { LONG_NAME_FONT } else { NAME_FONT };
    let has_comment = !study.record().node(id).notes().comment.trim().is_empty();

    let mut button = El::row(0.0)
        .size(size.x, size.y - ROW_GAP)
        .centered()
        .fill(background, radius::BUTTON)
        .border(ui.colors.rim, stroke::THIN)
        .child(ui.text(name, font_size).bold().color(text_color).no_wrap())
        .child(has_comment.then(|| dot(ui)))
        .child(is_closed.then(|| plus(ui)));
    if id == study.at() {
        button = button.outline(stroke::NORMAL, ui.colors.accent);
    }
    button.on_press(control_id, spoken, Browse(Seek::Node(id))).unfocusable()
}

fn dot(ui: &Ui) -> El {
    sign_box(ui, DOT_OFFSET).fill(ui.colors.accent, SIGN_SIZE / 2.0)
}

fn plus(ui: &Ui) -> El {
    let near = (SIGN_SIZE - stroke::THIN) / 2.0;
    let far = near + stroke::THIN;
    let across = Rect::new(0.0, near, SIGN_SIZE, far);
    let down = Rect::new(near, 0.0, far, SIGN_SIZE);
    let strokes = [across, down].map(|rect| El::placed(rect).fill(ui.colors.text, 0.0));
    sign_box(ui, PLUS_OFFSET).children(strokes)
}

/// Returns the box of a sign, at an offset from its node's top right corner.
fn sign_box(ui: &Ui, offset: Vec2) -> El {
    let corner = Vec2::new(cell_size(ui).x, 0.0) + offset;
    El::placed(Rect::from_corners(corner, corner + SIGN_SIZE))
}
