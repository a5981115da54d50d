//! The README's animation: `cargo run --release --example animation -- docs/game.gif`.
//!
//! Club's moves are made with the mouse, against the Casual of the start screen. It needs a graphics
//! driver and ImageMagick, but no display.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use wuzi::app::{Headless, Language, Launch};
use wuzi_engine::{Budget, Level, Stop};
use wuzi_play::{Player, Who};

const SEED: u64 = 1;

fn main() -> Result<(), Box<dyn Error>> {
    let gif = env::args().nth(1).ok_or("name a file for the animation")?;
    let home = tempfile::tempdir()?;
    fs::write(home.path().join("settings.toml"), "animation = false")?;
    let (language, seed) = (Some(Language::En), Some(SEED));
    let launch = Launch { home: Some(home.path().into()), language, seed, ..Launch::default() };
    let mut film =
        Film { app: Headless::with_renderer(launch), folder: home.path(), frames: Vec::new() };
    let mut player = Player::new(&Who::Level(Level::Club), seed).ok_or("a level is a player")?;
    film.app.resize(960.0, 640.0, 1.0);
    film.shoot(160)?;
    film.app.click("start");
    while !film.app.is_game_over() {
        let point = player.choose_move(film.app.game(), Budget::default(), &Stop::default())?;
        let point = point.ok_or("the board is full")?;
        let (at, stones) = (film.app.drawn_at(point), film.app.game().stone_count());
        film.app.queue_pointer(at);
        film.shoot(25)?;
        film.app.click_point(point);
        film.shoot(35)?;
        film.app.wait_until(|app| app.is_game_over() || app.game().stone_count() == stones + 2);
        film.shoot(35)?;
    }
    film.app.wait_until(|app| app.rect("show-me").is_some());
    film.shoot(450)?;
    let options = ["+dither", "+remap", "-layers", "Optimize"];
    let status = Command::new("convert").args(film.frames).args(options).arg(gif).status()?;
    status.success().then_some(()).ok_or("ImageMagick failed".into())
}

struct Film<'a> {
    app: Headless,
    folder: &'a Path,
    /// As ImageMagick's arguments.
    frames: Vec<String>,
}

impl Film<'_> {
    fn shoot(&mut self, hundredths: u32) -> Result<(), Box<dyn Error>> {
        let path = self.folder.join(format!("{}.png", self.frames.len()));
        self.app.frames(2);
        fs::write(&path, self.app.png()?)?;
        self.frames.extend(["-delay".into(), hundredths.to_string(), path.display().to_string()]);
        Ok(())
    }
}
