//! A chapter of the path: closed as a row, or open as a card with its steps and a gold button.

use bevy::prelude::*;
use wuzi_coach::path::{Chapter, Step};
use wuzi_picture::Shape;
use wuzi_words::t;

use super::OpenChapter;
use super::steps::step_tiles;
use crate::learn::path::TakeStep;
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Shortcut, Ui};

/// The rows share the room that the open chapter leaves, within these heights.
const MIN_ROW_HEIGHT: f32 = 36.0;
const MAX_ROW_HEIGHT: f32 = 62.0;
const TICK_SIZE: f32 = 18.0;
const FACE_SIZE: f32 = 30.0;
const STAR_SIZE: f32 = 18.0;

/// Returns a closed chapter: its name, how far the player is, and its opponent with their stars.
pub(super) fn chapter_row(ui: &Ui, chapter: &'static Chapter) -> El {
    let progress = ui.get::<Progress>();
    let name = text::chapter_name(ui, chapter);
    let done_count = progress.steps_done(chapter);
    let is_finished = match chapter.opponent() {
        Some(level) => progress.is_done(Step::Beat(level)),
        None => done_count == chapter.steps.len(),
    };
    let tick = is_finished.then(|| El::shape(Shape::Tick, TICK_SIZE, ui.colors.good));
    let has_count = done_count > 0 && !ui.is_tall();
    let opponent = chapter.opponent().map(|level| {
        El::row(space::NORMAL)
            .child(ui.face(level, FACE_SIZE))
            .child(ui.stars(progress.stars(level), STAR_SIZE))
    });
    let label = ui.text(name.clone(), ui.wide_or(font::BODY, font::LABEL)).color(ui.colors.muted);
    let row = El::row(ui.wide_or(space::ROOMY, space::NORMAL))
        .child(tick)
        .child(label.grow(1.0))
        .child(has_count.then(|| ui.caption(count_done(ui, chapter)).no_wrap()))
        .child(opponent);

    let spoken = t!(ui, "caption-and-name", caption = name, name = count_done(ui, chapter));
    let card = ui
        .card(0.0)
        .padding(ui.wide_or(space::LOOSE, space::RELAXED), 0.0)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(row)
        .hover(ui.colors.button)
        .on_press(format!("chapter/{}", chapter.name), spoken, OpenChapter(chapter));
    if ui.is_narrow() {
        return card.style(|node| node.min_height = px(height::LARGE));
    }
    card.grow(1.0).style(|node| {
        node.min_height = px(MIN_ROW_HEIGHT);
        node.max_height = px(MAX_ROW_HEIGHT);
    })
}

/// Returns an open chapter, with its steps.
pub(super) fn chapter_card(ui: &Ui, chapter: &'static Chapter) -> El {
    let name = ui.text(text::chapter_name(ui, chapter), ui.wide_or(font::HEADING, font::LEAD));
    let count = ui.text(count_done(ui, chapter), ui.wide_or(font::BODY, font::SMALL));
    let heading = El::row(space::ROOMY)
        .padding(space::CLOSE, 0.0)
        .child(name.bold().named("open-chapter").grow(1.0))
        .child(count.color(ui.colors.muted).no_wrap().named("steps-done"));
    let suggested = suggested_step(ui.get::<Progress>(), chapter);
    let stars_note = matches!(suggested, Step::Beat(_))
        .then(|| ui.caption(t!(ui, "stars-of-a-win")).justify(Justify::Center));
    ui.card(space::CLOSE)
        .padding(ui.wide_or(space::WIDE, space::TIGHT), ui.wide_or(space::WIDE, space::NORMAL))
        .child(heading)
        .child(step_tiles(ui, chapter, suggested))
        .child(stars_note)
}

/// Returns the gold button, which opens the step that an open chapter suggests.
pub(super) fn chapter_button(ui: &Ui, chapter: &'static Chapter) -> El {
    let progress = ui.get::<Progress>();
    let step = suggested_step(progress, chapter);
    let message = if matches!(step, Step::Beat(level) if progress.needs_white(level)) {
        "once-more-as-white"
    } else if progress.is_done(step) {
        "once-more"
    } else if progress.next_step() == Some(step) && progress.has_begun_path() {
        "go-on-to"
    } else {
        "start-here"
    };
    ui.labelled("go-on", t!(ui, message, step = text::step_name(ui, step)))
        .primary()
        .key(Shortcut::Key(KeyCode::Enter))
        .on(TakeStep(step))
}

/// Returns the player's next step if it is in this chapter, and otherwise the first that is not
/// done. Of a chapter that is all done, it returns the last.
fn suggested_step(progress: &Progress, chapter: &Chapter) -> Step {
    let next = progress.next_step().filter(|step| chapter.steps.contains(step));
    let first_to_do = chapter.steps.iter().copied().find(|&step| !progress.is_done(step));
    next.or(first_to_do).unwrap_or(chapter.steps[chapter.steps.len() - 1])
}

fn count_done(ui: &Ui, chapter: &Chapter) -> String {
    t!(ui, "steps-done", n = ui.get::<Progress>().steps_done(chapter), total = chapter.steps.len())
}
