//! The real app without a window, driven by key and pointer messages: for the tests
//! and the tools.

mod inspect;
mod picture;

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use bevy::app::PluginGroupBuilder;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::render::sync_world::SyncWorldPlugin;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResized};
use bevy::winit::WinitPlugin;

use super::clipboard::PrivateClipboard;
use super::input::key_names::key_named;
use super::launch::Launch;
use super::sound::{Cue, Speaker};
use super::time::{Now, Waker};
use crate::rules::Point;

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Headless {
    app: App,
    window: Entity,
    sounds: Receiver<Cue>,
    wakes: Receiver<()>,
    /// How many frames follow an input. The first shows it, and in the second lists fill their room.
    pub settling: usize,
}

impl Headless {
    pub fn new(launch: Launch) -> Self {
        let no_renderer = WgpuSettings { backends: None, ..default() };
        let renderer = RenderPlugin { render_creation: no_renderer.into(), ..default() };
        Self::open(super::window::bevy_plugins().set(renderer).add(SyncWorldPlugin), launch)
    }

    fn open(plugins: PluginGroupBuilder, launch: Launch) -> Self {
        let ((speaker, sounds), (wake, wakes)) = (mpsc::channel(), mpsc::channel());
        let mut app = App::new();
        app.add_plugins(plugins.disable::<WinitPlugin>())
            .init_resource::<PrivateClipboard>()
            .insert_resource(Speaker(speaker))
            .insert_resource(Waker::new(move || wake.send(()).is_ok()));
        super::assemble(&mut app, launch);
        app.finish();
        app.cleanup();
        let mut windows = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(app.world()).expect("there is one window");
        let mut this = Self { app, window, sounds, wakes, settling: 2 };
        this.frames(3);
        this
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs a frame, and says how long Wuzi's own systems took in it.
    pub fn timed_frame(&mut self) -> Duration {
        let start = Instant::now();
        self.app.world_mut().run_schedule(Update);
        let time = start.elapsed();
        self.app.update();
        time
    }

    /// Lets time pass without waiting for it.
    pub fn skip(&mut self, time: Duration) {
        self.app.world_mut().resource_mut::<Now>().skipped += time;
        self.frames(self.settling);
    }

    /// Runs frames only when the app asks for one, as the real window does, until this holds.
    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        while !holds(self) {
            let is_woken = self.sleep(PATIENCE.saturating_sub(start.elapsed()));
            assert!(
                is_woken && start.elapsed() < PATIENCE,
                "waited in vain, with this on screen: {}",
                self.text()
            );
        }
    }

    /// Waits for the app to ask for a frame, and runs it. False if it did not ask in time.
    pub fn sleep(&mut self, longest: Duration) -> bool {
        let is_woken = self.wakes.recv_timeout(longest).is_ok();
        self.wakes.try_iter().for_each(drop);
        self.frames(is_woken.into());
        is_woken
    }

    pub fn queue(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Queues one half of a keystroke: the key's position, and the character on it if it has one.
    pub fn queue_key(
        &mut self,
        name: &str,
        symbol: Option<char>,
        state: ButtonState,
        repeat: bool,
    ) {
        let key_code = key_named(name).unwrap_or_else(|| panic!("there is no key {name}"));
        let text = symbol.map(|symbol| symbol.to_string().into());
        let logical_key = text.clone().map_or(Key::Process, Key::Character);
        self.queue(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat,
            window: self.window,
        });
    }

    /// Presses keys of a US keyboard, all within one frame: `"d z ArrowLeft ControlLeft+s"`.
    pub fn keys(&mut self, names: &str) {
        for chord in names.split_whitespace() {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                for name in chord.split('+') {
                    self.queue_key(name, name.parse().ok(), state, false);
                }
            }
        }
        self.frames(self.settling);
    }

    /// Types into the open field, and presses Enter.
    pub fn enter(&mut self, text: &str) {
        for symbol in text.chars() {
            let key =
                if symbol.is_ascii_alphabetic() { symbol.into() } else { String::from("F13") };
            self.queue_key(&key, Some(symbol), ButtonState::Pressed, false);
        }
        self.keys("Enter");
    }

    /// Queues a move of the pointer, to a position in physical pixels.
    pub fn queue_pointer(&mut self, position: Vec2) {
        let position = position / self.window().scale_factor();
        self.queue(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn queue_button(&mut self, state: ButtonState) {
        self.queue(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    /// A click is a drag that goes nowhere.
    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.app.world_mut().resource_mut::<Now>().skipped += Duration::from_millis(450);
        for (position, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            self.queue_pointer(position);
            self.queue_button(state);
        }
        self.frames(self.settling);
    }

    #[track_caller]
    pub fn click(&mut self, id: &str) {
        let center =
            self.rect(id).unwrap_or_else(|| panic!("no {id} among: {}", self.text())).center();
        self.drag(center, center);
    }

    /// Clicks where a point's cell is drawn.
    pub fn click_point(&mut self, point: Point) {
        let position = self.drawn_at(point);
        self.drag(position, position);
    }

    pub fn wheel(&mut self, position: Vec2, y: f32) {
        self.queue_pointer(position);
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.queue(MouseWheel { unit, x: 0.0, y, window: self.window, phase });
        self.frames(self.settling);
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.queue(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.into() });
        self.frames(1);
    }

    /// The size is in logical pixels.
    pub fn resize(&mut self, width: f32, height: f32, scale_factor: f32) {
        let world = self.app.world_mut();
        let mut window = world.get_mut::<Window>(self.window).expect("the window is open");
        window.resolution.set_scale_factor_override(Some(scale_factor));
        window.resolution.set(width, height);
        world.write_message(WindowResized { window: self.window, width, height });
        self.frames(3);
    }
}

impl Drop for Headless {
    /// The folder of a test that has ended must not be written to.
    fn drop(&mut self) {
        self.flush();
    }
}
