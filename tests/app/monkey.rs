//! A seeded monkey at the keyboard, the mouse and a touch screen.
//! `WUZI_MONKEY_EVENTS` and `WUZI_MONKEY_SEED` set its length and its seed. The seed fixes the
//! whole run, down to when each job answers.

use std::collections::BTreeSet;
use std::time::Duration;
use std::{env, fs};

use bevy::math::Vec2;
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::table::Table;

const KEYS: &str = "w a s d z z z ArrowUp ArrowDown ArrowLeft ArrowRight Space Space Space u u r q h y y \
    n g p m Equal Minus 0 Escape Escape Escape Tab Tab ShiftLeft+Tab Enter Enter PageUp PageDown Home End \
    Backspace Delete 8 x F1 ControlLeft+o ControlLeft+s ControlLeft+c ControlLeft+v ControlLeft+a";
const TYPED: &[&str] = &["h8", "a1", "8 8", "3", "9x5", "20", "101", "", "李明", "zz99", "-1 0"];
const FILES: &[(&str, &[u8])] = &[
    ("in/tree.sgf", b"(;GM[4]SZ[15];B[hh]C[Hi];W[ig](;B[gg];W[])(;AB[aa]AE[hh];W[cc]LB[dd:A]))(;GM[4]SZ[9];B[ee])"),
    ("in/renju.sgf", b"(;GM[4]SZ[15]RU[renju];B[fh];W[ao];B[gh];W[am];B[hg];W[ak];B[hf];W[ai])"),
    ("in/standard.sgf", b"(;GM[4]SZ[11]RU[standard];B[ff];W[aa];B[fg];W[ac];B[fh];W[ae];B[fi];W[ag])"),
    ("in/caro.sgf", b"(;GM[4]SZ[12:7]RU[caro];B[dd];W[cd];B[ed];W[aa];B[fd])"),
    ("in/won.txt", b"h8 a1 i8 a3 j8 a5 k8 a7 l8"),
    ("in/cut.sgf", b"(;GM[4]SZ[15];B[hh];W[h"),
    ("in/noise.wuzi", b"\x00\xff{"),
];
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
/// The saved file is compared after so many events.
const SAVE_CHECK: u64 = 100;

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn within(dice: &mut SmallRng, area: bevy::math::Rect) -> Vec2 {
    area.min + area.size() * Vec2::new(dice.random(), dice.random())
}

/// Does one thing, and says what.
fn act(table: &mut Table, dice: &mut SmallRng) -> String {
    let file = FILES.choose(dice).unwrap().0;
    // What comes over a network comes in real time, and the seed would not fix the run.
    if table.screen() == "Friend" {
        table.keys("Escape");
        return "leave the friend".into();
    }
    // Left to itself, the monkey would save into the folder that the tests run in.
    if table.rect("path").is_some() && table.rect("alert").is_none() {
        let name =
            *[file, "out.sgf", "out.wuzi", "out.psq", "out.png", "no/such"].choose(dice).unwrap();
        let path = table.path(name);
        table.keys("ControlLeft+a");
        table.enter(path.to_str().unwrap());
        if table.rect("path").is_some() {
            table.keys("Escape");
        }
        return format!("path {name}");
    }
    let window =
        bevy::math::Rect::from_corners(Vec2::ZERO, table.window().physical_size().as_vec2());
    let (anywhere, on_board) = (within(dice, window), within(dice, table.board_rect()));
    // A new start is slow, and Quit is never far away.
    let may_quit = dice.random_ratio(1, 10);
    match dice.random_range(0..200) {
        0..70 => {
            let is_allowed = |key: &&str| may_quit || *key != "n" || table.screen() != "Start";
            let key = KEYS.split_whitespace().filter(is_allowed).choose(dice).unwrap();
            table.keys(key);
            format!("key {key}")
        }
        70..125 => {
            let ids = table.ids().into_iter().filter(|id| may_quit || id != "quit");
            let id = ids.choose(dice).unwrap();
            table.click(&id);
            format!("click {id}")
        }
        125..135 => {
            (0..dice.random_range(1..=2)).for_each(|_| table.tap(on_board));
            format!("tap at {on_board}")
        }
        135..139 => {
            let fingers = [(within(dice, window), anywhere), (on_board, within(dice, window))];
            let fingers = &fingers[..dice.random_range(1..=2)];
            table.touch(fingers);
            format!("touch {fingers:?}")
        }
        139..175 => {
            table.drag(on_board, on_board);
            format!("click at {on_board}")
        }
        175..181 => {
            table.drag(on_board, anywhere);
            format!("drag from {on_board} to {anywhere}")
        }
        181..187 => {
            table.wheel(anywhere, dice.random_range(-4.0..4.0));
            format!("wheel at {anywhere}")
        }
        187..192 => {
            let text = TYPED.choose(dice).unwrap();
            table.enter(text);
            format!("type {text}")
        }
        192..197 => {
            table.skip(Duration::from_secs(dice.random_range(1..40)));
            "wait".into()
        }
        197..199 => {
            let path = table.path(file);
            table.drop_file(&path);
            format!("drop {file}")
        }
        _ => {
            let &(width, height, scale) = WINDOWS.choose(dice).unwrap();
            table.resize(width, height, scale);
            format!("resize to {width}")
        }
    }
}

