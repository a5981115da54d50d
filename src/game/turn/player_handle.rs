//! A computer player that lasts from one move to the next, with its search table and its random
//! numbers.

use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use wuzi_engine::Level;
use wuzi_play::{Player, Who};
use wuzi_store::locked;

use crate::platform::IS_BROWSER;

/// A handle to a computer player. Its clones share the player.
#[derive(Clone, Serialize, Deserialize)]
pub(super) enum PlayerHandle {
    /// The player lives in a browser's worker, which makes it when it first sees the id.
    InWorker { id: u64, level: Level, seed: Option<u64> },
    /// The player lives in this process, and is never sent anywhere.
    #[serde(skip)]
    Here(Arc<Mutex<Player>>),
}

/// A player that lives in a browser's worker.
struct WorkerPlayer {
    id: u64,
    player: Player,
}

/// A worker keeps the two players that moved last, with the latest first.
static WORKER_PLAYERS: Mutex<Vec<WorkerPlayer>> = Mutex::new(Vec::new());

impl PlayerHandle {
    /// Makes the player for a seat, or returns `None` if a person sits there.
    pub fn new(who: &Who, seed: Option<u64>, threads: usize) -> Option<Self> {
        if IS_BROWSER {
            let &Who::Level(level) = who else { return None };
            return Some(Self::InWorker { id: rand::random(), level, seed });
        }
        let mut player = Player::new(who, seed)?;
        player.set_threads(threads);
        Some(Self::Here(Arc::new(Mutex::new(player))))
    }

    /// Lends the player to some work.
    pub fn with(&self, work: impl FnOnce(&mut Player)) {
        match *self {
            Self::Here(ref player) => work(&mut locked(player)),
            Self::InWorker { id, level, seed } => {
                let mut players = locked(&WORKER_PLAYERS);
                let mut player = match players.iter().position(|kept| kept.id == id) {
                    Some(index) => players.remove(index).player,
                    None => Player::new(&Who::Level(level), seed).expect("a level is a player"),
                };
                players.truncate(1);
                work(&mut player);
                players.insert(0, WorkerPlayer { id, player });
            }
        }
    }
}
