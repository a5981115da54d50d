//! Measures the window: `cargo run --release --example measure [-- empty-window]`.
//!
//! With no argument it times Wuzi's own systems, headless, on 100×100 with 5,000 stones and in a
//! list of 10,000 games. `empty-window` opens a bare Bevy window to compare memory with.

use std::error::Error;
use std::fs;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::winit::WinitSettings;
use wuzi::app::{Headless, Launch, Opening};
use wuzi::gomocup::Who;
use wuzi::record::{self, Format, Opened, Record};
use wuzi::rules::{ByColor, Color as Side, Game, Point, Rule, Rules, Size};

const FRAMES: usize = 200;

fn main() -> Result<(), Box<dyn Error>> {
    if std::env::args().nth(1).is_some_and(|argument| argument == "empty-window") {
        empty_window();
        return Ok(());
    }
    println!("{:<44}{:>10}{:>10}", "Own systems in a frame", "median", "95%");
    crowded_board()?;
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

fn crowded_board() -> Result<(), Box<dyn Error>> {
    let (home, game) = (tempfile::tempdir()?, filled(Size::new(100, 100)?, 50)?);
    let opened = Opened { games: vec![Record::from_game(&game)], warnings: Vec::new() };
    let opening = Opening::File { opened, seats: ByColor::from_fn(|_| Some(Who::Human)) };
    let mut app = Headless::new(Launch { home: Some(home.path().into()), opening, ..default() });
    app.keys("0");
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
