//! What a screen reader finds in each box. Every box has a node, so that all is read in order.

use accesskit::{Action, Node, Role};

use super::{Content, El};
use crate::ui::controls::{Control, ControlKind};

/// A box as a screen reader sees it.
#[derive(Clone, PartialEq)]
pub enum Accessible {
    /// The box is only there for the layout, and its children are read.
    Container,
    /// Neither the box nor its children are read.
    Hidden,
    Text(String),
    Group(String),
    Dialog,
    DisabledButton(String),
    Button {
        label: String,
        role: Role,
        is_on: Option<bool>,
    },
    Slider {
        label: String,
        value: f32,
        min: f32,
        max: f32,
        step: f32,
    },
    Field {
        label: String,
        text: String,
    },
    /// A field's text, in the form in which a screen reader goes through it letter by letter.
    FieldText(String),
}

impl Accessible {
    /// Describes an element by its control, or else by what was set for it, or else by its content.
    pub(super) fn of(el: &El) -> Self {
        if let Some(control) = el.control.as_ref().filter(|control| !control.id.is_empty()) {
            return Self::of_control(control);
        }
        el.accessible.clone().unwrap_or_else(|| match &el.content {
            Content::Text(label) => Self::Text(label.text.clone()),
            Content::Shape { .. } => Self::Hidden,
            Content::None => Self::Container,
        })
    }

    fn of_control(control: &Control) -> Self {
        let label = control.label.clone();
        match &control.kind {
            ControlKind::Button => Self::Button { label, role: Role::Button, is_on: None },
            ControlKind::Toggle { is_on } => {
                Self::Button { label, role: Role::Switch, is_on: Some(*is_on) }
            }
            ControlKind::Choice { is_chosen } => {
                Self::Button { label, role: Role::RadioButton, is_on: Some(*is_chosen) }
            }
            ControlKind::Slider(slider) => {
                let (min, max) = slider.range;
                Self::Slider { label, value: slider.value, min, max, step: slider.step }
            }
            ControlKind::Field(field) => Self::Field { label, text: field.value.clone() },
            ControlKind::List(_) => Self::Container,
        }
    }

    /// Replaces what an AccessKit node says with this description.
    pub(super) fn write_to(self, node: &mut Node) {
        clear(node);
        match self {
            Self::Container => {}
            Self::Hidden => node.set_hidden(),
            Self::Text(text) => {
                node.set_role(Role::Label);
                node.set_value(text);
            }
            Self::FieldText(text) => {
                let lengths: Vec<u8> = text.chars().map(|c| c.len_utf8() as u8).collect();
                node.set_role(Role::TextRun);
                node.set_character_lengths(lengths);
                node.set_value(text);
            }
            Self::Dialog => {
                node.set_role(Role::Dialog);
                node.set_modal();
            }
            Self::DisabledButton(label) => {
                describe(node, Role::Button, label, &[]);
                node.set_disabled();
            }
            Self::Group(label) => describe(node, Role::Group, label, &[]),
            Self::Button { label, role, is_on } => {
                describe(node, role, label, &[Action::Focus, Action::Click]);
                if let Some(is_on) = is_on {
                    node.set_toggled(is_on.into());
                }
            }
            Self::Slider { label, value, min, max, step } => {
                let actions =
                    [Action::Focus, Action::Increment, Action::Decrement, Action::SetValue];
                describe(node, Role::Slider, label, &actions);
                node.set_numeric_value(value.into());
                node.set_min_numeric_value(min.into());
                node.set_max_numeric_value(max.into());
                node.set_numeric_value_step(step.into());
            }
            Self::Field { label, text } => {
                let actions = [Action::Focus, Action::Click, Action::SetValue];
                describe(node, Role::TextInput, label, &actions);
                node.set_value(text);
            }
        }
    }
}

/// Empties a node, except for its place on the screen, which Bevy sets only when that changes.
fn clear(node: &mut Node) {
    let old = std::mem::replace(node, Node::new(Role::GenericContainer));
    if let Some(bounds) = old.bounds() {
        node.set_bounds(bounds);
    }
    if let Some(transform) = old.transform() {
        node.set_transform(*transform);
    }
}

fn describe(node: &mut Node, role: Role, label: String, actions: &[Action]) {
    node.set_role(role);
    node.set_label(label);
    for &action in actions {
        node.add_action(action);
    }
}
