//! A computer player that lasts from one move to the next, with its table and its dice.

use std::sync::Mutex;

use wuzi_play::Who;
use wuzi_play::gomocup::Player;
use wuzi_store::locked;

/// Clones share the player.
#[cfg(not(target_family = "wasm"))]
#[derive(Clone)]
pub struct KeptPlayer(std::sync::Arc<Mutex<Player>>);

#[cfg(not(target_family = "wasm"))]
impl KeptPlayer {
    /// None for a person.
    pub fn new(who: &Who, seed: Option<u64>, threads: usize) -> Option<Self> {
        let mut player = Player::new(who, seed)?;
        player.set_threads(threads);
        Some(Self(Mutex::new(player).into()))
    }

    pub fn with(&self, work: impl FnOnce(&mut Player)) {
        work(&mut locked(&self.0));
    }
}

/// The player itself is in the worker, which makes it when it first sees this id.
#[cfg(target_family = "wasm")]
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct KeptPlayer {
    id: u64,
    level: wuzi_engine::Level,
    seed: Option<u64>,
}

#[cfg(target_family = "wasm")]
impl KeptPlayer {
    pub fn new(who: &Who, seed: Option<u64>, _: usize) -> Option<Self> {
        let &Who::Level(level) = who else { return None };
        Some(Self { id: rand::random(), level, seed })
    }

    pub fn with(&self, work: impl FnOnce(&mut Player)) {
        /// The two that played last, the latest first.
        static KEPT: Mutex<Vec<(u64, Player)>> = Mutex::new(Vec::new());
        let mut kept = locked(&KEPT);
        let known = kept.extract_if(.., |it| it.0 == self.id).next().map(|it| it.1);
        kept.truncate(1);
        let player = known.or_else(|| Player::new(&Who::Level(self.level), self.seed));
        work(&mut kept.insert_mut(0, (self.id, player.expect("a level is a player"))).1);
    }
}
