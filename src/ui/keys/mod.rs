//! Keys: a press, what it is bound to, and what it is called.

mod map;
mod names;
mod press;

pub use map::{ACTIONS, BindError, CursorKey, KeyAction, Keymap};
pub use names::{KeyNames, key_label};
pub use press::{HeldKeys, KeyPress, Modifiers, key_named};
