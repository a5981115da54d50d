//! `wuzi serve`, as scripts and pages meet it. All traffic is on loopback.

mod club;
mod page;
mod server;
mod storage;

use std::io::Read;
use std::{fs, slice};

use page::Page;
use serde_json::{Value, json};
use server::{Response, Server};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Message;
use wuzi_record as record;
use wuzi_record::{Format, Reader, Record};

fn serve(options: &[&str]) -> (Server, TempDir) {
    let home = tempfile::tempdir().unwrap();
    (Server::start(home.path(), "127.0.0.1:0", options), home)
}

fn gomoku(server: &Server) -> Value {
    server.make(json!({ "size": "15x15", "rule": "freestyle" }))
}

fn sit(links: &Value) -> [Page; 2] {
    [0, 1].map(|seat| Page::open(links["seats"][seat].as_str().unwrap(), seat as u8).0)
}

fn get(server: &Server, link: &Value) -> Response {
    let link = link.as_str().unwrap();
    server.request(&format!("GET {}", &link[link.find("/g/").unwrap()..]), "", "")
}

fn game(server: &Server, link: &Value) -> Record {
    let sgf = get(server, link).body;
    Reader::default().read_bytes(sgf.as_bytes(), None).unwrap().games.remove(0)
}

#[test]
fn a_game_survives_a_kill_and_its_record_keeps_names_as_text() {
    let (server, home) = serve(&[]);
    let links = server.make(json!({ "size": "3", "rule": "freestyle" }));
    let [mut first, mut second] = sit(&links);
    second.send(json!({ "type": "name", "name": "李];B[aa]\\" }));
    first.place(0, 0);
    second.place(0, 1);
    let address = server.address.clone();
    drop(server);
    let mut server = Server::start(home.path(), &address, &[]);
    assert_eq!(Page::open(links["seats"][0].as_str().unwrap(), 9).1["why"], "seat-taken");
    let [mut first, mut second] = sit(&links);
    first.place(1, 0);
    second.place(1, 1);
    first.place(2, 0);
    second.wait_until(|view| view["title"] == "Friend wins");
    let game = game(&server, &links["record"]);
    assert_eq!((game.main_moves().count(), &*game.info.players.white.name), (5, "李];B[aa]\\"));
    server.process.kill().unwrap();
    let mut logged = String::new();
    server.process.stdout.take().unwrap().read_to_string(&mut logged).unwrap();
    server.process.stderr.take().unwrap().read_to_string(&mut logged).unwrap();
    assert!(logged.lines().all(|line| line.contains("open files")), "{logged}");
}

