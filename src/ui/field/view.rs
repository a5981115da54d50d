//! How a text field looks, closed and open.

use bevy::prelude::*;

use super::editing::OpenField;
use super::{CARET_WIDTH, Editing, Field, UseField, to_rect};
use crate::ui::controls::{Control, ControlKind};
use crate::ui::fonts::LINE_HEIGHT;
use crate::ui::intent::Intent;
use crate::ui::sizes::{font, height, radius, space, stroke};
use crate::ui::tree::Accessible;
use crate::ui::{El, Ui};

/// The height of one line of a field's text.
const LINE: f32 = font::BODY * LINE_HEIGHT;
/// A field for prose has room for this many lines from the start.
const PROSE_LINES: usize = 3;
const SELECTION_RADIUS: f32 = 2.0;

impl Ui<'_> {
    /// Shows a text field, which opens when it is pressed.
    pub fn field(&self, field: Field) -> El {
        match self.get::<Editing>().draft_of(field.id) {
            Some(open) => open_field(self, field, open),
            None => closed_field(self, field),
        }
    }

    /// Says whether the field with this id is open.
    pub fn is_editing(&self, id: &str) -> bool {
        self.get::<Editing>().open_id() == Some(id)
    }

    /// Shows why a field's text was refused, if it was.
    pub fn refusal(&self, id: &str) -> Option<El> {
        let (refused_id, reason) = self.get::<Editing>().refusal.as_ref()?;
        (*refused_id == id)
            .then(|| self.text(reason.clone(), font::SMALL).color(self.colors.warning))
    }
}

fn closed_field(ui: &Ui, field: Field) -> El {
    let text = if field.value.is_empty() { hint(ui, &field) } else { text_line(ui, &field.value) };
    let window = El::row(0.0).grow(1.0).child(text);
    let open = UseField::Open(field.clone());
    frame(field, window, open.into())
        .height(height::NORMAL)
        .fill(ui.colors.card, radius::BUTTON)
        .border(ui.colors.rim, stroke::NORMAL)
        .hover(ui.colors.button)
}

/// Draws each line, the selection and the caret where the editor has laid them out.
fn open_field(ui: &Ui, field: Field, open_field: &OpenField) -> El {
    let lines = draft_lines(ui, &field, open_field);
    let min_lines = if field.is_prose { PROSE_LINES.min(field.most_lines) } else { 1 };
    let text_height = LINE * lines.len().clamp(min_lines, field.most_lines) as f32;
    let text = El::column(0.0).floating().children(lines).style(|node| {
        node.left = px(-open_field.scroll.x);
        node.top = px(-open_field.scroll.y);
        node.align_items = AlignItems::Start;
    });
    let window = El::row(0.0)
        .grow(1.0)
        .height(text_height)
        .child(selection(ui, open_field))
        .child(text)
        .child(caret(ui, open_field))
        .child(composing_underline(ui, open_field));
    let field = Field { value: open_field.editor.text(), ..field };
    frame(field, window, Intent::default())
        .height(height::NORMAL - LINE + text_height)
        .fill(ui.colors.background, radius::BUTTON)
        .border(ui.colors.warning, stroke::NORMAL)
}

/// Makes the control that holds a field's window, with the text for a screen reader.
fn frame(field: Field, window: El, on_press: Intent) -> El {
    let window = window.clipped().named(field.window_name()).accessible(Accessible::Hidden);
    let letters = El::row(0.0).floating().accessible(Accessible::FieldText(field.value.clone()));
    let control =
        Control::new(field.id, field.label.clone(), ControlKind::Field(field), Some(on_press));
    El::row(0.0).padding(space::ROOMY, 0.0).clipped().child(window).child(letters).control(control)
}

fn text_line(ui: &Ui, text: &str) -> El {
    ui.text(text.into(), font::BODY).no_wrap().style(|node| node.flex_shrink = 0.0)
}

fn hint(ui: &Ui, field: &Field) -> El {
    text_line(ui, &field.hint).color(ui.colors.muted)
}

/// Returns the lines of the open field, or its hint if it is empty.
fn draft_lines(ui: &Ui, field: &Field, open_field: &OpenField) -> Vec<El> {
    let text = open_field.editor.plain.raw_text();
    if text.is_empty() {
        return vec![hint(ui, field).style(|node| node.margin.left = px(CARET_WIDTH))];
    }
    let Some(layout) = open_field.editor.plain.try_layout() else { return Vec::new() };
    let lines = layout.lines().map(|line| text.get(line.text_range()).unwrap_or(""));
    lines.map(|line| text_line(ui, line.trim_end()).height(LINE)).collect()
}

fn selection(ui: &Ui, open_field: &OpenField) -> El {
    let areas = open_field.editor.plain.selection_geometry();
    let highlights = areas.into_iter().map(|(area, _)| {
        over_text(open_field, to_rect(area)).fill(ui.colors.hover, SELECTION_RADIUS)
    });
    El::row(0.0).covering().children(highlights)
}

fn caret(ui: &Ui, open_field: &OpenField) -> Option<El> {
    let area = open_field.editor.plain.cursor_geometry(CARET_WIDTH)?;
    Some(over_text(open_field, to_rect(area)).fill(ui.colors.text, 0.0))
}

/// Underlines the text that an input method is still composing.
fn composing_underline(ui: &Ui, open_field: &OpenField) -> Option<El> {
    if !open_field.editor.plain.is_composing() {
        return None;
    }
    let mut line = to_rect(open_field.editor.plain.ime_cursor_area());
    line.min.y = line.max.y - stroke::THIN;
    Some(over_text(open_field, line).fill(ui.colors.text, 0.0))
}

/// Makes a box over a part of the text, wherever that has been scrolled to.
fn over_text(open_field: &OpenField, area: Rect) -> El {
    El::placed(Rect::from_corners(area.min - open_field.scroll, area.max - open_field.scroll))
}
