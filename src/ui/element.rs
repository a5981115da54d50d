//! One box of a screen: its layout, its looks, and what it does.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;
use wuzi_picture::Shape;

use super::control::{Control, Kind, Shortcut, Slider};
use super::intent::Intent;
use super::scroll::Rows;
use super::speech::Speech;

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub size: f32,
    pub color: Color,
    pub is_bold: bool,
    pub wraps: bool,
    pub justify: Justify,
}

#[derive(Default)]
pub enum Content {
    #[default]
    None,
    Text(Label),
    /// A shape, its size in layout pixels, and a tint.
    Shape(Shape, Vec2, Color),
}

pub struct El {
    /// Boxed, as an element is moved at each step of its making.
    pub node: Box<Node>,
    pub background: Color,
    pub hover_background: Option<Color>,
    pub border: Color,
    pub outline: Option<(f32, Color)>,
    pub content: Content,
    pub name: Option<String>,
    /// What a screen reader finds here, where that is not what the box shows or does.
    pub(super) speech: Option<Speech>,
    pub control: Option<Box<Control>>,
    /// Nothing that comes before it can be used.
    pub is_modal: bool,
    /// In a narrow form it stays at the bottom, while the rest of its screen scrolls.
    pub(super) is_pinned: bool,
    /// The box holds news, and so comes first in a narrow form.
    pub is_news: bool,
    /// A screen that scrolls goes back to its top when this number changes.
    pub(super) page_key: u64,
    /// It is the window of a list that shows these rows.
    pub rows: Option<Box<Rows>>,
    pub children: Vec<El>,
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
            speech: None,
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

    /// Takes up whatever room is left.
    pub fn spacer() -> Self {
        Self::new(Node { flex_grow: 1.0, ..default() })
    }

    /// At a fixed place in its parent.
    pub fn placed(rect: Rect) -> Self {
        let size = rect.size();
        Self::column(0.0).floating().size(size.x, size.y).style(|node| {
            (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
        })
    }

    pub fn shape(shape: Shape, side: f32, tint: Color) -> Self {
        Self::picture(shape, Vec2::splat(side), tint)
    }

    pub fn picture(shape: Shape, size: Vec2, tint: Color) -> Self {
        Self { content: Content::Shape(shape, size, tint), ..Self::row(0.0).size(size.x, size.y) }
    }

    pub fn shortcut(key: Shortcut, intent: impl Into<Intent>) -> Self {
        let control = Control::new("", String::new(), Kind::Button, Some(intent.into()));
        let control = Control { shortcuts: vec![key], ..control };
        Self {
            control: Some(control.into()),
            ..Self::new(Node { display: Display::None, ..default() })
        }
    }

    /// Makes an invisible box that holds some shortcuts.
    pub fn shortcuts(shortcuts: impl IntoIterator<Item = El>) -> Self {
        Self::new(Node { display: Display::None, ..default() }).children(shortcuts)
    }

    pub fn child(mut self, child: impl Into<Option<El>>) -> Self {
        self.children.extend(child.into());
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = El>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Shares the room in its parent with others that grow, in proportion to `share`.
    pub fn grow(self, share: f32) -> Self {
        // Bevy takes a text's least size for its size, so the box that grows goes round the text.
        if matches!(self.content, Content::Text(_)) {
            return Self::column(0.0).child(self).grow(share);
        }
        self.style(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis) = (share, 1.0, px(0));
            (node.min_width, node.min_height) = (px(0), px(0));
        })
    }

    pub fn padding(self, x: f32, y: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(x), px(y)))
    }

    pub fn margin_top(self, margin: f32) -> Self {
        self.style(|node| node.margin.top = px(margin))
    }

    pub fn centered(self) -> Self {
        self.style(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center);
        })
    }

    pub fn floating(self) -> Self {
        self.style(|node| node.position_type = PositionType::Absolute)
    }

    /// Over the whole of its parent.
    pub fn covering(self) -> Self {
        self.floating().style(|node| (node.width, node.height) = (percent(100), percent(100)))
    }

    /// A row whose children go on to a new line when they lack room.
    pub fn wrapping(self) -> Self {
        self.style(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, node.column_gap))
    }

    pub fn pinned(self) -> Self {
        Self { is_pinned: true, ..self }
    }

    pub fn news(self, is_news: bool) -> Self {
        Self { is_news, ..self }
    }

    /// Sends a screen that scrolls back to its top whenever this value changes.
    pub fn scrolls_to_top_on(self, value: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        (self.page_key, value).hash(&mut hasher);
        Self { page_key: hasher.finish(), ..self }
    }

    pub fn clipped(self) -> Self {
        self.style(|node| node.overflow = Overflow::clip())
    }

    pub fn fill(self, background: Color, radius: f32) -> Self {
        Self { background, ..self }.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn border(self, border: Color, width: f32) -> Self {
        Self { border, ..self }.style(|node| node.border = UiRect::all(px(width)))
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub(super) fn control(self, control: Control) -> Self {
        Self { name: Some(control.id.clone()), control: Some(control.into()), ..self }
    }

    /// Makes any box a control that can be clicked.
    pub fn on_press(self, id: impl Into<String>, label: String, intent: impl Into<Intent>) -> Self {
        self.control(Control::new(id, label, Kind::Button, Some(intent.into())))
    }

    pub fn on_slide(self, id: impl Into<String>, label: String, slider: Slider) -> Self {
        self.control(Control::new(id, label, Kind::Slider(slider), None))
    }

    /// Leaves a control out of the way of Tab, because other keys do what it does.
    pub fn unfocusable(mut self) -> Self {
        self.control.iter_mut().for_each(|control| control.is_focusable = false);
        self
    }

    pub fn hover(self, background: Color) -> Self {
        Self { hover_background: Some(background), ..self }
    }

    pub fn modal(self) -> Self {
        Self { is_modal: true, ..self }.spoken(Speech::Dialog)
    }

    pub fn outline(self, width: f32, color: Color) -> Self {
        Self { outline: Some((width, color)), ..self }
    }

    pub(super) fn spoken(self, speech: Speech) -> Self {
        Self { speech: Some(speech), ..self }
    }

    pub fn bold(self) -> Self {
        self.label(|label| label.is_bold = true)
    }

    pub fn color(self, color: Color) -> Self {
        self.label(|label| label.color = color)
    }

    pub fn no_wrap(self) -> Self {
        self.label(|label| label.wraps = false)
    }

    pub fn justify(self, justify: Justify) -> Self {
        self.label(|label| label.justify = justify)
    }

    fn label(mut self, change: impl FnOnce(&mut Label)) -> Self {
        if let Content::Text(label) = &mut self.content {
            change(label);
        }
        self
    }

    /// The controls that can be used, from the back to the front.
    pub(super) fn controls(&self) -> Vec<&Control> {
        let (mut controls, mut stack) = (Vec::new(), vec![self]);
        while let Some(el) = stack.pop() {
            if el.is_modal {
                controls.clear();
            }
            controls.extend(el.control.as_deref());
            stack.extend(el.children.iter().rev());
        }
        controls
    }
}
