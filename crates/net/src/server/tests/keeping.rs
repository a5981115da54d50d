//! What the server keeps, what gives way, and what it does when the disk fails it.

use std::fs;
use std::net::IpAddr;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use wuzi_play::Seat;

use super::{Club, HOUR, LIMITS, enter, hello, open, open_with, sit, wait};
use crate::server::hall::Hall;
use crate::server::journal::Journal;
use crate::server::{Limits, database};
use crate::{Keys, Terms, Why};

fn terms() -> Terms {
    serde_json::from_value(json!({ "size": "15", "rule": "freestyle" })).unwrap()
}

fn make(hall: &mut Hall, makers: &[IpAddr]) -> Result<Keys, Why> {
    let keys = hall.make(terms(), makers.to_vec());
    hall.commit().unwrap();
    keys
}

fn stones_at(hall: &Hall, keys: Keys) -> Result<usize, Why> {
    Ok(hall.look(keys.watch)?.1.table.game().game().stone_count())
}

/// Makes a game, plays this deed as the first player, and leaves.
fn played(hall: Hall, makers: &[IpAddr], deed: Value) -> (Hall, Keys) {
    let mut hall = hall;
    let keys = make(&mut hall, makers).unwrap();
    let mut club = sit(hall, keys);
    club.act(0, deed).unwrap();
    club.leave_all();
    (club.hall, keys)
}

#[test]
fn finished_games_outlast_rematches_time_and_restarts_and_count_against_no_limit() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games");
    let mut club = Club::with_clock(Some(&file));
    for game in 0..3 {
        club.place(game % 2, 7, 7);
        club.act(0, json!("resign")).unwrap();
        club.act(0, json!({ "ask": "rematch" })).unwrap();
        club.act(1, json!({ "agree": "rematch" })).unwrap();
    }
    club.leave_all();
    let Club { mut hall, keys: series, .. } = club;
    let mut finished = Vec::new();
    for _ in 0..2 * LIMITS.games {
        let keys;
        (hall, keys) = played(hall, &[], json!("resign"));
        finished.push(keys);
    }
    wait(&mut hall, 1000 * HOUR);
    drop(hall);
    let (_, stored) = Journal::open(Some(&file)).unwrap();
    assert_eq!(stored.rooms.len(), 0, "the start reads no finished game");
    let hall = open(Some(&file));
    assert!(finished.iter().all(|keys| hall.look(keys.watch).unwrap().1.is_finished()));
    let (id, _) = hall.look(series.watch).unwrap();
    assert_eq!(hall.journal.earlier_games(id, 1..=9).unwrap().len(), 3);
    let mut club = sit(hall, series);
    club.place(1, 7, 7);
    assert_eq!(club.view(1)["players"][1]["score"], 3);
}

#[test]
fn a_game_is_not_idle_while_someone_is_present_or_a_clock_runs() {
    let limits = Limits { idle: Duration::from_secs(2), deletes_abandoned: true, ..LIMITS };
    let mut club = Club::in_hall(open_with(None, limits), json!({ "size": "9", "rule": "caro" }));
    club.place(0, 4, 4);
    club.wait(HOUR);
    club.leave_all();
    club.wait(1999);
    assert_eq!(stones_at(&club.hall, club.keys), Ok(1));
    club.wait(1);
    assert_eq!(stones_at(&club.hall, club.keys), Err(Why::NoSuchGame));

    let terms = json!({ "size": "9", "rule": "caro", "clock": { "per-move": { "seconds": 60 } } });
    let mut club = Club::in_hall(club.hall, terms);
    club.place(0, 4, 4);
    club.leave_all();
    club.wait(HOUR);
    assert!(club.hall.look(club.keys.watch).unwrap().1.is_finished());
}

#[test]
fn by_default_only_an_unplayed_game_expires_and_an_abandoned_one_stops_counting() {
    let mut hall = open(None);
    let unplayed = make(&mut hall, &[]).unwrap();
    wait(&mut hall, 25 * HOUR);
    assert_eq!(stones_at(&hall, unplayed), Err(Why::NoSuchGame));
    let mut abandoned = Vec::new();
    for _ in 0..LIMITS.games {
        let keys;
        (hall, keys) = played(hall, &[], json!({ "point": [7, 7] }));
        abandoned.push(keys);
    }
    assert_eq!(make(&mut hall, &[]), Err(Why::TooManyGames));
    wait(&mut hall, 7 * 24 * HOUR);
    assert!(make(&mut hall, &[]).is_ok());
    let mut club = sit(hall, abandoned[0]);
    club.place(1, 7, 6);
    assert_eq!(club.stones(), 2);
}

