//! The hall, with the time told to it and no network.

mod keeping;
mod seats;

use std::net::IpAddr;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use wuzi_play::Seat;
use wuzi_words::Language;

use super::hall::{Hall, Pass};
use super::journal::Journal;
use super::room::Rejection;
use super::{Limits, StartError, socket};
use crate::protocol::{Hello, ToServer, VERSION};
use crate::table::Time;
use crate::{Keys, Token, Why};

const LIMITS: Limits = Limits {
    games: 3,
    connections: 10,
    idle: Duration::from_secs(7 * 86_400),
    deletes_abandoned: false,
};
const HOUR: Time = 3_600_000;

pub struct Club {
    pub hall: Hall,
    pub keys: Keys,
    /// By link.
    pub players: [Pass; 2],
    /// The addresses that messages come from. Loopback has none.
    clients: Vec<IpAddr>,
}

fn open(file: Option<&Path>) -> Hall {
    open_with(file, LIMITS)
}

fn open_with(file: Option<&Path>, limits: Limits) -> Hall {
    let (journal, stored) = Journal::open(file).unwrap();
    let mut hall = Hall::new(journal, stored, limits);
    hall.commit().unwrap();
    hall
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

pub fn enter(hall: &mut Hall, hello: &Hello) -> Result<Pass, Why> {
    let pass = hall.enter(hello, &[]);
    hall.commit().unwrap();
    pass
}

fn sit(mut hall: Hall, keys: Keys) -> Club {
    let players =
        Seat::BOTH.map(|link| enter(&mut hall, &hello(keys.seats[link], link as u8)).unwrap());
    Club { hall, keys, players, clients: Vec::new() }
}

impl Club {
    pub fn new(terms: Value, file: Option<&Path>) -> Self {
        Self::in_hall(open(file), terms)
    }

    fn in_hall(mut hall: Hall, terms: Value) -> Self {
        let keys = hall.make(serde_json::from_value(terms).unwrap(), Vec::new()).unwrap();
        hall.commit().unwrap();
        sit(hall, keys)
    }

    fn gomoku() -> Self {
        Self::new(json!({ "size": "15", "rule": "freestyle" }), None)
    }

    fn with_clock(file: Option<&Path>) -> Self {
        let clock = json!({ "total": { "seconds": 60, "increment": 0 } });
        Self::new(json!({ "size": "15", "rule": "freestyle", "clock": clock }), file)
    }

    pub fn view_of(&self, pass: &Pass) -> Value {
        let view = socket::view(&pass.room.borrow(), pass.visitor, Language::En, self.hall.now);
        serde_json::from_str(&view).unwrap()
    }

    pub fn view(&self, player: usize) -> Value {
        self.view_of(&self.players[player])
    }

    pub fn say(&mut self, by: &Pass, message: Value) -> Result<(), Rejection> {
        let said: ToServer = serde_json::from_value(message).unwrap();
        let heard = self.hall.hear(by.id, by.visitor, &self.clients, said);
        self.hall.commit().map_or(Err(Why::NotStored.into()), |()| heard)
    }

    fn act_after(&mut self, seen: &Value, player: usize, deed: Value) -> Result<(), Rejection> {
        self.say(
            &self.players[player].clone(),
            json!({ "type": "act", "seen": seen, "deed": deed }),
        )
    }

    pub fn act(&mut self, player: usize, deed: Value) -> Result<(), Rejection> {
        self.act_after(&self.view(player)["seen"], player, deed)
    }

    fn place(&mut self, player: usize, x: u8, y: u8) {
        self.act(player, json!({ "point": [x, y] })).unwrap();
    }

    /// Ends the game, and gives the answer to the consent to another.
    fn resign_and_rematch(&mut self) -> Result<(), Rejection> {
        self.act(0, json!("resign")).unwrap();
        self.act(0, json!({ "ask": "rematch" })).unwrap();
        self.act(1, json!({ "agree": "rematch" }))
    }

    pub fn stones(&self) -> usize {
        self.players[0].room.borrow().table.game().game().stone_count()
    }

    /// The player's own clock, in milliseconds.
    fn left(&self, player: usize) -> u64 {
        self.view(player)["players"][1]["left"].as_u64().unwrap()
    }

    fn leave(&mut self, pass: &Pass) {
        self.hall.leave(pass.id, pass.visitor);
        self.hall.commit().unwrap();
    }

    fn leave_all(&mut self) {
        for pass in self.players.clone() {
            self.leave(&pass);
        }
    }

    pub fn wait(&mut self, time: Time) {
        wait(&mut self.hall, time);
    }
}

/// Wakes as the server's thread would.
fn wait(hall: &mut Hall, time: Time) {
    let end = hall.now + time;
    while hall.now < end {
        let left = end - hall.now;
        let step = hall.next_wait().unwrap_or(left).clamp(1, left);
        hall.pass_time(step, step);
        hall.commit().unwrap();
    }
}

#[test]
fn a_deed_sent_twice_counts_once_even_where_a_second_would_be_legal() {
    let mut club =
        Club::new(json!({ "size": "15", "rule": "renju", "opening_rule": "taraguchi-10" }), None);
    let twice = |club: &mut Club, deed: Value| {
        let player = usize::from(club.view(1)["players"][1]["active"] == true);
        let seen = club.view(player)["seen"].clone();
        (0..2).for_each(|_| club.act_after(&seen, player, deed.clone()).unwrap());
    };
    for point in [[7, 7], [7, 6], [9, 5]] {
        twice(&mut club, json!({ "point": point }));
        twice(&mut club, json!({ "decide": { "choose": "stay" } }));
    }
    twice(&mut club, json!({ "point": [8, 8] }));
    twice(&mut club, json!({ "decide": { "choose": "offer-ten" } }));
    twice(&mut club, json!({ "point": [1, 1] }));
    assert_eq!((club.stones(), &club.view(1)["board"]["offers"]), (4, &json!([[1, 1]])));
}

#[test]
fn a_deed_for_a_position_that_has_gone_is_refused() {
    let mut club = Club::gomoku();
    club.place(0, 7, 7);
    club.place(1, 7, 6);
    let seen = club.view(1)["seen"].clone();
    club.place(0, 8, 8);
    assert_eq!(club.act_after(&seen, 1, json!({ "ask": "undo" })), Err(Why::TooLate.into()));
    let seen = club.view(1)["seen"].clone();
    club.act(0, json!({ "ask": "draw" })).unwrap();
    assert_eq!(club.act_after(&seen, 1, json!({ "agree": "draw" })), Err(Why::TooLate.into()));
    club.act_after(&seen, 1, json!({ "point": [0, 0] })).unwrap();
    assert_eq!(club.view(1)["question"], Value::Null, "playing on declines");
}

#[test]
fn undo_needs_consent_and_goes_back_to_the_askers_turn_with_its_clock() {
    let mut club = Club::with_clock(None);
    club.place(0, 7, 7);
    club.wait(7000);
    club.place(1, 7, 6);
    club.wait(5000);
    club.act(0, json!({ "ask": "undo" })).unwrap();
    assert!(club.act(0, json!({ "agree": "undo" })).is_err());
    assert_eq!(club.view(1)["question"], "Friend asks to take a move back.");
    club.act(1, json!({ "decline": "undo" })).unwrap();
    assert_eq!(club.view(0)["news"], "Friend says no: the move stays.");
    assert!(club.act(0, json!({ "ask": "undo" })).is_err(), "once for each position");
    club.place(0, 8, 8);
    club.place(1, 9, 9);
    club.act(0, json!({ "ask": "undo" })).unwrap();
    club.wait(9000);
    club.act(1, json!({ "agree": "undo" })).unwrap();
    assert_eq!((club.stones(), club.left(0), club.left(1)), (2, 60_000, 53_000));
    assert_eq!(club.view(0)["title"], "Your move");
}

#[test]
fn a_draw_offer_outlives_the_move_of_its_maker() {
    let mut club = Club::gomoku();
    club.act(0, json!({ "ask": "draw" })).unwrap();
    club.place(0, 7, 7);
    club.act(1, json!({ "agree": "draw" })).unwrap();
    assert_eq!(club.view(0)["detail"], "The players agreed to a draw");
}

#[test]
fn a_rematch_changes_colours_and_keeps_links_names_and_score() {
    let mut club = Club::gomoku();
    club.say(&club.players[0].clone(), json!({ "type": "name", "name": " <b>李\n明 " })).unwrap();
    let before = club.view(1)["seen"].clone();
    club.act(1, json!("resign")).unwrap();
    club.act(1, json!({ "ask": "rematch" })).unwrap();
    club.act(0, json!({ "ask": "rematch" })).unwrap();
    club.act_after(&before, 1, json!("resign")).unwrap();
    let view = club.view(1);
    let other = &view["players"][0];
    assert_eq!(
        json!([other["name"], other["color"], other["score"]]),
        json!(["<b>李 明", "white", 1])
    );
    assert_eq!(view["title"], "Your move");
}

#[test]
fn a_flag_falls_with_nobody_acting_and_a_late_move_does_not_count() {
    let mut club = Club::with_clock(None);
    club.place(0, 7, 7);
    club.wait(59_999);
    assert_eq!(club.view(1)["file"], Value::Null);
    club.hall.now += 1;
    assert!(club.act(1, json!({ "point": [7, 6] })).is_err());
    assert_eq!((club.stones(), &club.view(1)["detail"]), (1, &json!("White ran out of time")));
    let mut club = Club::with_clock(None);
    club.place(0, 7, 7);
    club.wait(60_000);
    assert_eq!(club.view(0)["title"], "You win");
}

#[test]
fn a_restart_keeps_the_game_and_the_seats_and_charges_nobody() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games");
    let mut club = Club::with_clock(Some(&file));
    assert!(matches!(Journal::open(Some(&file)), Err(StartError::InUse(_))));
    club.place(0, 7, 7);
    club.wait(20_400);
    let keys = club.keys;
    drop(club);
    let mut hall = open(Some(&file));
    hall.now += 4000;
    let stranger = Hello { version: 1, ..hello(keys.seats[Seat::Second], 9) };
    assert_eq!(enter(&mut hall, &stranger).err(), Some(Why::SeatTaken));
    let mut club = sit(hall, keys);
    assert_eq!((club.stones(), club.left(0), club.left(1)), (1, 60_000, 40_000));
    club.wait(1000);
    drop(club);
    drop(open(Some(&file)));
    // One who does not come back still loses on time.
    let mut hall = open(Some(&file));
    let first = enter(&mut hall, &hello(keys.seats[Seat::First], 0)).unwrap();
    let mut club = Club { hall, keys, players: [first.clone(), first], clients: Vec::new() };
    club.wait(48_999);
    assert_eq!(club.view(0)["file"], Value::Null);
    club.wait(1);
    assert_eq!(club.view(0)["title"], "You win");
}

