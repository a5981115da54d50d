//! A text field: what it holds, what its text means, and how it looks.

use std::sync::Arc;

use bevy::prelude::*;
use parley::BoundingBox;

use super::control::{Control, Kind};
use super::intent::{Intent, Then};
use super::sizes::{font, radius, space, stroke};
use super::speech::Speech;
use super::{Editing, El, LINE_HEIGHT, Ui, UseField};

pub(super) const CARET_WIDTH: f32 = 2.0;
const HEIGHT: f32 = 42.0;
const LINE: f32 = font::BODY * LINE_HEIGHT;
/// A field for prose has room for so many lines from the start.
const PROSE_LINES: usize = 3;

/// What a text asks for, or why it is refused.
type Meaning = Arc<dyn Fn(&Ui, &str) -> Result<Intent, String> + Send + Sync>;

#[derive(Clone)]
pub struct Field {
    pub(super) id: &'static str,
    pub(super) value: String,
    pub(super) meaning: Meaning,
    /// What a screen reader calls it.
    label: String,
    pub(super) hint: String,
    pub(super) takes_any_script: bool,
    pub(super) most_lines: usize,
    pub(super) is_prose: bool,
    pub(super) leaving: Leaving,
}

/// What a click elsewhere does to an open field.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leaving {
    Submits,
    Cancels,
    /// The field stays open for as long as its dialog, whose buttons decide.
    Stays,
}

impl Field {
    pub fn new(
        id: &'static str,
        label: String,
        value: String,
        meaning: impl Fn(&Ui, &str) -> Result<Intent, String> + Send + Sync + 'static,
    ) -> Self {
        let (meaning, hint, leaving) = (Arc::new(meaning), label.clone(), Leaving::Submits);
        Self {
            id,
            value,
            meaning,
            label,
            hint,
            takes_any_script: false,
            most_lines: 1,
            is_prose: false,
            leaving,
        }
    }

    /// Shown while the field is empty, in place of its label.
    pub fn hint(self, hint: String) -> Self {
        Self { hint, ..self }
    }

    /// Turns the input method on, for names and paths.
    pub fn any_script(self) -> Self {
        Self { takes_any_script: true, ..self }
    }

    /// Its text wraps, and Shift+Enter starts a line. It grows to so many lines, and then scrolls.
    pub fn lines(self, most_lines: usize) -> Self {
        Self { most_lines, ..self }
    }

    /// For a text that is added to and not replaced: it may be long, it opens with the caret at its
    /// end, and Esc keeps it.
    pub fn prose(self) -> Self {
        Self { is_prose: true, ..self }
    }

    /// Only Enter submits it; a click elsewhere drops what was typed.
    pub fn transient(self) -> Self {
        Self { leaving: Leaving::Cancels, ..self }
    }

    pub fn in_dialog(self) -> Self {
        Self { leaving: Leaving::Stays, ..self }
    }

    /// The same as typing this text into it, and pressing Enter.
    pub(super) fn enter(&self, text: &str) -> Intent {
        UseField::Open(Self { value: text.into(), ..self.clone() }).then(UseField::Submit)
    }

    /// The name of the box through which the field's text is seen.
    pub(super) fn window_name(&self) -> String {
        format!("{}-text", self.id)
    }
}

pub(super) fn to_rect(area: BoundingBox) -> Rect {
    Rect::new(area.x0 as f32, area.y0 as f32, area.x1 as f32, area.y1 as f32)
}

impl Ui<'_> {
    pub fn is_editing(&self, id: &str) -> bool {
        self.get::<Editing>().open_id() == Some(id)
    }

    /// Why a field's text was not taken.
    pub fn refusal(&self, id: &str) -> Option<El> {
        let (_, why) = self.get::<Editing>().refusal.as_ref().filter(|(field, _)| *field == id)?;
        Some(self.text(why.clone(), font::SMALL).color(self.colors.warning))
    }

    pub fn field(&self, field: Field) -> El {
        let colors = self.colors;
        let text = |text: &str| {
            self.text(text.into(), font::BODY).no_wrap().style(|n| n.flex_shrink = 0.0)
        };
        let hint = || text(&field.hint).color(colors.muted);
        let frame = El::row(0.0).height(HEIGHT).padding(space::ROOMY, 0.0).clipped();
        let finish = |frame: El, window: El, field: Field, press: Intent| {
            let window_name = field.window_name();
            let letters = El::row(0.0).floating().spoken(Speech::FieldText(field.value.clone()));
            let control =
                Control::new(field.id, field.label.clone(), Kind::Field(field), Some(press));
            let window = window.clipped().named(window_name).spoken(Speech::Hidden);
            frame.child(window).child(letters).control(control)
        };
        let draft = self.get::<Editing>().draft.as_ref().filter(|draft| draft.field.id == field.id);
        let Some(draft) = draft else {
            let shown = if field.value.is_empty() { hint() } else { text(&field.value) };
            let frame = frame
                .fill(colors.card, radius::BUTTON)
                .border(colors.rim, stroke::NORMAL)
                .hover(colors.button);
            return finish(
                frame,
                El::row(0.0).grow(1.0).child(shown),
                field.clone(),
                UseField::Open(field).into(),
            );
        };
        // The editor has laid the text out. Each of its lines is drawn where it put it.
        let (plain, corner) = (&draft.editor.plain, draft.scrolled);
        let placed =
            |rect: Rect| El::placed(Rect::from_corners(rect.min - corner, rect.max - corner));
        let lines = plain.try_layout().into_iter().flat_map(|layout| layout.lines());
        let lines: Vec<El> = match plain.raw_text() {
            "" => vec![hint().style(|node| node.margin.left = px(CARET_WIDTH))],
            all => lines
                .map(|line| text(all.get(line.text_range()).unwrap_or("").trim_end()).height(LINE))
                .collect(),
        };
        let fewest = if field.is_prose { PROSE_LINES.min(field.most_lines) } else { 1 };
        let height = LINE * lines.len().clamp(fewest, field.most_lines) as f32;
        let lines = El::column(0.0).floating().children(lines).style(|node| {
            (node.left, node.top, node.align_items) =
                (px(-corner.x), px(-corner.y), AlignItems::Start);
        });
        let selection = plain.selection_geometry().into_iter();
        let selection = selection.map(|(area, _)| placed(to_rect(area)).fill(colors.hover, 2.0));
        let composing = plain.is_composing().then(|| to_rect(plain.ime_cursor_area()));
        let underline =
            composing.map(|area| Rect { min: area.min.with_y(area.max.y - 1.0), ..area });
        let marks = plain.cursor_geometry(CARET_WIDTH).map(to_rect).into_iter().chain(underline);
        let window = El::row(0.0)
            .grow(1.0)
            .height(height)
            .child(El::row(0.0).covering().children(selection))
            .child(lines)
            .children(marks.map(|mark| placed(mark).fill(colors.text, 0.0)));
        let frame = frame.height(HEIGHT - LINE + height).fill(colors.background, radius::BUTTON);
        let field = Field { value: draft.editor.text(), ..field };
        finish(frame.border(colors.warning, stroke::NORMAL), window, field, Intent::default())
    }
}