#[test]
fn a_flood_of_unplayed_games_pushes_out_only_its_own() {
    let [flooder, family]: [IpAddr; 2] = ["10.0.0.1", "10.0.0.2"].map(|it| it.parse().unwrap());
    let mut hall = open(None);
    let invitation = make(&mut hall, &[family]).unwrap();
    let flood = Vec::from_iter((0..50).map(|_| make(&mut hall, &[flooder]).unwrap()));
    let another = make(&mut hall, &[family]).unwrap();
    assert!(stones_at(&hall, invitation).is_ok() && stones_at(&hall, another).is_ok());
    assert_eq!(flood.iter().filter(|&&keys| stones_at(&hall, keys).is_ok()).count(), 1);
}

#[test]
fn an_address_holds_only_so_many_games() {
    let [busy, other]: [IpAddr; 2] = ["10.0.0.1", "10.0.0.2"].map(|it| it.parse().unwrap());
    let mut hall = open_with(None, Limits { games: 1000, ..LIMITS });
    let unplayed = make(&mut hall, &[busy]).unwrap();
    for _ in 0..100 {
        hall = played(hall, &[busy], json!({ "point": [7, 7] })).0;
    }
    assert_eq!(stones_at(&hall, unplayed), Err(Why::NoSuchGame));
    assert_eq!(make(&mut hall, &[busy]), Err(Why::TooManyGames));
    assert!(make(&mut hall, &[other]).is_ok());
}

#[test]
fn time_in_which_the_disk_refuses_is_on_nobodys_clock_and_looking_needs_no_write() {
    let mut club = Club::with_clock(None);
    club.place(0, 7, 7);
    club.wait(57_000);
    club.hall.journal.refuse_writes(true);
    for _ in 0..100 {
        club.hall.pass_time(500, 500);
        assert_eq!(club.act(1, json!({ "point": [7, 6] })), Err(Why::NotStored.into()));
    }
    let onlooker = club.hall.enter(&hello(club.keys.watch, 5), &[]).unwrap();
    assert!(club.hall.commit().is_err());
    assert_eq!(onlooker.room.borrow().admits(onlooker.visitor), Ok(()));
    assert_eq!(club.view(1)["players"][1]["ticking"], false);
    club.hall.journal.refuse_writes(false);
    club.hall.commit().unwrap();
    assert_eq!((club.left(1), &club.view(1)["players"][1]["ticking"]), (3000, &json!(true)));
    club.place(1, 7, 6);
}

#[test]
fn after_the_machine_sleeps_a_clock_waits_until_its_player_is_heard_from() {
    // The uptime leaves out the sleep on some systems, and has it on others.
    for uptime in [700, HOUR] {
        let mut club = Club::with_clock(None);
        club.place(0, 7, 7);
        club.wait(57_000);
        club.hall.pass_time(uptime, HOUR);
        club.hall.commit().unwrap();
        let [first, second] = club.players.clone();
        club.hall.hear_sign_of_life(first.id, first.visitor);
        club.wait(9000);
        assert_eq!(club.left(1), 3000, "a socket that may be dead is no sign of the player");
        club.hall.hear_sign_of_life(second.id, second.visitor);
        club.hall.commit().unwrap();
        club.wait(1000);
        assert_eq!(club.left(1), 2000);

        club.hall.pass_time(uptime, HOUR);
        club.hall.commit().unwrap();
        club.wait(5000);
        enter(&mut club.hall, &hello(club.keys.seats[Seat::Second], 1)).unwrap();
        club.wait(1000);
        assert_eq!(club.left(1), 1000, "a new socket is one");

        club.hall.pass_time(uptime, HOUR);
        club.hall.commit().unwrap();
        club.wait(11_000);
        assert_eq!(club.view(0)["title"], "You win", "the wait has an end");
    }
}

