//! The screen that shows the diagram as it will be saved, beside the choices for it.

use bevy::prelude::*;
use wuzi_picture::{PictureFormat, Shape};
use wuzi_words::t;

use super::{DiagramOptions, choices, figure};
use crate::saving::files::AskForPath;
use crate::ui::navigation::{FilePurpose, Screen};
use crate::ui::sizes::space;
use crate::ui::{AddViews, Editing, El, Ui, bottom_bar};

const CHOICES_WIDTH: f32 = 380.0;
const BUTTON_WIDTH: f32 = 190.0;
/// The height that the title and the buttons take.
const FRAME_HEIGHT: f32 = 124.0;
/// The preview gets this share of the screen's height in the tall form.
const TALL_PREVIEW_SHARE: f32 = 0.45;
const MIN_PREVIEW_ROOM: Vec2 = Vec2::splat(16.0);
const MAX_PREVIEW_SCALE: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Picture, view);
}

fn view(ui: &Ui) -> El {
    let body = if ui.is_tall() {
        El::column(space::RELAXED).child(preview(ui)).child(choices::view(ui))
    } else {
        El::row(space::PAGE)
            .grow(1.0)
            .style(|node| node.align_items = ui.wide_or(AlignItems::Center, AlignItems::Start))
            .child(choices::view(ui).width(CHOICES_WIDTH))
            .child(preview(ui))
    };
    let save_buttons = PictureFormat::ALL.map(|format| save_button(ui, format));
    El::column(space::ROOMY).child(ui.title("picture")).child(body).child(bottom_bar(
        ui,
        BUTTON_WIDTH,
        save_buttons,
    ))
}

fn save_button(ui: &Ui, format: PictureFormat) -> El {
    let extension = format.extension();
    let label = t!(ui, "save-format", format = extension.to_uppercase());
    ui.labelled(format!("save/{extension}"), label).on(AskForPath(FilePurpose::Picture(format)))
}

/// Returns the diagram, as large as there is room for. It shows a caption while that is typed.
fn preview(ui: &Ui) -> El {
    let mut style = ui.get::<DiagramOptions>().style.clone();
    if let Some(typed) = ui.get::<Editing>().typed(choices::CAPTION_FIELD) {
        style.caption = typed;
    }
    let figure = figure(ui.board(), ui.settings(), style);
    let proportions = figure.proportions();
    let scale = (preview_room(ui) / proportions).min_element().min(MAX_PREVIEW_SCALE);
    let size = (proportions * scale).floor();
    let picture = El::picture(Shape::Figure(figure.into()), size, Color::WHITE).named("preview");
    El::column(0.0).grow(1.0).centered().child(picture)
}

fn preview_room(ui: &Ui) -> Vec2 {
    let page = ui.screen_layout().panel.size();
    if ui.is_tall() {
        page.with_y(page.y * TALL_PREVIEW_SHARE)
    } else {
        let taken = Vec2::new(CHOICES_WIDTH + space::PAGE, FRAME_HEIGHT);
        (page - taken).max(MIN_PREVIEW_ROOM)
    }
}
