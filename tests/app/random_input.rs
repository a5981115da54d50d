//! Random keys, clicks, touches, resizes and file drops: a monkey test.
//!
//! `WUZI_MONKEY_EVENTS` and `WUZI_MONKEY_SEED` set its length and its seed. The seed fixes the
//! whole run, down to when each job answers.

use std::collections::BTreeSet;
use std::time::Duration;
use std::{env, fs};

use bevy::math::{Rect, Vec2};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::support::TestApp;

/// A key that is listed several times is pressed that much more often.
const KEYS: &str = "w a s d z z z ArrowUp ArrowDown ArrowLeft ArrowRight Space Space Space u u r q h y y \
    n g p m Equal Minus 0 Escape Escape Escape Tab Tab ShiftLeft+Tab Enter Enter PageUp PageDown Home End \
    Backspace Delete 8 x F1 ControlLeft+o ControlLeft+s ControlLeft+c ControlLeft+v ControlLeft+a";
/// These texts are typed, whether or not a field is open.
const TYPED: &[&str] = &["h8", "a1", "8 8", "3", "9x5", "20", "101", "", "李明", "zz99", "-1 0"];
/// These files are opened and dropped. The last two are damaged.
const FILES: &[(&str, &[u8])] = &[
    ("in/tree.sgf", b"(;GM[4]SZ[15];B[hh]C[Hi];W[ig](;B[gg];W[])(;AB[aa]AE[hh];W[cc]LB[dd:A]))(;GM[4]SZ[9];B[ee])"),
    ("in/renju.sgf", b"(;GM[4]SZ[15]RU[renju];B[fh];W[ao];B[gh];W[am];B[hg];W[ak];B[hf];W[ai])"),
    ("in/standard.sgf", b"(;GM[4]SZ[11]RU[standard];B[ff];W[aa];B[fg];W[ac];B[fh];W[ae];B[fi];W[ag])"),
    ("in/caro.sgf", b"(;GM[4]SZ[12:7]RU[caro];B[dd];W[cd];B[ed];W[aa];B[fd])"),
    ("in/won.txt", b"h8 a1 i8 a3 j8 a5 k8 a7 l8"),
    ("in/cut.sgf", b"(;GM[4]SZ[15];B[hh];W[h"),
    ("in/noise.wuzi", b"\x00\xff{"),
];
/// The window takes these widths, heights and scale factors.
const WINDOWS: &[(f32, f32, f32)] = &[
    (800.0, 600.0, 1.0),
    (1200.0, 800.0, 1.0),
    (1111.0, 777.0, 1.25),
    (1920.0, 1080.0, 2.0),
    (360.0, 640.0, 3.0),
    (640.0, 360.0, 2.0),
    (360.0, 360.0, 1.0),
    (700.0, 1000.0, 1.5),
];
/// The saved file is compared after this many events.
const SAVE_CHECK_INTERVAL: u64 = 100;

