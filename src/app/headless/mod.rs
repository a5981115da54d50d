//! The real app without a window, for the tests and the tools.
//!
//! It is driven by the same key, pointer and touch messages as the window. Time passes, and jobs
//! run, only when the caller says so, so the same calls always give the same game.
//!
//! | Modules | Let the caller |
//! | --- | --- |
//! | `time`, `simulation` | Run frames and jobs, and let time pass |
//! | `keyboard`, `mouse`, `touch`, `screen_reader`, `window` | Act as a player does |
//! | `board`, `panels`, `layout_checks`, `picture` | Look at the result |

mod board;
mod glyph_cache;
mod keyboard;
mod layout_checks;
mod mouse;
mod panels;
mod picture;
mod screen_reader;
mod simulation;
mod time;
mod touch;
mod window;

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use bevy::a11y::ActionRequest;
use bevy::app::PluginGroupBuilder;
use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::{NoCpuCulling, update_frusta};
use bevy::core_pipeline::CorePipelinePlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::camera::camera_system;
use bevy::render::texture::ManualTextureViews;
use bevy::sprite_render::SpriteRenderPlugin;
use bevy::ui_render::UiRenderPlugin;
use bevy::window::PrimaryWindow;
use bevy::winit::WinitPlugin;
use wuzi_picture::Theme;
use wuzi_play::LiveGame;
use wuzi_store::document::parse;

use self::simulation::Simulation;
use super::plugins::{self, PluginFn};
use crate::game::board::Open;
use crate::launch::Launch;
use crate::platform::clipboard::PrivateClipboard;
use crate::platform::desktop::network::Network;
use crate::platform::job::Workers;
use crate::platform::speaker::{Cue, Speaker};
use crate::platform::storage::Storage;
use crate::platform::time::Waker;
use crate::platform::window::bevy_plugins;
use crate::saving::progress::Progress;
use crate::settings::ChangeSetting;

/// The whole game, with a simulated window, clock, speaker and clipboard.
pub struct Headless {
    app: App,
    window: Entity,
    sounds: Receiver<Cue>,
    simulation: Arc<Simulation>,
    glyphs: Glyphs,
    /// The number of frames that follow an input. The first shows its effect, and in the second
    /// the lists fill their room.
    pub settling: usize,
}

/// Where an app's glyphs come from.
#[derive(Clone, Copy, PartialEq)]
enum Glyphs {
    /// The app draws them all itself, as the real window does.
    Own,
    /// The app takes them from an earlier one, and leaves them to a later one.
    Cached,
}

impl Headless {
    /// Starts the app without a renderer, and runs its first frames.
    pub fn new(launch: Launch) -> Self {
        Self::with_plugin_order(launch, |_| {})
    }

    /// Starts the app without a renderer, after `reorder` has rearranged the game's plugins.
    pub fn with_plugin_order(launch: Launch, reorder: impl FnOnce(&mut [fn(&mut App)])) -> Self {
        let mut game_plugins = plugins::all();
        reorder(&mut game_plugins);
        Self::start(bevy_plugins_without_renderer(), game_plugins, Glyphs::Cached, launch)
    }

    /// Starts the app without a renderer or an earlier app's glyphs, to measure its memory.
    pub fn with_own_glyphs(launch: Launch) -> Self {
        Self::start(bevy_plugins_without_renderer(), plugins::all(), Glyphs::Own, launch)
    }

