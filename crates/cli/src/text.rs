//! The lower crates' wording, gathered under one name.

pub use wuzi_coach::text::*;
pub use wuzi_record::text::*;
pub use wuzi_rules::text::*;
pub use wuzi_store::text::*;
pub use wuzi_study::text::*;
pub use wuzi_words::*;
