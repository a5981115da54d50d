//! Scrolling. A list builds only the rows that are in view, so it may be of any length.
//!
//! This file keeps each list's position, [`list`] has the widgets, and [`swipe`] follows a finger.

mod list;
mod swipe;

use std::collections::HashMap;
use std::ops::Range;

use bevy::prelude::*;

use super::tree::Drawn;
use super::viewport::Viewport;
use super::{Editing, Focus, Layout};
use crate::schedule::FrameSystems;

/// The id of the list that a whole screen becomes in a narrow form.
pub(super) const PAGE: &str = "page";
/// The id of the list that a dialog's content becomes in a narrow form.
pub(super) const SHEET: &str = "sheet";
/// Rounding to pixels can seem to leave this share of a row in view. Were that row shown, the
/// layout could change back and forth in every frame.
const ROUNDING_SLIVER: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scrolls>()
        .add_plugins(swipe::plugin)
        .add_observer(scroll_list)
        .add_systems(Update, reveal_focus.in_set(FrameSystems::Prepare));
}

/// Each list's rows, as they were last shown or have been scrolled since.
#[derive(Resource, Default)]
pub struct Scrolls(HashMap<&'static str, Rows>);

impl Scrolls {
    /// Returns the indices of the rows that a list last showed.
    pub fn shown(&self, id: &str) -> Range<usize> {
        self.0.get(id).map_or(0..0, |rows| rows.shown.clone())
    }

    /// Keeps the rows that a list shows now, for the next frame to start from.
    pub(super) fn remember(&mut self, rows: Rows) {
        self.0.insert(rows.id, rows);
    }

    /// Returns each list's id, with the number of rows that it is scrolled by.
    pub(super) fn offsets(&self) -> impl Iterator<Item = (&'static str, f32)> {
        self.0.iter().map(|(&id, rows)| (id, rows.offset))
    }

    /// Says whether a list has more to show: below if `direction` is positive, and otherwise above.
    pub(super) fn can_move(&self, id: &str, direction: f32) -> bool {
        let Some(rows) = self.0.get(id) else { return false };
        if direction > 0.0 { rows.offset < rows.max_offset() } else { rows.offset > 0.0 }
    }

    fn move_by_pixels(&mut self, id: &str, pixels: f32) {
        if let Some(rows) = self.0.get_mut(id) {
            rows.offset = (rows.offset + pixels / rows.row_height).clamp(0.0, rows.max_offset());
        }
    }
}

/// The part of a list that is in view.
#[derive(Clone, Default)]
pub struct Rows {
    /// The indices of the rows that the view should build.
    pub shown: Range<usize>,
    id: &'static str,
    count: usize,
    row_height: f32,
    /// How many rows fit in the window. In a smooth list, a part of a row counts.
    per_page: f32,
    /// Whether the list moves by pixels, as it does in a narrow form, and not by whole rows.
    is_smooth: bool,
    /// How many rows lie above the window, with the fraction that a touchpad or a finger has added.
    offset: f32,
    /// The row that was last brought into view, and how many rows fitted then.
    followed: Option<(usize, usize)>,
    /// When this key changes the list shows something else, and goes back to its top.
    content_key: u64,
}

impl Rows {
    /// Sends the list to its top whenever this key changes.
    pub fn showing(self, content_key: u64) -> Self {
        if content_key == self.content_key {
            return self;
        }
        Self { content_key, ..self }.scrolled_to(0.0)
    }

    fn scrolled_to(mut self, offset: f32) -> Self {
        self.offset = offset.clamp(0.0, self.max_offset());
        let end = (self.top() + self.per_page - ROUNDING_SLIVER).ceil() as usize;
        self.shown = self.top() as usize..end.min(self.count);
        self
    }

    fn max_offset(&self) -> f32 {
        (self.count as f32 - self.per_page).max(0.0)
    }

    /// Returns the row at the window's top edge, as it is drawn.
    fn top(&self) -> f32 {
        if self.is_smooth { self.offset } else { self.offset.round() }
    }
}

/// Scrolls the list with this id. The distance is in rows.
#[derive(Event, Clone, Copy)]
pub(super) enum Scroll {
    By(&'static str, f32),
    To(&'static str, f32),
}

fn scroll_list(scroll: On<Scroll>, mut scrolls: ResMut<Scrolls>) {
    match *scroll {
        Scroll::By(id, rows) => scrolls.0.entry(id).or_default().offset += rows,
        Scroll::To(id, row) => scrolls.0.entry(id).or_default().offset = row,
    }
}

/// In a narrow form, scrolls to the control that gets the focus and to the field that opens.
fn reveal_focus(
    mut revealed: Local<Option<(String, f32)>>,
    mut scrolls: ResMut<Scrolls>,
    focus: Res<Focus>,
    editing: Res<Editing>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
) {
    let focused = editing.open_id().or(focus.0.as_deref()).filter(|_| viewport.is_narrow());
    let drawn = focused.and_then(|id| layout.0.get_key_value(id));
    let Some((id, &Drawn { rect, clip: Some(clip) })) = drawn else {
        *revealed = None;
        return;
    };
    // A field grows as it is written in, and is revealed again at each new height.
    let target = Some((id.clone(), rect.height().round()));
    if *revealed == target {
        return;
    }
    *revealed = target;
    let hidden_below = (rect.max.y - clip.max.y).max(0.0);
    let hidden_above = (clip.min.y - rect.min.y).max(0.0);
    let holds_it = |id: &&str| layout.rect(id).is_some_and(|list| list.contains(clip.center()));
    if let Some(list) = [SHEET, PAGE].into_iter().find(holds_it) {
        scrolls.move_by_pixels(list, (hidden_below - hidden_above) / viewport.unit);
    }
}
