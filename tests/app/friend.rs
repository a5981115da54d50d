//! Playing a friend: the window against a page, and against another window. All on loopback.

use std::net::TcpStream;
use std::{fs, thread};

use serde_json::json;
use wuzi::app::StartWith;
use wuzi_record::Reader;

use crate::page::Page;
use crate::server::Server;
use crate::table::Table;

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
    let mut table = look_at(link);
    press(&mut table, "sit-down");
    table.wait_for_network(|app| app.rect("sit-down").is_none());
    table
}

/// Waits for a button to appear, and then presses it.
fn press(table: &mut Table, id: &str) {
    table.wait_for_network(|app| app.rect(id).is_some());
    table.click(id);
}

fn look_at(link: &str) -> Table {
    let mut table = Table::open(tempfile::tempdir().unwrap(), StartWith::Link(link.to_string()));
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
    let mut onlooker = look_at(&self::link(&mut host));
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
    press(&mut other, "sit-down");
    place(&mut other, "e5");
}

#[test]
fn a_server_that_sends_an_impossible_game_or_endless_games_is_left() {
    for (deed, games) in
        [(json!({ "point": [99, 99] }), 1), (json!("resign"), 50), (json!({ "point": [7, 7] }), 50)]
    {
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
        let mut table =
            Table::open(tempfile::tempdir().unwrap(), StartWith::Link(link.to_string()));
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
fn every_version_of_the_ticket_opens_and_files_with_tokens_become_private() {
    let samples: [&[u8]; 2] =
        [include_bytes!("../stored/friend-1.toml"), include_bytes!("../stored/friend-2.toml")];
    for sample in samples {
        let mut table = Table::with_files(&[("friend.toml", sample), ("friend.sqlite", b"")]);
        table.frames(2);
        assert!(table.rect("go-on-with-friend").is_some() && table.rect("alert").is_none());
        assert_private(&table);
    }
    let (mut host, _) = hosting("");
    host.frames(2);
    assert_private(&host);
}

fn assert_private(table: &Table) {
    for name in ["friend.toml", "friend.sqlite"] {
        let _permissions = fs::metadata(table.path(name)).unwrap().permissions();
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&_permissions) & 0o777, 0o600, "{name}");
    }
}

#[test]
fn a_window_looks_before_it_sits_and_its_private_link_opens_the_seat_elsewhere() {
    let (mut host, link) = hosting("");
    let _preview = Page::load(&link, 1);
    let mut guest = look_at(&link);
    guest.shows("You are invited to play");
    host.frames(2);
    host.shows("Waiting for your friend");
    press(&mut guest, "sit-down");
    place(&mut host, "h8");
    sees(&mut guest, "Your move");
    guest.click("links");
    guest.click("private-link");
    let private = self::link(&mut guest);
    assert_ne!(private, link);
    place(&mut look_at(&private), "h9");
    place(&mut host, "i8");
}

#[test]
fn a_window_asks_for_a_seat_whose_owner_is_away_and_the_opponent_agrees() {
    let (mut host, link) = hosting("");
    let (page, _) = Page::open(&link, 1);
    place(&mut host, "h8");
    let mut guest = look_at(&link);
    guest.shows("This seat is taken");
    drop(page);
    press(&mut guest, "ask-for-seat");
    sees(&mut host, "Someone asks for the seat");
    host.click("accept");
    place(&mut guest, "h9");
}

#[test]
fn a_game_that_is_called_off_is_not_filed_and_can_be_followed_by_another() {
    let (mut host, link) = hosting("");
    let mut guest = join(&link);
    place(&mut host, "h8");
    sees(&mut guest, "Your move");
    guest.click("call-off");
    guest.shows("with no result?");
    guest.keys("Enter");
    sees(&mut host, "Friend called the game off");
    host.click("play-again");
    press(&mut guest, "accept");
    place(&mut guest, "h8");
    assert_eq!((filed(&host), filed(&guest), guest.score()), (0, 0, ["0".into(), "0".into()]));
}

