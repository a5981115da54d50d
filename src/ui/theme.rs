//! Each theme's colours, as Bevy's.

use std::sync::LazyLock;

use bevy::prelude::*;
use wuzi_picture::{Palette, Rgba, Theme};

pub type Colors = Palette<Color>;

pub fn colors(theme: Theme) -> &'static Colors {
    static ALL: LazyLock<[Colors; Theme::ALL.len()]> =
        LazyLock::new(|| Theme::ALL.map(|theme| theme.palette().map(color)));
    &ALL[theme as usize]
}

fn color(rgba: Rgba) -> Color {
    if rgba.w == 0.0 { Color::NONE } else { Srgba::from_vec4(rgba).into() }
}

#[cfg(test)]
mod tests {
    use bevy::color::Luminance;

    use super::*;

    #[test]
    fn text_has_the_contrast_that_wcag_asks_for() {
        for theme in Theme::ALL {
            let p = colors(theme);
            let on_panels =
                [p.text, p.muted, p.warning, p.good, p.bad].into_iter().flat_map(|ink| {
                    [p.background, p.card, p.button, p.current].map(|ground| (ink, ground))
                });
            for (ink, ground) in on_panels.chain([(p.on_accent, p.accent), (p.ink, p.board)]) {
                let [a, b] = [ink, ground].map(|color| color.luminance() + 0.05);
                assert!(a.max(b) / a.min(b) >= 4.5, "{theme:?}: {ink:?} on {ground:?}");
            }
        }
    }

    #[test]
    fn nothing_is_red_but_what_is_bad() {
        let is_red = |color: Color| {
            let Hsla { hue, saturation, .. } = color.into();
            saturation > 0.4 && !(25.0..335.0).contains(&hue)
        };
        for p in Theme::ALL.map(colors) {
            assert!(is_red(p.bad) && is_red(p.bad_mark));
            assert!(
                ![p.accent, p.warning, p.good, p.good_mark, p.second_mark].into_iter().any(is_red)
            );
        }
    }
}
