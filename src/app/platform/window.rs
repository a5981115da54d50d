//! Opens the real window, or says why it cannot.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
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

use super::dialog::NativeDialogs;
use super::speaker::Speaker;
use super::threads::{SystemTimer, Threads};
use crate::app::job::Workers;
use crate::app::time::Waker;

pub const USUAL_SIZE: UVec2 = UVec2::new(1200, 800);
pub const LEAST_SIZE: UVec2 = UVec2::new(800, 600);

#[derive(Debug, Error)]
pub enum WindowError {
    #[error("there is no display to open a window on")]
    NoDisplay,
    #[error("no graphics driver was found: the window needs Vulkan, Metal or DirectX 12")]
    NoGraphics,
    #[error("the window cannot open: {0}")]
    Other(String),
}

/// An app with Bevy's plugins and the desktop's services, but no game yet.
pub fn open() -> Result<App, WindowError> {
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
    let wake = move || proxy.send_event(WinitUserEvent::WakeUp).is_ok();
    let waker = Waker(Arc::new(SystemTimer::new(wake)));
    #[cfg(unix)]
    super::signals::quit_on_signal(&mut app, waker.clone());
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Workers::new(Arc::new(Threads), waker.clone()))
        .insert_resource(waker)
        .insert_resource(Speaker::open())
        .insert_resource(NativeDialogs)
        .add_plugins((super::icon::plugin, super::monitor::plugin, super::screen_reader::plugin));
    Ok(app)
}

pub(super) fn window() -> Window {
    Window {
        title: "Wuzi".into(),
        name: Some("wuzi".into()),
        resolution: WindowResolution::new(USUAL_SIZE.x, USUAL_SIZE.y),
        resize_constraints: WindowResizeConstraints {
            min_width: LEAST_SIZE.x as f32,
            min_height: LEAST_SIZE.y as f32,
            ..default()
        },
        ..default()
    }
}

/// Bevy's plugins, as the real window and the headless one both have them.
pub fn bevy_plugins() -> PluginGroupBuilder {
    let graphics = WgpuSettings {
        memory_hints: MemoryHints::MemoryUsage,
        // With this, Bevy compiles shaders for culling 3D scenes before its first frame.
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        ..default()
    };
    DefaultPlugins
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
