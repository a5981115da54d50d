//! The review's card: Black's chances, what was wrong with a move, and the wins that were missed.

use bevy::prelude::*;
use wuzi_coach::ReviewedMove;
use wuzi_record::NodeId;
use wuzi_rules::{Color as Side, Move};
use wuzi_study::Seek;
use wuzi_words::t;

use super::actions::action_rows;
use super::graph::chance_graph;
use super::remark::remark;
use super::{Commentary, Review, StartReview, moment};
use crate::game::board::{Board, Browse};
use crate::text;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{AddViews, El, Slot, Ui};

const SIDE_PADDING: f32 = space::ROOMY;
const LINK_HEIGHT: f32 = 24.0;
const PIECE_SIZE: f32 = 14.0;
const MISSED_WIN_HEIGHT: f32 = 23.0;
/// This many missed wins fit in a row. Any others are only counted.
const MAX_MISSED_WINS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(Slot::Review, view);
}

fn view(ui: &Ui) -> Option<El> {
    if ui.board().is_game_over() {
        return Some(moment::view(ui));
    }
    let has_remark = ui.get::<Commentary>().reviewed_move.is_some();
    Some(content(ui)?.news(has_remark))
}

/// Returns the review's findings, its progress, or the button that leads to it.
fn content(ui: &Ui) -> Option<El> {
    let board = ui.board();
    if let Some(done) = ui.get::<Review>().progress(board) {
        return Some(card(ui).child(ui.caption(t!(ui, "reviewing"))).child(ui.progress(done)));
    }
    if board.reviews().next().is_some() {
        return Some(findings(ui));
    }
    let has_moves = board.original().main_moves().next().is_some();
    has_moves.then(|| review_button(ui))
}

fn card(ui: &Ui) -> El {
    ui.card(space::TIGHT).padding(SIDE_PADDING, space::NORMAL)
}

fn review_button(ui: &Ui) -> El {
    ui.button("review").small().on(StartReview)
}

/// Returns the card of a game that has been reviewed.
fn findings(ui: &Ui) -> El {
    let commentary = ui.get::<Commentary>();
    let reviewed = commentary.reviewed_move.as_ref();

    let mut remarks = match reviewed {
        Some(reviewed) => remark(ui, reviewed),
        None => action_rows(ui, None),
    };
    remarks.extend(turning_point_link(ui, reviewed));
    if commentary.summary.is_incomplete {
        remarks.push(ui.text(t!(ui, "not-all-judged"), font::SMALL));
        remarks.push(review_button(ui).margin_top(space::HAIR));
    }

    let inner_width = ui.screen_layout().panel.width() - 2.0 * SIDE_PADDING - 2.0 * stroke::NORMAL;
    let graph = chance_graph(ui, inner_width);
    // Where little is in view, the words come first.
    let card = if ui.is_narrow() && reviewed.is_some() {
        card(ui).children(remarks).child(graph)
    } else {
        card(ui).child(graph).children(remarks)
    };
    card.child(accuracy(ui).margin_top(space::HAIR))
        .child(missed_wins(ui, Side::Black))
        .child(missed_wins(ui, Side::White))
}

/// Returns a link to the move that lost the game, unless the coach is talking about that move.
fn turning_point_link(ui: &Ui, reviewed: Option<&ReviewedMove>) -> Option<El> {
    if reviewed.is_some_and(|reviewed| reviewed.review.has_turning_point()) {
        return None;
    }
    let board = ui.board();
    let depth = board.turning_point()?;
    let moves = moves_up_to(board, depth);
    let label = match moves.last() {
        Some(lost_by) if board.reviews().any(|(_, review)| review.turning_point) => {
            let side = text::side(ui, board.rules(), lost_by.color);
            t!(ui, "side-lost-at", side = side, n = moves.len())
        }
        _ => t!(ui, "lost-in-opening"),
    };
    let link = ui.labelled_link("turning-point", label + " ›").on(Browse(Seek::MainDepth(depth)));
    Some(El::row(0.0).child(link.height(LINK_HEIGHT).padding(0.0, 0.0)))
}

/// Returns the moves of the main line as far as a depth.
fn moves_up_to(board: &Board, depth: usize) -> Vec<Move> {
    let record = board.record();
    let nodes = record.line_from(NodeId::ROOT).take(depth + 1);
    nodes.filter_map(|id| record.node(id).played()).collect()
}

/// Returns the row with each side's accuracy.
fn accuracy(ui: &Ui) -> El {
    let mut row = El::row(space::ROOMY).child(ui.caption(t!(ui, "accuracy-label")).no_wrap());
    for side in Side::BOTH {
        let Some(accuracy) = ui.get::<Commentary>().summary.accuracy[side] else { continue };
        let piece = ui.piece(ui.board().rules(), side, PIECE_SIZE);
        let number = ui
            .text(format!("{accuracy}%"), font::SMALL)
            .no_wrap()
            .named(format!("accuracy/{}", side.name()));
        row = row.child(El::row(space::TIGHT).child(piece).child(number));
    }
    row
}

/// Returns a row of buttons that go to the moves at which a side missed a win, if there are any.
fn missed_wins(ui: &Ui, side: Side) -> Option<El> {
    let missed = &ui.get::<Commentary>().summary.missed_wins[side];
    if missed.is_empty() {
        return None;
    }
    let is_yours = ui.board().players(ui).you() == Some(side);
    let name = if is_yours { t!(ui, "you") } else { text::side(ui, ui.board().rules(), side) };
    let caption = ui
        .caption(t!(ui, "missed-wins", name = name))
        .no_wrap()
        .named(format!("missed-wins/{}", side.name()));
    let buttons = missed.iter().take(MAX_MISSED_WINS).map(|&(depth, number)| {
        ui.labelled(format!("missed/{number}"), number.to_string())
            .small()
            .on(Browse(Seek::MainDepth(depth)))
            .height(MISSED_WIN_HEIGHT)
            .padding(space::TIGHT, 0.0)
    });
    let unlisted_count = missed.len().saturating_sub(MAX_MISSED_WINS);
    let unlisted = (unlisted_count > 0).then(|| ui.caption(format!("+{unlisted_count}")));
    Some(El::row(space::TIGHT).wrapping().child(caption).children(buttons).child(unlisted))
}
