//! Measures the window: `cargo run --release --example measure [-- soak|empty-window|file FILE]`.
//!
//! With no argument it times Wuzi's own systems, headless, on 100×100 with 5,000 stones and in a
//! list of 10,000 games. `soak` follows memory and entities through 1,000 restarts and 200 computer
//! games, with the renderer. `empty-window` opens a bare Bevy window to compare memory with.
//! `file` times stepping through a file, its list if it has many games, and its index if it is a library.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::winit::WinitSettings;
use wuzi::app::{Headless, Launch, StartWith};
use wuzi_engine::Level;
use wuzi_play::Who;
use wuzi_record::{Format, NodeId, ParsedFile, Record};
use wuzi_rules::{ByColor, Color as Side, Game, Point, Rule, Rules, Size};

/// Each figure is taken over this many frames.
const FRAMES: usize = 200;

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        None => time_frames(),
        Some("soak") => soak(),
        Some("empty-window") => {
            empty_window();
            Ok(())
        }
        Some("file") => time_file(std::env::args().nth(2).ok_or("name a file")?.as_ref()),
        Some(other) => Err(format!("{other} is not soak, empty-window or file").into()),
    }
}

/// Times the frames of the heaviest boards and the longest list.
fn time_frames() -> Result<(), Box<dyn Error>> {
    println!("{:<44}{:>10}{:>10}", "Own systems in a frame", "median", "95%");
    time_crowded_board()?;
    time_renju_lattice()?;
    time_long_list()
}

/// Opens a window with nothing but a camera.
fn empty_window() {
    let window = Window { resolution: (1200, 800).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .insert_resource(WinitSettings::desktop_app())
        .add_systems(Startup, spawn_camera)
        .run();
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}

/// Times a frame after each call of `act`, and prints the median and the 95th percentile.
fn report(name: &str, app: &mut Headless, mut act: impl FnMut(&mut Headless, usize)) {
    let mut times = Vec::new();
    for frame in 0..FRAMES {
        act(app, frame);
        times.push(app.timed_frame());
    }
    times.sort();
    let percentile = |percent: usize| {
        let milliseconds = times[FRAMES * percent / 100].as_secs_f64() * 1000.0;
        format!("{milliseconds:.2} ms")
    };
    println!("{name:<44}{:>10}{:>10}", percentile(50), percentile(95));
}

/// Queues a press of a letter's key, for the frame that is timed.
fn press(app: &mut Headless, letter: char) {
    app.queue_key(&letter.to_string(), Some(letter), ButtonState::Pressed, false);
}

/// Queues a turn of the wheel, for the frame that is timed.
fn scroll(app: &mut Headless, lines: f32) {
    app.queue(MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: lines,
        window: Entity::PLACEHOLDER,
        phase: TouchPhase::Moved,
    });
}

/// Returns a game whose top rows are filled in a pattern that has no three in a row.
fn filled_game(size: Size, rows: u8) -> Result<Game, Box<dyn Error>> {
    let mut game = Game::new(Rules::new(size, 5, Rule::Freestyle)?);
    let points =
        |side: Side| size.points().filter(move |p| p.y < rows && (p.x / 2 + p.y) % 2 == side as u8);
    for (black, white) in points(Side::Black).zip(points(Side::White)) {
        game.play(black)?;
        game.play(white)?;
    }
    Ok(game)
}

/// Starts an app in which two people play on from a game, with the whole board in view. Each move
/// has its time, as if it had been played here.
fn play_on(game: &Game, home: &Path) -> Headless {
    let mut record = Record::from_game(game);
    for id in record.line_from(NodeId::ROOT).skip(1).collect::<Vec<_>>() {
        record.notes_mut(id).spent = Some(Duration::from_secs(2));
    }
    let opened = ParsedFile { games: vec![record], ..ParsedFile::default() };
    let opening =
        StartWith::File { file: opened.into(), seats: ByColor::from_fn(|_| Some(Who::Human)) };
    let mut app =
        Headless::new(Launch { home: Some(home.into()), start_with: opening, ..default() });
    app.keys("0");
    app
}

/// Times play on the largest board, half full.
fn time_crowded_board() -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let game = filled_game(Size::new(100, 100)?, 50)?;
    let mut app = play_on(&game, home.path());
    let center = app.board_rect().center();
    report("100×100, 5,000 stones: no input", &mut app, |_, _| {});
    report("  moving the pointer", &mut app, |app, n| app.queue_pointer(center + n as f32));
    report("  placing a stone, and saving", &mut app, |app, n| {
        let at = app.drawn_at(Point::new((n % 50 * 2) as u8, (60 + n / 50 * 3) as u8));
        app.queue_pointer(at);
        app.queue_button(ButtonState::Pressed);
        app.queue_button(ButtonState::Released);
    });
    assert_eq!(app.game().stone_count(), 5000 + FRAMES);
    report("  zooming", &mut app, |app, n| scroll(app, if n / 8 % 2 == 0 { 1.0 } else { -1.0 }));
    app.queue_pointer(center);
    app.queue_button(ButtonState::Pressed);
    report("  panning", &mut app, |app, n| app.queue_pointer(center + 3.0 * n as f32));
    app.queue_button(ButtonState::Released);
    report("  undoing, and saving", &mut app, |app, _| press(app, 'u'));
    assert_eq!(app.game().stone_count(), 5000);
    app.keys("0 Escape");
    app.click("replay");
    report("  stepping through its replay", &mut app, |app, _| press(app, 'u'));
    assert_eq!(app.game().stone_count(), 5000 - FRAMES);
    Ok(())
}

