//! Clubs and their games' rooms, with the time told to them and no network.

use std::path::Path;

use serde_json::{Value, json};
use wuzi_play::Seat;
use wuzi_record::{Format, Reader};
use wuzi_words::Language;

use super::{Fixture, HOUR, LIMITS, enter, hello, open_with, wait};
use crate::club::view::MemberView;
use crate::club::{Club, ClubError, ClubKey, Role, Table};
use crate::protocol::Hello;
use crate::server::Limits;
use crate::server::rooms::Rooms;
use crate::text::words;
use crate::{ErrorCode, Token};

/// A server's rooms, with one club.
pub struct Evening {
    pub rooms: Rooms,
    pub organiser: ClubKey,
    pub code: ClubKey,
    /// The members' keys, in the order in which they joined.
    pub members: Vec<ClubKey>,
}

const ROOMY: Limits = Limits { games: 100, ..LIMITS };

fn timed() -> Value {
    json!({ "size": "15", "rule": "freestyle", "clock": { "total": { "seconds": 60, "increment": 0 } } })
}

impl Evening {
    pub fn new(terms: Value, members: usize, file: Option<&Path>) -> Self {
        Self::in_rooms(open_with(file, ROOMY), terms, members)
    }

    fn in_rooms(mut rooms: Rooms, terms: Value, members: usize) -> Self {
        let keys = rooms
            .add_club(Club::new(1, "Thursday", serde_json::from_value(terms).unwrap()).unwrap());
        rooms.commit().unwrap();
        let organiser = ClubKey::Token(keys.organiser);
        let mut evening =
            Self { rooms, organiser, code: ClubKey::Code(keys.code), members: Vec::new() };
        for number in 0..members {
            evening.join(&format!("Player {number}")).unwrap();
        }
        evening
    }

    /// Makes a club whose first round has been paired.
    fn paired(members: usize, file: Option<&Path>) -> Self {
        let mut evening = Self::new(timed(), members, file);
        evening.order(json!({ "action": "tournament", "system": "swiss", "rounds": 3 }));
        evening.order(json!({ "action": "rounds" }));
        evening
    }

    pub fn ask(&mut self, key: ClubKey, request: Value) -> Result<Option<Token>, ClubError> {
        let answer = self.rooms.ask_club(key, serde_json::from_value(request).unwrap());
        self.rooms.commit().map_or(Err(ErrorCode::NotStored.into()), |()| answer)
    }

    fn order(&mut self, request: Value) -> Option<Token> {
        self.ask(self.organiser, request).unwrap()
    }

    fn refusal(&mut self, request: Value) -> ClubError {
        self.ask(self.organiser, request).unwrap_err()
    }

    fn join(&mut self, name: &str) -> Result<(), ClubError> {
        let token = self.ask(self.code, json!({ "action": "players", "name": name }))?;
        self.members.push(ClubKey::Token(token.unwrap()));
        Ok(())
    }

    fn enter_result(&mut self, round: usize, board: usize, result: &str) {
        self.order(
            json!({ "action": "results", "round": round, "board": board, "result": result }),
        );
    }

    pub fn json(&mut self) -> Value {
        self.rooms.find_club(self.organiser).unwrap().0.club.to_json()
    }

    fn member_view(&mut self, member: usize) -> MemberView {
        let (shared, _) = self.rooms.find_club(self.members[member]).unwrap();
        MemberView::new(&shared.club, shared.rankings(), member, words(Language::En))
    }

    /// Returns the players and the table of one of the club's games.
    fn game(&mut self, index: usize) -> ([usize; 2], Table) {
        let game = self.rooms.find_club(self.organiser).unwrap().0.club.games[index];
        (game.players, game.table.unwrap())
    }

    /// Seats both players of a game, and lets `play` act for them.
    fn at_table<T>(&mut self, index: usize, play: impl FnOnce(&mut Fixture) -> T) -> T {
        let (_, table) = self.game(index);
        let mut rooms = std::mem::replace(&mut self.rooms, open_with(None, ROOMY));
        let players =
            Seat::BOTH.map(|seat| enter(&mut rooms, &hello(table.seats[seat], 1)).unwrap());
        let keys = players[0].room.borrow().keys;
        let mut fixture = Fixture { rooms, keys, players, clients: Vec::new() };
        let answer = play(&mut fixture);
        fixture.leave_all();
        self.rooms = fixture.rooms;
        answer
    }

