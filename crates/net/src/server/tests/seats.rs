//! Invitations, private links, requests for a seat, and calling a game off.

use serde_json::{Value, json};
use wuzi_play::Seat;

use super::{Club, enter, hello};
use crate::protocol::Hello;
use crate::server::hall::Pass;
use crate::{Token, Why};

/// Opens a link as a page does, without sitting down.
fn load(club: &mut Club, token: Token, device: u8) -> Result<Pass, Why> {
    enter(&mut club.hall, &Hello { sit: false, ..hello(token, device) })
}

fn press(club: &mut Club, pass: &Pass, label: &str) -> Result<(), super::Rejection> {
    let view = club.view_of(pass);
    let button = view["answers"].as_array().unwrap().iter().find(|it| it["label"] == label);
    club.say(pass, button.expect(label)["send"].clone())
}

fn private_link(view: &Value) -> Token {
    view["private"].as_str().unwrap().parse().unwrap()
}

#[test]
fn an_invitation_takes_nothing_until_someone_sits_and_the_private_link_opens_the_seat_anywhere() {
    let mut club = Club::gomoku();
    let host = enter(&mut club.hall, &hello(club.keys.host, 7)).unwrap();
    club.say(&host, json!({ "type": "free", "link": "second" })).unwrap();
    let invitation = club.keys.seats[Seat::Second];
    let preview = load(&mut club, invitation, 5).unwrap();
    let friend = load(&mut club, invitation, 6).unwrap();
    assert_eq!(club.view(0)["players"][0]["presence"], "free");
    press(&mut club, &friend, "Sit down").unwrap();
    assert_eq!(club.say(&preview, json!({ "type": "sit" })), Err(Why::SeatTaken.into()));
    let private = private_link(&club.view_of(&friend));
    for other in [&preview, &host, &club.players[0]] {
        assert!(!club.view_of(other).to_string().contains(&private.to_string()));
    }
    club.players[1] = load(&mut club, private, 8).unwrap();
    club.place(0, 7, 7);
    club.place(1, 7, 6);
    assert_eq!(club.view(1)["seats"], Value::Null, "a friend's link has no rights of the host");
}

#[test]
fn the_hosts_private_link_keeps_the_hosts_rights() {
    let mut club = Club::gomoku();
    let as_host = Hello { host: Some(club.keys.host), ..hello(club.keys.seats[Seat::First], 0) };
    let host = enter(&mut club.hall, &as_host).unwrap();
    let private = private_link(&club.view_of(&host));
    let phone = load(&mut club, private, 9).unwrap();
    club.say(&phone, json!({ "type": "free", "link": "second" })).unwrap();
}

#[test]
fn a_seat_is_handed_over_only_while_its_owner_is_away_and_the_opponent_agrees() {
    let mut club = Club::with_clock(None);
    club.place(0, 7, 7);
    let invitation = club.keys.seats[Seat::Second];
    let old_link = private_link(&club.view(1));
    let phone = load(&mut club, invitation, 6).unwrap();
    assert_eq!(club.say(&phone, json!({ "type": "ask-for-seat" })), Err(Why::NotNow.into()));
    club.leave(&club.players[1].clone());
    press(&mut club, &phone, "Ask for this seat").unwrap();
    let agree = club.view(0)["answers"][0]["send"].clone();
    assert_eq!(club.say(&phone, agree.clone()), Err(Why::NotAllowed.into()));
    club.wait(100_000);
    club.say(&club.players[0].clone(), agree).unwrap();
    club.players[1] = phone;
    assert_eq!(club.left(1), 60_000, "waiting for the answer is on nobody's clock");
    club.place(1, 7, 6);
    assert_eq!(load(&mut club, old_link, 1).err(), Some(Why::Freed));
    let old_device = load(&mut club, invitation, 1).unwrap();
    assert_eq!(club.view_of(&old_device)["name"], Value::Null);
}

#[test]
fn a_request_lapses_when_the_owner_returns_and_stops_no_clock_after_a_refusal() {
    let mut club = Club::with_clock(None);
    club.place(0, 7, 7);
    let invitation = club.keys.seats[Seat::Second];
    let opponent = club.players[0].clone();
    club.leave(&club.players[1].clone());
    let stranger = load(&mut club, invitation, 6).unwrap();
    press(&mut club, &stranger, "Ask for this seat").unwrap();
    let agree = club.view(0)["answers"][0]["send"].clone();
    let owner = load(&mut club, invitation, 1).unwrap();
    assert_eq!(club.say(&opponent, agree), Err(Why::TooLate.into()));
    club.leave(&owner);
    press(&mut club, &stranger, "Ask for this seat").unwrap();
    press(&mut club, &opponent, "No").unwrap();
    assert_eq!(club.view_of(&stranger)["answers"], json!([]));
    let another = load(&mut club, invitation, 7).unwrap();
    press(&mut club, &another, "Ask for this seat").unwrap();
    assert_eq!(club.view(0)["players"][0]["ticking"], true);
}

