//! The two seats. Colours pass between them, so a swap moves no name, clock or score.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};
use wuzi_record::{Controller, Player};
use wuzi_rules::Color;

use super::Who;

/// `!seat` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// It places the first stone.
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// Its colour, where the players have changed colours or have not.
    pub(super) fn color(self, is_swapped: bool) -> Color {
        if (self == Self::First) == is_swapped { Color::White } else { Color::Black }
    }

    pub(super) fn with_color(color: Color, is_swapped: bool) -> Self {
        if Self::First.color(is_swapped) == color { Self::First } else { Self::Second }
    }

    /// The other seat if the players have changed seats, and otherwise this one.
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

/// One value for each seat, indexed by [`Seat`].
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

/// Whoever is in a seat.
#[derive(Clone, Debug)]
pub(super) struct Seated {
    pub who: Who,
    /// As the record names them.
    pub player: Player,
    /// Games won in the series, before this one.
    pub wins: u32,
    /// They play somewhere else, over a network.
    pub is_far: bool,
}

impl Seated {
    /// A name stays only with the kind of player that it was given to.
    pub fn new(who: Who, named: &Player, wins: u32) -> Self {
        let player = match &who {
            Who::Human if named.controller == Controller::Human => named.clone(),
            Who::Human => Player::default(),
            Who::Level(level) => {
                Player { name: String::new(), controller: Controller::Level(level.name().into()) }
            }
            Who::Engine(_) => Player { name: who.name(), controller: Controller::Outside },
        };
        Self { who, player, wins, is_far: false }
    }
}
