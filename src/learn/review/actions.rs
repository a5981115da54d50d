//! The review's buttons, which demonstrate an error or let the player try it again.

use wuzi_coach::ReviewedMove;
use wuzi_rules::Color as Side;
use wuzi_words::t;

use super::Commentary;
use crate::learn::demo::{Demo, DemoLine, Demonstrate};
use crate::learn::training::StartRound;
use crate::text;
use crate::ui::sizes::space;
use crate::ui::{El, Ui};

/// Returns the rows of buttons that go under the coach's words on a move.
pub(super) fn action_rows(ui: &Ui, reviewed: Option<&ReviewedMove>) -> Vec<El> {
    let lines = &ui.get::<Commentary>().lines;
    let error = reviewed.filter(|reviewed| reviewed.has_better_move() || !lines.is_empty());
    let mut rows = Vec::new();
    let mut buttons = Vec::new();
    if let Some(error) = error
        && let Some(&line) = lines.first()
    {
        match ui.get::<Demo>().subject {
            Some(subject) if lines.len() > 1 => {
                rows.push(line_choice(ui, error, subject.line).margin_top(space::HAIR));
            }
            _ => buttons
                .push(ui.button("show-me").small().on(Demonstrate { depth: error.depth, line })),
        }
    }
    buttons.extend(retry_buttons(ui, error));
    if !buttons.is_empty() {
        let buttons = buttons.into_iter().map(|button| button.style(|node| node.flex_grow = 1.0));
        rows.push(El::row(space::NORMAL).wrapping().children(buttons).margin_top(space::HAIR));
    }
    rows
}

/// Returns the two buttons that switch a demonstration between the played move and the better one.
fn line_choice(ui: &Ui, error: &ReviewedMove, shown: DemoLine) -> El {
    let size = ui.board().rules().size();
    let played = t!(ui, "demo-played", point = text::move_name(ui, size, error.played));
    let better = t!(ui, "demo-better", point = size.point_name(error.review.best));
    let depth = error.depth;
    ui.buttons([
        ui.labelled("line/0", played)
            .small()
            .chosen(shown == DemoLine::Played)
            .on(Demonstrate { depth, line: DemoLine::Played }),
        ui.labelled("line/1", better)
            .small()
            .chosen(shown == DemoLine::Better)
            .on(Demonstrate { depth, line: DemoLine::Better }),
    ])
}

/// Returns the button that retries the error on show, or else those that retry a side's errors.
fn retry_buttons(ui: &Ui, error: Option<&ReviewedMove>) -> Vec<El> {
    let board = ui.board();
    let is_in_variation = board.branching_depth().is_some_and(|fork| board.depth() > fork);
    if is_in_variation {
        return Vec::new();
    }
    if let Some(error) = error
        && error.can_be_retried()
    {
        let round = StartRound::Mistakes { side: error.played.color, first: Some(error.number) };
        return vec![ui.button("retry").small().on(round)];
    }

    let you = board.players(ui).you();
    let message = if you.is_some() { "my-mistakes" } else { "mistakes-of" };
    // Between two people, only the one whose error is on show gets a button.
    let only_side = you.or(error.map(|error| error.played.color));
    let has_errors = ui.get::<Commentary>().summary.has_errors;
    let mut buttons = Vec::new();
    for side in Side::BOTH {
        if has_errors[side] && only_side.is_none_or(|only| only == side) {
            let label = t!(ui, message, name = text::side(ui, board.rules(), side));
            let button = ui.labelled(format!("mistakes/{}", side.name()), label).small();
            buttons.push(button.on(StartRound::Mistakes { side, first: None }));
        }
    }
    buttons
}
