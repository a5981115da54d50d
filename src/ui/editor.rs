//! The text in an open field: parley's editor, with the usual keys, undo and the clipboard.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{FontCx, LayoutCx, TextBrush};
use parley::{FontFamily, LineHeight, OverflowWrap, PlainEditor, PlainEditorDriver, StyleProperty};

use super::keys::KeyPress;
use super::sizes::font;
use super::{Field, LINE_HEIGHT};
use crate::platform::clipboard::Clipboard;

const MOST_CHARACTERS: usize = 1000;
/// Beyond those that it has.
const MOST_NEW_PROSE: usize = 10_000;

/// What an editor works with.
#[derive(SystemParam)]
pub struct Tools<'w> {
    fonts: ResMut<'w, FontCx>,
    layouts: ResMut<'w, LayoutCx>,
    assets: Res<'w, Assets<Font>>,
    clipboard: Clipboard<'w>,
}

/// Its geometry is in layout pixels.
pub(super) struct Editor {
    pub plain: PlainEditor<TextBrush>,
    takes_lines: bool,
    most_characters: usize,
    /// Earlier and undone states, each with its selection.
    done: Vec<PlainEditor<TextBrush>>,
    undone: Vec<PlainEditor<TextBrush>>,
    /// The last change was typed, so the next letter is undone together with it.
    is_typing: bool,
}

impl Editor {
    /// With all of the text selected, unless it is prose.
    pub fn new(field: &Field, tools: &mut Tools) -> Self {
        let (text, takes_lines) = (&field.value, field.most_lines > 1);
        let most_characters =
            if field.is_prose { text.len() + MOST_NEW_PROSE } else { MOST_CHARACTERS };
        let font = tools.assets.get(AssetId::default()).map(|font| font.alias.clone());
        let mut plain = PlainEditor::new(font::BODY);
        let styles = plain.edit_styles();
        styles.insert(FontFamily::named(&font.unwrap_or_default()).into_owned().into());
        styles.insert(StyleProperty::LineHeight(LineHeight::FontSizeRelative(LINE_HEIGHT)));
        styles.insert(StyleProperty::OverflowWrap(OverflowWrap::Anywhere));
        plain.set_quantize(false);
        let mut editor = Self {
            plain,
            takes_lines,
            most_characters,
            done: vec![],
            undone: vec![],
            is_typing: false,
        };
        editor.insert(text, tools);
        editor.done.clear();
        match editor.select(tools) {
            mut driver if field.is_prose => driver.move_to_text_end(),
            mut driver => driver.select_all(),
        }
        editor
    }

    /// Without what is still being composed.
    pub fn text(&self) -> String {
        self.plain.text().to_string()
    }

    /// For moving the caret or the selection.
    pub fn select<'a>(&'a mut self, tools: &'a mut Tools) -> PlainEditorDriver<'a, TextBrush> {
        self.is_typing = false;
        self.driver(tools)
    }

    pub fn driver<'a>(&'a mut self, tools: &'a mut Tools) -> PlainEditorDriver<'a, TextBrush> {
        self.plain.driver(&mut tools.fonts.context, &mut tools.layouts.0)
    }

    /// An input method's unfinished text, in place of the selection.
    pub fn compose(&mut self, text: &str, cursor: Option<(usize, usize)>, tools: &mut Tools) {
        match text {
            "" => self.driver(tools).clear_compose(),
            _ => self.change(true, tools, |driver| driver.set_compose(text, cursor)),
        }
    }

    /// Types over the selection.
    pub fn insert(&mut self, text: &str, tools: &mut Tools) {
        self.driver(tools).clear_compose();
        let count = |text: &str| text.chars().count();
        let kept = count(self.plain.raw_text()) - self.plain.selected_text().map_or(0, count);
        let text =
            if self.takes_lines { text.into() } else { text.lines().collect::<Vec<_>>().join(" ") };
        let allowed = text.chars().filter(|&c| !c.is_control() || c == '\n');
        let text: String = allowed.take(self.most_characters.saturating_sub(kept)).collect();
        if !text.is_empty() {
            self.change(true, tools, |driver| driver.insert_or_replace_selection(&text));
        }
    }

