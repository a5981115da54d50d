//! What the test of each scene checks.
//!
//! A scene is reached twice, once in each language, because a notice keeps the language that it
//! was written in. Each app takes its steps on a phone, where a control is hardest to reach, and
//! is then given each of the other windows.

use bevy::math::vec2;
use wuzi::app::{Headless, Launch};
use wuzi_picture::Theme;
use wuzi_rules::{Color, Point};

use crate::scenes::Scene;
use crate::support::TestApp;

/// A window's size in logical pixels, and the theme that it is checked in.
#[derive(Clone, Copy, Debug)]
struct Window {
    width: f32,
    height: f32,
    theme: Theme,
    /// On a phone, every control must be large enough for a finger.
    is_phone: bool,
    has_larger_text: bool,
}

const UPRIGHT_PHONE: Window = Window::phone(360.0, 640.0);
const SIDEWAYS_PHONE: Window = Window::phone(640.0, 360.0);

/// The English app starts in the first window, which has the default theme, and ends at 800×600.
const ENGLISH_WINDOWS: &[Window] = &[
    SIDEWAYS_PHONE,
    UPRIGHT_PHONE,
    UPRIGHT_PHONE.with_larger_text(),
    SIDEWAYS_PHONE.with_larger_text(),
    Window::desktop(1280.0, 800.0, Theme::Wood).with_larger_text(),
    Window::desktop(960.0, 640.0, Theme::Wood),
    Window::desktop(3840.0, 2160.0, Theme::Lake),
    Window::desktop(800.0, 600.0, Theme::Wood),
];
/// The Chinese app also ends at 800×600, where it is compared with the English one.
const CHINESE_WINDOWS: &[Window] = &[
    UPRIGHT_PHONE,
    UPRIGHT_PHONE.with_larger_text(),
    Window::desktop(800.0, 600.0, Theme::HighContrast),
];

/// What an app shows and has sounded, as far as that is the same in every language.
#[derive(Debug, PartialEq)]
struct Snapshot {
    ids: Vec<String>,
    stones: Vec<(Point, Color)>,
    sounds: Vec<String>,
}

/// Checks that no text is clipped, no control lacks a spoken name, and none is hard to touch.
pub fn layout(scene: &Scene) {
    check_windows(scene, Headless::new, "en", ENGLISH_WINDOWS);
    check_windows(scene, Headless::new, "zh", CHINESE_WINDOWS);
}

/// Checks the [`layout`], and that the scene is the same when the plugins are added in reverse.
pub fn layout_and_plugin_order(scene: &Scene) {
    let usual = check_windows(scene, Headless::new, "en", ENGLISH_WINDOWS);
    let reversed = check_windows(scene, with_plugins_reversed, "zh", CHINESE_WINDOWS);
    assert_eq!(usual, reversed, "the order of the plugins, or the language, changes the scene");
}

fn with_plugins_reversed(launch: Launch) -> Headless {
    Headless::with_plugin_order(launch, |plugins| plugins.reverse())
}

/// Takes a fresh app to a scene, checks it in each window, and returns what the last one shows.
fn check_windows(
    scene: &Scene,
    start: fn(Launch) -> Headless,
    language: &str,
    windows: &[Window],
) -> Snapshot {
    let (first, others) = windows.split_first().unwrap();
    let settings = format!("language = '{language}'");
    let size = format!("width = {}\nheight = {}", first.width, first.height);
    let files = [("settings.toml", settings.as_bytes()), ("window.toml", size.as_bytes())];
    let mut app = TestApp::started_by(start, &files);
    assert_eq!(app.window().size(), vec2(first.width, first.height));
    let _friend = scene.reach(&mut app);

    let mut faults = layout_faults(&mut app, first);
    for window in others {
        app.set_theme(window.theme);
        app.set_larger_text(window.has_larger_text);
        app.resize(window.width, window.height, 1.0);
        faults.extend(layout_faults(&mut app, window));
    }
    assert!(faults.is_empty(), "in {language}: {faults:#?}");
    snapshot(&mut app)
}

fn snapshot(app: &mut TestApp) -> Snapshot {
    let mut ids = app.ids();
    // The move list has as many rows as the text above it leaves room for, which varies by language.
    ids.retain(|id| !id.starts_with("move/") && !id.starts_with("listed/") && id != "moves-bar");
    Snapshot { ids, stones: app.stone_sprites(), sounds: app.sounds() }
}

/// Returns a line for each fault of the layout.
fn layout_faults(app: &mut TestApp, window: &Window) -> Vec<String> {
    let mut faults = Vec::new();
    let mut report = |fault: &str, culprits: Vec<String>| {
        for culprit in culprits {
            let larger = if window.has_larger_text { " with larger text" } else { "" };
            faults.push(format!("{}×{}{larger}, {fault}: {culprit}", window.width, window.height));
        }
    };
    report("clipped", app.clipped_texts());
    report("no spoken name", app.unnamed_controls());
    if window.is_phone {
        report("hard to touch", app.hard_targets());
    }
    faults
}

impl Window {
    const fn phone(width: f32, height: f32) -> Self {
        Self { width, height, theme: Theme::Wood, is_phone: true, has_larger_text: false }
    }

    const fn desktop(width: f32, height: f32, theme: Theme) -> Self {
        Self { width, height, theme, is_phone: false, has_larger_text: false }
    }

    const fn with_larger_text(self) -> Self {
        Self { has_larger_text: true, ..self }
    }
}
