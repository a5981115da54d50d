//! Widgets. A screen is a function from the world to a tree of [`El`]s, and each frame that tree
//! is laid over Bevy's UI entities. A control carries its keys and its handler.

mod controls;
mod element;
mod field;
mod mount;
mod scroll;
mod speech;
mod widgets;

use std::collections::HashMap;
use std::ops::Deref;

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy_input_focus::InputFocus;

pub use controls::{Focus, Hover, operate_controls};
pub use element::{El, Shortcut};
pub use field::{Editing, Field, edit_field};
pub use scroll::Scrolls;
pub use widgets::{BODY, Button, GAP, SMALL};

use super::board::Board;
use super::input::key_names::KeyNames;
use super::input::keymap::Action;
use super::language::Words;
use super::settings::Settings;
use super::theme::Palette;
use super::time::Waker;
use super::view::Viewport;
use super::{FrameSystems, screens};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        // Bevy tells a screen reader nothing at all unless this exists.
        .init_resource::<InputFocus>()
        .init_resource::<Hover>()
        .init_resource::<Editing>()
        .init_resource::<Scrolls>()
        .init_resource::<Layout>()
        .add_systems(
            Update,
            (mount::show_screen, field::place_ime).chain().in_set(FrameSystems::View),
        )
        .add_systems(PostUpdate, measure.after(UiSystems::Layout));
}

/// What a screen may look at. It dereferences to the messages, for `t!`.
pub struct Ui<'w> {
    world: &'w World,
    pub colors: &'static Palette,
}

impl<'w> Ui<'w> {
    pub fn new(world: &'w World) -> Self {
        Self { world, colors: world.resource::<Settings>().theme.palette() }
    }

    /// The whole window, as it should look now.
    fn build(world: &'w World) -> El {
        screens::view(&Self::new(world))
    }

    pub fn get<R: Resource>(&self) -> &'w R {
        self.world.resource()
    }

    pub fn board(&self) -> &'w Board {
        self.get()
    }

    pub fn settings(&self) -> &'w Settings {
        self.get()
    }

    pub fn key_label(&self, action: Action) -> String {
        self.get::<KeyNames>().label(self, &self.settings().keys, action)
    }

    /// The size that a named element had in the last frame, in layout pixels.
    pub fn measured(&self, name: &str) -> Option<Vec2> {
        Some(self.get::<Layout>().0.get(name)?.size() / self.get::<Viewport>().unit)
    }
}

impl Deref for Ui<'_> {
    type Target = Words;

    fn deref(&self) -> &Words {
        self.get()
    }
}

/// Where each named element was last drawn, in physical pixels.
#[derive(Resource, Default)]
pub struct Layout(pub HashMap<String, Rect>);

fn measure(
    nodes: Query<(&Name, &ComputedNode, &UiGlobalTransform)>,
    mut layout: ResMut<Layout>,
    waker: Res<Waker>,
) {
    let rects = nodes.iter().map(|(name, node, transform)| {
        (name.into(), Rect::from_center_size(transform.translation, node.size))
    });
    let rects: HashMap<String, Rect> = rects.collect();
    // Lists and hovering depend on these, and need one more frame to catch up.
    if layout.0 != rects {
        layout.0 = rects;
        waker.now();
    }
}
