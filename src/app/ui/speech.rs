//! What a screen reader finds in each box. Every box has a node, so that all is read in order.

use accesskit::{Role, Toggled};
use bevy::a11y::AccessibilityNode;

use super::element::{Content, El};

#[derive(Clone, Default, PartialEq)]
pub(super) enum Speech {
    /// It is only there for the layout.
    #[default]
    Silent,
    Decoration,
    Text(String),
    Group(String),
    Button {
        name: String,
        is_on: bool,
    },
    Slider(String),
}

impl Speech {
    pub fn of(el: &El) -> Self {
        let control = el.control.as_ref().filter(|control| !control.id.is_empty());
        match (control, &el.content, &el.title) {
            (Some(control), ..) if control.drag.is_some() => Self::Slider(control.label.clone()),
            (Some(control), ..) if control.press.is_some() => {
                Self::Button { name: control.label.clone(), is_on: control.is_on }
            }
            (_, Content::Text(label), _) => Self::Text(label.text.clone()),
            (_, Content::Shape(..), _) => Self::Decoration,
            (.., Some(title)) => Self::Group(title.clone()),
            (.., None) => Self::Silent,
        }
    }

    pub fn is_control(&self) -> bool {
        matches!(self, Self::Button { .. } | Self::Slider(_))
    }

    /// Leaves the node's place on the screen, which Bevy sets only when it changes.
    pub fn put_on(&self, node: &mut AccessibilityNode) {
        node.clear_label();
        node.clear_value();
        node.clear_toggled();
        node.clear_hidden();
        node.set_role(match self {
            Self::Silent | Self::Decoration => Role::GenericContainer,
            Self::Text(_) => Role::Label,
            Self::Group(_) => Role::Group,
            Self::Button { .. } => Role::Button,
            Self::Slider(_) => Role::Slider,
        });
        match self {
            Self::Silent => {}
            Self::Decoration => node.set_hidden(),
            Self::Text(text) => node.set_value(text.as_str()),
            Self::Group(name) | Self::Button { name, .. } | Self::Slider(name) => {
                node.set_label(name.as_str());
            }
        }
        if let Self::Button { is_on: true, .. } = self {
            node.set_toggled(Toggled::True);
        }
    }
}
