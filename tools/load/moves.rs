//! Tries whether a server loses or doubles a move, and times each move's way to the opponent.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;
use std::{env, fs};

use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, sleep_until};

use crate::Result;
use crate::player::{IO_TIMEOUT, Player, make_game, stone};
use crate::server::Server;

/// Row by row on 15×15, nobody has five in a row within so many moves.
const MOVES: usize = 56;
const RETRY_AFTER: Duration = Duration::from_millis(20);

/// What the server is put through.
#[derive(Clone, Copy)]
pub enum Load {
    /// So many games at once, at a person's pace, for so long.
    Games { count: usize, time: Duration },
    /// Fast games, under which the server is killed so many times.
    Kills(usize),
    /// Fast games, in which so many connections are dropped.
    Drops(usize),
}

/// What all the pairs of players share.
struct Trial {
    address: String,
    /// The time between two moves of a game.
    pace: Duration,
    drops_left: AtomicUsize,
    /// How many pairs have sat down to their first game.
    seated: AtomicUsize,
    is_timed: AtomicBool,
    is_over: AtomicBool,
}

impl Trial {
    /// Decides at random whether to drop a connection now, while any drops are left.
    fn takes_drop(&self) -> bool {
        let take_one = |left: usize| left.checked_sub(1);
        rand::random_ratio(1, 3) && self.drops_left.fetch_update(Relaxed, Relaxed, take_one).is_ok()
    }
}

/// A game on the server.
struct Game {
    tokens: [String; 2],
    /// How many moves the server has confirmed.
    confirmed: usize,
}

/// The games that have been played, and the times of their moves.
#[derive(Default)]
struct Results {
    games: Vec<Game>,
    times: Vec<Duration>,
}

impl Game {
    /// Makes a game, and seats its players.
    async fn begin(trial: &Trial) -> Result<(Self, [Player; 2])> {
        let game = Self { tokens: make_game(&trial.address).await?, confirmed: 0 };
        let players = game.seat_both(trial).await?;
        Ok((game, players))
    }

    /// Connects a player, who must find every confirmed move on the board, and at most one more.
    async fn seat(&self, trial: &Trial, seat: usize) -> Result<Player> {
        let player = Player::sit(&trial.address, &self.tokens[seat], 1).await?;
        let possible = self.confirmed..=self.confirmed + 1;
        assert!(possible.contains(&player.stones()), "a move was lost or doubled");
        Ok(player)
    }

    async fn seat_both(&self, trial: &Trial) -> Result<[Player; 2]> {
        Ok([self.seat(trial, 0).await?, self.seat(trial, 1).await?])
    }

    /// Plays the next move, reconnecting as often as it takes. Returns the players, and the move's
    /// time to the opponent.
    async fn play_move(&mut self, trial: &Trial, players: [Player; 2]) -> ([Player; 2], Duration) {
        let seen = players[self.confirmed % 2].view.seen;
        let deadline = Instant::now() + 3 * IO_TIMEOUT;
        let mut connected = Some(players);
        loop {
            match self.try_move(trial, connected.take(), seen).await {
                Ok(played) => {
                    self.confirmed += 1;
                    return played;
                }
                Err(error) => assert!(Instant::now() < deadline, "no way back: {error}"),
            }
            sleep(RETRY_AFTER).await;
        }
    }

    /// Sends the next move, which may have been sent before. An error drops both connections.
    async fn try_move(
        &self,
        trial: &Trial,
        connected: Option<[Player; 2]>,
        seen: u64,
    ) -> Result<([Player; 2], Duration)> {
        let mut players = match connected {
            Some(players) => players,
            None => self.seat_both(trial).await?,
        };
        let number = self.confirmed;
        let [first, second] = &mut players;
        let (mover, opponent) =
            if number.is_multiple_of(2) { (first, second) } else { (second, first) };
        let sent_at = Instant::now();
        mover.send(seen, &stone(number)).await?;
        if trial.takes_drop() {
            return Err("dropped".into());
        }
        while opponent.stones() <= number {
            opponent.receive().await?;
        }
        let time = sent_at.elapsed();
        while mover.receive().await? != "done" {}
        assert_eq!([mover.stones(), opponent.stones()], [number + 1; 2], "a move was doubled");
        Ok((players, time))
    }
}

