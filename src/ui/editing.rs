//! The open text field. It takes every key, and the mouse while that is on it.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::editor::{Editor, Tools};
use super::field::{CARET_WIDTH, Field, Leaving, to_rect};
use super::intent::Intent;
use super::notice::Notices;
use super::pending::{Click, Input, PendingInput, Pointer, SLIP};
use super::viewport::Viewport;
use super::{Focus, Layout, Ui};
use crate::platform::time::Now;

#[derive(Event, Clone)]
pub enum UseField {
    Open(Field),
    /// The button has gone down on a closed field: it opens, and a drag goes on to select.
    Press(Field, Click),
    Submit,
    /// Submits the open field, if a click elsewhere would.
    Leave,
}

#[derive(Resource, Default)]
pub struct Editing {
    pub(super) draft: Option<Draft>,
    /// The field whose text was last refused, and why.
    pub refusal: Option<(&'static str, String)>,
}

pub(super) struct Draft {
    pub field: Field,
    pub editor: Editor,
    /// The top left corner of what is seen of the text.
    pub scrolled: Vec2,
    last_press: Option<Click>,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
enum Drag {
    /// The press that opened the field leaves all of it selected, until the pointer leaves this place.
    From(Vec2),
    Selecting,
}

impl Editing {
    pub fn open_id(&self) -> Option<&'static str> {
        self.draft.as_ref().map(|draft| draft.field.id)
    }

