//! The button. It is built in a chain, such as `ui.button("back").escape().on(Go::Back)`.

mod look;

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_words::t;

use self::look::Look;
use crate::ui::controls::{Control, ControlKind, Shortcut};
use crate::ui::intent::Intent;
use crate::ui::keys::{KeyAction, key_label};
use crate::ui::sizes::font;
use crate::ui::tree::Accessible;
use crate::ui::{El, Ui};

impl Ui<'_> {
    /// Starts a button whose label is a message, and whose id is that message's id.
    pub fn button(&self, message: &str) -> Button<'_> {
        self.labelled(message, t!(self, message))
    }

    /// Starts a button with any id and label.
    pub fn labelled(&self, id: impl Into<String>, label: String) -> Button<'_> {
        Button {
            ui: self,
            id: id.into(),
            label,
            spoken_label: None,
            aside: None,
            icon: None,
            face: None,
            shortcuts: Vec::new(),
            look: Look::Plain,
            text_size: font::BODY,
            is_enabled: true,
            kind: ControlKind::Button,
        }
    }

    /// Starts a small button with no background, whose label and id are a message's.
    pub fn link(&self, message: &str) -> Button<'_> {
        self.labelled_link(message, t!(self, message))
    }

    /// Starts a small button with no background, and with any id and label.
    pub fn labelled_link(&self, id: impl Into<String>, label: String) -> Button<'_> {
        Button { look: Look::Link, ..self.labelled(id, label).small() }
    }
}

/// A button that is being built. [`Button::on`] finishes it.
pub struct Button<'u> {
    ui: &'u Ui<'u>,
    id: String,
    label: String,
    spoken_label: Option<String>,
    aside: Option<String>,
    icon: Option<Shape>,
    face: Option<El>,
    shortcuts: Vec<Shortcut>,
    look: Look,
    text_size: f32,
    is_enabled: bool,
    kind: ControlKind,
}

impl Button<'_> {
    /// Finishes the button with the intent that it sends.
    pub fn on(mut self, intent: impl Into<Intent>) -> El {
        let button = self.draw();
        let label = self.spoken_label.unwrap_or(self.label);
        if !self.is_enabled {
            return button.accessible(Accessible::DisabledButton(label));
        }
        let control = Control::new(self.id, label, self.kind, Some(intent.into()));
        button.control(Control { shortcuts: self.shortcuts, ..control })
    }

    /// Finishes a button that steps through moves, and is disabled if it has no intent. It takes its
    /// keys even then, so that an arrow at the last move does not move the focus.
    pub fn on_step(self, intent: Option<Intent>) -> El {
        let idle_keys = if intent.is_none() { self.shortcuts.clone() } else { Vec::new() };
        let button = self.enabled(intent.is_some()).on(intent.unwrap_or_default());
        button.children(idle_keys.into_iter().map(|key| El::shortcut(key, Intent::default())))
    }

    /// Gives the button a key, and shows it if there is room.
    pub fn key(self, shortcut: Shortcut) -> Self {
        if self.ui.is_narrow() {
            return self.quiet_key(shortcut);
        }
        let command = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        let name = match shortcut {
            Shortcut::Bound(action) => self.ui.key_label(action),
            Shortcut::Key(key) => key_label(self.ui, key),
            Shortcut::Command(key) => format!("{command}+{}", key_label(self.ui, key)),
        };
        self.aside(name).quiet_key(shortcut)
    }

    /// Gives the button the key that the player has bound to an action.
    pub fn bound(self, action: KeyAction) -> Self {
        self.key(Shortcut::Bound(action))
    }

    /// Gives the button the Esc key.
    pub fn escape(self) -> Self {
        self.key(Shortcut::Key(KeyCode::Escape))
    }

    /// Gives the button a key without showing it.
    pub fn quiet_key(mut self, shortcut: Shortcut) -> Self {
        self.shortcuts.push(shortcut);
        self
    }

    /// Shows a small text at the right.
    pub fn aside(self, aside: String) -> Self {
        Self { aside: Some(aside), ..self }
    }

    /// Shows a picture in place of the label, which is left for screen readers.
    pub fn icon(self, shape: Shape) -> Self {
        Self { icon: Some(shape), ..self }
    }

    /// Shows a picture at the left edge, with the label beside it.
    pub fn face(self, face: El) -> Self {
        Self { face: Some(face), ..self }
    }

    /// Gives a screen reader a message to say, where the label is a sign and not a word.
    pub fn spoken(self, message: &str) -> Self {
        Self { spoken_label: Some(t!(self.ui, message)), ..self }
    }

    /// Makes the button stand out as the screen's main action.
    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    /// Makes the button the main action, which Enter presses, and so does the key for yes.
    pub fn default_action(self) -> Self {
        self.primary().key(Shortcut::Key(KeyCode::Enter)).quiet_key(Shortcut::Bound(KeyAction::Yes))
    }

    /// Makes the button one of a group, of which one is chosen.
    pub fn chosen(self, is_chosen: bool) -> Self {
        let look = if is_chosen { Look::Selected } else { self.look };
        Self { look, kind: ControlKind::Choice { is_chosen }, ..self }
    }

    /// Makes the button turn something on and off. One with an icon shows that by the icon alone.
    pub fn toggle(self, is_on: bool) -> Self {
        let look = if is_on && self.icon.is_none() { Look::Selected } else { self.look };
        Self { look, kind: ControlKind::Toggle { is_on }, ..self }
    }

    pub fn small(self) -> Self {
        Self { text_size: font::SMALL, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }
}
