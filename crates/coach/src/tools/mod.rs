//! The work behind `wuzi coach`: making and rating the table of puzzles, and checking the chances.

mod calibrate;
mod estimate;
mod mine;
mod moments;

pub use calibrate::{Band, Calibration, calibrate};
pub use estimate::estimate_rating;
pub use mine::mine;
pub use moments::{MomentCounts, count_moments};
