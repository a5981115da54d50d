//! Sliders and progress bars. Each shows a fraction from 0 to 1.

use bevy::prelude::*;

use crate::ui::sizes::{height, radius};
use crate::ui::{El, Ui};

const BAR_HEIGHT: f32 = 6.0;
const KNOB_SIZE: f32 = 20.0;

impl Ui<'_> {
    /// Draws a track with a knob. [`El::on_slide`] makes it a control.
    pub fn slider(&self, fraction: f32) -> El {
        let knob = El::row(0.0)
            .floating()
            .size(KNOB_SIZE, KNOB_SIZE)
            .fill(self.colors.text, KNOB_SIZE / 2.0)
            .style(|node| {
                node.left = percent(100.0 * fraction);
                node.margin.left = px(-KNOB_SIZE / 2.0);
            });
        El::row(0.0)
            .height(height::NORMAL)
            .fill(Color::NONE, radius::BUTTON)
            .child(strip(1.0, self.colors.rim).floating())
            .child(strip(fraction, self.colors.accent).floating())
            .child(knob)
    }

    /// Draws a progress bar in the theme's accent colour.
    pub fn progress(&self, fraction: f32) -> El {
        self.bar(fraction, self.colors.accent)
    }

    /// Draws a progress bar in any colour.
    pub fn bar(&self, fraction: f32, color: Color) -> El {
        El::row(0.0).fill(self.colors.hover, radius::TINY).child(strip(fraction, color))
    }
}

/// Draws a strip across a fraction of its parent's width.
fn strip(fraction: f32, color: Color) -> El {
    El::row(0.0)
        .height(BAR_HEIGHT)
        .fill(color, radius::TINY)
        .style(|node| node.width = percent(100.0 * fraction))
}
