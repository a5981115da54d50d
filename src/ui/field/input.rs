//! Input to the open text field. It takes every key, and the pointer while that is on it.

use bevy::prelude::*;

use super::editing::{Drag, OpenField};
use super::editor::EditorContext;
use super::{Editing, OnLeave, UseField};
use crate::schedule::{Step, StepSystems};
use crate::ui::Focus;
use crate::ui::controls::PointerOnScreen;
use crate::ui::keys::KeyPress;
use crate::ui::notice::Notices;
use crate::ui::pending::{CLICK_TOLERANCE, Input, PendingInput};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, edit_field.in_set(StepSystems::Field));
}

/// What an input does to the open field, apart from editing its text.
enum Effect {
    Submit,
    Cancel,
    /// The field is submitted and gets the focus, so that Tab moves on from it.
    SubmitAndFocus,
}

/// The open field's answer to an input.
enum Response {
    /// The field takes the input.
    Take(Option<Effect>),
    /// The input goes on to the other controls.
    Pass(Option<Effect>),
}

/// Offers the step's input to the open field, unless an alert lies over it.
fn edit_field(
    mut editing: ResMut<Editing>,
    mut pending: ResMut<PendingInput>,
    mut focus: ResMut<Focus>,
    mut context: EditorContext,
    notices: Res<Notices>,
    screen: PointerOnScreen,
    mut commands: Commands,
) {
    let Some(open_field) = &mut editing.open_field else { return };
    let Some(input) = &pending.0 else { return };
    if !notices.alerts.is_empty() {
        return;
    }
    let effect = match respond(open_field, input, &screen, &mut context) {
        Response::Take(effect) => {
            pending.0 = None;
            effect
        }
        Response::Pass(effect) => effect,
    };
    match effect {
        Some(Effect::Submit) => commands.trigger(UseField::Submit),
        Some(Effect::Cancel) => *editing = Editing::default(),
        Some(Effect::SubmitAndFocus) => {
            focus.0 = Some(open_field.field.id.into());
            commands.trigger(UseField::Submit);
        }
        None => {}
    }
}

fn respond(
    open_field: &mut OpenField,
    input: &Input,
    screen: &PointerOnScreen,
    context: &mut EditorContext,
) -> Response {
    match input {
        Input::Key(press) => return respond_to_key(open_field, press, context),
        Input::Typed(text) => open_field.editor.replace(text, context),
        Input::Composing(text, cursor) => open_field.editor.compose(text, *cursor, context),
        Input::Composed(text) => open_field.editor.insert(text, context),
        Input::Pressed(button, modifiers) if screen.is_over(open_field.field.id) => {
            press_in_text(open_field, *button, modifiers.shift, screen, context);
        }
        Input::Moved => return drag_selection(open_field, screen, context),
        Input::Released(_) if open_field.drag.is_some() => open_field.drag = None,
        Input::ScreenReader(id, _) if id == open_field.field.id => return Response::Pass(None),
        Input::Pressed(..) | Input::ScreenReader(..) => {
            return Response::Pass(match open_field.field.on_leave {
                OnLeave::Submit => Some(Effect::Submit),
                OnLeave::Cancel => Some(Effect::Cancel),
                OnLeave::Stay => None,
            });
        }
        _ => return Response::Pass(None),
    }
    Response::Take(None)
}

fn respond_to_key(
    open_field: &mut OpenField,
    press: &KeyPress,
    context: &mut EditorContext,
) -> Response {
    let OpenField { field, editor, .. } = open_field;
    if editor.plain.is_composing() {
        return Response::Take(None);
    }
    let is_save = press.modifiers.command && press.by_symbol() == KeyCode::KeyS;
    match press.code {
        KeyCode::Escape if field.on_leave == OnLeave::Stay => Response::Pass(None),
        KeyCode::Escape if field.is_prose => Response::Take(Some(Effect::Submit)),
        // The key goes on to save what has been written.
        _ if field.is_prose && is_save => Response::Pass(Some(Effect::Submit)),
        KeyCode::Escape => Response::Take(Some(Effect::Cancel)),
        KeyCode::Enter if press.modifiers.shift && field.most_lines > 1 => {
            editor.insert("\n", context);
            Response::Take(None)
        }
        KeyCode::Enter if press.is_repeat => Response::Take(None),
        KeyCode::Enter => Response::Take(Some(Effect::Submit)),
        KeyCode::Tab if field.on_leave == OnLeave::Submit => {
            Response::Pass(Some(Effect::SubmitAndFocus))
        }
        _ => {
            editor.press(press, context);
            Response::Take(None)
        }
    }
}

/// Moves the caret to a click. A double click selects a word, and Shift extends the selection.
fn press_in_text(
    open_field: &mut OpenField,
    button: MouseButton,
    is_shift_held: bool,
    screen: &PointerOnScreen,
    context: &mut EditorContext,
) {
    let click = screen.click();
    let is_double = open_field.last_press.is_some_and(|last| click.is_double_of(last));
    open_field.last_press = Some(click);
    let Vec2 { x, y } = click.position - text_origin(open_field, screen);
    let mut driver = open_field.editor.select(context);
    if button != MouseButton::Left {
        open_field.drag = None;
        return;
    }
    open_field.drag = Some(Drag::Selecting);
    if is_double {
        driver.select_word_at_point(x, y);
    } else if is_shift_held {
        driver.shift_click_extension(x, y);
    } else {
        driver.move_to_point(x, y);
    }
}

/// Extends the selection to the pointer, if it is being dragged.
fn drag_selection(
    open_field: &mut OpenField,
    screen: &PointerOnScreen,
    context: &mut EditorContext,
) -> Response {
    let origin = text_origin(open_field, screen);
    match open_field.drag {
        Some(Drag::Selecting) => {}
        Some(Drag::From(start)) if start.distance(screen.position()) > CLICK_TOLERANCE => {
            let anchor = start - origin;
            open_field.editor.select(context).move_to_point(anchor.x, anchor.y);
            open_field.drag = Some(Drag::Selecting);
        }
        _ => return Response::Pass(None),
    }
    let end = screen.position() - origin;
    open_field.editor.select(context).extend_selection_to_point(end.x, end.y);
    Response::Take(None)
}

/// Returns where the text's top left corner is in the window, in layout pixels.
fn text_origin(open_field: &OpenField, screen: &PointerOnScreen) -> Vec2 {
    let window = screen.layout.rect(&open_field.field.window_name()).unwrap_or_default();
    window.min / screen.viewport.unit - open_field.scroll
}
