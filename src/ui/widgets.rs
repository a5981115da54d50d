//! The widgets that screens are made of.

use bevy::prelude::*;
use wuzi_engine::Level;
use wuzi_picture::{Diagram, Shape};
use wuzi_rules::{Color as Side, Rules};
use wuzi_words::t;

use super::control::{Control, Kind, Shortcut};
use super::element::{Content, El, Label};
use super::intent::Intent;
use super::keys::{KeyAction, key_label};
use super::sizes::{font, height, radius, space, stroke};
use super::speech::Speech;
use super::{Ui, fonts};

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Primary,
    Selected,
    /// Text alone.
    Link,
}

/// A button, until [`Button::on`] gives it its intent.
pub struct Button<'u> {
    ui: &'u Ui<'u>,
    id: String,
    label: String,
    /// For a screen reader, where the label is a sign and not a word.
    spoken: Option<String>,
    aside: Option<String>,
    icon: Option<Shape>,
    /// It stands above the label.
    picture: Option<El>,
    /// It stands at the left edge, with the label beside it.
    face: Option<El>,
    shortcuts: Vec<Shortcut>,
    look: Look,
    text_size: f32,
    is_enabled: bool,
    kind: Kind,
}

impl Button<'_> {
    /// Gives the button a key, and shows it if there is room.
    pub fn key(self, shortcut: Shortcut) -> Self {
        if self.ui.is_narrow() {
            return self.quiet_key(shortcut);
        }
        let command = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        let name = match shortcut {
            Shortcut::Bound(action) => self.ui.key_label(action),
            Shortcut::Key(key) => key_label(self.ui, key),
            Shortcut::Command(key) => format!("{command}+{}", key_label(self.ui, key)),
        };
        self.aside(name).quiet_key(shortcut)
    }

    pub fn bound(self, action: KeyAction) -> Self {
        self.key(Shortcut::Bound(action))
    }

    pub fn escape(self) -> Self {
        self.key(Shortcut::Key(KeyCode::Escape))
    }

    /// Gives the button a key without showing it.
    pub fn quiet_key(mut self, shortcut: Shortcut) -> Self {
        self.shortcuts.push(shortcut);
        self
    }

    /// Small text at the right.
    pub fn aside(self, aside: String) -> Self {
        Self { aside: Some(aside), ..self }
    }

    /// A picture in place of the label, which is left for screen readers.
    pub fn icon(self, shape: Shape) -> Self {
        Self { icon: Some(shape), ..self }
    }

    /// A picture above the label.
    pub fn picture(self, picture: El) -> Self {
        Self { picture: Some(picture), ..self }
    }

    /// A picture at the left of the label.
    pub fn face(self, face: El) -> Self {
        Self { face: Some(face), ..self }
    }

    pub fn spoken(self, message: &str) -> Self {
        Self { spoken: Some(t!(self.ui, message)), ..self }
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    /// It is one of a group, of which one is chosen.
    pub fn chosen(self, is_chosen: bool) -> Self {
        let look = if is_chosen { Look::Selected } else { self.look };
        Self { look, kind: Kind::Choice(is_chosen), ..self }
    }

    /// Pressing it turns something on or off. One with an icon shows that by the icon alone.
    pub fn toggle(self, is_on: bool) -> Self {
        let is_lit = is_on && self.icon.is_none();
        Self { kind: Kind::Toggle(is_on), ..self.chosen(is_lit) }
    }

    pub fn small(self) -> Self {
        Self { text_size: font::SMALL, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn on(self, intent: impl Into<Intent>) -> El {
        let (ui, colors) = (self.ui, self.ui.colors);
        let (background, hover, ink, edge) = match self.look {
            Look::Plain => (colors.button, colors.hover, colors.text, colors.edge),
            Look::Primary => (
                colors.accent,
                colors.accent.mix(&colors.background, 0.15),
                colors.on_accent,
                Color::NONE,
            ),
            Look::Selected if colors.edge == Color::NONE => {
                (colors.button, colors.hover, colors.text, colors.text)
            }
            Look::Selected => (colors.text, colors.muted, colors.background, colors.text),
            Look::Link => (Color::NONE, colors.button, colors.muted, Color::NONE),
        };
        let (background, ink) = match self.is_enabled {
            true => (background, ink),
            false => (colors.card.mix(&colors.button, 0.4), colors.muted.mix(&colors.card, 0.45)),
        };
        let is_bold = matches!(self.look, Look::Primary | Look::Selected);
        let text = |text: String, size: f32, color: Color| {
            let text = ui.text(text, size).color(color).no_wrap();
            if is_bold { text.bold() } else { text }
        };
        let mut label =
            text(self.label.clone(), ui.wide_or(self.text_size, self.text_size.min(16.0)), ink);
        if let (true, Content::Text(label)) = (ui.is_narrow(), &mut label.content) {
            let width = label.size * fonts::widths(&label.text, is_bold).iter().sum::<f32>();
            if width > ui.frame().panel.width() - 64.0 {
                (label.wraps, label.size, label.justify) = (true, font::SMALL, Justify::Center);
            }
        }
        let label = self.icon.map_or(label, |shape| El::shape(shape, 20.0, ink));
        let label = match self.picture {
            Some(picture) => {
                El::column(1.0).centered().children([picture, label.spoken(Speech::Hidden)])
            }
            None => label,
        };
        let side_room = match (&self.face, &self.aside) {
            (Some(_), _) => 2.0,
            (None, Some(_)) => 11.0,
            (None, None) => ui.wide_or(7.0, 0.0),
        };
        let label = match self.face {
            Some(face) => {
                El::row(space::TIGHT).grow(1.0).children([face, label.spoken(Speech::Hidden)])
            }
            // This width holds whatever padding the button is given.
            None if ui.is_narrow() && self.aside.is_none() => El::column(0.0)
                .centered()
                .padding(space::TIGHT, 0.0)
                .style(|node| {
                    (node.min_width, node.flex_shrink) =
                        (px(height::TOUCH - 2.0 * stroke::NORMAL), 1.0)
                })
                .child(label.spoken(Speech::Hidden)),
            None => label,
        };
        let faint = if self.look == Look::Plain && self.is_enabled { colors.muted } else { ink };
        let aside = self.aside.map(|aside| text(aside, font::TINY, faint));
        let spread =
            if aside.is_some() { JustifyContent::SpaceBetween } else { JustifyContent::Center };
        let button = El::row(space::TIGHT)
            .height(if self.text_size == font::SMALL { height::PANEL } else { height::NORMAL })
            .padding(side_room, 0.0)
            .style(|node| node.justify_content = spread)
            .fill(background, radius::BUTTON)
            .border(edge, stroke::NORMAL)
            .child(label.spoken(Speech::Hidden))
            .child(aside);
        let label = self.spoken.unwrap_or(self.label);
        if !self.is_enabled {
            return button.spoken(Speech::DisabledButton(label));
        }
        let control = Control::new(self.id, label, self.kind, Some(intent.into()));
        button.hover(hover).control(Control { shortcuts: self.shortcuts, ..control })
    }
}

impl Ui<'_> {
    pub fn text(&self, text: String, size: f32) -> El {
        let color = self.colors.text;
        let label =
            Label { text, size, color, is_bold: false, wraps: true, justify: Justify::Left };
        El { content: Content::Text(label), ..El::new(Node::default()) }
    }

    /// A text on one line, as wide as its parent lets it be. If it is cut, it ends in an ellipsis.
    pub fn one_line(&self, id: impl Into<String>, mut text: El) -> El {
        let id = id.into();
        if let (Content::Text(label), Some(room)) = (&mut text.content, self.measured(&id)) {
            let (widths, room) = (fonts::widths(&label.text, label.is_bold), room.x / label.size);
            if widths.iter().sum::<f32>() > room {
                let mut used = fonts::widths("…", label.is_bold)[0];
                let fit = widths.iter().take_while(|&width| {
                    used += width;
                    used <= room
                });
                let kept: String = label.text.chars().take(fit.count()).collect();
                label.text = format!("{}…", kept.trim_end());
            }
        }
        El::row(0.0).clipped().named(id).child(text.no_wrap())
    }

    /// A card that can be pressed.
    pub fn tile(&self, id: impl Into<String>, label: String, intent: impl Into<Intent>) -> El {
        let card = self.card(space::TIGHT).padding(space::CLOSE, space::NORMAL).centered();
        card.hover(self.colors.button).on_press(id, label, intent)
    }

    pub fn caption(&self, text: String) -> El {
        self.text(text, font::SMALL).color(self.colors.muted)
    }

    pub fn heading(&self, text: String) -> El {
        self.text(text, self.wide_or(font::TITLE, font::LARGE)).bold()
    }

    pub fn title(&self, message: &str) -> El {
        self.big(t!(self, message))
    }

    pub fn big(&self, text: String) -> El {
        self.text(text, self.wide_or(32.0, font::TITLE)).bold()
    }

    /// A control with a caption above it.
    pub fn section(&self, message: &str, content: El) -> El {
        let title = t!(self, message);
        El::column(space::SNUG)
            .child(self.caption(title.clone()))
            .child(content)
            .spoken(Speech::Group(title))
    }

    pub fn card(&self, gap: f32) -> El {
        El::column(gap)
            .fill(self.colors.card, radius::CARD)
            .border(self.colors.edge, stroke::NORMAL)
            .padding(
                self.wide_or(space::LOOSE, space::RELAXED),
                self.wide_or(space::ROOMY, space::NORMAL),
            )
    }

    /// A button whose id is its message's.
    pub fn button(&self, message: &str) -> Button<'_> {
        self.labelled(message, t!(self, message))
    }

    pub fn link(&self, message: &str) -> Button<'_> {
        self.labelled_link(message, t!(self, message))
    }

    pub fn labelled(&self, id: impl Into<String>, label: String) -> Button<'_> {
        let (id, shortcuts) = (id.into(), Vec::new());
        Button {
            ui: self,
            id,
            label,
            spoken: None,
            aside: None,
            icon: None,
            picture: None,
            face: None,
            shortcuts,
            look: Look::Plain,
            text_size: font::BODY,
            is_enabled: true,
            kind: Kind::Button,
        }
    }

    pub fn labelled_link(&self, id: impl Into<String>, label: String) -> Button<'_> {
        Button { look: Look::Link, ..self.labelled(id, label).small() }
    }

    /// Side by side, in equal shares of the width. In a narrow form, in as many rows as they need.
    pub fn buttons(&self, buttons: impl IntoIterator<Item = El>) -> El {
        if self.is_narrow() {
            let share = |button: El| {
                button.style(|it| (it.width, it.flex_grow, it.flex_basis) = (Val::Auto, 1.0, px(0)))
            };
            return El::row(space::TIGHT).wrapping().children(buttons.into_iter().map(share));
        }
        let row = El::row(space::NORMAL).children(buttons);
        let columns = RepeatedGridTrack::flex(row.children.len().max(1) as u16, 1.0);
        row.style(|node| (node.display, node.grid_template_columns) = (Display::Grid, columns))
    }

    /// The same, closer together and lower, for a panel that has many.
    pub fn toolbar(&self, buttons: impl IntoIterator<Item = El>) -> El {
        let buttons =
            buttons.into_iter().map(|button| button.height(height::SMALL).padding(1.0, 0.0));
        self.buttons(buttons).style(|node| node.column_gap = px(space::TIGHT))
    }

    /// One of a few. Each button's id is `group`, a slash and its place in the row.
    pub fn choice<T: PartialEq, I: Into<Intent>>(
        &self,
        group: &str,
        options: impl IntoIterator<Item = (T, String)>,
        current: T,
        choose: impl Fn(T) -> I,
    ) -> El {
        self.buttons(options.into_iter().enumerate().map(|(index, (value, label))| {
            self.labelled(format!("{group}/{index}"), label)
                .chosen(value == current)
                .on(choose(value))
        }))
    }

    /// Off or on.
    pub fn switch<I: Into<Intent>>(&self, group: &str, is_on: bool, set: fn(bool) -> I) -> El {
        self.choice(group, [(false, t!(self, "off")), (true, t!(self, "on"))], is_on, set)
    }

    /// A track with a knob at `fraction`.
    pub fn slider(&self, fraction: f32) -> El {
        let bar = |color, share: f32| {
            El::row(0.0)
                .floating()
                .height(6.0)
                .fill(color, radius::TINY)
                .style(|n| n.width = percent(100.0 * share))
        };
        let knob =
            El::row(0.0).floating().size(20.0, 20.0).fill(self.colors.text, 10.0).style(|node| {
                (node.left, node.margin.left) = (percent(100.0 * fraction), px(-10));
            });
        let parts = [bar(self.colors.rim, 1.0), bar(self.colors.accent, fraction), knob];
        El::row(0.0).height(height::NORMAL).fill(Color::NONE, radius::BUTTON).children(parts)
    }

    /// A bar that is filled up to `done`, from 0 to 1.
    pub fn progress(&self, done: f32) -> El {
        self.bar(done, self.colors.accent)
    }

    pub fn bar(&self, done: f32, color: Color) -> El {
        let bar = El::row(0.0).height(6.0).fill(color, radius::TINY);
        El::row(0.0)
            .fill(self.colors.hover, radius::TINY)
            .child(bar.style(|n| n.width = percent(100.0 * done)))
    }

    pub fn keycap(&self, label: String) -> El {
        El::row(0.0)
            .centered()
            .height(25.0)
            .padding(space::CLOSE, 0.0)
            .style(|node| node.min_width = px(26))
            .fill(self.colors.hover, 5.0)
            .child(self.text(label, font::TINY).no_wrap())
    }

    pub fn face(&self, level: Level, size: f32) -> El {
        let rank = Level::ALL.into_iter().position(|it| it == level).unwrap_or(0);
        El::shape(Shape::Face(rank), size, Color::WHITE)
    }

    pub fn diagram(&self, diagram: Diagram, size: f32) -> El {
        El::shape(Shape::Diagram(diagram.into()), size, Color::WHITE)
    }

    /// A sign on a disc of this colour.
    pub fn badge(&self, sign: Shape, size: f32, color: Color) -> El {
        let sign = El::shape(sign, (size * 0.3).round() * 2.0, self.colors.card);
        El::row(0.0).size(size, size).centered().fill(color, size / 2.0).child(sign)
    }

    /// A side's stone, or its ✕ or ○.
    pub fn piece(&self, rules: Rules, side: Side, size: f32) -> El {
        El::shape(Shape::icon(rules, side), size, Color::WHITE)
    }
}
