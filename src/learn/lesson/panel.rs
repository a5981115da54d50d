//! The panel beside a lesson's page: its sentence, and the ways to turn it.

use bevy::prelude::*;
use wuzi_coach::Showing;
use wuzi_picture::Shape;
use wuzi_words::t;

use super::TurnTo;
use crate::game::board::Mode;
use crate::game::panel::{self, AddPanel};
use crate::text;
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Shortcut, Ui};

const DOT_SIZE: f32 = 9.0;
/// The card is at least this high, so that the buttons under it stay where they are.
const CARD_HEIGHT: f32 = 250.0;
/// The widths of the buttons beside the main one, in a narrow form.
const BACK_WIDTH: f32 = 76.0;
const PREVIOUS_WIDTH: f32 = 52.0;

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Mode::Lesson, view);
}

fn view(ui: &Ui) -> Option<El> {
    let showing = ui.board().lesson()?;
    let panel = El::column(space::NORMAL)
        .style(|node| node.justify_content = JustifyContent::Center)
        .child(page_card(ui, showing))
        .children(panel::messages(ui))
        .children(button_rows(ui, showing))
        .child(panel::footer(ui));
    Some(panel)
}

/// Returns the card with the lesson's name, a dot for each page, and this page's sentence.
fn page_card(ui: &Ui, showing: &Showing) -> El {
    let name = text::topic_name(ui, showing.topic());
    let title = if ui.is_narrow() { ui.caption(name) } else { ui.large_title(name) };
    let dots = (0..showing.page_count()).map(|index| {
        let color = if index <= showing.index() { ui.colors.accent } else { ui.colors.rim };
        El::shape(Shape::Disc, DOT_SIZE, color)
    });
    let sentence = ui.text(text::lesson_page(ui, showing), ui.wide_or(font::LARGE, font::LABEL));
    ui.card(ui.wide_or(space::ROOMY, space::THIN))
        .style(|node| node.min_height = px(ui.wide_or(CARD_HEIGHT, 0.0)))
        .child(El::row(space::SNUG).child(title.named("status").grow(1.0)).children(dots))
        .child(sentence.named("lesson-sentence"))
}

fn button_rows(ui: &Ui, showing: &Showing) -> Vec<El> {
    let label = if showing.is_last() { t!(ui, "page-to-questions") } else { t!(ui, "page-next") };
    let next = ui
        .labelled("page-next", label)
        .default_action()
        .quiet_key(Shortcut::Key(KeyCode::ArrowRight))
        .on(TurnTo(showing.index() + 1));
    let previous = ui
        .labelled(
            "page-previous",
            if ui.is_narrow() { "←".into() } else { t!(ui, "page-previous") },
        )
        .spoken("page-previous")
        .quiet_key(Shortcut::Key(KeyCode::ArrowLeft))
        .enabled(showing.index() > 0)
        .on(TurnTo(showing.index().saturating_sub(1)));
    let back = ui.button("back").escape().on(panel::back_intent(ui));
    if ui.is_narrow() {
        let row = El::row(space::NORMAL)
            .child(back.width(BACK_WIDTH))
            .child(previous.width(PREVIOUS_WIDTH))
            .child(next.grow(1.0));
        return vec![row.pinned()];
    }
    let skip = ui.button("skip").on(TurnTo(showing.page_count()));
    vec![next.height(height::LARGE), ui.buttons([back, previous, skip])]
}
