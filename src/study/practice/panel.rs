//! The study's panel while a library is practised.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_rules::Color as Side;
use wuzi_study::{Practice, Replay, Stage};
use wuzi_words::t;

use super::Practise;
use crate::game::panel;
use crate::study::parts;
use crate::text;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{El, Shortcut, Ui};

const BADGE_SIZE: f32 = 38.0;
const STATUS_GAP: f32 = 7.0;
const STATUS_MIN_HEIGHT: f32 = 160.0;

/// Returns the parts of the panel that go under the study's header.
pub fn parts(ui: &Ui, study: &Replay, practice: &Practice) -> Vec<El> {
    let stage = practice.stage(study);
    let body = El::column(space::NORMAL)
        .grow(1.0)
        .child(side_choice(ui, study, practice))
        .child(status_card(ui, study, practice, stage))
        .child(comments(ui, study, practice, stage).unwrap_or_else(El::spacer))
        .child(show_moves_button(ui, practice, stage))
        .child(another_line_button(ui, stage))
        .child(ui.button("stop-practice").escape().on(Practise::Stop));

    let mut parts = vec![body];
    // At the end of a line Enter begins another, so it must not open the field for a typed move.
    if stage != Stage::Ended {
        parts.extend(panel::messages(ui));
    }
    parts.push(panel::footer(ui));
    parts.push(El::shortcut(Shortcut::Key(KeyCode::BrowserBack), Practise::Stop));
    parts
}

fn side_choice(ui: &Ui, study: &Replay, practice: &Practice) -> El {
    let sides = Side::BOTH.map(|side| (side, text::side(ui, study.rules(), side)));
    ui.section("you-play", ui.choice("practice-side", sides, practice.side, Practise::As))
}

/// What the status card says about the line.
struct Status {
    /// The tick or the cross beside the title, with its colour.
    sign: Option<(Shape, Color)>,
    /// The id of the title's message.
    title: &'static str,
    detail: String,
}

impl Status {
    fn of(ui: &Ui, study: &Replay, practice: &Practice, stage: Stage) -> Self {
        let size = study.rules().size();
        if !practice.avoided.is_empty() {
            let points: Vec<_> = practice.avoided.iter().map(|miss| miss.point).collect();
            let detail = t!(ui, "only-bad-moves-help", points = size.point_names(&points));
            Self { sign: None, title: "left-library", detail }
        } else if stage == Stage::Ended {
            let sign = Some((Shape::Tick, ui.colors.good));
            Self { sign, title: "line-ends", detail: t!(ui, "line-ends-help") }
        } else if let Some(miss) = &practice.miss {
            let (title, help) = match miss.objection {
                Some(_) => ("bad-library-move", "bad-library-move-help"),
                None => ("left-library", "left-library-help"),
            };
            let sign = Some((Shape::Cross, ui.colors.bad));
            Self { sign, title, detail: t!(ui, help, point = size.point_name(miss.point)) }
        } else {
            let title = if stage == Stage::Player { "your-move" } else { "in-library" };
            Self { sign: None, title, detail: t!(ui, "practice-help") }
        }
    }
}

/// Returns the card that says how the line is going, and gives the score.
fn status_card(ui: &Ui, study: &Replay, practice: &Practice, stage: Stage) -> El {
    let Status { sign, title, detail } = Status::of(ui, study, practice, stage);
    let border = sign.as_ref().map_or(ui.colors.edge, |(_, color)| *color);
    let heading = El::row(space::ROOMY)
        .child(sign.map(|(shape, color)| ui.badge(shape, BADGE_SIZE, color)))
        .child(ui.heading(t!(ui, title)).named("practice-status").grow(1.0));
    let score = t!(ui, "practice-score", right = practice.right, missed = practice.missed);
    ui.card(STATUS_GAP)
        .style(|node| {
            node.min_height = px(ui.wide_or(STATUS_MIN_HEIGHT, 0.0));
            node.justify_content = JustifyContent::Center;
        })
        .border(border, stroke::NORMAL)
        .child(heading)
        .child(ui.text(detail, font::NOTE))
        .child(ui.caption(score).named("practice-score"))
}

/// Returns a card with what the library says of the bad moves, and of the position.
fn comments(ui: &Ui, study: &Replay, practice: &Practice, stage: Stage) -> Option<El> {
    let misses = practice.miss.iter().chain(&practice.avoided);
    let mut comments: Vec<&str> = misses.filter_map(|miss| miss.objection.as_deref()).collect();
    // A comment on the position may name the answer, so it waits until that can do no harm.
    if practice.is_shown || stage == Stage::Ended {
        comments.push(study.notes().comment.trim());
        comments.extend(study.position_info().comments.iter().map(String::as_str));
    }
    let comments = comments.join("\n");
    if comments.trim().is_empty() {
        return None;
    }
    let content = El::column(0.0).child(parts::comment_text(ui, comments.trim()));
    let text = ui.scrolling_text("comments", ui.board().revision(), content);
    Some(ui.card(0.0).padding(space::ROOMY, space::NORMAL).grow(1.0).child(text))
}

fn show_moves_button(ui: &Ui, practice: &Practice, stage: Stage) -> El {
    ui.button("show-moves")
        .bound(KeyAction::Hint)
        .enabled(stage == Stage::Player && !practice.is_shown)
        .on(Practise::ShowMoves)
}

fn another_line_button(ui: &Ui, stage: Stage) -> El {
    let mut button = ui.button("another-line");
    if stage == Stage::Ended {
        button = button.primary().quiet_key(Shortcut::Key(KeyCode::Enter));
    }
    button.bound(KeyAction::Restart).on(Practise::AnotherLine)
}
