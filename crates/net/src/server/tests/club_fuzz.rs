//! Seeded evenings of sound and damaged requests, from every kind of key.

use std::collections::HashSet;

use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use wuzi_play::Seat;
use wuzi_record::Format;
use wuzi_words::Language;

use super::club::Evening;
use super::fuzz::{damaged, offered, seeds, terms};
use super::{enter, hello, wait};
use crate::Address;
use crate::club::view::{MemberView, OrganiserView};
use crate::club::{ClubKey, Report, Request};
use crate::protocol::ToServer;
use crate::server::rooms::today;
use crate::server::socket;
use crate::text::words;

fn request(evening: &mut Evening, rng: &mut SmallRng) -> Value {
    let player = rng.random_range(0..8);
    let round = evening.json()["rounds"].as_array().unwrap().len();
    let board = rng.random_range(1..4);
    let result = json!(["black", "white", "draw", "neither", null])[rng.random_range(0..5)].clone();
    let attendance = ["playing", "playing", "sitting-out", "away"].choose(rng);
    let system = ["swiss", "round-robin"].choose(rng);
    let (shared, _) = evening.rooms.find_club(evening.organiser).unwrap();
    let offers = MemberView::new(&shared.club, shared.rankings(), 0, words(Language::En)).offers;
    let usual = [
        json!({ "action": "rounds" }),
        json!({ "action": "rounds" }),
        json!({ "action": "results", "round": round, "board": board, "result": result }),
        json!({ "action": "results", "round": round, "board": board, "result": "draw", "forfeit": true }),
        json!({ "action": "attendance", "player": player, "attendance": attendance }),
        json!({ "action": "offer", "terms": terms(rng.random_range(0..14), rng) }),
        json!({ "action": "take", "offer": offers.first().map_or(0, |row| row.offer) }),
        json!({ "action": "players", "name": format!("P{player}") }),
    ];
    let rare = [
        json!({ "action": "tournament", "system": system, "rounds": 4, "absent": [player] }),
        json!({ "action": "tournament", "system": system, "real_boards": true }),
        json!({ "action": "take-back" }),
        json!({ "action": "real-board", "round": round, "board": board }),
        json!({ "action": "replay", "round": round, "board": board }),
        json!({ "action": "finish" }),
        json!({ "action": "withdraw" }),
        json!({ "action": "rename", "player": player, "name": "李" }),
        json!({ "action": "remove", "player": player }),
        json!({ "action": "new-link", "player": player }),
        json!({ "action": "door", "open": rng.random_bool(0.8) }),
        json!({ "action": "settings", "name": "x", "terms": terms(rng.random_range(0..14), rng) }),
    ];
    if rng.random_ratio(1, 6) { rare.choose(rng) } else { usual.choose(rng) }.unwrap().clone()
}

/// Has a player of one of the games in play do something that their page offers.
fn act_at_a_table(evening: &mut Evening, rng: &mut SmallRng) {
    let (shared, _) = evening.rooms.find_club(evening.organiser).unwrap();
    let tables = Vec::from_iter(shared.club.games.iter().filter_map(|game| game.table_in_play()));
    let Some(table) = tables.choose(rng) else { return };
    let token = table.seats[*Seat::BOTH.choose(rng).unwrap()];
    let rooms = &mut evening.rooms;
    let player = enter(rooms, &hello(token, 1)).unwrap();
    let view =
        socket::game::view(&player.room.borrow(), player.visitor, Language::En, true, rooms.now);
    let view: Value = serde_json::from_str(&view).unwrap();
    let deed = if rng.random_ratio(1, 6) { Some(json!("resign")) } else { offered(&view, rng) };
    if let Ok(act) =
        serde_json::from_value(json!({ "type": "act", "seen": view["seen"], "deed": deed }))
    {
        let _ = rooms.handle(player.id, player.visitor, &[], act);
    }
    rooms.leave(player.id, player.visitor);
}

