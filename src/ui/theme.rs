//! Each theme's colours, as Bevy's.

use std::sync::LazyLock;

use bevy::prelude::*;
use wuzi_picture::{Palette, Rgba, Theme};

/// A theme's palette, in Bevy's `Color`.
pub type Colors = Palette<Color>;

pub fn colors(theme: Theme) -> &'static Colors {
    static ALL: LazyLock<[Colors; Theme::ALL.len()]> =
        LazyLock::new(|| Theme::ALL.map(|theme| theme.palette().map(to_bevy_color)));
    &ALL[theme as usize]
}

fn to_bevy_color(rgba: Rgba) -> Color {
    if rgba.w == 0.0 { Color::NONE } else { Srgba::from_vec4(rgba).into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_red_but_what_is_bad() {
        let is_red = |color: Color| {
            let Hsla { hue, saturation, .. } = color.into();
            saturation > 0.4 && !(25.0..335.0).contains(&hue)
        };
        for colors in Theme::ALL.map(colors) {
            assert!(is_red(colors.bad) && is_red(colors.bad_mark));
            let others =
                [colors.accent, colors.warning, colors.good, colors.good_mark, colors.second_mark];
            assert!(!others.into_iter().any(is_red));
        }
    }
}
