//! Every sentence, in both languages: the core's facts put into the words of `assets/locales`.

mod coach;
#[cfg(not(target_family = "wasm"))]
mod collection;
mod comments;
mod game;
mod language;
mod opening;
mod players;
mod practice;
mod puzzle;
mod remark;
mod setup;
mod steps;
mod store;
mod study;
pub(crate) mod terminal;
mod trouble;
mod why;
#[cfg(test)]
mod why_tests;

pub(crate) use coach::{Coach, label, win_length};
#[cfg(not(target_family = "wasm"))]
pub(crate) use collection::*;
pub(crate) use comments::put_review_in_comments;
pub(crate) use game::*;
pub use language::Language;
pub(crate) use language::{Words, t};
pub(crate) use opening::*;
pub(crate) use players::*;
pub(crate) use practice::*;
pub(crate) use puzzle::*;
pub(crate) use remark::*;
pub(crate) use setup::*;
pub(crate) use steps::*;
pub(crate) use store::*;
pub(crate) use study::*;
pub(crate) use trouble::*;
pub(crate) use why::accuracy;

use crate::record::printable;

/// Someone else's text as one line that fits.
pub fn shortened(text: &str, most: usize) -> String {
    let line = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    if line.chars().count() <= most {
        line
    } else {
        line.chars().take(most - 1).chain(['…']).collect()
    }
}