    fn start(
        bevy: PluginGroupBuilder,
        game_plugins: Vec<PluginFn>,
        glyphs: Glyphs,
        launch: Launch,
    ) -> Self {
        let (speaker, sounds) = mpsc::channel();
        let simulation = Arc::new(Simulation::default());

        let mut app = App::new();
        app.add_plugins(bevy.disable::<WinitPlugin>())
            .add_message::<ActionRequest>()
            .init_resource::<PrivateClipboard>()
            .insert_resource(Network {
                address: Ipv4Addr::LOCALHOST,
                port: 0,
                club_port: 0,
                open_in_browser: |_| false,
            })
            .insert_resource(Speaker(speaker))
            .insert_resource(Waker(simulation.clone()))
            .insert_resource(Workers::new(simulation.clone(), Waker(simulation.clone())));
        plugins::assemble(&mut app, launch, game_plugins);
        app.finish();
        app.cleanup();
        if glyphs == Glyphs::Cached {
            glyph_cache::restore(app.world_mut());
        }

        let mut windows = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(app.world()).expect("there is one window");
        let mut headless = Self { app, window, sounds, simulation, glyphs, settling: 2 };
        headless.frames(3);
        headless
    }

    /// Changes the theme as the settings screen does, but on any screen.
    pub fn set_theme(&mut self, theme: Theme) {
        self.app.world_mut().trigger(ChangeSetting::Theme(theme));
    }

    pub fn progress(&self) -> &wuzi_coach::progress::Progress {
        self.resource::<Progress>()
    }

    /// Turns larger text on or off as the settings screen does, but on any screen.
    pub fn set_larger_text(&mut self, is_on: bool) {
        self.app.world_mut().trigger(ChangeSetting::LargerText(is_on));
    }

    /// Replaces the player's progress with what this text of a `progress.toml` holds.
    pub fn set_progress(&mut self, text: &str) {
        let (progress, mistakes) =
            parse::<Progress>(text.as_bytes()).expect("the text is progress");
        assert!(mistakes.is_empty(), "{mistakes:?}");
        *self.app.world_mut().resource_mut() = progress;
        self.frames(2);
    }

    /// Puts a game on the board, as if the player had come so far in it.
    pub fn open_game(&mut self, game: LiveGame) {
        self.app.world_mut().trigger(Open::live(game));
        self.frames(2);
    }

    /// Returns the sounds since the last call, by their names in the source.
    pub fn sounds(&self) -> Vec<String> {
        self.sounds.try_iter().map(|cue| format!("{cue:?}")).collect()
    }

    /// Waits for every write to reach the disk.
    pub fn flush(&self) {
        self.resource::<Storage>().flush();
    }

    /// Returns the path of one of the current player's files, once everything is written.
    pub fn own_path(&self, name: &str) -> PathBuf {
        self.flush();
        self.resource::<Storage>().own_path(name)
    }

    pub fn entity_count(&self) -> usize {
        self.app.world().entities().count_spawned() as usize
    }

    /// Returns the memory that all images and glyph atlases take.
    pub fn image_bytes(&self) -> usize {
        let images = self.resource::<Assets<Image>>();
        images.iter().filter_map(|(_, image)| image.data.as_ref()).map(Vec::len).sum()
    }

    fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }
}

impl Drop for Headless {
    /// Ends the app as the real window does, and then drops the jobs that never ran.
    fn drop(&mut self) {
        if self.glyphs == Glyphs::Cached {
            glyph_cache::keep(self.app.world_mut());
        }
        self.app.world_mut().clear_all();
        self.simulation.drop_tasks();
    }
}

/// Returns the window's Bevy plugins, less those that only draw. Even with no graphics card they
/// would parse all their shaders at each start. Input, layout and text stay as they are.
fn bevy_plugins_without_renderer() -> PluginGroupBuilder {
    bevy_plugins()
        .disable::<RenderPlugin>()
        .disable::<CorePipelinePlugin>()
        .disable::<SpriteRenderPlugin>()
        .disable::<UiRenderPlugin>()
        .add(camera_plugin)
}

/// Adds the one system of the renderer that layout needs: it tells the camera its window's size.
/// Nothing is drawn, so the camera need not work out which sprites are in its view.
fn camera_plugin(app: &mut App) {
    let fit_camera = || camera_system.in_set(CameraUpdateSystems);
    app.init_resource::<ManualTextureViews>()
        .register_required_components::<Camera, NoCpuCulling>()
        .add_systems(PostStartup, fit_camera())
        .add_systems(PostUpdate, fit_camera().before(update_frusta));
}
