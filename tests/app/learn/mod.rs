//! Hints, reviews, lessons and puzzles.

mod hints_and_review;
mod path;
mod training;
