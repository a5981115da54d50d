//! The review's card: Black's chances, what was wrong with a move, and the wins that were missed.

use std::sync::Arc;

use bevy::prelude::*;
use wuzi_coach::ReviewedMove;
use wuzi_picture::Shape;
use wuzi_record::{EndingReason, NodeId};
use wuzi_rules::Color as Side;
use wuzi_study::Seek;
use wuzi_words::t;

use super::remark::Commentary;
use super::{Review, StartReview};
use crate::game::board::{Board, Browse, Open};
use crate::learn::demo::{Demo, Demonstrate, Show};
use crate::learn::training::Train;
use crate::text;
use crate::ui::sizes::{font, height, radius, space};
use crate::ui::{El, Slider, Ui};

const PADDING: f32 = 12.0;
/// As many missed wins as fit in a row.
const MOST_MISSES: usize = 3;

pub fn view(ui: &Ui) -> Option<El> {
    let (board, card) = (ui.board(), ui.card(space::TIGHT).padding(PADDING, space::NORMAL));
    if board.is_won_by_beginner() {
        return Some(ui.button("see-review").small().on(Open::Replay));
    }
    if let Some(done) = ui.get::<Review>().progress(board) {
        return Some(card.child(ui.caption(t!(ui, "reviewing"))).child(ui.progress(done)));
    }
    if board.reviews().next().is_none() {
        let has_moves = board.original().main_moves().next().is_some();
        return has_moves.then(|| ui.button("review").small().on(StartReview));
    }
    let remark = ui.get::<Commentary>().remark.as_ref();
    let lines = match remark {
        Some(remark) => self::remark(ui, remark),
        None if board.live().is_some() => vec![ui.text(no_turning_point(ui), font::SMALL)],
        None => Vec::new(),
    };
    let is_elsewhere = remark.is_none_or(|remark| !remark.review.has_turning_point());
    let turning_point = board.turning_point().filter(|_| is_elsewhere).map(|depth| {
        let label = if board.reviews().any(|(_, review)| review.turning_point) {
            t!(ui, "lost-the-game", n = number(board, depth))
        } else {
            t!(ui, "lost-in-opening")
        };
        let link = ui.labelled_link("turning-point", label + " ›");
        El::row(0.0).child(link.on(Browse(Seek::MainDepth(depth))).height(24.0).padding(0.0, 0.0))
    });
    let mut parts =
        Vec::from_iter([graph(ui, board)].into_iter().chain(lines).chain(turning_point));
    parts.extend(actions(ui, remark));
    if ui.get::<Commentary>().summary.is_incomplete {
        parts.push(ui.button("review").small().on(StartReview).margin_top(space::HAIR));
    }
    // Where little is in view, the words come first.
    if ui.is_narrow() && remark.is_some() {
        parts.rotate_left(1);
    }
    Some(
        card.children(parts)
            .child(accuracy(ui, board).margin_top(space::HAIR))
            .children(Side::BOTH.into_iter().filter_map(|side| missed_wins(ui, board, side))),
    )
}

