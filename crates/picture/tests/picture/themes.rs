//! The contrast of each theme's colours.

use wuzi_picture::{Rgba, Theme};

/// Returns a colour's relative luminance, as WCAG defines it.
fn luminance(color: Rgba) -> f32 {
    let linear = |channel: f32| {
        if channel <= 0.04045 { channel / 12.92 } else { ((channel + 0.055) / 1.055).powf(2.4) }
    };
    0.2126 * linear(color.x) + 0.7152 * linear(color.y) + 0.0722 * linear(color.z)
}

#[track_caller]
fn assert_contrast(theme: Theme, ink: Rgba, background: Rgba, min_ratio: f32) {
    let one = luminance(ink) + 0.05;
    let other = luminance(background) + 0.05;
    let ratio = one.max(other) / one.min(other);
    assert!(ratio >= min_ratio, "{theme:?}: {ink} on {background} has {ratio}");
}

#[test]
fn text_has_the_contrast_that_wcag_asks_for() {
    for theme in Theme::ALL {
        let colors = theme.palette();
        for ink in [colors.text, colors.muted, colors.warning, colors.good, colors.bad] {
            for panel in [colors.background, colors.card, colors.button, colors.current] {
                assert_contrast(theme, ink, panel, 4.5);
            }
        }
        assert_contrast(theme, colors.text, colors.hover, 4.5);
        assert_contrast(theme, colors.on_accent, colors.accent, 4.5);
        assert_contrast(theme, colors.ink, colors.board, 4.5);
    }
}

#[test]
fn marks_stand_out_from_the_board() {
    for theme in Theme::ALL {
        let colors = theme.palette();
        let min_ratio = if theme == Theme::HighContrast { 4.0 } else { 2.0 };
        for mark in [colors.good_mark, colors.bad_mark, colors.second_mark] {
            assert_contrast(theme, mark, colors.board, min_ratio);
        }
    }
}
