//! The real app without a window or a renderer, driven by key and pointer messages: for the tests
//! and the frame benchmark.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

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

use super::board::Board;
use super::coaching::insight::Insight;
use super::input::cursors::Cursors;
use super::input::keymap::key_named;
use super::launch::Launch;
use super::screens::Screen;
use super::sound::{Cue, Speaker};
use super::storage::Storage;
use super::time::{Now, Waker};
use super::ui::Layout;
use super::view::{Cell, Stone, Viewport};
use super::win::Phase;
use crate::record::Info;
use crate::rules::{Color as Side, Game, Point};

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Headless {
    app: App,
    window: Entity,
    sounds: Receiver<Cue>,
    wakes: Receiver<()>,
}

impl Headless {
    pub fn new(launch: Launch) -> Self {
        let no_renderer = WgpuSettings { backends: None, ..default() };
        let renderer = RenderPlugin { render_creation: no_renderer.into(), ..default() };
        let plugins = super::window::bevy_plugins().set(renderer).disable::<WinitPlugin>();
        let ((speaker, sounds), (wake, wakes)) = (mpsc::channel(), mpsc::channel());
        let mut app = App::new();
        app.add_plugins((plugins, SyncWorldPlugin))
            .insert_resource(Speaker(speaker))
            .insert_resource(Waker::new(move || wake.send(()).is_ok()));
        super::assemble(&mut app, launch);
        app.finish();
        app.cleanup();
        let mut windows = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(app.world()).expect("there is one window");
        let mut this = Self { app, window, sounds, wakes };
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
        self.frames(2);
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
        self.frames(2);
    }

    /// Types into the open field, and presses Enter.
    pub fn enter(&mut self, text: &str) {
        text.chars()
            .for_each(|symbol| self.queue_key("F13", Some(symbol), ButtonState::Pressed, false));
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
        self.frames(2);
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
        self.frames(2);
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

    pub fn window(&self) -> &Window {
        self.app.world().get(self.window).expect("the window is open")
    }

    pub fn game(&self) -> &Game {
        self.app.world().resource::<Board>().game()
    }

    pub fn info(&self) -> &Info {
        self.app.world().resource::<Board>().info()
    }

    pub fn cursor(&self, owner: Side) -> Point {
        self.app.world().resource::<Cursors>().points[owner]
    }

    /// The screen's name, as in the source.
    pub fn screen(&self) -> String {
        format!("{:?}", self.app.world().resource::<State<Screen>>().get() as &Screen)
    }

    pub fn is_game_over(&self) -> bool {
        *self.app.world().resource::<State<Phase>>() == Phase::GameOver
    }

    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }

    /// The sounds since the last look, by their names in the source.
    pub fn sounds(&self) -> Vec<String> {
        self.sounds.try_iter().map(|cue| format!("{cue:?}")).collect()
    }

    /// Waits for everything to reach the disk.
    pub fn flush(&self) {
        self.app.world().resource::<Storage>().flush();
    }

    /// Where a named element is, in physical pixels.
    pub fn rect(&self, id: &str) -> Option<Rect> {
        self.app.world().resource::<Layout>().0.get(id).copied()
    }

    /// The part of the window in which the grid shows.
    pub fn board_rect(&self) -> Rect {
        self.app.world().resource::<Viewport>().opening()
    }

    /// Every text of the panels, a line each.
    pub fn text(&mut self) -> String {
        let mut texts = self.app.world_mut().query::<&Text>();
        texts.iter(self.app.world()).map(|text| format!("{}\n", text.0)).collect()
    }

    pub fn text_of(&mut self, id: &str) -> Option<String> {
        let mut texts = self.app.world_mut().query::<(&Name, &Text)>();
        texts
            .iter(self.app.world())
            .find(|(name, _)| name.as_str() == id)
            .map(|(_, text)| text.0.clone())
    }

    /// The texts on the board: labels and numbers.
    pub fn board_texts(&mut self) -> Vec<String> {
        let mut texts = self.app.world_mut().query::<&Text2d>();
        texts.iter(self.app.world()).map(|text| text.0.clone()).collect()
    }

