//! The menu's second page, which brings games in and takes them out.

use bevy::prelude::*;
use wuzi_words::t;

use super::MENU_WIDTH;
use crate::game::board::Mode;
use crate::saving::files::{AskForPath, CopyMoves, Paste};
use crate::ui::intent::{Intent, Then};
use crate::ui::navigation::{FilePurpose, Go, Overlay, Screen};
use crate::ui::sizes::space;
use crate::ui::{Dialog, El, Shortcut, Ui};

/// One thing that the page does, with its key if it has one.
struct FileAction {
    message: &'static str,
    key: Option<Shortcut>,
    intent: Intent,
}

pub(super) fn view(ui: &Ui) -> Option<Dialog> {
    if ui.navigation().overlay != Overlay::FileMenu {
        return None;
    }
    let mut buttons = Vec::new();
    for FileAction { message, key, intent } in actions(ui) {
        let mut button = ui.button(message).enabled(is_allowed(ui));
        if let Some(key) = key {
            button = button.key(key);
        }
        buttons.push(button.on(intent));
    }
    if ui.has_screen(Screen::Picture) {
        let mut export = ui.button("export-picture");
        // In the wide form, this lines its label up with those that have a key beside them.
        if !ui.is_narrow() {
            export = export.aside(String::new());
        }
        buttons.push(export.on(Go::To(Screen::Picture)));
    }
    let back = ui.labelled("back-to-menu", t!(ui, "back")).escape();
    let content = vec![
        ui.heading(t!(ui, "menu-files")),
        El::column(space::NORMAL).children(buttons),
        back.on(Go::Over(Overlay::GameMenu)),
    ];
    Some(Dialog { width: MENU_WIDTH, content })
}

/// Returns the keys of this page, which work on the menu's first page too.
pub(super) fn shortcuts(ui: &Ui) -> Option<El> {
    let shortcut = |action: FileAction| Some(El::shortcut(action.key?, action.intent));
    is_allowed(ui).then(|| El::shortcuts(actions(ui).into_iter().filter_map(shortcut)))
}

/// Says whether the actions can be used. They could bring help to a game with a friend.
pub(super) fn is_allowed(ui: &Ui) -> bool {
    !ui.board().forbids_help()
}

fn actions(ui: &Ui) -> [FileAction; 4] {
    let action = |message, key: Option<KeyCode>, intent| FileAction {
        message,
        key: key.map(Shortcut::Command),
        intent,
    };
    // In a study, that key saves without asking.
    let save_key = (ui.state() != Some(Mode::Study)).then_some(KeyCode::KeyS);
    [
        action("open", Some(KeyCode::KeyO), AskForPath(FilePurpose::Open).into()),
        action("save-as", save_key, AskForPath(FilePurpose::Save).into()),
        action("paste", Some(KeyCode::KeyV), Go::CLOSE.then(Paste)),
        action("copy-moves", Some(KeyCode::KeyC), Go::CLOSE.then(CopyMoves)),
    ]
}
