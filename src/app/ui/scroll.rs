//! Scrolling: a list that builds only the rows in view, and a block of text.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::element::Control;
use super::{El, Shortcut, Ui};
use crate::app::language::t;

const TEXT_STEP: f32 = 20.0;

/// How far each list is scrolled. A list moves itself as it is built, to follow a row.
#[derive(Resource, Default)]
pub struct Scrolls(Mutex<HashMap<&'static str, Scroll>>);

#[derive(Clone, Copy, Default)]
struct Scroll {
    content: u64,
    first: f32,
    /// The row that was last brought into view, and how many fitted then.
    followed: Option<(usize, usize)>,
}

impl Scrolls {
    /// Goes back to the top when a list shows something else than before.
    pub fn show(&self, id: &'static str, content: u64) {
        self.change(id, |scroll| {
            if scroll.content != content {
                *scroll = Scroll { content, ..default() };
            }
        });
    }

    fn change<T>(&self, id: &'static str, change: impl FnOnce(&mut Scroll) -> T) -> T {
        let mut scrolls = self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        change(scrolls.entry(id).or_default())
    }
}

impl Ui<'_> {
    /// The rows of a list that are in view. Whenever `follow` changes, it is brought into view.
    pub fn rows_in_view(
        &self,
        id: &'static str,
        (count, row_height): (usize, f32),
        follow: Option<usize>,
    ) -> Range<usize> {
        let fitting = self.measured(id).map_or(1, |size| ((size.y / row_height) as usize).max(1));
        let first = self.get::<Scrolls>().change(id, |scroll| {
            let followed = follow.map(|row| (row, fitting));
            if std::mem::replace(&mut scroll.followed, followed) != followed
                && let Some(row) = follow
            {
                scroll.first =
                    scroll.first.clamp((row + 1).saturating_sub(fitting) as f32, row as f32);
            }
            scroll.first = scroll.first.clamp(0.0, count.saturating_sub(fitting) as f32);
            scroll.first.round() as usize
        });
        first..count.min(first + fitting)
    }

    /// The frame around those rows, with a scroll bar if there are more. It fills its parent.
    pub fn list(&self, id: &'static str, shown: Range<usize>, count: usize, rows: El) -> El {
        let page = shown.len() as f32;
        let by = move |world: &mut World, rows: f32| {
            world.resource::<Scrolls>().change(id, |scroll| scroll.first += rows);
        };
        let rows = rows.floating().style(|node| node.width = percent(100));
        let window = El::column(0.0).grow(1.0).clipped().child(rows).control(Control {
            id: id.into(),
            wheel: Some(Arc::new(move |world, notches: f32| {
                by(world, -notches * (page / 3.0).max(1.0))
            })),
            ..default()
        });
        let frame = El::row(4.0).grow(1.0).style(|node| node.align_items = AlignItems::Stretch);
        if shown.len() >= count {
            return frame.child(window);
        }
        let length = (page / count as f32).max(0.1);
        let last_first = (count - shown.len()) as f32;
        let thumb = El::row(0.0).floating().width(6.0).fill(self.colors.muted, 3.0).style(|node| {
            node.left = px(4);
            node.height = percent(100.0 * length);
            node.top = percent(100.0 * (1.0 - length) * shown.start as f32 / last_first);
        });
        let drag = move |world: &mut World, at: Vec2| {
            let first = (at.y - length / 2.0) / (1.0 - length) * last_first;
            world.resource::<Scrolls>().change(id, |scroll| scroll.first = first);
        };
        let bar = El::column(0.0).width(14.0).fill(Color::NONE, 7.0).hover(self.colors.button);
        let bar = bar.child(thumb).on_drag(
            format!("{id}-bar"),
            t!(self, "scroll-bar"),
            drag,
            move |world, way| {
                by(world, way as f32 * page);
            },
        );
        let keys = [(KeyCode::PageUp, -page), (KeyCode::PageDown, page)]
            .map(|(key, rows)| El::shortcut(Shortcut::Key(key), move |world| by(world, rows)));
        frame.child(window).child(bar).children(keys)
    }

    /// Content of any height, in whatever room there is.
    pub fn scrolling(&self, id: &'static str, content: El) -> El {
        let name = format!("{id}-content");
        let height = self.measured(&name).map_or(0.0, |size| size.y);
        let fits = self.measured(id).is_some_and(|room| height <= room.y + 1.0);
        let count = if fits { 1 } else { (height / TEXT_STEP).ceil() as usize };
        let shown = self.rows_in_view(id, (count, TEXT_STEP), None);
        let content =
            content.named(name).style(|node| node.top = px(-TEXT_STEP * shown.start as f32));
        self.list(id, shown, count, content)
    }
}
