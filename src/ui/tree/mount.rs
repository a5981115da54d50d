//! Makes Bevy's UI entities match the tree of elements, touching only what differs.

use std::mem::{Discriminant, discriminant};

use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::LineHeight;
use bevy::ui::widget::NodeImageMode;
use bevy_input_focus::{FocusCause, InputFocus};

use super::{Accessible, Content, El, Label, Layout};
use crate::schedule::FrameSystems;
use crate::settings::Settings;
use crate::ui::art::Painter;
use crate::ui::controls::ClickableControls;
use crate::ui::fonts::{BOLD, LINE_HEIGHT};
use crate::ui::pending::Pointer;
use crate::ui::screens::build_window;
use crate::ui::sizes::stroke;
use crate::ui::viewport::Viewport;
use crate::ui::{Editing, Focus, Scrolls, theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hover>()
        // Bevy tells a screen reader nothing at all unless this exists.
        .init_resource::<InputFocus>()
        .add_systems(Update, build_window.pipe(show_window).in_set(FrameSystems::View));
}

/// The id of the control under the pointer.
#[derive(Resource, Default)]
pub struct Hover(pub Option<String>);

/// Shows this frame's tree, and notes which controls are clickable, hovered and focused.
fn show_window(
    In(window): In<El>,
    mut root: Local<Option<Mounted>>,
    mut mounter: Mounter,
    mut input_focus: ResMut<InputFocus>,
    mut clickable: ResMut<ClickableControls>,
    layout: Res<Layout>,
    pointer: Res<Pointer>,
) {
    let controls = window.controls().into_iter().filter(|control| control.is_clickable());
    clickable.0 = controls.map(|control| control.id.clone()).collect();
    mounter.hover.0 = clickable.0.iter().rfind(|id| layout.is_at(id, pointer.position)).cloned();

    *root = Some(mounter.mount(window, root.take()));

    let focused = mounter.focused_entity.take();
    if input_focus.get() != focused {
        match focused {
            Some(entity) => input_focus.set(entity, FocusCause::Navigated),
            None => input_focus.clear(),
        }
    }
}

/// An element's entity, and what was last put on it.
struct Mounted {
    entity: Entity,
    kind: Discriminant<Content>,
    node: Box<Node>,
    paint: Option<Paint>,
    label: Option<Label>,
    image: Option<(Handle<Image>, Color)>,
    name: Option<String>,
    accessible: Option<Accessible>,
    children: Vec<Mounted>,
}

impl Mounted {
    fn child_entities(&self) -> Vec<Entity> {
        self.children.iter().map(|child| child.entity).collect()
    }
}

/// The components that colour a box.
type Paint = (BackgroundColor, BorderColor, Outline);

/// Spawns, updates and despawns the entities of elements.
#[derive(SystemParam)]
struct Mounter<'w, 's> {
    commands: Commands<'w, 's>,
    painter: Painter<'w>,
    hover: ResMut<'w, Hover>,
    scrolls: ResMut<'w, Scrolls>,
    focus: Res<'w, Focus>,
    editing: Res<'w, Editing>,
    settings: Res<'w, Settings>,
    viewport: Res<'w, Viewport>,
    /// The entity that a screen reader is told has the focus.
    focused_entity: Local<'s, Option<Entity>>,
}

impl Mounter<'_, '_> {
    /// Shows an element and its children, in place of whatever was there in the last frame.
    fn mount(&mut self, el: El, old: Option<Mounted>) -> Mounted {
        let mut mounted = self.reuse_or_spawn(old, discriminant(&el.content));
        self.update_paint(&mut mounted, &el);
        self.update_name(&mut mounted, &el);
        self.update_accessibility(&mut mounted, &el);
        if mounted.node != el.node {
            self.commands.entity(mounted.entity).insert((*el.node).clone());
            mounted.node = el.node;
        }
        match el.content {
            Content::None => {}
            Content::Text(label) => self.update_text(&mut mounted, label),
            Content::Shape { shape, size, tint } => {
                let pixels = (size * self.viewport.unit).round().as_uvec2();
                let image = self.painter.image(shape, pixels);
                self.update_image(&mut mounted, image, tint);
            }
        }
        if let Some(rows) = el.rows {
            self.scrolls.remember(*rows);
        }
        self.update_children(&mut mounted, el.children);
        mounted
    }

