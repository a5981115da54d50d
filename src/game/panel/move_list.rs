//! The list of moves. In a replay, or once the game is over, a click jumps to a move.

use bevy::prelude::*;
use wuzi_record::{Label, NodeId};
use wuzi_rules::Move;
use wuzi_study::Seek;
use wuzi_words::t;

use crate::game::board::Browse;
use crate::text;
use crate::ui::sizes::{font, height, radius, space};
use crate::ui::{El, Ui};

const LIST: &str = "moves";

pub fn view(ui: &Ui) -> El {
    let board = ui.board();
    let row_height = ui.wide_or(29.0, height::TOUCH);
    let current = board.listed_up_to(board.depth()).checked_sub(1);
    let count = board.listed_count().div_ceil(2);
    let in_view = ui.rows_in_view(LIST, (count, row_height), Some(current.unwrap_or(0) / 2));
    let rows = in_view.shown.clone().map(|row| {
        let cell = |index: usize| match board.listed_move(index) {
            Some(listed) => cell(ui, index, listed, current == Some(index)),
            None => El::row(0.0).padding(space::TIGHT, 0.0),
        };
        El::row(space::TIGHT)
            .children([2 * row, 2 * row + 1].map(|index| cell(index).grow(1.0).height(row_height)))
    });
    let empty =
        (count == 0).then(|| ui.caption(t!(ui, "no-moves")).padding(space::CLOSE, space::TIGHT));
    let list = ui.list(in_view.clone(), El::column(0.0).children(rows).child(empty));
    let needs_one_row = ui.is_narrow() && (count == 0 || !can_jump(ui));
    let list = if needs_one_row { list.style(|it| it.min_height = px(row_height)) } else { list };
    ui.card(0.0)
        .padding(ui.wide_or(space::NORMAL, space::CLOSE), ui.wide_or(space::CLOSE, 0.0))
        .grow(1.0)
        .style(|node| node.min_height = px(ui.wide_or(row_height + 18.0, 0.0)))
        .clipped()
        .child(opening(ui))
        .child(list)
}

fn can_jump(ui: &Ui) -> bool {
    ui.board().replay().is_some() || ui.board().is_game_over()
}

/// The opening's name and the offers, in one line above the moves.
fn opening(ui: &Ui) -> Option<El> {
    let (board, record) = (ui.board(), ui.board().record());
    let rule =
        record.opening_rule().filter(|_| board.live().is_none_or(|it| it.opening_step().is_none()));
    let offers =
        Some(record.offers()).filter(|it| !it.is_empty() && board.game().moves().len() == 5);
    let parts = match offers {
        Some(offers) => {
            vec![t!(ui, "offers-made", points = board.rules().size().point_names(&offers))]
        }
        None => text::opening_shown(ui, board)
            .into_iter()
            .chain(rule.map(|it| text::opening_rule(ui, it)))
            .collect(),
    };
    let line = ui.one_line("opening-line", ui.caption(parts.join(" · ")).named("opening"));
    (!parts.is_empty())
        .then(|| line.style(|node| node.margin = UiRect::horizontal(px(space::CLOSE))))
}

/// The swaps and the count that followed a move of the main line.
fn decisions_after(ui: &Ui, index: usize, id: NodeId) -> String {
    let record = ui.board().record();
    let progress = record.whole_opening().progress(index + 1);
    let made = progress.decisions.iter().filter(|&&(stones, _)| stones == index + 1);
    let marks: Vec<String> = made.filter_map(|&(_, it)| text::decision_mark(ui, it)).collect();
    let is_main = || record.line_from(NodeId::ROOT).take(index + 2).any(|own| own == id);
    if !marks.is_empty() && is_main() { marks.join(" ") } else { String::new() }
}

fn cell(ui: &Ui, index: usize, (depth, id, played): (usize, NodeId, Move), is_current: bool) -> El {
    let (board, colors) = (ui.board(), ui.colors);
    let (record, name) = (board.record(), text::move_name(ui, board.rules().size(), played));
    let notes = record.node(id).notes();
    let number = ui.caption((index + 1).to_string()).no_wrap();
    let number = El::row(0.0)
        .width(ui.wide_or(34.0, 24.0))
        .style(|n| n.justify_content = JustifyContent::End)
        .child(number);
    let text = ui.text(name.clone(), font::LABEL).no_wrap().named(format!("listed/{}", index + 1));
    let judgement = notes.review.as_ref().and_then(|review| match review.label {
        _ if review.has_turning_point() => Some("●"),
        Label::Best | Label::Good => None,
        Label::Inaccuracy => Some("?!"),
        Label::Mistake => Some("?"),
        Label::Blunder => Some("??"),
    });
    let has_siblings =
        record.node(id).parent().is_some_and(|p| record.children(p).nth(1).is_some());
    let signs = [(has_siblings, "+"), (!notes.comment.is_empty(), "…")];
    let signs: String =
        signs.into_iter().filter(|&(is_due, _)| is_due).map(|(_, sign)| sign).collect();
    let signs = decisions_after(ui, index, id) + &signs;
    let cell = El::row(ui.wide_or(7.0, space::TIGHT))
        .padding(space::TIGHT, 0.0)
        .fill(if is_current { colors.current } else { Color::NONE }, radius::SMALL)
        .child(number)
        .child(ui.piece(board.rules(), played.color, 14.0))
        .child(if is_current { text.bold() } else { text })
        .child(judgement.map(|sign| {
            ui.text(sign.into(), font::SMALL)
                .bold()
                .color(if sign == "●" { colors.bad } else { colors.warning })
                .no_wrap()
        }))
        .child((!signs.is_empty()).then(|| ui.caption(signs).no_wrap()));
    if !can_jump(ui) {
        return cell;
    }
    let id = format!("move/{}", index + 1);
    cell.hover(colors.hover).on_press(id, name, Browse(Seek::Depth(depth))).unfocusable()
}