/// Has one pair play one game after another, from `due` until the trial is over.
async fn play_games(trial: Arc<Trial>, mut due: Instant) -> Results {
    let mut results = Results::default();
    sleep_until(due).await;
    while !trial.is_over.load(Relaxed) {
        let Ok((mut game, mut players)) = Game::begin(&trial).await else {
            sleep(RETRY_AFTER).await;
            continue;
        };
        if results.games.is_empty() {
            trial.seated.fetch_add(1, Relaxed);
        }
        while game.confirmed < MOVES && !trial.is_over.load(Relaxed) {
            due += trial.pace;
            sleep_until(due).await;
            let time;
            (players, time) = game.play_move(&trial, players).await;
            if trial.is_timed.load(Relaxed) {
                results.times.push(time);
            }
        }
        results.games.push(game);
    }
    results
}

/// Puts a server under a load, checks its games after a last kill, and prints the figures.
pub async fn run(load: Load) -> Result<()> {
    #[cfg(unix)]
    rlimit::increase_nofile_limit(u64::MAX)?;
    let empty = tempfile::tempdir()?;
    let home = env::var_os("WUZI_HOME").map_or(empty.path().into(), PathBuf::from);
    let mut server = Server::start(&home, "127.0.0.1:0", &[]);
    let (pairs, pace) = match load {
        Load::Games { count, .. } => (count, Duration::from_secs(2)),
        Load::Kills(_) | Load::Drops(_) => (20, Duration::from_millis(25)),
    };
    let trial = Arc::new(Trial {
        address: server.address.clone(),
        pace,
        drops_left: AtomicUsize::new(if let Load::Drops(count) = load { count } else { 0 }),
        seated: AtomicUsize::new(0),
        is_timed: AtomicBool::new(false),
        is_over: AtomicBool::new(false),
    });
    let mut tasks = Vec::new();
    for pair in 0..pairs {
        // The pairs begin evenly, over the time of five moves.
        let start = Instant::now() + pace.mul_f64(5.0 * pair as f64 / pairs as f64);
        tasks.push(tokio::spawn(play_games(trial.clone(), start)));
    }
    wait_until(&tasks, || trial.seated.load(Relaxed) >= pairs).await?;

    trial.is_timed.store(true, Relaxed);
    match load {
        Load::Games { time, .. } => sleep(time).await,
        Load::Kills(count) => {
            for _ in 0..count {
                sleep(Duration::from_millis(rand::random_range(30..300))).await;
                drop(server);
                server = Server::start(&home, &trial.address, &[]);
            }
        }
        Load::Drops(_) => wait_until(&tasks, || trial.drops_left.load(Relaxed) == 0).await?,
    }
    trial.is_over.store(true, Relaxed);
    let peak_memory = peak_memory(&server);
    let mut all = Results::default();
    for task in tasks {
        let results = task.await?;
        all.games.extend(results.games);
        all.times.extend(results.times);
    }

    drop(server);
    let _server = Server::start(&home, &trial.address, &[]);
    for game in &all.games {
        assert_eq!(game.seat(&trial, 0).await?.stones(), game.confirmed, "a move was doubled");
    }
    print_results(all);
    if let Some(line) = peak_memory {
        println!("server's {line}");
    }
    Ok(())
}

/// Waits until a condition holds, unless a pair's task ends first, as it does on a failed check.
async fn wait_until(tasks: &[JoinHandle<Results>], holds: impl Fn() -> bool) -> Result<()> {
    while !holds() {
        if tasks.iter().any(JoinHandle::is_finished) {
            return Err("a game has failed".into());
        }
        sleep(Duration::from_millis(100)).await;
    }
    Ok(())
}

/// Returns the line in which Linux gives the server's peak memory.
pub fn peak_memory(server: &Server) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).ok()?;
    status.lines().find(|line| line.starts_with("VmHWM")).map(String::from)
}

fn print_results(Results { games, times }: Results) {
    let moves: usize = games.iter().map(|game| game.confirmed).sum();
    println!("{} games, {moves} confirmed moves, none lost or doubled", games.len());
    print_times(times);
}

pub fn print_times(mut times: Vec<Duration>) {
    times.sort();
    let quantile = |share: f64| times[((times.len() - 1) as f64 * share) as usize];
    println!(
        "{} timed: median {:.1?}, 99th percentile {:.1?}, longest {:.1?}",
        times.len(),
        quantile(0.5),
        quantile(0.99),
        quantile(1.0)
    );
}
