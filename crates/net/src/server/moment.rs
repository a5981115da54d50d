//! The moment that decided a finished game, found by the coach where that holds up no move.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use serde::Serialize;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use wuzi_coach::text::Coach;
use wuzi_coach::{Moment, Reach, find_moment};
use wuzi_engine::Stop;
use wuzi_record::Record;
use wuzi_rules::{Color, Point};
use wuzi_store::locked;
use wuzi_words::Words;

use crate::Token;

/// The server remembers so many moments.
const REMEMBERED: usize = 1000;
/// The server knows no ratings. It looks for what a beginner could have seen, and then for more.
const REACHES: [Reach; 2] = [Reach { rating: 1000.0 }, Reach::UNLIMITED];

/// Which moment is asked for.
#[derive(Clone, Copy, PartialEq)]
pub struct MomentKey {
    /// The room's token for onlookers.
    pub room: Token,
    /// The game's number in its room.
    pub number: u32,
    /// The colour of the player who is shown the moment, or `None` for an onlooker.
    pub player: Option<Color>,
}

/// The latest answers, the newest last. A game may have no moment.
type Answers = VecDeque<(MomentKey, Option<Moment>)>;

/// Finds moments, one at a time, so that the games always have every other core.
pub struct Moments {
    turn: Arc<Semaphore>,
    found: Arc<Mutex<Answers>>,
}

impl Default for Moments {
    fn default() -> Self {
        Self { turn: Arc::new(Semaphore::new(1)), found: Arc::default() }
    }
}

impl Moments {
    /// Returns the moment of a finished game, if it has one.
    pub async fn find(&self, key: MomentKey, record: Record) -> Option<Moment> {
        if let Some(known) = self.recall(key) {
            return known;
        }
        let turn = self.turn.clone().acquire_owned().await.ok()?;
        if let Some(known) = self.recall(key) {
            return known;
        }
        // The search keeps the turn and its answer, as it goes on even if its client leaves.
        let found = self.found.clone();
        let search_and_remember = move || {
            let moment = search(&record, key.player);
            let mut found = locked(&found);
            if found.len() == REMEMBERED {
                found.pop_front();
            }
            found.push_back((key, moment.clone()));
            drop(turn);
            moment
        };
        spawn_blocking(search_and_remember).await.ok()?
    }

    fn recall(&self, key: MomentKey) -> Option<Option<Moment>> {
        let found = locked(&self.found);
        found.iter().rfind(|(known, _)| *known == key).map(|(_, moment)| moment.clone())
    }
}

/// Searches for a player's moment. An onlooker is shown the loser's.
fn search(record: &Record, player: Option<Color>) -> Option<Moment> {
    let loser = record.result()?.winner.map(|winner| !winner);
    let players = player.or(loser).map_or(Color::BOTH.to_vec(), |player| vec![player]);
    let stop = Stop::default();
    let within =
        |reach| players.iter().find_map(|&player| find_moment(record, player, reach, &stop));
    REACHES.into_iter().find_map(within)
}

/// A moment as a page shows it: in words, and as marks on the board.
#[derive(Serialize)]
pub struct MomentView {
    caption: String,
    headline: String,
    body: String,
    /// How many of the game's moves are on the board.
    moves: usize,
    lines: Vec<Vec<Point>>,
    /// Whether the lines are the opponent's, and not those that the reader had.
    is_threat: bool,
    played: Option<Point>,
    /// Whether the move that was played is the one that won.
    is_blow: bool,
    better: Option<Point>,
    danger: Option<Point>,
}

impl MomentView {
    pub fn new(moment: &Moment, you: Option<Color>, words: &Words) -> Self {
        let text = Coach::new(words, moment.before.rules()).moment(moment, you);
        Self {
            body: text.body(words),
            caption: text.caption,
            headline: text.headline,
            moves: moment.before.moves().len() + usize::from(moment.played.is_some()),
            lines: moment.lines.clone(),
            is_threat: moment.is_threat_to(you),
            played: moment.played,
            is_blow: moment.is_blow(),
            better: moment.better,
            danger: moment.danger(),
        }
    }
}
