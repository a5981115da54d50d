//! What the narrow forms do to any screen: every control is made large enough for a finger, and
//! whatever lacks room scrolls.

use bevy::prelude::*;

use super::element::Content;
use super::sizes::height;
use super::speech::Speech;
use super::viewport::{Form, Viewport};
use super::{El, Ui};

/// The ids of the lists that a screen and a dialog become.
pub(super) const PAGE: &str = "page";
pub(super) const SHEET: &str = "sheet";

const GAP: f32 = 6.0;
/// A box that is given more width than this gives way to a narrower parent.
const WIDE_BOX: f32 = 150.0;

impl Ui<'_> {
    pub fn is_narrow(&self) -> bool {
        self.get::<Viewport>().is_narrow()
    }

    pub fn is_tall(&self) -> bool {
        self.get::<Viewport>().form == Form::Tall
    }

    /// The first in the wide form, and the second in a narrow one.
    pub fn wide_or<T>(&self, wide: T, narrow: T) -> T {
        if self.is_narrow() { narrow } else { wide }
    }

    /// How many things of this width fit across the panel, up to the number that the wide form has.
    pub fn columns(&self, most: usize, width: f32) -> usize {
        self.wide_or(most, ((self.frame().panel.width() / width) as usize).clamp(1, most))
    }

    /// Side by side, or in the tall form one under the other.
    pub fn beside(&self, gap: f32) -> El {
        let line = if self.is_tall() { El::column(gap.min(10.0)) } else { El::row(gap) };
        line.style(|node| node.align_items = AlignItems::Stretch)
    }

    /// A screen, filling its panel. In a narrow form it goes to its top when `key` changes.
    pub fn page(&self, key: u64, mut screen: El) -> El {
        if !self.is_narrow() {
            return screen.grow(1.0);
        }
        screen.fit_fingers();
        let pinned: Vec<El> = screen.children.extract_if(.., |it| it.is_pinned).collect();
        let screen = screen.style(|node| node.min_height = percent(100));
        El::column(GAP).grow(1.0).child(self.scrolling(PAGE, key, screen)).children(pinned)
    }

    /// A dialog's content, which scrolls if it is higher than this.
    pub fn sheet(&self, key: u64, most_height: f32, mut content: El) -> El {
        content.fit_fingers();
        let height = self.content_height(SHEET).unwrap_or(most_height).ceil();
        El::column(0.0).height(height.min(most_height)).child(self.scrolling(SHEET, key, content))
    }
}

impl El {
    fn fit_fingers(&mut self) {
        let is_target = matches!(self.speech, Some(Speech::DisabledButton(_)))
            || self.control.as_ref().is_some_and(|it| it.is_clickable() && !it.id.is_empty());
        let node = &mut *self.node;
        if is_target {
            let at_least =
                |size: Val| if let Val::Px(own) = size { px(own.max(height::TOUCH)) } else { size };
            (node.width, node.height) = (at_least(node.width), at_least(node.height));
            node.min_height = if node.min_height == Val::Auto {
                px(height::TOUCH)
            } else {
                at_least(node.min_height)
            };
        }
        let is_box = !matches!(self.content, Content::Shape(..));
        if is_box && matches!(node.width, Val::Px(WIDE_BOX..)) {
            node.max_width = percent(100);
        }
        let is_column = node.flex_direction == FlexDirection::Column;
        for child in &mut self.children {
            // A page has no end, so what grows in it starts from the height that it needs.
            if is_column && child.node.flex_grow > 0.0 {
                (child.node.flex_basis, child.node.flex_shrink) = (Val::Auto, 0.0);
            }
            child.fit_fingers();
        }
    }
}
