//! Tests of the rooms, with the time told to them and no network.

mod club;
mod club_fuzz;
mod fuzz;
mod seats;
mod storage;

use std::net::IpAddr;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use wuzi_play::Seat;
use wuzi_words::Language;

use super::room::RequestError;
use super::rooms::{Rooms, Subscription};
use super::storage::Storage;
use super::{Limits, StartError, socket};
use crate::log::Time;
use crate::protocol::{Hello, ToServer, VERSION};
use crate::{ErrorCode, Keys, Token};

const LIMITS: Limits = Limits {
    games: 3,
    connections: 10,
    idle: Duration::from_secs(7 * 86_400),
    deletes_abandoned: false,
};
const HOUR: Time = 3_600_000;

/// A server's rooms, with one game in which both players are seated.
pub struct Fixture {
    pub rooms: Rooms,
    pub keys: Keys,
    /// The players, in the order of their links.
    pub players: [Subscription; 2],
    /// The addresses that messages come from. Loopback has none.
    clients: Vec<IpAddr>,
}

fn open(file: Option<&Path>) -> Rooms {
    open_with(file, LIMITS)
}

fn open_with(file: Option<&Path>, limits: Limits) -> Rooms {
    let (storage, loaded) = Storage::open(file).unwrap();
    let mut rooms = Rooms::new(storage, loaded, limits);
    rooms.commit().unwrap();
    rooms
}

pub fn hello(token: Token, device: u8) -> Hello {
    let device = format!("{device:032}").parse().unwrap();
    Hello {
        version: VERSION,
        token,
        device,
        again: false,
        sit: true,
        host: None,
        name: None,
        language: None,
    }
}

pub fn enter(rooms: &mut Rooms, hello: &Hello) -> Result<Subscription, ErrorCode> {
    let subscription = rooms.enter(hello, &[]);
    rooms.commit().unwrap();
    subscription
}

fn sit(mut rooms: Rooms, keys: Keys) -> Fixture {
    let players =
        Seat::BOTH.map(|link| enter(&mut rooms, &hello(keys.seats[link], link as u8)).unwrap());
    Fixture { rooms, keys, players, clients: Vec::new() }
}

impl Fixture {
    pub fn new(terms: Value, file: Option<&Path>) -> Self {
        Self::in_rooms(open(file), terms)
    }

    fn in_rooms(mut rooms: Rooms, terms: Value) -> Self {
        let keys = rooms.make(serde_json::from_value(terms).unwrap(), Vec::new()).unwrap();
        rooms.commit().unwrap();
        sit(rooms, keys)
    }

    fn gomoku() -> Self {
        Self::new(json!({ "size": "15", "rule": "freestyle" }), None)
    }

    fn with_clock(file: Option<&Path>) -> Self {
        let clock = json!({ "total": { "seconds": 60, "increment": 0 } });
        Self::new(json!({ "size": "15", "rule": "freestyle", "clock": clock }), file)
    }

    pub fn view_of(&self, subscription: &Subscription) -> Value {
        let view = socket::game::view(
            &subscription.room.borrow(),
            subscription.visitor,
            Language::En,
            true,
            self.rooms.now,
        );
        serde_json::from_str(&view).unwrap()
    }

    pub fn view(&self, player: usize) -> Value {
        self.view_of(&self.players[player])
    }

    pub fn say(&mut self, by: &Subscription, message: Value) -> Result<(), RequestError> {
        let message: ToServer = serde_json::from_value(message).unwrap();
        let result = self.rooms.handle(by.id, by.visitor, &self.clients, message);
        self.rooms.commit().map_or(Err(ErrorCode::NotStored.into()), |()| result)
    }

    fn act_after(
        &mut self,
        seen: &Value,
        player: usize,
        command: Value,
    ) -> Result<(), RequestError> {
        self.say(
            &self.players[player].clone(),
            json!({ "type": "act", "seen": seen, "deed": command }),
        )
    }

    pub fn act(&mut self, player: usize, command: Value) -> Result<(), RequestError> {
        self.act_after(&self.view(player)["seen"], player, command)
    }

