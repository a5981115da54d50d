//! Seeded play and damaged messages, in both directions. `WUZI_FUZZ_ROUNDS` sets how many games
//! each test plays, and `WUZI_FUZZ_SEED` the seed of the first.

use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use wuzi_play::Seat;
use wuzi_record as record;
use wuzi_record::Format;
use wuzi_rules::{OpeningRule, Rule};
use wuzi_words::Language;

use super::socket;
use super::tests::{Club, enter, hello};
use crate::protocol::{ToClient, ToServer, to_json};
use crate::wording::words;
use crate::{Seen, about_player, news, question, text};

fn seeds(rounds: u64) -> impl Iterator<Item = (u64, SmallRng)> {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let first = setting("WUZI_FUZZ_SEED", 0);
    (first..first + setting("WUZI_FUZZ_ROUNDS", rounds)).map(|it| (it, SmallRng::seed_from_u64(it)))
}

/// Every opening rule in turn, and then other rules and boards.
fn terms(seed: u64, dice: &mut SmallRng) -> Value {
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
    json!({ "size": size, "rule": rule, "opening_rule": opening, "clock": clocks.choose(dice), "strict": dice.random_bool(0.5) })
}

/// Something that a page offers: a point, mostly near the centre, or one of its buttons.
fn offered(view: &Value, dice: &mut SmallRng) -> Option<Value> {
    let (board, list) = (&view["board"], |value: &Value| value.as_array().unwrap().clone());
    let buttons = list(&view[if dice.random_ratio(1, 25) { "actions" } else { "answers" }]);
    let deeds = Vec::from_iter(buttons.iter().map(|it| &it["deed"]).filter(|it| !it.is_null()));
    let deed = deeds.choose(dice).filter(|deed| ***deed != "resign" || dice.random_ratio(1, 5));
    let reach = dice.random_range(0..6);
    let mut near =
        |side: &Value| (side.as_i64().unwrap() / 2 + dice.random_range(-reach..=reach)).max(0);
    let point = json!([near(&board["width"]), near(&board["height"])]);
    let offer = list(&board["offers"]).choose(dice).filter(|_| dice.random_ratio(1, 6)).cloned();
    let place = view["aim"].is_object().then(|| json!({ "point": offer.unwrap_or(point) }));
    deed.map(|deed| (*deed).clone()).or(place)
}

/// Plays by what the pages offer, and hands each message of a player's log to `hear`.
fn play(seed: u64, dice: &mut SmallRng, mut hear: impl FnMut(&Club, ToClient, &mut SmallRng)) {
    let (mut club, mut sent) = (Club::new(terms(seed, dice), None), None);
    let mut most_stones = 0;
    // Flags, draws and resignations end many games within their openings.
    for step in 0.. {
        most_stones = most_stones.max(club.stones());
        assert!(step < 5000, "{seed} never got past the opening");
        if step >= 300 && most_stones >= 6 {
            break;
        }
        let player = dice.random_range(0..2);
        if let Some(deed) = offered(&club.view(player), dice) {
            let is_button = deed.get("point").is_none();
            assert!(club.act(player, deed.clone()).is_ok() || !is_button, "{seed}: {deed}");
        }
        club.wait(dice.random_range(0..300));
        sent = sent.filter(|_| !dice.random_ratio(1, 20));
        let pass = &club.players[0];
        let log = socket::log(&pass.room.borrow(), pass.visitor, &mut sent, club.hall.now);
        hear(&club, log, dice);
    }
}

/// Changes one value somewhere inside, and sometimes the text itself.
fn damaged(mut message: Value, dice: &mut SmallRng) -> String {
    let odd = json!([null, true, -1, 0, 1, 7, 100, 255, 256, 4294967295u32, u64::MAX, 1e300, "", "first", "second",
        "pass", "resign", "100x100", "3", "renju", "taraguchi-10", "\u{202e}<i>\0", [], [0, 0], [255, 255], {},
        { "clock": true }, { "agree": "undo" }, { "agree": "rematch" }, { "decide": "confirm" },
        { "decide": { "declare": 0 } }, { "decide": { "offer": [200, 3] } }, { "total": { "seconds": 0, "increment": 0 } }]);
    let mut at = &mut message;
    while !dice.random_ratio(1, 6) {
        let count = at.as_array().map(Vec::len).or(at.as_object().map(|it| it.len())).unwrap_or(0);
        if count == 0 {
            break;
        }
        let index = dice.random_range(0..count);
        at = match at {
            Value::Object(fields) => fields.values_mut().nth(index).unwrap(),
            items => &mut items[index],
        };
    }
    *at = odd.as_array().unwrap().choose(dice).unwrap().clone();
    let mut bytes = message.to_string().into_bytes();
    if dice.random_ratio(1, 8) {
        let index = dice.random_range(0..bytes.len());
        bytes[index] = dice.random();
    }
    String::from_utf8_lossy(&bytes).into()
}

