//! The coach's words on one move of the whole review, with the key to its marks on the board.

use bevy::prelude::*;
use wuzi_coach::ReviewedMove;
use wuzi_picture::Shape;
use wuzi_words::t;

use super::actions::action_rows;
use crate::learn::demo::Demo;
use crate::learn::marks::{points_to_watch, shown_error};
use crate::text::{self, Coach};
use crate::ui::sizes::{font, space};
use crate::ui::{El, Ui};

const TITLE_FONT: f32 = 16.5;
const KEY_MARK_SIZE: f32 = 14.0;

/// Returns a move's title, its explanation and its buttons. A narrow form has the buttons after the
/// first sentence, so that both are in view.
pub(super) fn remark(ui: &Ui, reviewed: &ReviewedMove) -> Vec<El> {
    let rules = ui.board().rules();
    let title = ui.text(text::move_title(ui, rules, reviewed), ui.wide_or(TITLE_FONT, font::NOTE));
    let mut lead = match line_sentence(ui) {
        Some(sentence) => vec![sentence],
        None => Coach::new(ui, rules).comment_sentences(reviewed),
    };
    let rest = lead.split_off(ui.wide_or(lead.len(), lead.len().min(1)));
    let paragraph = |sentences, id: &str| {
        text::paragraph(ui, sentences).map(|words| ui.text(words, font::SMALL).named(id))
    };

    let mut lines = vec![title.bold().named("remark")];
    lines.extend(paragraph(lead, "explanation"));
    let buttons = action_rows(ui, Some(reviewed));
    if ui.is_narrow() {
        lines.extend(buttons);
        lines.extend(paragraph(rest, "explanation-rest"));
        lines.extend(key(ui, reviewed));
    } else {
        lines.extend(key(ui, reviewed));
        lines.extend(buttons);
    }
    lines
}

/// Says what the line on show has come to. It stands in for the comment, whose points the line's
/// stones may cover.
fn line_sentence(ui: &Ui) -> Option<String> {
    let demo = ui.get::<Demo>();
    let (index, effect) = demo.subject.and(demo.key_stone())?;
    let first_side = ui.board().game().to_move();
    let side = if index % 2 == 0 { first_side } else { !first_side };
    Some(Coach::new(ui, ui.board().rules()).numbered_stone(index + 1, side, effect))
}

/// Returns the row that says what each mark on the board stands for.
fn key(ui: &Ui, reviewed: &ReviewedMove) -> Option<El> {
    let why = shown_error(ui).filter(|_| ui.get::<Demo>().subject.is_none())?;
    let entry = |shape, color, message| {
        let mark = El::shape(shape, KEY_MARK_SIZE, color);
        El::row(space::TIGHT).child(mark).child(ui.caption(t!(ui, message)).no_wrap())
    };
    let has_diamonds = points_to_watch(why, ui.board().game()).next().is_some();
    let row = El::row(space::ROOMY)
        .wrapping()
        .child(reviewed.played.point.map(|_| entry(Shape::Ring, ui.colors.bad, "key-played")))
        .child(why.better.as_ref().map(|_| entry(Shape::Tick, ui.colors.good, "key-better")))
        .child(has_diamonds.then(|| entry(Shape::Diamond, ui.colors.bad, "key-reply")));
    Some(row.named("key"))
}