/// The sprites, the move list and the board agree.
fn check(table: &mut Table, trail: &str) {
    let game = table.game().clone();
    let mut stones: Vec<_> = game.stones().collect();
    stones.sort_by_key(|&(point, _)| point);
    match table.cell_count() {
        0 => {
            assert_ne!(table.screen(), "Board", "{trail}");
            assert_eq!(table.stone_sprites(), [], "{trail}");
        }
        cells => {
            assert_eq!((cells, table.stone_sprites()), (game.size().area(), stones), "{trail}")
        }
    }
    let listed = table.listed_moves();
    if table.is_live() {
        assert_eq!(listed, game.moves(), "{trail}");
    } else if !game.moves().is_empty() {
        assert!(listed.windows(game.moves().len()).any(|part| part == game.moves()), "{trail}");
    }
    for id in table.ids() {
        let Some(number) = id.strip_prefix("listed/") else { continue };
        if let Some(point) = listed[number.parse::<usize>().unwrap() - 1].point {
            assert_eq!(table.text_of(&id), Some(game.size().point_name(point)), "{trail}");
        }
    }
}

/// One event, before which the waiting jobs may or may not have ended.
fn act_and_work(table: &mut Table, dice: &mut SmallRng) -> String {
    table.settling = 1;
    if dice.random_ratio(1, 3) {
        table.work();
    }
    act(table, dice)
}

#[test]
fn a_monkey_replays_from_its_seed() {
    let run = || {
        let (mut table, mut dice) = (Table::with_files(FILES), SmallRng::seed_from_u64(2));
        table.keys("y");
        let event = |_| (act_and_work(&mut table, &mut dice), table.game().clone(), table.ids());
        (0..300).map(event).collect::<Vec<_>>()
    };
    let first = run();
    assert!(first.iter().any(|(_, game, _)| game.moves().len() > 3));
    assert!(first == run());
}

#[test]
fn a_monkey_never_parts_the_sprites_the_move_list_the_board_and_the_saved_file() {
    let (events, seed) = (setting("WUZI_MONKEY_EVENTS", 1500), setting("WUZI_MONKEY_SEED", 1));
    let (mut table, mut dice) = (Table::with_files(FILES), SmallRng::seed_from_u64(seed));
    let (mut recent, mut screens, mut rules) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    let (mut is_check_due, mut saves_checked) = (false, 0);
    for event in 0..events {
        recent.push(act_and_work(&mut table, &mut dice));
        recent.drain(..recent.len().saturating_sub(20));
        let trail = format!("seed {seed}, event {event}, after {recent:?}");
        check(&mut table, &trail);
        screens.insert(table.screen());
        is_check_due |= event % SAVE_CHECK == 0;
        if table.is_live() {
            rules.insert(format!("{:?}", table.game().rules().rule()));
            if std::mem::take(&mut is_check_due) {
                assert_eq!(&table.saved().final_position(), table.game(), "{trail}");
                saves_checked += 1;
            }
        }
        if table.has_quit() {
            table = table.reopened();
            assert_eq!(table.text_of("alert"), None, "{trail}");
        }
        // Keys that it has rebound would leave it unable to play for the rest of a long run.
        if event % 5000 == 4999 {
            fs::remove_file(table.own_path("settings.toml")).unwrap_or_default();
            table = table.reopened();
        }
    }
    println!("{events} events, {saves_checked} saved files, on {screens:?}, under {rules:?}");
    let (least_screens, least_rules) = if events >= 100_000 { (11, 4) } else { (3, 1) };
    assert!(saves_checked > 0 && screens.len() >= least_screens && rules.len() >= least_rules);
}
