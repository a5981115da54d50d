//! Advice on the position in front of the player: a hint, and live analysis.

mod analysis;
mod hint;

pub use analysis::{AnalysisOptions, AnalysisReport, BRIEF_ANALYSIS, MOST_LINES, analyse};
pub use hint::{Hint, HintLines, Reason, hint};