fn no_turning_point(ui: &Ui) -> String {
    match ui.board().info().ending {
        Some(ending) if ending.reason == EndingReason::Time => t!(ui, "clock-decided"),
        _ if ui.get::<Commentary>().summary.is_incomplete => t!(ui, "not-all-judged"),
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
        ui.wide_or(if panel.height() < 740.0 { 34.0 } else { 52.0 }, height::TOUCH),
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
            .fill(ui.colors.bad_mark, radius::SMALL)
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
    El::column(space::HAIR)
        .child(ui.caption(caption.clone()))
        .child(plot.on_slide("graph", caption, slider))
}

fn remark(ui: &Ui, remark: &ReviewedMove) -> Vec<El> {
    let later = ui.get::<Commentary>().plainer_error.as_ref();
    let (title, comment) = text::remark(ui, ui.board().rules(), remark, later);
    let title = ui.text(title, 16.5).bold().named("remark").margin_top(space::HAIR);
    let comment = comment.map(|text| ui.text(text, font::SMALL).named("explanation"));
    [Some(title), comment].into_iter().flatten().collect()
}

/// The lines of the error on show, and the way to try errors again.
fn actions(ui: &Ui, remark: Option<&ReviewedMove>) -> Vec<El> {
    let (board, demo) = (ui.board(), ui.get::<Demo>().subject);
    let error = remark.filter(|it| it.has_better_move() || !it.review.refutation.is_empty());
    let show = error.map(|it| ui.button("show-me").small().on(Demonstrate(it.depth, Show::Both)));
    let lines = error.filter(|it| it.has_better_move() && demo.is_some()).map(|it| {
        let size = board.rules().size();
        let is_better = demo.is_some_and(|Demonstrate(_, show)| show == Show::Better);
        let played = t!(ui, "demo-played", point = text::move_name(ui, size, it.played));
        let better = t!(ui, "demo-better", point = size.point_name(it.review.best));
        let options = [(Show::Played, played), (Show::Better, better)];
        let current = if is_better { Show::Better } else { Show::Played };
        ui.buttons(options.into_iter().enumerate().map(|(n, (show, label))| {
            let button = ui.labelled(format!("line/{n}"), label).small().chosen(show == current);
            button.on(Demonstrate(it.depth, show))
        }))
    });
    let players = board.players(ui);
    let to_retry = error.filter(|it| it.can_be_retried() && board.replay().is_some());
    let retries: Vec<El> = match (to_retry, players.you()) {
        _ if board.branching_depth().is_some_and(|fork| board.depth() > fork) => Vec::new(),
        (Some(it), _) => {
            vec![ui.button("retry").small().on(Train::Mistakes(it.played.color, Some(it.number)))]
        }
        (None, you) => {
            // Between two people, the one whose move is on show comes alone.
            let whose = you.or(error.map(|it| it.played.color));
            let has_errors = ui.get::<Commentary>().summary.has_errors;
            let sides = Side::BOTH.into_iter();
            let sides = sides.filter(|&side| has_errors[side] && whose.is_none_or(|it| it == side));
            let button = |side: Side| {
                let name = text::side(ui, board.rules(), side);
                let label =
                    t!(ui, if you.is_some() { "my-mistakes" } else { "mistakes-of" }, name = name);
                let button = ui.labelled(format!("mistakes/{}", side.name()), label).small();
                button.on(Train::Mistakes(side, None))
            };
            sides.map(button).collect()
        }
    };
    let buttons = show.filter(|_| lines.is_none()).into_iter().chain(retries);
    let row = El::row(space::NORMAL)
        .wrapping()
        .children(buttons.map(|it| it.style(|node| node.flex_grow = 1.0)));
    let rows = [lines, Some(row).filter(|row| !row.children.is_empty())];
    rows.into_iter().flatten().map(|row| row.margin_top(space::HAIR)).collect()
}

fn accuracy(ui: &Ui, board: &Board) -> El {
    let accuracy = ui.get::<Commentary>().summary.accuracy;
    let sides = Side::BOTH.into_iter().filter_map(|side| {
        let number = ui.text(format!("{}%", accuracy[side]?), font::SMALL).no_wrap();
        let number = number.named(format!("accuracy/{}", side.name()));
        Some(El::row(space::TIGHT).child(ui.piece(board.rules(), side, 14.0)).child(number))
    });
    El::row(space::ROOMY).child(ui.caption(t!(ui, "accuracy-label")).no_wrap()).children(sides)
}

fn missed_wins(ui: &Ui, board: &Board, side: Side) -> Option<El> {
    let misses = &ui.get::<Commentary>().summary.missed_wins[side];
    let buttons = misses.iter().take(MOST_MISSES).map(|&(depth, n)| {
        ui.labelled(format!("missed/{n}"), n.to_string())
            .small()
            .on(Browse(Seek::MainDepth(depth)))
            .height(23.0)
            .padding(space::TIGHT, 0.0)
    });
    let more = misses
        .len()
        .checked_sub(MOST_MISSES)
        .filter(|&more| more > 0)
        .map(|more| ui.caption(format!("+{more}")));
    let is_yours = board.players(ui).you() == Some(side);
    let name = if is_yours { t!(ui, "you") } else { text::side(ui, board.rules(), side) };
    let caption = ui.caption(t!(ui, "missed-wins", name = name)).no_wrap();
    let row = El::row(space::TIGHT)
        .wrapping()
        .child(caption.named(format!("missed-wins/{}", side.name())))
        .children(buttons)
        .child(more);
    (!misses.is_empty()).then_some(row)
}