    fn place(&mut self, player: usize, x: u8, y: u8) {
        self.act(player, json!({ "point": [x, y] })).unwrap();
    }

    /// Ends the game, and returns the server's answer to the consent to another.
    fn resign_and_rematch(&mut self) -> Result<(), RequestError> {
        self.act(0, json!("resign")).unwrap();
        self.act(0, json!({ "ask": "rematch" })).unwrap();
        self.act(1, json!({ "agree": "rematch" }))
    }

    pub fn stones(&self) -> usize {
        self.players[0].room.borrow().state.game().game().stone_count()
    }

    /// Returns the time on the player's own clock, in milliseconds.
    fn left(&self, player: usize) -> u64 {
        self.view(player)["players"][1]["left"].as_u64().unwrap()
    }

    fn leave(&mut self, subscription: &Subscription) {
        self.rooms.leave(subscription.id, subscription.visitor);
        self.rooms.commit().unwrap();
    }

    fn leave_all(&mut self) {
        for subscription in self.players.clone() {
            self.leave(&subscription);
        }
    }

    pub fn wait(&mut self, time: Time) {
        wait(&mut self.rooms, time);
    }
}

/// Lets time pass, waking the rooms as the server's thread would.
fn wait(rooms: &mut Rooms, time: Time) {
    let end = rooms.now + time;
    while rooms.now < end {
        let left = end - rooms.now;
        let step = rooms.next_wait().unwrap_or(left).clamp(1, left);
        rooms.pass_time(step, step);
        rooms.commit().unwrap();
    }
}

#[test]
fn a_command_sent_twice_counts_once_even_where_a_second_would_be_legal() {
    let mut fixture = Fixture::new(
        json!({ "size": "15", "rule": "renju", "opening_rule": "taraguchi-10" }),
        None,
    );
    let twice = |fixture: &mut Fixture, command: Value| {
        let player = usize::from(fixture.view(1)["players"][1]["active"] == true);
        let seen = fixture.view(player)["seen"].clone();
        for _ in 0..2 {
            fixture.act_after(&seen, player, command.clone()).unwrap();
        }
    };
    for point in [[7, 7], [7, 6], [9, 5]] {
        twice(&mut fixture, json!({ "point": point }));
        twice(&mut fixture, json!({ "decide": { "choose": "stay" } }));
    }
    twice(&mut fixture, json!({ "point": [8, 8] }));
    twice(&mut fixture, json!({ "decide": { "choose": "offer-ten" } }));
    twice(&mut fixture, json!({ "point": [1, 1] }));
    assert_eq!((fixture.stones(), &fixture.view(1)["board"]["offers"]), (4, &json!([[1, 1]])));
}

#[test]
fn a_command_for_a_position_that_has_gone_is_refused() {
    let mut fixture = Fixture::gomoku();
    fixture.place(0, 7, 7);
    fixture.place(1, 7, 6);
    let seen = fixture.view(1)["seen"].clone();
    fixture.place(0, 8, 8);
    assert_eq!(
        fixture.act_after(&seen, 1, json!({ "ask": "undo" })),
        Err(ErrorCode::TooLate.into())
    );
    let seen = fixture.view(1)["seen"].clone();
    fixture.act(0, json!({ "ask": "draw" })).unwrap();
    assert_eq!(
        fixture.act_after(&seen, 1, json!({ "agree": "draw" })),
        Err(ErrorCode::TooLate.into())
    );
    fixture.act_after(&seen, 1, json!({ "point": [0, 0] })).unwrap();
    assert_eq!(fixture.view(1)["question"], Value::Null, "playing on declines");
}

