//! The text in an open field: parley's editor, with the usual keys, undo and the clipboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{FontCx, LayoutCx, TextBrush};
use parley::{FontFamily, LineHeight, OverflowWrap, PlainEditor, PlainEditorDriver, StyleProperty};

use super::Field;
use crate::platform::clipboard::Clipboard;
use crate::ui::fonts::LINE_HEIGHT;
use crate::ui::keys::KeyPress;
use crate::ui::sizes::font;

const MAX_CHARACTERS: usize = 1000;
/// A field for prose takes this many characters more than it was opened with.
const MAX_NEW_PROSE: usize = 10_000;

/// Parley's handle for changing an editor's text and selection.
type Driver<'a> = PlainEditorDriver<'a, TextBrush>;

/// The fonts and the clipboard that an [`Editor`] works with.
#[derive(SystemParam)]
pub(super) struct EditorContext<'w> {
    fonts: ResMut<'w, FontCx>,
    layouts: ResMut<'w, LayoutCx>,
    assets: Res<'w, Assets<Font>>,
    clipboard: Clipboard<'w>,
}

/// A text that is being edited, with its history. Its geometry is in layout pixels.
pub(super) struct Editor {
    pub plain: PlainEditor<TextBrush>,
    is_multiline: bool,
    max_characters: usize,
    undo_stack: Vec<PlainEditor<TextBrush>>,
    redo_stack: Vec<PlainEditor<TextBrush>>,
    /// Whether the last change was typed, so that the next letter is undone together with it.
    is_typing: bool,
}

impl Editor {
    /// Opens a field's text with all of it selected or, for prose, with the caret at its end.
    pub fn new(field: &Field, context: &mut EditorContext) -> Self {
        let max_characters =
            if field.is_prose { field.value.len() + MAX_NEW_PROSE } else { MAX_CHARACTERS };
        let mut editor = Self {
            plain: styled_editor(&context.assets),
            is_multiline: field.most_lines > 1,
            max_characters,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            is_typing: false,
        };
        editor.insert(&field.value, context);
        editor.undo_stack.clear();
        if field.is_prose {
            editor.select(context).move_to_text_end();
        } else {
            editor.select(context).select_all();
        }
        editor
    }

    /// Returns the text, without what an input method is still composing.
    pub fn text(&self) -> String {
        self.plain.text().to_string()
    }

    /// Returns a driver for moving the caret or the selection, which ends a run of typing.
    pub fn select<'a>(&'a mut self, context: &'a mut EditorContext) -> Driver<'a> {
        self.is_typing = false;
        self.driver(context)
    }

    pub fn driver<'a>(&'a mut self, context: &'a mut EditorContext) -> Driver<'a> {
        self.plain.driver(&mut context.fonts.context, &mut context.layouts.0)
    }

    /// Shows an input method's unfinished text in place of the selection.
    pub fn compose(
        &mut self,
        text: &str,
        cursor: Option<(usize, usize)>,
        context: &mut EditorContext,
    ) {
        if text.is_empty() {
            self.driver(context).clear_compose();
        } else {
            self.change(true, context, |driver| driver.set_compose(text, cursor));
        }
    }

    /// Types over the selection, leaving out whatever the field cannot hold.
    pub fn insert(&mut self, text: &str, context: &mut EditorContext) {
        self.driver(context).clear_compose();
        let selected = self.plain.selected_text().unwrap_or_default().chars().count();
        let kept = self.plain.raw_text().chars().count() - selected;
        let room = self.max_characters.saturating_sub(kept);
        let text = if self.is_multiline {
            text.to_string()
        } else {
            text.lines().collect::<Vec<_>>().join(" ")
        };
        let text: String =
            text.chars().filter(|&c| !c.is_control() || c == '\n').take(room).collect();
        if !text.is_empty() {
            self.change(true, context, |driver| driver.insert_or_replace_selection(&text));
        }
    }

    /// Replaces the whole text.
    pub fn replace(&mut self, text: &str, context: &mut EditorContext) {
        self.select(context).select_all();
        self.driver(context).delete_selection();
        self.insert(text, context);
    }