#[test]
fn every_button_works_under_every_rule_and_a_client_ends_with_the_servers_game() {
    for (seed, mut dice) in seeds(14) {
        let mut seen = None;
        play(seed, &mut dice, |club, log, _| {
            let Ok(ToClient::Log(log)) = serde_json::from_str(&to_json(&log)) else { panic!() };
            let (next, _) = Seen::after(seen.take(), *log).unwrap();
            let room = club.players[0].room.borrow();
            assert_eq!(next.table.game().record(), room.table.game().record(), "{seed}");
            seen = Some(next);
        });
    }
}

#[test]
fn a_lying_server_harms_no_client() {
    for (seed, mut dice) in seeds(6) {
        let (mut seen, words) = (None::<Seen>, words(Language::Zh));
        play(seed, &mut dice, |_, log, dice| {
            for lie in [(); 4].map(|()| damaged(json!(log), dice)) {
                let Ok(ToClient::Log(lie)) = serde_json::from_str(&lie) else { continue };
                let Some((fooled, _)) = Seen::after(seen.clone(), *lie) else { continue };
                let game = fooled.game();
                let _ = (
                    news(words, &fooled.table, &game),
                    question(words, &fooled.table, &game, fooled.seating),
                );
                for seat in Seat::BOTH {
                    about_player(words, &game, seat, fooled.presence[seat]);
                    fooled.time_left(seat, Duration::from_secs(1)).map(text::clock_time);
                }
                let file = record::write(&[game.record().clone()], Format::Wuzi).unwrap().bytes;
                let read =
                    record::read_bytes(&file, Some(Format::Wuzi), Default::default()).unwrap();
                assert!(read.games[0].main_moves().eq(game.record().main_moves()), "{seed}");
            }
            let ToClient::Log(log) = log else { panic!() };
            seen = Seen::after(seen.take(), *log).map(|(seen, _)| seen);
        });
    }
}

#[test]
fn damaged_messages_harm_no_server_and_an_onlooker_changes_nothing() {
    for (seed, mut dice) in seeds(14) {
        let dice = &mut dice;
        let mut club = Club::new(terms(seed, dice), None);
        let [onlooker, host] = [club.keys.watch, club.keys.host]
            .map(|it| enter(&mut club.hall, &hello(it, 5)).unwrap());
        for _ in 0..400 {
            let player = dice.random_range(0..2);
            let view = club.view(player);
            let act = json!({ "type": "act", "seen": view["seen"], "deed": offered(&view, dice) });
            let others = [
                json!({ "type": "name", "name": "李" }),
                json!({ "type": "sit" }),
                json!({ "type": "ask-for-seat" }),
                json!({ "type": "answer-request", "request": 3, "agree": true }),
                json!({ "type": "change", "terms": terms(dice.random_range(0..14), dice), "first": "second" }),
                json!({ "type": "make", "version": 1, "terms": terms(seed, dice) }),
                json!(ToServer::Hello(hello(club.keys.watch, 5))),
            ];
            let message = if dice.random_bool(0.7) { &act } else { others.choose(dice).unwrap() };
            let text = if dice.random_bool(0.6) {
                damaged(message.clone(), dice)
            } else {
                message.to_string()
            };
            let Ok(said) = socket::parse(&text) else { continue };
            let before = club.view(0);
            let _ = club.say(&onlooker, json!(said));
            assert_eq!(club.view(0), before, "{seed}: {text}");
            let by = if dice.random_ratio(1, 5) { &host } else { &club.players[player] }.clone();
            let _ = club.say(&by, json!(said));
            club.wait(dice.random_range(0..100));
        }
        let room = club.players[0].room.borrow().clone();
        let stored = super::room::Room::restore(room.head(), room.table.log().to_vec()).unwrap();
        assert_eq!(stored.table.game().record(), room.table.game().record(), "{seed}");
    }
}