    #[cfg(target_family = "wasm")]
    pub fn replace(&mut self, text: &str, tools: &mut Tools) {
        self.select(tools).select_all();
        self.driver(tools).delete_selection();
        self.insert(text, tools);
    }

    pub fn press(&mut self, press: &KeyPress, tools: &mut Tools) {
        let (shift, command) = (press.modifiers.shift, press.modifiers.command);
        let by_word = command || press.modifiers.alt;
        match (press.by_symbol(), command) {
            (KeyCode::Backspace, _) if by_word => {
                self.change(false, tools, |d| d.backdelete_word())
            }
            (KeyCode::Backspace, _) => self.change(false, tools, |driver| driver.backdelete()),
            (KeyCode::Delete, _) if by_word => self.change(false, tools, |d| d.delete_word()),
            (KeyCode::Delete, _) => self.change(false, tools, |driver| driver.delete()),
            (KeyCode::KeyA, true) => self.select(tools).select_all(),
            (key @ (KeyCode::KeyC | KeyCode::KeyX), true) => {
                let selected = self.plain.selected_text().map(String::from);
                if selected.is_some_and(|text| tools.clipboard.write(text)) && key == KeyCode::KeyX
                {
                    self.change(false, tools, |driver| driver.delete_selection());
                }
            }
            (KeyCode::KeyV, true) => {
                self.is_typing = false;
                self.insert(&tools.clipboard.read(), tools);
                self.is_typing = false;
            }
            (KeyCode::KeyZ, true) if !shift => self.undo(false),
            (KeyCode::KeyZ | KeyCode::KeyY, true) => self.undo(true),
            // On a Mac, Option types further characters.
            (_, false) if !press.text.is_empty() && (!by_word || cfg!(target_os = "macos")) => {
                self.insert(&press.text, tools)
            }
            (key, _) => move_caret(&mut self.select(tools), key, shift, by_word),
        }
    }

    fn change(
        &mut self,
        is_typed: bool,
        tools: &mut Tools,
        change: impl FnOnce(&mut PlainEditorDriver<TextBrush>),
    ) {
        let before = self.plain.clone();
        change(&mut self.driver(tools));
        if before.raw_text() != self.plain.raw_text() {
            let is_same_run = std::mem::replace(&mut self.is_typing, is_typed) && is_typed;
            self.done.extend((!is_same_run).then_some(before));
            self.undone.clear();
        }
    }

    fn undo(&mut self, is_redo: bool) {
        let Self { plain, done, undone, .. } = self;
        let (from, to) = if is_redo { (undone, done) } else { (done, undone) };
        to.extend(from.pop().map(|state| std::mem::replace(plain, state)));
        self.is_typing = false;
    }
}

fn move_caret(driver: &mut PlainEditorDriver<TextBrush>, key: KeyCode, selects: bool, far: bool) {
    type D<'a> = PlainEditorDriver<'a, TextBrush>;
    let ways: [fn(&mut _); 2] = match (key, far) {
        (KeyCode::ArrowLeft, false) => [D::move_left, D::select_left],
        (KeyCode::ArrowLeft, true) => [D::move_word_left, D::select_word_left],
        (KeyCode::ArrowRight, false) => [D::move_right, D::select_right],
        (KeyCode::ArrowRight, true) => [D::move_word_right, D::select_word_right],
        (KeyCode::ArrowUp, _) => [D::move_up, D::select_up],
        (KeyCode::ArrowDown, _) => [D::move_down, D::select_down],
        (KeyCode::Home, false) => [D::move_to_line_start, D::select_to_line_start],
        (KeyCode::Home, true) => [D::move_to_text_start, D::select_to_text_start],
        (KeyCode::End, false) => [D::move_to_line_end, D::select_to_line_end],
        (KeyCode::End, true) => [D::move_to_text_end, D::select_to_text_end],
        _ => return,
    };
    ways[usize::from(selects)](driver);
}
