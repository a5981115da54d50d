//! Measures the window: `cargo run --release --example measure [-- soak|empty-window|file FILE]`.
//!
//! With no argument it times Wuzi's own systems, headless, on 100×100 with 5,000 stones and in a
//! list of 10,000 games. `soak` follows memory and entities through 1,000 restarts and 200 computer
//! games, with the renderer. `empty-window` opens a bare Bevy window to compare memory with.
//! `file` times stepping through a file, its list if it has many games, and its index if it is a library.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::winit::WinitSettings;
use wuzi::app::{Headless, Launch, StartWith};
use wuzi_engine::Level;
use wuzi_play::Who;
use wuzi_record as record;
use wuzi_record::{Format, NodeId, ParsedFile, Record};
use wuzi_rules::{ByColor, Color as Side, Game, Point, Rule, Rules, Size};

const FRAMES: usize = 200;

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        None => frames(),
        Some("soak") => soak(),
        Some("empty-window") => {
            empty_window();
            Ok(())
        }
        Some("file") => file(std::env::args().nth(2).ok_or("name a file")?.as_ref()),
        Some(other) => Err(format!("{other} is not soak, empty-window or file").into()),
    }
}

fn frames() -> Result<(), Box<dyn Error>> {
    println!("{:<44}{:>10}{:>10}", "Own systems in a frame", "median", "95%");
    crowded_board()?;
    renju_lattice()?;
    long_list()
}

fn empty_window() {
    let window = Window { resolution: (1200, 800).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .insert_resource(WinitSettings::desktop_app())
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .run();
}

/// Times a frame after each call of `act`.
fn report(name: &str, app: &mut Headless, mut act: impl FnMut(&mut Headless, usize)) {
    let mut frame = |n| {
        act(app, n);
        app.timed_frame()
    };
    let mut times: Vec<Duration> = (0..FRAMES).map(&mut frame).collect();
    times.sort();
    let ms = |share: usize| format!("{:.2} ms", times[FRAMES * share / 100].as_secs_f64() * 1000.0);
    println!("{name:<44}{:>10}{:>10}", ms(50), ms(95));
}

fn press(app: &mut Headless, letter: char) {
    app.queue_key(&letter.to_string(), Some(letter), ButtonState::Pressed, false);
}

fn scroll(app: &mut Headless, y: f32) {
    let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
    app.queue(MouseWheel { unit, x: 0.0, y, window: Entity::PLACEHOLDER, phase });
}

/// The top rows filled in a pattern that has no three in a row.
fn filled(size: Size, rows: u8) -> Result<Game, Box<dyn Error>> {
    let mut game = Game::new(Rules::new(size, 5, Rule::Freestyle)?);
    let points =
        |side: Side| size.points().filter(move |p| p.y < rows && (p.x / 2 + p.y) % 2 == side as u8);
    for (black, white) in points(Side::Black).zip(points(Side::White)) {
        game.play(black)?;
        game.play(white)?;
    }
    Ok(game)
}

/// Two people's game with the whole board in view. Each move has its time, as if played here.
fn open(game: &Game, home: &Path) -> Headless {
    let mut record = Record::from_game(game);
    for id in record.line_from(NodeId::ROOT).skip(1).collect::<Vec<_>>() {
        record.notes_mut(id).spent = Some(Duration::from_secs(2));
    }
    let opened = ParsedFile { games: vec![record], ..ParsedFile::default() };
    let opening = StartWith::File { opened, seats: ByColor::from_fn(|_| Some(Who::Human)) };
    let mut app = Headless::new(Launch { home: Some(home.into()), opening, ..default() });
    app.keys("0");
    app
}

fn crowded_board() -> Result<(), Box<dyn Error>> {
    let (home, game) = (tempfile::tempdir()?, filled(Size::new(100, 100)?, 50)?);
    let mut app = open(&game, home.path());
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

/// Black's stones in squares of four, so that most empty points look like a double three.
fn renju_lattice() -> Result<(), Box<dyn Error>> {
    let (home, size) = (tempfile::tempdir()?, Size::new(100, 100)?);
    let black = size.points().filter(|p| p.y < 90 && p.x % 5 < 2 && p.y % 5 < 2);
    let rules = Rules::new(size, 5, Rule::Renju)?;
    let game = Game::with_setup(rules, black.map(|point| (point, Side::Black)), Side::White)?;
    let mut app = open(&game, home.path());
    app.click_point(Point::new(50, 98));
    app.wait_until(|app| !app.foul_marks().is_empty());
    println!("100×100 renju, {} forbidden points:", app.foul_marks().len());
    report("  no input", &mut app, |_, _| {});
    report("  undoing and redoing", &mut app, |app, n| press(app, ['u', 'r'][n % 2]));
    Ok(())
}

fn long_list() -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    fs::create_dir(home.path().join("games"))?;
    for n in 0..10_000 {
        let mut game = filled(Size::STANDARD, 4)?;
        game.play(Point::new((n % 15) as u8, (5 + n / 15 % 10) as u8))?;
        let file = record::write(&[Record::from_game(&game)], Format::Wuzi)?.bytes;
        fs::write(home.path().join(format!("games/{n:05}.wuzi")), file)?;
    }
    let mut app = Headless::new(Launch { home: Some(home.path().into()), ..default() });
    let opened = std::time::Instant::now();
    app.click("my-games");
    app.wait_until(|app| app.rect("game/1").is_some());
    let opening = opened.elapsed();
    let row = app.rect("game/1").ok_or("the list is not shown")?;
    app.queue_pointer(row.center());
    report("My games, 10,000 games: scrolling", &mut app, |app, _| scroll(app, -1.0));
    println!("  the list opened in {} ms", opening.as_millis());
    Ok(())
}

fn file(path: &Path) -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let mut app = Headless::new(Launch { home: Some(home.path().into()), ..default() });
    app.drop_file(path);
    app.wait_until(|app| app.screen() != "Start");
    if let Some(row) = app.rect("game/0") {
        app.queue_pointer(row.center());
        report("Scrolling through its games", &mut app, |app, _| scroll(app, -1.0));
        app.click("filter");
        report("Filtering them", &mut app, |app, n| match n % 2 {
            0 => press(app, 'n'),
            _ => app.queue_key("Backspace", None, ButtonState::Pressed, false),
        });
        app.click("game/0");
    }
    if app.rect("tab-edit").is_some() {
        let opened = std::time::Instant::now();
        app.work();
        println!("Its positions were indexed in {:.1} s", opened.elapsed().as_secs_f64());
    }
    app.keys("End");
    report("Stepping back and on", &mut app, |app, n| press(app, ['u', 'r'][n / 5 % 2]));
    Ok(())
}

