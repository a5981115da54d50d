//! Seeded play and damaged messages, in both directions. `WUZI_FUZZ_ROUNDS` sets how many games
//! each test plays, and `WUZI_FUZZ_SEED` the seed of the first.

use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use wuzi_play::Seat;
use wuzi_record as record;
use wuzi_record::{Format, Reader};
use wuzi_rules::{OpeningRule, Rule};
use wuzi_words::Language;

use super::{Fixture, enter, hello};
use crate::Snapshot;
use crate::protocol::{ToClient, ToServer, to_json};
use crate::server::room::Room;
use crate::server::socket;
use crate::text::{about_player, news, question, words};

pub fn seeds(rounds: u64) -> impl Iterator<Item = (u64, SmallRng)> {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let first = setting("WUZI_FUZZ_SEED", 0);
    (first..first + setting("WUZI_FUZZ_ROUNDS", rounds))
        .map(|seed| (seed, SmallRng::seed_from_u64(seed)))
}

/// Returns the terms for a seed: every opening rule in turn, and then other rules and boards.
pub fn terms(seed: u64, rng: &mut SmallRng) -> Value {
    let clocks = [
        json!(null),
        json!({ "per-move": { "seconds": 9 } }),
        json!({ "total": { "seconds": 90, "increment": 1 } }),
    ];
    let opening = OpeningRule::ALL.get(seed as usize % 14);
    let (size, rule) = match opening {
        Some(opening) => ("15", if opening.is_for_renju() { Rule::Renju } else { Rule::Standard }),
        None => [
            ("3", Rule::Freestyle),
            ("7x5", Rule::Caro),
            ("7", Rule::Renju),
            ("30", Rule::Freestyle),
            ("5", Rule::Standard),
        ][seed as usize % 14 - 9],
    };
    json!({ "size": size, "rule": rule, "opening_rule": opening, "clock": clocks.choose(rng), "strict": rng.random_bool(0.5) })
}

/// Picks something that a page offers: a point, mostly near the centre, or one of its buttons.
pub fn offered(view: &Value, rng: &mut SmallRng) -> Option<Value> {
    let board = &view["board"];
    let list = |value: &Value| value.as_array().unwrap().clone();
    let buttons = list(&view[if rng.random_ratio(1, 25) { "actions" } else { "answers" }]);
    let commands = Vec::from_iter(
        buttons.iter().map(|button| &button["deed"]).filter(|command| !command.is_null()),
    );
    let command =
        commands.choose(rng).filter(|command| ***command != "resign" || rng.random_ratio(1, 5));
    let reach = rng.random_range(0..6);
    let mut near =
        |side: &Value| (side.as_i64().unwrap() / 2 + rng.random_range(-reach..=reach)).max(0);
    let point = json!([near(&board["width"]), near(&board["height"])]);
    let offer = list(&board["offers"]).choose(rng).filter(|_| rng.random_ratio(1, 6)).cloned();
    let place = view["aim"].is_object().then(|| json!({ "point": offer.unwrap_or(point) }));
    command.map(|command| (*command).clone()).or(place)
}

/// Plays by what the pages offer, and hands each message of a player's log to `receive`.
fn play(seed: u64, rng: &mut SmallRng, mut receive: impl FnMut(&Fixture, ToClient, &mut SmallRng)) {
    let mut fixture = Fixture::new(terms(seed, rng), None);
    let mut sent = None;
    let mut most_stones = 0;
    // Flags, draws and resignations end many games within their openings.
    for step in 0.. {
        most_stones = most_stones.max(fixture.stones());
        assert!(step < 5000, "{seed} never got past the opening");
        if step >= 300 && most_stones >= 6 {
            break;
        }
        let player = rng.random_range(0..2);
        if let Some(command) = offered(&fixture.view(player), rng) {
            let is_button = command.get("point").is_none();
            assert!(
                fixture.act(player, command.clone()).is_ok() || !is_button,
                "{seed}: {command}"
            );
        }
        fixture.wait(rng.random_range(0..300));
        sent = sent.filter(|_| !rng.random_ratio(1, 20));
        let subscription = &fixture.players[0];
        let log = socket::game::log(
            &subscription.room.borrow(),
            subscription.visitor,
            &mut sent,
            fixture.rooms.now,
        );
        receive(&fixture, log, rng);
    }
}

