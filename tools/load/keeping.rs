//! Tries whether a server keeps the games that are finished on it.

#[path = "../../tests/commands/serve/wire.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod wire;

use std::net::TcpStream;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};
use std::{fs, thread};

use rusqlite::Connection;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, WebSocket};
use wire::Server;
use wuzi_record as record;
use wuzi_record::Defaults;

use crate::Outcome;

const SERIES: usize = 10;
const PACE: Duration = Duration::from_millis(25);
/// The length of each game that fills a database.
const STORED_MOVES: usize = 30;

/// A player's socket, and the last view that came on it.
struct Player {
    socket: WebSocket<TcpStream>,
    view: Value,
}

/// Two players who play one game after another. Game `n`, from 0, is resigned after `length(n)` moves.
struct Series {
    links: Value,
    length: fn(usize) -> usize,
    /// How many games the players have been shown as finished.
    finished: usize,
}

impl Player {
    fn sit(address: &str, link: &Value) -> Outcome<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_read_timeout(wire::PATIENCE)?;
        stream.set_nodelay(true)?;
        let url = format!("ws://{address}/socket");
        let (mut socket, _) =
            tungstenite::client(url, stream).map_err(|error| error.to_string())?;
        let token = link.as_str().and_then(|link| link.rsplit('/').next());
        let hello = json!({
            "type": "hello", "version": 2, "token": token, "device": token, "sit": true, "language": "en",
        });
        socket.send(hello.to_string().into())?;
        let mut player = Self { socket, view: Value::Null };
        assert_eq!(player.hear()?["type"], "view", "a link was lost");
        Ok(player)
    }

    fn hear(&mut self) -> Outcome<Value> {
        loop {
            if let tungstenite::Message::Text(text) = self.socket.read()? {
                let message: Value = serde_json::from_str(&text)?;
                if message["type"] == "view" {
                    self.view = message.clone();
                }
                return Ok(message);
            }
        }
    }

    fn act(&mut self, deed: Value) -> Outcome<()> {
        let act = json!({ "type": "act", "seen": self.view["seen"], "deed": deed });
        self.socket.send(act.to_string().into())?;
        loop {
            let answer = self.hear()?;
            if answer["type"] != "view" {
                assert_eq!(answer["type"], "done", "{answer}");
                return Ok(());
            }
        }
    }

    fn seen(&self) -> Option<u64> {
        self.view["seen"].as_u64()
    }

    fn earlier_games(&self) -> usize {
        self.view["earlier_games"].as_u64().unwrap_or_default() as usize
    }

    fn is_over(&self) -> bool {
        self.view["file"].is_string()
    }
}

impl Series {
    fn new(server: &Server, length: fn(usize) -> usize) -> Self {
        let clock = json!({ "total": { "seconds": 3600, "increment": 5 } });
        let links = server.make(json!({ "size": "15", "rule": "freestyle", "clock": clock }));
        Self { links, length, finished: 0 }
    }

    /// Plays on from wherever the server has the series, until told to stop or the server goes.
    fn play(&mut self, address: &str, should_stop: impl Fn(&Self) -> bool) -> Outcome<()> {
        let seats = &self.links["seats"];
        let mut players = [Player::sit(address, &seats[0])?, Player::sit(address, &seats[1])?];
        loop {
            while players[0].seen() != players[1].seen() {
                let behind = usize::from(players[1].seen() < players[0].seen());
                players[behind].hear()?;
            }
            let finished = players[0].earlier_games() + usize::from(players[0].is_over());
            assert!(finished >= self.finished, "a finished game was lost");
            self.finished = finished;
            if should_stop(self) {
                return Ok(());
            }
            let (player, deed) = self.next_deed(&players);
            players[player].act(deed)?;
            thread::sleep(PACE);
        }
    }

    fn next_deed(&self, [first, second]: &[Player; 2]) -> (usize, Value) {
        let points = first.view["board"]["points"].as_str().unwrap_or_default();
        let stones = points.matches(['b', 'w']).count();
        let to_move = usize::from(second.view["aim"].is_object());
        if second.view["question"].is_string() {
            (1, json!({ "agree": "rematch" }))
        } else if first.is_over() {
            (0, json!({ "ask": "rematch" }))
        } else if stones < (self.length)(first.earlier_games()) {
            (to_move, json!({ "point": [stones % 15, stones / 15] }))
        } else {
            (to_move, json!("resign"))
        }
    }