#[test]
fn a_second_window_keeps_its_game_in_my_games_unless_it_is_called_off() {
    let (mut host, link) = hosting("");
    let first = Table::start();
    let mut second = first.second_copy();
    for id in ["ok", "play-friend", "join-link"] {
        second.click(id);
    }
    second.enter(&link);
    press(&mut second, "sit-down");
    place(&mut host, "h8");
    sees(&mut second, "Your move");
    assert_eq!(filed(&second), 1);
    host.click("call-off");
    host.keys("Enter");
    sees(&mut second, "called the game off");
    assert_eq!(filed(&second), 0);
    second.click("leave");
    second.click("play-friend");
    second.click("join-link");
    second.enter(&link);
    sees(&mut second, "called the game off");
    assert_eq!(filed(&second), 0, "looking at it again does not file it");
}

#[test]
fn a_game_that_was_finished_on_another_device_is_filed_whole_after_rematches() {
    let home = tempfile::tempdir().unwrap();
    let server = Server::start(home.path(), "127.0.0.1:0", &[]);
    let links = server.make(json!({ "size": "9", "rule": "caro" }));
    let (mut friend, _) = Page::open(links["seats"][1].as_str().unwrap(), 1);
    let mut table = join(links["seats"][0].as_str().unwrap());
    place(&mut table, "e5");
    table.click("links");
    table.click("private-link");
    let private = link(&mut table);
    let mut table = table.reopened();
    let (mut phone, _) = Page::load(&private, 2);
    friend.place(0, 0);
    phone.place(1, 1);
    for game in 1..=3 {
        friend.act(json!("resign"));
        friend.act(json!({ "ask": "rematch" }));
        phone.wait_until(|view| view["question"].is_string());
        phone.act(json!({ "agree": "rematch" }));
        friend.wait_until(|view| view["earlier_games"] == game);
    }
    table.click("go-on-with-friend");
    let games = table.path("games");
    let read = || {
        let file = fs::read_dir(&games).ok()?.next()?.ok()?.path();
        Reader::default().read_file(&file).ok()?.games.pop()
    };
    table.wait_for_network(|_| read().is_some_and(|game| game.result().is_some()));
    let game = read().unwrap();
    assert_eq!((filed(&table), game.main_moves().count()), (1, 3));
    assert_eq!(game.info.players.white.name, "Friend");
}

#[test]
fn agreeing_to_a_draw_is_in_no_other_buttons_spot() {
    for (width, height) in [(1280.0, 800.0), (800.0, 600.0), (360.0, 640.0), (640.0, 360.0)] {
        let (mut host, link) = hosting("");
        let (mut page, _) = Page::open(&link, 1);
        place(&mut host, "h8");
        page.place(0, 0);
        sees(&mut host, "Your move");
        host.resize(width, height, 1.0);
        host.frames(3);
        let buttons = ["ask-undo", "offer-draw", "links", "menu"];
        let before = buttons.map(|id| (id, host.rect(id).unwrap()));
        page.act(json!({ "ask": "draw" }));
        host.wait_for_network(|app| app.rect("accept").is_some());
        host.frames(3);
        let agree = host.rect("accept").unwrap();
        for (id, spot) in before {
            assert!(agree.intersect(spot).is_empty(), "{width}: {id} {spot:?} {agree:?}");
        }
    }
}

#[test]
fn the_window_keeps_trying_while_a_proxy_answers_404() {
    use std::io::{Read, Write};

    let home = tempfile::tempdir().unwrap();
    let server = Server::start(home.path(), "127.0.0.1:0", &[]);
    let links = server.make(json!({ "size": "9", "rule": "caro" }));
    let mut table = join(links["seats"][0].as_str().unwrap());
    let address = server.address.clone();
    drop(server);
    let proxy = std::net::TcpListener::bind(&address).unwrap();
    let mut stream = proxy.accept().unwrap().0;
    assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
    stream.write_all(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n").unwrap();
    drop((stream, proxy));
    let _server = Server::start(home.path(), &address, &[]);
    place(&mut table, "e5");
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
