//! Tries whether a server keeps the games that are finished on it.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use serde_json::{Value, json};
use tokio::time::sleep;
use wuzi_record::Reader;

use crate::Result;
use crate::player::{Player, stone, terms};
use crate::server::Server;

const SERIES: usize = 10;
/// The time between two commands of a series.
const PACE: Duration = Duration::from_millis(25);
/// The length of each game that fills a database.
const STORED_MOVES: usize = 30;

/// Two players who play one game after another.
struct Series {
    links: Value,
    /// The number of moves after which each game, counted from 0, is resigned.
    length: fn(usize) -> usize,
    /// How many games the players have been shown as finished.
    finished: usize,
}

impl Series {
    fn new(server: &Server, length: fn(usize) -> usize) -> Self {
        Self { links: server.make(terms()), length, finished: 0 }
    }

    /// Plays on from wherever the server has the series, until told to stop or the server goes.
    async fn play(&mut self, address: &str, should_stop: impl Fn(&Self) -> bool) -> Result<()> {
        let seats = &self.links["seats"];
        let mut players = [
            Player::sit(address, token_of(&seats[0])?, 2).await?,
            Player::sit(address, token_of(&seats[1])?, 2).await?,
        ];
        loop {
            while players[0].view.seen != players[1].view.seen {
                let behind = usize::from(players[1].view.seen < players[0].view.seen);
                players[behind].receive().await?;
            }
            let finished = players[0].view.earlier_games + usize::from(players[0].is_game_over());
            assert!(finished >= self.finished, "a finished game was lost");
            self.finished = finished;
            if should_stop(self) {
                return Ok(());
            }
            let (index, command) = self.next_command(&players);
            let player = &mut players[index];
            player.send(player.view.seen, &command).await?;
            assert_eq!(player.answer().await?, "done");
            sleep(PACE).await;
        }
    }

    /// Plays until `is_over` is set, and reconnects whenever the server goes.
    async fn play_through_kills(mut self, address: String, is_over: Arc<AtomicBool>) -> Self {
        let should_stop = |_: &Self| is_over.load(Relaxed);
        while self.play(&address, should_stop).await.is_err() && !is_over.load(Relaxed) {
            sleep(PACE).await;
        }
        self
    }

    /// Returns which of the two players acts next, and their command.
    fn next_command(&self, [first, second]: &[Player; 2]) -> (usize, Value) {
        let to_move = usize::from(second.is_to_move());
        if second.is_asked() {
            (1, json!({ "agree": "rematch" }))
        } else if first.is_game_over() {
            (0, json!({ "ask": "rematch" }))
        } else if first.stones() < (self.length)(first.view.earlier_games) {
            (to_move, stone(first.stones()))
        } else {
            (to_move, json!("resign"))
        }
    }

    /// Checks that the server has each finished game, whole and in its place.
    fn check(&self, server: &Server) -> Result<()> {
        let stored = finished_games(server, token_of(&self.links["watch"])?)?;
        let expected: Vec<usize> = (0..self.finished).map(self.length).collect();
        assert!(stored.starts_with(&expected), "stored {stored:?}, and played {expected:?}");
        assert!(stored.len() <= self.finished + 1, "a game was doubled");
        Ok(())
    }
}

fn token_of(link: &Value) -> Result<&str> {
    let token = link.as_str().and_then(|link| link.rsplit('/').next());
    Ok(token.ok_or("no link")?)
}

/// Returns the length of each finished game at a link.
fn finished_games(server: &Server, token: &str) -> Result<Vec<usize>> {
    let sgf = server.request(&format!("GET /g/{token}/games.sgf"), "", "").body;
    let games = Reader::default().read_bytes(sgf.as_bytes(), None)?.games;
    let finished = games.iter().filter(|game| game.result().is_some());
    Ok(finished.map(|game| game.main_moves().count()).collect())
}

/// Kills the server so many times under series with rematches.
pub async fn kills(count: usize) -> Result<()> {
    let home = tempfile::tempdir()?;
    let mut server = Server::start(home.path(), "127.0.0.1:0", &[]);
    let address = server.address.clone();
    let is_over = Arc::new(AtomicBool::new(false));
    let mut tasks = Vec::new();
    for _ in 0..SERIES {
        let series = Series::new(&server, |game| 1 + game % 7);
        tasks.push(tokio::spawn(series.play_through_kills(address.clone(), is_over.clone())));
    }
    for _ in 0..count {
        sleep(Duration::from_millis(rand::random_range(30..400))).await;
        drop(server);
        server = Server::start(home.path(), &address, &[]);
    }
    is_over.store(true, Relaxed);
    let mut games = 0;
    for task in tasks {
        let series = task.await?;
        series.check(&server)?;
        games += series.finished;
    }
    println!("{count} kills, {SERIES} series, {games} finished games, none lost or doubled");
    Ok(())
}

/// Stores so many finished games in a new folder, and times the server's start.
pub async fn fill(count: usize, home: &Path) -> Result<()> {
    fs::create_dir(home).map_err(|error| format!("{}: {error}", home.display()))?;
    let server = Server::start(home, "127.0.0.1:0", &[]);
    let mut series = Series::new(&server, |_| STORED_MOVES);
    series.play(&server.address, |series| series.finished == 1).await?;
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

/// Copies the room under new links until there are so many, and returns a token of the last.
fn copy_the_only_room(file: &Path, count: usize) -> Result<String> {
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