    /// What is in a field so far, if it is open.
    pub fn typed(&self, id: &str) -> Option<String> {
        self.draft.as_ref().filter(|draft| draft.field.id == id).map(|draft| draft.editor.text())
    }
}

pub(super) fn use_field(
    asked: On<UseField>,
    (mut editing, mut tools): (ResMut<Editing>, Tools),
    mut commands: Commands,
) {
    let (field, click) = match asked.event().clone() {
        UseField::Open(field) => (field, None),
        UseField::Press(field, click) => (field, Some(click)),
        UseField::Leave
            if editing.draft.as_ref().is_none_or(|it| it.field.leaving != Leaving::Submits) =>
        {
            return;
        }
        UseField::Submit | UseField::Leave => {
            return commands.run_system_cached(interpret.pipe(submit));
        }
    };
    let editor = Editor::new(&field, &mut tools);
    editing.refusal.take_if(|_| field.leaving != Leaving::Stays);
    let drag = click.map(|click| Drag::From(click.0));
    editing.draft = Some(Draft { field, editor, scrolled: Vec2::ZERO, last_press: click, drag });
}

fn interpret(world: &World) -> Option<Result<Intent, String>> {
    let draft = world.resource::<Editing>().draft.as_ref()?;
    Some((draft.field.meaning)(&Ui::new(world), &draft.editor.text()))
}

/// A text that is taken closes its field, and the key or click that left the field goes on.
fn submit(
    In(meaning): In<Option<Result<Intent, String>>>,
    (mut editing, mut pending, mut tools): (ResMut<Editing>, ResMut<PendingInput>, Tools),
    mut commands: Commands,
) {
    match (meaning, editing.draft.take()) {
        (Some(Ok(intent)), _) => {
            editing.refusal = None;
            intent.send(&mut commands);
        }
        (Some(Err(why)), Some(mut draft)) => {
            draft.editor.select(&mut tools).select_all();
            editing.refusal = Some((draft.field.id, why));
            // A click elsewhere closes the field and does nothing else, so that the refusal is seen.
            let is_left =
                matches!(pending.0.take(), Some(Input::Pressed(..) | Input::ScreenReader(..)));
            editing.draft = (!is_left).then_some(draft);
        }
        _ => {}
    }
}

pub(super) fn edit_field(
    (mut editing, mut pending, mut tools): (ResMut<Editing>, ResMut<PendingInput>, Tools),
    mut focus: ResMut<Focus>,
    (layout, pointer, viewport): (Res<Layout>, Res<Pointer>, Res<Viewport>),
    (notices, now): (Res<Notices>, Res<Now>),
    mut commands: Commands,
) {
    let (Some(draft), Some(input)) = (&mut editing.draft, &pending.0) else { return };
    let (editor, leaving) = (&mut draft.editor, draft.field.leaving);
    let is_inside = layout.is_at(draft.field.id, pointer.position);
    let corner = layout.rect(&draft.field.window_name()).unwrap_or_default().min / viewport.unit;
    let (at, origin) =
        (pointer.position.unwrap_or_default() / viewport.unit, corner - draft.scrolled);
    let Vec2 { x, y } = at - origin;
    match input {
        _ if !notices.alerts.is_empty() => return,
        Input::Key(press) => match press.code {
            _ if editor.plain.is_composing() => {}
            KeyCode::Escape if leaving == Leaving::Stays => return,
            KeyCode::Escape if draft.field.is_prose => commands.trigger(UseField::Submit),
            // The key goes on to save what has been written.
            _ if draft.field.is_prose
                && press.modifiers.command
                && press.by_symbol() == KeyCode::KeyS =>
            {
                return commands.trigger(UseField::Submit);
            }
            KeyCode::Escape => *editing = Editing::default(),
            KeyCode::Enter if press.modifiers.shift && draft.field.most_lines > 1 => {
                editor.insert("\n", &mut tools);
            }
            KeyCode::Enter if press.is_repeat => {}
            KeyCode::Enter => commands.trigger(UseField::Submit),
            KeyCode::Tab if leaving == Leaving::Submits => {
                focus.0 = Some(draft.field.id.into());
                return commands.trigger(UseField::Submit);
            }
            _ => editor.press(press, &mut tools),
        },
        #[cfg(target_family = "wasm")]
        Input::Typed(text) => editor.replace(text, &mut tools),
        Input::Composing(text, cursor) => editor.compose(text, *cursor, &mut tools),
        Input::Composed(text) => editor.insert(text, &mut tools),
        Input::Pressed(button, modifiers) if is_inside => {
            let click = Click(at, now.elapsed);
            let is_double = draft.last_press.replace(click).is_some_and(|last| click.doubles(last));
            draft.drag = (*button == MouseButton::Left).then_some(Drag::Selecting);
            match editor.select(&mut tools) {
                _ if draft.drag.is_none() => {}
                mut driver if is_double => driver.select_word_at_point(x, y),
                mut driver if modifiers.shift => driver.shift_click_extension(x, y),
                mut driver => driver.move_to_point(x, y),
            }
        }
        Input::Moved => match draft.drag {
            Some(Drag::Selecting) => editor.select(&mut tools).extend_selection_to_point(x, y),
            Some(Drag::From(start)) if start.distance(at) > SLIP => {
                let mut driver = editor.select(&mut tools);
                driver.move_to_point(start.x - origin.x, start.y - origin.y);
                driver.extend_selection_to_point(x, y);
                draft.drag = Some(Drag::Selecting);
            }
            _ => return,
        },
        Input::Released(_) if draft.drag.is_some() => draft.drag = None,
        Input::ScreenReader(id, _) if id == draft.field.id => return,
        Input::Pressed(..) | Input::ScreenReader(..) => {
            return match leaving {
                Leaving::Submits => commands.trigger(UseField::Submit),
                Leaving::Cancels => *editing = Editing::default(),
                Leaving::Stays => {}
            };
        }
        _ => return,
    }
    pending.0 = None;
}

/// Wraps the text to its field, keeps the caret in view, and puts the input method under it.
///
/// The input method is off outside a field that wants it, so it cannot swallow the players' keys.
pub(super) fn fit_field(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    (mut editing, mut tools): (ResMut<Editing>, Tools),
    (layout, viewport): (Res<Layout>, Res<Viewport>),
) {
    let mut ime = (false, Vec2::ZERO);
    if let Some(Draft { field, editor, scrolled, .. }) = &mut editing.draft
        && let Some(rect) = layout.rect(&field.window_name())
    {
        let room = rect.size() / viewport.unit;
        editor.plain.set_width((field.most_lines > 1).then_some(room.x - CARET_WIDTH));
        let mut driver = editor.driver(&mut tools);
        let size = Vec2::new(driver.layout().full_width() + CARET_WIDTH, driver.layout().height());
        let caret = editor.plain.cursor_geometry(CARET_WIDTH).map_or(Rect::EMPTY, to_rect);
        *scrolled = scrolled.max(caret.max - room).min(caret.min).min(size - room).max(Vec2::ZERO);
        let composing = to_rect(editor.plain.ime_cursor_area());
        let corner = rect.min + (composing.min.with_y(composing.max.y) - *scrolled) * viewport.unit;
        ime = (field.takes_any_script, corner / viewport.scale_factor);
    }
    if window.ime_enabled != ime.0 || (ime.0 && window.ime_position != ime.1) {
        (window.ime_enabled, window.ime_position) = ime;
    }
}

#[cfg(target_family = "wasm")]
pub(super) fn show_page_field(world: &World) {
    use crate::platform::browser::field::{PageField, show};

    let ui = Ui::new(world);
    let (viewport, has_alert) = (ui.get::<Viewport>(), !ui.get::<Notices>().alerts.is_empty());
    let draft = ui.get::<Editing>().draft.as_ref().filter(|_| !has_alert);
    show(draft.and_then(|Draft { field, editor, .. }| {
        let rect = ui.get::<Layout>().rect(&field.window_name())?;
        let place = [rect.min.x, rect.min.y, rect.width(), rect.height()];
        Some(PageField {
            id: field.id,
            label: field.hint.clone(),
            text: editor.text(),
            place: place.map(|it| it / viewport.scale_factor),
            text_size: font::BODY * viewport.unit / viewport.scale_factor,
            colors: [ui.colors.text, ui.colors.background].map(|it| it.to_srgba().to_hex()),
            has_lines: field.most_lines > 1,
            is_prose: field.is_prose,
        })
    }));
}
