//! Opens the real window, or says why it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{MemoryHints, WgpuFeatures, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::WindowResolution;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use thiserror::Error;

use super::files::NativeDialogs;
use super::launch::Launch;
use super::sound::Speaker;
use super::time::Waker;

#[derive(Debug, Error)]
pub enum WindowError {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("no graphics driver was found: the window needs Vulkan, Metal or DirectX 12")]
    NoGraphics,
    #[error("the window cannot open: {0}")]
    Other(String),
}

/// Plays until the window is closed.
pub fn run(launch: Launch) -> Result<(), WindowError> {
    #[cfg(windows)]
    let had_own_console = super::console::close_if_own();
    let mut app = App::new();
    let platform = add_platform(&mut app);
    #[cfg(windows)]
    if had_own_console && let Err(error) = &platform {
        rfd::MessageDialog::new().set_title("Wuzi").set_description(error.to_string()).show();
    }
    platform?;
    // Bevy's only mesh is one square of its own, and a pool for meshes takes megabytes.
    let mut meshes = MeshAllocatorSettings::default();
    meshes.slab_allocator_settings.large_threshold = 0;
    app.sub_app_mut(RenderApp).insert_resource(meshes);
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // Whatever needs a frame asks the waker for one, so a window left alone draws nothing.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Waker::new(move || proxy.send_event(WinitUserEvent::WakeUp).is_ok()))
        .insert_resource(Speaker::open())
        .insert_resource(NativeDialogs)
        .add_plugins((super::icon::plugin, super::monitor::plugin));
    super::assemble(&mut app, launch);
    app.run();
    Ok(())
}

pub(super) fn window() -> Window {
    Window {
        title: "Wuzi".into(),
        name: Some("wuzi".into()),
        resolution: WindowResolution::new(1200, 800),
        resize_constraints: WindowResizeConstraints {
            min_width: 800.0,
            min_height: 600.0,
            ..default()
        },
        ..default()
    }
}

/// Bevy's plugins, as the real window and the headless one both have them.
pub(super) fn bevy_plugins() -> PluginGroupBuilder {
    let graphics = WgpuSettings {
        memory_hints: MemoryHints::MemoryUsage,
        // With this, Bevy compiles shaders for culling 3D scenes before its first frame.
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window()), ..default() })
        .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(1) })
        // A sleeping window cannot come back for a pipeline, or a frame, that was not ready.
        .set(RenderPlugin {
            render_creation: graphics.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<LogPlugin>()
}

/// Bevy panics when it finds no display or no driver, and has no way to ask first.
fn add_platform(app: &mut App) -> Result<(), WindowError> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let added = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(bevy_plugins());
    }));
    panic::set_hook(hook);
    added.map_err(|payload| match payload.downcast_ref::<String>() {
        Some(cause) if cause.contains("event loop") => WindowError::NoDisplay,
        Some(cause) if cause.contains("GPU") => WindowError::NoGraphics,
        cause => WindowError::Other(cause.cloned().unwrap_or_default()),
    })
}
