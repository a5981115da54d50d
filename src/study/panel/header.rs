//! The card at the top of the study's panel: the file, the players, and the state of the game.

use wuzi_picture::Shape;
use wuzi_study::Replay;
use wuzi_words::t;

use crate::study::parts;
use crate::text;
use crate::ui::sizes::{font, space};
use crate::ui::{El, Ui};

const UNSAVED_DOT_SIZE: f32 = 10.0;

pub(super) fn view(ui: &Ui, study: &Replay) -> El {
    // A study that has no file is named after its players.
    let (title, subtitle) = match study.path() {
        Some(path) => (text::file_name(&path), players(ui, study)),
        None => (players(ui, study).unwrap_or_else(|| t!(ui, "untitled")), None),
    };
    let is_unsaved = study.is_unsaved() && !study.is_downloaded();
    let title_row = El::row(space::NORMAL)
        .child(ui.one_line("file-name", ui.text(title, font::LEAD).bold()).grow(1.0))
        .child(is_unsaved.then(|| unsaved_warning(ui)));
    ui.card(0.0)
        .padding(space::RELAXED, space::SNUG)
        .child(title_row)
        .child(subtitle.map(|subtitle| ui.one_line("about", ui.caption(subtitle))))
        .child(ui.one_line("status", ui.caption(status(ui, study))))
        .child(parts::game_switch(ui, study))
}

/// Returns who played whom, if the record names either player.
fn players(ui: &Ui, study: &Replay) -> Option<String> {
    let players = &study.info().players;
    let has_names =
        !players.black.export_name().is_empty() || !players.white.export_name().is_empty();
    has_names.then(|| ui.board().players(ui).versus())
}

fn unsaved_warning(ui: &Ui) -> El {
    let color = ui.colors.warning;
    El::row(space::SNUG)
        .named("not-saved")
        .child(ui.text(t!(ui, "not-saved"), font::SMALL).color(color).no_wrap())
        .child(El::shape(Shape::Disc, UNSAVED_DOT_SIZE, color))
}

/// Returns a line with the result or the side to move, the move's number, and the opening's name.
fn status(ui: &Ui, study: &Replay) -> String {
    let state = match study.finish() {
        Some(finish) => ui.board().players(ui).verdict(finish),
        None => text::to_move(ui, study.game()),
    };
    let mut parts = vec![state];
    let move_count = study.game().moves().len();
    if move_count > 0 {
        parts.push(t!(ui, "move-number", n = move_count));
    }
    if let Some(opening) = text::opening_shown(ui, study) {
        parts.push(opening);
    }
    parts.join(" · ")
}
