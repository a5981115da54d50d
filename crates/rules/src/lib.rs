//! The one referee: points, rule sets, a game and its outcome, renju fouls, openings and clocks.

mod clock;
mod color;
mod game;
mod grid;
mod handicap;
mod key;
mod opening;
mod point;
mod renju;
mod ruleset;
mod size;
mod swap2;
mod symmetry;
pub mod text;

pub use clock::{Clock, TimeControl};
pub use color::{ByColor, Color};
pub use game::{Game, IllegalMove, Move, Outcome};
pub use grid::Line;
pub use handicap::most_handicap;
pub use key::{PositionKey, mixed};
pub use opening::{
    Area, Breach, Decision, NamedOpening, Opening, OpeningAct, OpeningChoice, OpeningRule,
    Progress, Step,
};
pub use point::{Direction, Point};
pub use renju::Foul;
pub use ruleset::{Rule, Rules, RulesError};
pub use size::{PointError, Size, SizeError};
pub use swap2::{Swap2, Swap2Choice, Swap2Stage};
pub use symmetry::{Shape, Turn, distinct_moves};
