//! What the server keeps, what gives way, and what it does when the disk fails it.

use std::fs;
use std::net::IpAddr;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use wuzi_play::Seat;

use super::{Fixture, HOUR, LIMITS, enter, hello, open, open_with, sit, wait};
use crate::server::Limits;
use crate::server::rooms::Rooms;
use crate::server::storage::{Storage, database};
use crate::{ErrorCode, Keys, Terms};

fn terms() -> Terms {
    serde_json::from_value(json!({ "size": "15", "rule": "freestyle" })).unwrap()
}

fn make(rooms: &mut Rooms, creators: &[IpAddr]) -> Result<Keys, ErrorCode> {
    let keys = rooms.make(terms(), creators.to_vec());
    rooms.commit().unwrap();
    keys
}

fn is_finished(rooms: &Rooms, keys: Keys) -> bool {
    let (_, room) = rooms.find(keys.watch).unwrap();
    room.is_finished()
}

fn stones_at(rooms: &Rooms, keys: Keys) -> Result<usize, ErrorCode> {
    let (_, room) = rooms.find(keys.watch)?;
    Ok(room.state.game().game().stone_count())
}

/// Makes a game, plays this command as the first player, and leaves.
fn played(mut rooms: Rooms, creators: &[IpAddr], command: Value) -> (Rooms, Keys) {
    let keys = make(&mut rooms, creators).unwrap();
    let mut fixture = sit(rooms, keys);
    fixture.act(0, command).unwrap();
    fixture.leave_all();
    (fixture.rooms, keys)
}

#[test]
fn finished_games_outlast_rematches_time_and_restarts_and_count_against_no_limit() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games");
    let mut fixture = Fixture::with_clock(Some(&file));
    for game in 0..3 {
        fixture.place(game % 2, 7, 7);
        fixture.act(0, json!("resign")).unwrap();
        fixture.act(0, json!({ "ask": "rematch" })).unwrap();
        fixture.act(1, json!({ "agree": "rematch" })).unwrap();
    }
    fixture.leave_all();
    let Fixture { mut rooms, keys: series, .. } = fixture;
    let mut finished = Vec::new();
    for _ in 0..2 * LIMITS.games {
        let keys;
        (rooms, keys) = played(rooms, &[], json!("resign"));
        finished.push(keys);
    }
    wait(&mut rooms, 1000 * HOUR);
    drop(rooms);
    let (_, loaded) = Storage::open(Some(&file)).unwrap();
    assert_eq!(loaded.rooms.len(), 0, "the start reads no finished game");
    let rooms = open(Some(&file));
    assert!(finished.iter().all(|&keys| is_finished(&rooms, keys)));
    let (id, _) = rooms.find(series.watch).unwrap();
    assert_eq!(rooms.storage.earlier_games(id, 1..=9).unwrap().len(), 3);
    let mut fixture = sit(rooms, series);
    fixture.place(1, 7, 7);
    assert_eq!(fixture.view(1)["players"][1]["score"], 3);
}

#[test]
fn a_game_is_not_idle_while_someone_is_present_or_a_clock_runs() {
    let limits = Limits { idle: Duration::from_secs(2), deletes_abandoned: true, ..LIMITS };
    let mut fixture =
        Fixture::in_rooms(open_with(None, limits), json!({ "size": "9", "rule": "caro" }));
    fixture.place(0, 4, 4);
    fixture.wait(HOUR);
    fixture.leave_all();
    fixture.wait(1999);
    assert_eq!(stones_at(&fixture.rooms, fixture.keys), Ok(1));
    fixture.wait(1);
    assert_eq!(stones_at(&fixture.rooms, fixture.keys), Err(ErrorCode::NoSuchGame));

    let terms = json!({ "size": "9", "rule": "caro", "clock": { "per-move": { "seconds": 60 } } });
    let mut fixture = Fixture::in_rooms(fixture.rooms, terms);
    fixture.place(0, 4, 4);
    fixture.leave_all();
    fixture.wait(HOUR);
    assert!(is_finished(&fixture.rooms, fixture.keys));
}

#[test]
fn by_default_only_an_unplayed_game_expires_and_an_abandoned_one_stops_counting() {
    let mut rooms = open(None);
    let unplayed = make(&mut rooms, &[]).unwrap();
    wait(&mut rooms, 25 * HOUR);
    assert_eq!(stones_at(&rooms, unplayed), Err(ErrorCode::NoSuchGame));
    let mut abandoned = Vec::new();
    for _ in 0..LIMITS.games {
        let keys;
        (rooms, keys) = played(rooms, &[], json!({ "point": [7, 7] }));
        abandoned.push(keys);
    }
    assert_eq!(make(&mut rooms, &[]), Err(ErrorCode::TooManyGames));
    wait(&mut rooms, 7 * 24 * HOUR);
    assert!(make(&mut rooms, &[]).is_ok());
    let mut fixture = sit(rooms, abandoned[0]);
    fixture.place(1, 7, 6);
    assert_eq!(fixture.stones(), 2);
}