/// Times renju on the largest board. Black's stones lie in squares of four, so that most empty
/// points look like a double three.
fn time_renju_lattice() -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let size = Size::new(100, 100)?;
    let black = size.points().filter(|p| p.y < 90 && p.x % 5 < 2 && p.y % 5 < 2);
    let rules = Rules::new(size, 5, Rule::Renju)?;
    let game = Game::with_setup(rules, black.map(|point| (point, Side::Black)), Side::White)?;
    let mut app = play_on(&game, home.path());
    app.click_point(Point::new(50, 98));
    app.wait_until(|app| !app.foul_marks().is_empty());
    println!("100×100 renju, {} forbidden points:", app.foul_marks().len());
    report("  no input", &mut app, |_, _| {});
    report("  undoing and redoing", &mut app, |app, n| press(app, ['u', 'r'][n % 2]));
    Ok(())
}

/// Times opening and scrolling My games, with 10,000 games.
fn time_long_list() -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    fs::create_dir(home.path().join("games"))?;
    for n in 0..10_000 {
        let mut game = filled_game(Size::STANDARD, 4)?;
        game.play(Point::new((n % 15) as u8, (5 + n / 15 % 10) as u8))?;
        let file = wuzi_record::write(&[Record::from_game(&game)], Format::Wuzi)?.bytes;
        fs::write(home.path().join(format!("games/{n:05}.wuzi")), file)?;
    }
    let mut app = Headless::new(Launch { home: Some(home.path().into()), ..default() });
    let start = Instant::now();
    app.click("my-games");
    app.wait_until(|app| app.rect("game/1").is_some());
    let time_to_open = start.elapsed();
    let row = app.rect("game/1").ok_or("the list is not shown")?;
    app.queue_pointer(row.center());
    report("My games, 10,000 games: scrolling", &mut app, |app, _| scroll(app, -1.0));
    println!("  the list opened in {} ms", time_to_open.as_millis());
    Ok(())
}

/// Times stepping through a file, and its list and its index if it has them.
fn time_file(path: &Path) -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let mut app = Headless::new(Launch { home: Some(home.path().into()), ..default() });
    app.drop_file(path);
    app.wait_until(|app| app.screen() != "Start");
    if let Some(row) = app.rect("game/0") {
        app.queue_pointer(row.center());
        report("Scrolling through its games", &mut app, |app, _| scroll(app, -1.0));
        app.click("filter");
        report("Filtering them", &mut app, |app, n| {
            if n % 2 == 0 {
                press(app, 'n');
            } else {
                app.queue_key("Backspace", None, ButtonState::Pressed, false);
            }
        });
        app.click("game/0");
    }
    if app.rect("tab-edit").is_some() {
        let start = Instant::now();
        app.work();
        println!("Its positions were indexed in {:.1} s", start.elapsed().as_secs_f64());
    }
    app.keys("End");
    report("Stepping back and on", &mut app, |app, n| press(app, ['u', 'r'][n / 5 % 2]));
    Ok(())
}

/// Follows the memory and the entities through many restarts, and then many computer games.
fn soak() -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    soak_restarts(home.path());
    soak_computer_games(home.path());
    Ok(())
}

fn soak_restarts(home: &Path) {
    let mut app = start_rendered_game(home, Who::Human);
    for restart in 1..=1000 {
        app.keys("z ArrowUp Space");
        app.keys("q");
        drain_queues(&mut app);
        if restart % 200 == 0 {
            report_memory(&format!("{restart} restarts"), &app);
        }
    }
}

fn soak_computer_games(home: &Path) {
    let mut app = start_rendered_game(home, Who::Level(Level::Novice));
    for game in 1..=200 {
        while !app.is_game_over() {
            app.sleep(Duration::from_secs(1));
        }
        app.keys("y p");
        drain_queues(&mut app);
        if game % 40 == 0 {
            report_memory(&format!("{game} computer games"), &app);
        }
        app.keys("p");
    }
}

/// Starts an app with the renderer, in a game of gomoku that has this player on both sides.
fn start_rendered_game(home: &Path, player: Who) -> Headless {
    let seats = ByColor::from_fn(|_| player.clone());
    Headless::with_renderer(Launch {
        home: Some(home.into()),
        seed: Some(1),
        start_with: StartWith::Game { rules: Rules::GOMOKU, seats },
        ..default()
    })
}

/// Takes the sounds and runs the jobs that are queued, as the real speaker and workers would.
fn drain_queues(app: &mut Headless) {
    app.sounds();
    app.sleep(Duration::ZERO);
}

/// Prints the number of entities, the size of the images and, on Linux, the size of the heap.
fn report_memory(name: &str, app: &Headless) {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let heap = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap_or("unknown");
    let entities = app.entity_count();
    let images = app.image_bytes() / 1024;
    println!("{name:<20}{entities:>6} entities{images:>7} KiB of images, heap {}", heap.trim());
}
