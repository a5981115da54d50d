//! The methods that set an element's size, position, colours and type. Sizes are in layout pixels.

use bevy::prelude::*;

use super::{Content, El, Label};

impl El {
    /// Changes Bevy's `Node` directly, for whatever has no method of its own.
    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    /// Gives the box a width from which it does not shrink.
    pub fn width(mut self, width: f32) -> Self {
        self.node.width = px(width);
        self.node.flex_shrink = 0.0;
        self
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    pub fn size(self, width: f32, height: f32) -> Self {
        self.width(width).height(height)
    }

    /// Shares the room in the parent with the other boxes that grow, in proportion to `share`.
    pub fn grow(mut self, share: f32) -> Self {
        // Bevy takes a text's minimum size for its size, so a box round the text grows instead.
        if matches!(self.content, Content::Text(_)) {
            return Self::column(0.0).child(self).grow(share);
        }
        self.node.flex_grow = share;
        self.node.flex_shrink = 1.0;
        self.node.flex_basis = px(0);
        self.node.min_width = px(0);
        self.node.min_height = px(0);
        self
    }

    pub fn padding(self, x: f32, y: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(x), px(y)))
    }

    pub fn margin_top(self, margin: f32) -> Self {
        self.style(|node| node.margin.top = px(margin))
    }

    /// Centres the children in both directions.
    pub fn centered(mut self) -> Self {
        self.node.align_items = AlignItems::Center;
        self.node.justify_content = JustifyContent::Center;
        self
    }

    /// Positions the box absolutely, so that it takes no room in its parent.
    pub fn floating(self) -> Self {
        self.style(|node| node.position_type = PositionType::Absolute)
    }

    /// Lays the box over the whole of its parent.
    pub fn covering(mut self) -> Self {
        self.node.width = percent(100);
        self.node.height = percent(100);
        self.floating()
    }

    /// Lets a row's children go on to a new line when they lack room.
    pub fn wrapping(mut self) -> Self {
        self.node.flex_wrap = FlexWrap::Wrap;
        self.node.row_gap = self.node.column_gap;
        self
    }

    /// Hides whatever sticks out of the box.
    pub fn clipped(self) -> Self {
        self.style(|node| node.overflow = Overflow::clip())
    }

    /// Gives the box a background with rounded corners.
    pub fn fill(mut self, color: Color, radius: f32) -> Self {
        self.background = color;
        self.node.border_radius = BorderRadius::all(px(radius));
        self
    }

    pub fn border(mut self, color: Color, width: f32) -> Self {
        self.border = color;
        self.node.border = UiRect::all(px(width));
        self
    }

    /// Draws a line round the box. Unlike a border, it takes no room.
    pub fn outline(mut self, width: f32, color: Color) -> Self {
        self.outline = Some(Outline::new(px(width), px(0), color));
        self
    }

    /// Sets the background that a control has under the pointer.
    pub fn hover(mut self, background: Color) -> Self {
        self.hover_background = Some(background);
        self
    }

    pub fn bold(self) -> Self {
        self.text_style(|label| label.is_bold = true)
    }

    /// Sets the colour of a text.
    pub fn color(self, color: Color) -> Self {
        self.text_style(|label| label.color = color)
    }

    pub fn no_wrap(self) -> Self {
        self.text_style(|label| label.wraps = false)
    }

    pub fn justify(self, justify: Justify) -> Self {
        self.text_style(|label| label.justify = justify)
    }

    /// Changes the box's text, if it has one.
    fn text_style(mut self, change: impl FnOnce(&mut Label)) -> Self {
        if let Content::Text(label) = &mut self.content {
            change(label);
        }
        self
    }
}
