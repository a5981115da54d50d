//! The widgets that scroll: a list of rows, and a block of any content.

use std::sync::Arc;

use bevy::prelude::*;
use wuzi_words::t;

use super::{Rows, Scroll, Scrolls};
use crate::ui::controls::{Control, ControlKind, ListControl};
use crate::ui::sizes::{height, radius, space};
use crate::ui::{El, Shortcut, Slider, Ui};

/// A block of content scrolls as if it were a list with rows of this height.
const BLOCK_ROW_HEIGHT: f32 = 20.0;
/// In a narrow form a list is at least this high, if it has that much to show.
const MIN_NARROW_HEIGHT: f32 = 3.0 * height::TOUCH;
const NOTCHES_PER_PAGE: f32 = 3.0;
const BAR_WIDTH: f32 = 14.0;
const THUMB_WIDTH: f32 = 6.0;
const NARROW_THUMB_WIDTH: f32 = 3.0;
/// The thumb is never shorter than this share of its bar.
const MIN_THUMB_SHARE: f32 = 0.1;

impl Ui<'_> {
    /// Works out which rows of a list are in view. Build those, and pass them to [`Ui::list`].
    ///
    /// Whenever `follow` changes, that row is brought into view.
    pub fn rows_in_view(
        &self,
        id: &'static str,
        (count, row_height): (usize, f32),
        follow: Option<usize>,
    ) -> Rows {
        let is_smooth = self.is_narrow();
        let fitting = self.measured_size(id).map_or(1.0, |size| size.y / row_height).max(1.0);
        let per_page = if is_smooth { fitting } else { fitting.floor() };
        let old = self.get::<Scrolls>().0.get(id).cloned().unwrap_or_default();
        let followed = follow.map(|row| (row, per_page as usize));
        let offset = match follow {
            Some(row) if followed != old.followed => {
                old.offset.clamp(row as f32 + 1.0 - per_page, row as f32)
            }
            _ => old.offset,
        };
        Rows { id, count, row_height, per_page, is_smooth, followed, ..old }.scrolled_to(offset)
    }

    /// Frames the rows in view, with a scroll bar if there are more. The list fills its parent.
    pub fn list(&self, rows: Rows, content: El) -> El {
        let full_height = rows.count as f32 * rows.row_height;
        let min_height = if rows.is_smooth { full_height.min(MIN_NARROW_HEIGHT) } else { 0.0 };
        let hidden_above = rows.top().fract() * rows.row_height;
        self.scroll_frame(rows, hidden_above, content)
            .style(|node| node.min_height = px(min_height))
    }

    /// Shows a text of any length in whatever room there is. It goes to its top when `key` changes.
    pub fn scrolling_text(&self, id: &'static str, key: u64, content: El) -> El {
        let height = self.content_height(id).unwrap_or(0.0).ceil();
        let min_height = self.wide_or(0.0, height.min(MIN_NARROW_HEIGHT));
        self.scrolling(id, key, content).style(|node| node.min_height = px(min_height))
    }

    /// Scrolls a block of any content, and asks for no room. It goes to its top when `key` changes.
    pub(in crate::ui) fn scrolling(&self, id: &'static str, key: u64, content: El) -> El {
        let height = self.content_height(id).unwrap_or(0.0);
        let fits = self.measured_size(id).is_some_and(|room| height <= room.y + 1.0);
        let count = if fits { 1 } else { (height / BLOCK_ROW_HEIGHT).ceil().max(1.0) as usize };
        let row_height = if fits || !self.is_narrow() {
            BLOCK_ROW_HEIGHT
        } else {
            height.max(1.0) / count as f32
        };
        let rows = self.rows_in_view(id, (count, row_height), None).showing(key);
        let hidden_above = row_height * rows.top();
        self.scroll_frame(rows, hidden_above, content.named(format!("{id}-content")))
    }

    /// Returns the height that a scrolling block's content had in the last frame.
    pub(in crate::ui) fn content_height(&self, id: &str) -> Option<f32> {
        self.measured_size(&format!("{id}-content")).map(|size| size.y)
    }

    /// Puts content behind a window, with a bar and the page keys if it does not all fit.
    fn scroll_frame(&self, rows: Rows, hidden_above: f32, content: El) -> El {
        let frame =
            El::row(space::TIGHT).grow(1.0).style(|node| node.align_items = AlignItems::Stretch);
        let frame = frame.child(window(&rows, hidden_above, content));
        if rows.per_page >= rows.count as f32 {
            return frame;
        }
        let page_key = |key, by| El::shortcut(Shortcut::Key(key), Scroll::By(rows.id, by));
        frame
            .child(self.scroll_bar(&rows))
            .child(page_key(KeyCode::PageUp, -rows.per_page))
            .child(page_key(KeyCode::PageDown, rows.per_page))
    }

    fn scroll_bar(&self, rows: &Rows) -> El {
        let id = rows.id;
        let max_offset = rows.max_offset();
        let thumb_share = (rows.per_page / rows.count as f32).max(MIN_THUMB_SHARE);
        let thumb = El::row(0.0).floating().fill(self.colors.muted, radius::TINY).style(|node| {
            node.height = percent(100.0 * thumb_share);
            node.top = percent(100.0 * (1.0 - thumb_share) * rows.top() / max_offset);
        });
        // A smooth list is dragged itself, and its thumb only shows the position.
        if rows.is_smooth {
            return thumb.width(NARROW_THUMB_WIDTH).style(|node| node.right = px(-space::SNUG));
        }
        let slider = Slider {
            value: rows.top(),
            range: (0.0, max_offset),
            step: rows.per_page,
            value_at: Arc::new(move |fraction| {
                (fraction.y - thumb_share / 2.0) / (1.0 - thumb_share) * max_offset
            }),
            intent: Arc::new(move |row| Scroll::To(id, row).into()),
        };
        let thumb_margin = (BAR_WIDTH - THUMB_WIDTH) / 2.0;
        El::column(0.0)
            .width(BAR_WIDTH)
            .fill(Color::NONE, BAR_WIDTH / 2.0)
            .hover(self.colors.button)
            .child(thumb.width(THUMB_WIDTH).style(|node| node.left = px(thumb_margin)))
            .on_slide(format!("{id}-bar"), t!(self, "scroll-bar"), slider)
    }
}

/// Makes the box that clips a list's content, and that takes the wheel.
fn window(rows: &Rows, hidden_above: f32, content: El) -> El {
    let rows_per_notch = (rows.per_page / NOTCHES_PER_PAGE).max(1.0);
    let kind = ControlKind::List(ListControl { id: rows.id, rows_per_notch });
    let content = content.floating().style(|node| {
        node.width = percent(100);
        node.top = px(-hidden_above);
    });
    let control = Control::new(rows.id, String::new(), kind, None);
    let mut window = El::column(0.0).grow(1.0).clipped().child(content).control(control);
    window.rows = Some(Box::new(rows.clone()));
    window
}
