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
use wuzi_rules::{Game, Point};

/// The victim waits this long between moves, which is several times as fast as anyone plays.
const MOVE_INTERVAL: Duration = Duration::from_millis(25);
const MOVES_PER_GAME: usize = 12;
const DEFAULT_KILLS: usize = 200;
/// A victim is killed within this many microseconds.
const LONGEST_LIFE: u64 = 300_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.as_slice() {
        [] => kill_repeatedly(DEFAULT_KILLS),
        [kills] => kill_repeatedly(kills.parse()?),
        [_victim, home] => play_until_killed(Path::new(home)),
        _ => Err("give the number of kills, or nothing".into()),
    }
}

/// Kills one victim after another on the same data folder, and checks what each finds there.
fn kill_repeatedly(kills: usize) -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let settings = "[game]\nsize = '100'\nline = 9\nopponent = 'human'";
    fs::write(home.path().join("settings.toml"), settings)?;

    let mut last_printed = 0;
    let mut moves_lost = 0;
    let mut early_kills = 0;
    for round in 0..=kills {
        // One kill in four is timed from the launch, so that it may fall while the app starts.
        let waits_for_game = round % 4 != 3 || round == kills;
        let counts = run_victim(home.path(), waits_for_game)
            .map_err(|error| format!("after kill {round}: {error}"))?;
        let (Some(&found), Some(&last)) = (counts.first(), counts.last()) else {
            early_kills += 1;
            continue;
        };
        if found.abs_diff(last_printed) > 1 {
            return Err(format!("kill {round} left {found} moves of {last_printed}").into());
        }
        if found < last_printed {
            moves_lost += 1;
        }
        last_printed = last;
    }
    println!("{kills} kills in {last_printed} moves, {early_kills} of them during start-up");
    println!("{moves_lost} lost the move in flight, and none lost more");
    Ok(())
}

/// Starts a victim, kills it at a random moment, and returns the counts of moves that it printed.
fn run_victim(home: &Path, waits_for_game: bool) -> Result<Vec<usize>, Box<dyn Error>> {
    let mut victim =
        Command::new(env::current_exe()?).arg("victim").arg(home).stdout(Stdio::piped()).spawn()?;
    let mut output = BufReader::new(victim.stdout.take().ok_or("no pipe")?);
    if waits_for_game {
        // This blocks until the first count is printed, and leaves it to be read below.
        output.fill_buf()?;
    }

    thread::sleep(Duration::from_micros(rand::rng().random_range(0..LONGEST_LIFE)));
    if victim.try_wait()?.is_some() {
        return Err("the game did not open".into());
    }
    victim.kill()?;
    victim.wait()?;

    let mut counts = Vec::new();
    for line in output.lines() {
        counts.push(line?.parse()?);
    }
    Ok(counts)
}

/// Plays game after game, and prints the count of all moves before each move.
fn play_until_killed(home: &Path) -> Result<(), Box<dyn Error>> {
    let mut app = Headless::new(Launch {
        home: Some(home.into()),
        language: Some(Language::En),
        ..Launch::default()
    });
    if let Some(alert) = app.text_of("alert") {
        return Err(alert.into());
    }
    app.click(if app.rect("continue").is_some() { "continue" } else { "start" });
    let mut filed = filed_moves(home)?;
    loop {
        if app.game().stone_count() == MOVES_PER_GAME {
            app.keys("q");
            app.flush();
            filed = filed_moves(home)?;
        }
        println!("{}", filed + app.game().stone_count());
        thread::sleep(MOVE_INTERVAL);
        let point = next_point(app.game()).ok_or("the board is full")?;
        let name = app.game().size().point_name(point);
        app.keys("m Enter");
        app.enter(&name);
    }
}

/// Returns the next point of a pattern that has no three in a row, so that the game does not end.
fn next_point(game: &Game) -> Option<Point> {
    let mut empty_points = game.size().points().filter(|&point| game.stone(point).is_none());
    empty_points.find(|point| (point.x / 2 + point.y) % 2 == game.to_move() as u8)
}

/// Returns the number of moves in all the games of My games.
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
