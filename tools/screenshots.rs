//! Takes a picture of every scene, in each language, theme and size:
//! `cargo run --release --example screenshots -- FOLDER [WORD...] [--scenes WORD...]`.
//!
//! Each set has a folder with a name such as `zh-lake-800x600`. Words keep only the sets whose names
//! hold them all, and words after `--scenes` keep the scenes whose names hold any of them.
//! It needs a graphics driver, but no display.

#[path = "../tests/app/scenes/mod.rs"]
mod scenes;
#[expect(dead_code, reason = "the scenes use only some of what the tests share")]
#[path = "../tests/app/support/mod.rs"]
mod support;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use wuzi::app::Headless;

use crate::scenes::Scene;
use crate::support::TestApp;

/// A window's size in logical pixels, with the name that its folders get.
struct WindowSize {
    name: &'static str,
    width: f32,
    height: f32,
    scale_factor: f32,
}

const LANGUAGES: [&str; 2] = ["en", "zh"];
const THEMES: [&str; 4] = ["wood", "lake", "light", "high-contrast"];
const SIZES: [WindowSize; 6] = [
    WindowSize { name: "360x560", width: 360.0, height: 560.0, scale_factor: 1.0 },
    WindowSize { name: "360x640", width: 360.0, height: 640.0, scale_factor: 1.0 },
    WindowSize { name: "640x360", width: 640.0, height: 360.0, scale_factor: 1.0 },
    WindowSize { name: "800x600", width: 800.0, height: 600.0, scale_factor: 1.0 },
    WindowSize { name: "1280x800", width: 1280.0, height: 800.0, scale_factor: 1.0 },
    WindowSize { name: "double", width: 1280.0, height: 800.0, scale_factor: 2.0 },
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (folder, words) = arguments.split_first().ok_or("name a folder for the pictures")?;
    let mut parts = words.splitn(2, |word| word == "--scenes");
    let words = parts.next().unwrap_or_default();
    let scene_words = parts.next();
    let is_wanted = |scene: &&Scene| {
        scene_words.is_none_or(|words| words.iter().any(|word| scene.name().contains(word)))
    };
    let scenes: Vec<&Scene> = scenes::all().filter(is_wanted).collect();
    for language in LANGUAGES {
        for theme in THEMES {
            let settings = format!("language = '{language}'\ntheme = '{theme}'\nanimation = false");
            for size in &SIZES {
                let set = format!("{language}-{theme}-{}", size.name);
                if words.iter().all(|word| set.contains(word)) {
                    photograph_scenes(&scenes, &settings, size, &Path::new(folder).join(&set))?;
                    println!("{set}: {} pictures", scenes.len());
                }
            }
        }
    }
    Ok(())
}

/// Writes a picture of each scene into a folder. Each is taken in a fresh app with these settings.
fn photograph_scenes(
    scenes: &[&Scene],
    settings: &str,
    size: &WindowSize,
    folder: &Path,
) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    for (number, scene) in (1..).zip(scenes) {
        let files = [("settings.toml", settings.as_bytes())];
        let mut app = TestApp::started_by(Headless::with_renderer, &files);
        app.resize(size.width, size.height, size.scale_factor);
        let _friend = scene.reach(&mut app);
        fs::write(folder.join(format!("{number:03}-{}.png", scene.name())), app.png()?)?;
    }
    Ok(())
}
