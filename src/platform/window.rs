//! The window, as the desktop and a browser both have it.

use std::time::Duration;

use bevy::app::PluginGroupBuilder;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::settings::{MemoryHints, WgpuFeatures, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::WindowResolution;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use super::IS_BROWSER;

pub const DEFAULT_SIZE: UVec2 = UVec2::new(1200, 800);
pub const MIN_SIZE: UVec2 = UVec2::new(360, 360);

/// Makes the window draw only on input, and returns a function that wakes it for a frame. That
/// function says whether the window is still there.
pub(super) fn sleep_until_woken(app: &mut App) -> impl Fn() -> bool + use<> {
    // Bevy's only mesh is one square of its own, and a pool for meshes takes megabytes.
    let mut meshes = MeshAllocatorSettings::default();
    meshes.slab_allocator_settings.large_threshold = 0;
    app.sub_app_mut(RenderApp).insert_resource(meshes);
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    move || proxy.send_event(WinitUserEvent::WakeUp).is_ok()
}

pub(super) fn window() -> Window {
    if IS_BROWSER {
        let canvas = Some("#game".into());
        return Window { title: "Wuzi".into(), canvas, fit_canvas_to_parent: true, ..default() };
    }
    Window {
        title: "Wuzi".into(),
        name: Some("wuzi".into()),
        resolution: WindowResolution::new(DEFAULT_SIZE.x, DEFAULT_SIZE.y),
        resize_constraints: WindowResizeConstraints {
            min_width: MIN_SIZE.x as f32,
            min_height: MIN_SIZE.y as f32,
            ..default()
        },
        ..default()
    }
}

/// Returns Bevy's plugins, as the real window and the headless one both have them.
pub fn bevy_plugins() -> PluginGroupBuilder {
    let graphics = WgpuSettings {
        memory_hints: MemoryHints::MemoryUsage,
        // With this, Bevy compiles shaders for culling 3D scenes before its first frame.
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window()),
            close_when_requested: false,
            ..default()
        })
        .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(1) })
        // A sleeping window cannot come back for a pipeline, or a frame, that was not ready.
        .set(RenderPlugin {
            render_creation: graphics.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<LogPlugin>();
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins
        .disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    plugins
}
