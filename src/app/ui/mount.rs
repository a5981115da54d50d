//! Lays a tree of elements over Bevy's UI entities, touching only what differs.

use std::mem::{Discriminant, discriminant};

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::text::LineHeight;
use bevy::ui::widget::NodeImageMode;
use bevy_input_focus::{FocusCause, InputFocus};

use super::controls::{self, Focus, Hover};
use super::element::{Content, El, Label};
use super::speech::Speech;
use super::{Layout, Ui};
use crate::app::art::Art;
use crate::app::fonts::BOLD;
use crate::app::input::Pointer;
use crate::app::settings::Settings;
use crate::app::view::Viewport;

const LINE_HEIGHT: f32 = 1.35;

/// An element's entity, and what was last put on it.
pub(super) struct Mounted {
    entity: Entity,
    kind: Discriminant<Content>,
    node: Box<Node>,
    paint: Option<Paint>,
    label: Option<Label>,
    name: Option<String>,
    speech: Speech,
    children: Vec<Mounted>,
}

type Paint = (BackgroundColor, BorderColor, Outline);

struct Mounter<'w> {
    world: &'w mut World,
    hovered: Option<String>,
    focused: Option<String>,
    focused_entity: Option<Entity>,
    focus_color: Color,
    unit: f32,
}

pub(super) fn show_screen(world: &mut World, mut root: Local<Option<Mounted>>) {
    let tree = Ui::build(world);
    let controls = tree.controls();
    let pointer = world.resource::<Pointer>().position;
    let hovered = controls::clickable(&controls, world.resource::<Layout>(), pointer)
        .map(|control| control.id.clone());
    world.resource_mut::<Hover>().0.clone_from(&hovered);
    let mut mounter = Mounter {
        hovered,
        focused: world.resource::<Focus>().0.clone(),
        focused_entity: None,
        focus_color: world.resource::<Settings>().theme.palette().warning,
        unit: world.resource::<Viewport>().unit,
        world,
    };
    *root = Some(mounter.mount(tree, root.take()));
    let focused = mounter.focused_entity;
    let mut focus = world.resource_mut::<InputFocus>();
    match focused {
        _ if focus.get() == focused => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}

impl Mounter<'_> {
    fn mount(&mut self, el: El, old: Option<Mounted>) -> Mounted {
        let kind = discriminant(&el.content);
        let mut mounted = match old {
            Some(old) if old.kind == kind => old,
            other => {
                other.into_iter().for_each(|old| _ = self.world.despawn(old.entity));
                let silent = AccessibilityNode(accesskit::Node::new(Role::GenericContainer));
                let entity = self.world.spawn((Node::default(), silent)).id();
                Mounted {
                    entity,
                    kind,
                    node: default(),
                    paint: None,
                    label: None,
                    name: None,
                    speech: default(),
                    children: Vec::new(),
                }
            }
        };
        self.paint(&mut mounted, &el);
        self.name(&mut mounted, &el);
        if mounted.node != el.node {
            self.world.entity_mut(mounted.entity).insert((*el.node).clone());
            mounted.node = el.node;
        }
        self.fill(&mut mounted, el.content);

        let before: Vec<Entity> = mounted.children.iter().map(|child| child.entity).collect();
        let mut old_children = std::mem::take(&mut mounted.children).into_iter();
        let children = el.children.into_iter().map(|child| self.mount(child, old_children.next()));
        mounted.children = children.collect();
        old_children.for_each(|old| _ = self.world.despawn(old.entity));
        let after: Vec<Entity> = mounted.children.iter().map(|child| child.entity).collect();
        if after != before && !after.is_empty() {
            self.world.entity_mut(mounted.entity).replace_children(&after);
        }
        mounted
    }

    fn paint(&mut self, mounted: &mut Mounted, el: &El) {
        let is = |id: &Option<String>| el.control.is_some() && id.is_some() && *id == el.name;
        let background = el.hover_background.filter(|_| is(&self.hovered));
        let outline = match el.outline {
            _ if is(&self.focused) => Some(Outline::new(px(2), px(1), self.focus_color)),
            outline => outline.map(|(width, color)| Outline::new(px(width), px(0), color)),
        };
        let background = background.unwrap_or(el.background);
        // Bevy leaves a gap where a border is clear.
        let border = if el.border == Color::NONE { background } else { el.border };
        let outline = outline.unwrap_or(Outline::new(px(0), px(0), Color::NONE));
        let paint = (BackgroundColor(background), BorderColor::all(border), outline);
        if mounted.paint.replace(paint) != Some(paint) {
            self.world.entity_mut(mounted.entity).insert(paint);
        }
    }

    fn name(&mut self, mounted: &mut Mounted, el: &El) {
        let mut entity = self.world.entity_mut(mounted.entity);
        if mounted.name != el.name {
            mounted.name.clone_from(&el.name);
            match el.name.clone() {
                Some(name) => entity.insert(Name::new(name)),
                None => entity.remove::<Name>(),
            };
        }
        let speech = Speech::of(el);
        if speech.is_control() && el.name == self.focused {
            self.focused_entity = Some(mounted.entity);
        }
        if mounted.speech != speech
            && let Some(mut node) = entity.get_mut::<AccessibilityNode>()
        {
            speech.put_on(&mut node);
            mounted.speech = speech;
        }
    }

    fn fill(&mut self, mounted: &mut Mounted, content: Content) {
        match content {
            Content::Text(label) if mounted.label.as_ref() != Some(&label) => {
                let font = if label.is_bold { BOLD } else { default() };
                let linebreak =
                    if label.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
                self.world.entity_mut(mounted.entity).insert((
                    Text::new(label.text.clone()),
                    TextFont {
                        font: font.into(),
                        font_size: FontSize::Px(label.size),
                        ..default()
                    },
                    LineHeight::RelativeToFont(LINE_HEIGHT),
                    TextColor(label.color),
                    TextLayout::new(label.justify, linebreak),
                ));
                mounted.label = Some(label);
            }
            Content::Shape(shape, size, color) => {
                let pixels = (size * self.unit).round().as_uvec2();
                let image = self.world.resource_scope(|world, mut art: Mut<Art>| {
                    art.image(&mut world.resource_mut(), shape, pixels)
                });
                let shown = self.world.get::<ImageNode>(mounted.entity);
                if shown.is_none_or(|shown| shown.image != image || shown.color != color) {
                    let image_mode = NodeImageMode::Stretch;
                    let node = ImageNode { image, color, image_mode, ..default() };
                    self.world.entity_mut(mounted.entity).insert(node);
                }
            }
            Content::None | Content::Text(_) => {}
        }
    }
}
