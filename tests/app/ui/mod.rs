//! The widgets, and the ways to operate them.

mod screen_reader;
mod text_fields;
mod touch;
