//! Every colour, for each theme.

use serde::{Deserialize, Serialize};

use super::Rgba;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    Wood,
    Lake,
    HighContrast,
}

pub struct Palette<Color = Rgba> {
    pub background: Color,
    pub card: Color,
    pub button: Color,
    pub hover: Color,
    /// Around buttons and cards.
    pub edge: Color,
    /// Around fields and dialogs, which need an outline in every theme.
    pub rim: Color,
    /// Behind the current row of a list.
    pub current: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub warning: Color,
    pub board: Color,
    /// How far the board's grain strays from its colour.
    pub grain: f32,
    pub board_edge: Color,
    /// Lines and labels.
    pub ink: Color,
    /// The last move, the winning line and Black's cursor.
    pub mark: Color,
    /// White's cursor and the coach's suggestions.
    pub second_mark: Color,
}

impl Palette {
    /// The same colours in another type.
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
            board: convert(self.board),
            board_edge: convert(self.board_edge),
            ink: convert(self.ink),
            mark: convert(self.mark),
            second_mark: convert(self.second_mark),
            grain: self.grain,
        }
    }
}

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
    accent: rgb(0xcf3f27),
    on_accent: rgb(0xfffaf0),
    warning: rgb(0xf5c26b),
    board: rgb(0xe2b76e),
    grain: 0.045,
    board_edge: rgb(0x7d5420),
    ink: rgb(0x4a3618),
    mark: rgb(0xd9381e),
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
    board: rgb(0x86bcd8),
    grain: 0.018,
    board_edge: rgb(0x326486),
    ink: rgb(0x173d58),
    mark: rgb(0xd9381e),
    second_mark: rgb(0x4b2aa8),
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
    board: rgb(0xffe98a),
    grain: 0.0,
    board_edge: rgb(0xffe98a),
    ink: rgb(0x000000),
    mark: rgb(0xe00000),
    second_mark: rgb(0x0038e0),
};

impl Theme {
    pub const ALL: [Self; 3] = [Self::Wood, Self::Lake, Self::HighContrast];

    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Wood => &WOOD,
            Self::Lake => &LAKE,
            Self::HighContrast => &HIGH_CONTRAST,
        }
    }

    pub fn message(self) -> &'static str {
        match self {
            Self::Wood => "theme-wood",
            Self::Lake => "theme-lake",
            Self::HighContrast => "theme-high-contrast",
        }
    }
}
