//! How a button is drawn.

use bevy::prelude::*;

use super::Button;
use crate::ui::El;
use crate::ui::fonts::typeface;
use crate::ui::sizes::{font, height, radius, space, stroke};
use crate::ui::tree::Accessible;

const ICON_SIZE: f32 = 20.0;
/// The padding at the sides of a button in the wide form, and of one that has a text at its right.
const SIDE_PADDING: f32 = 7.0;
const SIDE_PADDING_WITH_ASIDE: f32 = 11.0;
/// In a narrow form, a label wraps unless it leaves this much of the panel's width free.
const LABEL_MARGINS: f32 = 64.0;

/// The styles of button.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Plain,
    Primary,
    Selected,
    /// The button is text alone.
    Link,
}

/// The colours of one button.
struct ButtonColors {
    background: Color,
    hover: Color,
    text: Color,
    border: Color,
}

impl Button<'_> {
    /// Makes the button's box, which is not a control yet.
    pub(super) fn draw(&mut self) -> El {
        let colors = self.colors();
        let side_padding = self.side_padding();
        let height = if self.text_size == font::SMALL { height::PANEL } else { height::NORMAL };
        let justify = if self.aside.is_some() {
            JustifyContent::SpaceBetween
        } else {
            JustifyContent::Center
        };
        El::row(space::TIGHT)
            .height(height)
            .padding(side_padding, 0.0)
            .style(|node| node.justify_content = justify)
            .fill(colors.background, radius::BUTTON)
            .border(colors.border, stroke::NORMAL)
            .hover(colors.hover)
            .child(self.content(colors.text))
            .child(self.aside_text(colors.text))
    }

    fn colors(&self) -> ButtonColors {
        let theme = self.ui.colors;
        let plain = ButtonColors {
            background: theme.button,
            hover: theme.hover,
            text: theme.text,
            border: theme.edge,
        };
        let mut colors = match self.look {
            Look::Plain => plain,
            Look::Primary => ButtonColors {
                background: theme.accent,
                hover: theme.accent.mix(&theme.background, 0.15),
                text: theme.on_accent,
                border: Color::NONE,
            },
            // A border marks the selected button, unless the theme gives every button one.
            Look::Selected if theme.edge == Color::NONE => {
                ButtonColors { border: theme.text, ..plain }
            }
            Look::Selected => ButtonColors {
                background: theme.text,
                hover: theme.muted,
                text: theme.background,
                border: theme.text,
            },
            Look::Link => ButtonColors {
                background: Color::NONE,
                hover: theme.button,
                text: theme.muted,
                border: Color::NONE,
            },
        };
        if !self.is_enabled {
            colors.background = theme.card.mix(&theme.button, 0.4);
            colors.text = theme.muted.mix(&theme.card, 0.45);
        }
        colors
    }

    fn side_padding(&self) -> f32 {
        if self.face.is_some() {
            space::HAIR
        } else if self.aside.is_some() {
            SIDE_PADDING_WITH_ASIDE
        } else {
            self.ui.wide_or(SIDE_PADDING, 0.0)
        }
    }

    /// Returns the label with its pictures. A screen reader skips them, and reads the control's label.
    fn content(&mut self, color: Color) -> El {
        let label = match self.icon.take() {
            Some(icon) => El::shape(icon, ICON_SIZE, color),
            None => self.label_text(color),
        };
        let content = hidden(label);
        if let Some(face) = self.face.take() {
            return hidden(El::row(space::TIGHT).grow(1.0).child(face).child(content));
        }
        if self.ui.is_narrow() && self.aside.is_none() {
            // This box keeps the button wide enough for a finger, whatever padding it is given.
            let target = El::column(0.0).centered().padding(space::TIGHT, 0.0).style(|node| {
                node.min_width = px(height::TOUCH - 2.0 * stroke::NORMAL);
                node.flex_shrink = 1.0;
            });
            return hidden(target.child(content));
        }
        content
    }

    /// Returns the label on one line or, if a narrow panel is too small for that, wrapped.
    fn label_text(&self, color: Color) -> El {
        let ui = self.ui;
        let size = ui.wide_or(self.text_size, self.text_size.min(font::LABEL));
        let is_too_wide = ui.is_narrow()
            && size * typeface(self.is_bold()).width(&self.label)
                > ui.screen_layout().panel.width() - LABEL_MARGINS;
        if is_too_wide {
            self.text(&self.label, font::SMALL, color).justify(Justify::Center)
        } else {
            self.text(&self.label, size, color).no_wrap()
        }
    }

    fn aside_text(&self, label_color: Color) -> Option<El> {
        let aside = self.aside.as_ref()?;
        let is_muted = self.look == Look::Plain && self.is_enabled;
        let color = if is_muted { self.ui.colors.muted } else { label_color };
        Some(self.text(aside, font::TINY, color).no_wrap())
    }

    fn text(&self, text: &str, size: f32, color: Color) -> El {
        let text = self.ui.text(text.into(), size).color(color);
        if self.is_bold() { text.bold() } else { text }
    }

    fn is_bold(&self) -> bool {
        matches!(self.look, Look::Primary | Look::Selected)
    }
}

/// Hides a box from screen readers.
fn hidden(el: El) -> El {
    el.accessible(Accessible::Hidden)
}