/// Checks that the disk has the club as it is shown, that its rooms agree with it, and that every
/// view and file can be made.
fn check(evening: &mut Evening, seed: u64) {
    let (shared, _) = evening.rooms.find_club(evening.organiser).unwrap();
    let club = &shared.club;
    assert!(evening.rooms.storage.read_club(club.id).unwrap().is_stored_as(club), "{seed}");
    let words = words(Language::Zh);
    let mut records = Vec::new();
    for game in &club.games {
        let room = game.table.map(|table| evening.rooms.find(table.watch).unwrap().1);
        let state = room.as_ref().map(|room| &room.state);
        if let Some(state) = state {
            assert_eq!(state.is_over(), game.table_in_play().is_none(), "{seed}");
            assert_eq!(Report::of(state).result, game.result, "{seed}");
        }
        records.push(club.record_of(game, state, words));
    }
    assert!(records.is_empty() || wuzi_record::write(&records, Format::Sgf).is_ok(), "{seed}");
    for player in 0..club.size() {
        MemberView::new(club, shared.rankings(), player, words);
    }
    OrganiserView::new(
        club,
        shared.rankings(),
        &HashSet::new(),
        &Address::of_loopback(1),
        today(),
        words,
    );
    shared.members_bulletin(Language::Zh);
    club.standings_csv(None);
}

#[test]
fn no_request_puts_a_club_out_of_step_and_only_the_organiser_changes_a_result() {
    let mut rounds_paired = 0;
    for (seed, mut rng) in seeds(8) {
        let rng = &mut rng;
        let mut evening = Evening::new(terms(seed, rng), 6, None);
        let swiss = json!({ "action": "tournament", "system": "swiss", "rounds": 9 });
        evening.ask(evening.organiser, swiss).unwrap();
        for step in 0..400 {
            act_at_a_table(&mut evening, rng);
            let message = json!({ "type": "request", "request": request(&mut evening, rng) });
            let text =
                if rng.random_bool(0.3) { damaged(message, rng) } else { message.to_string() };
            if let Ok(ToServer::Request { request }) = socket::parse(&text) {
                let is_round = matches!(request, Request::Rounds { .. });
                let other = *[evening.code].iter().chain(&evening.members).nth(step % 7).unwrap();
                evening.rooms.commit().unwrap();
                let before = evening.json()["rounds"].clone();
                if let Ok(Some(token)) = evening.ask(other, json!(request)) {
                    evening.members.push(ClubKey::Token(token));
                }
                assert_eq!(evening.json()["rounds"], before, "{seed}: {text}");
                // A deed shares the organiser's batch, which the disk sometimes refuses.
                act_at_a_table(&mut evening, rng);
                evening.rooms.storage.refuse_writes(rng.random_ratio(1, 10));
                let is_done = evening.ask(evening.organiser, json!(request)).is_ok();
                evening.rooms.storage.refuse_writes(false);
                evening.rooms.commit().unwrap();
                rounds_paired += usize::from(is_round && is_done);
            }
            wait(&mut evening.rooms, rng.random_range(1..8000));
            if step % 20 == 0 {
                check(&mut evening, seed);
            }
        }
    }
    assert!(rounds_paired > 20, "{rounds_paired}");
}

#[test]
fn a_damaged_greeting_opens_no_club() {
    let mut evening = Evening::new(json!({ "size": "15", "rule": "renju" }), 1, None);
    let greeting =
        json!({ "type": "club", "version": 3, "key": evening.organiser, "language": "en" });
    for (seed, mut rng) in seeds(2000) {
        let Ok(ToServer::Club(hello)) = socket::parse(&damaged(greeting.clone(), &mut rng)) else {
            continue;
        };
        let is_let_in = evening.rooms.find_club(hello.key).is_ok();
        assert_eq!(is_let_in, hello.key == evening.organiser, "{seed}");
    }
}
