//! What a control or a key asks for.
//!
//! Each kind of intent is a Bevy event, declared beside the observer that handles it.

use std::sync::Arc;

use bevy::prelude::*;

type Trigger = Arc<dyn Fn(&mut Commands) + Send + Sync>;

/// Events to be triggered in order. The default asks for nothing.
#[derive(Clone, Default)]
pub struct Intent(Vec<Trigger>);

impl Intent {
    pub fn send(&self, commands: &mut Commands) {
        self.0.iter().for_each(|trigger| trigger(commands));
    }
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone> From<E> for Intent {
    fn from(event: E) -> Self {
        Self(vec![Arc::new(move |commands| commands.trigger(event.clone()))])
    }
}

pub trait Then: Into<Intent> {
    /// This, and when it has been handled, the next.
    fn then(self, next: impl Into<Intent>) -> Intent {
        Intent([self.into().0, next.into().0].concat())
    }
}

impl<T: Into<Intent>> Then for T {}