#[test]
fn only_the_host_frees_a_seat_and_its_device_does_not_come_back_by_itself() {
    let mut club = Club::gomoku();
    let (keys, free) = (club.keys, json!({ "type": "free", "link": "second" }));
    let [onlooker, host] =
        [keys.watch, keys.host].map(|it| enter(&mut club.hall, &hello(it, 7)).unwrap());
    for pass in [&onlooker, &host] {
        let act = json!({ "type": "act", "seen": club.view(0)["seen"], "deed": "resign" });
        assert_eq!(club.say(pass, act), Err(Why::NotAllowed.into()));
    }
    assert!(club.act(1, json!({ "point": [7, 7] })).is_err());
    for pass in [onlooker, club.players[0].clone()] {
        assert_eq!(club.say(&pass, free.clone()), Err(Why::NotAllowed.into()));
        let shown = club.view_of(&pass).to_string();
        assert!(!shown.contains(&keys.seats[Seat::Second].to_string()));
        assert!(!shown.contains(&keys.host.to_string()));
    }
    club.say(&host, free).unwrap();
    assert_eq!(club.act(1, json!("resign")), Err(Why::NotAllowed.into()));
    let back = Hello { again: true, ..hello(keys.seats[Seat::Second], 1) };
    assert_eq!(enter(&mut club.hall, &back).err(), Some(Why::Freed));
    assert!(enter(&mut club.hall, &hello(keys.seats[Seat::Second], 8)).is_ok());
    assert_eq!(enter(&mut club.hall, &back).err(), Some(Why::SeatTaken));
}

