//! Tries a server with many games, on loopback. Build `wuzi` first, with the same profile.
//!
//! - `load games N [SECONDS]`: N games with a move every 2 s each. Times a move's way to the opponent.
//! - `load kills N`: kills the server N times under games at full speed.
//! - `load drops N`: drops N connections, each just after it has sent a move.
//!
//! Each then compares every game on the server with the moves that were confirmed. The server
//! begins with no games, unless `WUZI_HOME` names a folder that has some.
//!
//! - `load series N`: kills the server N times under series with rematches, and then compares each
//!   link's `games.sgf` with the games that were finished.
//! - `load fill N FOLDER`: stores N finished games in a new folder, each under links of its own,
//!   and times the server's start.

#[path = "load/keeping.rs"]
mod keeping;

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;
use std::{env, fs};

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;
type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Row by row on 15×15, nobody has five in a row within so many moves.
const MOVES: usize = 56;
const PATIENCE: Duration = Duration::from_secs(20);

/// What is needed of a message to a page.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Heard {
    r#type: String,
    seen: u64,
    board: Board,
}

#[derive(Default, Deserialize)]
struct Board {
    points: String,
}

struct Trial {
    address: String,
    /// Between two moves of a game.
    pace: Duration,
    drops_left: AtomicUsize,
    seated: AtomicUsize,
    is_timed: AtomicBool,
    is_over: AtomicBool,
}

struct Player {
    token: String,
    socket: Option<Socket>,
    seen: u64,
    stones: usize,
}

async fn connect(address: &str, first: Value) -> Outcome<Socket> {
    let config = WebSocketConfig::default().read_buffer_size(2048);
    let connecting =
        connect_async_with_config(format!("ws://{address}/socket"), Some(config), true);
    let (mut socket, _) = timeout(PATIENCE, connecting).await??;
    socket.send(first.to_string().into()).await?;
    Ok(socket)
}

async fn next_text(socket: &mut Socket) -> Outcome<String> {
    loop {
        let message = timeout(PATIENCE, socket.next()).await?.ok_or("closed")??;
        if message.is_text() {
            return Ok(message.into_text()?.as_str().into());
        }
    }
}