    fn restart(self, file: &Path) -> Self {
        drop(self.rooms);
        Self { rooms: open_with(Some(file), ROOMY), ..self }
    }
}

fn play_and_resign(table: &mut Fixture) {
    table.place(0, 7, 7);
    table.place(1, 7, 6);
    table.act(1, json!("resign")).unwrap();
}

#[test]
fn a_result_reaches_the_club_by_itself_and_a_restart_in_mid_round_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games");
    let mut evening = Evening::paired(5, Some(&file));
    evening.at_table(0, play_and_resign);
    evening.at_table(1, |table| table.place(0, 7, 7));
    let before = evening.json();
    assert_eq!(evening.refusal(json!({ "action": "rounds" })), ClubError::ResultsMissing(1));

    let mut evening = evening.restart(&file);
    assert_eq!(evening.json(), before);
    // Nobody comes back to the second board, whose flag falls with the club on the disk.
    wait(&mut evening.rooms, 70_000);
    let round = &evening.json()["rounds"][0];
    assert_eq!(json!([round[0]["result"], round[1]["result"]]), json!(["black", "black"]));
    assert_eq!(round[2]["white"], Value::Null);
    let ratings = evening.json()["ratings"].as_array().unwrap().len();
    assert_eq!(ratings, 2, "a game that only one player came to is not rated");
    evening.order(json!({ "action": "rounds" }));
}

#[test]
fn the_first_stone_has_a_minutes_grace_and_then_the_clock_runs() {
    let mut evening = Evening::paired(2, None);
    evening.at_table(0, |table| {
        table.wait(60_000);
        assert_eq!(table.left(0), 60_000);
        table.wait(59_999);
        assert_eq!(table.left(0), 1);
        table.wait(1);
    });
    assert_eq!(evening.json()["rounds"][0][0]["result"], "white");
}

#[test]
fn a_tournament_game_has_no_undo_no_calling_off_no_rematch_and_no_change_of_name() {
    Evening::paired(2, None).at_table(0, |table| {
        table.place(0, 7, 7);
        assert!(table.act(0, json!({ "ask": "undo" })).is_err());
        assert!(table.act(1, json!("call-off")).is_err());
        let player = table.players[0].clone();
        assert!(table.say(&player, json!({ "type": "name", "name": "Other" })).is_err());
        assert!(table.say(&player, json!({ "type": "free", "link": "second" })).is_err());
        table.act(1, json!("resign")).unwrap();
        assert!(table.act(1, json!({ "ask": "rematch" })).is_err());
        assert_eq!(table.view(1)["answers"], json!([]));
    });
}

#[test]
fn a_win_after_a_swap_goes_to_the_player_and_not_to_the_colour() {
    let terms = json!({ "size": "15", "rule": "standard", "opening_rule": "swap2" });
    let mut evening = Evening::new(terms, 2, None);
    evening.order(json!({ "action": "tournament", "system": "round-robin" }));
    evening.order(json!({ "action": "rounds" }));
    let opener = evening.json()["rounds"][0][0]["black"].clone();
    evening.at_table(0, |table| {
        for x in [7, 8, 9] {
            table.place(0, x, 7);
        }
        table.act(1, json!({ "decide": { "choose": "swap" } })).unwrap();
        assert_eq!(table.view(0)["players"][1]["color"], "white");
        table.act(1, json!("resign")).unwrap();
    });
    assert_eq!(evening.json()["standings"][0]["name"], opener);
}