#[test]
fn a_move_that_cannot_be_stored_is_refused_and_shown_to_nobody() {
    let mut club = Club::gomoku();
    club.hall.journal.refuse_writes(true);
    assert_eq!(club.act(0, json!({ "point": [7, 7] })), Err(Why::NotStored.into()));
    assert_eq!(club.stones(), 0);
    club.hall.journal.refuse_writes(false);
    club.place(0, 7, 7);
    assert_eq!(club.stones(), 1);
}

#[test]
fn a_log_stays_bounded_and_one_who_fills_it_stops_nobodys_move() {
    let mut club =
        Club::new(json!({ "size": "15", "rule": "standard", "opening_rule": "swap2" }), None);
    let pass = club.players[1].clone();
    let rename = |n: &u32| json!({ "type": "name", "name": n.to_string() });
    assert_eq!((0..1100).filter(|n| club.say(&pass, rename(n)).is_ok()).count(), 1000);
    [7, 8, 9].into_iter().for_each(|x| club.place(0, x, 7));
    club.act(1, json!({ "decide": { "choose": "swap" } })).unwrap();
    let mut club = Club::gomoku();
    club.act(1, json!("resign")).unwrap();
    let declined = |n: &usize| {
        let asked = club.act(n % 2, json!({ "ask": "rematch" }));
        asked.and_then(|()| club.act(1 - n % 2, json!({ "decline": "rematch" }))).is_ok()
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
        let (_, stored) = Journal::open(Some(&file)).unwrap();
        assert_eq!(std::fs::read(stored.set_aside.unwrap()).unwrap(), bytes);
    }
}
