//! The lines that make a foul, which are drawn when it is refused and when it loses the game.

use bevy::prelude::*;
use wuzi_coach::foul_lines;
use wuzi_picture::Shape;
use wuzi_rules::{Color as Side, IllegalMoveError, Outcome, Point};

use super::Marker;
use crate::game::board::{Board, BoardEvent};
use crate::ui::notice::Notices;

const GHOST_OPACITY: f32 = 0.7;
const CROSS_SPAN: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownFoul>();
    app.add_observer(find_foul);
}

/// The last foul that was tried or played.
#[derive(Resource, Default)]
struct ShownFoul {
    /// The board's revision in the position that the foul belongs to.
    revision: u64,
    /// The point, if the stone was refused. Its marks go when the note that names the foul does.
    refused: Option<Point>,
    /// The ends of each line that the stone is part of.
    lines: Vec<[Point; 2]>,
}

fn find_foul(event: On<BoardEvent>, mut shown: ResMut<ShownFoul>, board: Res<Board>) {
    let revision = board.revision();
    *shown = match (&*event, board.game().outcome()) {
        (_, Some(Outcome::Fouled { point, .. })) => {
            let mut before = board.game().clone();
            before.undo();
            ShownFoul { revision, refused: None, lines: foul_lines(&before, point) }
        }
        (&BoardEvent::Refused(point, IllegalMoveError::Forbidden(_)), _) => {
            ShownFoul { revision, refused: Some(point), lines: foul_lines(board.game(), point) }
        }
        _ => ShownFoul::default(),
    };
}

pub(super) fn draw(marker: &mut Marker) {
    let ui = marker.ui;
    let foul = ui.get::<ShownFoul>();
    let has_faded = foul.refused.is_some() && ui.get::<Notices>().note().is_none();
    if foul.revision != marker.board.revision() || has_faded {
        return;
    }
    for line in &foul.lines {
        marker.band(line, ui.colors.bad_mark);
    }
    if let Some(point) = foul.refused {
        marker.ghost(point, Side::Black, GHOST_OPACITY);
        marker.mark(Shape::Cross, point, CROSS_SPAN, Color::WHITE);
    }
}
