//! The steps of an open chapter, as pictures that are joined by dots.

use bevy::prelude::*;
use wuzi_coach::path::{Chapter, Step};
use wuzi_words::t;

use crate::learn::path::{TakeStep, step_picture};
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::sizes::{font, radius, space};
use crate::ui::{El, Ui, grid};

/// An upright phone has this many steps in a row. The other forms have them all in one.
const TALL_COLUMNS: usize = 3;
const PICTURE_SIZE: f32 = 72.0;
const NARROW_PICTURE_SIZE: f32 = 48.0;
/// The room between a picture and the outside of its frame.
const FRAME_MARGIN: f32 = 11.0;
const NARROW_FRAME_MARGIN: f32 = 8.0;
const FRAME_STROKE: f32 = 3.0;
/// A frame's corners have this share of its width as their radius.
const FRAME_ROUNDNESS: f32 = 0.24;
const STAR_SIZE: f32 = 14.0;
const DOT_SIZE: f32 = 5.0;
/// The dots are about this far apart.
const DOT_PITCH: f32 = 11.0;

/// Returns a chapter's steps, of which `suggested` is framed in gold.
pub(super) fn step_tiles(ui: &Ui, chapter: &Chapter, suggested: Step) -> El {
    let count = chapter.steps.len();
    let columns = if ui.is_tall() { TALL_COLUMNS } else { count };
    let tile_width = ui.screen_layout().panel.width() / columns as f32;
    let dots_each_side = ((tile_width - frame_size(ui)) / 2.0 / DOT_PITCH) as usize;
    let tiles = chapter.steps.iter().enumerate().map(|(index, &step)| {
        let dots_before = if index == 0 { 0 } else { dots_each_side };
        let dots_after = if index + 1 == count { 0 } else { dots_each_side };
        let picture = El::row(0.0)
            .child(dots(ui, dots_before))
            .child(framed_picture(ui, step, step == suggested))
            .child(dots(ui, dots_after));
        tile(ui, step, step == suggested, picture)
    });
    grid(columns, tiles).style(|node| {
        node.column_gap = px(0);
        node.row_gap = px(0);
    })
}

/// Returns the control that opens a step, with its name under its picture.
fn tile(ui: &Ui, step: Step, is_suggested: bool, picture: El) -> El {
    let name = text::step_name(ui, step);
    let is_done = ui.get::<Progress>().is_done(step);
    let color = if is_done || is_suggested { ui.colors.text } else { ui.colors.muted };
    let label = ui.text(name.clone(), ui.wide_or(font::SMALL, font::TINY)).bold().color(color);
    let spoken = if is_done { t!(ui, "step-is-done", step = name) } else { name };
    El::column(space::CLOSE)
        .padding(0.0, space::SNUG)
        .fill(Color::NONE, radius::CARD)
        .hover(ui.colors.button)
        .child(picture)
        .child(El::column(0.0).padding(space::THIN, 0.0).child(label.justify(Justify::Center)))
        .on_press(step.id(), spoken, TakeStep(step))
}

/// Returns a step's picture in a frame whose colour says how it stands, with any stars at its foot.
fn framed_picture(ui: &Ui, step: Step, is_suggested: bool) -> El {
    let progress = ui.get::<Progress>();
    let color = if progress.is_done(step) {
        ui.colors.good
    } else if is_suggested {
        ui.colors.accent
    } else {
        ui.colors.rim
    };
    let size = frame_size(ui);
    let star_count = progress.step_stars(step);
    El::row(0.0)
        .size(size, size)
        .centered()
        .fill(ui.colors.card, size * FRAME_ROUNDNESS)
        .border(color, FRAME_STROKE)
        .child(step_picture(ui, step, ui.wide_or(PICTURE_SIZE, NARROW_PICTURE_SIZE)))
        .child((star_count > 0).then(|| stars_on_frame(ui, star_count)))
}

fn frame_size(ui: &Ui) -> f32 {
    ui.wide_or(PICTURE_SIZE + 2.0 * FRAME_MARGIN, NARROW_PICTURE_SIZE + 2.0 * NARROW_FRAME_MARGIN)
}

/// Returns stars that lie across the lower edge of a frame.
fn stars_on_frame(ui: &Ui, count: usize) -> El {
    ui.stars(count, STAR_SIZE)
        .fill(ui.colors.card, STAR_SIZE / 2.0)
        .floating()
        .style(|node| node.bottom = px(-(STAR_SIZE + FRAME_STROKE) / 2.0))
}

/// Returns half of the dotted line between two steps.
fn dots(ui: &Ui, count: usize) -> El {
    let dot = |_| El::row(0.0).size(DOT_SIZE, DOT_SIZE).fill(ui.colors.rim, DOT_SIZE / 2.0);
    El::row(0.0)
        .grow(1.0)
        .style(|node| node.justify_content = JustifyContent::SpaceAround)
        .children((0..count).map(dot))
}
