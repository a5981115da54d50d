//! Small pictures that stand among text.

use bevy::prelude::*;
use wuzi_coach::progress::MOST_STARS;
use wuzi_engine::Level;
use wuzi_picture::{Avatar, Diagram, Mood, Shape, Symbol};
use wuzi_rules::{Color as Side, Rules};
use wuzi_words::t;

use crate::ui::sizes::{font, space};
use crate::ui::tree::Accessible;
use crate::ui::{El, Ui};

const CHEVRON_SIZE: f32 = 14.0;
const KEYCAP_HEIGHT: f32 = 25.0;
const KEYCAP_MIN_WIDTH: f32 = 26.0;
const KEYCAP_RADIUS: f32 = 5.0;
/// A badge's sign reaches this share of the badge's width from its centre.
const SIGN_REACH: f32 = 0.3;

impl Ui<'_> {
    /// Draws a side's stone, or its ✕ or ○.
    pub fn piece(&self, rules: Rules, side: Side, size: f32) -> El {
        El::shape(Shape::icon(rules, side), size, Color::WHITE)
    }

    /// Draws the face of one of the computer's levels.
    pub fn face(&self, level: Level, size: f32) -> El {
        self.face_in_mood(level, Mood::Calm, size)
    }

    /// Draws a level's face as it reacts to a game.
    pub fn face_in_mood(&self, level: Level, mood: Mood, size: f32) -> El {
        let rank = Level::ALL.into_iter().position(|other| other == level).unwrap_or(0);
        El::shape(Shape::Face(rank, mood), size, Color::WHITE)
    }

    /// Draws the small arrow at the end of a card that leads somewhere.
    pub fn chevron(&self) -> El {
        El::shape(Shape::Symbol(Symbol::ChevronRight), CHEVRON_SIZE, self.colors.muted)
    }

    /// Draws a player's own picture.
    pub fn avatar(&self, avatar: Avatar, size: f32) -> El {
        El::shape(Shape::Avatar(avatar), size, Color::WHITE)
    }

    /// Draws a symbol in the colour of text.
    pub fn symbol(&self, symbol: Symbol, size: f32) -> El {
        El::shape(Shape::Symbol(symbol), size, self.colors.text)
    }

    /// Draws a row of stars, of which so many are lit.
    pub fn stars(&self, lit: usize, size: f32) -> El {
        let stars = (0..MOST_STARS).map(|index| {
            let color = if index < lit { self.colors.accent } else { self.colors.rim };
            El::shape(Shape::Star, size, color)
        });
        let label = t!(self, "stars-earned", n = lit, total = MOST_STARS);
        El::row(0.0).children(stars).accessible(Accessible::Text(label))
    }

    /// Draws a small board.
    pub fn diagram(&self, diagram: Diagram, size: f32) -> El {
        El::shape(Shape::Diagram(diagram.into()), size, Color::WHITE)
    }

    /// Draws a sign on a coloured disc.
    pub fn badge(&self, sign: Shape, size: f32, color: Color) -> El {
        let sign_size = (size * SIGN_REACH).round() * 2.0;
        let sign = El::shape(sign, sign_size, self.colors.card);
        El::row(0.0).size(size, size).centered().fill(color, size / 2.0).child(sign)
    }

    /// Draws a key of the keyboard.
    pub fn keycap(&self, label: String) -> El {
        El::row(0.0)
            .centered()
            .height(KEYCAP_HEIGHT)
            .padding(space::CLOSE, 0.0)
            .style(|node| node.min_width = px(KEYCAP_MIN_WIDTH))
            .fill(self.colors.hover, KEYCAP_RADIUS)
            .child(self.text(label, font::TINY).no_wrap())
    }
}
