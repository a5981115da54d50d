//! A one-line text field. While it is open it takes every key.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{BODY, El, Layout, SMALL, Ui};
use crate::app::clipboard;
use crate::app::input::keymap::KeyPress;
use crate::app::input::{Input, Pending, Pointer};
use crate::app::notice::Notices;

const MOST_CHARACTERS: usize = 1000;

/// Takes the text, or says why not.
type Submit = Arc<dyn Fn(&mut World, &str) -> Result<(), String> + Send + Sync>;

#[derive(Clone)]
pub struct Field {
    id: &'static str,
    value: String,
    hint: String,
    submit: Submit,
    takes_any_script: bool,
    leaving: Leaving,
}

/// What a click elsewhere does to an open field.
#[derive(Clone, Copy, PartialEq)]
enum Leaving {
    Submits,
    Cancels,
    /// The field stays open for as long as its dialog, whose buttons decide.
    Stays,
}

impl Field {
    pub fn new(
        id: &'static str,
        value: String,
        submit: impl Fn(&mut World, &str) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        let (submit, hint) = (Arc::new(submit), String::new());
        Self { id, value, hint, submit, takes_any_script: false, leaving: Leaving::Submits }
    }

    /// Shown while the field is empty.
    pub fn hint(self, hint: String) -> Self {
        Self { hint, ..self }
    }

    /// Turns the input method on, for names and paths.
    pub fn any_script(self) -> Self {
        Self { takes_any_script: true, ..self }
    }

    /// Only Enter submits it; a click elsewhere drops what was typed.
    pub fn transient(self) -> Self {
        Self { leaving: Leaving::Cancels, ..self }
    }

    pub fn in_dialog(self) -> Self {
        Self { leaving: Leaving::Stays, ..self }
    }

    pub fn open(self, world: &mut World) {
        let (before, after, composing) = (self.value.clone(), String::new(), String::new());
        let draft = Draft { field: self, before, after, composing, is_selected: true };
        world.insert_resource(Editing { draft: Some(draft), refusal: None });
    }
}

/// The text on each side of the caret.
struct Draft {
    field: Field,
    before: String,
    after: String,
    composing: String,
    /// The whole text is selected, and typing replaces it.
    is_selected: bool,
}

#[derive(Resource, Default)]
pub struct Editing {
    draft: Option<Draft>,
    /// The field whose text was last refused, and why.
    pub refusal: Option<(&'static str, String)>,
}

impl Editing {
    /// Submits the open field, if there is one, and says whether its text was taken.
    pub fn submit(world: &mut World) -> bool {
        let Some(mut draft) = world.resource_mut::<Self>().draft.take() else { return true };
        let text = format!("{}{}", draft.before, draft.after);
        let Err(why) = (draft.field.submit)(world, &text) else {
            world.resource_mut::<Self>().refusal = None;
            return true;
        };
        draft.select_all();
        world.insert_resource(Self { refusal: Some((draft.field.id, why)), draft: Some(draft) });
        false
    }
}

impl Draft {
    fn select_all(&mut self) {
        self.before.push_str(&std::mem::take(&mut self.after));
        self.is_selected = true;
    }

    fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.is_selected) {
            self.before.clear();
        }
        let room = MOST_CHARACTERS.saturating_sub(self.before.chars().count());
        self.before.extend(text.chars().filter(|c| !c.is_control()).take(room));
    }

    fn press(&mut self, press: &KeyPress) {
        match press.code {
            KeyCode::Backspace | KeyCode::Delete if self.is_selected => self.insert(""),
            KeyCode::Backspace => _ = self.before.pop(),
            KeyCode::Delete => self.after = self.after.chars().skip(1).collect(),
            KeyCode::ArrowLeft => self.after.insert_str(0, &String::from_iter(self.before.pop())),
            KeyCode::ArrowRight if !self.after.is_empty() => self.before.push(self.after.remove(0)),
            KeyCode::Home => self.after.insert_str(0, &std::mem::take(&mut self.before)),
            KeyCode::End => self.select_all(),
            KeyCode::ArrowRight => {}
            _ if press.modifiers.command && press.by_symbol() == KeyCode::KeyA => {
                return self.select_all();
            }
            _ if press.text.is_empty() || press.text.contains(char::is_control) => return,
            _ => self.insert(&press.text),
        }
        self.is_selected = false;
    }
}

