//! The widgets that screens are made of. Most are methods of `Ui`, and all end as an `El`.
//!
//! | File | Widgets |
//! | --- | --- |
//! | [`text`] | Texts, captions, headings, and a line that is cut to fit |
//! | [`button`], [`button_groups`] | A button; rows of buttons, choices and switches |
//! | [`cards`] | Cards, tiles and sections |
//! | [`bars`] | Sliders and progress bars |
//! | [`pictures`] | Stones, faces, diagrams, badges and keycaps |
//! | [`dialog`] | Dialogs, alerts and notes |
//! | [`layouts`], [`narrow`] | Arrangements that screens share, and their forms on a phone |

mod bars;
mod button;
mod button_groups;
mod cards;
mod dialog;
mod layouts;
mod narrow;
mod pictures;
mod text;

pub use self::dialog::{Dialog, cancel_button, note};
pub(super) use self::dialog::{floating_note, open_dialog};
pub use self::layouts::{back_button, bottom_bar, compact, grid};