/// Returns the number in an environment variable, or a default if it is not set.
fn env_number(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn random_position(rng: &mut SmallRng, area: Rect) -> Vec2 {
    area.min + area.size() * Vec2::new(rng.random(), rng.random())
}

/// Sends one random input, and returns a description of it.
fn act(app: &mut TestApp, rng: &mut SmallRng) -> String {
    let file = FILES.choose(rng).unwrap().0;
    // What comes over a network comes in real time, and the seed would not fix the run.
    if app.screen() == "Friend" {
        app.keys("Escape");
        return "leave the friend".into();
    }
    // With random text for a path, the app would save into the folder that the tests run in.
    if app.rect("path").is_some() && app.rect("alert").is_none() {
        let name =
            *[file, "out.sgf", "out.wuzi", "out.psq", "out.png", "no/such"].choose(rng).unwrap();
        let path = app.path(name);
        app.keys("ControlLeft+a");
        app.enter(path.to_str().unwrap());
        if app.rect("path").is_some() {
            app.keys("Escape");
        }
        return format!("path {name}");
    }
    let window = Rect::from_corners(Vec2::ZERO, app.window().physical_size().as_vec2());
    let anywhere = random_position(rng, window);
    let on_board = random_position(rng, app.board_rect());
    // A new start is slow, and Quit is never far away.
    let may_quit = rng.random_ratio(1, 10);
    match rng.random_range(0..200) {
        0..70 => {
            let is_allowed = |key: &&str| may_quit || *key != "n" || app.screen() != "Start";
            let key = KEYS.split_whitespace().filter(is_allowed).choose(rng).unwrap();
            app.keys(key);
            format!("key {key}")
        }
        70..125 => {
            let ids = app.ids().into_iter().filter(|id| may_quit || id != "quit");
            let id = ids.choose(rng).unwrap();
            app.click(&id);
            format!("click {id}")
        }
        125..135 => {
            for _ in 0..rng.random_range(1..=2) {
                app.tap(on_board);
            }
            format!("tap at {on_board}")
        }
        135..139 => {
            let fingers = [
                (random_position(rng, window), anywhere),
                (on_board, random_position(rng, window)),
            ];
            let fingers = &fingers[..rng.random_range(1..=2)];
            app.touch(fingers);
            format!("touch {fingers:?}")
        }
        139..175 => {
            app.drag(on_board, on_board);
            format!("click at {on_board}")
        }
        175..181 => {
            app.drag(on_board, anywhere);
            format!("drag from {on_board} to {anywhere}")
        }
        181..187 => {
            app.wheel(anywhere, rng.random_range(-4.0..4.0));
            format!("wheel at {anywhere}")
        }
        187..192 => {
            let text = TYPED.choose(rng).unwrap();
            app.enter(text);
            format!("type {text}")
        }
        192..197 => {
            app.skip(Duration::from_secs(rng.random_range(1..40)));
            "wait".into()
        }
        197..199 => {
            let path = app.path(file);
            app.drop_file(&path);
            format!("drop {file}")
        }
        _ => {
            let &(width, height, scale) = WINDOWS.choose(rng).unwrap();
            app.resize(width, height, scale);
            format!("resize to {width}")
        }
    }
}

/// Asserts that the sprites, the move list and the board agree.
fn assert_consistent(app: &mut TestApp, context: &str) {
    let game = app.game().clone();
    let stones = app.shown_stones();
    match app.cell_count() {
        0 => {
            assert_ne!(app.screen(), "Board", "{context}");
            assert_eq!(app.stone_sprites(), [], "{context}");
        }
        cells => {
            assert_eq!((cells, app.stone_sprites()), (game.size().area(), stones), "{context}")
        }
    }
    let listed = app.listed_moves();
    if app.is_live() {
        assert_eq!(listed, game.moves(), "{context}");
    } else if !game.moves().is_empty() {
        assert!(listed.windows(game.moves().len()).any(|part| part == game.moves()), "{context}");
    }
    for id in app.ids() {
        let Some(number) = id.strip_prefix("listed/") else { continue };
        if let Some(point) = listed[number.parse::<usize>().unwrap() - 1].point {
            assert_eq!(app.text_of(&id), Some(game.size().point_name(point)), "{context}");
        }
    }
}

/// Sends one random input, before which the waiting jobs may or may not have ended.
fn act_and_work(app: &mut TestApp, rng: &mut SmallRng) -> String {
    app.settling = 1;
    if rng.random_ratio(1, 3) {
        app.work();
    }
    act(app, rng)
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let run = || {
        let mut app = TestApp::with_files(FILES);
        let mut rng = SmallRng::seed_from_u64(2);
        app.keys("y");
        let event = |_| (act_and_work(&mut app, &mut rng), app.game().clone(), app.ids());
        (0..300).map(event).collect::<Vec<_>>()
    };
    let first = run();
    assert!(first.iter().any(|(_, game, _)| game.moves().len() > 3));
    assert!(first == run());
}

#[test]
fn the_sprites_the_move_list_the_board_and_the_saved_file_agree_under_a_monkey() {
    let events = env_number("WUZI_MONKEY_EVENTS", 1500);
    let seed = env_number("WUZI_MONKEY_SEED", 1);
    let mut app = TestApp::with_files(FILES);
    let mut rng = SmallRng::seed_from_u64(seed);

    let mut recent = Vec::new();
    let mut screens = BTreeSet::new();
    let mut rules = BTreeSet::new();
    let mut is_check_due = false;
    let mut saves_checked = 0;
    for event in 0..events {
        recent.push(act_and_work(&mut app, &mut rng));
        recent.drain(..recent.len().saturating_sub(20));
        let context = format!("seed {seed}, event {event}, after {recent:?}");
        assert_consistent(&mut app, &context);
        screens.insert(app.screen());
        is_check_due |= event % SAVE_CHECK_INTERVAL == 0;
        if app.is_live() {
            rules.insert(format!("{:?}", app.game().rules().rule()));
            if is_check_due {
                is_check_due = false;
                assert_eq!(&app.saved_game().final_position(), app.game(), "{context}");
                saves_checked += 1;
            }
        }
        if app.has_quit() {
            app = app.reopened();
            assert_eq!(app.text_of("alert"), None, "{context}");
        }
        // Keys that were rebound at random would leave it unable to play for the rest of a long run.
        if event % 5000 == 4999 {
            fs::remove_file(app.own_path("settings.toml")).unwrap_or_default();
            app = app.reopened();
        }
    }
    println!("{events} events, {saves_checked} saved files, on {screens:?}, under {rules:?}");
    let is_long_run = events >= 100_000;
    assert!(saves_checked > 0);
    assert!(screens.len() >= if is_long_run { 11 } else { 3 });
    assert!(rules.len() >= if is_long_run { 4 } else { 1 });
}