#[test]
fn the_organisers_result_ends_a_game_and_a_correction_reaches_its_room_and_its_record() {
    let mut evening = Evening::paired(4, None);
    evening.enter_result(1, 1, "white");
    assert_eq!(evening.at_table(0, |table| table.view(1)["title"].clone()), "You win");
    evening.enter_result(1, 1, "draw");
    assert_eq!(evening.at_table(0, |table| table.view(1)["title"].clone()), "Draw");

    evening.at_table(1, |table| {
        for x in 0..9 {
            table.place(usize::from(x % 2), x / 2, x % 2);
        }
    });
    evening.enter_result(1, 2, "white");
    assert_eq!(evening.at_table(1, |table| table.view(1)["title"].clone()), "You win");
    let (shared, _) = evening.rooms.find_club(evening.organiser).unwrap();
    let watch = evening.game(1).1.watch;
    let (_, room) = evening.rooms.find(watch).unwrap();
    let record =
        shared.club.record_of(&shared.club.games[1], Some(&room.state), words(Language::En));
    let sgf = wuzi_record::write(&[record], Format::Sgf).unwrap().bytes;
    let text = String::from_utf8(sgf.clone()).unwrap();
    assert!(text.contains("RE[W+") && text.contains("The organiser entered the result"), "{text}");
    assert_eq!(Reader::default().read_bytes(&sgf, None).unwrap().games[0].main_moves().count(), 9);
}

#[test]
fn a_round_is_taken_back_with_its_rooms_until_a_stone_is_placed() {
    let mut evening = Evening::paired(4, None);
    let (_, table) = evening.game(0);
    evening.order(json!({ "action": "take-back" }));
    assert_eq!(evening.json()["rounds"], json!([]));
    assert_eq!(evening.rooms.find(table.seats[Seat::First]).err(), Some(ErrorCode::NoSuchGame));
    assert_eq!(evening.member_view(0).calls, []);

    evening.order(json!({ "action": "rounds" }));
    // The stone and the request come in one batch, before the club has been told of the stone.
    let token = evening.game(1).1.seats[Seat::First];
    let player = enter(&mut evening.rooms, &hello(token, 1)).unwrap();
    let stone = json!({ "type": "act", "seen": 0, "deed": { "point": [7, 7] } });
    evening
        .rooms
        .handle(player.id, player.visitor, &[], serde_json::from_value(stone).unwrap())
        .unwrap();
    assert_eq!(evening.refusal(json!({ "action": "take-back" })), ClubError::HasBegun);
}

#[test]
fn a_round_that_has_run_out_of_time_unplayed_can_still_be_taken_back() {
    let mut evening = Evening::paired(4, None);
    wait(&mut evening.rooms, 130_000);
    assert_eq!(evening.json()["rounds"][0][1]["result"], "white");
    evening.order(json!({ "action": "take-back" }));
    assert_eq!(evening.json()["standings"][0]["points"], 0.0);
}

#[test]
fn a_game_is_played_again_and_ending_the_tournament_scores_nothing_for_an_open_one() {
    let mut evening = Evening::paired(4, None);
    evening.at_table(0, play_and_resign);
    evening.at_table(1, play_and_resign);
    evening.order(json!({ "action": "replay", "round": 1, "board": 2 }));
    evening.at_table(1, |table| table.place(0, 7, 7));
    evening.order(json!({ "action": "finish" }));
    evening.at_table(1, |table| {
        assert_eq!(table.view(1)["title"], "0–0: nobody scores");
        assert!(table.act(1, json!({ "point": [1, 1] })).is_err());
        table.wait(HOUR);
    });
    let club = evening.json();
    assert_eq!(json!([club["rounds"][0][1]["result"], club["rounds_left"]]), json!(["neither", 0]));
    assert_eq!(
        json!([club["standings"][0]["points"], club["standings"][1]["points"]]),
        json!([1.0, 0.0])
    );
}

#[test]
fn people_come_late_sit_out_and_leave() {
    let mut evening = Evening::paired(4, None);
    evening.join("Late").unwrap();
    let say = |attendance| json!({ "action": "attendance", "attendance": attendance });
    evening.ask(evening.members[0], say("sitting-out")).unwrap();
    evening.ask(evening.members[1], say("away")).unwrap();
    let mut names_in_next_round = |round: usize| {
        for board in 1..=2 {
            let result =
                json!({ "action": "results", "round": round, "board": board, "result": "draw" });
            let _ = evening.ask(evening.organiser, result);
        }
        evening.order(json!({ "action": "rounds" }));
        let boards = evening.json()["rounds"][round].to_string();
        ["Player 0", "Player 1", "Late"].map(|name| boards.contains(name))
    };
    assert_eq!(names_in_next_round(1), [false, false, true]);
    assert_eq!(names_in_next_round(2), [true, false, true]);
    assert_eq!(evening.json()["standings"].as_array().unwrap().len(), 5);
}

