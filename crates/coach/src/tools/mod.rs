//! The work behind `wuzi coach`: making and rating the table of puzzles, and checking the chances.

mod calibrate;
mod declutter;
mod estimate;
mod mine;
mod mine_idea;
mod moments;

pub use calibrate::{Band, Calibration, calibrate};
pub use estimate::estimate_rating;
pub use mine::mine;
pub use mine_idea::mine_idea;
pub use moments::{MomentCounts, count_moments};