#[test]
fn the_first_version_of_the_stored_games_opens() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("server.sqlite"), include_bytes!("../../stored/server-1.sqlite"))
        .unwrap();
    let server = Server::start(home.path(), "127.0.0.1:0", &[]);
    let token = include_str!("../../stored/server-1-token.txt").trim();
    let (page, _) = Page::open(&format!("http://{}/g/{token}", server.address), 1);
    assert_eq!(page.view["summary"], "Sosei (D3) · Renju · 15 × 15 · Soosyrv-8 · 10:00 + 5 s");
    let own = &page.view["players"][1];
    assert_eq!(json!([own["name"], own["score"], own["color"]]), json!(["李明", 1, "white"]));
    let game = game(&server, &json!(format!("/g/{token}/game.sgf")));
    let moves = record::write(slice::from_ref(&game), Format::Text).unwrap().bytes;
    assert_eq!(String::from_utf8(moves).unwrap().trim().to_lowercase(), "h8 h9 j10");
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let (server, _home) = serve(&[]);
    for (body, status, cause) in [
        ("", 400, "EOF"),
        (r#"{"size": "15"}"#, 400, "rule"),
        (r#"{"size": "101", "rule": "renju"}"#, 400, "from 3 to 100."),
        (r#"{"size": "15", "rule": "renju", "line": 4}"#, 400, "line of five"),
        (
            r#"{"size": "15", "rule": "renju", "opening_rule": "pro"}"#,
            400,
            "Pro is an opening rule",
        ),
        (
            r#"{"size": "15", "rule": "caro", "clock": {"per-move": {"seconds": 0}}}"#,
            400,
            "seconds",
        ),
        (r#"{"size": "15", "rule": "caro", "colck": 1}"#, 400, "colck"),
        (&" ".repeat(5000), 413, "too long"),
    ] {
        let Response { status: got, body: answer, .. } = server.request("POST /games", "", body);
        assert!(got == status && answer.contains(cause), "{body}: {got} {answer}");
    }
    assert_eq!(
        server
            .request("POST /games", "", "\u{feff}{\"size\": \"9\",\r\n\"rule\": \"Caro\"}")
            .status,
        200
    );
    assert_eq!(get(&server, &json!(format!("/g/{}", "0".repeat(32)))).status, 404);
    let large = server.make(json!({ "size": "100", "rule": "freestyle" }));
    assert!(get(&server, &large["record"]).body.contains("52"));
}

#[test]
fn another_sites_page_is_kept_out() {
    let (server, _home) = serve(&[]);
    let upgrade = "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: x\r\n";
    for origin in ["http://example.org", "null", "http://127.0.0.1:1"] {
        for request in ["POST /games", "GET /socket"] {
            assert_eq!(
                server.request(request, &format!("Origin: {origin}\r\n{upgrade}"), "").status,
                403
            );
        }
    }
    let own = format!("Origin: http://{}\r\n", server.address);
    assert_eq!(
        server.request("POST /games", &own, r#"{"size": "3", "rule": "freestyle"}"#).status,
        200
    );
    let links = gomoku(&server);
    let Response { status, head, .. } = get(&server, &links["seats"][0]);
    assert!(status == 200 && head.contains("content-security-policy: default-src 'none';"));
    assert_eq!(sit(&links)[0].view["type"], "view", "fetching the page takes no seat");
}

#[test]
fn a_bad_message_ends_only_its_own_socket() {
    let (server, _home) = serve(&[]);
    let links = gomoku(&server);
    let [mut first, mut second] = sit(&links);
    let ping = Message::text(r#"{"type": "ping"}"#);
    for (messages, why) in [
        (vec![Message::text("{")], "malformed"),
        (vec![Message::binary(vec![1])], "malformed"),
        (vec![Message::text("x".repeat(4097))], "too-large"),
        (vec![ping; 2000], "too-fast"),
    ] {
        let (mut page, _) = Page::open(links["watch"].as_str().unwrap(), 5);
        for message in messages {
            page.socket.write(message).unwrap();
        }
        page.socket.flush().unwrap();
        let bye = std::iter::repeat_with(|| page.receive())
            .find(|message| message["type"] == "bye")
            .unwrap();
        assert_eq!(bye["why"], why);
    }
    let mut newer = Page::connect(&server.address);
    newer.send(json!({ "type": "hi", "version": 4 }));
    assert_eq!(newer.receive()["why"], "version");
    first.place(7, 7);
    assert_eq!(first.act(json!({ "point": [1, 1] }))["type"], "refused");
    second.wait_until(|view| view["aim"].is_object());
    assert_eq!(
        second.act(json!({ "point": [7, 7] }))["text"],
        "H8 is taken. Choose an empty point."
    );
}

#[test]
fn past_a_limit_the_answer_is_a_refusal_and_games_go_on() {
    let (server, _home) = serve(&["--max-games", "1", "--max-connections", "8"]);
    let [mut first, mut second] = sit(&gomoku(&server));
    let Response { status, body, .. } =
        server.request("POST /games", "", r#"{"size": "3", "rule": "freestyle"}"#);
    assert!(status == 503 && body.contains("as many games"));
    let _idle = Vec::from_iter((0..6).map(|_| std::net::TcpStream::connect(&server.address)));
    let refusal =
        (0..20).map(|_| server.request("GET /", "", "")).find(|answer| answer.status == 503);
    assert!(refusal.unwrap().body.contains("as many connections"));
    first.place(7, 7);
    second.place(7, 6);
}

#[test]
fn an_onlooker_who_reads_nothing_holds_up_no_game() {
    let (server, _home) = serve(&[]);
    let links = server.make(json!({ "size": "99", "rule": "freestyle" }));
    let _stuck = Page::open(links["watch"].as_str().unwrap(), 5);
    // Several megabytes of views, which is more than the sockets hold. New sockets keep to the rate.
    for round in 0..4 {
        let mut players = sit(&links);
        for n in 160 * round..160 * (round + 1) {
            players[n % 2].place((n % 99) as u8, (n / 99 * 2) as u8);
        }
    }
    assert_eq!(sit(&links)[0].view["detail"], "White played AT87");
}
