//! Invitations, private links, requests for a seat, and calling a game off.

use serde_json::{Value, json};
use wuzi_play::Seat;

use super::{Fixture, enter, hello};
use crate::protocol::Hello;
use crate::server::rooms::Subscription;
use crate::{ErrorCode, Token};

/// Opens a link as a page does, without sitting down.
fn load(fixture: &mut Fixture, token: Token, device: u8) -> Result<Subscription, ErrorCode> {
    enter(&mut fixture.rooms, &Hello { sit: false, ..hello(token, device) })
}

fn press(
    fixture: &mut Fixture,
    subscription: &Subscription,
    label: &str,
) -> Result<(), super::RequestError> {
    let view = fixture.view_of(subscription);
    let button = view["answers"].as_array().unwrap().iter().find(|button| button["label"] == label);
    fixture.say(subscription, button.expect(label)["send"].clone())
}

fn private_link(view: &Value) -> Token {
    view["private"].as_str().unwrap().parse().unwrap()
}

#[test]
fn an_invitation_takes_nothing_until_someone_sits_and_the_private_link_opens_the_seat_anywhere() {
    let mut fixture = Fixture::gomoku();
    let host = enter(&mut fixture.rooms, &hello(fixture.keys.host, 7)).unwrap();
    fixture.say(&host, json!({ "type": "free", "link": "second" })).unwrap();
    let invitation = fixture.keys.seats[Seat::Second];
    let preview = load(&mut fixture, invitation, 5).unwrap();
    let friend = load(&mut fixture, invitation, 6).unwrap();
    assert_eq!(fixture.view(0)["players"][0]["presence"], "free");
    press(&mut fixture, &friend, "Sit down").unwrap();
    assert_eq!(fixture.say(&preview, json!({ "type": "sit" })), Err(ErrorCode::SeatTaken.into()));
    let private = private_link(&fixture.view_of(&friend));
    for other in [&preview, &host, &fixture.players[0]] {
        assert!(!fixture.view_of(other).to_string().contains(&private.to_string()));
    }
    fixture.players[1] = load(&mut fixture, private, 8).unwrap();
    fixture.place(0, 7, 7);
    fixture.place(1, 7, 6);
    assert_eq!(fixture.view(1)["seats"], Value::Null, "a friend's link has no rights of the host");
}

#[test]
fn the_hosts_private_link_keeps_the_hosts_rights() {
    let mut fixture = Fixture::gomoku();
    let as_host =
        Hello { host: Some(fixture.keys.host), ..hello(fixture.keys.seats[Seat::First], 0) };
    let host = enter(&mut fixture.rooms, &as_host).unwrap();
    let private = private_link(&fixture.view_of(&host));
    let phone = load(&mut fixture, private, 9).unwrap();
    fixture.say(&phone, json!({ "type": "free", "link": "second" })).unwrap();
}

#[test]
fn a_seat_is_handed_over_only_while_its_owner_is_away_and_the_opponent_agrees() {
    let mut fixture = Fixture::with_clock(None);
    fixture.place(0, 7, 7);
    let invitation = fixture.keys.seats[Seat::Second];
    let old_link = private_link(&fixture.view(1));
    let phone = load(&mut fixture, invitation, 6).unwrap();
    assert_eq!(
        fixture.say(&phone, json!({ "type": "ask-for-seat" })),
        Err(ErrorCode::NotNow.into())
    );
    fixture.leave(&fixture.players[1].clone());
    press(&mut fixture, &phone, "Ask for this seat").unwrap();
    let agree = fixture.view(0)["answers"][0]["send"].clone();
    assert_eq!(fixture.say(&phone, agree.clone()), Err(ErrorCode::NotAllowed.into()));
    fixture.wait(100_000);
    fixture.say(&fixture.players[0].clone(), agree).unwrap();
    fixture.players[1] = phone;
    assert_eq!(fixture.left(1), 60_000, "waiting for the answer is on nobody's clock");
    fixture.place(1, 7, 6);
    assert_eq!(load(&mut fixture, old_link, 1).err(), Some(ErrorCode::Freed));
    let old_device = load(&mut fixture, invitation, 1).unwrap();
    assert_eq!(fixture.view_of(&old_device)["name"], Value::Null);
}

#[test]
fn a_request_lapses_when_the_owner_returns_and_stops_no_clock_after_a_refusal() {
    let mut fixture = Fixture::with_clock(None);
    fixture.place(0, 7, 7);
    let invitation = fixture.keys.seats[Seat::Second];
    let opponent = fixture.players[0].clone();
    fixture.leave(&fixture.players[1].clone());
    let stranger = load(&mut fixture, invitation, 6).unwrap();
    press(&mut fixture, &stranger, "Ask for this seat").unwrap();
    let agree = fixture.view(0)["answers"][0]["send"].clone();
    let owner = load(&mut fixture, invitation, 1).unwrap();
    assert_eq!(fixture.say(&opponent, agree), Err(ErrorCode::TooLate.into()));
    fixture.leave(&owner);
    press(&mut fixture, &stranger, "Ask for this seat").unwrap();
    press(&mut fixture, &opponent, "No").unwrap();
    assert_eq!(fixture.view_of(&stranger)["answers"], json!([]));
    let another = load(&mut fixture, invitation, 7).unwrap();
    press(&mut fixture, &another, "Ask for this seat").unwrap();
    assert_eq!(fixture.view(0)["players"][0]["ticking"], true);
}

