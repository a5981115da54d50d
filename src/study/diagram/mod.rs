//! How the position is to look as a diagram.

mod screen;

use bevy::prelude::*;
use wuzi_picture::{Crop, Figure, FigureStyle, PictureFormat};
use wuzi_study as study;
use wuzi_words::t;

use crate::game::board::Board;
use crate::saving::files::{SavePicture, UsePath};
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::text;
use crate::ui::AddViews;
use crate::ui::language::Wording;
use crate::ui::navigation::{Purpose, Screen};
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Picture, screen::view);
    app.init_resource::<Picture>()
        .add_observer(set_look)
        .add_observer(save_picture)
        .add_systems(Step, follow_board.in_set(StepSystems::React));
}

#[derive(Event, Clone)]
pub struct SetLook(pub FigureStyle);

#[derive(Resource, Default)]
pub struct Picture {
    pub look: FigureStyle,
    board_id: u64,
}

impl Picture {
    /// Of the position as it is seen, with the labels that are shown, in the theme's colours.
    pub fn figure(board: &Board, settings: &Settings, look: FigureStyle) -> Figure {
        let (turn, more) = board
            .replay()
            .map(|it| (it.symmetry, &it.position_info().labels[..]))
            .unwrap_or_default();
        let look = FigureStyle { theme: look.theme.map(|_| settings.theme), ..look };
        study::figure(board.game(), &[&board.notes().labels[..], more].concat(), turn, look)
    }
}

fn set_look(asked: On<SetLook>, mut picture: ResMut<Picture>) {
    picture.look.clone_from(&asked.0);
}

/// The style stays, and what was chosen for one game goes with it.
fn follow_board(mut picture: ResMut<Picture>, board: Res<Board>) {
    if std::mem::replace(&mut picture.board_id, board.id()) != board.id() {
        let FigureStyle { numbers_from, crop, caption, .. } = &mut picture.look;
        (*numbers_from, *caption) = (numbers_from.map(|_| 1), String::new());
        if matches!(crop, Crop::Between(..)) {
            *crop = Crop::Whole;
        }
    }
}

fn save_picture(
    chosen: On<UsePath>,
    mut notices: ResMut<Notices>,
    (picture, board, settings, words): (Res<Picture>, Res<Board>, Res<Settings>, Res<Wording>),
    mut commands: Commands,
) {
    let UsePath(Purpose::Picture(_), path) = chosen.event() else { return };
    let figure = Picture::figure(&board, &settings, picture.look.clone());
    match PictureFormat::from_path(path) {
        Some(format) => commands.trigger(SavePicture(path.clone(), figure, format)),
        None => {
            let cause = t!(words, "picture-formats");
            notices.alert(t!(words, "cannot-save", file = text::file_name(path), cause = cause));
        }
    }
}
