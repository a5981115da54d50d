//! Proves what the lessons claim. `facts` and `ideas` hold the questions that the tests ask.

mod facts;
mod ideas;
mod misses;
mod pages;
mod positions;
