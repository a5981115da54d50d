//! Kills the app at random moments, and checks what each next start finds:
//! `cargo run --release --example kill-test [-- KILLS]`.
//!
//! The victim is this program again, running the real app headless. It continues the saved game and
//! prints the position after each move. The next victim must find the last one printed, or one move
//! to either side: a kill can fall before the move is saved, or before it is printed.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use rand::RngExt;
use wuzi::app::{Headless, Language, Launch};
use wuzi::rules::Game;

/// Between moves: several times as fast as anyone plays.
const PACE: Duration = Duration::from_millis(25);

fn main() -> Result<(), Box<dyn Error>> {
    match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [] => kill(200),
        [kills] => kill(kills.parse()?),
        [_, home] => play(Path::new(home)),
        _ => Err("give the number of kills, or nothing".into()),
    }
}

fn kill(kills: usize) -> Result<(), Box<dyn Error>> {
    let (home, mut dice) = (tempfile::tempdir()?, rand::rng());
    let settings = "[game]\nsize = '100'\nline = 9\nopponent = 'human'";
    std::fs::write(home.path().join("settings.toml"), settings)?;
    let start = || {
        let mut victim = Command::new(env::current_exe()?);
        victim.arg("victim").arg(home.path()).stdout(Stdio::piped()).spawn()
    };
    let (mut shown, mut lost) = (String::new(), 0);
    for round in 0..=kills {
        let mut victim = start()?;
        let mut lines = BufReader::new(victim.stdout.take().ok_or("no pipe")?).lines();
        let found = lines.next().ok_or("the game did not open")??;
        let reader = thread::spawn(move || lines.map_while(Result::ok).last());
        thread::sleep(Duration::from_micros(dice.random_range(0..300_000)));
        victim.kill()?;
        victim.wait()?;
        let count = |moves: &str| moves.split_whitespace().count();
        let is_same_game = found.starts_with(&shown) || shown.starts_with(&found);
        if !is_same_game || count(&found).abs_diff(count(&shown)) > 1 {
            return Err(format!("kill {round} left\n{found}\nof\n{shown}").into());
        }
        lost += usize::from(count(&found) < count(&shown));
        shown = reader.join().map_err(|_| "the reader failed")?.unwrap_or(found);
    }
    let moves = shown.split_whitespace().count();
    println!("{kills} kills in {moves} moves: each next start opened the game");
    println!("{lost} of them lost the move in flight, and none lost more");
    Ok(())
}

fn play(home: &Path) -> Result<(), Box<dyn Error>> {
    let (home, language) = (Some(home.into()), Some(Language::En));
    let mut app = Headless::new(Launch { home, language, ..Launch::default() });
    if let Some(alert) = app.text_of("alert") {
        return Err(alert.into());
    }
    app.click(if app.rect("continue").is_some() { "continue" } else { "start" });
    loop {
        println!("{}", moves(app.game()));
        thread::sleep(PACE);
        // Rows filled in a pattern with no three in a row, so that the game does not end.
        let game = app.game();
        let mut points = game.size().points().filter(|&point| game.stone(point).is_none());
        let point = points.find(|p| (p.x / 2 + p.y) % 2 == game.to_move() as u8);
        let name = game.size().point_name(point.ok_or("the board is full")?);
        app.keys("m Enter");
        app.enter(&name);
    }
}

fn moves(game: &Game) -> String {
    game.stones().map(|(point, _)| game.size().point_name(point) + " ").collect()
}
