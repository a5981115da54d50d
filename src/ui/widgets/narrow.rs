//! What the narrow forms do to any screen: every control is made large enough for a finger, and
//! whatever lacks room scrolls.

use bevy::prelude::*;

use crate::ui::pending::Pointer;
use crate::ui::scroll::{PAGE, SHEET};
use crate::ui::sizes::{height, space};
use crate::ui::tree::{Accessible, Content};
use crate::ui::viewport::{Form, TouchOnly, Viewport};
use crate::ui::{El, Ui};

/// A box that is given at least this width gives way to a narrower parent.
const WIDE_BOX: f32 = 150.0;

impl Ui<'_> {
    /// Says whether the screens are laid out for fingers, as on a phone.
    pub fn is_narrow(&self) -> bool {
        self.get::<Viewport>().is_narrow()
    }

    /// Says whether the screens are laid out as on a phone that is held upright.
    pub fn is_tall(&self) -> bool {
        self.get::<Viewport>().form == Form::Tall
    }

    /// Says whether the player may have a keyboard, as they do not on a phone.
    pub fn has_keys(&self) -> bool {
        let is_touched = self.is_narrow() && self.get::<Pointer>().is_finger;
        !self.get::<TouchOnly>().0 && !is_touched
    }

    /// Returns the first value in the wide form, and the second in a narrow one.
    pub fn wide_or<T>(&self, wide: T, narrow: T) -> T {
        if self.is_narrow() { narrow } else { wide }
    }

    /// Returns how many things of this width fit across the panel. The wide form always has `max`.
    pub fn columns(&self, max: usize, width: f32) -> usize {
        let fitting = (self.screen_layout().panel.width() / width) as usize;
        self.wide_or(max, fitting.clamp(1, max))
    }

    /// Makes a row, which in the tall form is a column.
    pub fn beside(&self, gap: f32) -> El {
        let line = if self.is_tall() { El::column(gap.min(space::RELAXED)) } else { El::row(gap) };
        line.style(|node| node.align_items = AlignItems::Stretch)
    }

    /// Fills the panel with a screen. In a narrow form all but its pinned parts scroll.
    pub(in crate::ui) fn page(&self, mut screen: El) -> El {
        if !self.is_narrow() {
            return screen.grow(1.0);
        }
        fit_for_fingers(&mut screen);
        let pinned: Vec<El> = screen.children.extract_if(.., |child| child.is_pinned).collect();
        screen.node.min_height = percent(100);
        let scrolling = self.scrolling(PAGE, screen.page_key, screen);
        El::column(space::CLOSE).grow(1.0).child(scrolling).children(pinned)
    }

    /// Holds a dialog's content in a narrow form, and scrolls it if it is higher than `max_height`.
    pub(super) fn sheet(&self, key: u64, max_height: f32, mut content: El) -> El {
        fit_for_fingers(&mut content);
        let height = self.content_height(SHEET).unwrap_or(max_height).ceil();
        El::column(0.0).height(height.min(max_height)).child(self.scrolling(SHEET, key, content))
    }
}

/// Enlarges the controls in a tree, and lets its wide boxes shrink.
fn fit_for_fingers(el: &mut El) {
    if is_touch_target(el) {
        let node = &mut el.node;
        if node.min_height == Val::Auto {
            node.min_height = px(height::TOUCH);
        }
        for size in [&mut node.width, &mut node.height, &mut node.min_height] {
            if let Val::Px(pixels) = size {
                *pixels = pixels.max(height::TOUCH);
            }
        }
    }
    let is_picture = matches!(el.content, Content::Shape { .. });
    if !is_picture && matches!(el.node.width, Val::Px(WIDE_BOX..)) {
        el.node.max_width = percent(100);
    }
    let is_column = el.node.flex_direction == FlexDirection::Column;
    for child in &mut el.children {
        // A page has no end, so what grows in it starts from the height that it needs.
        if is_column && child.node.flex_grow > 0.0 {
            child.node.flex_basis = Val::Auto;
            child.node.flex_shrink = 0.0;
        }
        fit_for_fingers(child);
    }
}

/// Says whether a box is a control that can be touched, or a disabled button, which keeps that size.
fn is_touch_target(el: &El) -> bool {
    matches!(el.accessible, Some(Accessible::DisabledButton(_)))
        || el
            .control
            .as_ref()
            .is_some_and(|control| control.is_clickable() && !control.id.is_empty())
}