#[test]
fn undo_needs_consent_and_goes_back_to_the_askers_turn_with_its_clock() {
    let mut fixture = Fixture::with_clock(None);
    fixture.place(0, 7, 7);
    fixture.wait(7000);
    fixture.place(1, 7, 6);
    fixture.wait(5000);
    fixture.act(0, json!({ "ask": "undo" })).unwrap();
    assert!(fixture.act(0, json!({ "agree": "undo" })).is_err());
    assert_eq!(fixture.view(1)["question"], "Friend asks to take a move back.");
    fixture.act(1, json!({ "decline": "undo" })).unwrap();
    assert_eq!(fixture.view(0)["news"], "Friend says no: the move stays.");
    assert!(fixture.act(0, json!({ "ask": "undo" })).is_err(), "once for each position");
    fixture.place(0, 8, 8);
    fixture.place(1, 9, 9);
    fixture.act(0, json!({ "ask": "undo" })).unwrap();
    fixture.wait(9000);
    fixture.act(1, json!({ "agree": "undo" })).unwrap();
    assert_eq!((fixture.stones(), fixture.left(0), fixture.left(1)), (2, 60_000, 53_000));
    assert_eq!(fixture.view(0)["title"], "Your move");
}

#[test]
fn a_draw_offer_outlives_the_move_of_its_maker() {
    let mut fixture = Fixture::gomoku();
    fixture.act(0, json!({ "ask": "draw" })).unwrap();
    fixture.place(0, 7, 7);
    fixture.act(1, json!({ "agree": "draw" })).unwrap();
    assert_eq!(fixture.view(0)["detail"], "The players agreed to a draw");
}

#[test]
fn a_rematch_changes_colours_and_keeps_links_names_and_score() {
    let mut fixture = Fixture::gomoku();
    fixture
        .say(&fixture.players[0].clone(), json!({ "type": "name", "name": " <b>李\n明 " }))
        .unwrap();
    let before = fixture.view(1)["seen"].clone();
    fixture.act(1, json!("resign")).unwrap();
    fixture.act(1, json!({ "ask": "rematch" })).unwrap();
    fixture.act(0, json!({ "ask": "rematch" })).unwrap();
    fixture.act_after(&before, 1, json!("resign")).unwrap();
    let view = fixture.view(1);
    let other = &view["players"][0];
    assert_eq!(
        json!([other["name"], other["color"], other["score"]]),
        json!(["<b>李 明", "white", 1])
    );
    assert_eq!(view["title"], "Your move");
}

#[test]
fn a_flag_falls_with_nobody_acting_and_a_late_move_does_not_count() {
    let mut fixture = Fixture::with_clock(None);
    fixture.place(0, 7, 7);
    fixture.wait(59_999);
    assert_eq!(fixture.view(1)["file"], Value::Null);
    fixture.rooms.now += 1;
    assert!(fixture.act(1, json!({ "point": [7, 6] })).is_err());
    assert_eq!(
        (fixture.stones(), &fixture.view(1)["detail"]),
        (1, &json!("White ran out of time"))
    );
    let mut fixture = Fixture::with_clock(None);
    fixture.place(0, 7, 7);
    fixture.wait(60_000);
    assert_eq!(fixture.view(0)["title"], "You win");
}

#[test]
fn a_restart_keeps_the_game_and_the_seats_and_charges_nobody() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games");
    let mut fixture = Fixture::with_clock(Some(&file));
    assert!(matches!(Storage::open(Some(&file)), Err(StartError::InUse(_))));
    fixture.place(0, 7, 7);
    fixture.wait(20_400);
    let keys = fixture.keys;
    drop(fixture);
    let mut rooms = open(Some(&file));
    rooms.now += 4000;
    let stranger = Hello { version: 1, ..hello(keys.seats[Seat::Second], 9) };
    assert_eq!(enter(&mut rooms, &stranger).err(), Some(ErrorCode::SeatTaken));
    let mut fixture = sit(rooms, keys);
    assert_eq!((fixture.stones(), fixture.left(0), fixture.left(1)), (1, 60_000, 40_000));
    fixture.wait(1000);
    drop(fixture);
    drop(open(Some(&file)));
    // One who does not come back still loses on time.
    let mut rooms = open(Some(&file));
    let first = enter(&mut rooms, &hello(keys.seats[Seat::First], 0)).unwrap();
    let mut fixture = Fixture { rooms, keys, players: [first.clone(), first], clients: Vec::new() };
    fixture.wait(48_999);
    assert_eq!(fixture.view(0)["file"], Value::Null);
    fixture.wait(1);
    assert_eq!(fixture.view(0)["title"], "You win");
}

