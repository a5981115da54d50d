//! Kills the app at random moments, and checks what each next start finds:
//! `cargo run --release --example kill-test [-- KILLS]`.
//!
//! The victim is this program again, running the real app headless. It continues the saved game,
//! restarts every few moves, and prints how many moves its games hold in all. The next victim must find
//! the last count printed, or one to either side: a kill can fall before a move is saved, or before
//! it is printed.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use rand::RngExt;
use wuzi::app::{Headless, Language, Launch};
use wuzi_record::Reader;

/// Between moves: several times as fast as anyone plays.
const PACE: Duration = Duration::from_millis(25);
const MOVES_PER_GAME: usize = 12;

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
    fs::write(home.path().join("settings.toml"), settings)?;
    let (mut shown, mut lost, mut early) = (0_usize, 0, 0);
    for round in 0..=kills {
        let mut victim = Command::new(env::current_exe()?);
        let mut victim = victim.arg("victim").arg(home.path()).stdout(Stdio::piped()).spawn()?;
        let mut lines = BufReader::new(victim.stdout.take().ok_or("no pipe")?).lines();
        // One in four is timed from the launch, so that it may fall while the app starts.
        let opened = (round % 4 != 3 || round == kills).then(|| lines.next());
        thread::sleep(Duration::from_micros(dice.random_range(0..300_000)));
        if victim.try_wait()?.is_some() {
            return Err(format!("the game did not open after kill {round}").into());
        }
        victim.kill()?;
        victim.wait()?;
        let count = |line: std::io::Result<String>| Ok(line?.parse()?);
        let counts: Result<Vec<usize>, Box<dyn Error>> =
            opened.flatten().into_iter().chain(lines).map(count).collect();
        let counts = counts?;
        let Some((&found, &last)) = counts.first().zip(counts.last()) else {
            early += 1;
            continue;
        };
        if found.abs_diff(shown) > 1 {
            return Err(format!("kill {round} left {found} moves of {shown}").into());
        }
        lost += usize::from(found < shown);
        shown = last;
    }
    println!("{kills} kills in {shown} moves, {early} of them during start-up");
    println!("{lost} lost the move in flight, and none lost more");
    Ok(())
}

fn play(folder: &Path) -> Result<(), Box<dyn Error>> {
    let (home, language) = (Some(folder.into()), Some(Language::En));
    let mut app = Headless::new(Launch { home, language, ..Launch::default() });
    if let Some(alert) = app.text_of("alert") {
        return Err(alert.into());
    }
    app.click(if app.rect("continue").is_some() { "continue" } else { "start" });
    let mut filed = filed_moves(folder)?;
    loop {
        if app.game().stone_count() == MOVES_PER_GAME {
            app.keys("q");
            app.flush();
            filed = filed_moves(folder)?;
        }
        println!("{}", filed + app.game().stone_count());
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

/// The moves of all the games in My games.
fn filed_moves(home: &Path) -> Result<usize, Box<dyn Error>> {
    let mut moves = 0;
    for file in fs::read_dir(home.join("games")).into_iter().flatten() {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "wuzi") {
            moves += Reader::default().read_file(&path)?.games[0].main_moves().count();
        }
    }
    Ok(moves)
}
