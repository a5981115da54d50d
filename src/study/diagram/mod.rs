//! Saving the position as a diagram, in a style that the player chooses.

mod choices;
mod screen;

use bevy::prelude::*;
use wuzi_picture::{Crop, Figure, FigureStyle, PictureFormat};
use wuzi_rules::Symmetry;
use wuzi_words::t;

use crate::game::board::Board;
use crate::saving::files::{SavePicture, UsePath};
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::text;
use crate::ui::language::Wording;
use crate::ui::navigation::FilePurpose;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DiagramOptions>()
        .add_plugins(screen::plugin)
        .add_observer(set_style)
        .add_observer(save_diagram)
        .add_systems(Step, reset_for_new_board.in_set(StepSystems::React));
}

/// What the player has chosen for the diagram.
#[derive(Resource, Default)]
struct DiagramOptions {
    style: FigureStyle,
    /// The id of the board that the caption, the corners and the first number were chosen for.
    board_id: u64,
}

/// Asks for another style of diagram.
#[derive(Event, Clone)]
struct SetStyle(FigureStyle);

/// Keeps the style that the player has chosen.
fn set_style(chosen: On<SetStyle>, mut options: ResMut<DiagramOptions>) {
    options.style.clone_from(&chosen.0);
}

/// Drops the choices that suit only one game when another is opened. The rest of the style stays.
fn reset_for_new_board(mut options: ResMut<DiagramOptions>, board: Res<Board>) {
    if options.board_id == board.id() {
        return;
    }
    options.board_id = board.id();
    let style = &mut options.style;
    style.caption.clear();
    if style.numbers_from.is_some() {
        style.numbers_from = Some(1);
    }
    if matches!(style.crop, Crop::Between(..)) {
        style.crop = Crop::Whole;
    }
}

/// Saves the diagram at the path that the player has picked, in the format of its extension.
fn save_diagram(
    chosen: On<UsePath>,
    options: Res<DiagramOptions>,
    board: Res<Board>,
    settings: Res<Settings>,
    words: Res<Wording>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let UsePath(FilePurpose::Picture(_), path) = chosen.event() else { return };
    let Some(format) = PictureFormat::from_path(path) else {
        let cause = t!(words, "picture-formats");
        notices.alert(t!(words, "cannot-save", file = text::file_name(path), cause = cause));
        return;
    };
    let figure = figure(&board, &settings, options.style.clone());
    commands.trigger(SavePicture(path.clone(), figure, format));
}

/// Makes a diagram of the position, turned and labelled as it is on the board.
fn figure(board: &Board, settings: &Settings, mut style: FigureStyle) -> Figure {
    // A diagram in colour takes the window's theme. One for print has no theme.
    if style.theme.is_some() {
        style.theme = Some(settings.theme);
    }
    let mut labels = board.notes().labels.to_vec();
    let mut symmetry = Symmetry::default();
    if let Some(replay) = board.replay() {
        labels.extend_from_slice(&replay.position_info().labels);
        symmetry = replay.symmetry;
    }
    wuzi_study::figure(board.game(), &labels, symmetry, style)
}