/// Changes one value somewhere inside, and sometimes the text itself.
pub fn damaged(mut message: Value, rng: &mut SmallRng) -> String {
    let odd = json!([null, true, -1, 0, 1, 7, 100, 255, 256, 4294967295u32, u64::MAX, 1e300, "", "first", "second",
        "pass", "resign", "100x100", "3", "renju", "taraguchi-10", "\u{202e}<i>\0", [], [0, 0], [255, 255], {},
        { "clock": true }, { "agree": "undo" }, { "agree": "rematch" }, { "decide": "confirm" },
        { "decide": { "declare": 0 } }, { "decide": { "offer": [200, 3] } }, { "total": { "seconds": 0, "increment": 0 } }]);
    let mut at = &mut message;
    while !rng.random_ratio(1, 6) {
        let count =
            at.as_array().map(Vec::len).or(at.as_object().map(|fields| fields.len())).unwrap_or(0);
        if count == 0 {
            break;
        }
        let index = rng.random_range(0..count);
        at = match at {
            Value::Object(fields) => fields.values_mut().nth(index).unwrap(),
            items => &mut items[index],
        };
    }
    *at = odd.as_array().unwrap().choose(rng).unwrap().clone();
    let mut bytes = message.to_string().into_bytes();
    if rng.random_ratio(1, 8) {
        let index = rng.random_range(0..bytes.len());
        bytes[index] = rng.random();
    }
    String::from_utf8_lossy(&bytes).into()
}

#[test]
fn every_button_works_under_every_rule_and_a_client_ends_with_the_servers_game() {
    for (seed, mut rng) in seeds(14) {
        let mut seen = None;
        play(seed, &mut rng, |fixture, log, _| {
            let Ok(ToClient::Log(log)) = serde_json::from_str(&to_json(&log)) else { panic!() };
            let (next, _) = Snapshot::updated(seen.take(), *log).unwrap();
            let room = fixture.players[0].room.borrow();
            assert_eq!(next.state.game().record(), room.state.game().record(), "{seed}");
            seen = Some(next);
        });
    }
}

#[test]
fn a_lying_server_harms_no_client() {
    for (seed, mut rng) in seeds(6) {
        let mut seen: Option<Snapshot> = None;
        let words = words(Language::Zh);
        play(seed, &mut rng, |_, log, rng| {
            for lie in [(); 4].map(|()| damaged(json!(log), rng)) {
                let Ok(ToClient::Log(lie)) = serde_json::from_str(&lie) else { continue };
                let Some((fooled, _)) = Snapshot::updated(seen.clone(), *lie) else { continue };
                let game = fooled.game();
                news(words, &fooled.state, &game);
                question(words, &fooled.state, &game, fooled.seating);
                for seat in Seat::BOTH {
                    about_player(words, &fooled.state, &game, seat, fooled.presence[seat]);
                    fooled.time_left(seat, Duration::from_secs(1)).map(wuzi_words::clock_time);
                }
                let file = record::write(&[game.record().clone()], Format::Wuzi).unwrap().bytes;
                let read = Reader::default().read_bytes(&file, Some(Format::Wuzi)).unwrap();
                assert!(read.games[0].main_moves().eq(game.record().main_moves()), "{seed}");
            }
            let ToClient::Log(log) = log else { panic!() };
            seen = Snapshot::updated(seen.take(), *log).map(|(seen, _)| seen);
        });
    }
}

#[test]
fn damaged_messages_harm_no_server_and_an_onlooker_changes_nothing() {
    for (seed, mut rng) in seeds(14) {
        let rng = &mut rng;
        let mut fixture = Fixture::new(terms(seed, rng), None);
        let [onlooker, host] = [fixture.keys.watch, fixture.keys.host]
            .map(|token| enter(&mut fixture.rooms, &hello(token, 5)).unwrap());
        for _ in 0..400 {
            let player = rng.random_range(0..2);
            let view = fixture.view(player);
            let act = json!({ "type": "act", "seen": view["seen"], "deed": offered(&view, rng) });
            let others = [
                json!({ "type": "name", "name": "李" }),
                json!({ "type": "sit" }),
                json!({ "type": "ask-for-seat" }),
                json!({ "type": "answer-request", "request": 3, "agree": true }),
                json!({ "type": "change", "terms": terms(rng.random_range(0..14), rng), "first": "second" }),
                json!({ "type": "make", "version": 1, "terms": terms(seed, rng) }),
                json!(ToServer::Hello(hello(fixture.keys.watch, 5))),
            ];
            let message = if rng.random_bool(0.7) { &act } else { others.choose(rng).unwrap() };
            let text = if rng.random_bool(0.6) {
                damaged(message.clone(), rng)
            } else {
                message.to_string()
            };
            let Ok(message) = socket::parse(&text) else { continue };
            let before = fixture.view(0);
            let _ = fixture.say(&onlooker, json!(message));
            assert_eq!(fixture.view(0), before, "{seed}: {text}");
            let by = if rng.random_ratio(1, 5) { &host } else { &fixture.players[player] }.clone();
            let _ = fixture.say(&by, json!(message));
            fixture.wait(rng.random_range(0..100));
        }
        let room = fixture.players[0].room.borrow().clone();
        let stored = Room::restore(room.head(), room.state.log().to_vec()).unwrap();
        assert_eq!(stored.state.game().record(), room.state.game().record(), "{seed}");
    }
}
