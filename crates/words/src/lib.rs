//! Wuzi's messages, in each of its languages.
//!
//! The messages are [Fluent](https://projectfluent.org) files in this crate's `locales` folder, and
//! are built into the program. This is the lowest crate, so any other can word its own errors.
//!
//! - [`Language`] lists the languages.
//! - [`Words`] holds the messages of one language, and [`t!`] fills one in.
//! - [`ENGLISH`] is the wording of the command line. [`display_as!`] makes a type's `Display` from it.
//! - The functions, such as [`clock_time`] and [`shortened`], format what many crates show.
//!
//! ```
//! use wuzi_words::{Language, Words, t};
//!
//! let words = Words::new(Language::En);
//! let side = t!(words, "white");
//! assert_eq!(t!(words, "to-move", name = side), "White to move");
//! ```

mod language;
mod messages;
mod phrases;
mod terminal;

// The expansion of `t!` names this crate.
#[doc(hidden)]
pub use fluent_bundle;
pub use language::{Language, ParseLanguageError};
pub use messages::Words;
pub use phrases::{
    capitalized, clock_time, file_name, io_error, number, printable, shortened, two_sentences,
};
pub use terminal::{ENGLISH, clause};
