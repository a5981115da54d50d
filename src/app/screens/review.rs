//! The review's card: Black's chances, what was wrong with a move, and the wins that were missed.

use bevy::prelude::*;

use super::move_list::jump;
use super::{Frame, play};
use crate::app::art::Shape;
use crate::app::board::{Board, Mode};
use crate::app::coaching::Demo;
use crate::app::coaching::insight::{self, Insight, Remark};
use crate::app::coaching::review::{Reviewing, start_review};
use crate::app::language::t;
use crate::app::phrases::{self, Coach};
use crate::app::turn::Request;
use crate::app::ui::{El, GAP, SMALL, Ui};
use crate::record::{EndingReason, Label, NodeId};
use crate::rules::Color as Side;

const PADDING: f32 = 12.0;
/// As many missed wins as fit in a row.
const MOST_MISSES: usize = 5;

pub(super) fn view(ui: &Ui) -> Option<El> {
    let (board, card) = (ui.board(), ui.card(4.0).padding(PADDING, 8.0));
    if let Some(done) = ui.get::<Reviewing>().progress() {
        let bar = El::row(0.0)
            .height(6.0)
            .fill(ui.colors.accent, 3.0)
            .style(|n| n.width = percent(100.0 * done));
        let track = El::row(0.0).fill(ui.colors.hover, 3.0).child(bar);
        return Some(card.child(ui.caption(t!(ui, "reviewing"))).child(track));
    }
    if board.reviews().next().is_none() {
        let has_moves = board.original().main_moves().next().is_some();
        return has_moves.then(|| ui.button("review").small().on(start_review));
    }
    let remark = ui.get::<Insight>().remark.as_ref();
    let lines = match remark {
        Some(remark) => self::remark(ui, remark),
        None if board.mode() == Mode::Play => vec![ui.text(no_turning_point(ui), SMALL)],
        None => Vec::new(),
    };
    let is_elsewhere = remark.is_none_or(|remark| !remark.review.turning_point);
    let turning_point = board.turning_point().filter(|_| is_elsewhere).map(|depth| {
        let link = ui.labelled_link(
            "turning-point",
            t!(ui, "lost-the-game", n = number(board, depth)) + " ›",
        );
        El::row(0.0).child(
            link.on(move |world| jump_on_main_line(world, depth)).height(24.0).padding(0.0, 0.0),
        )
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

fn jump_on_main_line(world: &mut World, depth: usize) {
    world.write_message(Request::MainLine);
    jump(world, depth);
}

fn graph(ui: &Ui, board: &Board) -> El {
    let (depths, chances): (Vec<usize>, Vec<f32>) =
        board.reviews().map(|(depth, r)| (depth, r.black_chance)).unzip();
    let panel = Frame::of(ui).panel;
    let size = Vec2::new(
        panel.width() - 2.0 * PADDING - 4.0,
        if panel.height() < 740.0 { 46.0 } else { 70.0 },
    );
    let last = (depths.len() - 1).max(1) as f32;
    let index_of = |depth: usize| depths.binary_search(&depth).ok();
    let spot =
        |index: usize| Vec2::new(index as f32 / last, 1.0 - chances[index].clamp(0.0, 1.0)) * size;
    let is_on_main_line = board.branching_depth().is_none_or(|fork| board.depth() <= fork);
    let here = index_of(board.depth()).filter(|_| board.mode() == Mode::Replay && is_on_main_line);
    let cursor = here.map(|index| {
        let x = spot(index).x;
        El::placed(Rect::new(x - 1.0, 0.0, x + 1.0, size.y)).fill(ui.colors.warning, 0.0)
    });
    let turning_point = board.turning_point().and_then(index_of).map(|index| {
        El::placed(Rect::from_center_size(spot(index), Vec2::splat(12.0)))
            .fill(ui.colors.accent, 6.0)
    });
    let side = phrases::side(ui, board.rules(), Side::Black);
    let caption = match here {
        Some(index) => {
            t!(ui, "chances-now", side = side, percent = (chances[index] * 100.0).round())
        }
        None => t!(ui, "chances", side = side),
    };
    let heights = chances.iter().map(|chance| (chance * 255.0) as u8).collect();
    let picture = El::picture(Shape::Graph(heights), size, Color::WHITE);
    let picture = El { outline: Some((1.5, ui.colors.edge)), ..picture };
    let (first, current) = (depths[0], board.depth());
    let drag = move |world: &mut World, at: Vec2| {
        jump_on_main_line(world, depths[((at.x * last).round() as usize).min(depths.len() - 1)]);
    };
    let nudge = move |world: &mut World, way: i32| {
        jump_on_main_line(world, current.saturating_add_signed(way as isize).max(first));
    };
    let plot = El::column(0.0).child(picture).child(cursor).child(turning_point);
    El::column(2.0)
        .child(ui.caption(caption.clone()))
        .child(plot.on_drag("graph", caption, drag, nudge))
}

fn remark(ui: &Ui, remark: &Remark) -> Vec<El> {
    let (rules, review) = (ui.board().rules(), &remark.review);
    let coach = Coach::new(ui, rules);
    let point = phrases::move_name(ui, rules.size(), remark.played);
    let title = match review.turning_point {
        true => t!(ui, "turning-point-is", n = remark.number, point = point),
        false => {
            let label = coach.label(remark.played, review);
            t!(ui, "move-is", n = remark.number, point = point, label = label)
        }
    };
    let comment = coach.comment(remark.played, review, remark.explanation);
    let sequel = ui.get::<Insight>().sequel.as_ref().and_then(|sequel| {
        let fault = coach.fault(sequel.played.color, sequel.explanation)?;
        Some(t!(ui, "sequel", n = sequel.number, fault = fault))
    });
    let mover = phrases::side(ui, rules, ui.board().game().to_move());
    let shown = (!ui.get::<Demo>().stones().is_empty()).then(|| t!(ui, "demo-shows", side = mover));
    let comment = [comment, sequel, shown]
        .into_iter()
        .flatten()
        .reduce(|a, b| t!(ui, "two-sentences", first = a, second = b));
    let depth = remark.depth;
    let buttons = (review.label >= Label::Inaccuracy || review.turning_point).then(|| {
        let show = ui.button("show-me").small().enabled(remark.demonstration().is_some());
        let retry = ui
            .button("retry")
            .small()
            .on(move |world| play(world, world.resource::<Board>().retry(depth)));
        ui.buttons([show.on(move |world| demonstrate(world, depth)), retry]).margin_top(2.0)
    });
    let title = ui.text(title, 16.5).bold().named("remark").margin_top(2.0);
    [Some(title), comment.map(|text| ui.text(text, SMALL).named("explanation")), buttons]
        .into_iter()
        .flatten()
        .collect()
}

fn demonstrate(world: &mut World, depth: usize) {
    let remark = insight::remark(world.resource(), depth);
    if let Some((from, demo)) = remark.and_then(|remark| remark.demonstration()) {
        jump(world, from);
        world.insert_resource(demo);
    }
}

fn missed_wins(ui: &Ui, board: &Board) -> Option<El> {
    let misses: Vec<usize> =
        board.reviews().filter(|(_, r)| !r.missed_win.is_empty()).map(|(depth, _)| depth).collect();
    let buttons = misses.iter().take(MOST_MISSES).map(|&depth| {
        let n = number(board, depth);
        ui.labelled(format!("missed/{n}"), n.to_string())
            .small()
            .on(move |w| jump_on_main_line(w, depth))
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
