//! The comment on the position in the study's panel, which a click opens for editing.

use bevy::prelude::*;
use wuzi_study::{Change, Replay};
use wuzi_words::t;

use crate::saving::COMMENT_FIELD;
use crate::study::changes::ChangeStudy;
use crate::study::parts;
use crate::ui::intent::Intent;
use crate::ui::sizes::{space, stroke};
use crate::ui::{El, Field, Ui, UseField};

/// The field grows to this many lines, and then scrolls.
const FIELD_LINES: usize = 5;
const EMPTY_HEIGHT: f32 = 34.0;
const MIN_HEIGHT: f32 = 56.0;
const FOOTNOTE_FONT: f32 = 12.5;

/// Returns the field while it is open, and otherwise a card with the comments.
pub(super) fn view(ui: &Ui, study: &Replay) -> El {
    let field = Field::new(COMMENT_FIELD, t!(ui, "comment"), editable_comment(study), submit)
        .hint(t!(ui, "comment-hint"))
        .any_script()
        .lines(FIELD_LINES)
        .prose();
    if ui.is_editing(COMMENT_FIELD) {
        return ui.field(field);
    }
    card(ui, study).on_press(COMMENT_FIELD, t!(ui, "comment"), UseField::Open(field))
}

/// Returns the position's comment without the control characters that a field cannot hold.
fn editable_comment(study: &Replay) -> String {
    let comment = study.notes().comment.replace('\t', " ");
    comment.replace(|letter: char| letter.is_control() && letter != '\n', "")
}

/// Returns the intent to store what was typed. A comment that was only opened is left as it is.
fn submit(ui: &Ui, typed: &str) -> Result<Intent, String> {
    let is_changed = ui.board().study().is_some_and(|study| editable_comment(study) != typed);
    if is_changed {
        Ok(ChangeStudy::Edit(Change::Comment(typed.trim().into())).into())
    } else {
        Ok(Intent::default())
    }
}

/// Returns the position's own comment, and those that it has in another order of moves.
fn card(ui: &Ui, study: &Replay) -> El {
    let own = study.notes().comment.trim();
    let transposed = &study.position_info().comments;
    let is_empty = own.is_empty() && transposed.is_empty();
    let content = El::column(space::TIGHT)
        .child((!own.is_empty()).then(|| parts::comment_text(ui, own).named("comment-text")))
        .child((!transposed.is_empty()).then(|| transposed_comments(ui, transposed)))
        .child(is_empty.then(|| ui.caption(t!(ui, "comment-hint"))));

    let share = if is_empty { 0.0 } else { 1.0 };
    let min_height = if is_empty { EMPTY_HEIGHT } else { MIN_HEIGHT };
    ui.card(0.0)
        .padding(space::RELAXED, space::SNUG)
        .grow(share)
        .style(|node| node.min_height = px(min_height))
        .border(ui.colors.rim, stroke::NORMAL)
        .hover(ui.colors.button)
        .child(ui.scrolling_text("comments", ui.board().revision(), content))
}

fn transposed_comments(ui: &Ui, comments: &[String]) -> El {
    El::column(0.0)
        .child(parts::comment_text(ui, &comments.join("\n")).named("other-comments"))
        .child(ui.text(t!(ui, "from-other-order"), FOOTNOTE_FONT).color(ui.colors.muted))
}