#[test]
fn no_clock_runs_before_the_first_stone() {
    let mut fixture = Fixture::with_clock(None);
    fixture.wait(600_000);
    fixture.place(0, 7, 7);
    fixture.wait(1000);
    assert_eq!((fixture.left(0), fixture.left(1)), (60_000, 59_000));
}

#[test]
fn a_game_is_called_off_only_until_each_side_has_acted_and_has_no_result() {
    let mut fixture = Fixture::with_clock(None);
    fixture.place(0, 7, 7);
    fixture.act(1, json!("call-off")).unwrap();
    fixture.wait(600_000);
    assert_eq!(fixture.view(0)["title"], "Called off");
    assert_eq!(fixture.act(1, json!({ "point": [1, 1] })).map_err(drop), Err(()));
    fixture.act(0, json!({ "ask": "rematch" })).unwrap();
    fixture.act(1, json!({ "agree": "rematch" })).unwrap();
    let view = fixture.view(0);
    let scores = [&view["players"][0]["score"], &view["players"][1]["score"]];
    assert_eq!(json!([scores, view["earlier_games"]]), json!([[0, 0], 0]));
    fixture.place(1, 7, 7);
    fixture.place(0, 7, 6);
    assert_eq!(fixture.act(1, json!("call-off")), Err(ErrorCode::NotNow.into()));
}

#[test]
fn a_command_that_crosses_a_change_of_the_game_is_too_late() {
    for command in [json!({ "point": [7, 7] }), json!("resign"), json!({ "ask": "draw" })] {
        let mut fixture = Fixture::gomoku();
        let host = enter(&mut fixture.rooms, &hello(fixture.keys.host, 7)).unwrap();
        let seen = fixture.view(0)["seen"].clone();
        let terms = json!({ "size": "19", "rule": "freestyle" });
        fixture.say(&host, json!({ "type": "change", "terms": terms, "first": "first" })).unwrap();
        assert_eq!(fixture.act_after(&seen, 0, command), Err(ErrorCode::TooLate.into()));
    }
}

#[test]
fn a_refusal_outlasts_the_owners_return_but_not_the_game() {
    let mut fixture = Fixture::with_clock(None);
    fixture.place(0, 7, 7);
    let invitation = fixture.keys.seats[Seat::Second];
    let stops_clock = |fixture: &mut Fixture| {
        fixture.leave(&fixture.players[1].clone());
        let asker = load(fixture, invitation, 6).unwrap();
        press(fixture, &asker, "Ask for this seat").unwrap();
        let is_stopped = fixture.view(0)["players"][0]["ticking"] == false;
        press(fixture, &fixture.players[0].clone(), "No").unwrap();
        fixture.players[1] = load(fixture, invitation, 1).unwrap();
        is_stopped
    };
    assert!(stops_clock(&mut fixture));
    assert!(!stops_clock(&mut fixture));
    fixture.resign_and_rematch().unwrap();
    fixture.place(1, 7, 7);
    fixture.place(0, 7, 6);
    assert!(stops_clock(&mut fixture));
}

#[test]
fn an_opponent_of_version_1_cannot_be_asked_for_a_seat() {
    let mut fixture = Fixture::gomoku();
    fixture.leave_all();
    let as_old = Hello { version: 1, ..hello(fixture.keys.seats[Seat::First], 0) };
    enter(&mut fixture.rooms, &as_old).unwrap();
    let invitation = fixture.keys.seats[Seat::Second];
    let phone = load(&mut fixture, invitation, 6).unwrap();
    let view = fixture.view_of(&phone);
    assert_eq!(view["answers"], json!([]));
    assert!(view["news"].as_str().unwrap().contains("have the host free the seat"));
    assert_eq!(
        fixture.say(&phone, json!({ "type": "ask-for-seat" })),
        Err(ErrorCode::NotNow.into())
    );
}

#[test]
fn a_player_who_reads_the_log_in_version_1_comes_back_to_a_fresh_game_after_a_call_off() {
    let mut fixture = Fixture::gomoku();
    fixture.place(0, 7, 7);
    fixture.act(0, json!("call-off")).unwrap();
    let old_window = Hello { version: 1, ..hello(fixture.keys.seats[Seat::Second], 1) };
    let old_page = Hello { language: Some(wuzi_words::Language::En), ..old_window.clone() };
    let onlooker = Hello { token: fixture.keys.watch, ..old_window.clone() };
    for other in [old_page, onlooker] {
        enter(&mut fixture.rooms, &other).unwrap();
        assert_eq!(fixture.view(0)["title"], "Called off");
    }
    fixture.players[1] = enter(&mut fixture.rooms, &old_window).unwrap();
    assert_eq!((fixture.stones(), fixture.players[1].room.borrow().state.version()), (0, 1));
    fixture.place(0, 7, 7);
    fixture.place(1, 7, 6);
}
