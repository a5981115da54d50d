//! Playing a friend: the window against a page, and against another window. All on loopback.

use std::net::TcpStream;
use std::{fs, thread};

use serde_json::json;
use wuzi::app::StartWith;
use wuzi_record::Reader;

use crate::page::Page;
use crate::server::Server;
use crate::support::TestApp;

/// Starts an app with these lines under `[game]` in its settings, and returns it with its invitation.
fn hosting(game: &str) -> (TestApp, String) {
    let mut app = TestApp::with_files(&[("settings.toml", format!("[game]\n{game}").as_bytes())]);
    app.click("invite-friend");
    let link = link(&mut app);
    (app, link)
}

pub fn link(app: &mut TestApp) -> String {
    app.wait_for_network(|app| app.rect("link").is_some());
    app.text_of("link").unwrap()
}

pub fn is_listening(link: &str) -> bool {
    TcpStream::connect(link.split('/').nth(2).unwrap()).is_ok()
}

/// Waits until a text has come over the network.
pub fn wait_to_see(app: &mut TestApp, text: &str) {
    app.wait_for_network(|app| app.text().contains(text));
}

/// Waits for the player's turn, plays a point, and waits until the host has taken the move.
pub fn place(app: &mut TestApp, point: &str) {
    wait_to_see(app, "Your move");
    let stones = app.game().stone_count();
    app.play(point);
    app.wait_for_network(|app| {
        app.game().stone_count() > stones && !app.text().contains("Sending")
    });
}

/// Starts an app that opens a link and sits down.
fn join(link: &str) -> TestApp {
    let mut app = look_at(link);
    press(&mut app, "sit-down");
    app.wait_for_network(|app| app.rect("sit-down").is_none());
    app
}

/// Waits for a button to appear, and then presses it.
pub fn press(app: &mut TestApp, id: &str) {
    app.wait_for_network(|app| app.rect(id).is_some());
    app.click(id);
}

/// Starts an app that opens a link, but takes no seat.
fn look_at(link: &str) -> TestApp {
    let mut app = TestApp::open(tempfile::tempdir().unwrap(), StartWith::Link(link.to_string()));
    app.wait_for_network(|app| app.screen() == "Board");
    app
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
    assert!(["replay", "set-up-position", "my-games"].iter().all(|id| host.rect(id).is_none()));
    host.click("file-menu");
    assert!(["open", "paste"].iter().all(|id| host.rect(id).is_none()));
    host.keys("Escape Escape");
    assert_eq!(
        (host.game().stone_count(), host.info().used_hints, host.filed_game_count()),
        (4, false, 0)
    );
    place(&mut host, "c1");
    assert_eq!(host.status(), "You win");
    host.wait_for_moment();
    assert_eq!(host.filed_game_count(), 1);
    assert!(host.saved_game().node(host.saved_game().main_end()).notes().review.is_some());
    assert_eq!(host.saved_game().info.players.white.name, "Friend");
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
    wait_to_see(&mut guest, "The host has shut the server down");
    host.click("invite-friend");
    host.click("go-on");
    place(&mut host, "i8");
    place(&mut guest, "i9");
    let mut guest = guest.reopened();
    wait_to_see(&mut host, "has lost the connection");
    guest.click("go-on-with-friend");
    place(&mut host, "j8");
    guest.wait_for_network(|app| app.screen() == "Board" && app.game().stone_count() == 5);
    guest.keys("u");
    wait_to_see(&mut host, "asks to take a move back");
    host.keys("y");
    guest.wait_for_network(|app| app.game().stone_count() == 3);
    // A game that is given up is kept as it stands.
    host.wait_for_network(|app| app.game().stone_count() == 3);
    let mut host = host.reopened();
    host.click("invite-friend");
    host.click("begin-another");
    assert_ne!(self::link(&mut host), link);
    assert_eq!(host.filed_game_count(), 1);
}

