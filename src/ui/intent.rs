//! What a control or a key asks for.
//!
//! Each kind of intent is a Bevy event, declared beside the observer that handles it.

use std::sync::Arc;

use bevy::prelude::*;

/// A function that triggers one event.
type Trigger = Arc<dyn Fn(&mut Commands) + Send + Sync>;

/// A list of events to trigger in order. Any event converts into one, and the default is empty.
#[derive(Clone, Default)]
pub struct Intent(Vec<Trigger>);

impl Intent {
    /// Triggers the events.
    pub fn send(&self, commands: &mut Commands) {
        for trigger in &self.0 {
            trigger(commands);
        }
    }
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone> From<E> for Intent {
    fn from(event: E) -> Self {
        Self(vec![Arc::new(move |commands| commands.trigger(event.clone()))])
    }
}

/// Chains events into one [`Intent`].
pub trait Then: Into<Intent> {
    /// Returns an intent that triggers this and, when it has been handled, `next`.
    fn then(self, next: impl Into<Intent>) -> Intent {
        Intent([self.into().0, next.into().0].concat())
    }
}

impl<T: Into<Intent>> Then for T {}
