//! Text fields.
//!
//! A view describes a [`Field`] and shows it with `ui.field` ([`view`]). At most one field is open
//! ([`editing`]). That one takes the keys and the pointer ([`input`]), and hands them to its [`editor`].

mod editing;
mod editor;
mod input;
mod view;

use std::sync::Arc;

use bevy::prelude::*;
use parley::BoundingBox;

pub use self::editing::{Editing, UseField};
use super::Ui;
use super::intent::{Intent, Then};

const CARET_WIDTH: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((editing::plugin, input::plugin));
}

/// A function that returns the intent that a text asks for, or the reason why it is refused.
type Parser = Arc<dyn Fn(&Ui, &str) -> Result<Intent, String> + Send + Sync>;

/// A description of a text field: what it holds, and what its text means.
#[derive(Clone)]
pub struct Field {
    id: &'static str,
    pub(super) value: String,
    parse: Parser,
    /// What a screen reader calls the field.
    label: String,
    hint: String,
    uses_input_method: bool,
    most_lines: usize,
    is_prose: bool,
    on_leave: OnLeave,
}

/// What a click elsewhere does to an open field.
#[derive(Clone, Copy, PartialEq)]
enum OnLeave {
    Submit,
    Cancel,
    /// The field stays open for as long as its dialog, whose buttons decide.
    Stay,
}

impl Field {
    /// Makes a field of one line. `parse` turns its text into an intent, or says why it is refused.
    pub fn new(
        id: &'static str,
        label: String,
        value: String,
        parse: impl Fn(&Ui, &str) -> Result<Intent, String> + Send + Sync + 'static,
    ) -> Self {
        Self {
            id,
            value,
            parse: Arc::new(parse),
            hint: label.clone(),
            label,
            uses_input_method: false,
            most_lines: 1,
            is_prose: false,
            on_leave: OnLeave::Submit,
        }
    }

    /// Sets the text that is shown while the field is empty, in place of its label.
    pub fn hint(self, hint: String) -> Self {
        Self { hint, ..self }
    }

    /// Turns the input method on, for names and paths.
    pub fn any_script(self) -> Self {
        Self { uses_input_method: true, ..self }
    }

    /// Lets the field grow to this many lines before it scrolls. Shift+Enter starts a line.
    pub fn lines(self, most_lines: usize) -> Self {
        Self { most_lines, ..self }
    }

    /// Suits the field to a text that is added to and not replaced: the text may be long, the field
    /// opens with the caret at its end, and Esc keeps what was typed.
    pub fn prose(self) -> Self {
        Self { is_prose: true, ..self }
    }

    /// Makes a click elsewhere drop what was typed, so that only Enter submits the field.
    pub fn transient(self) -> Self {
        Self { on_leave: OnLeave::Cancel, ..self }
    }

    /// Keeps the field open for as long as its dialog, whose buttons submit or cancel it.
    pub fn in_dialog(self) -> Self {
        Self { on_leave: OnLeave::Stay, ..self }
    }

    /// Returns an intent that does the same as typing this text and pressing Enter.
    pub(super) fn submit_text(&self, text: &str) -> Intent {
        UseField::Open(Self { value: text.into(), ..self.clone() }).then(UseField::Submit)
    }

    /// Returns the name of the box through which the field's text is seen.
    fn window_name(&self) -> String {
        format!("{}-text", self.id)
    }
}

fn to_rect(area: BoundingBox) -> Rect {
    Rect::new(area.x0 as f32, area.y0 as f32, area.x1 as f32, area.y1 as f32)
}