#[test]
fn the_game_is_changed_under_the_same_link_and_an_opening_is_played_from_both_ends() {
    let (mut host, link) = hosting("");
    host.click_each("change-game options/sides side/1 options/rule opening/swap2");
    host.click_each("options/clock clock/2 start");
    wait_to_see(&mut host, "Swap2 · 10:00 + 5 s");
    let (mut page, _) = Page::open(&link, 1);
    for (x, y) in [(7, 7), (7, 6), (9, 9)] {
        page.place(x, y);
    }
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
    host.assert_shows("Your friend is connected");
    host.keys("Enter");
    assert_eq!(stranger.answer()["why"], "freed");
    wait_to_see(&mut host, "Waiting for your friend");
    let (mut friend, _) = Page::open(&link, 2);
    host.wait_for_network(|app| app.screen() == "Board");
    friend.act(json!("resign"));
    wait_to_see(&mut onlooker, "White resigned");
    assert_eq!((onlooker.game().stone_count(), onlooker.filed_game_count()), (1, 0));
}

#[test]
fn the_window_uses_a_server_in_place_of_its_own() {
    let home = tempfile::tempdir().unwrap();
    let server = Server::start(home.path(), "127.0.0.1:0", &[]);
    let (mut host, own) = hosting("");
    host.click("use-server");
    host.enter("nowhere");
    host.assert_shows("beginning with https://");
    host.enter(&format!("http://{}", server.address));
    let link = link(&mut host);
    assert!(link.contains(&server.address) && !is_listening(&own));
    host.keys("Escape");
    let (mut page, _) = Page::open(&link, 1);
    host.click("go-on-with-friend");
    place(&mut host, "h8");
    page.wait_until(|view| view["detail"] == "Black played H8");
    let links = server.make(json!({ "size": "9", "rule": "caro" }));
    let mut other = TestApp::start();
    other.click("invite-friend");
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
        let mut app =
            TestApp::open(tempfile::tempdir().unwrap(), StartWith::Link(link.to_string()));
        wait_to_see(&mut app, "impossible game");
        assert!(app.filed_game_count() <= 2);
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
    host.assert_shows("Files wait");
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
    let mut app = TestApp::start();
    app.click("settings");
    app.click("change-profiles");
    app.click("add-profile");
    app.queue(bevy::window::Ime::Commit {
        window: bevy::ecs::entity::Entity::PLACEHOLDER,
        value: format!("(;SZ[15]C[Played at {link} ];B[hh];W[hi])"),
    });
    app.keys("ControlLeft+a ControlLeft+x Escape ControlLeft+v");
    app.wait_for_text("Move 2 of 2");
}

#[test]
fn every_version_of_the_friend_file_opens_and_files_with_tokens_become_private() {
    let samples: [&[u8]; 2] = [
        include_bytes!("../../stored/friend-1.toml"),
        include_bytes!("../../stored/friend-2.toml"),
    ];
    for sample in samples {
        let mut app = TestApp::with_files(&[("friend.toml", sample), ("friend.sqlite", b"")]);
        app.frames(2);
        assert!(app.rect("go-on-with-friend").is_some() && app.rect("alert").is_none());
        assert_private(&app);
    }
    let (mut host, _) = hosting("");
    host.frames(2);
    assert_private(&host);
}

fn assert_private(app: &TestApp) {
    for name in ["friend.toml", "friend.sqlite"] {
        let _permissions = fs::metadata(app.path(name)).unwrap().permissions();
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::PermissionsExt::mode(&_permissions) & 0o777, 0o600, "{name}");
    }
}

