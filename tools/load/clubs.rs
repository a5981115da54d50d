//! Times clubs: a round's way to every phone, and moves while many clubs play at once.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::try_join_all;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, sleep_until};

use crate::Result;
use crate::moves::{peak_memory, print_times};
use crate::player::{Player, connect, next_message, stone, terms};
use crate::server::{Server, request};

const CLASS: usize = 30;
const ROUNDS: usize = 9;
/// The time between two moves of a game.
const PACE: Duration = Duration::from_secs(2);
/// A game is resigned after so many moves. They are few, so that a minute holds several rounds.
const GAME_LENGTHS: std::ops::Range<usize> = 6..16;

/// The few fields of a club's message that are needed here.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    calls: Option<Vec<Call>>,
}

#[derive(Clone, Deserialize, PartialEq)]
struct Call {
    id: String,
    seat: Option<String>,
}

/// A member's newest call, and when it came.
type Called = watch::Receiver<Option<(Call, Instant)>>;

/// A club whose members and organiser are all connected.
struct Club {
    address: Arc<str>,
    organiser: String,
    phones: Vec<Called>,
}

/// Sends a request over HTTP, and returns its answer.
async fn ask(address: &Arc<str>, line: String, body: Value) -> Result<Value> {
    let address = address.clone();
    let answer = spawn_blocking(move || request(&address, &line, "", &body.to_string())).await?;
    assert_eq!(answer.status, 200, "{}", answer.body);
    Ok(serde_json::from_str(&answer.body)?)
}

fn key_of(link: &Value) -> String {
    link.as_str().and_then(|link| link.rsplit('/').next()).unwrap_or_default().into()
}

/// Enters the club with a key, and goes on reading all that it is sent. A game's page is `brief`.
async fn open_page(address: &str, key: &str, brief: bool) -> Result<Called> {
    let hello =
        json!({ "type": "club", "version": 3, "key": key, "language": "en", "brief": brief });
    let mut socket = connect(address, hello).await?;
    let (sender, called) = watch::channel(None);
    tokio::spawn(async move {
        let mut last = None;
        while let Ok(Message { calls }) = next_message(&mut socket).await {
            if let Some(call) = calls.and_then(|calls| calls.into_iter().next())
                && last.as_ref() != Some(&call)
            {
                last = Some(call.clone());
                sender.send_replace(Some((call, Instant::now())));
            }
        }
    });
    Ok(called)
}

impl Club {
    /// Makes a club with so many members, and starts a Swiss. Phones that are `at_boards` show
    /// their games' pages, and the others the club's.
    async fn gather(address: Arc<str>, members: usize, at_boards: bool) -> Result<Self> {
        let links =
            ask(&address, "POST /clubs".into(), json!({ "name": "Club", "terms": terms() }))
                .await?;
        let organiser = key_of(&links["organiser"]);
        open_page(&address, &organiser, false).await?;
        let mut phones = Vec::new();
        for number in 0..members {
            let join = format!("POST /c/{}/players", key_of(&links["join"]));
            let member = ask(&address, join, json!({ "name": format!("Player {number}") })).await?;
            phones.push(open_page(&address, &key_of(&member["link"]), at_boards).await?);
        }
        let club = Self { address, organiser, phones };
        club.order("tournament", json!({ "system": "swiss", "rounds": ROUNDS })).await?;
        Ok(club)
    }

    async fn order(&self, action: &str, body: Value) -> Result<Value> {
        ask(&self.address, format!("POST /c/{}/{action}", self.organiser), body).await
    }

    /// Waits until every phone has a new call, and returns the calls.
    async fn calls(&mut self) -> Result<Vec<(Call, Instant)>> {
        let mut calls = Vec::new();
        for phone in &mut self.phones {
            phone.changed().await?;
            calls.extend(phone.borrow_and_update().clone());
        }
        Ok(calls)
    }

