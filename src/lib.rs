//! Wuzi: tic-tac-toe, gomoku and renju.

#[cfg(feature = "gui")]
pub mod app;
#[cfg(feature = "gui")]
mod text;

pub use wuzi_coach as coach;
pub use wuzi_engine as engine;
pub use wuzi_record as record;
pub use wuzi_rules as rules;
