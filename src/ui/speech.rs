//! What a screen reader finds in each box. Every box has a node, so that all is read in order.

use accesskit::{Action, Node, Role};

use super::control::Kind;
use super::element::{Content, El};

#[derive(Clone, PartialEq)]
pub(super) enum Speech {
    /// It is only there for the layout.
    Silent,
    Hidden,
    Text(String),
    Group(String),
    Dialog,
    DisabledButton(String),
    /// With its state, if it has one.
    Button(String, Role, Option<bool>),
    /// With its value, least, most and step.
    Slider(String, [f32; 4]),
    /// With its text.
    Field(String, String),
    /// The same text, in the form in which a screen reader goes through it letter by letter.
    FieldText(String),
}

impl Speech {
    pub fn of(el: &El) -> Self {
        if let Some(control) = el.control.as_ref().filter(|control| !control.id.is_empty()) {
            let name = control.label.clone();
            return match &control.kind {
                Kind::Button => Self::Button(name, Role::Button, None),
                Kind::Toggle(is_on) => Self::Button(name, Role::Switch, Some(*is_on)),
                Kind::Choice(is_chosen) => Self::Button(name, Role::RadioButton, Some(*is_chosen)),
                Kind::Slider(s) => Self::Slider(name, [s.value, s.range.0, s.range.1, s.step]),
                Kind::Field(field) => Self::Field(name, field.value.clone()),
                Kind::List(..) => Self::Silent,
            };
        }
        el.speech.clone().unwrap_or_else(|| match &el.content {
            Content::Text(label) => Self::Text(label.text.clone()),
            Content::Shape(..) => Self::Hidden,
            Content::None => Self::Silent,
        })
    }

    pub fn put_on(self, node: &mut Node) {
        let old = std::mem::replace(node, Node::new(Role::GenericContainer));
        // Bevy sets a node's place on the screen only when that changes.
        old.bounds().into_iter().for_each(|bounds| node.set_bounds(bounds));
        old.transform().into_iter().for_each(|transform| node.set_transform(*transform));
        let (role, name, actions): (_, _, &[Action]) = match self {
            Self::Silent => return,
            Self::Hidden => return node.set_hidden(),
            Self::Text(text) => {
                node.set_role(Role::Label);
                return node.set_value(text);
            }
            Self::FieldText(text) => {
                node.set_role(Role::TextRun);
                node.set_character_lengths(
                    text.chars().map(|c| c.len_utf8() as u8).collect::<Vec<_>>(),
                );
                return node.set_value(text);
            }
            Self::Dialog => {
                node.set_role(Role::Dialog);
                return node.set_modal();
            }
            Self::DisabledButton(name) => {
                node.set_disabled();
                (Role::Button, name, &[])
            }
            Self::Group(name) => (Role::Group, name, &[]),
            Self::Button(name, role, state) => {
                state.into_iter().for_each(|is_on| node.set_toggled(is_on.into()));
                (role, name, &[Action::Focus, Action::Click])
            }
            Self::Slider(name, [value, least, most, step]) => {
                node.set_numeric_value(value.into());
                node.set_min_numeric_value(least.into());
                node.set_max_numeric_value(most.into());
                node.set_numeric_value_step(step.into());
                (
                    Role::Slider,
                    name,
                    &[Action::Focus, Action::Increment, Action::Decrement, Action::SetValue],
                )
            }
            Self::Field(name, text) => {
                node.set_value(text);
                (Role::TextInput, name, &[Action::Focus, Action::Click, Action::SetValue])
            }
        };
        node.set_role(role);
        node.set_label(name);
        actions.iter().for_each(|&action| node.add_action(action));
    }
}