    /// Keeps the old entity if it has the same kind of content, and otherwise replaces it.
    fn reuse_or_spawn(&mut self, old: Option<Mounted>, kind: Discriminant<Content>) -> Mounted {
        if let Some(old) = old {
            if old.kind == kind {
                return old;
            }
            self.commands.entity(old.entity).despawn();
        }
        Mounted {
            entity: self.commands.spawn((Node::default(), AccessibilityNode::default())).id(),
            kind,
            node: default(),
            paint: None,
            label: None,
            image: None,
            name: None,
            accessible: None,
            children: Vec::new(),
        }
    }

    /// Pairs the new children with the old ones by position.
    fn update_children(&mut self, mounted: &mut Mounted, children: Vec<El>) {
        let before = mounted.child_entities();
        let mut old_children = std::mem::take(&mut mounted.children).into_iter();
        mounted.children =
            children.into_iter().map(|child| self.mount(child, old_children.next())).collect();
        for unused in old_children {
            self.commands.entity(unused.entity).despawn();
        }
        let after = mounted.child_entities();
        if after != before && !after.is_empty() {
            self.commands.entity(mounted.entity).replace_children(&after);
        }
    }

    fn update_paint(&mut self, mounted: &mut Mounted, el: &El) {
        let has_id = |id: &Option<String>| el.control.is_some() && id.is_some() && *id == el.name;
        let background = match el.hover_background {
            Some(color) if has_id(&self.hover.0) => color,
            _ => el.background,
        };
        let outline = if has_id(&self.focus.0) {
            let color = theme::colors(self.settings.theme).warning;
            Outline::new(px(stroke::NORMAL), px(stroke::THIN), color)
        } else {
            el.outline.unwrap_or(Outline::new(px(0), px(0), Color::NONE))
        };
        // Bevy leaves a gap where a border is transparent.
        let border = if el.border == Color::NONE { background } else { el.border };
        let paint = (BackgroundColor(background), BorderColor::all(border), outline);
        if mounted.paint != Some(paint) {
            mounted.paint = Some(paint);
            self.commands.entity(mounted.entity).insert(paint);
        }
    }

    fn update_name(&mut self, mounted: &mut Mounted, el: &El) {
        if mounted.name == el.name {
            return;
        }
        mounted.name.clone_from(&el.name);
        let mut entity = self.commands.entity(mounted.entity);
        match el.name.clone() {
            Some(name) => entity.insert(Name::new(name)),
            None => entity.remove::<Name>(),
        };
    }

    fn update_accessibility(&mut self, mounted: &mut Mounted, el: &El) {
        let focused_id = self.editing.open_id().or(self.focus.0.as_deref());
        if el.control.as_ref().is_some_and(|control| Some(&*control.id) == focused_id) {
            *self.focused_entity = Some(mounted.entity);
        }
        let accessible = Accessible::of(el);
        if mounted.accessible.as_ref() != Some(&accessible) {
            mounted.accessible = Some(accessible.clone());
            self.commands
                .entity(mounted.entity)
                .entry::<AccessibilityNode>()
                .and_modify(move |mut node| accessible.write_to(&mut node));
        }
    }

    fn update_text(&mut self, mounted: &mut Mounted, label: Label) {
        if mounted.label.as_ref() == Some(&label) {
            return;
        }
        let mut font = TextFont { font_size: FontSize::Px(label.size), ..default() };
        font.font = if label.is_bold { BOLD } else { Handle::default() }.into();
        font.weight = if label.is_bold { FontWeight::BOLD } else { FontWeight::default() };
        let linebreak = if label.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
        self.commands.entity(mounted.entity).insert((
            Text::new(label.text.clone()),
            font,
            LineHeight::RelativeToFont(LINE_HEIGHT),
            TextColor(label.color),
            TextLayout::new(label.justify, linebreak),
        ));
        mounted.label = Some(label);
    }

    fn update_image(&mut self, mounted: &mut Mounted, image: Handle<Image>, color: Color) {
        let wanted = Some((image.clone(), color));
        if mounted.image != wanted {
            mounted.image = wanted;
            let node = ImageNode { image, color, image_mode: NodeImageMode::Stretch, ..default() };
            self.commands.entity(mounted.entity).insert(node);
        }
    }
}
