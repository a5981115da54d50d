//! The open text field: how it opens, keeps its caret in view, and is submitted.

#[cfg(target_family = "wasm")]
mod page_field;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use wuzi_record::plain_mark;

use super::editor::{Editor, EditorContext};
use super::{CARET_WIDTH, Field, OnLeave, to_rect};
use crate::schedule::FrameSystems;
use crate::ui::intent::Intent;
use crate::ui::navigation::Navigated;
use crate::ui::pending::{Click, Input, PendingInput};
use crate::ui::viewport::Viewport;
use crate::ui::{Layout, Ui};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editing>()
        .add_observer(use_field)
        .add_observer(close_field)
        .add_systems(Update, fit_field.in_set(FrameSystems::Prepare));
    #[cfg(target_family = "wasm")]
    app.add_plugins(page_field::plugin);
}

/// Opens or submits a text field.
#[derive(Event, Clone)]
pub enum UseField {
    Open(Field),
    /// The button has gone down on a closed field: it opens, and a drag goes on to select.
    Press(Field, Click),
    Submit,
    /// Submits the open field, if a click elsewhere would.
    Leave,
}

/// The field that is open, and the last text that a field refused.
#[derive(Resource, Default)]
pub struct Editing {
    pub(super) open_field: Option<OpenField>,
    /// The id of the field whose text was last refused, and the reason.
    pub refusal: Option<(&'static str, String)>,
}

impl Editing {
    /// Returns the id of the open field.
    pub fn open_id(&self) -> Option<&'static str> {
        self.open_field.as_ref().map(|open_field| open_field.field.id)
    }

    /// Returns what is in a field so far, if it is open.
    pub fn typed(&self, id: &str) -> Option<String> {
        self.draft_of(id).map(|open_field| open_field.editor.text())
    }

    pub(super) fn draft_of(&self, id: &str) -> Option<&OpenField> {
        self.open_field.as_ref().filter(|open_field| open_field.field.id == id)
    }

    fn open(&mut self, field: Field, click: Option<Click>, context: &mut EditorContext) {
        if field.on_leave != OnLeave::Stay {
            self.refusal = None;
        }
        self.open_field = Some(OpenField {
            editor: Editor::new(&field, context),
            field,
            scroll: Vec2::ZERO,
            last_press: click,
            drag: click.map(|click| Drag::From(click.position)),
        });
    }
}

/// An open field, with the text that has not been submitted yet.
pub(super) struct OpenField {
    pub field: Field,
    pub editor: Editor,
    /// The top left corner of what is seen of the text, in layout pixels.
    pub scroll: Vec2,
    pub last_press: Option<Click>,
    pub drag: Option<Drag>,
}

/// What the pointer is doing while its button is down in the open field.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    /// The press that opened the field leaves the selection alone, until the pointer leaves this place.
    From(Vec2),
    Selecting,
}

impl OpenField {
    /// Wraps the text to a window of this size, and scrolls it so that the caret is in view.
    fn fit(&mut self, room: Vec2, context: &mut EditorContext) {
        let wraps = self.field.most_lines > 1;
        self.editor.plain.set_width(wraps.then_some(room.x - CARET_WIDTH));
        let mut driver = self.editor.driver(context);
        let layout = driver.layout();
        let text_size = Vec2::new(layout.full_width() + CARET_WIDTH, layout.height());
        let caret = self.editor.plain.cursor_geometry(CARET_WIDTH).map_or(Rect::EMPTY, to_rect);
        let showing_caret = self.scroll.max(caret.max - room).min(caret.min);
        self.scroll = showing_caret.min(text_size - room).max(Vec2::ZERO);
    }

    /// Returns the point in the field's window under which an input method shows its candidates.
    fn input_method_offset(&self) -> Vec2 {
        let composing = to_rect(self.editor.plain.ime_cursor_area());
        Vec2::new(composing.min.x, composing.max.y) - self.scroll
    }
}

fn use_field(
    request: On<UseField>,
    mut editing: ResMut<Editing>,
    mut context: EditorContext,
    mut commands: Commands,
) {
    let submits_on_leave = editing
        .open_field
        .as_ref()
        .is_some_and(|open_field| open_field.field.on_leave == OnLeave::Submit);
    match request.event().clone() {
        UseField::Open(field) => editing.open(field, None, &mut context),
        UseField::Press(field, click) => editing.open(field, Some(click), &mut context),
        UseField::Leave if !submits_on_leave => {}
        UseField::Submit | UseField::Leave => commands.run_system_cached(parse_draft.pipe(submit)),
    }
}

fn close_field(_: On<Navigated>, mut editing: ResMut<Editing>) {
    *editing = Editing::default();
}

/// Asks the open field what its text means.
fn parse_draft(world: &World) -> Option<Result<Intent, String>> {
    let open_field = world.resource::<Editing>().open_field.as_ref()?;
    let mut text = open_field.editor.text();
    // A Chinese keyboard types full-width digits and letters, even where no input method is wanted.
    if !open_field.field.uses_input_method {
        text = text.chars().map(plain_mark).collect();
    }
    Some((open_field.field.parse)(&Ui::new(world), &text))
}

/// Closes the field and sends its intent, or else shows why its text is refused.
///
/// If the text is accepted, the key or click that left the field goes on to the controls.
fn submit(
    In(parsed): In<Option<Result<Intent, String>>>,
    mut editing: ResMut<Editing>,
    mut pending: ResMut<PendingInput>,
    mut context: EditorContext,
    mut commands: Commands,
) {
    let Some(parsed) = parsed else { return };
    let Some(mut open_field) = editing.open_field.take() else { return };
    match parsed {
        Ok(intent) => {
            editing.refusal = None;
            intent.send(&mut commands);
        }
        Err(reason) => {
            editing.refusal = Some((open_field.field.id, reason));
            // A click elsewhere closes the field and does nothing else, so that the refusal is seen.
            let input = pending.0.take();
            if !matches!(input, Some(Input::Pressed(..) | Input::ScreenReader(..))) {
                open_field.editor.select(&mut context).select_all();
                editing.open_field = Some(open_field);
            }
        }
    }
}

/// Wraps the text to its field, keeps the caret in view, and puts the input method under it.
///
/// The input method is off outside a field that wants it, so it cannot swallow the players' keys.
fn fit_field(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut editing: ResMut<Editing>,
    mut context: EditorContext,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
) {
    let mut ime_enabled = false;
    let mut ime_position = Vec2::ZERO;
    if let Some(open_field) = &mut editing.open_field
        && let Some(rect) = layout.rect(&open_field.field.window_name())
    {
        open_field.fit(rect.size() / viewport.unit, &mut context);
        let physical_position = rect.min + open_field.input_method_offset() * viewport.unit;
        ime_enabled = open_field.field.uses_input_method;
        ime_position = physical_position / viewport.scale_factor;
    }
    if window.ime_enabled != ime_enabled || (ime_enabled && window.ime_position != ime_position) {
        window.ime_enabled = ime_enabled;
        window.ime_position = ime_position;
    }
}