/// Starts a round robin on real boards.
fn round_robin(members: usize) -> Evening {
    let mut evening = Evening::new(timed(), members, None);
    evening.order(json!({ "action": "tournament", "system": "round-robin", "real_boards": true }));
    evening
}

/// Pairs the next round, and draws all its games.
fn draw_next_round(evening: &mut Evening) {
    evening.order(json!({ "action": "rounds" }));
    let rounds = evening.json()["rounds"].as_array().unwrap().clone();
    let boards = rounds.last().unwrap().as_array().unwrap();
    for board in 1..=boards.iter().filter(|board| board["white"].is_string()).count() {
        evening.enter_result(rounds.len(), board, "draw");
    }
}

#[test]
fn a_round_robin_that_is_played_out_stays_finished_when_someone_joins() {
    let mut evening = round_robin(4);
    draw_next_round(&mut evening);
    draw_next_round(&mut evening);
    evening.order(json!({ "action": "attendance", "player": 3, "attendance": "sitting-out" }));
    draw_next_round(&mut evening);
    evening.order(json!({ "action": "attendance", "player": 3, "attendance": "sitting-out" }));
    assert_eq!(evening.refusal(json!({ "action": "rounds" })), ClubError::OnlyIdleLeft);
    evening.order(json!({ "action": "attendance", "player": 3, "attendance": "playing" }));
    draw_next_round(&mut evening);
    let before = evening.json()["standings"].clone();
    evening.join("Next week's newcomer").unwrap();
    assert_eq!(evening.json()["rounds_left"], 0);
    assert_eq!(evening.json()["standings"], before);
}

#[test]
fn byes_in_a_round_robin_do_not_count_against_someone_who_has_left() {
    let mut evening = round_robin(4);
    draw_next_round(&mut evening);
    draw_next_round(&mut evening);
    evening.order(json!({ "action": "attendance", "player": 0, "attendance": "away" }));
    draw_next_round(&mut evening);
    let standings = evening.json()["standings"].as_array().unwrap().clone();
    let points = Vec::from_iter(standings.iter().map(|line| line["points"].as_f64().unwrap()));
    assert_eq!(points, [2.5, 2.5, 2.0, 2.0], "a half for each game, and one for everyone");
}

#[test]
fn a_removed_player_forfeits_on_a_real_board_too() {
    let mut evening = round_robin(2);
    evening.order(json!({ "action": "rounds" }));
    evening.order(json!({ "action": "remove", "player": 0 }));
    assert_eq!(evening.member_view(1).games[0].result, "won");
}

#[test]
fn no_name_passes_for_another() {
    let mut evening = Evening::new(timed(), 0, None);
    evening.join("Zoë A").unwrap();
    for twin in ["zoe\u{308} a", "Zoë A\u{200b}", "Zo\u{2060}ëA", "Ｚoë A"] {
        assert_eq!(evening.join(twin), Err(ErrorCode::NameTaken.into()), "{twin:?}");
    }
    assert_eq!(evening.join("\u{3164}\u{200b}"), Err(ClubError::NoName));
    evening.join("Zoe A").unwrap();
}

#[test]
fn games_that_are_called_off_do_not_fill_a_club() {
    let mut evening = Evening::new(timed(), 2, None);
    for _ in 0..30 {
        evening.ask(evening.members[0], json!({ "action": "offer" })).unwrap();
        let take = json!({ "action": "take", "offer": evening.member_view(1).offers[0].offer });
        evening.ask(evening.members[1], take).unwrap();
        let count = evening.rooms.find_club(evening.code).unwrap().0.club.games.len();
        assert!(count <= 11);
        evening.at_table(count - 1, |table| table.act(0, json!("call-off")).unwrap());
    }
    wait(&mut evening.rooms, 5000);
    assert_eq!(evening.rooms.next_wait(), None, "no room is left in memory");
}

