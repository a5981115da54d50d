//! [`El`], one box of a screen: how it is made, what it holds and what it does.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;
use wuzi_picture::Shape;

use super::Accessible;
use crate::ui::controls::{Control, ControlKind, Shortcut, Slider};
use crate::ui::intent::Intent;
use crate::ui::scroll::Rows;

/// An element: a description of one box and its children, which lasts for one frame.
pub struct El {
    /// The node is boxed because an element is moved by each of its builder methods.
    pub(in crate::ui) node: Box<Node>,
    pub(super) background: Color,
    pub(super) hover_background: Option<Color>,
    pub(super) border: Color,
    pub(super) outline: Option<Outline>,
    pub(in crate::ui) content: Content,
    /// The name under which `Layout` records the box. A control's name is its id.
    pub(super) name: Option<String>,
    /// What a screen reader finds here, where that is not what the box shows or does.
    pub(in crate::ui) accessible: Option<Accessible>,
    pub(in crate::ui) control: Option<Box<Control>>,
    /// Whether the box blocks all the controls that come before it.
    is_modal: bool,
    /// Whether the box stays at the bottom in a narrow form, while the rest of its screen scrolls.
    pub(in crate::ui) is_pinned: bool,
    /// Whether the box holds news, and so comes first in a narrow form.
    pub is_news: bool,
    /// A screen that scrolls goes back to its top when this number changes.
    pub(in crate::ui) page_key: u64,
    /// The rows in view, if the box is the window of a list.
    pub(in crate::ui) rows: Option<Box<Rows>>,
    pub children: Vec<El>,
}

/// What a box shows, apart from its children.
pub enum Content {
    None,
    Text(Label),
    /// A picture, whose size is in layout pixels.
    Shape {
        shape: Shape,
        size: Vec2,
        tint: Color,
    },
}

/// A text with its style.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub size: f32,
    pub color: Color,
    pub is_bold: bool,
    pub wraps: bool,
    pub justify: Justify,
}

impl El {
    pub fn new(node: Node) -> Self {
        Self {
            node: Box::new(node),
            background: Color::NONE,
            hover_background: None,
            border: Color::NONE,
            outline: None,
            content: Content::None,
            name: None,
            accessible: None,
            control: None,
            is_modal: false,
            is_pinned: false,
            is_news: false,
            page_key: 0,
            rows: None,
            children: Vec::new(),
        }
    }

    pub fn column(gap: f32) -> Self {
        let flex_direction = FlexDirection::Column;
        Self::new(Node { flex_direction, row_gap: px(gap), flex_shrink: 0.0, ..default() })
    }

    pub fn row(gap: f32) -> Self {
        let align_items = AlignItems::Center;
        Self::new(Node { align_items, column_gap: px(gap), flex_shrink: 0.0, ..default() })
    }

    /// Makes an empty box that takes up whatever room is left.
    pub fn spacer() -> Self {
        Self::new(Node { flex_grow: 1.0, ..default() })
    }

    /// Makes a column at a fixed place in its parent.
    pub fn placed(rect: Rect) -> Self {
        Self::column(0.0).floating().size(rect.width(), rect.height()).style(|node| {
            node.left = px(rect.min.x);
            node.top = px(rect.min.y);
        })
    }

    /// Makes a square picture.
    pub fn shape(shape: Shape, side: f32, tint: Color) -> Self {
        Self::picture(shape, Vec2::splat(side), tint)
    }

    pub fn picture(shape: Shape, size: Vec2, tint: Color) -> Self {
        Self::row(0.0).size(size.x, size.y).with_content(Content::Shape { shape, size, tint })
    }

    /// Makes an invisible control that only a key can press.
    pub fn shortcut(key: Shortcut, intent: impl Into<Intent>) -> Self {
        let mut control = Control::new("", String::new(), ControlKind::Button, Some(intent.into()));
        control.shortcuts.push(key);
        Self { control: Some(control.into()), ..Self::invisible() }
    }

    /// Makes an invisible box that holds some shortcuts.
    pub fn shortcuts(shortcuts: impl IntoIterator<Item = El>) -> Self {
        Self::invisible().children(shortcuts)
    }

    fn invisible() -> Self {
        Self::new(Node { display: Display::None, ..default() })
    }

    /// Adds a child, or nothing if it is given `None`.
    pub fn child(mut self, child: impl Into<Option<El>>) -> Self {
        self.children.extend(child.into());
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = El>) -> Self {
        self.children.extend(children);
        self
    }

    /// Names the box, so that `Layout` records where it is drawn.
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// Keeps the box at the bottom of a narrow screen, while the rest scrolls.
    pub fn pinned(self) -> Self {
        Self { is_pinned: true, ..self }
    }

    /// Marks the box as news, which comes first in a narrow form.
    pub fn news(self, is_news: bool) -> Self {
        Self { is_news, ..self }
    }

    /// Sends a screen that scrolls back to its top whenever this value changes.
    pub fn scrolls_to_top_on(self, value: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        (self.page_key, value).hash(&mut hasher);
        Self { page_key: hasher.finish(), ..self }
    }

    /// Makes any box a control that can be clicked.
    pub fn on_press(self, id: impl Into<String>, label: String, intent: impl Into<Intent>) -> Self {
        self.control(Control::new(id, label, ControlKind::Button, Some(intent.into())))
    }

    /// Gives a control a key that presses it.
    pub fn on_key(mut self, key: Shortcut) -> Self {
        if let Some(control) = &mut self.control {
            control.shortcuts.push(key);
        }
        self
    }

    /// Makes a control one of a group, of which one is chosen.
    pub fn chosen(mut self, is_chosen: bool) -> Self {
        if let Some(control) = &mut self.control {
            control.kind = ControlKind::Choice { is_chosen };
        }
        self
    }

    /// Makes any box a slider.
    pub fn on_slide(self, id: impl Into<String>, label: String, slider: Slider) -> Self {
        self.control(Control::new(id, label, ControlKind::Slider(slider), None))
    }

    /// Makes Tab skip a control, because other keys do what it does.
    pub fn unfocusable(mut self) -> Self {
        if let Some(control) = &mut self.control {
            control.is_focusable = false;
        }
        self
    }

    /// Blocks all the controls behind the box.
    pub fn modal(self) -> Self {
        Self { is_modal: true, ..self }.accessible(Accessible::Dialog)
    }

    pub(in crate::ui) fn with_content(self, content: Content) -> Self {
        Self { content, ..self }
    }

    pub(in crate::ui) fn control(self, control: Control) -> Self {
        Self { name: Some(control.id.clone()), control: Some(control.into()), ..self }
    }

    /// Sets what a screen reader finds in the box.
    pub(in crate::ui) fn accessible(self, accessible: Accessible) -> Self {
        Self { accessible: Some(accessible), ..self }
    }

    /// Returns the controls in this tree that can be used, from the back to the front.
    pub(in crate::ui) fn controls(&self) -> Vec<&Control> {
        let mut controls = Vec::new();
        let mut unvisited = vec![self];
        while let Some(el) = unvisited.pop() {
            if el.is_modal {
                controls.clear();
            }
            controls.extend(el.control.as_deref());
            unvisited.extend(el.children.iter().rev());
        }
        controls
    }
}