#[test]
fn a_flood_of_unplayed_games_pushes_out_only_its_own() {
    let [flooder, family]: [IpAddr; 2] = ["10.0.0.1", "10.0.0.2"].map(|text| text.parse().unwrap());
    let mut rooms = open(None);
    let invitation = make(&mut rooms, &[family]).unwrap();
    let flood = Vec::from_iter((0..50).map(|_| make(&mut rooms, &[flooder]).unwrap()));
    let another = make(&mut rooms, &[family]).unwrap();
    assert!(stones_at(&rooms, invitation).is_ok() && stones_at(&rooms, another).is_ok());
    assert_eq!(flood.iter().filter(|&&keys| stones_at(&rooms, keys).is_ok()).count(), 1);
}

#[test]
fn an_address_holds_only_so_many_games() {
    let [busy, other]: [IpAddr; 2] = ["10.0.0.1", "10.0.0.2"].map(|text| text.parse().unwrap());
    let mut rooms = open_with(None, Limits { games: 1000, ..LIMITS });
    let unplayed = make(&mut rooms, &[busy]).unwrap();
    for _ in 0..100 {
        rooms = played(rooms, &[busy], json!({ "point": [7, 7] })).0;
    }
    assert_eq!(stones_at(&rooms, unplayed), Err(ErrorCode::NoSuchGame));
    assert_eq!(make(&mut rooms, &[busy]), Err(ErrorCode::TooManyGames));
    assert!(make(&mut rooms, &[other]).is_ok());
}

#[test]
fn time_in_which_the_disk_refuses_is_on_nobodys_clock_and_looking_needs_no_write() {
    let mut fixture = Fixture::with_clock(None);
    fixture.place(0, 7, 7);
    fixture.wait(57_000);
    fixture.rooms.storage.refuse_writes(true);
    for _ in 0..100 {
        fixture.rooms.pass_time(500, 500);
        assert_eq!(fixture.act(1, json!({ "point": [7, 6] })), Err(ErrorCode::NotStored.into()));
    }
    let onlooker = fixture.rooms.enter(&hello(fixture.keys.watch, 5), &[]).unwrap();
    assert!(fixture.rooms.commit().is_err());
    assert_eq!(onlooker.room.borrow().admits(onlooker.visitor), Ok(()));
    assert_eq!(fixture.view(1)["players"][1]["ticking"], false);
    fixture.rooms.storage.refuse_writes(false);
    fixture.rooms.commit().unwrap();
    assert_eq!((fixture.left(1), &fixture.view(1)["players"][1]["ticking"]), (3000, &json!(true)));
    fixture.place(1, 7, 6);
}

#[test]
fn after_the_machine_sleeps_a_clock_waits_until_its_player_is_heard_from() {
    // The uptime leaves out the sleep on some systems, and has it on others.
    for uptime in [700, HOUR] {
        let mut fixture = Fixture::with_clock(None);
        fixture.place(0, 7, 7);
        fixture.wait(57_000);
        fixture.rooms.pass_time(uptime, HOUR);
        fixture.rooms.commit().unwrap();
        let [first, second] = fixture.players.clone();
        fixture.rooms.confirm_alive(first.id, first.visitor);
        fixture.wait(9000);
        assert_eq!(fixture.left(1), 3000, "a socket that may be dead is no sign of the player");
        fixture.rooms.confirm_alive(second.id, second.visitor);
        fixture.rooms.commit().unwrap();
        fixture.wait(1000);
        assert_eq!(fixture.left(1), 2000);

        fixture.rooms.pass_time(uptime, HOUR);
        fixture.rooms.commit().unwrap();
        fixture.wait(5000);
        enter(&mut fixture.rooms, &hello(fixture.keys.seats[Seat::Second], 1)).unwrap();
        fixture.wait(1000);
        assert_eq!(fixture.left(1), 1000, "a new socket is one");

        fixture.rooms.pass_time(uptime, HOUR);
        fixture.rooms.commit().unwrap();
        fixture.wait(11_000);
        assert_eq!(fixture.view(0)["title"], "You win", "the wait has an end");
    }
}

#[test]
fn rematches_at_one_link_are_held_to_a_rate_except_on_loopback() {
    let stranger = || vec!["192.0.2.1".parse().unwrap()];
    let agree = || json!({ "agree": "rematch" });
    let mut fixture = Fixture::gomoku();
    for _ in 0..250 {
        fixture.resign_and_rematch().unwrap();
    }
    fixture.clients = stranger();
    for _ in 0..200 {
        fixture.resign_and_rematch().unwrap();
    }
    assert_eq!(fixture.resign_and_rematch(), Err(ErrorCode::TooFast.into()));
    fixture.leave_all();
    fixture.wait(1);
    let mut fixture = Fixture { clients: stranger(), ..sit(fixture.rooms, fixture.keys) };
    assert_eq!(
        fixture.act(1, agree()),
        Err(ErrorCode::TooFast.into()),
        "coming back gains nothing"
    );
    fixture.wait(10_000);
    fixture.act(1, agree()).unwrap();
    assert_eq!(fixture.view(0)["earlier_games"], 451);
}