#[test]
fn a_window_looks_before_it_sits_and_its_private_link_opens_the_seat_elsewhere() {
    let (mut host, link) = hosting("");
    let _preview = Page::load(&link, 1);
    let mut guest = look_at(&link);
    guest.assert_shows("You are invited to play");
    host.frames(2);
    host.assert_shows("Waiting for your friend");
    press(&mut guest, "sit-down");
    place(&mut host, "h8");
    wait_to_see(&mut guest, "Your move");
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
    guest.assert_shows("This seat is taken");
    drop(page);
    press(&mut guest, "ask-for-seat");
    wait_to_see(&mut host, "Someone asks for the seat");
    host.click("accept");
    place(&mut guest, "h9");
}

#[test]
fn a_game_that_is_called_off_is_not_filed_and_can_be_followed_by_another() {
    let (mut host, link) = hosting("");
    let mut guest = join(&link);
    place(&mut host, "h8");
    wait_to_see(&mut guest, "Your move");
    guest.click("call-off");
    guest.assert_shows("with no result?");
    guest.keys("Enter");
    wait_to_see(&mut host, "Friend called the game off");
    host.click("play-again");
    press(&mut guest, "accept");
    place(&mut guest, "h8");
    assert_eq!(
        (host.filed_game_count(), guest.filed_game_count(), guest.score()),
        (0, 0, ["0".into(), "0".into()])
    );
}

#[test]
fn a_second_window_keeps_its_game_in_my_games_unless_it_is_called_off() {
    let (mut host, link) = hosting("");
    let first = TestApp::start();
    let mut second = first.second_copy();
    for id in ["ok", "invite-friend", "join-link"] {
        second.click(id);
    }
    second.enter(&link);
    press(&mut second, "sit-down");
    place(&mut host, "h8");
    wait_to_see(&mut second, "Your move");
    assert_eq!(second.filed_game_count(), 1);
    host.click("call-off");
    host.keys("Enter");
    wait_to_see(&mut second, "called the game off");
    assert_eq!(second.filed_game_count(), 0);
    second.click("leave");
    second.click("invite-friend");
    second.click("join-link");
    second.enter(&link);
    wait_to_see(&mut second, "called the game off");
    assert_eq!(second.filed_game_count(), 0, "looking at it again does not file it");
}

#[test]
fn a_game_that_was_finished_on_another_device_is_filed_whole_after_rematches() {
    let home = tempfile::tempdir().unwrap();
    let server = Server::start(home.path(), "127.0.0.1:0", &[]);
    let links = server.make(json!({ "size": "9", "rule": "caro" }));
    let (mut friend, _) = Page::open(links["seats"][1].as_str().unwrap(), 1);
    let mut app = join(links["seats"][0].as_str().unwrap());
    place(&mut app, "e5");
    app.click("links");
    app.click("private-link");
    let private = link(&mut app);
    let mut app = app.reopened();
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
    app.click("go-on-with-friend");
    let games = app.path("games");
    let read = || {
        let file = fs::read_dir(&games).ok()?.next()?.ok()?.path();
        Reader::default().read_file(&file).ok()?.games.pop()
    };
    app.wait_for_network(|_| read().is_some_and(|game| game.result().is_some()));
    let game = read().unwrap();
    assert_eq!((app.filed_game_count(), game.main_moves().count()), (1, 3));
    assert_eq!(game.info.players.white.name, "Friend");
}

#[test]
fn agreeing_to_a_draw_is_in_no_other_buttons_spot() {
    for (width, height) in [(1280.0, 800.0), (800.0, 600.0), (360.0, 640.0), (640.0, 360.0)] {
        let (mut host, link) = hosting("");
        let (mut page, _) = Page::open(&link, 1);
        place(&mut host, "h8");
        page.place(0, 0);
        wait_to_see(&mut host, "Your move");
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
    let mut app = join(links["seats"][0].as_str().unwrap());
    let address = server.address.clone();
    drop(server);
    let proxy = std::net::TcpListener::bind(&address).unwrap();
    let mut stream = proxy.accept().unwrap().0;
    assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
    stream.write_all(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n").unwrap();
    drop((stream, proxy));
    let _server = Server::start(home.path(), &address, &[]);
    place(&mut app, "e5");
}
