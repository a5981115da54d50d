//! The tree of variations round the position shown. A click goes to a move.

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
/// The width of the strokes before a node.
const STEM: f32 = 8.0;

/// The width of a node, and the height of its row.
fn cell_size(ui: &Ui) -> Vec2 {
    ui.wide_or(Vec2::new(31.0, 25.0), Vec2::new(height::TOUCH, height::TOUCH + 5.0))
}

pub fn view(ui: &Ui, study: &Replay) -> El {
    let Vec2 { x: width, y: height } = cell_size(ui);
    let outline = Outline::of(study, ui.columns(8, width + STEM + 1.0));
    let rows = ui.rows_in_view(LIST, (outline.rows.len(), height), Some(outline.current));
    let row = |index: usize| {
        let cells = outline.rows[index].iter().enumerate().flat_map(|(column, &cell)| {
            let id = format!("tree/{index}/{column}");
            let node = cell
                .node
                .map_or(El::row(0.0).width(width), |at| node(ui, study, (at, cell.is_closed), id));
            [stem(ui, cell, column > 0), node]
        });
        El::row(0.0).height(height).children(cells)
    };
    let content = El::column(0.0).children(rows.shown.clone().map(row));
    ui.card(0.0)
        .padding(0.0, space::THIN)
        .grow(1.5)
        .style(|node| node.min_height = px(ui.wide_or(2.0 * height + 12.0, 0.0)))
        .child(ui.list(rows, content))
}

fn stem(ui: &Ui, cell: Cell, has_parent: bool) -> El {
    let height = cell_size(ui).y;
    let (x, y) = (STEM / 2.0 - 1.0, (height / 2.0).floor());
    let strokes = [
        (
            cell.node.is_some() && has_parent,
            Rect::new(if cell.above { x } else { 0.0 }, y, STEM, y + 2.0),
        ),
        (cell.above, Rect::new(x, 0.0, x + 2.0, y + 2.0)),
        (cell.below, Rect::new(x, y, x + 2.0, height)),
    ];
    let strokes =
        strokes.into_iter().filter(|it| it.0).map(|it| El::placed(it.1).fill(ui.colors.rim, 0.0));
    El::row(0.0).size(STEM, height).children(strokes)
}

/// One that is only passed through is faint. A dot says that it has a comment, and a plus more lines.
fn node(ui: &Ui, study: &Replay, (at, is_closed): (NodeId, bool), id: String) -> El {
    let Vec2 { x: width, y: height } = cell_size(ui);
    let (node, colors) = (study.record().node(at), ui.colors);
    let (name, spoken, ground, ink) = match node.played() {
        Some(played) => {
            let spoken = text::move_name(ui, study.rules().size(), played);
            let name = if played.point.is_some() { spoken.clone() } else { "–".into() };
            match played.color {
                Side::Black => (name, spoken, Color::srgb(0.05, 0.05, 0.05), Color::WHITE),
                Side::White => (name, spoken, Color::srgb(0.95, 0.94, 0.9), Color::BLACK),
            }
        }
        None => ("◇".into(), t!(ui, "step-first"), colors.button, colors.text),
    };
    let ground =
        if study.record().is_linked(at) { ground } else { ground.mix(&colors.muted, 0.45) };
    let size = if name.len() > 3 { 9.5 } else { 12.0 };
    let dot = |top: f32| {
        El::placed(Rect::new(width - 8.0, top, width - 1.0, top + 7.0)).fill(colors.accent, 3.5)
    };
    let strokes = [Rect::new(0.0, 3.0, 7.0, 4.0), Rect::new(3.0, 0.0, 4.0, 7.0)];
    let more = El::placed(Rect::new(width - 5.0, 13.0, width + 2.0, 20.0))
        .children(strokes.map(|it| El::placed(it).fill(colors.text, 0.0)));
    let pill = El::row(0.0)
        .size(width, height - 5.0)
        .centered()
        .fill(ground, radius::BUTTON)
        .border(colors.rim, stroke::THIN)
        .child(ui.text(name, size).bold().color(ink).no_wrap())
        .child((!node.notes().comment.trim().is_empty()).then(|| dot(-3.0)))
        .child(is_closed.then_some(more));
    let pill = if at == study.at() { pill.outline(stroke::NORMAL, colors.accent) } else { pill };
    pill.on_press(id, spoken, Browse(Seek::Node(at))).unfocusable()
}
