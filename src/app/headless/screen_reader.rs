//! What a screen reader finds in the app, and what it asks the app to do.

use accesskit::{Action, ActionData, TreeId};
use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::prelude::*;
use bevy_input_focus::InputFocus;

use super::Headless;

impl Headless {
    /// Sends a screen reader's request to the control with this id.
    pub fn ask(&mut self, id: &str, action: Action, data: Option<ActionData>) {
        let target_node = self.entity_named(id).to_bits().into();
        let request =
            accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
        self.app.world_mut().write_message(ActionRequest(request));
        self.settle();
    }

    /// Returns what a screen reader says without being asked.
    pub fn announcement(&mut self) -> String {
        let mut nodes = self.app.world_mut().query::<&AccessibilityNode>();
        let live_nodes = nodes.iter(self.app.world()).filter(|node| node.live().is_some());
        live_nodes.filter_map(|node| node.value()).collect()
    }

    /// Returns a screen reader's name for the control that has the focus.
    pub fn focused_name(&self) -> Option<&str> {
        let focused = self.resource::<InputFocus>().get()?;
        self.app.world().get::<AccessibilityNode>(focused)?.label()
    }

    /// Returns what a screen reader finds at the element with this id.
    pub fn spoken(&mut self, id: &str) -> &accesskit::Node {
        let entity = self.entity_named(id);
        self.app.world().get::<AccessibilityNode>(entity).expect("every element has a node")
    }

    /// Returns the number of controls on the screen, whether or not they are scrolled into view.
    pub fn control_count(&mut self) -> usize {
        let mut nodes = self.app.world_mut().query::<&AccessibilityNode>();
        nodes.iter(self.app.world()).filter(|node| node.supports_action(Action::Focus)).count()
    }

    /// Returns the ids of the controls for which a screen reader has no word, or only a sign.
    pub fn unnamed_controls(&mut self) -> Vec<String> {
        let mut nodes = self.app.world_mut().query::<(&Name, &AccessibilityNode)>();
        let mut unnamed = Vec::new();
        for (id, node) in nodes.iter(self.app.world()) {
            let has_word = node.label().is_some_and(|label| label.contains(char::is_alphanumeric));
            if node.supports_action(Action::Focus) && !has_word {
                unnamed.push(id.to_string());
            }
        }
        unnamed
    }

    fn entity_named(&mut self, id: &str) -> Entity {
        self.find_element(id).unwrap_or_else(|| panic!("there is no {id}"))
    }
}
