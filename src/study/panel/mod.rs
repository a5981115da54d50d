//! The panel of the study: the file, its tree and comment, the tabs of tools, and the steps.

mod comment;
mod header;
pub(super) mod tabs;
mod tree;

use bevy::prelude::*;
use wuzi_record::RuleSource;
use wuzi_rules::Symmetry;
use wuzi_study::{Change, Replay, Seek, library_moves};

use super::changes::ChangeStudy;
use super::parts;
use super::practice::{self, Practise};
use super::tools::StudyTools;
use crate::game::board::{Browse, Mode};
use crate::game::panel::{self, AddPanel};
use crate::saving::files::{AskForPath, SaveStudy};
use crate::ui::navigation::{FilePurpose, Go, Overlay, Screen};
use crate::ui::sizes::space;
use crate::ui::{El, Shortcut, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(tabs::plugin).add_panel(Mode::Study, view);
}

fn view(ui: &Ui) -> Option<El> {
    let study = ui.board().study()?;
    let view = El::column(space::SNUG).child(header::view(ui, study));
    if let Some(practice) = &ui.get::<StudyTools>().practice {
        return Some(view.children(practice::panel::parts(ui, study, practice)));
    }
    let guesses = if shows_guesses_on_top(study) { parts::file_guesses(ui, study) } else { None };
    let view = view
        .child(guesses)
        .child(tree::view(ui, study))
        .child(comment::view(ui, study))
        .child(tabs::view(ui, study))
        .child(tabs::pinned_finding(ui))
        .children(panel::messages(ui))
        .child(parts::steps(ui, study))
        .child(position_toolbar(ui, study))
        .child(file_toolbar(ui))
        .child(panel::footer(ui))
        .children(shortcuts(study));
    Some(view)
}

/// A guessed rule is pointed out at the start of a library. Anywhere else, it is in the Edit tab.
fn shows_guesses_on_top(study: &Replay) -> bool {
    study.record().rule_source() == RuleSource::Guessed && study.depth() == 0
}

/// Returns the buttons that act on the position shown.
fn position_toolbar(ui: &Ui, study: &Replay) -> El {
    let clockwise = Symmetry::clockwise(study.rules().size());
    let can_practise = !library_moves(study).is_empty();
    let side = study.game().to_move();
    ui.toolbar([
        ui.button("turn-board").small().on(ChangeStudy::Transform(clockwise)),
        ui.button("flip-board").small().on(ChangeStudy::Transform(Symmetry::FLIP)),
        ui.button("picture").small().on(Go::To(Screen::Picture)),
        ui.button("practise").small().enabled(can_practise).on(Practise::As(side)),
        parts::play_on_button(ui),
    ])
}

/// Returns the buttons that save and leave the study. A narrow form has Menu beside the steps.
fn file_toolbar(ui: &Ui) -> El {
    let back = ui.button("back").small().quiet_key(Shortcut::Key(KeyCode::Backspace));
    let mut buttons = vec![
        ui.button("save").small().on(SaveStudy),
        ui.button("save-as").small().on(AskForPath(FilePurpose::Save)),
        back.on(panel::back_intent(ui)),
    ];
    if !ui.is_narrow() {
        let menu = ui.button("menu").small().quiet_key(Shortcut::Key(KeyCode::Escape));
        buttons.push(menu.on(Go::Over(Overlay::GameMenu)));
    }
    ui.toolbar(buttons)
}

/// Returns the keys that work whichever tab is open.
fn shortcuts(study: &Replay) -> [El; 5] {
    let (alternatives, index) = study.alternatives();
    let count = alternatives.len();
    let go_to_alternative = |offset: usize| {
        let node = if count == 0 { study.at() } else { alternatives[(index + offset) % count] };
        Browse(Seek::Node(node))
    };
    [
        El::shortcut(Shortcut::Command(KeyCode::KeyZ), ChangeStudy::Undo),
        El::shortcut(Shortcut::Command(KeyCode::KeyY), ChangeStudy::Redo),
        El::shortcut(Shortcut::Key(KeyCode::Delete), ChangeStudy::Edit(Change::Delete)),
        El::shortcut(Shortcut::Key(KeyCode::ArrowUp), go_to_alternative(count.saturating_sub(1))),
        El::shortcut(Shortcut::Key(KeyCode::ArrowDown), go_to_alternative(1)),
    ]
}
