//! Keys: a press, what it is bound to, and what it is called.

mod map;
mod names;
mod press;

pub use map::{ACTIONS, BindError, CursorKey, KeyAction, Keymap};
pub use names::{KeyNames, key_label};
#[cfg(any(feature = "testing", target_family = "wasm"))]
pub use press::key_named;
pub use press::{HeldKeys, KeyPress, Modifiers};
