//! Rows of buttons.

use bevy::prelude::*;
use wuzi_words::t;

use crate::ui::intent::Intent;
use crate::ui::sizes::{height, space};
use crate::ui::{El, Ui};

const TOOLBAR_BUTTON_PADDING: f32 = 1.0;

impl Ui<'_> {
    /// Puts buttons side by side, in equal shares of the width. In a narrow form they may wrap.
    pub fn buttons(&self, buttons: impl IntoIterator<Item = El>) -> El {
        if self.is_narrow() {
            let buttons = buttons.into_iter().map(share_width);
            return El::row(space::TIGHT).wrapping().children(buttons);
        }
        let row = El::row(space::NORMAL).children(buttons);
        let columns = row.children.len().max(1) as u16;
        row.style(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
        })
    }

    /// Makes a low, tight row of buttons, for a panel that has many.
    pub fn toolbar(&self, buttons: impl IntoIterator<Item = El>) -> El {
        let shrink = |button: El| button.height(height::SMALL).padding(TOOLBAR_BUTTON_PADDING, 0.0);
        let row = self.buttons(buttons.into_iter().map(shrink));
        row.style(|node| node.column_gap = px(space::TIGHT))
    }

    /// Lets the player choose one of a few values. The buttons' ids are `group/0`, `group/1` and so on.
    pub fn choice<T: PartialEq, I: Into<Intent>>(
        &self,
        group: &str,
        options: impl IntoIterator<Item = (T, String)>,
        current: T,
        choose: impl Fn(T) -> I,
    ) -> El {
        let buttons = options.into_iter().enumerate().map(|(index, (value, label))| {
            let id = format!("{group}/{index}");
            self.labelled(id, label).chosen(value == current).on(choose(value))
        });
        self.buttons(buttons)
    }

    /// Lets the player choose between Off and On.
    pub fn switch<I: Into<Intent>>(&self, group: &str, is_on: bool, set: fn(bool) -> I) -> El {
        let options = [(false, t!(self, "off")), (true, t!(self, "on"))];
        self.choice(group, options, is_on, set)
    }
}

/// Gives a button an equal share of its line, but no less than its label needs.
fn share_width(button: El) -> El {
    button.style(|node| {
        node.width = Val::Auto;
        node.flex_grow = 1.0;
        node.flex_basis = px(0);
    })
}
