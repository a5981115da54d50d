//! In a browser, the page's own text field lies over the open one.

use bevy::prelude::*;

use super::{Editing, OpenField};
use crate::platform::browser::field::{self, PageField};
use crate::ui::notice::Notices;
use crate::ui::sizes::font;
use crate::ui::viewport::Viewport;
use crate::ui::{Layout, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, show);
}

/// Tells the page where its field is and what it holds, or that there is none.
fn show(world: &World) {
    field::show(describe(&Ui::new(world)));
}

fn describe(ui: &Ui) -> Option<PageField> {
    if !ui.get::<Notices>().alerts.is_empty() {
        return None;
    }
    let OpenField { field, editor, .. } = ui.get::<Editing>().open_field.as_ref()?;
    let viewport = ui.get::<Viewport>();
    let rect = ui.get::<Layout>().rect(&field.window_name())?;
    let place = [rect.min.x, rect.min.y, rect.width(), rect.height()];
    Some(PageField {
        id: field.id,
        label: field.hint.clone(),
        text: editor.text(),
        place: place.map(|pixels| pixels / viewport.scale_factor),
        text_size: font::BODY * viewport.unit / viewport.scale_factor,
        colors: [ui.colors.text, ui.colors.background].map(|color| color.to_srgba().to_hex()),
        has_lines: field.most_lines > 1,
        is_prose: field.is_prose,
    })
}
