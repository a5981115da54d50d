//! Threats, hints, reviews and puzzles, as data.