#[test]
fn no_clock_runs_before_the_first_stone() {
    let mut club = Club::with_clock(None);
    club.wait(600_000);
    club.place(0, 7, 7);
    club.wait(1000);
    assert_eq!((club.left(0), club.left(1)), (60_000, 59_000));
}

#[test]
fn a_game_is_called_off_only_until_each_side_has_acted_and_has_no_result() {
    let mut club = Club::with_clock(None);
    club.place(0, 7, 7);
    club.act(1, json!("call-off")).unwrap();
    club.wait(600_000);
    assert_eq!(club.view(0)["title"], "Called off");
    assert_eq!(club.act(1, json!({ "point": [1, 1] })).map_err(drop), Err(()));
    club.act(0, json!({ "ask": "rematch" })).unwrap();
    club.act(1, json!({ "agree": "rematch" })).unwrap();
    let view = club.view(0);
    let scores = [&view["players"][0]["score"], &view["players"][1]["score"]];
    assert_eq!(json!([scores, view["earlier_games"]]), json!([[0, 0], 0]));
    club.place(1, 7, 7);
    club.place(0, 7, 6);
    assert_eq!(club.act(1, json!("call-off")), Err(Why::NotNow.into()));
}

#[test]
fn a_deed_that_crosses_a_change_of_the_game_is_too_late() {
    for deed in [json!({ "point": [7, 7] }), json!("resign"), json!({ "ask": "draw" })] {
        let mut club = Club::gomoku();
        let host = enter(&mut club.hall, &hello(club.keys.host, 7)).unwrap();
        let seen = club.view(0)["seen"].clone();
        let terms = json!({ "size": "19", "rule": "freestyle" });
        club.say(&host, json!({ "type": "change", "terms": terms, "first": "first" })).unwrap();
        assert_eq!(club.act_after(&seen, 0, deed), Err(Why::TooLate.into()));
    }
}

#[test]
fn a_refusal_outlasts_the_owners_return_but_not_the_game() {
    let mut club = Club::with_clock(None);
    club.place(0, 7, 7);
    let invitation = club.keys.seats[Seat::Second];
    let stops_clock = |club: &mut Club| {
        club.leave(&club.players[1].clone());
        let asker = load(club, invitation, 6).unwrap();
        press(club, &asker, "Ask for this seat").unwrap();
        let is_stopped = club.view(0)["players"][0]["ticking"] == false;
        press(club, &club.players[0].clone(), "No").unwrap();
        club.players[1] = load(club, invitation, 1).unwrap();
        is_stopped
    };
    assert!(stops_clock(&mut club));
    assert!(!stops_clock(&mut club));
    club.resign_and_rematch().unwrap();
    club.place(1, 7, 7);
    club.place(0, 7, 6);
    assert!(stops_clock(&mut club));
}

#[test]
fn an_opponent_of_version_1_cannot_be_asked_for_a_seat() {
    let mut club = Club::gomoku();
    club.leave_all();
    let as_old = Hello { version: 1, ..hello(club.keys.seats[Seat::First], 0) };
    enter(&mut club.hall, &as_old).unwrap();
    let invitation = club.keys.seats[Seat::Second];
    let phone = load(&mut club, invitation, 6).unwrap();
    let view = club.view_of(&phone);
    assert_eq!(view["answers"], json!([]));
    assert!(view["news"].as_str().unwrap().contains("have the host free the seat"));
    assert_eq!(club.say(&phone, json!({ "type": "ask-for-seat" })), Err(Why::NotNow.into()));
}

#[test]
fn a_player_who_reads_the_log_in_version_1_comes_back_to_a_fresh_game_after_a_call_off() {
    let mut club = Club::gomoku();
    club.place(0, 7, 7);
    club.act(0, json!("call-off")).unwrap();
    let old_window = Hello { version: 1, ..hello(club.keys.seats[Seat::Second], 1) };
    let old_page = Hello { language: Some(crate::text::Language::En), ..old_window.clone() };
    let onlooker = Hello { token: club.keys.watch, ..old_window.clone() };
    for other in [old_page, onlooker] {
        enter(&mut club.hall, &other).unwrap();
        assert_eq!(club.view(0)["title"], "Called off");
    }
    club.players[1] = enter(&mut club.hall, &old_window).unwrap();
    assert_eq!((club.stones(), club.players[1].room.borrow().table.version()), (0, 1));
    club.place(0, 7, 7);
    club.place(1, 7, 6);
}