#[test]
fn rematches_at_one_link_are_held_to_a_rate_except_on_loopback() {
    let stranger = || vec!["192.0.2.1".parse().unwrap()];
    let agree = || json!({ "agree": "rematch" });
    let mut club = Club::gomoku();
    for _ in 0..250 {
        club.resign_and_rematch().unwrap();
    }
    club.clients = stranger();
    for _ in 0..200 {
        club.resign_and_rematch().unwrap();
    }
    assert_eq!(club.resign_and_rematch(), Err(Why::TooFast.into()));
    club.leave_all();
    club.wait(1);
    let mut club = Club { clients: stranger(), ..sit(club.hall, club.keys) };
    assert_eq!(club.act(1, agree()), Err(Why::TooFast.into()), "coming back gains nothing");
    club.wait(10_000);
    club.act(1, agree()).unwrap();
    assert_eq!(club.view(0)["earlier_games"], 451);
}

#[test]
fn a_room_that_opens_again_needs_a_place_unless_its_game_is_under_way() {
    let stone = || json!({ "point": [7, 7] });
    let (hall, finished) = played(open(None), &[], json!("resign"));
    let (hall, abandoned) = played(hall, &[], stone());
    let mut club = Club::in_hall(hall, json!(terms()));
    club.resign_and_rematch().unwrap();
    club.leave_all();
    let Club { mut hall, keys: unplayed, .. } = club;
    wait(&mut hall, 8 * 24 * HOUR);
    for _ in 0..LIMITS.games {
        hall = played(hall, &[], stone()).0;
    }
    let mut club = sit(hall, finished);
    club.act(0, json!({ "ask": "rematch" })).unwrap();
    assert_eq!(club.act(1, json!({ "agree": "rematch" })), Err(Why::TooManyGames.into()));
    assert_eq!(club.view(0)["earlier_games"], 0);
    let mut club = sit(club.hall, unplayed);
    assert_eq!(club.act(1, stone()), Err(Why::TooManyGames.into()));
    let mut club = sit(club.hall, abandoned);
    club.place(1, 7, 6);
}

#[test]
fn a_room_that_opens_again_counts_against_the_address_that_opens_it() {
    let busy: Vec<IpAddr> = vec!["192.0.2.1".parse().unwrap()];
    let mut hall = open_with(None, Limits { games: 1000, ..LIMITS });
    let mut answers = Vec::new();
    for _ in 0..101 {
        let keys;
        (hall, keys) = played(hall, &[], json!("resign"));
        wait(&mut hall, 1);
        let mut club = Club { clients: busy.clone(), ..sit(hall, keys) };
        club.act(0, json!({ "ask": "rematch" })).unwrap();
        answers.push(club.act(1, json!({ "agree": "rematch" })));
        hall = club.hall;
    }
    assert_eq!(answers.pop(), Some(Err(Why::TooManyGames.into())));
    assert!(answers.iter().all(Result::is_ok));
}

#[test]
fn after_a_quiet_moment_the_one_file_is_whole() {
    let folder = tempfile::tempdir().unwrap();
    let [file, copy] = ["games", "copy"].map(|name| folder.path().join(name));
    let mut club = Club::with_clock(Some(&file));
    club.place(0, 7, 7);
    club.wait(1000);
    fs::copy(&file, &copy).unwrap();
    assert_eq!(stones_at(&open(Some(&copy)), club.keys), Ok(1));
}

#[test]
fn a_window_that_begins_another_game_keeps_what_was_played() {
    let (hall, finished) = played(open(None), &[], json!("resign"));
    let (mut hall, unfinished) = played(hall, &[], json!({ "point": [7, 7] }));
    let unplayed = make(&mut hall, &[]).unwrap();
    hall.give_up_all();
    make(&mut hall, &[]).unwrap();
    let stones = [finished, unfinished, unplayed].map(|keys| stones_at(&hall, keys));
    assert_eq!(stones, [Ok(0), Ok(1), Err(Why::NoSuchGame)]);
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
            let hall = open(Some(&file));
            let (_, room) = hall.look(token.parse().unwrap()).unwrap();
            assert!(room.tokens().into_iter().all(|token| hall.look(token).is_ok()));
            assert_eq!(stones_at(&hall, room.keys), Ok(3));
        }
    }
}
