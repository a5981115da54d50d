//! The tabs of the study's panel. Each is added by its own plugin, with its marks on the board.

mod edit;
mod engine;
mod engine_output;
mod marks;

use std::collections::BTreeMap;

use bevy::prelude::*;
use wuzi_study::Replay;

pub(super) use self::engine_output::pinned_finding;
use crate::game::view::Marker;
use crate::study::tools::{ChooseTool, StudyTools, Tab};
use crate::ui::sizes::space;
use crate::ui::{El, Ui};

/// The tabs' share of the panel's free height.
const HEIGHT_SHARE: f32 = 3.4;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((engine::plugin, marks::plugin, edit::plugin));
}

/// The tabs that this build has, in the order that they are shown.
#[derive(Resource, Default)]
struct Tabs(BTreeMap<Tab, TabView>);

/// What a tab shows while it is open.
pub struct TabView {
    /// The id of the tab's button, and of the message on it.
    pub id: &'static str,
    pub content: fn(&Ui, &Replay) -> El,
    /// Draws the tab's marks on the board, under those of the record.
    pub draw_marks: fn(&mut Marker),
}

/// The method by which a plugin adds a tab to the study's panel.
pub trait AddTab {
    fn add_tab(&mut self, tab: Tab, view: TabView) -> &mut Self;
}

impl AddTab for App {
    fn add_tab(&mut self, tab: Tab, view: TabView) -> &mut Self {
        self.world_mut().get_resource_or_init::<Tabs>().0.insert(tab, view);
        self
    }
}

/// Returns the card with a button for each tab, and the content of the open one.
pub(super) fn view(ui: &Ui, study: &Replay) -> El {
    let current = ui.get::<StudyTools>().tab;
    let buttons = ui.get::<Tabs>().0.iter().map(|(&tab, view)| {
        ui.button(view.id).small().chosen(tab == current).on(ChooseTool::Tab(tab))
    });
    let content = open_tab(ui).map(|view| (view.content)(ui, study).grow(1.0));
    ui.card(space::SNUG)
        .padding(space::SNUG, space::SNUG)
        .grow(HEIGHT_SHARE)
        .clipped()
        .child(ui.toolbar(buttons))
        .child(content)
}

/// Draws the open tab's marks on the board.
pub fn draw_marks(marker: &mut Marker) {
    if let Some(view) = open_tab(marker.ui) {
        (view.draw_marks)(marker);
    }
}

fn open_tab<'w>(ui: &Ui<'w>) -> Option<&'w TabView> {
    ui.get::<Tabs>().0.get(&ui.get::<StudyTools>().tab)
}