impl Player {
    /// The type of the next message.
    async fn hear(&mut self) -> Outcome<String> {
        let heard: Heard =
            serde_json::from_str(&next_text(self.socket.as_mut().ok_or("away")?).await?)?;
        if heard.r#type == "view" {
            (self.seen, self.stones) = (heard.seen, heard.board.points.matches(['b', 'w']).count());
            let expected = (0..225).map(|n| if n < self.stones { ['b', 'w'][n % 2] } else { '.' });
            assert!(
                heard.board.points.chars().eq(expected),
                "a wrong board: {}",
                heard.board.points
            );
        }
        assert_ne!(heard.r#type, "refused", "a move was refused");
        Ok(heard.r#type)
    }

    /// `confirmed` moves must all be on the board that it finds.
    async fn come_back(&mut self, trial: &Trial, confirmed: usize) -> Outcome<()> {
        if self.socket.is_none() {
            let token = &self.token;
            let hello = json!({ "type": "hello", "version": 1, "token": token, "device": token, "language": "en" });
            self.socket = Some(connect(&trial.address, hello).await?);
            assert_eq!(self.hear().await?, "view", "a seat or a game was lost");
            assert!(
                (confirmed..=confirmed + 1).contains(&self.stones),
                "a move was lost or doubled"
            );
        }
        Ok(())
    }
}

/// Plays move `number`, which may have been sent before. Gives its time to the opponent.
async fn play(
    trial: &Trial,
    players: &mut [Player; 2],
    number: usize,
    act: &str,
) -> Outcome<Duration> {
    for player in players.iter_mut() {
        player.come_back(trial, number).await?;
    }
    let ([first, second], sent) = (players, Instant::now());
    let (mover, other) = if number.is_multiple_of(2) { (first, second) } else { (second, first) };
    mover.socket.as_mut().ok_or("away")?.send(act.into()).await?;
    let take_one = |left: usize| left.checked_sub(1);
    if rand::random_ratio(1, 3) && trial.drops_left.fetch_update(Relaxed, Relaxed, take_one).is_ok()
    {
        return Err("dropped".into());
    }
    while other.stones <= number {
        other.hear().await?;
    }
    let time = sent.elapsed();
    while mover.hear().await? != "done" {}
    assert_eq!([mover.stones, other.stones], [number + 1; 2], "a move was doubled");
    Ok(time)
}

async fn make(trial: &Trial) -> Outcome<[Player; 2]> {
    let clock = json!({ "total": { "seconds": 3600, "increment": 5 } });
    let terms = json!({ "size": "15x15", "rule": "freestyle", "clock": clock });
    let mut socket =
        connect(&trial.address, json!({ "type": "make", "version": 1, "terms": terms })).await?;
    let made: Value = serde_json::from_str(&next_text(&mut socket).await?)?;
    let tokens: [String; 2] = serde_json::from_value(made["keys"]["seats"].clone())?;
    let mut players = tokens.map(|token| Player { token, socket: None, seen: 0, stones: 0 });
    for player in &mut players {
        player.come_back(trial, 0).await?;
    }
    Ok(players)
}

/// One game after another. Gives the times of its moves, and each game with how many were confirmed.
async fn table(trial: Arc<Trial>, mut due: Instant) -> (Vec<Duration>, Vec<(Player, usize)>) {
    let (mut times, mut games) = (Vec::new(), Vec::new());
    sleep_until(due).await;
    while !trial.is_over.load(Relaxed) {
        let Ok(mut players) = make(&trial).await else {
            sleep(Duration::from_millis(20)).await;
            continue;
        };
        trial.seated.fetch_add(usize::from(games.is_empty()), Relaxed);
        let mut number = 0;
        while number < MOVES && !trial.is_over.load(Relaxed) {
            due += trial.pace;
            sleep_until(due).await;
            let (seen, deed) =
                (players[number % 2].seen, json!({ "point": [number % 15, number / 15] }));
            let act = json!({ "type": "act", "seen": seen, "deed": deed }).to_string();
            let deadline = Instant::now() + 3 * PATIENCE;
            let time = loop {
                match play(&trial, &mut players, number, &act).await {
                    Ok(time) => break time,
                    Err(error) => assert!(Instant::now() < deadline, "no way back: {error}"),
                }
                players.iter_mut().for_each(|player| player.socket = None);
                sleep(Duration::from_millis(20)).await;
            };
            times.extend(trial.is_timed.load(Relaxed).then_some(time));
            number += 1;
        }
        let [first, _] = players;
        games.push((Player { socket: None, ..first }, number));
    }
    (times, games)
}

/// Dropping it kills the server.
struct Server(Child);

impl Server {
    fn start(home: &Path, listen: &str) -> Outcome<(Self, String)> {
        let mut command = Command::new(env::current_exe()?.with_file_name("../wuzi"));
        command.args(["serve", "--listen", listen]).env("WUZI_HOME", home).stdout(Stdio::piped());
        let (mut server, mut line) = (Self(command.stderr(Stdio::null()).spawn()?), String::new());
        BufReader::new(server.0.stdout.as_mut().ok_or("no output")?).read_line(&mut line)?;
        let address = line.split('/').nth(2).ok_or("the server did not start")?;
        Ok((server, address.into()))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let number = |index: usize| arguments.get(index).and_then(|it| it.parse::<usize>().ok());
    let (mode, count) = arguments
        .first()
        .zip(number(1))
        .ok_or("give games, kills, drops, series or fill, and a number")?;
    match mode.as_str() {
        "series" => return keeping::kills(count),
        "fill" => return keeping::fill(count, arguments.get(2).ok_or("give a folder")?.as_ref()),
        _ => {}
    }
    #[cfg(unix)]
    rlimit::increase_nofile_limit(u64::MAX)?;
    let empty = tempfile::tempdir()?;
    let home = env::var_os("WUZI_HOME").map_or(empty.path().into(), PathBuf::from);
    let (mut server, address) = Server::start(&home, "127.0.0.1:0")?;
    let (tables, pace) = if mode == "games" { (count, 2000) } else { (20, 25) };
    let trial = Arc::new(Trial {
        address,
        pace: Duration::from_millis(pace),
        drops_left: AtomicUsize::new(if mode == "drops" { count } else { 0 }),
        seated: AtomicUsize::new(0),
        is_timed: AtomicBool::new(false),
        is_over: AtomicBool::new(false),
    });
    let start = |n: usize| Instant::now() + trial.pace.mul_f64(5.0 * n as f64 / tables as f64);
    let tasks = Vec::from_iter((0..tables).map(|n| tokio::spawn(table(trial.clone(), start(n)))));
    let is_well = || match tasks.iter().any(|task| task.is_finished()) {
        true => Err("a game has failed"),
        false => Ok(sleep(Duration::from_millis(100))),
    };
    while trial.seated.load(Relaxed) < tables {
        is_well()?.await;
    }
    trial.is_timed.store(true, Relaxed);
    match mode.as_str() {
        "games" => sleep(Duration::from_secs(number(2).unwrap_or(60) as u64)).await,
        "kills" => {
            for _ in 0..count {
                sleep(Duration::from_millis(rand::random_range(30..300))).await;
                drop(server);
                server = Server::start(&home, &trial.address)?.0;
            }
        }
        _ => {
            while trial.drops_left.load(Relaxed) > 0 {
                is_well()?.await;
            }
        }
    }
    trial.is_over.store(true, Relaxed);
    let status = fs::read_to_string(format!("/proc/{}/status", server.0.id())).unwrap_or_default();
    let (mut times, mut games) = (Vec::new(), Vec::new());
    for task in tasks {
        let (more_times, more_games) = task.await?;
        times.extend(more_times);
        games.extend(more_games);
    }
    drop(server);
    let _server = Server::start(&home, &trial.address)?;
    for (player, confirmed) in &mut games {
        player.come_back(&trial, *confirmed).await?;
        assert_eq!(player.stones, *confirmed, "a move was doubled");
        player.socket = None;
    }
    let moves: usize = games.iter().map(|game| game.1).sum();
    println!("{} games, {moves} confirmed moves, none lost or doubled", games.len());
    times.sort();
    let at = |share: f64| times[((times.len() - 1) as f64 * share) as usize];
    println!(
        "{} timed: median {:.1?}, 99th percentile {:.1?}, longest {:.1?}",
        times.len(),
        at(0.5),
        at(0.99),
        at(1.0)
    );
    status
        .lines()
        .filter(|line| line.starts_with("VmHWM"))
        .for_each(|line| println!("server's {line}"));
    Ok(())
}
