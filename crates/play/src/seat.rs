//! The two seats. Colours pass between them, so a swap moves no name, clock or score.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};
use wuzi_rules::Color;

/// One of the two places at a game. `!seat` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The first seat starts with Black.
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// Returns the seat's colour, given whether the players have swapped colours.
    pub(crate) fn color(self, is_swapped: bool) -> Color {
        let starting_color = self.starting_color();
        if is_swapped { !starting_color } else { starting_color }
    }

    /// Returns the colour that the seat has before any swap.
    pub(crate) fn starting_color(self) -> Color {
        match self {
            Self::First => Color::Black,
            Self::Second => Color::White,
        }
    }

    /// Returns the seat that has a colour, given whether the players have swapped colours.
    pub(crate) fn with_color(color: Color, is_swapped: bool) -> Self {
        if Self::First.color(is_swapped) == color { Self::First } else { Self::Second }
    }

    /// Returns the other seat if the players have changed seats, and otherwise this one.
    pub fn changed_if(self, have_changed: bool) -> Self {
        if have_changed { !self } else { self }
    }
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A pair with one value for each seat, indexed by [`Seat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySeat<T>([T; 2]);

impl<T> BySeat<T> {
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::BOTH.map(value))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
