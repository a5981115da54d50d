//! Fits the board to the window, and follows the moves. Only a move or the player moves the view.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::game::board::{Board, BoardEvent, Content, PerBoard};
use crate::settings::Settings;
use crate::ui::frame::{ScreenLayout, form_and_scale};
use crate::ui::navigation::Screen;
use crate::ui::theme;
use crate::ui::viewport::{Aim, ForFingers, Viewport};

pub fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

pub fn frame_board(
    window: Single<&Window, With<PrimaryWindow>>,
    mut viewport: ResMut<Viewport>,
    (mut ui_scale, mut clear): (ResMut<UiScale>, ResMut<ClearColor>),
    (board, screen, settings): (Res<Board>, Res<State<Screen>>, Res<Settings>),
    for_fingers: Res<ForFingers>,
) {
    let (form, scale) = form_and_scale(window.size(), for_fingers.0);
    viewport.form = form;
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    clear.0 = theme::colors(settings.theme).background;
    viewport.scale_factor = window.scale_factor();
    viewport.unit = scale * window.scale_factor();
    viewport.window = window.physical_size().as_vec2();
    viewport.size = board.rules().size();
    viewport.turn = board.replay().map(|replay| replay.symmetry).unwrap_or_default();
    let area = ScreenLayout::new(*screen.get(), &viewport).board;
    viewport.area = Rect::from_corners(area.min * viewport.unit, area.max * viewport.unit);
}

/// A new board opens on its last stone. One that comes back is seen as it was left.
pub fn aim_at_board(
    mut viewport: ResMut<Viewport>,
    mut aims: Local<PerBoard<Aim>>,
    board: Res<Board>,
) {
    if aims.leave(&board, viewport.aim) {
        let middle = board.last_stone().map_or(viewport.size.center(), |(point, _)| point);
        viewport.open_at(middle, !matches!(board.content(), Content::Preview(_)));
        viewport.aim = aims.take(&board).unwrap_or(viewport.aim);
    }
}

pub fn follow_move(event: On<BoardEvent>, mut viewport: ResMut<Viewport>, board: Res<Board>) {
    match (event.event(), board.last_stone()) {
        (BoardEvent::Hinted(point), _) => viewport.reveal(*point),
        (event, Some((point, _))) if event.moves_stones() => viewport.reveal(point),
        _ => {}
    }
}
