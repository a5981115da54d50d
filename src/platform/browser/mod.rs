//! The game in a page. The other halves of these modules are in `assets/web`.

pub(super) mod clipboard;
pub(super) mod dialog;
pub mod field;
mod history;
mod mirror;
mod workers;

use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use wasm_bindgen::prelude::*;
use web_time::Instant;

pub use self::history::offer_back;
use self::workers::WebWorkers;
pub use self::workers::serve;
use wuzi_disk as disk;
use wuzi_store::locked;

use super::awake::AwakeClock;
use super::dialog::NativeDialogs;
use super::job::{WorkerJob, Workers};
use super::speaker::{IDLE_TIME, Speaker, WAVES};
use super::time::{Timer, Waker};
use super::window::{bevy_plugins, sleep_until_woken};
use crate::ui::keys::{KeyPress, Modifiers};
use crate::ui::pending::{Input, PageInput};
use crate::ui::viewport::TouchOnly;

/// The font of bold text, with fewer characters than the desktop's for a smaller download.
pub static BOLD_FONT: &[u8] = include_bytes!("../../../assets/fonts/NotoSansSC-Bold-Short.otf");

#[wasm_bindgen(raw_module = "./frames.js")]
extern "C" {
    #[wasm_bindgen(js_name = onWake)]
    fn on_wake(wake: JsValue);
    #[wasm_bindgen(js_name = wakeAfter)]
    fn wake_after(milliseconds: f64);
    #[wasm_bindgen(js_name = showGame)]
    fn show_game();
    #[wasm_bindgen(js_name = millisecondsInView)]
    fn milliseconds_in_view() -> f64;
}

#[wasm_bindgen(raw_module = "./recovery.js")]
extern "C" {
    /// Tells the page what to come back to, should it have to be loaded again.
    #[wasm_bindgen(js_name = notePlace)]
    pub fn note_place(has_game: bool, is_paused: bool);
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = onDrop)]
    fn on_drop(callback: JsValue);
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(number: usize, wave: &[u8], idle_milliseconds: f64);
}

/// The pipelines have settled once their counts have stayed the same for so many frames.
const SETTLING_FRAMES: u8 = 6;

/// The inputs that the page has sent since the last frame.
static INPUTS: Mutex<Vec<Input>> = Mutex::new(Vec::new());

/// Returns an app with Bevy's plugins and the page's services, but no game yet.
pub fn open(engine_jobs: Vec<WorkerJob>, is_for_fingers: bool) -> App {
    let mut app = App::new();
    app.add_plugins(bevy_plugins());
    on_wake(Closure::<dyn Fn() -> bool>::new(sleep_until_woken(&mut app)).into_js_value());
    let dropped = |name: String, bytes| send_input(Input::Dropped(disk::add_upload(&name, bytes)));
    on_drop(Closure::<dyn Fn(String, Vec<u8>)>::new(dropped).into_js_value());
    let waker = Waker(Arc::new(PageTimer { start: Instant::now(), awake: default() }));
    let (speaker, cues) = mpsc::channel();
    let cues = Mutex::new(cues);
    app.insert_resource(Workers::new(Arc::new(WebWorkers(engine_jobs)), waker.clone()))
        .insert_resource(waker)
        .insert_resource(Speaker(speaker))
        .insert_resource(NativeDialogs)
        .insert_resource(TouchOnly(is_for_fingers))
        .add_plugins((clipboard::plugin, field::plugin, mirror::plugin, workers::plugin))
        .add_systems(First, pass_inputs_on)
        .add_systems(Last, move || {
            for cue in locked(&cues).try_iter() {
                play_sound(cue.wave(), WAVES[cue.wave()], IDLE_TIME.as_secs_f64() * 1000.0);
            }
        });
    app.sub_app_mut(RenderApp).add_systems(Render, await_shaders.in_set(RenderSystems::Cleanup));
    app
}

/// Says that no text holds a link that can be followed, as a page cannot play a friend.
pub fn has_game_link(_: &str) -> bool {
    false
}

/// Queues an input for the next frame, and asks for that frame.
fn send_input(input: Input) {
    locked(&INPUTS).push(input);
    wake_after(0.0);
}

fn key(code: KeyCode, modifiers: Modifiers) -> Input {
    Input::Key(KeyPress { code, symbol: None, text: default(), is_repeat: false, modifiers })
}

fn pass_inputs_on(mut inputs: MessageWriter<PageInput>) {
    inputs.write_batch(locked(&INPUTS).drain(..).map(PageInput));
}

/// In a page shaders load between frames, so frames go on until the pipelines have settled.
fn await_shaders(
    pipelines: Res<PipelineCache>,
    mut last_counts: Local<[usize; 2]>,
    mut steady_frames: Local<u8>,
) {
    let counts = [pipelines.pipelines().count(), pipelines.waiting_pipelines().count()];
    let is_steady = *last_counts == counts;
    *last_counts = counts;
    *steady_frames = if is_steady { steady_frames.saturating_add(1) } else { 0 };
    if *steady_frames < SETTLING_FRAMES {
        wake_after(0.0);
    } else {
        show_game();
    }
}

/// The page's clock, whose timeouts wake the game.
struct PageTimer {
    start: Instant,
    /// This clock is told the time for which the page has been in view.
    awake: AwakeClock,
}

fn time_in_view() -> Duration {
    Duration::from_secs_f64(milliseconds_in_view() / 1000.0)
}

impl Timer for PageTimer {
    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn awake(&self) -> Duration {
        self.awake.read(time_in_view())
    }

    fn today(&self) -> jiff::civil::Date {
        jiff::ZonedDateTime::now().date()
    }

    fn wake_after(&self, wait: Duration) {
        self.awake.expect_frame(time_in_view(), wait);
        wake_after(wait.as_secs_f64() * 1000.0);
    }
}
