//! [`Ui`], the argument of every view.

use std::ops::Deref;

use bevy::prelude::*;
use wuzi_words::Words;

use super::Layout;
use super::frame::ScreenLayout;
use super::keys::{KeyAction, KeyNames};
use super::language::Wording;
use super::navigation::{Navigation, Screen};
use super::theme::{self, Colors};
use super::viewport::Viewport;
use crate::settings::Settings;

/// A view's read-only access to the world. The widgets are its methods.
///
/// It dereferences to the messages of the player's language, so that `t!(ui, "play-again")` works.
pub struct Ui<'w> {
    world: &'w World,
    pub colors: &'static Colors,
}

impl<'w> Ui<'w> {
    pub fn new(world: &'w World) -> Self {
        Self { world, colors: theme::colors(world.resource::<Settings>().theme) }
    }

    /// Returns a resource, which must exist.
    pub fn get<R: Resource>(&self) -> &'w R {
        self.world.resource()
    }

    pub fn settings(&self) -> &'w Settings {
        self.get()
    }

    pub fn navigation(&self) -> &'w Navigation {
        self.get()
    }

    /// Returns the value of one of Bevy's states, or `None` for a sub-state that does not exist now.
    pub fn state<S: States + Copy>(&self) -> Option<S> {
        self.world.get_resource::<State<S>>().map(|state| *state.get())
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    /// Returns where the open screen has its board and its panel.
    pub fn screen_layout(&self) -> ScreenLayout {
        ScreenLayout::new(self.screen(), self.get())
    }

    /// Returns the name of the key that is bound to an action.
    pub fn key_label(&self, action: KeyAction) -> String {
        self.get::<KeyNames>().label(self, &self.settings().keys, action)
    }

    /// Returns the size that a named element had in the last frame, in layout pixels.
    pub(super) fn measured_size(&self, name: &str) -> Option<Vec2> {
        let rect = self.get::<Layout>().rect(name)?;
        Some(rect.size() / self.get::<Viewport>().unit)
    }
}

impl Deref for Ui<'_> {
    type Target = Words;

    fn deref(&self) -> &Words {
        self.get::<Wording>()
    }
}