#[test]
fn a_room_that_opens_again_needs_a_place_unless_its_game_is_under_way() {
    let stone = || json!({ "point": [7, 7] });
    let (rooms, finished) = played(open(None), &[], json!("resign"));
    let (rooms, abandoned) = played(rooms, &[], stone());
    let mut fixture = Fixture::in_rooms(rooms, json!(terms()));
    fixture.resign_and_rematch().unwrap();
    fixture.leave_all();
    let Fixture { mut rooms, keys: unplayed, .. } = fixture;
    wait(&mut rooms, 8 * 24 * HOUR);
    for _ in 0..LIMITS.games {
        rooms = played(rooms, &[], stone()).0;
    }
    let mut fixture = sit(rooms, finished);
    fixture.act(0, json!({ "ask": "rematch" })).unwrap();
    assert_eq!(fixture.act(1, json!({ "agree": "rematch" })), Err(ErrorCode::TooManyGames.into()));
    assert_eq!(fixture.view(0)["earlier_games"], 0);
    let mut fixture = sit(fixture.rooms, unplayed);
    assert_eq!(fixture.act(1, stone()), Err(ErrorCode::TooManyGames.into()));
    let mut fixture = sit(fixture.rooms, abandoned);
    fixture.place(1, 7, 6);
}

#[test]
fn a_room_that_opens_again_counts_against_the_address_that_opens_it() {
    let busy: Vec<IpAddr> = vec!["192.0.2.1".parse().unwrap()];
    let mut rooms = open_with(None, Limits { games: 1000, ..LIMITS });
    let mut answers = Vec::new();
    for _ in 0..101 {
        let keys;
        (rooms, keys) = played(rooms, &[], json!("resign"));
        wait(&mut rooms, 1);
        let mut fixture = Fixture { clients: busy.clone(), ..sit(rooms, keys) };
        fixture.act(0, json!({ "ask": "rematch" })).unwrap();
        answers.push(fixture.act(1, json!({ "agree": "rematch" })));
        rooms = fixture.rooms;
    }
    assert_eq!(answers.pop(), Some(Err(ErrorCode::TooManyGames.into())));
    assert!(answers.iter().all(Result::is_ok));
}

#[test]
fn after_a_quiet_moment_the_one_file_is_whole() {
    let folder = tempfile::tempdir().unwrap();
    let [file, copy] = ["games", "copy"].map(|name| folder.path().join(name));
    let mut fixture = Fixture::with_clock(Some(&file));
    fixture.place(0, 7, 7);
    fixture.wait(1000);
    fs::copy(&file, &copy).unwrap();
    assert_eq!(stones_at(&open(Some(&copy)), fixture.keys), Ok(1));
}

#[test]
fn a_window_that_begins_another_game_keeps_what_was_played() {
    let (rooms, finished) = played(open(None), &[], json!("resign"));
    let (mut rooms, unfinished) = played(rooms, &[], json!({ "point": [7, 7] }));
    let unplayed = make(&mut rooms, &[]).unwrap();
    rooms.close_all();
    make(&mut rooms, &[]).unwrap();
    let stones = [finished, unfinished, unplayed].map(|keys| stones_at(&rooms, keys));
    assert_eq!(stones, [Ok(0), Ok(1), Err(ErrorCode::NoSuchGame)]);
}

/// Writes the sample of version 1. With `in_log`, its game is only in SQLite's log, as after a kill.
fn write_version_1(folder: &Path, in_log: bool) -> std::path::PathBuf {
    let file = folder.join("games");
    fs::write(&file, include_bytes!("../../../../../tests/stored/server-1.sqlite")).unwrap();
    if in_log {
        let old = rusqlite::Connection::open(&file).unwrap();
        old.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)
            .unwrap();
        let moved_to_log = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
            CREATE TEMP TABLE kept AS SELECT * FROM games; DELETE FROM games;
            PRAGMA wal_checkpoint(TRUNCATE); INSERT INTO games SELECT * FROM kept;";
        old.execute_batch(moved_to_log).unwrap();
    }
    file
}

#[test]
fn version_1_is_read_without_a_write_and_is_migrated_whole() {
    let token = include_str!("../../../../../tests/stored/server-1-token.txt").trim();
    for in_log in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let file = write_version_1(folder.path(), in_log);
        let before = fs::read(&file).unwrap();
        let reader = database::open_for_reading(&file).unwrap().unwrap();
        let query = "SELECT room FROM links WHERE token = unhex(?)";
        assert_eq!(reader.query_row(query, [token], |row| row.get(0)), Ok(1));
        drop(reader);
        assert_eq!(fs::read(&file).unwrap(), before);
        for _ in 0..2 {
            let rooms = open(Some(&file));
            let (_, room) = rooms.find(token.parse().unwrap()).unwrap();
            assert!(room.tokens().into_iter().all(|token| rooms.find(token).is_ok()));
            assert_eq!(stones_at(&rooms, room.keys), Ok(3));
        }
    }
}