pub fn edit_field(world: &mut World) {
    let Some(draft) = &world.resource::<Editing>().draft else { return };
    if !world.resource::<Notices>().alerts.is_empty() {
        return;
    }
    let Some(input) = world.resource::<Pending>().0.clone() else { return };
    let (id, leaving) = (draft.field.id, draft.field.leaving);
    let rect = world.resource::<Layout>().0.get(id);
    let is_inside =
        rect.zip(world.resource::<Pointer>().position).is_some_and(|(r, at)| r.contains(at));
    let change = |world: &mut World, change: &dyn Fn(&mut Draft)| {
        world.resource_mut::<Editing>().draft.iter_mut().for_each(change);
    };
    match input {
        Input::Key(press) => match press.code {
            KeyCode::Escape if leaving == Leaving::Stays => return,
            KeyCode::Escape => world.insert_resource(Editing::default()),
            KeyCode::Enter if press.is_repeat => {}
            KeyCode::Enter => _ = Editing::submit(world),
            KeyCode::Tab if leaving != Leaving::Submits => {}
            KeyCode::Tab if Editing::submit(world) => return,
            _ if press.modifiers.command && press.by_symbol() == KeyCode::KeyV => {
                let text = clipboard::read(world);
                change(world, &|draft| draft.insert(&text));
            }
            _ => change(world, &|draft| draft.press(&press)),
        },
        Input::Composed { text, is_final: true } => change(world, &|draft| draft.insert(&text)),
        Input::Composed { text, .. } => change(world, &|draft| draft.composing.clone_from(&text)),
        Input::Pressed(_) if is_inside => change(world, &|draft| draft.is_selected = false),
        Input::Pressed(_) if leaving == Leaving::Stays => return,
        Input::Pressed(_) if leaving == Leaving::Cancels => {
            return world.insert_resource(Editing::default());
        }
        Input::Pressed(_) if Editing::submit(world) => return,
        // The click does nothing else, so that the refusal is seen.
        Input::Pressed(_) => world.resource_mut::<Editing>().draft = None,
        _ => return,
    }
    world.resource_mut::<Pending>().0 = None;
}

/// The input method is off outside a field that wants it, so it cannot swallow the players' keys.
pub(super) fn place_ime(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    (editing, layout): (Res<Editing>, Res<Layout>),
) {
    let field = editing.draft.as_ref().map(|draft| &draft.field).filter(|f| f.takes_any_script);
    let corner =
        field.and_then(|field| layout.0.get(field.id)).map(|r| Vec2::new(r.min.x, r.max.y));
    let wanted = (field.is_some(), corner.unwrap_or_default() / window.scale_factor());
    if (window.ime_enabled, window.ime_position) != wanted {
        (window.ime_enabled, window.ime_position) = wanted;
    }
}

impl Ui<'_> {
    pub fn is_editing(&self, id: &str) -> bool {
        self.get::<Editing>().draft.as_ref().is_some_and(|draft| draft.field.id == id)
    }

    /// Why a field's text was not taken.
    pub fn refusal(&self, id: &str) -> Option<El> {
        let (_, why) = self.get::<Editing>().refusal.as_ref().filter(|(field, _)| *field == id)?;
        Some(self.text(why.clone(), SMALL).color(self.colors.warning))
    }

    pub fn field(&self, field: Field) -> El {
        let colors = self.colors;
        let text =
            |text: &str| self.text(text.into(), BODY).no_wrap().style(|n| n.flex_shrink = 0.0);
        let hint = || text(&field.hint).color(colors.muted);
        let line = El::row(0.0).height(42.0).padding(12.0, 0.0).clipped();
        let draft = self.get::<Editing>().draft.as_ref().filter(|draft| draft.field.id == field.id);
        let Some(draft) = draft else {
            let shown = if field.value.is_empty() { hint() } else { text(&field.value) };
            let line = line.fill(colors.card, 9.0).border(colors.rim, 2.0).hover(colors.button);
            let (id, label) = (field.id, format!("{} {}", field.hint, field.value));
            return line.child(shown).on_press(id, label, move |world| field.clone().open(world));
        };
        let selection = if draft.is_selected { colors.hover } else { Color::NONE };
        // A text too long for the field keeps its end, and so the caret, in view.
        let before = El::row(0.0).fill(selection, 2.0).clipped().style(|node| {
            (node.flex_shrink, node.justify_content) = (1.0, JustifyContent::FlexEnd);
        });
        let is_empty = [&draft.before, &draft.composing, &draft.after].iter().all(|s| s.is_empty());
        let rest = if is_empty { hint() } else { text(&draft.after) };
        line.fill(colors.background, 9.0)
            .border(colors.warning, 2.0)
            .child(before.child(text(&format!("{}{}", draft.before, draft.composing))))
            .child(El::row(0.0).size(2.0, 22.0).fill(colors.text, 0.0))
            .child(El::row(0.0).grow(1.0).clipped().child(rest))
            .on_press(field.id, field.hint.clone(), |_| {})
    }
}
