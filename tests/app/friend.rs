//! Playing a friend: the window against a page, and against another window. All on loopback.

use std::net::TcpStream;
use std::{fs, thread};

use serde_json::json;
use wuzi::app::Opening;

use crate::table::Table;
use crate::wire::{Page, Server};

fn hosting(game: &str) -> (Table, String) {
    let mut table = Table::with_files(&[("settings.toml", format!("[game]\n{game}").as_bytes())]);
    table.click("play-friend");
    let link = link(&mut table);
    (table, link)
}

fn link(table: &mut Table) -> String {
    table.wait_for_network(|app| app.rect("link").is_some());
    table.text_of("link").unwrap()
}

fn is_listening(link: &str) -> bool {
    TcpStream::connect(link.split('/').nth(2).unwrap()).is_ok()
}

fn sees(table: &mut Table, text: &str) {
    table.wait_for_network(|app| app.text().contains(text));
}

fn place(table: &mut Table, point: &str) {
    sees(table, "Your move");
    let stones = table.game().stone_count();
    table.play(point);
    table.wait_for_network(|app| {
        app.game().stone_count() > stones && !app.text().contains("Sending")
    });
}

fn join(link: &str) -> Table {
    let mut table = Table::open(tempfile::tempdir().unwrap(), Opening::of_link(link).unwrap());
    table.wait_for_network(|app| app.screen() == "Board");
    table
}

fn filed(table: &Table) -> usize {
    table.flush();
    fs::read_dir(table.path("games")).map_or(0, Iterator::count)
}

#[test]
fn a_whole_game_against_a_page_has_no_help_until_it_is_filed_with_its_review() {
    let (mut host, link) = hosting("size = 3");
    let (mut page, _) = Page::open(&link, 1);
    for (own, [x, y]) in [("a1", [0, 0]), ("b1", [1, 0])] {
        place(&mut host, own);
        page.place(x, y);
    }
    host.wait_for_network(|app| app.game().stone_count() == 4);
    host.keys("h q r p ControlLeft+o Escape");
    assert!(
        ["replay", "set-up-position", "my-games", "paste"].iter().all(|id| host.rect(id).is_none())
    );
    host.keys("Escape");
    assert_eq!((host.game().stone_count(), host.info().used_hints, filed(&host)), (4, false, 0));
    place(&mut host, "c1");
    assert_eq!(host.status(), "You win");
    host.wait_for_network(|app| app.rect("graph").is_some());
    assert_eq!(filed(&host), 1);
    assert!(host.saved().node(host.saved().main_end()).notes().review.is_some());
    assert_eq!(host.saved().info.players.white.name, "Friend");
    host.keys("y");
    page.wait_until(|view| view["question"].is_string());
    page.act(json!({ "agree": "rematch" }));
    page.place(1, 1);
    host.wait_for_network(|app| app.game().stone_count() == 1);
    assert_eq!(host.score(), ["0", "1"]);
    host.keys("Escape");
    host.click("start-screen");
    assert!(!is_listening(&link));
}

#[test]
fn a_host_that_is_started_again_goes_on_under_the_old_link() {
    let (mut host, link) = hosting("");
    let mut guest = join(&link);
    place(&mut host, "h8");
    place(&mut guest, "h9");
    let mut host = host.reopened();
    sees(&mut guest, "The connection is lost");
    host.click("play-friend");
    host.click("go-on");
    place(&mut host, "i8");
    place(&mut guest, "i9");
    let mut guest = guest.reopened();
    sees(&mut host, "has lost the connection");
    guest.click("go-on-with-friend");
    place(&mut host, "j8");
    guest.wait_for_network(|app| app.screen() == "Board" && app.game().stone_count() == 5);
    guest.keys("u");
    sees(&mut host, "asks to take a move back");
    host.keys("y");
    guest.wait_for_network(|app| app.game().stone_count() == 3);
    // A game that is given up is kept as it stands.
    host.wait_for_network(|app| app.game().stone_count() == 3);
    let mut host = host.reopened();
    host.click("play-friend");
    host.click("begin-another");
    assert_ne!(self::link(&mut host), link);
    assert_eq!(filed(&host), 1);
}

#[test]
fn the_game_is_changed_under_the_same_link_and_an_opening_is_played_from_both_ends() {
    let (mut host, link) = hosting("");
    for id in ["change-game", "side/1", "more", "opening/swap2", "clock/2", "start"] {
        host.click(id);
    }
    sees(&mut host, "Swap2 · 10:00 + 5 s");
    let (mut page, _) = Page::open(&link, 1);
    [(7, 7), (7, 6), (9, 9)].into_iter().for_each(|(x, y)| page.place(x, y));
    host.wait_for_network(|app| app.rect("swap").is_some());
    assert!(host.rect("suggest").is_none() && host.rect("pause").is_none());
    host.click("swap");
    page.wait_until(|view| view["news"] == "Friend takes Black.");
    host.keys("Escape");
    page.place(3, 3);
    host.wait_for_network(|app| app.game().stone_count() == 4);
    page.wait_until(|view| view["players"][0]["ticking"] == true);
}

