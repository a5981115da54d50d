//! A club that one window runs, and that another joins by its link. All on loopback.

use std::fs;

use serde_json::{Value, json};
use wuzi::app::StartWith;

use super::friend::{is_listening, link, place, press, wait_to_see};
use crate::page::Page;
use crate::server::request;
use crate::support::TestApp;

/// Starts an app that has made a club, and returns it with the link to join by.
fn organising() -> (TestApp, String) {
    let mut app = TestApp::with_files(&[("settings.toml", b"[game]\nsize = 3")]);
    app.click("invite-friend");
    app.click_each("club-or-class club-name");
    app.enter("Thursday club");
    let link = link(&mut app);
    (app, link)
}

fn member(link: &str, name: &str) -> TestApp {
    let mut app = TestApp::open(tempfile::tempdir().unwrap(), StartWith::Link(link.into()));
    press(&mut app, "member-name");
    app.enter(name);
    wait_to_see(&mut app, "Looking for a game");
    app
}

/// Sends a request as the organiser's page would, and returns its answer.
fn as_organiser(app: &mut TestApp, action: &str, body: Value) -> Value {
    app.flush();
    let saved: toml::Table = app.read("clubs.toml").parse().unwrap();
    let link = saved["clubs"][0]["link"].as_str().unwrap();
    let (address, path) = link.trim_start_matches("http://").split_once('/').unwrap();
    let answer = request(address, &format!("POST /{path}/{action}"), "", &body.to_string());
    assert_eq!(answer.status, 200, "{}", answer.body);
    serde_json::from_str(&answer.body).unwrap()
}

/// Plays the game that two members have on their boards, and returns the winner's index.
fn play_out(members: &mut [TestApp; 2]) -> usize {
    for app in members.iter_mut() {
        app.wait_for_network(|app| app.screen() == "Board");
    }
    let first = usize::from(members[1].text().contains("Your move"));
    for (index, point) in ["A1", "A2", "B1", "B2", "C1"].into_iter().enumerate() {
        place(&mut members[(first + index) % 2], point);
    }
    first
}

#[test]
fn two_windows_find_a_game_and_are_then_called_from_its_board_to_a_round() {
    let (mut organiser, link) = organising();
    let mut members = [member(&link, "Ann"), member(&link, "Bo")];
    wait_to_see(&mut organiser, "2 of 2 here");
    members[0].click("club-offer");
    press(&mut members[1], "offer/0");
    let winner = play_out(&mut members);
    press(&mut members[winner], "club-back");
    wait_to_see(&mut members[winner], "rating 1662?");

    as_organiser(&mut organiser, "tournament", json!({ "system": "round-robin" }));
    as_organiser(&mut organiser, "rounds", json!({}));
    for app in &mut members {
        press(app, "call/0");
        app.wait_for_network(|app| app.screen() == "Board" && app.game().stone_count() == 0);
        assert!(app.rect("ask-undo").is_none() && app.rect("call-off").is_none());
    }
    play_out(&mut members);
    wait_to_see(&mut organiser, "Final standings");
}

#[test]
fn a_club_outlasts_its_window_and_its_members_are_remembered() {
    let (mut organiser, link) = organising();
    let mut ann = member(&link, "Ann");
    organiser.click("back");
    assert!(is_listening(&link), "the club stays open while its organiser does other things");
    organiser.click_each("club-back club-close");
    organiser.click("club-close");
    wait_to_see(&mut ann, "The host has shut the server down");
    assert!(!is_listening(&link));

    let mut organiser = organiser.reopened();
    assert!(!is_listening(&link), "no port is opened unasked");
    organiser.click_each("club-clubs club/0");
    wait_to_see(&mut organiser, "1 of 1 here");
    assert_eq!(organiser.text_of("link").unwrap(), link);

    ann.click("club-all-clubs");
    assert!(ann.text().contains("Thursday club, as Ann"));
    ann.click("join-link");
    ann.enter(&link);
    wait_to_see(&mut ann, "Looking for a game");
}

#[test]
fn a_member_who_was_removed_while_away_can_join_again() {
    let (mut organiser, link) = organising();
    let mut ann = member(&link, "Ann");
    ann.click("club-all-clubs");
    as_organiser(&mut organiser, "remove", json!({ "player": 0 }));
    ann.click("club/0");
    wait_to_see(&mut ann, "There is no club at this link");
    assert!(ann.rect("club-forget").is_some());
    ann.click_each("club-all-clubs join-link");
    ann.enter(&link);
    wait_to_see(&mut ann, "Give the name");
}

#[test]
fn a_round_that_is_taken_back_leaves_no_game_to_go_on_with() {
    let (mut organiser, link) = organising();
    let mut ann = member(&link, "Ann");
    let bo = as_organiser(&mut organiser, "players", json!({ "name": "Bo" }));
    let (address, key) =
        bo["link"].as_str().unwrap().trim_start_matches("http://").split_once("/c/").unwrap();
    let mut phone = Page::connect(address);
    phone.send(json!({ "type": "club", "version": 3, "key": key, "language": "en" }));
    assert_eq!(phone.receive()["name"], "Bo");
    as_organiser(&mut organiser, "tournament", json!({ "system": "swiss" }));
    as_organiser(&mut organiser, "rounds", json!({}));
    press(&mut ann, "call/0");
    wait_to_see(&mut ann, "not here yet");

    as_organiser(&mut organiser, "take-back", json!({}));
    wait_to_see(&mut ann, "The organiser has taken that game back");
    ann.click("ok");
    assert_eq!(ann.screen(), "Club");
    as_organiser(&mut organiser, "rounds", json!({}));
    press(&mut ann, "call/0");
    ann.wait_for_network(|app| app.screen() == "Board");
}

#[test]
fn the_first_version_of_the_saved_clubs_opens_and_is_private() {
    let mut app =
        TestApp::with_files(&[("clubs.toml", include_bytes!("../../stored/clubs-1.toml"))]);
    app.click_each("invite-friend club-or-class");
    assert!(
        app.text().contains("Organise Thursday Club") && app.text().contains("周四棋社, as Ann")
    );
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = fs::metadata(app.path("clubs.toml")).unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
    }
}
