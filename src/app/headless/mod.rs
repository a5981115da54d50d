//! The real app without a window, driven by key and pointer messages: for the tests and the tools.
//!
//! Time passes, and jobs run, only when the caller says so. The same calls give the same game.

mod fingers;
mod inspect;
mod picture;
mod simulation;

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use bevy::a11y::ActionRequest;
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
use wuzi_rules::Point;

use self::simulation::Simulation;
use super::plugins::{self, PluginFn};
use crate::launch::Launch;
use crate::platform::clipboard::PrivateClipboard;
use crate::platform::desktop::network::Network;
use crate::platform::job::{Runner, Workers};
use crate::platform::speaker::{Cue, Speaker};
use crate::platform::time::{Timer, Waker};
use crate::platform::window::bevy_plugins;
use crate::ui::keys::key_named;

/// In simulated time.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Headless {
    app: App,
    window: Entity,
    sounds: Receiver<Cue>,
    simulation: Arc<Simulation>,
    /// How many frames follow an input. The first shows it, and in the second lists fill their room.
    pub settling: usize,
}

impl Headless {
    pub fn new(launch: Launch) -> Self {
        Self::with_plugin_order(launch, |_| {})
    }

    pub fn with_plugin_order(launch: Launch, reorder: impl FnOnce(&mut [fn(&mut App)])) -> Self {
        let no_renderer = WgpuSettings { backends: None, ..default() };
        let renderer = RenderPlugin { render_creation: no_renderer.into(), ..default() };
        let mut own = plugins::all();
        reorder(&mut own);
        Self::open(bevy_plugins().set(renderer).add(SyncWorldPlugin), own, launch)
    }

    fn open(bevy: PluginGroupBuilder, own: Vec<PluginFn>, launch: Launch) -> Self {
        let ((speaker, sounds), simulation) = (mpsc::channel(), Arc::new(Simulation::default()));
        let mut app = App::new();
        app.add_plugins(bevy.disable::<WinitPlugin>())
            .add_message::<ActionRequest>()
            .init_resource::<PrivateClipboard>()
            .insert_resource(Network { address: std::net::Ipv4Addr::LOCALHOST, port: 0 })
            .insert_resource(Speaker(speaker))
            .insert_resource(Waker(simulation.clone()))
            .insert_resource(Workers::new(simulation.clone(), Waker(simulation.clone())));
        plugins::assemble(&mut app, launch, own);
        app.finish();
        app.cleanup();
        let mut windows = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(app.world()).expect("there is one window");
        let mut this = Self { app, window, sounds, simulation, settling: 2 };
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

    /// Lets time pass, in which no job gets any further.
    pub fn skip(&mut self, time: Duration) {
        self.simulation.advance(time);
        self.frames(self.settling);
    }

    /// Lets time pass while the computer sleeps.
    pub fn suspend(&mut self, time: Duration) {
        self.simulation.suspend(time);
        self.frames(self.settling);
    }

    /// Runs the waiting jobs and writes to their ends, in no time. The next frame hears of them.
    pub fn work(&mut self) {
        self.simulation.catch_up();
        self.flush();
    }

    /// Runs only the job that was started last, and the frames that hear of it.
    pub fn work_on_last_job(&mut self) {
        self.simulation.run_last();
        self.frames(3);
    }

    /// Makes the waiting jobs fail, as a panic on their threads would.
    pub fn fail_jobs(&mut self) {
        self.simulation.drop_tasks();
    }

    /// Runs frames only when the app asks for one, as the real window does, until this holds.
    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&mut Self) -> bool) {
        let deadline = self.simulation.elapsed() + PATIENCE;
        while !holds(self) {
            let is_woken = self.simulation.elapsed() < deadline && self.sleep(PATIENCE);
            assert!(is_woken, "waited in vain, with this on screen: {}", self.text());
        }
    }

    /// The same for what comes over a network, which takes real time.
    #[track_caller]
    pub fn wait_for_network(&mut self, holds: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !holds(self) {
            assert!(
                Instant::now() < deadline,
                "waited in vain, with this on screen: {}",
                self.text()
            );
            std::thread::sleep(Duration::from_millis(2));
            self.work();
            let is_woken = self.simulation.take_alarm();
            self.frames(is_woken.into());
        }
    }

    /// Works, waits for the app to ask for a frame, and runs it. False if it did not ask in time.
    pub fn sleep(&mut self, longest: Duration) -> bool {
        self.work();
        let is_woken = self.simulation.sleep(longest);
        self.frames(is_woken.into());
        is_woken
    }

    /// What a screen reader asks of the control with this id.
    pub fn ask(
        &mut self,
        id: &str,
        action: accesskit::Action,
        data: Option<accesskit::ActionData>,
    ) {
        let target_node = self.entity_named(id).to_bits().into();
        let request = accesskit::ActionRequest {
            action,
            target_tree: accesskit::TreeId::ROOT,
            target_node,
            data,
        };
        self.app.world_mut().write_message(ActionRequest(request));
        self.frames(self.settling);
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
        let logical_key = match key_code {
            KeyCode::ControlLeft => Key::Control,
            KeyCode::ShiftLeft => Key::Shift,
            _ => text.clone().map_or(Key::Process, Key::Character),
        };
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
        self.simulation.advance(Duration::from_millis(450));
        for (position, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            self.queue_pointer(position);
            self.queue_button(state);
        }
        self.frames(self.settling);
    }

    #[track_caller]
    pub fn click(&mut self, id: &str) {
        let center = self.reach(id);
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
    /// It ends as the real window does, and then lets go of the jobs that never ran.
    fn drop(&mut self) {
        self.app.world_mut().clear_all();
        self.simulation.drop_tasks();
    }
}
