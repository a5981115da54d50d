//! Boxes that hold other widgets together.

use wuzi_words::t;

use crate::ui::intent::Intent;
use crate::ui::sizes::{radius, space, stroke};
use crate::ui::tree::Accessible;
use crate::ui::{El, Ui};

impl Ui<'_> {
    /// Makes a padded column on a background of its own.
    pub fn card(&self, gap: f32) -> El {
        let padding_x = self.wide_or(space::LOOSE, space::RELAXED);
        let padding_y = self.wide_or(space::ROOMY, space::NORMAL);
        El::column(gap)
            .fill(self.colors.card, radius::CARD)
            .border(self.colors.edge, stroke::NORMAL)
            .padding(padding_x, padding_y)
    }

    /// Makes a card that can be pressed.
    pub fn tile(&self, id: impl Into<String>, label: String, intent: impl Into<Intent>) -> El {
        self.card(space::TIGHT)
            .padding(space::CLOSE, space::NORMAL)
            .centered()
            .hover(self.colors.button)
            .on_press(id, label, intent)
    }

    /// Puts a message above a control, as its caption.
    pub fn section(&self, message: &str, content: El) -> El {
        let title = t!(self, message);
        El::column(space::SNUG)
            .child(self.caption(title.clone()))
            .child(content)
            .accessible(Accessible::Group(title))
    }
}
