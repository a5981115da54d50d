//! Lays a tree of elements over Bevy's UI entities, touching only what differs.

use std::mem::{Discriminant, discriminant};

use bevy::a11y::AccessibilityNode;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::LineHeight;
use bevy::ui::widget::NodeImageMode;
use bevy_input_focus::{FocusCause, InputFocus};

use super::art::Painter;
use super::displaced::Displaced;
use super::element::{Content, El, Label};
use super::fonts::BOLD;
use super::pending::Pointer;
use super::speech::Speech;
use super::viewport::Viewport;
use super::{Editing, Focus, LINE_HEIGHT, Layout, Scrolls, theme};
use crate::settings::Settings;

/// The control under the pointer.
#[derive(Resource, Default)]
pub struct Hover(pub Option<String>);

/// An element's entity, and what was last put on it.
pub struct Mounted {
    entity: Entity,
    kind: Discriminant<Content>,
    node: Box<Node>,
    paint: Option<Paint>,
    label: Option<Label>,
    image: Option<(Handle<Image>, Color)>,
    name: Option<String>,
    speech: Option<Speech>,
    children: Vec<Mounted>,
}

type Paint = (BackgroundColor, BorderColor, Outline);

#[derive(SystemParam)]
pub struct Mounter<'w, 's> {
    commands: Commands<'w, 's>,
    painter: Painter<'w>,
    hover: ResMut<'w, Hover>,
    scrolls: ResMut<'w, Scrolls>,
    focus: Res<'w, Focus>,
    editing: Res<'w, Editing>,
    settings: Res<'w, Settings>,
    viewport: Res<'w, Viewport>,
    /// What a screen reader is told has the focus.
    focused: Local<'s, Option<Entity>>,
}

pub fn show_screen(
    In(screen): In<El>,
    mut root: Local<Option<Mounted>>,
    (mut mounter, mut focus): (Mounter, ResMut<InputFocus>),
    (layout, pointer): (Res<Layout>, Res<Pointer>),
    mut displaced: ResMut<Displaced>,
) {
    let clickable = screen.controls().into_iter().filter(|control| control.is_clickable());
    displaced.pressable = clickable.map(|control| control.id.clone()).collect();
    let hovered = displaced.pressable.iter().rfind(|id| layout.is_at(id, pointer.position));
    mounter.hover.0 = hovered.cloned();
    *root = Some(mounter.mount(screen, root.take()));
    match mounter.focused.take() {
        focused if focus.get() == focused => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}

impl Mounter<'_, '_> {
    fn mount(&mut self, el: El, old: Option<Mounted>) -> Mounted {
        let kind = discriminant(&el.content);
        let mut mounted = match old {
            Some(old) if old.kind == kind => old,
            other => {
                other.into_iter().for_each(|old| self.commands.entity(old.entity).despawn());
                let entity =
                    self.commands.spawn((Node::default(), AccessibilityNode::default())).id();
                Mounted {
                    entity,
                    kind,
                    node: default(),
                    paint: None,
                    label: None,
                    image: None,
                    name: None,
                    speech: default(),
                    children: Vec::new(),
                }
            }
        };
        self.paint(&mut mounted, &el);
        self.name(&mut mounted, &el);
        if mounted.node != el.node {
            self.commands.entity(mounted.entity).insert((*el.node).clone());
            mounted.node = el.node;
        }
        self.fill(&mut mounted, el.content);
        self.scrolls.0.extend(el.rows.map(|rows| (rows.id, *rows)));

        let before: Vec<Entity> = mounted.children.iter().map(|child| child.entity).collect();
        let mut old_children = std::mem::take(&mut mounted.children).into_iter();
        let children = el.children.into_iter().map(|child| self.mount(child, old_children.next()));
        mounted.children = children.collect();
        old_children.for_each(|old| self.commands.entity(old.entity).despawn());
        let after: Vec<Entity> = mounted.children.iter().map(|child| child.entity).collect();
        if after != before && !after.is_empty() {
            self.commands.entity(mounted.entity).replace_children(&after);
        }
        mounted
    }

    fn paint(&mut self, mounted: &mut Mounted, el: &El) {
        let is = |id: &Option<String>| el.control.is_some() && id.is_some() && *id == el.name;
        let background = el.hover_background.filter(|_| is(&self.hover.0));
        let outline = match el.outline {
            _ if is(&self.focus.0) => {
                Some(Outline::new(px(2), px(1), theme::colors(self.settings.theme).warning))
            }
            outline => outline.map(|(width, color)| Outline::new(px(width), px(0), color)),
        };
        let background = background.unwrap_or(el.background);
        // Bevy leaves a gap where a border is clear.
        let border = if el.border == Color::NONE { background } else { el.border };
        let outline = outline.unwrap_or(Outline::new(px(0), px(0), Color::NONE));
        let paint = (BackgroundColor(background), BorderColor::all(border), outline);
        if mounted.paint.replace(paint) != Some(paint) {
            self.commands.entity(mounted.entity).insert(paint);
        }
    }

    fn name(&mut self, mounted: &mut Mounted, el: &El) {
        let mut entity = self.commands.entity(mounted.entity);
        if mounted.name != el.name {
            mounted.name.clone_from(&el.name);
            match el.name.clone() {
                Some(name) => entity.insert(Name::new(name)),
                None => entity.remove::<Name>(),
            };
        }
        let focused = self.editing.open_id().or(self.focus.0.as_deref());
        if el.control.as_ref().is_some_and(|control| Some(&*control.id) == focused) {
            *self.focused = Some(mounted.entity);
        }
        let speech = Speech::of(el);
        if mounted.speech.as_ref() != Some(&speech) {
            mounted.speech = Some(speech.clone());
            entity
                .entry::<AccessibilityNode>()
                .and_modify(move |mut node| speech.put_on(&mut node));
        }
    }

    fn fill(&mut self, mounted: &mut Mounted, content: Content) {
        match content {
            Content::Text(label) if mounted.label.as_ref() != Some(&label) => {
                let (font, weight) =
                    if label.is_bold { (BOLD, FontWeight::BOLD) } else { default() };
                let linebreak =
                    if label.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
                self.commands.entity(mounted.entity).insert((
                    Text::new(label.text.clone()),
                    TextFont {
                        font: font.into(),
                        weight,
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
                let image =
                    self.painter.image(shape, (size * self.viewport.unit).round().as_uvec2());
                let shown = (image.clone(), color);
                if mounted.image.replace(shown.clone()) != Some(shown) {
                    let image_mode = NodeImageMode::Stretch;
                    let node = ImageNode { image, color, image_mode, ..default() };
                    self.commands.entity(mounted.entity).insert(node);
                }
            }
            Content::None | Content::Text(_) => {}
        }
    }
}
