//! The Gomocup protocol, from both sides.
//!
//! The protocol calls an engine a *brain*, and the program that runs one is its *host*. [`serve`]
//! makes Wuzi a brain. As a host, Wuzi runs an outside engine for a [`Player`](crate::Player), or
//! asks it about a position with [`consult`].

mod brain;
mod host;
mod info;
mod lines;

pub use brain::serve;
pub(crate) use host::OutsideEngine;
pub use host::{EngineError, Opinion, consult, find_program};
pub use info::LONGEST_TURN;
pub(crate) use lines::numbers;
pub use lines::point_text;