    /// Plays round after round until `end`, and returns the times of the moves after `start`.
    async fn play(mut self, start: Instant, end: Instant) -> Result<Vec<Duration>> {
        let mut times = Vec::new();
        for _ in 0..ROUNDS {
            self.order("rounds", json!({})).await?;
            let mut calls = self.calls().await?;
            // The two players of a game have calls with the same id.
            calls.sort_by(|(one, _), (other, _)| one.id.cmp(&other.id));
            let seats = Vec::from_iter(calls.into_iter().filter_map(|(call, _)| call.seat));
            let games = seats.chunks(2).map(|seats| play_game(&self.address, seats));
            let moves = try_join_all(games).await?.concat();
            let is_timed = |(at, _): &(Instant, Duration)| (start..end).contains(at);
            times.extend(moves.into_iter().filter(is_timed).map(|(_, time)| time));
            if Instant::now() >= end {
                break;
            }
        }
        Ok(times)
    }
}

/// Plays a game to a resignation, and fetches both players' moments as their pages would. Returns
/// when each move was sent, and its time to the opponent.
async fn play_game(address: &Arc<str>, seats: &[String]) -> Result<Vec<(Instant, Duration)>> {
    sleep(PACE.mul_f64(rand::random())).await;
    let mut mover = Player::sit(address, &seats[0], 3).await?;
    let mut opponent = Player::sit(address, &seats[1], 3).await?;
    if !mover.is_to_move() {
        std::mem::swap(&mut mover, &mut opponent);
    }
    let mut times = Vec::new();
    let mut due = Instant::now();
    for number in 0..rand::random_range(GAME_LENGTHS) {
        due += PACE;
        sleep_until(due).await;
        let sent_at = Instant::now();
        mover.send(mover.view.seen, &stone(number)).await?;
        while opponent.stones() <= number {
            opponent.receive().await?;
        }
        times.push((sent_at, sent_at.elapsed()));
        mover.answer().await?;
        std::mem::swap(&mut mover, &mut opponent);
    }
    mover.send(mover.view.seen, &json!("resign")).await?;
    mover.answer().await?;
    for color in ["black", "white"] {
        ask(address, format!("GET /g/{}/moment-1-{color}.json", seats[0]), json!({})).await?;
    }
    Ok(times)
}

/// Starts a server with no clubs. Its folder lasts while it is kept.
fn start_server() -> Result<(Server, tempfile::TempDir)> {
    #[cfg(unix)]
    rlimit::increase_nofile_limit(u64::MAX)?;
    let home = tempfile::tempdir()?;
    Ok((Server::start(home.path(), "127.0.0.1:0", &[]), home))
}

/// Pairs each round of one club with so many phones, and prints how long that takes.
pub async fn pairing(members: usize) -> Result<()> {
    let (server, _home) = start_server()?;
    let mut club = Club::gather(server.address.as_str().into(), members, false).await?;
    for round in 1..=ROUNDS {
        let asked_at = Instant::now();
        club.order("rounds", json!({})).await?;
        let paired = asked_at.elapsed();
        let last_call = club.calls().await?.into_iter().map(|(_, at)| at).max();
        let told = last_call.ok_or("there are no phones")? - asked_at;
        println!("round {round}: paired and stored in {paired:.0?}, last phone told in {told:.0?}");
        for board in 1..=members / 2 {
            let result = ["black", "white", "black", "white", "draw"][rand::random_range(0..5)];
            club.order("results", json!({ "round": round, "board": board, "result": result }))
                .await?;
        }
    }
    Ok(())
}

/// Has so many clubs of thirty play a tournament each, and prints the times of their moves.
pub async fn evenings(count: usize, time: Duration) -> Result<()> {
    let (server, _home) = start_server()?;
    let mut clubs = Vec::new();
    for _ in 0..count {
        clubs.push(Club::gather(server.address.as_str().into(), CLASS, true).await?);
    }
    // The clubs begin evenly, over the time of five moves.
    let start = Instant::now() + 5 * PACE;
    let mut tasks = Vec::new();
    for club in clubs {
        tasks.push(tokio::spawn(club.play(start, start + time)));
        sleep(5 * PACE / count as u32).await;
    }
    let mut times = Vec::new();
    for task in tasks {
        times.extend(task.await??);
    }
    print_times(times);
    if let Some(line) = peak_memory(&server) {
        println!("server's {line}");
    }
    Ok(())
}
