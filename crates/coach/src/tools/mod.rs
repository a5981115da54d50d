//! The work behind `wuzi coach`: making and rating the table of puzzles, and checking the chances.

mod calibrate;
mod estimate;
mod mine;

pub use calibrate::{Band, Calibration, calibrate};
pub use estimate::estimate_rating;
pub use mine::mine;
