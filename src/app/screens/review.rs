//! The review's card: Black's chances, what was wrong with a move, and the wins that were missed.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::board::Board;
use crate::app::coaching::{Demo, Demonstrate, Insight, Review, StartReview};
use crate::app::turn::{Browse, Open};
use crate::app::ui::{El, GAP, SMALL, Slider, Ui};
use crate::coach::Remark;
use crate::picture::Shape;
use crate::record::{EndingReason, Label, NodeId};
use crate::rules::Color as Side;
use crate::study::Seek;
use crate::text::{self, t};

const PADDING: f32 = 12.0;
/// As many missed wins as fit in a row.
const MOST_MISSES: usize = 5;

pub(super) fn view(ui: &Ui) -> Option<El> {
    let (board, card) = (ui.board(), ui.card(4.0).padding(PADDING, 8.0));
    if let Some(done) = ui.get::<Review>().progress(board) {
        return Some(card.child(ui.caption(t!(ui, "reviewing"))).child(ui.progress(done)));
    }
    if board.reviews().next().is_none() {
        let has_moves = board.original().main_moves().next().is_some();
        return has_moves.then(|| ui.button("review").small().on(StartReview));
    }
    let remark = ui.get::<Insight>().remark.as_ref();
    let lines = match remark {
        Some(remark) => self::remark(ui, remark),
        None if board.live().is_some() => vec![ui.text(no_turning_point(ui), SMALL)],
        None => Vec::new(),
    };
    let is_elsewhere = remark.is_none_or(|remark| !remark.review.turning_point);
    let turning_point = board.turning_point().filter(|_| is_elsewhere).map(|depth| {
        let link = ui.labelled_link(
            "turning-point",
            t!(ui, "lost-the-game", n = number(board, depth)) + " ›",
        );
        El::row(0.0).child(link.on(Browse(Seek::MainDepth(depth))).height(24.0).padding(0.0, 0.0))
    });
    Some(
        card.child(graph(ui, board))
            .children(lines)
            .child(turning_point)
            .child(missed_wins(ui, board)),
    )
}

fn no_turning_point(ui: &Ui) -> String {
    match ui.board().info().ending {
        Some(ending) if ending.reason == EndingReason::Time => t!(ui, "clock-decided"),
        _ => t!(ui, "no-turning-point"),
    }
}

/// The number of the reviewed move at a depth of the main line.
fn number(board: &Board, depth: usize) -> usize {
    let record = board.record();
    let main = record.line_from(NodeId::ROOT).take(depth + 1);
    main.filter(|&id| record.node(id).played().is_some()).count()
}

fn graph(ui: &Ui, board: &Board) -> El {
    let (depths, chances): (Vec<usize>, Vec<f32>) =
        board.reviews().map(|(depth, r)| (depth, r.black_chance)).unzip();
    let panel = ui.frame().panel;
    let size = Vec2::new(
        panel.width() - 2.0 * PADDING - 4.0,
        if panel.height() < 740.0 { 46.0 } else { 70.0 },
    );
    let last = (depths.len() - 1).max(1) as f32;
    let index_of = |depth: usize| depths.binary_search(&depth).ok();
    let spot =
        |index: usize| Vec2::new(index as f32 / last, 1.0 - chances[index].clamp(0.0, 1.0)) * size;
    let is_on_main_line = board.branching_depth().is_none_or(|fork| board.depth() <= fork);
    let here = index_of(board.depth()).filter(|_| board.replay().is_some() && is_on_main_line);
    let cursor = here.map(|index| {
        let x = spot(index).x;
        El::placed(Rect::new(x - 1.0, 0.0, x + 1.0, size.y)).fill(ui.colors.warning, 0.0)
    });
    let turning_point = board.turning_point().and_then(index_of).map(|index| {
        El::placed(Rect::from_center_size(spot(index), Vec2::splat(12.0)))
            .fill(ui.colors.accent, 6.0)
    });
    let side = text::side(ui, board.rules(), Side::Black);
    let caption = match here {
        Some(index) => {
            t!(ui, "chances-now", side = side, percent = (chances[index] * 100.0).round())
        }
        None => t!(ui, "chances", side = side),
    };
    let heights = chances.iter().map(|chance| (chance * 255.0) as u8).collect();
    let picture =
        El::picture(Shape::Graph(heights), size, Color::WHITE).outline(1.5, ui.colors.edge);
    let slider = Slider {
        value: depths.partition_point(|&depth| depth <= board.depth()) as f32,
        range: (1.0, depths.len() as f32),
        step: 1.0,
        value_at: Arc::new(move |at| 1.0 + at.x * last),
        intent: Arc::new(move |n| Browse(Seek::MainDepth(depths[n.round() as usize - 1])).into()),
    };
    let plot = El::column(0.0).child(picture).child(cursor).child(turning_point);
    El::column(2.0)
        .child(ui.caption(caption.clone()))
        .child(plot.on_slide("graph", caption, slider))
}

fn remark(ui: &Ui, remark: &Remark) -> Vec<El> {
    let (review, later) = (&remark.review, ui.get::<Insight>().plainer_error.as_ref());
    let is_shown = !ui.get::<Demo>().stones().is_empty();
    let shown_for = is_shown.then(|| ui.board().game().to_move());
    let (title, comment) = text::remark(ui, ui.board().rules(), remark, later, shown_for);
    let depth = remark.depth;
    let is_error = review.label >= Label::Inaccuracy || review.turning_point;
    let buttons = (is_error && !remark.explanation.is_of_opening()).then(|| {
        let show = ui.button("show-me").small().enabled(remark.demonstration().is_some());
        let retry = ui.button("retry").small().on(Open::Retry(depth));
        ui.buttons([show.on(Demonstrate(depth)), retry]).margin_top(2.0)
    });
    let title = ui.text(title, 16.5).bold().named("remark").margin_top(2.0);
    [Some(title), comment.map(|text| ui.text(text, SMALL).named("explanation")), buttons]
        .into_iter()
        .flatten()
        .collect()
}

fn missed_wins(ui: &Ui, board: &Board) -> Option<El> {
    let misses: Vec<usize> =
        board.reviews().filter(|(_, r)| !r.missed_win.is_empty()).map(|(depth, _)| depth).collect();
    let buttons = misses.iter().take(MOST_MISSES).map(|&depth| {
        let n = number(board, depth);
        ui.labelled(format!("missed/{n}"), n.to_string())
            .small()
            .on(Browse(Seek::MainDepth(depth)))
            .height(25.0)
            .padding(5.0, 0.0)
    });
    let more = misses
        .len()
        .checked_sub(MOST_MISSES)
        .filter(|&more| more > 0)
        .map(|more| ui.caption(format!("+{more}")));
    let row = El::row(GAP / 2.0)
        .child(ui.caption(t!(ui, "missed-wins")).no_wrap())
        .children(buttons)
        .child(more);
    (!misses.is_empty()).then_some(row.margin_top(2.0))
}