    /// Checks that the server has each finished game, whole and in its place.
    fn check(&self, server: &Server) -> Outcome<()> {
        let token = self.links["watch"].as_str().and_then(|link| link.rsplit('/').next());
        let stored = finished_games(server, token.ok_or("no link")?)?;
        let expected: Vec<usize> = (0..self.finished).map(self.length).collect();
        assert!(stored.starts_with(&expected), "stored {stored:?}, and played {expected:?}");
        assert!(stored.len() <= self.finished + 1, "a game was doubled");
        Ok(())
    }
}

/// The length of each finished game at a link.
fn finished_games(server: &Server, token: &str) -> Outcome<Vec<usize>> {
    let (_, _, sgf) = server.ask(&format!("GET /g/{token}/games.sgf"), "", "");
    let games = record::read_bytes(sgf.as_bytes(), None, Defaults::default())?.games;
    let finished = games.iter().filter(|game| game.result().is_some());
    Ok(finished.map(|game| game.main_moves().count()).collect())
}

/// Kills the server so many times under series with rematches.
pub fn kills(count: usize) -> Outcome<()> {
    let home = tempfile::tempdir()?;
    let mut server = Server::start(home.path(), "127.0.0.1:0", &[]);
    let address = server.address.clone();
    let mut all = Vec::from_iter((0..SERIES).map(|_| Series::new(&server, |game| 1 + game % 7)));
    let is_over = AtomicBool::new(false);
    let server = thread::scope(|scope| {
        for series in &mut all {
            scope.spawn(|| {
                let should_stop = |_: &Series| is_over.load(Relaxed);
                while series.play(&address, should_stop).is_err() && !is_over.load(Relaxed) {
                    thread::sleep(PACE);
                }
            });
        }
        for _ in 0..count {
            thread::sleep(Duration::from_millis(rand::random_range(30..400)));
            drop(server);
            server = Server::start(home.path(), &address, &[]);
        }
        is_over.store(true, Relaxed);
        server
    });
    for series in &all {
        series.check(&server)?;
    }
    let games: usize = all.iter().map(|series| series.finished).sum();
    println!("{count} kills, {SERIES} series, {games} finished games, none lost or doubled");
    Ok(())
}

/// Stores so many finished games in a new folder, and times the server's start.
pub fn fill(count: usize, home: &Path) -> Outcome<()> {
    fs::create_dir(home).map_err(|error| format!("{}: {error}", home.display()))?;
    let server = Server::start(home, "127.0.0.1:0", &[]);
    Series::new(&server, |_| STORED_MOVES).play(&server.address, |series| series.finished == 1)?;
    drop(server);
    let last_token = copy_the_only_room(&home.join("server.sqlite"), count)?;
    let megabytes = fs::metadata(home.join("server.sqlite"))?.len() / 1_000_000;
    println!("{count} finished games of {STORED_MOVES} moves, in {megabytes} MB");
    for _ in 0..3 {
        let began = Instant::now();
        let server = Server::start(home, "127.0.0.1:0", &[]);
        assert_eq!(finished_games(&server, &last_token)?, [STORED_MOVES]);
        println!("started, and served the last of them, in {:.1?}", began.elapsed());
    }
    Ok(())
}

/// Copies the room under new links until there are so many, and gives a link of the last.
fn copy_the_only_room(file: &Path, count: usize) -> Outcome<String> {
    const TOKENS: [&str; 6] = [
        "$.keys.seats[0]",
        "$.keys.seats[1]",
        "$.keys.watch",
        "$.keys.host",
        "$.private_links[0].token",
        "$.private_links[1].token",
    ];
    let new_tokens = TOKENS.map(|path| format!("'{path}', lower(hex(randomblob(16)))")).join(", ");
    let paths = json!(TOKENS);
    let database = Connection::open(file)?;
    database.execute_batch(&format!(
        "PRAGMA journal_mode = OFF; PRAGMA cache_size = -400000; BEGIN;
        CREATE TEMP TABLE model AS SELECT head FROM rooms;
        CREATE TEMP TABLE model_log AS SELECT place, entry FROM entries;
        WITH RECURSIVE ids(id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM ids WHERE id < {count})
            INSERT INTO rooms SELECT id, FALSE, json_set(head, {new_tokens}) FROM ids, model;
        INSERT INTO entries SELECT id, place, entry FROM rooms CROSS JOIN model_log WHERE id > 1;
        INSERT INTO links SELECT unhex(head ->> paths.value), rooms.id
            FROM rooms CROSS JOIN json_each('{paths}') AS paths WHERE rooms.id > 1;
        COMMIT; PRAGMA journal_mode = WAL;"
    ))?;
    let last = "SELECT head ->> '$.keys.watch' FROM rooms ORDER BY id DESC LIMIT 1";
    Ok(database.query_row(last, [], |row| row.get(0))?)
}