#[test]
fn only_the_host_frees_a_seat_and_its_device_does_not_come_back_by_itself() {
    let mut fixture = Fixture::gomoku();
    let keys = fixture.keys;
    let free = json!({ "type": "free", "link": "second" });
    let [onlooker, host] =
        [keys.watch, keys.host].map(|token| enter(&mut fixture.rooms, &hello(token, 7)).unwrap());
    for subscription in [&onlooker, &host] {
        let act = json!({ "type": "act", "seen": fixture.view(0)["seen"], "deed": "resign" });
        assert_eq!(fixture.say(subscription, act), Err(ErrorCode::NotAllowed.into()));
    }
    assert!(fixture.act(1, json!({ "point": [7, 7] })).is_err());
    for subscription in [onlooker, fixture.players[0].clone()] {
        assert_eq!(fixture.say(&subscription, free.clone()), Err(ErrorCode::NotAllowed.into()));
        let shown = fixture.view_of(&subscription).to_string();
        assert!(!shown.contains(&keys.seats[Seat::Second].to_string()));
        assert!(!shown.contains(&keys.host.to_string()));
    }
    fixture.say(&host, free).unwrap();
    assert_eq!(fixture.act(1, json!("resign")), Err(ErrorCode::NotAllowed.into()));
    let back = Hello { again: true, ..hello(keys.seats[Seat::Second], 1) };
    assert_eq!(enter(&mut fixture.rooms, &back).err(), Some(ErrorCode::Freed));
    assert!(enter(&mut fixture.rooms, &hello(keys.seats[Seat::Second], 8)).is_ok());
    assert_eq!(enter(&mut fixture.rooms, &back).err(), Some(ErrorCode::SeatTaken));
}

#[test]
fn a_move_that_cannot_be_stored_is_refused_and_shown_to_nobody() {
    let mut fixture = Fixture::gomoku();
    fixture.rooms.storage.refuse_writes(true);
    assert_eq!(fixture.act(0, json!({ "point": [7, 7] })), Err(ErrorCode::NotStored.into()));
    assert_eq!(fixture.stones(), 0);
    fixture.rooms.storage.refuse_writes(false);
    fixture.place(0, 7, 7);
    assert_eq!(fixture.stones(), 1);
}

#[test]
fn a_log_stays_bounded_and_one_who_fills_it_stops_nobodys_move() {
    let mut fixture =
        Fixture::new(json!({ "size": "15", "rule": "standard", "opening_rule": "swap2" }), None);
    let subscription = fixture.players[1].clone();
    let rename = |n: &u32| json!({ "type": "name", "name": n.to_string() });
    assert_eq!((0..1100).filter(|n| fixture.say(&subscription, rename(n)).is_ok()).count(), 1000);
    for x in [7, 8, 9] {
        fixture.place(0, x, 7);
    }
    fixture.act(1, json!({ "decide": { "choose": "swap" } })).unwrap();
    let mut fixture = Fixture::gomoku();
    fixture.act(1, json!("resign")).unwrap();
    let declined = |n: &usize| {
        let asked = fixture.act(n % 2, json!({ "ask": "rematch" }));
        asked.and_then(|()| fixture.act(1 - n % 2, json!({ "decline": "rematch" }))).is_ok()
    };
    assert_eq!((0..2100).filter(declined).count(), 2000);
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games");
    rusqlite::Connection::open(&file).unwrap().pragma_update(None, "user_version", 99).unwrap();
    for bytes in [std::fs::read(&file).unwrap(), b"not a database".repeat(99)] {
        std::fs::write(&file, &bytes).unwrap();
        let (_, loaded) = Storage::open(Some(&file)).unwrap();
        assert_eq!(std::fs::read(loaded.set_aside.unwrap()).unwrap(), bytes);
    }
}
