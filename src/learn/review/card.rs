//! The review's card: Black's chances, what was wrong with a move, and the wins that were missed.

use bevy::prelude::*;
use wuzi_coach::ReviewedMove;
use wuzi_record::{EndingReason, NodeId};
use wuzi_rules::Color as Side;
use wuzi_study::Seek;
use wuzi_words::t;

use super::actions::action_rows;
use super::graph::chance_graph;
use super::{Commentary, Review, StartReview};
use crate::game::board::{Board, Browse, Mode, Open};
use crate::text;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{AddViews, El, Slot, Ui};

const SIDE_PADDING: f32 = space::ROOMY;
const REMARK_FONT: f32 = 16.5;
const LINK_HEIGHT: f32 = 24.0;
const PIECE_SIZE: f32 = 14.0;
const MISSED_WIN_HEIGHT: f32 = 23.0;
/// This many missed wins fit in a row. Any others are only counted.
const MAX_MISSED_WINS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(Slot::Review, view);
}

fn view(ui: &Ui) -> Option<El> {
    let has_remark = ui.get::<Commentary>().reviewed_move.is_some();
    Some(content(ui)?.news(has_remark))
}

/// Returns the review's findings, its progress, or the button that leads to it.
fn content(ui: &Ui) -> Option<El> {
    let board = ui.board();
    if board.is_won_by_beginner() {
        return Some(ui.button("see-review").small().on(Open::Replay));
    }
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

    let mut remarks = remark(ui, reviewed);
    remarks.extend(turning_point_link(ui, reviewed));
    remarks.extend(action_rows(ui, reviewed));
    if commentary.summary.is_incomplete {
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

/// Returns the coach's words on a move. A live game with no such move is told why there is none.
fn remark(ui: &Ui, reviewed: Option<&ReviewedMove>) -> Vec<El> {
    let mut lines = Vec::new();
    if let Some(reviewed) = reviewed {
        let plainer_error = ui.get::<Commentary>().plainer_error.as_ref();
        let (title, explanation) = text::remark(ui, ui.board().rules(), reviewed, plainer_error);
        lines.push(ui.text(title, REMARK_FONT).bold().named("remark").margin_top(space::HAIR));
        if let Some(explanation) = explanation {
            lines.push(ui.text(explanation, font::SMALL).named("explanation"));
        }
    } else if matches!(ui.state(), Some(Mode::Local | Mode::Remote)) {
        lines.push(ui.text(why_no_turning_point(ui), font::SMALL));
    }
    lines
}

fn why_no_turning_point(ui: &Ui) -> String {
    let ending = ui.board().info().ending;
    if ending.is_some_and(|ending| ending.reason == EndingReason::Time) {
        t!(ui, "clock-decided")
    } else if ui.get::<Commentary>().summary.is_incomplete {
        t!(ui, "not-all-judged")
    } else {
        t!(ui, "no-turning-point")
    }
}

/// Returns a link to the move that lost the game, unless the coach is talking about that move.
fn turning_point_link(ui: &Ui, reviewed: Option<&ReviewedMove>) -> Option<El> {
    if reviewed.is_some_and(|reviewed| reviewed.review.has_turning_point()) {
        return None;
    }
    let board = ui.board();
    let depth = board.turning_point()?;
    let label = if board.reviews().any(|(_, review)| review.turning_point) {
        t!(ui, "lost-the-game", n = move_number(board, depth))
    } else {
        t!(ui, "lost-in-opening")
    };
    let link = ui.labelled_link("turning-point", label + " ›").on(Browse(Seek::MainDepth(depth)));
    Some(El::row(0.0).child(link.height(LINK_HEIGHT).padding(0.0, 0.0)))
}

/// Returns the number of the move at a depth of the main line.
fn move_number(board: &Board, depth: usize) -> usize {
    let record = board.record();
    let nodes = record.line_from(NodeId::ROOT).take(depth + 1);
    nodes.filter(|&id| record.node(id).played().is_some()).count()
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