#[test]
fn nobody_acts_beyond_their_key() {
    let mut evening = Evening::paired(2, None);
    let before = evening.json();
    let requests = [
        json!({ "action": "results", "round": 1, "board": 1, "result": "black" }),
        json!({ "action": "attendance", "player": 1, "attendance": "away" }),
        json!({ "action": "rename", "player": 0, "name": "Boss" }),
        json!({ "action": "new-link", "player": 1 }),
        json!({ "action": "remove", "player": 1 }),
        json!({ "action": "take-back" }),
        json!({ "action": "code" }),
        json!({ "action": "erase" }),
    ];
    for key in [evening.code, evening.members[0]] {
        for request in requests.clone() {
            assert_eq!(evening.ask(key, request), Err(ErrorCode::NotAllowed.into()));
        }
    }
    assert_eq!(evening.json(), before);

    let ([first, _], table) = evening.game(0);
    let (shared, _) = evening.rooms.find_club(evening.organiser).unwrap();
    let bulletin = shared.members_bulletin(Language::En);
    let room = evening.at_table(0, |table| table.view(0));
    let shown = format!("{}{bulletin}{room}{before}", json!(evening.member_view(first)));
    let others =
        [evening.organiser, evening.code, evening.members[1 - first]].map(|key| key.to_string());
    for secret in others.into_iter().chain([table.seats[Seat::Second].to_string()]) {
        assert!(!shown.contains(&secret));
    }
}

#[test]
fn a_replaced_link_opens_neither_the_club_nor_the_seat_and_a_new_name_reaches_the_board() {
    let mut evening = Evening::paired(2, None);
    let ([first, _], old) = evening.game(0);
    let link = evening.order(json!({ "action": "new-link", "player": first })).unwrap();
    assert_eq!(evening.rooms.enter_club(evening.members[first]).err(), Some(ErrorCode::NoSuchClub));
    let old_seat = hello(old.seats[Seat::First], 1);
    assert_eq!(enter(&mut evening.rooms, &old_seat).err(), Some(ErrorCode::Freed));
    assert_eq!(evening.rooms.find_club(ClubKey::Token(link)).unwrap().1, Role::Member(first));

    evening.at_table(0, play_and_resign);
    evening.order(json!({ "action": "rename", "player": first, "name": "Ann" }));
    assert_eq!(evening.at_table(0, |table| table.view(1)["title"].clone()), "Ann wins");
}

#[test]
fn a_removed_player_forfeits_and_a_closed_door_keeps_only_newcomers_out() {
    let mut evening = Evening::paired(2, None);
    let ([first, second], _) = evening.game(0);
    evening.order(json!({ "action": "remove", "player": first }));
    assert_eq!(evening.json()["rounds"][0][0]["result"], "white");
    assert_eq!(evening.rooms.find_club(evening.members[first]).err(), Some(ErrorCode::NoSuchClub));
    assert_eq!(evening.join(&format!(" PLAYER  {second} ")), Err(ErrorCode::NameTaken.into()));
    evening.order(json!({ "action": "door", "open": false }));
    assert_eq!(evening.join("New"), Err(ErrorCode::DoorClosed.into()));
    assert_eq!(evening.member_view(second).games[0].result, "won");
}

#[test]
fn an_offer_lasts_while_its_maker_is_connected_and_is_taken_once() {
    let mut evening = Evening::new(timed(), 3, None);
    let maker = evening.members[0];
    let socket = evening.rooms.enter_club(maker).unwrap();
    evening.ask(maker, json!({ "action": "offer" })).unwrap();
    evening.rooms.leave_club(socket.id, socket.role);
    evening.rooms.commit().unwrap();
    assert_eq!(evening.member_view(1).offers, []);

    evening.ask(maker, json!({ "action": "offer" })).unwrap();
    let take = json!({ "action": "take", "offer": evening.member_view(1).offers[0].offer });
    assert_eq!(evening.ask(maker, take.clone()), Err(ClubError::OfferGone));
    evening.ask(evening.members[1], take.clone()).unwrap();
    assert_eq!(evening.ask(evening.members[2], take), Err(ClubError::OfferGone));
    // A game that nobody has begun outlasts the day after which one between friends is deleted.
    wait(&mut evening.rooms, 48 * HOUR);
    evening.at_table(0, play_and_resign);
    assert_eq!(evening.json()["ratings"][0]["rating"], 1662.0);
}

