//! The lower crates' wording, gathered under one name.

pub use wuzi_play::text::*;
pub use wuzi_record::text::*;
pub use wuzi_rules::text::*;
pub use wuzi_words::*;
