//! Hints, reviews, lessons and puzzles.

mod hints_and_review;
mod moment;
mod path;
mod training;
