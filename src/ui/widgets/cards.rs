//! Boxes that hold other widgets together.

use bevy::prelude::*;
use wuzi_picture::Symbol;
use wuzi_words::t;

use crate::ui::intent::Intent;
use crate::ui::sizes::{font, radius, space, stroke};
use crate::ui::tree::Accessible;
use crate::ui::{El, Ui, grid};

const SYMBOL_SIZE: f32 = 24.0;
const NARROW_SYMBOL_SIZE: f32 = 20.0;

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

    /// Makes a tile with a picture above a message, whose id is the tile's too.
    pub fn picture_tile(&self, message: &str, picture: El, intent: impl Into<Intent>) -> El {
        let label = t!(self, message);
        self.tile(message, label.clone(), intent)
            .padding(0.0, self.wide_or(space::RELAXED, space::TIGHT))
            .style(|node| node.row_gap = px(self.wide_or(space::CLOSE, space::HAIR)))
            .child(picture)
            .child(
                self.text(label, font::SMALL)
                    .justify(Justify::Center)
                    .accessible(Accessible::Hidden),
            )
    }

    /// Makes a tile with a symbol above a message, whose id is the tile's too.
    pub fn symbol_tile(&self, message: &str, symbol: Symbol, intent: impl Into<Intent>) -> El {
        let symbol = self.symbol(symbol, self.wide_or(SYMBOL_SIZE, NARROW_SYMBOL_SIZE));
        self.picture_tile(message, symbol, intent)
    }

    /// Puts tiles side by side, in equal shares of the width.
    pub fn tiles(&self, tiles: impl IntoIterator<Item = El>) -> El {
        let tiles = Vec::from_iter(tiles);
        let gap = self.wide_or(space::NORMAL, space::CLOSE);
        grid(tiles.len().max(1), tiles).style(|node| node.column_gap = px(gap))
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
