//! Records the README's animation: `cargo run --release --example animation -- docs/game.gif`.
//!
//! The Club level makes its moves with the mouse, against the start screen's Casual. It needs a
//! graphics driver and ImageMagick, but no display.

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use wuzi::app::{Headless, Language, Launch};
use wuzi_engine::{Budget, Level, Stop};
use wuzi_play::{Player, Who};

const SEED: u64 = 1;

/// The start screen is shown for this many hundredths of a second.
const START_DELAY: u32 = 160;
/// The pointer rests on a point for this many hundredths of a second.
const AIM_DELAY: u32 = 25;
/// Each new stone is shown for this many hundredths of a second.
const STONE_DELAY: u32 = 35;
/// The result is shown for this many hundredths of a second.
const RESULT_DELAY: u32 = 450;

fn main() -> Result<(), Box<dyn Error>> {
    let gif = env::args().nth(1).ok_or("name a file for the animation")?;
    let home = tempfile::tempdir()?;
    fs::write(home.path().join("settings.toml"), "animation = false")?;
    let mut app = Headless::with_renderer(Launch {
        home: Some(home.path().into()),
        language: Some(Language::En),
        seed: Some(SEED),
        ..Launch::default()
    });
    app.resize(960.0, 640.0, 1.0);

    let mut animation = Animation { folder: home.path().into(), frames: Vec::new() };
    record_game(&mut app, &mut animation)?;
    animation.write_gif(&gif)
}

/// Plays a game from the start screen to its review, and adds a frame at each step.
fn record_game(app: &mut Headless, animation: &mut Animation) -> Result<(), Box<dyn Error>> {
    let mut player =
        Player::new(&Who::Level(Level::Club), Some(SEED)).ok_or("a level is a player")?;
    animation.add_frame(app, START_DELAY)?;
    app.click("start");
    while !app.is_game_over() {
        let choice = player.choose_move(app.game(), Budget::default(), &Stop::default())?;
        let point = choice.ok_or("the board is full")?;
        let stones_after_reply = app.game().stone_count() + 2;

        let position = app.drawn_at(point);
        app.queue_pointer(position);
        animation.add_frame(app, AIM_DELAY)?;
        app.click_point(point);
        animation.add_frame(app, STONE_DELAY)?;
        app.wait_until(|app| app.is_game_over() || app.game().stone_count() == stones_after_reply);
        animation.add_frame(app, STONE_DELAY)?;
    }
    app.wait_until(|app| app.rect("moment").is_some());
    animation.add_frame(app, RESULT_DELAY)
}

/// The frames that have been taken so far, and the folder that holds their pictures.
struct Animation {
    folder: PathBuf,
    frames: Vec<Frame>,
}

/// A picture, and how many hundredths of a second it is shown for.
struct Frame {
    path: PathBuf,
    delay: u32,
}

impl Animation {
    /// Adds a picture of the app as it is now.
    fn add_frame(&mut self, app: &mut Headless, delay: u32) -> Result<(), Box<dyn Error>> {
        let path = self.folder.join(format!("{}.png", self.frames.len()));
        app.frames(2);
        fs::write(&path, app.png()?)?;
        self.frames.push(Frame { path, delay });
        Ok(())
    }

    /// Has ImageMagick join the frames.
    fn write_gif(&self, gif: &str) -> Result<(), Box<dyn Error>> {
        let mut convert = Command::new("convert");
        for frame in &self.frames {
            convert.arg("-delay").arg(frame.delay.to_string()).arg(&frame.path);
        }
        convert.args(["+dither", "+remap", "-layers", "Optimize"]).arg(gif);
        if !convert.status()?.success() {
            return Err("ImageMagick failed".into());
        }
        Ok(())
    }
}