fn soak() -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let start = |who: Who| {
        let opening =
            StartWith::Game { rules: Rules::GOMOKU, seats: ByColor::from_fn(|_| who.clone()) };
        Headless::with_renderer(Launch {
            home: Some(home.path().into()),
            seed: Some(1),
            opening,
            ..default()
        })
    };
    let report = |name: String, app: &mut Headless| {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let heap =
            status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap_or("unknown");
        let (entities, images) = (app.entity_count(), app.image_bytes() >> 10);
        println!("{name:<20}{entities:>6} entities{images:>7} KiB of images, heap {}", heap.trim());
    };
    // What the app asks for is queued until someone takes it, as the real window and speaker do.
    let serve = |app: &mut Headless| (app.sounds(), app.sleep(Duration::ZERO));
    let mut app = start(Who::Human);
    for restart in 1..=1000 {
        app.keys("z ArrowUp Space");
        app.keys("q");
        serve(&mut app);
        if restart % 200 == 0 {
            report(format!("{restart} restarts"), &mut app);
        }
    }
    drop(app);
    let mut app = start(Who::Level(Level::Novice));
    for game in 1..=200 {
        while !app.is_game_over() {
            app.sleep(Duration::from_secs(1));
        }
        app.keys("y p");
        serve(&mut app);
        if game % 40 == 0 {
            report(format!("{game} computer games"), &mut app);
        }
        app.keys("p");
    }
    Ok(())
}
