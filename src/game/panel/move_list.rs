//! The list of moves. In a replay, or once the game is over, a click jumps to a move.

use bevy::prelude::*;
use wuzi_record::{Label, NodeId};
use wuzi_study::Seek;
use wuzi_words::t;

use crate::game::board::Browse;
use crate::text;
use crate::ui::sizes::{font, height, radius, space};
use crate::ui::{El, Ui};

const LIST_ID: &str = "moves";
const ROW_HEIGHT: f32 = 29.0;
/// In a wide panel, the card is at least this much higher than one row.
const CARD_EXTRA_HEIGHT: f32 = 18.0;
const NUMBER_COLUMN: f32 = 34.0;
const NARROW_NUMBER_COLUMN: f32 = 24.0;
const MOVE_GAP: f32 = 7.0;
const PIECE_SIZE: f32 = 14.0;
/// An opening rule's offers are for the move with this number.
const OFFERED_MOVE: usize = 5;

/// Returns the card with the opening's name and the moves, two to a row.
pub fn view(ui: &Ui) -> El {
    let row_height = ui.wide_or(ROW_HEIGHT, height::TOUCH);
    ui.card(0.0)
        .padding(ui.wide_or(space::NORMAL, space::CLOSE), ui.wide_or(space::CLOSE, 0.0))
        .grow(1.0)
        .style(|node| node.min_height = px(ui.wide_or(row_height + CARD_EXTRA_HEIGHT, 0.0)))
        .clipped()
        .child(opening_line(ui))
        .child(list(ui, row_height))
}

/// Returns the scrolling list. Only the rows that are in view are built.
fn list(ui: &Ui, row_height: f32) -> El {
    let board = ui.board();
    let current = board.listed_up_to(board.depth()).checked_sub(1);
    let row_count = board.listed_count().div_ceil(2);
    let current_row = current.unwrap_or(0) / 2;
    let in_view = ui.rows_in_view(LIST_ID, (row_count, row_height), Some(current_row));

    let mut rows = El::column(0.0);
    for row in in_view.shown.clone() {
        let cells = [2 * row, 2 * row + 1]
            .map(|index| move_cell(ui, index, current == Some(index)).grow(1.0).height(row_height));
        rows = rows.child(El::row(space::TIGHT).children(cells));
    }
    if row_count == 0 {
        rows = rows.child(ui.caption(t!(ui, "no-moves")).padding(space::CLOSE, space::TIGHT));
    }

    let list = ui.list(in_view, rows);
    let needs_one_row = ui.is_narrow() && (row_count == 0 || !can_jump(ui));
    if needs_one_row { list.style(|node| node.min_height = px(row_height)) } else { list }
}

/// Says whether a click on a move shows its position.
fn can_jump(ui: &Ui) -> bool {
    ui.board().replay().is_some() || ui.board().is_game_over()
}

/// Returns the line above the moves: the offers just after one is kept, or else the opening's name.
fn opening_line(ui: &Ui) -> Option<El> {
    let board = ui.board();
    let offers = board.record().offers();
    let mut parts = Vec::new();
    if !offers.is_empty() && board.game().moves().len() == OFFERED_MOVE {
        parts.push(t!(ui, "offers-made", points = board.rules().size().point_names(&offers)));
    } else {
        parts.extend(text::opening_shown(ui, board));
        // While the opening is under way, its own card names the rule.
        let is_under_way = board.live().is_some_and(|game| game.opening_step().is_some());
        if !is_under_way && let Some(rule) = board.record().opening_rule() {
            parts.push(text::opening_rule(ui, rule));
        }
    }
    if parts.is_empty() {
        return None;
    }
    let line = ui.one_line("opening-line", ui.caption(parts.join(" · ")).named("opening"));
    Some(line.style(|node| node.margin = UiRect::horizontal(px(space::CLOSE))))
}

/// Returns one move of the list, or an empty cell after the last.
fn move_cell(ui: &Ui, index: usize, is_current: bool) -> El {
    let board = ui.board();
    let Some((depth, id, played)) = board.listed_move(index) else {
        return El::row(0.0).padding(space::TIGHT, 0.0);
    };
    let number = index + 1;
    let name = text::move_name(ui, board.rules().size(), played);
    let label = ui.text(name.clone(), font::LABEL).no_wrap().named(format!("listed/{number}"));
    let cell = El::row(ui.wide_or(MOVE_GAP, space::TIGHT))
        .padding(space::TIGHT, 0.0)
        .fill(if is_current { ui.colors.current } else { Color::NONE }, radius::SMALL)
        .child(move_number(ui, number))
        .child(ui.piece(board.rules(), played.color, PIECE_SIZE))
        .child(if is_current { label.bold() } else { label })
        .child(review_sign(ui, id))
        .child(record_signs(ui, number, id));
    if !can_jump(ui) {
        return cell;
    }
    cell.hover(ui.colors.hover)
        .on_press(format!("move/{number}"), name, Browse(Seek::Depth(depth)))
        .unfocusable()
}

fn move_number(ui: &Ui, number: usize) -> El {
    El::row(0.0)
        .width(ui.wide_or(NUMBER_COLUMN, NARROW_NUMBER_COLUMN))
        .style(|node| node.justify_content = JustifyContent::End)
        .child(ui.caption(number.to_string()).no_wrap())
}

/// Returns the sign for a move that the review has found fault with.
fn review_sign(ui: &Ui, id: NodeId) -> Option<El> {
    let review = ui.board().record().node(id).notes().review.as_ref()?;
    let (sign, color) = match review.label {
        _ if review.has_turning_point() => ("●", ui.colors.bad),
        Label::Best | Label::Good => return None,
        Label::Inaccuracy => ("?!", ui.colors.warning),
        Label::Mistake => ("?", ui.colors.warning),
        Label::Blunder => ("??", ui.colors.warning),
    };
    Some(ui.text(sign.into(), font::SMALL).bold().color(color).no_wrap())
}

/// Returns the signs for what the record has at a move: decisions, variations and a comment.
fn record_signs(ui: &Ui, number: usize, id: NodeId) -> Option<El> {
    let record = ui.board().record();
    let node = record.node(id);
    let mut signs = decisions_after(ui, number, id);
    if node.parent().is_some_and(|parent| record.children(parent).nth(1).is_some()) {
        signs.push('+');
    }
    if !node.notes().comment.is_empty() {
        signs.push('…');
    }
    if signs.is_empty() { None } else { Some(ui.caption(signs).no_wrap()) }
}

/// Returns the signs of the swaps and the count that followed a move of the main line.
fn decisions_after(ui: &Ui, number: usize, id: NodeId) -> String {
    let record = ui.board().record();
    let mut signs = Vec::new();
    for &(stones, decision) in &record.whole_opening().progress(number).decisions {
        if stones == number {
            signs.extend(text::decision_mark(ui, decision));
        }
    }
    let is_on_main_line = || record.line_from(NodeId::ROOT).take(number + 1).any(|main| main == id);
    if !signs.is_empty() && is_on_main_line() { signs.join(" ") } else { String::new() }
}