#[test]
fn a_round_that_cannot_be_stored_is_refused_whole() {
    let mut evening = Evening::new(timed(), 4, None);
    evening.order(json!({ "action": "tournament", "system": "swiss" }));
    evening.rooms.storage.refuse_writes(true);
    assert_eq!(evening.refusal(json!({ "action": "rounds" })), ErrorCode::NotStored.into());
    assert_eq!(evening.member_view(0).calls, []);
    evening.rooms.storage.refuse_writes(false);
    evening.order(json!({ "action": "rounds" }));
    assert_eq!(evening.member_view(0).calls.len(), 1);
}

#[test]
fn clubs_and_friends_do_not_crowd_each_other_out() {
    let mut evening = Evening::in_rooms(open_with(None, LIMITS), timed(), 8);
    evening.order(json!({ "action": "tournament", "system": "swiss" }));
    assert_eq!(evening.refusal(json!({ "action": "rounds" })), ErrorCode::TooManyGames.into());
    evening.order(json!({ "action": "attendance", "player": 0, "attendance": "away" }));
    evening.order(json!({ "action": "rounds" }));
    for _ in 0..LIMITS.games {
        evening.rooms.make(serde_json::from_value(timed()).unwrap(), Vec::new()).unwrap();
    }
}

#[test]
fn an_erased_club_leaves_no_link_and_no_name_in_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games");
    let mut evening = Evening::paired(4, Some(&file));
    evening.at_table(0, play_and_resign);
    let tokens = [0, 1].map(|game| evening.game(game).1.watch);
    wait(&mut evening.rooms, 5000);
    evening.order(json!({ "action": "erase" }));
    assert_eq!(evening.rooms.find_club(evening.code).err(), Some(ErrorCode::NoSuchClub));
    for token in tokens {
        assert_eq!(evening.rooms.find(token).err(), Some(ErrorCode::NoSuchGame));
    }
    drop(evening);
    let bytes = std::fs::read(&file).unwrap();
    assert!(!bytes.windows(7).any(|word| word == b"Player " || word == b"Thursda"));
}

#[test]
fn the_standings_keep_every_name_as_text() {
    let mut evening = Evening::new(timed(), 0, None);
    for name in ["=1+1", "@SUM(A1)", "a,\"b\"", "007", "TRUE", "x;=2", "李明"] {
        evening.join(name).unwrap();
    }
    evening.order(json!({ "action": "tournament", "system": "swiss" }));
    let (shared, _) = evening.rooms.find_club(evening.organiser).unwrap();
    let (bytes, _) = shared.club.standings_csv(None).unwrap();
    let mut table = csv::Reader::from_reader(bytes.as_slice());
    let names = Vec::from_iter(table.records().map(|row| row.unwrap()[1].to_string()));
    assert_eq!(names, ["'=1+1", "'@SUM(A1)", "a,\"b\"", "'007", "'TRUE", "x；=2", "李明"]);
}

#[test]
fn a_client_that_cannot_read_a_games_log_takes_no_seat() {
    let mut rooms = open_with(None, ROOMY);
    let days =
        json!({ "size": "15", "rule": "renju", "clock": { "per-move": { "seconds": 259_200 } } });
    let keys = rooms.make(serde_json::from_value(days).unwrap(), Vec::new()).unwrap();
    rooms.commit().unwrap();
    let old = Hello { version: 2, ..hello(keys.seats[Seat::First], 9) };
    assert_eq!(enter(&mut rooms, &old).err(), Some(ErrorCode::Version));

    // The invitation lasts as long as a move may take, and the clock costs a write a minute.
    wait(&mut rooms, 71 * HOUR);
    let mut fixture = super::sit(rooms, keys);
    fixture.place(0, 7, 7);
    fixture.wait(2000);
    assert_eq!(fixture.rooms.next_wait(), Some(58_000));
    fixture.wait(72 * HOUR);
    assert_eq!(fixture.view(0)["title"], "You win");
}
