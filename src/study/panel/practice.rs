//! The study's panel while a library is practised.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_rules::Color as Side;
use wuzi_study::{Miss, Practice, Replay, Stage};
use wuzi_words::t;

use crate::study::practice::Practise;
use crate::study::replay;
use crate::text;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{El, Shortcut, Ui};

pub fn view(ui: &Ui, study: &Replay, practice: &Practice) -> El {
    let (rules, stage) = (study.rules(), practice.stage(study));
    let (sign, title, detail) = match (stage, &practice.miss) {
        (Stage::Ended, _) if !practice.avoided.is_empty() => {
            let points: Vec<_> = practice.avoided.iter().map(|miss| miss.point).collect();
            let points = rules.size().point_names(&points);
            (None, "left-library", t!(ui, "only-bad-moves-help", points = points))
        }
        (Stage::Ended, _) => {
            (Some((Shape::Tick, ui.colors.good)), "line-ends", t!(ui, "line-ends-help"))
        }
        (_, Some(Miss { point, objection })) => {
            let (title, help) = match objection {
                Some(_) => ("bad-library-move", "bad-library-move-help"),
                None => ("left-library", "left-library-help"),
            };
            let help = t!(ui, help, point = rules.size().point_name(*point));
            (Some((Shape::Cross, ui.colors.bad)), title, help)
        }
        (Stage::Player, _) => (None, "your-move", t!(ui, "practice-help")),
        (Stage::Computer, _) => (None, "in-library", t!(ui, "practice-help")),
    };
    let badge = sign.as_ref().map(|(sign, color)| ui.badge(sign.clone(), 38.0, *color));
    let state = ui
        .card(7.0)
        .style(|node| {
            (node.min_height, node.justify_content) =
                (px(ui.wide_or(160, 0)), JustifyContent::Center)
        })
        .border(sign.map_or(ui.colors.edge, |it| it.1), stroke::NORMAL)
        .child(
            El::row(space::ROOMY)
                .child(badge)
                .child(ui.heading(t!(ui, title)).named("practice-status").grow(1.0)),
        )
        .child(ui.text(detail, font::NOTE))
        .child(
            ui.caption(t!(ui, "practice-score", right = practice.right, missed = practice.missed))
                .named("practice-score"),
        );
    let comment = Some(comments(study, practice, stage)).filter(|it| !it.is_empty()).map(|it| {
        let text = El::column(0.0).child(ui.text(replay::shown_comment(&it), font::SMALL));
        ui.card(0.0).padding(space::ROOMY, space::NORMAL).grow(1.0).child(ui.scrolling_text(
            "comments",
            ui.board().revision(),
            text,
        ))
    });
    let sides = Side::BOTH.map(|side| (side, text::side(ui, rules, side)));
    let show = ui
        .button("show-moves")
        .bound(KeyAction::Hint)
        .enabled(stage == Stage::Player && !practice.is_shown);
    let another = ui.button("another-line");
    let another = if stage == Stage::Ended {
        another.primary().quiet_key(Shortcut::Key(KeyCode::Enter))
    } else {
        another
    };
    El::column(space::NORMAL)
        .grow(1.0)
        .child(
            ui.section("you-play", ui.choice("practice-side", sides, practice.side, Practise::As)),
        )
        .child(state)
        .child(comment.unwrap_or_else(El::spacer))
        .child(show.on(Practise::ShowMoves))
        .child(another.bound(KeyAction::Restart).on(Practise::AnotherLine))
        .child(ui.button("stop-practice").escape().on(Practise::Stop))
}

/// What the library says of a bad move that was tried, and of the position. The latter may name the
/// answer, so it waits until the player asks or the line ends.
fn comments(study: &Replay, practice: &Practice, stage: Stage) -> String {
    let mut comments = Vec::new();
    comments.extend(practice.miss.as_ref().and_then(|miss| miss.objection.as_deref()));
    comments.extend(practice.avoided.iter().filter_map(|miss| miss.objection.as_deref()));
    if practice.is_shown || stage == Stage::Ended {
        comments.push(study.notes().comment.trim());
        comments.extend(study.position_info().comments.iter().map(String::as_str));
    }
    comments.join("\n").trim().to_owned()
}
