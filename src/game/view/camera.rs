//! Fits the board to the window, and follows the moves. Only a move or the player moves the view.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::game::board::{Board, BoardEvent, Content, PerBoard};
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::ui::frame::{ScreenLayout, form_and_scale};
use crate::ui::navigation::Screen;
use crate::ui::theme;
use crate::ui::viewport::{Framing, TouchOnly, Viewport};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>();
    app.init_resource::<TouchOnly>();
    app.add_systems(Startup, spawn_camera);
    // These run in each step, because the mouse needs the view that the step before it left.
    app.add_systems(
        Step,
        (paint_background, fit_to_window, restore_view).chain().in_set(StepSystems::React),
    );
    app.add_observer(follow_move);
}

/// Spawns a camera that shows the sprites' colours exactly as they are.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

/// Gives the window the theme's background.
fn paint_background(mut clear_color: ResMut<ClearColor>, settings: Res<Settings>) {
    clear_color.0 = theme::colors(settings.theme).background;
}

/// Tells the viewport about the window and the board, and finds the room for the board.
fn fit_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
    board: Res<Board>,
    screen: Res<State<Screen>>,
    for_fingers: Res<TouchOnly>,
    settings: Res<Settings>,
) {
    let (form, scale) = form_and_scale(window.size(), for_fingers.0, settings.larger_text);
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    viewport.form = form;
    viewport.scale_factor = window.scale_factor();
    viewport.unit = scale * window.scale_factor();
    viewport.window = window.physical_size().as_vec2();
    viewport.size = board.rules().size();
    viewport.symmetry = board.replay().map(|replay| replay.symmetry).unwrap_or_default();
    viewport.wants_header = board.live().is_some() && !board.is_remote();
    let area = ScreenLayout::new(*screen.get(), &viewport).board;
    viewport.area = Rect::from_corners(area.min * viewport.unit, area.max * viewport.unit);
}

/// Centres a new board on its last stone, and shows one that the player returns to as it was left.
fn restore_view(
    mut viewport: ResMut<Viewport>,
    mut saved: Local<PerBoard<Framing>>,
    board: Res<Board>,
) {
    if !saved.is_other_board(&board) {
        return;
    }
    let saved_aim = saved.switch_to(&board, viewport.framing);
    let center = board.last_stone().map_or(viewport.size.center(), |(point, _)| point);
    let may_zoom = !matches!(board.content(), Content::Preview(_));
    viewport.open_at(center, may_zoom);
    if let Some(aim) = saved_aim {
        viewport.framing = aim;
    }
}

/// Brings a hint, or the last stone after a move, into view.
fn follow_move(event: On<BoardEvent>, mut viewport: ResMut<Viewport>, board: Res<Board>) {
    if let BoardEvent::Hinted(point) = *event {
        viewport.reveal(point);
    } else if event.moves_stones()
        && let Some((point, _)) = board.last_stone()
    {
        viewport.reveal(point);
    }
}
