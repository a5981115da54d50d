//! The games of a series, the server's file, and the limits behind a proxy.

use std::fs;

use serde_json::{Value, json};
use wuzi_record::{Reader, Record};

use super::page::Page;
use super::server::{Response, Server};
use super::{get, gomoku, serve, sit};

fn file(server: &Server, link: &str, name: &str) -> Response {
    get(server, &json!(format!("{link}/{name}")))
}

/// Returns how many moves each game of a file has.
fn lengths(text: &str) -> Vec<usize> {
    let opened = Reader::default().read_bytes(text.as_bytes(), None).unwrap();
    opened.games.iter().map(|game: &Record| game.main_moves().count()).collect()
}

/// Plays games of these lengths. Each is resigned, and followed by a rematch.
fn play_series(players: &mut [Page; 2], lengths: &[usize]) {
    for (game, &length) in lengths.iter().enumerate() {
        for number in 0..length {
            players[(game + number) % 2].place(number as u8, 0);
        }
        players[0].wait_until(|view| view["board"]["last"][0] == length - 1);
        players[0].act(json!("resign"));
        players[0].act(json!({ "ask": "rematch" }));
        players[1].wait_until(|view| view["question"].is_string());
        players[1].act(json!({ "agree": "rematch" }));
        players[0].wait_until(|view| view["file"].is_null());
    }
}

#[test]
fn each_game_of_a_series_is_saved_and_seen_from_any_of_its_links_after_a_kill() {
    let (server, home) = serve(&[]);
    let links = gomoku(&server);
    play_series(&mut sit(&links), &[3, 1, 2]);
    let address = server.address.clone();
    drop(server);
    let server = Server::start(home.path(), &address, &[]);
    for link in [&links["seats"][0], &links["seats"][1], &links["watch"], &links["host"]] {
        assert_eq!(lengths(&file(&server, link.as_str().unwrap(), "games.sgf").body), [3, 1, 2]);
    }
    sit(&links)[1].place(7, 7);
    let file = |name| file(&server, links["watch"].as_str().unwrap(), name);
    assert_eq!(lengths(&file("games.sgf").body), [3, 1, 2, 1]);
    assert_eq!(lengths(&file("game.sgf").body), [1]);
    assert_eq!(lengths(&file("game-3.wuzi").body), [2]);
    let json = |name| serde_json::from_str::<Value>(&file(name).body).unwrap();
    assert_eq!(json("game-1.json")["detail"], "Black resigned");
    assert_eq!(json("games.json")["games"][1]["result"], "Black wins");
    for name in ["game-0.sgf", "game-5.sgf", "games.wuzi", "game", "game-1.exe"] {
        assert_eq!(file(name).status, 404, "{name}");
    }
}

#[test]
fn the_second_version_of_the_stored_games_opens() {
    let home = tempfile::tempdir().unwrap();
    let sample = include_bytes!("../../stored/server-2.sqlite");
    fs::write(home.path().join("server.sqlite"), sample).unwrap();
    let server = Server::start(home.path(), "127.0.0.1:0", &[]);
    let private = include_str!("../../stored/server-2-token.txt").trim();
    let link = format!("http://{}/g/{private}", server.address);
    assert_eq!(lengths(&file(&server, &link, "games.sgf").body), [2, 1]);
    assert_eq!(Page::load(&link, 9).0.view["name"], "李明");
}

#[cfg(unix)]
#[test]
fn a_stop_leaves_one_whole_file_that_is_private_even_if_it_was_not() {
    use std::os::unix::fs::PermissionsExt;

    let (mut server, home) = serve(&[]);
    let path = home.path().join("server.sqlite");
    let modes = || {
        let files = fs::read_dir(home.path()).unwrap().flatten();
        Vec::from_iter(files.map(|file| file.metadata().unwrap().permissions().mode() & 0o777))
    };
    let links = gomoku(&server);
    play_series(&mut sit(&links), &[3]);
    assert_eq!(modes(), [0o600; 2]);
    let id = server.process.id().to_string();
    std::process::Command::new("sh").args(["-c", "kill -TERM $0", &id]).status().unwrap();
    assert!(server.process.wait().unwrap().success());
    assert_eq!(modes(), [0o600]);
    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    let server = Server::start(home.path(), "127.0.0.1:0", &[]);
    assert_eq!(lengths(&file(&server, links["watch"].as_str().unwrap(), "games.sgf").body), [3]);
    assert_eq!(modes(), [0o600; 2]);
}

#[test]
fn behind_a_proxy_either_header_names_the_client_and_a_forged_one_does_not_help() {
    let (server, _home) = serve(&[]);
    let made = |headers: &dyn Fn(usize) -> String| {
        let terms = r#"{"size": "3", "rule": "freestyle"}"#;
        (0..35).filter(|&n| server.request("POST /games", &headers(n), terms).status == 200).count()
    };
    assert_eq!(made(&|_| String::new()), 35);
    assert_eq!(made(&|_| "X-Real-IP: 192.0.2.1\r\n".into()), 30);
    assert_eq!(made(&|n| format!("X-Forwarded-For: 198.51.100.{n}, 192.0.2.2\r\n")), 30);
    assert_eq!(
        made(&|n| format!("X-Forwarded-For: 192.0.2.3\r\nX-Real-IP: 203.0.113.{n}\r\n")),
        30
    );
}

#[test]
fn a_client_of_version_1_is_sent_nothing_that_it_cannot_read() {
    let (server, _home) = serve(&[]);
    let links = gomoku(&server);
    let link = |seat: usize| links["seats"][seat].as_str().unwrap();
    let (mut page, _) = Page::load(link(0), 0);
    page.send(json!({ "type": "sit" }));
    page.wait_until(|view| view["private"].is_string());
    let (old_page, _) = Page::open(link(1), 1);
    assert!(old_page.view["aim"].is_null() && old_page.view["name"].is_string());
    assert!(!old_page.view.to_string().contains("call-off"));
    let mut old_window = Page::connect(&server.address);
    let token = link(1).rsplit('/').next();
    let device = format!("{:032}", 1);
    old_window.send(json!({ "type": "hello", "version": 1, "token": token, "device": device }));
    assert_eq!(old_window.receive()["seat"], "second");
    assert_eq!(page.act(json!("call-off"))["type"], "done");
    assert_eq!(old_window.receive()["why"], "version");
}
