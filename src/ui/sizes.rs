//! The sizes and spacings of the screens, in layout pixels.
//!
//! A size that only one screen needs, such as the width of its table's column, is a named constant
//! in that screen's file.

/// The gaps between boxes, and the padding inside them.
pub mod space {
    pub const HAIR: f32 = 2.0;
    pub const THIN: f32 = 3.0;
    pub const TIGHT: f32 = 4.0;
    pub const SNUG: f32 = 5.0;
    pub const CLOSE: f32 = 6.0;
    /// The usual gap between two controls.
    pub const NORMAL: f32 = 8.0;
    /// The padding above and below what a card holds.
    pub const CARD: f32 = 9.0;
    pub const RELAXED: f32 = 10.0;
    pub const ROOMY: f32 = 12.0;
    pub const WIDE: f32 = 14.0;
    pub const LOOSE: f32 = 16.0;
    pub const SECTION: f32 = 20.0;
    pub const PAGE: f32 = 24.0;
}

/// The heights of text.
pub mod font {
    pub const TINY: f32 = 13.0;
    /// The size of captions and of small buttons.
    pub const SMALL: f32 = 14.5;
    /// The size of notes, and of the line under a heading.
    pub const NOTE: f32 = 15.5;
    pub const LABEL: f32 = 16.0;
    pub const BODY: f32 = 17.0;
    pub const LEAD: f32 = 18.0;
    pub const LARGE: f32 = 19.0;
    pub const HEADING: f32 = 20.0;
    pub const TITLE: f32 = 24.0;
}

/// The heights of buttons and rows.
pub mod height {
    pub const TINY: f32 = 28.0;
    pub const SMALL: f32 = 30.0;
    pub const COMPACT: f32 = 32.0;
    /// The height of the buttons in a crowded panel.
    pub const PANEL: f32 = 34.0;
    pub const MEDIUM: f32 = 36.0;
    pub const NORMAL: f32 = 42.0;
    /// The least that a finger can hit.
    pub const TOUCH: f32 = 44.0;
    pub const LARGE: f32 = 48.0;
    /// The height of the one button that a panel or a screen leads to.
    pub const MAIN: f32 = 52.0;
}

/// The rounding of corners.
pub mod radius {
    pub const TINY: f32 = 3.0;
    pub const SMALL: f32 = 6.0;
    pub const BUTTON: f32 = 9.0;
    pub const CARD: f32 = 12.0;
}

/// The widths of borders and outlines.
pub mod stroke {
    pub const THIN: f32 = 1.0;
    pub const NORMAL: f32 = 2.0;
}
