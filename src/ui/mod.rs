//! Widgets. A screen is a function from the world to a tree of [`El`]s, and each frame that tree
//! is laid over Bevy's UI entities. A control carries its keys and its intent.

pub mod art;
mod control;
mod dialog;
mod displaced;
mod editing;
mod editor;
mod element;
mod field;
pub mod fonts;
pub mod frame;
pub mod intent;
pub mod keys;
pub mod language;
mod layouts;
mod mount;
mod narrow;
pub mod navigation;
pub mod notice;
mod operate;
pub mod pending;
mod screens;
mod scroll;
pub mod sizes;
mod speech;
mod swipe;
pub mod theme;
pub mod viewport;
mod widgets;

use std::collections::HashMap;
use std::ops::Deref;

use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiSystems};
use bevy_input_focus::InputFocus;

use self::navigation::Screen;

pub use control::{Shortcut, Slider};
pub use dialog::{Dialog, cancel_button, note};
pub use editing::{Editing, UseField};
pub use element::El;
pub use field::Field;
pub use layouts::{back_button, bottom_bar, compact, grid};
pub use mount::Hover;
pub use operate::Focus;
pub use screens::{AddViews, Slot};
pub use scroll::Scrolls;

use wuzi_words::Words;

use self::frame::ScreenLayout;
use self::keys::{KeyAction, KeyNames};
use self::language::Wording;
use self::navigation::{Navigated, Navigation};
use self::theme::Colors;
use self::viewport::Viewport;
use crate::platform::time::Waker;
use crate::schedule::{FrameSystems, Step, StepSystems};
use crate::settings::Settings;

/// In heights of the font.
const LINE_HEIGHT: f32 = 1.35;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        fonts::plugin,
        language::plugin,
        navigation::plugin,
        notice::plugin,
        screens::plugin,
    ));
    let operate = (swipe::follow_swipe, operate::use_pointer, operate::use_keys).chain();
    app.init_resource::<Focus>()
        // Bevy tells a screen reader nothing at all unless this exists.
        .init_resource::<InputFocus>()
        .init_resource::<Hover>()
        .init_resource::<Editing>()
        .init_resource::<Scrolls>()
        .init_resource::<Layout>()
        .init_resource::<displaced::Displaced>()
        .init_resource::<swipe::Glide>()
        .init_resource::<operate::Controls>()
        .add_observer(scroll::scroll)
        .add_observer(editing::use_field)
        .add_observer(let_go_of_keys)
        .add_systems(Step, editing::edit_field.in_set(StepSystems::Field))
        .add_systems(Step, operate.in_set(StepSystems::Controls))
        .add_systems(
            Update,
            (editing::fit_field, swipe::glide, scroll::reveal_focus).in_set(FrameSystems::Prepare),
        )
        .add_systems(
            PostUpdate,
            (measure, displaced::follow_controls).chain().after(UiSystems::PostLayout),
        );
    #[cfg(target_family = "wasm")]
    app.add_systems(Last, editing::show_page_field);
}

fn let_go_of_keys(
    _: On<Navigated>,
    (mut focus, mut editing, mut glide): (ResMut<Focus>, ResMut<Editing>, ResMut<swipe::Glide>),
) {
    (*focus, *editing, *glide) = default();
}

/// What a screen may look at. It dereferences to the messages, for `t!`.
pub struct Ui<'w> {
    world: &'w World,
    pub colors: &'static Colors,
}

impl<'w> Ui<'w> {
    pub fn new(world: &'w World) -> Self {
        Self { world, colors: theme::colors(world.resource::<Settings>().theme) }
    }

    pub fn get<R: Resource>(&self) -> &'w R {
        self.world.resource()
    }

    pub fn settings(&self) -> &'w Settings {
        self.get()
    }

    pub fn navigation(&self) -> &'w Navigation {
        self.get()
    }

    /// Returns the value of one of Bevy's states, or `None` for a sub-state that does not exist now.
    pub fn state<S: States + Copy>(&self) -> Option<S> {
        self.world.get_resource::<State<S>>().map(|state| *state.get())
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }

    pub fn frame(&self) -> ScreenLayout {
        ScreenLayout::new(self.screen(), self.get())
    }

    pub fn key_label(&self, action: KeyAction) -> String {
        self.get::<KeyNames>().label(self, &self.settings().keys, action)
    }

    /// The size that a named element had in the last frame, in layout pixels.
    fn measured(&self, name: &str) -> Option<Vec2> {
        Some(self.get::<Layout>().rect(name)?.size() / self.get::<Viewport>().unit)
    }
}

impl Deref for Ui<'_> {
    type Target = Words;

    fn deref(&self) -> &Words {
        self.get::<Wording>()
    }
}

/// Where each named element was last drawn, in physical pixels.
#[derive(Resource, Default)]
pub struct Layout(pub HashMap<String, Drawn>);

#[derive(Clone, Copy, PartialEq)]
pub struct Drawn {
    pub rect: Rect,
    /// Nothing of it shows outside this, if it is in a box that clips.
    pub clip: Option<Rect>,
}

impl Drawn {
    fn contains(&self, position: Vec2) -> bool {
        self.rect.contains(position) && self.clip.is_none_or(|clip| clip.contains(position))
    }
}

impl Layout {
    pub fn rect(&self, name: &str) -> Option<Rect> {
        self.0.get(name).map(|place| place.rect)
    }

    fn is_at(&self, name: &str, position: Option<Vec2>) -> bool {
        self.0.get(name).zip(position).is_some_and(|(place, at)| place.contains(at))
    }
}

fn measure(
    nodes: Query<(&Name, &ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>)>,
    mut layout: ResMut<Layout>,
    waker: Res<Waker>,
) {
    let places = nodes.iter().map(|(name, node, transform, clip)| {
        let rect = Rect::from_center_size(transform.translation, node.size);
        (name.into(), Drawn { rect, clip: clip.map(|it| it.clip) })
    });
    let places: HashMap<String, Drawn> = places.collect();
    // Lists and hovering depend on these, and need one more frame to catch up.
    if layout.0 != places {
        layout.0 = places;
        waker.now();
    }
}
