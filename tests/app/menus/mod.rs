//! The menus.

mod profiles;
mod start_and_setup;
