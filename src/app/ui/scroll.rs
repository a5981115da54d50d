//! Scrolling: a list that builds only the rows in view, and a block of text.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;

use super::control::{Control, Kind};
use super::{El, Shortcut, Slider, Ui};
use crate::text::t;

const TEXT_STEP: f32 = 20.0;

/// Each list's rows, as they were last shown or have been scrolled since.
#[derive(Resource, Default)]
pub struct Scrolls(pub(super) HashMap<&'static str, Rows>);

impl Scrolls {
    pub fn shown(&self, id: &str) -> Range<usize> {
        self.0.get(id).map_or(0..0, |rows| rows.shown.clone())
    }
}

/// The part of a list that is in view.
#[derive(Clone, Default)]
pub struct Rows {
    pub shown: Range<usize>,
    pub(super) id: &'static str,
    count: usize,
    /// The first row shown, with the fraction that a touchpad has added.
    first: f32,
    /// The row that was last brought into view, and how many fitted then.
    followed: Option<(usize, usize)>,
    /// When this changes the list shows something else, and goes back to its top.
    content: u64,
}

impl Rows {
    /// The list goes to its top whenever this key changes.
    pub fn showing(self, content: u64) -> Self {
        if content == self.content {
            return self;
        }
        Self { shown: 0..self.shown.len(), first: 0.0, content, ..self }
    }
}

/// In rows, of the list with this id.
#[derive(Event, Clone, Copy)]
pub(super) enum Scroll {
    By(&'static str, f32),
    To(&'static str, f32),
}

pub(super) fn scroll(scroll: On<Scroll>, mut scrolls: ResMut<Scrolls>) {
    match *scroll {
        Scroll::By(id, rows) => scrolls.0.entry(id).or_default().first += rows,
        Scroll::To(id, row) => scrolls.0.entry(id).or_default().first = row,
    }
}

impl Ui<'_> {
    /// The rows of a list that are in view. Whenever `follow` changes, it is brought into view.
    pub fn rows_in_view(
        &self,
        id: &'static str,
        (count, row_height): (usize, f32),
        follow: Option<usize>,
    ) -> Rows {
        let fitting = self.measured(id).map_or(1, |size| ((size.y / row_height) as usize).max(1));
        let old = self.get::<Scrolls>().0.get(id).cloned().unwrap_or_default();
        let followed = follow.map(|row| (row, fitting));
        let first = follow.filter(|_| followed != old.followed).map_or(old.first, |row| {
            old.first.clamp((row + 1).saturating_sub(fitting) as f32, row as f32)
        });
        let first = first.clamp(0.0, count.saturating_sub(fitting) as f32);
        let shown = first.round() as usize..count.min(first.round() as usize + fitting);
        Rows { shown, id, count, first, followed, ..old }
    }

    /// The frame around those rows, with a scroll bar if there are more. It fills its parent.
    pub fn list(&self, rows: Rows, content: El) -> El {
        let (id, count) = (rows.id, rows.count as f32);
        let (first, page) = (rows.shown.start as f32, rows.shown.len() as f32);
        let wheel = Control::new(id, String::new(), Kind::List(id, (page / 3.0).max(1.0)), None);
        let content = content.floating().style(|node| node.width = percent(100));
        let window = El::column(0.0).grow(1.0).clipped().child(content).control(wheel);
        let frame = El::row(4.0).grow(1.0).style(|node| node.align_items = AlignItems::Stretch);
        let frame = frame.child(El { rows: Some(rows.into()), ..window });
        if page >= count {
            return frame;
        }
        let (length, last_first) = ((page / count).max(0.1), count - page);
        let thumb = El::row(0.0).floating().width(6.0).fill(self.colors.muted, 3.0).style(|node| {
            node.left = px(4);
            node.height = percent(100.0 * length);
            node.top = percent(100.0 * (1.0 - length) * first / last_first);
        });
        let slider = Slider {
            value: first,
            range: (0.0, last_first),
            step: page,
            value_at: Arc::new(move |at| (at.y - length / 2.0) / (1.0 - length) * last_first),
            intent: Arc::new(move |row| Scroll::To(id, row).into()),
        };
        let bar = El::column(0.0).width(14.0).fill(Color::NONE, 7.0).hover(self.colors.button);
        let bar = bar.child(thumb).on_slide(format!("{id}-bar"), t!(self, "scroll-bar"), slider);
        let keys = [(KeyCode::PageUp, -page), (KeyCode::PageDown, page)]
            .map(|(key, rows)| El::shortcut(Shortcut::Key(key), Scroll::By(id, rows)));
        frame.child(bar).children(keys)
    }

    /// Content of any height, in whatever room there is. It goes to its top when `key` changes.
    pub fn scrolling(&self, id: &'static str, key: u64, content: El) -> El {
        let name = format!("{id}-content");
        let height = self.measured(&name).map_or(0.0, |size| size.y);
        let fits = self.measured(id).is_some_and(|room| height <= room.y + 1.0);
        let count = if fits { 1 } else { (height / TEXT_STEP).ceil() as usize };
        let rows = self.rows_in_view(id, (count, TEXT_STEP), None).showing(key);
        let top = px(-TEXT_STEP * rows.shown.start as f32);
        self.list(rows, content.named(name).style(|node| node.top = top))
    }
}