#[test]
fn the_host_frees_a_seat_and_an_onlooker_only_watches() {
    let (mut host, link) = hosting("");
    let (mut stranger, _) = Page::open(&link, 1);
    place(&mut host, "h8");
    host.click("links");
    host.click("onlookers-link");
    let mut onlooker = join(&self::link(&mut host));
    onlooker.play("a1");
    host.click("friends-link");
    host.click("free-seat");
    host.shows("Your friend is connected");
    host.keys("Enter");
    assert_eq!(stranger.answer()["why"], "freed");
    sees(&mut host, "Waiting for your friend");
    let (mut friend, _) = Page::open(&link, 2);
    host.wait_for_network(|app| app.screen() == "Board");
    friend.act(json!("resign"));
    sees(&mut onlooker, "White resigned");
    assert_eq!((onlooker.game().stone_count(), filed(&onlooker)), (1, 0));
}

#[test]
fn the_window_uses_a_server_in_place_of_its_own() {
    let home = tempfile::tempdir().unwrap();
    let server = Server::start(home.path(), "127.0.0.1:0", &[]);
    let (mut host, own) = hosting("");
    host.click("use-server");
    host.enter("nowhere");
    host.shows("beginning with https://");
    host.enter(&format!("http://{}", server.address));
    let link = link(&mut host);
    assert!(link.contains(&server.address) && !is_listening(&own));
    host.keys("Escape");
    let (mut page, _) = Page::open(&link, 1);
    host.click("go-on-with-friend");
    place(&mut host, "h8");
    page.wait_until(|view| view["detail"] == "Black played H8");
    let links = server.make(json!({ "size": "9", "rule": "caro" }));
    let mut other = Table::start();
    other.click("play-friend");
    other.click("join-link");
    other.enter(&format!("Play me: {}", links["seats"][0].as_str().unwrap()));
    place(&mut other, "e5");
}

#[test]
fn a_server_that_sends_an_impossible_game_or_endless_games_is_left() {
    for (deed, games) in [(json!({ "point": [99, 99] }), 1), (json!("resign"), 50)] {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let link = format!("http://{}/g/{}", listener.local_addr().unwrap(), "0".repeat(32));
        let liar = thread::spawn(move || {
            let stream = listener.accept().unwrap().0;
            let mut socket = tokio_tungstenite::tungstenite::accept(stream).unwrap();
            for number in 0..games {
                let start = json!({
                    "number": number, "at": 0, "date": "", "have_changed_seats": false,
                    "terms": { "size": "15", "rule": "freestyle" }, "names": ["", ""], "wins": [0, 0],
                });
                let log = json!({
                    "type": "log", "start": start, "entries": [[0, { "did": ["first", deed] }]],
                    "now": 0, "seat": "first", "presence": ["here", "here"], "watch": "0".repeat(32),
                });
                let _ = socket.send(log.to_string().into());
            }
            socket
        });
        let mut table = Table::open(tempfile::tempdir().unwrap(), Opening::of_link(&link).unwrap());
        sees(&mut table, "impossible game");
        assert!(filed(&table) <= 2);
        drop(liar.join());
    }
}

#[test]
fn a_second_window_that_takes_over_keeps_the_way_back_to_the_seat() {
    let (mut host, link) = hosting("");
    let (mut page, _) = Page::open(&link, 1);
    place(&mut host, "h8");
    page.place(0, 0);
    host.drop_file(std::path::Path::new("tests/stored/version-1.wuzi"));
    host.shows("Files wait");
    let mut second = host.second_copy();
    second.click("ok");
    assert!(second.rect("go-on-with-friend").is_none());
    drop(host);
    second.frames(3);
    second.click("go-on-with-friend");
    place(&mut second, "i8");
}

#[test]
fn a_pasted_game_whose_comment_holds_a_link_is_a_game() {
    let (_host, link) = hosting("size = '9'");
    let mut table = Table::start();
    table.click("settings");
    table.click("change-profiles");
    table.click("add-profile");
    table.queue(bevy::window::Ime::Commit {
        window: bevy::ecs::entity::Entity::PLACEHOLDER,
        value: format!("(;SZ[15]C[Played at {link} ];B[hh];W[hi])"),
    });
    table.keys("ControlLeft+a ControlLeft+x Escape ControlLeft+v");
    table.wait_for("Move 2 of 2");
}

#[test]
fn the_first_version_of_the_ticket_opens() {
    let mut table =
        Table::with_files(&[("friend.toml", include_bytes!("../stored/friend-1.toml"))]);
    table.frames(2);
    assert!(table.rect("go-on-with-friend").is_some() && table.rect("alert").is_none());
}

#[test]
fn nothing_is_clipped() {
    for language in ["en", "zh"] {
        let mut table = Table::start();
        table.resize(800.0, 600.0, 1.0);
        table.click(&format!("language/{language}"));
        crate::friend_tour::walk(&mut table, |app, state| {
            assert_eq!(
                [app.clipped_texts(), app.unnamed_controls()].concat(),
                [""; 0],
                "{language} {state}"
            );
        });
    }
}
