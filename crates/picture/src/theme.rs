//! Every colour, for each theme.

use serde::{Deserialize, Serialize};

use crate::Rgba;

/// A set of colours that the player can choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    Wood,
    Lake,
    Light,
    HighContrast,
}

/// A theme's colours. `Color` is the type that holds each, so that the window can use its own.
pub struct Palette<Color = Rgba> {
    pub background: Color,
    pub card: Color,
    pub button: Color,
    /// The background of a button under the pointer.
    pub hover: Color,
    /// The outline of buttons and cards, which most themes leave transparent.
    pub edge: Color,
    /// The outline of fields and dialogs, which need one in every theme.
    pub rim: Color,
    /// The background of the current row of a list.
    pub current: Color,
    pub text: Color,
    /// The colour of less important text.
    pub muted: Color,
    pub accent: Color,
    /// The colour of text on the accent colour.
    pub on_accent: Color,
    pub warning: Color,
    /// The green for what is right or won. Nothing else is green.
    pub good: Color,
    /// The red for what is wrong, lost or in danger. Nothing else is red.
    pub bad: Color,
    pub board: Color,
    /// How far the board's grain strays from its colour.
    pub grain: f32,
    pub board_edge: Color,
    /// The colour of the board's lines and labels.
    pub ink: Color,
    /// The green for marks on the board.
    pub good_mark: Color,
    /// The red for marks on the board.
    pub bad_mark: Color,
    /// The colour of White's cursor and of the coach's suggestions.
    pub second_mark: Color,
}

impl Palette {
    /// Converts every colour to another type.
    pub fn map<Color>(&self, convert: impl Fn(Rgba) -> Color) -> Palette<Color> {
        Palette {
            background: convert(self.background),
            card: convert(self.card),
            button: convert(self.button),
            hover: convert(self.hover),
            edge: convert(self.edge),
            rim: convert(self.rim),
            current: convert(self.current),
            text: convert(self.text),
            muted: convert(self.muted),
            accent: convert(self.accent),
            on_accent: convert(self.on_accent),
            warning: convert(self.warning),
            good: convert(self.good),
            bad: convert(self.bad),
            board: convert(self.board),
            board_edge: convert(self.board_edge),
            ink: convert(self.ink),
            good_mark: convert(self.good_mark),
            bad_mark: convert(self.bad_mark),
            second_mark: convert(self.second_mark),
            grain: self.grain,
        }
    }
}

/// Returns the opaque colour that is written `0xRRGGBB`.
const fn rgb(hex: u32) -> Rgba {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgba::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0)
}

static WOOD: Palette = Palette {
    background: rgb(0x15191d),
    card: rgb(0x20262c),
    button: rgb(0x2c343c),
    hover: rgb(0x3c4650),
    edge: Rgba::ZERO,
    rim: rgb(0x4a5561),
    current: rgb(0x2c343c),
    text: rgb(0xf1ebdd),
    muted: rgb(0xa3abb2),
    accent: rgb(0xe8ad45),
    on_accent: rgb(0x1d1607),
    warning: rgb(0xf5c26b),
    good: rgb(0x5cc787),
    bad: rgb(0xff7f6b),
    board: rgb(0xe2b76e),
    grain: 0.045,
    board_edge: rgb(0x7d5420),
    ink: rgb(0x4a3618),
    good_mark: rgb(0x128a43),
    bad_mark: rgb(0xd9381e),
    second_mark: rgb(0x14689c),
};

static LAKE: Palette = Palette {
    background: rgb(0x0e1a26),
    card: rgb(0x162737),
    button: rgb(0x20374c),
    hover: rgb(0x2d4a65),
    edge: Rgba::ZERO,
    rim: rgb(0x385a7a),
    current: rgb(0x20374c),
    text: rgb(0xeaf3f8),
    muted: rgb(0x9db4c6),
    accent: rgb(0x1878b8),
    on_accent: rgb(0xffffff),
    warning: rgb(0xf5c26b),
    good: rgb(0x5cc787),
    bad: rgb(0xff8873),
    board: rgb(0x86bcd8),
    grain: 0.018,
    board_edge: rgb(0x326486),
    ink: rgb(0x173d58),
    good_mark: rgb(0x0b7d3a),
    bad_mark: rgb(0xd9381e),
    second_mark: rgb(0x4b2aa8),
};

static LIGHT: Palette = Palette {
    background: rgb(0xf1ede4),
    card: rgb(0xfffdf8),
    button: rgb(0xe0dacd),
    hover: rgb(0xd0c8b8),
    edge: Rgba::ZERO,
    rim: rgb(0xa89f8d),
    current: rgb(0xe8e2d5),
    text: rgb(0x23201a),
    muted: rgb(0x5c564b),
    accent: rgb(0x1f68a8),
    on_accent: rgb(0xffffff),
    warning: rgb(0x7d4e00),
    good: rgb(0x116a37),
    bad: rgb(0xb02612),
    board: rgb(0xe9c585),
    grain: 0.035,
    board_edge: rgb(0xa87d3e),
    ink: rgb(0x4a3618),
    good_mark: rgb(0x128a43),
    bad_mark: rgb(0xd9381e),
    second_mark: rgb(0x14689c),
};

static HIGH_CONTRAST: Palette = Palette {
    background: rgb(0x000000),
    card: rgb(0x000000),
    button: rgb(0x000000),
    hover: rgb(0x383838),
    edge: rgb(0xbdbdbd),
    rim: rgb(0xbdbdbd),
    current: rgb(0x383838),
    text: rgb(0xffffff),
    muted: rgb(0xe0e0e0),
    accent: rgb(0xffe600),
    on_accent: rgb(0x000000),
    warning: rgb(0xffe600),
    good: rgb(0x4dff88),
    bad: rgb(0xff8578),
    board: rgb(0xffe98a),
    grain: 0.0,
    board_edge: rgb(0xffe98a),
    ink: rgb(0x000000),
    good_mark: rgb(0x007a1f),
    bad_mark: rgb(0xe00000),
    second_mark: rgb(0x0038e0),
};

impl Theme {
    pub const ALL: [Self; 4] = [Self::Wood, Self::Lake, Self::Light, Self::HighContrast];

    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Wood => &WOOD,
            Self::Lake => &LAKE,
            Self::Light => &LIGHT,
            Self::HighContrast => &HIGH_CONTRAST,
        }
    }

    /// Returns the id of the message that has the theme's name.
    pub fn message_id(self) -> &'static str {
        match self {
            Self::Wood => "theme-wood",
            Self::Lake => "theme-lake",
            Self::Light => "theme-light",
            Self::HighContrast => "theme-high-contrast",
        }
    }
}
