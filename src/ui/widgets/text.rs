//! Text in its usual sizes.

use bevy::prelude::*;
use wuzi_words::t;

use crate::ui::fonts::typeface;
use crate::ui::sizes::font;
use crate::ui::tree::{Content, Label};
use crate::ui::{El, Ui};

const WIDE_TITLE_SIZE: f32 = 32.0;

impl Ui<'_> {
    /// Makes a text that wraps, in the theme's usual colour.
    pub fn text(&self, text: String, size: f32) -> El {
        let color = self.colors.text;
        let label =
            Label { text, size, color, is_bold: false, wraps: true, justify: Justify::Left };
        El::new(Node::default()).with_content(Content::Text(label))
    }

    /// Makes a small, muted text.
    pub fn caption(&self, text: String) -> El {
        self.text(text, font::SMALL).color(self.colors.muted)
    }

    pub fn heading(&self, text: String) -> El {
        self.text(text, self.wide_or(font::TITLE, font::LARGE)).bold()
    }

    /// Makes a screen's title from a message.
    pub fn title(&self, message: &str) -> El {
        self.large_title(t!(self, message))
    }

    /// Shows any text as large as a screen's title.
    pub fn large_title(&self, text: String) -> El {
        self.text(text, self.wide_or(WIDE_TITLE_SIZE, font::TITLE)).bold()
    }

    /// Keeps a text on one line, as wide as its parent allows. If it is cut, it ends in an ellipsis.
    pub fn one_line(&self, id: impl Into<String>, mut text: El) -> El {
        let id = id.into();
        if let Content::Text(label) = &mut text.content
            && let Some(room) = self.measured_size(&id)
        {
            cut_to_width(label, room.x);
        }
        El::row(0.0).clipped().named(id).child(text.no_wrap())
    }
}

/// Replaces the end of a label with an ellipsis, if it is wider than this many layout pixels.
fn cut_to_width(label: &mut Label, width: f32) {
    let room = width / label.size;
    let typeface = typeface(label.is_bold);
    if typeface.width(&label.text) <= room {
        return;
    }
    let mut kept = String::new();
    let mut used = typeface.width("…");
    for (character, width) in label.text.chars().zip(typeface.char_widths(&label.text).iter()) {
        used += width;
        if used > room {
            break;
        }
        kept.push(character);
    }
    label.text = format!("{}…", kept.trim_end());
}