    /// The texts that have no room, or reach beyond the window, or beyond the width of a box that holds them.
    pub fn clipped_texts(&mut self) -> Vec<String> {
        let window = Rect::from_corners(Vec2::ZERO, self.window().physical_size().as_vec2());
        let mut texts =
            self.app.world_mut().query::<(Entity, &Text, &bevy::text::TextLayoutInfo)>();
        let world = self.app.world();
        let unit = world.resource::<Viewport>().unit;
        let rect = |entity| {
            let (node, at) =
                (world.get::<ComputedNode>(entity)?, world.get::<UiGlobalTransform>(entity)?);
            Some(Rect::from_center_size(at.translation, node.size))
        };
        let is_clipped = |entity: Entity, width: f32| {
            let Some(own) = rect(entity).filter(|own| !own.is_empty()) else { return true };
            let own = own.union_point(own.min + Vec2::X * width).inflate(-1.5);
            let boxes = std::iter::successors(Some(entity), |&e| {
                world.get::<ChildOf>(e).map(ChildOf::parent)
            });
            window.union(own) != window
                || boxes
                    .filter_map(rect)
                    .any(|outer| own.min.x < outer.min.x || own.max.x > outer.max.x)
        };
        let texts = texts.iter(world).filter(|(_, text, _)| !text.0.is_empty());
        texts
            .filter(|(entity, _, layout)| {
                // A wrapped line's width counts the space at its end.
                let is_one_line = world
                    .get::<TextLayout>(*entity)
                    .is_some_and(|l| l.linebreak == LineBreak::NoWrap);
                is_clipped(*entity, if is_one_line { layout.size.x * unit } else { 0.0 })
            })
            .map(|(_, text, _)| text.0.clone())
            .collect()
    }

    pub fn entity_count(&self) -> usize {
        self.app.world().entities().count_spawned() as usize
    }

    /// The memory of every picture and glyph atlas.
    pub fn image_bytes(&self) -> usize {
        let images = self.app.world().resource::<Assets<Image>>();
        images.iter().filter_map(|(_, image)| image.data.as_ref()).map(Vec::len).sum()
    }

    /// The points that are marked as forbidden.
    pub fn foul_marks(&self) -> &[Point] {
        &self.app.world().resource::<Insight>().marks.fouls
    }

    pub fn cell_count(&mut self) -> usize {
        self.app.world_mut().query::<(&Cell, &Sprite)>().iter(self.app.world()).count()
    }

    /// The stones that have sprites, in the order of their points.
    pub fn stone_sprites(&mut self) -> Vec<(Point, Side)> {
        let mut sprites = self.app.world_mut().query::<(&Stone, &Sprite)>();
        let mut stones: Vec<_> =
            sprites.iter(self.app.world()).map(|(stone, _)| (stone.0, stone.1)).collect();
        stones.sort_by_key(|&(point, _)| point);
        stones
    }

    /// Where the sprite of a point's stone, or else of its cell, is in the window.
    pub fn drawn_at(&mut self, point: Point) -> Vec2 {
        let mut sprites = self.app.world_mut().query::<(AnyOf<(&Stone, &Cell)>, &Transform)>();
        let is_here = |(stone, cell): &(Option<&Stone>, Option<&Cell>)| {
            stone.map(|stone| stone.0).or(cell.map(|cell| cell.0)) == Some(point)
        };
        let found = sprites.iter(self.app.world()).filter(|(kind, _)| is_here(kind));
        let (_, transform) =
            found.max_by_key(|((stone, _), _)| stone.is_some()).expect("the point has a cell");
        let window = self.window();
        window.physical_size().as_vec2() / 2.0
            + transform.translation.xy() * Vec2::new(1.0, -1.0) * window.scale_factor()
    }
}

impl Drop for Headless {
    /// The folder of a test that has ended must not be written to.
    fn drop(&mut self) {
        self.flush();
    }
}
