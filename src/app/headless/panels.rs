//! Looking at the screens and panels: which elements they have, where, and with what text.

use bevy::prelude::*;

use super::Headless;
use crate::ui::Layout;
use crate::ui::navigation::Screen;

impl Headless {
    /// Returns the open screen's name in the source.
    pub fn screen(&self) -> String {
        format!("{:?}", self.resource::<State<Screen>>().get())
    }

    /// Returns the ids of all elements that have one, sorted.
    pub fn ids(&self) -> Vec<String> {
        let mut ids: Vec<_> = self.resource::<Layout>().0.keys().cloned().collect();
        ids.sort();
        ids
    }

    /// Returns where the element with this id is, in physical pixels, if there is one.
    pub fn rect(&self, id: &str) -> Option<Rect> {
        self.resource::<Layout>().rect(id)
    }

    /// Returns every text of the panels, each on a line of its own.
    pub fn text(&mut self) -> String {
        let mut texts = self.app.world_mut().query::<&Text>();
        texts.iter(self.app.world()).map(|text| format!("{}\n", text.as_str())).collect()
    }

    /// Returns the first text in the element with this id.
    pub fn text_of(&mut self, id: &str) -> Option<String> {
        let mut entity = self.find_element(id)?;
        let world = self.app.world();
        loop {
            if let Some(text) = world.get::<Text>(entity) {
                return Some(text.as_str().to_owned());
            }
            entity = *world.get::<Children>(entity)?.first()?;
        }
    }

    pub(super) fn find_element(&mut self, id: &str) -> Option<Entity> {
        let mut names = self.app.world_mut().query::<(Entity, &Name)>();
        let (entity, _) = names.iter(self.app.world()).find(|(_, name)| name.as_str() == id)?;
        Some(entity)
    }
}
