//! The open text field: how it opens, keeps its caret in view, and is submitted.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::editor::{Editor, EditorContext};
use super::{CARET_WIDTH, Field, OnLeave, to_rect};
use crate::schedule::FrameSystems;
use crate::ui::intent::Intent;
use crate::ui::navigation::Navigated;
use crate::ui::pending::{Click, Input, PendingInput};
use crate::ui::viewport::Viewport;
use crate::ui::{Layout, Ui};
#[cfg(target_family = "wasm")]
use crate::ui::{notice::Notices, sizes::font};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editing>()
        .add_observer(use_field)
        .add_observer(close_field)
        .add_systems(Update, fit_field.in_set(FrameSystems::Prepare));
    #[cfg(target_family = "wasm")]
    app.add_systems(Last, show_page_field);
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
    pub(super) draft: Option<Draft>,
    /// The id of the field whose text was last refused, and the reason.
    pub refusal: Option<(&'static str, String)>,
}

impl Editing {
    /// Returns the id of the open field.
    pub fn open_id(&self) -> Option<&'static str> {
        self.draft.as_ref().map(|draft| draft.field.id)
    }

    /// Returns what is in a field so far, if it is open.
    pub fn typed(&self, id: &str) -> Option<String> {
        self.draft_of(id).map(|draft| draft.editor.text())
    }

    pub(super) fn draft_of(&self, id: &str) -> Option<&Draft> {
        self.draft.as_ref().filter(|draft| draft.field.id == id)
    }

    fn open(&mut self, field: Field, click: Option<Click>, context: &mut EditorContext) {
        if field.on_leave != OnLeave::Stay {
            self.refusal = None;
        }
        self.draft = Some(Draft {
            editor: Editor::new(&field, context),
            field,
            scroll: Vec2::ZERO,
            last_press: click,
            drag: click.map(|click| Drag::From(click.position)),
        });
    }
}

/// An open field, with the text that has not been submitted yet.
pub(super) struct Draft {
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

impl Draft {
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
    let submits_on_leave =
        editing.draft.as_ref().is_some_and(|draft| draft.field.on_leave == OnLeave::Submit);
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
    let draft = world.resource::<Editing>().draft.as_ref()?;
    Some((draft.field.parse)(&Ui::new(world), &draft.editor.text()))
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
    let Some(mut draft) = editing.draft.take() else { return };
    match parsed {
        Ok(intent) => {
            editing.refusal = None;
            intent.send(&mut commands);
        }
        Err(reason) => {
            editing.refusal = Some((draft.field.id, reason));
            // A click elsewhere closes the field and does nothing else, so that the refusal is seen.
            let input = pending.0.take();
            if !matches!(input, Some(Input::Pressed(..) | Input::ScreenReader(..))) {
                draft.editor.select(&mut context).select_all();
                editing.draft = Some(draft);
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
    if let Some(draft) = &mut editing.draft
        && let Some(rect) = layout.rect(&draft.field.window_name())
    {
        draft.fit(rect.size() / viewport.unit, &mut context);
        let physical_position = rect.min + draft.input_method_offset() * viewport.unit;
        ime_enabled = draft.field.uses_input_method;
        ime_position = physical_position / viewport.scale_factor;
    }
    if window.ime_enabled != ime_enabled || (ime_enabled && window.ime_position != ime_position) {
        window.ime_enabled = ime_enabled;
        window.ime_position = ime_position;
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