    /// Does what a key does in any text field.
    pub fn press(&mut self, press: &KeyPress, context: &mut EditorContext) {
        let shift = press.modifiers.shift;
        let command = press.modifiers.command;
        let by_word = command || press.modifiers.alt;
        // On a Mac, Option types further characters.
        let types = !press.text.is_empty() && !command && (!by_word || cfg!(target_os = "macos"));
        match press.by_symbol() {
            KeyCode::Backspace if by_word => {
                self.delete(context, |driver| driver.backdelete_word())
            }
            KeyCode::Backspace => self.delete(context, |driver| driver.backdelete()),
            KeyCode::Delete if by_word => self.delete(context, |driver| driver.delete_word()),
            KeyCode::Delete => self.delete(context, |driver| driver.delete()),
            KeyCode::KeyA if command => self.select(context).select_all(),
            KeyCode::KeyC if command => {
                self.copy(context);
            }
            KeyCode::KeyX if command => self.cut(context),
            KeyCode::KeyV if command => self.paste(context),
            KeyCode::KeyZ if command && !shift => self.undo(),
            KeyCode::KeyZ | KeyCode::KeyY if command => self.redo(),
            _ if types => self.insert(&press.text, context),
            key => move_caret(&mut self.select(context), key, shift, by_word),
        }
    }

    /// Copies the selection, and says whether the clipboard took it.
    fn copy(&self, context: &mut EditorContext) -> bool {
        self.plain.selected_text().is_some_and(|text| context.clipboard.write(text.to_string()))
    }

    fn cut(&mut self, context: &mut EditorContext) {
        if self.copy(context) {
            self.delete(context, |driver| driver.delete_selection());
        }
    }

    /// Pastes as a step of its own, which is undone apart from the typing round it.
    fn paste(&mut self, context: &mut EditorContext) {
        self.is_typing = false;
        self.insert(&context.clipboard.read(), context);
        self.is_typing = false;
    }

    fn delete(&mut self, context: &mut EditorContext, delete: impl FnOnce(&mut Driver)) {
        self.change(false, context, delete);
    }

    /// Makes a change that can be undone. Changes that are typed in a run are undone together.
    fn change(
        &mut self,
        is_typed: bool,
        context: &mut EditorContext,
        change: impl FnOnce(&mut Driver),
    ) {
        let before = self.plain.clone();
        change(&mut self.driver(context));
        if before.raw_text() == self.plain.raw_text() {
            return;
        }
        let continues_run = self.is_typing && is_typed;
        if !continues_run {
            self.undo_stack.push(before);
        }
        self.is_typing = is_typed;
        self.redo_stack.clear();
    }

    fn undo(&mut self) {
        if let Some(earlier) = self.undo_stack.pop() {
            let current = std::mem::replace(&mut self.plain, earlier);
            self.redo_stack.push(current);
        }
        self.is_typing = false;
    }

    fn redo(&mut self) {
        if let Some(later) = self.redo_stack.pop() {
            let current = std::mem::replace(&mut self.plain, later);
            self.undo_stack.push(current);
        }
        self.is_typing = false;
    }
}

/// Makes an empty editor that lays text out as the screens do.
fn styled_editor(fonts: &Assets<Font>) -> PlainEditor<TextBrush> {
    let family = fonts.get(AssetId::default()).map(|font| font.alias.clone()).unwrap_or_default();
    let mut plain = PlainEditor::new(font::BODY);
    let styles = plain.edit_styles();
    styles.insert(FontFamily::named(&family).into_owned().into());
    styles.insert(StyleProperty::LineHeight(LineHeight::FontSizeRelative(LINE_HEIGHT)));
    styles.insert(StyleProperty::OverflowWrap(OverflowWrap::Anywhere));
    plain.set_quantize(false);
    plain
}

/// Moves the caret for an arrow, Home or End, or extends the selection that way.
fn move_caret(driver: &mut Driver, key: KeyCode, selects: bool, by_word: bool) {
    let [move_to, select_to]: [fn(&mut _); 2] = match key {
        KeyCode::ArrowLeft if by_word => [Driver::move_word_left, Driver::select_word_left],
        KeyCode::ArrowLeft => [Driver::move_left, Driver::select_left],
        KeyCode::ArrowRight if by_word => [Driver::move_word_right, Driver::select_word_right],
        KeyCode::ArrowRight => [Driver::move_right, Driver::select_right],
        KeyCode::ArrowUp => [Driver::move_up, Driver::select_up],
        KeyCode::ArrowDown => [Driver::move_down, Driver::select_down],
        KeyCode::Home if by_word => [Driver::move_to_text_start, Driver::select_to_text_start],
        KeyCode::Home => [Driver::move_to_line_start, Driver::select_to_line_start],
        KeyCode::End if by_word => [Driver::move_to_text_end, Driver::select_to_text_end],
        KeyCode::End => [Driver::move_to_line_end, Driver::select_to_line_end],
        _ => return,
    };
    if selects { select_to(driver) } else { move_to(driver) }
}
