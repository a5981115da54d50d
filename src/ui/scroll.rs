//! Scrolling: a list that builds only the rows in view, and a block of text.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;
use wuzi_words::t;

use super::control::{Control, Kind};
use super::narrow::{PAGE, SHEET};
use super::sizes::{height, radius, space};
use super::viewport::Viewport;
use super::{Drawn, Editing, El, Focus, Layout, Shortcut, Slider, Ui};

const TEXT_STEP: f32 = 20.0;

/// Each list's rows, as they were last shown or have been scrolled since.
#[derive(Resource, Default)]
pub struct Scrolls(pub(super) HashMap<&'static str, Rows>);

impl Scrolls {
    pub fn shown(&self, id: &str) -> Range<usize> {
        self.0.get(id).map_or(0..0, |rows| rows.shown.clone())
    }

    /// Whether the list has more to show: further down if `way` is positive, and else further up.
    pub(super) fn can_move(&self, id: &str, way: f32) -> bool {
        let can_move =
            |it: &Rows| if way > 0.0 { it.first < it.last_first() } else { it.first > 0.0 };
        self.0.get(id).is_some_and(can_move)
    }

    pub(super) fn by_pixels(&mut self, id: &str, pixels: f32) {
        if let Some(rows) = self.0.get_mut(id) {
            rows.first = (rows.first + pixels / rows.height).clamp(0.0, rows.last_first());
        }
    }
}

/// The part of a list that is in view.
#[derive(Clone, Default)]
pub struct Rows {
    pub shown: Range<usize>,
    pub(super) id: &'static str,
    count: usize,
    /// That of each row, in layout pixels.
    height: f32,
    /// How many fit. In a narrow form a list moves smoothly, and a part of a row counts.
    page: f32,
    is_smooth: bool,
    /// The first row shown, with the fraction that a touchpad has added.
    pub(super) first: f32,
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
        Self { content, ..self }.from(0.0)
    }

    fn from(self, first: f32) -> Self {
        let moved = Self { first: first.clamp(0.0, self.last_first()), ..self };
        let end = (moved.top() + moved.page).ceil() as usize;
        Self { shown: moved.top() as usize..moved.count.min(end), ..moved }
    }

    fn last_first(&self) -> f32 {
        (self.count as f32 - self.page).max(0.0)
    }

    /// The row at the window's top edge, as it is drawn.
    fn top(&self) -> f32 {
        if self.is_smooth { self.first } else { self.first.round() }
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

/// In a narrow form, scrolls to the control that gets the focus and to the field that opens.
pub(super) fn reveal_focus(
    mut scrolls: ResMut<Scrolls>,
    (focus, editing, layout, viewport): (Res<Focus>, Res<Editing>, Res<Layout>, Res<Viewport>),
    mut revealed: Local<Option<(String, f32)>>,
) {
    let id = editing.open_id().or(focus.0.as_deref()).filter(|_| viewport.is_narrow());
    let Some((id, &Drawn { rect, clip: Some(clip) })) =
        id.and_then(|id| layout.0.get_key_value(id))
    else {
        return *revealed = None;
    };
    // A field grows as it is written in.
    let now = Some((id.clone(), rect.height().round()));
    if std::mem::replace(&mut *revealed, now.clone()) == now {
        return;
    }
    let way = (rect.max.y - clip.max.y).max(0.0) + (rect.min.y - clip.min.y).min(0.0);
    let is_window = |id: &&str| layout.rect(id).is_some_and(|it| it.contains(clip.center()));
    if let Some(list) = [SHEET, PAGE].into_iter().find(is_window) {
        scrolls.by_pixels(list, way / viewport.unit);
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
        let is_smooth = self.is_narrow();
        let page = self.measured(id).map_or(1.0, |size| size.y / row_height);
        let page = if is_smooth { page } else { page.floor() }.max(1.0);
        let old = self.get::<Scrolls>().0.get(id).cloned().unwrap_or_default();
        let followed = follow.map(|row| (row, page as usize));
        let first = follow
            .filter(|_| followed != old.followed)
            .map_or(old.first, |row| old.first.clamp(row as f32 + 1.0 - page, row as f32));
        Rows { id, count, height: row_height, page, is_smooth, followed, ..old }.from(first)
    }

    /// The frame around those rows, with a scroll bar if there are more. It fills its parent.
    pub fn list(&self, rows: Rows, content: El) -> El {
        let least = if rows.is_smooth {
            (rows.count as f32 * rows.height).min(3.0 * height::TOUCH)
        } else {
            0.0
        };
        let hidden = rows.top().fract() * rows.height;
        self.window(rows, hidden, content).style(|node| node.min_height = px(least))
    }

    /// So many layout pixels of the content are hidden above the window.
    fn window(&self, rows: Rows, hidden: f32, content: El) -> El {
        let (id, count, is_smooth) = (rows.id, rows.count as f32, rows.is_smooth);
        let (first, page) = (rows.top(), rows.page);
        let wheel = Control::new(id, String::new(), Kind::List(id, (page / 3.0).max(1.0)), None);
        let content =
            content.floating().style(|node| (node.width, node.top) = (percent(100), px(-hidden)));
        let window = El::column(0.0).grow(1.0).clipped().child(content).control(wheel);
        let frame =
            El::row(space::TIGHT).grow(1.0).style(|node| node.align_items = AlignItems::Stretch);
        let frame = frame.child(El { rows: Some(rows.into()), ..window });
        if page >= count {
            return frame;
        }
        let (length, last_first) = ((page / count).max(0.1), count - page);
        let thumb = El::row(0.0).floating().width(6.0).fill(self.colors.muted, radius::TINY).style(
            |node| {
                node.left = px(4);
                node.height = percent(100.0 * length);
                node.top = percent(100.0 * (1.0 - length) * first / last_first);
            },
        );
        let keys = [(KeyCode::PageUp, -page), (KeyCode::PageDown, page)]
            .map(|(key, rows)| El::shortcut(Shortcut::Key(key), Scroll::By(id, rows)));
        // There the list itself is dragged, and the thumb only shows its place.
        if is_smooth {
            let thumb = thumb.width(3.0).style(|it| (it.left, it.right) = (Val::Auto, px(-5)));
            return frame.child(thumb).children(keys);
        }
        let slider = Slider {
            value: first,
            range: (0.0, last_first),
            step: page,
            value_at: Arc::new(move |at| (at.y - length / 2.0) / (1.0 - length) * last_first),
            intent: Arc::new(move |row| Scroll::To(id, row).into()),
        };
        let bar = El::column(0.0).width(14.0).fill(Color::NONE, 7.0).hover(self.colors.button);
        let bar = bar.child(thumb).on_slide(format!("{id}-bar"), t!(self, "scroll-bar"), slider);
        frame.child(bar).children(keys)
    }

    /// A text of any length, in whatever room there is. It goes to its top when `key` changes.
    pub fn scrolling_text(&self, id: &'static str, key: u64, content: El) -> El {
        let height = self.content_height(id).unwrap_or(0.0).ceil();
        let least = self.wide_or(0.0, height.min(3.0 * height::TOUCH));
        self.scrolling(id, key, content).style(|node| node.min_height = px(least))
    }

    /// The same for content of any kind, which asks for no room at all.
    pub(super) fn scrolling(&self, id: &'static str, key: u64, content: El) -> El {
        let height = self.content_height(id).unwrap_or(0.0);
        let fits = self.measured(id).is_some_and(|room| height <= room.y + 1.0);
        let count = if fits { 1 } else { (height / TEXT_STEP).ceil().max(1.0) as usize };
        let step =
            if fits || !self.is_narrow() { TEXT_STEP } else { height.max(1.0) / count as f32 };
        let rows = self.rows_in_view(id, (count, step), None).showing(key);
        let hidden = step * rows.top();
        self.window(rows, hidden, content.named(format!("{id}-content")))
    }

    pub(super) fn content_height(&self, id: &str) -> Option<f32> {
        self.measured(&format!("{id}-content")).map(|size| size.y)
    }
}
