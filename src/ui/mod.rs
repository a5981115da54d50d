//! The toolkit that every screen is made with.
//!
//! A screen is a *view*: a function that reads the world through [`Ui`] and returns a tree of
//! elements ([`El`]). It runs every frame, and Bevy's UI entities are changed to match it. A button
//! carries the event that it triggers, and an observer handles that event.
//!
//! ```ignore
//! pub(super) fn plugin(app: &mut App) {
//!     app.add_screen(Screen::Settings, settings_screen);
//! }
//!
//! fn settings_screen(ui: &Ui) -> El {
//!     let sound = ui.switch("sound", ui.settings().sound, ChangeSetting::Sound);
//!     El::column(space::LOOSE)
//!         .child(ui.title("settings"))
//!         .child(ui.section("sound", sound))
//!         .child(ui.button("back").escape().on(Go::Back))
//! }
//! ```
//!
//! | To | See |
//! | --- | --- |
//! | Write a screen | [`screens`], [`context`], [`widgets`], [`sizes`], [`theme`], [`language`] |
//! | Go to a screen, or tell the player something | [`navigation`], [`notice`] |
//! | Learn how elements become entities | [`tree`], [`art`], [`fonts`] |
//! | Learn how input reaches a button | [`pending`], [`keys`], [`controls`], [`intent`] |
//! | Take text, or show a long list | [`field`], [`scroll`] |
//! | Find where the board and the panel lie | [`frame`], [`viewport`] |
//!
//! Sizes are in *layout pixels*, which grow and shrink with the window. [`viewport::Viewport`] turns
//! them into physical pixels.

pub mod art;
mod context;
mod controls;
mod field;
pub mod fonts;
pub mod frame;
pub mod intent;
pub mod keys;
pub mod language;
pub mod navigation;
pub mod notice;
pub mod pending;
mod screens;
mod scroll;
pub mod sizes;
pub mod theme;
mod tree;
pub mod viewport;
mod widgets;

use bevy::prelude::*;

pub use self::context::Ui;
pub use self::controls::{Focus, Shortcut, Slider};
pub use self::field::{Editing, Field, UseField};
pub use self::screens::{AddViews, Slot};
pub use self::scroll::Scrolls;
pub use self::tree::{El, Hover, Layout};
pub use self::widgets::{Dialog, back_button, bottom_bar, cancel_button, compact, grid, note};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        controls::plugin,
        field::plugin,
        fonts::plugin,
        language::plugin,
        navigation::plugin,
        notice::plugin,
        screens::plugin,
        scroll::plugin,
        tree::plugin,
    ));
}
