//! The files under a link: the games that have been played there, to save and to look at.

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::json;
use tokio::task::spawn_blocking;
use wuzi_record as record;
use wuzi_record::Format;
use wuzi_words::Words;

use super::desk::Desk;
use super::journal::RoomId;
use super::room::Room;
use crate::protocol::{EarlierGame, to_json};
use crate::text::{self, Players};
use crate::view::{View, extension_for};
use crate::{Table, Token, Why};

/// Earlier games are read so many at a time, so that a long series holds up no move.
const GAMES_AT_ONCE: u32 = 100;
const SGF: &str = "application/x-go-sgf; charset=utf-8";
const JSON: &str = "application/json";

/// Why there is no file, with a sentence that says more if there is one.
pub type Failure = (Why, Option<String>);

pub struct File {
    pub content_type: &'static str,
    pub is_download: bool,
    pub bytes: Vec<u8>,
}

/// The games of one room, numbered from 1, as they stood at one moment.
pub struct Series {
    desk: Desk,
    id: RoomId,
    room: Arc<Room>,
    words: &'static Words,
}

impl Series {
    pub async fn at(desk: &Desk, token: Token, words: &'static Words) -> Result<Self, Why> {
        let (id, room) = desk.read(move |hall| hall.look(token)).await?;
        Ok(Self { desk: desk.clone(), id, room, words })
    }

    /// The file with this name, such as `games.sgf` or `game-2.wuzi`.
    pub async fn file(&self, name: &str) -> Result<File, Failure> {
        let no_such_file = || (Why::NoSuchGame, None);
        let (stem, extension) = name.split_once('.').ok_or_else(no_such_file)?;
        let numbers = self.numbers_of(stem).ok_or_else(no_such_file)?;
        let words = self.words;
        let watch = self.room.keys.watch;
        let (content_type, bytes) = match (stem, extension) {
            ("games", "json") => {
                let games = self.each(numbers, move |number, table| listed(words, number, table));
                (JSON, to_json(&json!({ "games": games.await? })).into_bytes())
            }
            ("games", "wuzi") => return Err(no_such_file()),
            (_, "json") => {
                let view = move |_, table: &Table| to_json(&View::of_record(table, watch, words));
                (JSON, self.each(numbers, view).await?.concat().into_bytes())
            }
            (_, "sgf") => (SGF, self.written(numbers, Format::Sgf).await?),
            (_, "wuzi") => (JSON, self.written(numbers, Format::Wuzi).await?),
            _ => return Err(no_such_file()),
        };
        Ok(File { content_type, is_download: extension != "json", bytes })
    }

    /// The games that a file's name stands for.
    fn numbers_of(&self, stem: &str) -> Option<RangeInclusive<u32>> {
        let latest = self.room.earlier.games + 1;
        match stem {
            "game" => Some(latest..=latest),
            "games" if self.room.is_unplayed() && latest > 1 => Some(1..=latest - 1),
            "games" => Some(1..=latest),
            _ => {
                let number = stem.strip_prefix("game-")?.parse().ok()?;
                (1..=latest).contains(&number).then_some(number..=number)
            }
        }
    }

    async fn written(
        &self,
        numbers: RangeInclusive<u32>,
        format: Format,
    ) -> Result<Vec<u8>, Failure> {
        let words = self.words;
        let write = move |_, table: &Table| match record::write(
            std::slice::from_ref(table.game().record()),
            format,
        ) {
            Ok(written) => Ok(written.bytes),
            Err(error) => Err((Why::NotNow, Some(text::write_error(words, &error)))),
        };
        let games: Result<Vec<_>, Failure> = self.each(numbers, write).await?.into_iter().collect();
        // An SGF file of several games is one game after another.
        Ok(games?.concat())
    }

    /// Makes something of each of these games, on a thread where that holds up nobody.
    async fn each<T: Send + 'static>(
        &self,
        numbers: RangeInclusive<u32>,
        make: impl Fn(u32, &Table) -> T + Copy + Send + 'static,
    ) -> Result<Vec<T>, Failure> {
        let unreadable = || (Why::NotStored, Some(text::t!(self.words, "game-unreadable")));
        let id = self.id;
        let last_earlier = self.room.earlier.games.min(*numbers.end());
        let mut made = Vec::new();
        for first in (*numbers.start()..=last_earlier).step_by(GAMES_AT_ONCE as usize) {
            let part = first..=last_earlier.min(first + GAMES_AT_ONCE - 1);
            let read = self.desk.read(move |hall| hall.journal.earlier_games(id, part));
            let games = read.await.map_err(|_| unreadable())?;
            let replay = move || -> Option<Vec<T>> {
                let numbered = (first..).zip(games);
                numbered.map(|(number, game)| Some(make(number, &replayed(&game)?))).collect()
            };
            made.extend(spawn_blocking(replay).await.ok().flatten().ok_or_else(unreadable)?);
        }
        let latest = self.room.earlier.games + 1;
        if numbers.contains(&latest) {
            made.push(make(latest, &self.room.table));
        }
        Ok(made)
    }
}

/// Finds the game whose start has this number, among a room's `count` earlier games.
pub async fn find_earlier_game(
    desk: &Desk,
    id: RoomId,
    count: u32,
    start_number: u64,
) -> Result<Option<EarlierGame>, Why> {
    // Later games have higher numbers, so this is a binary search.
    let mut first = 1;
    let mut last = count;
    while first <= last {
        let middle = first.midpoint(last);
        let stored = desk.read(move |hall| hall.journal.earlier_games(id, middle..=middle)).await?;
        let game: EarlierGame =
            serde_json::from_str(&stored.concat()).map_err(|_| Why::NotStored)?;
        match game.start.number.cmp(&start_number) {
            Ordering::Less => first = middle + 1,
            Ordering::Greater => last = middle - 1,
            Ordering::Equal => return Ok(Some(game)),
        }
    }
    Ok(None)
}

fn replayed(stored: &str) -> Option<Table> {
    let EarlierGame { start, log } = serde_json::from_str(stored).ok()?;
    Table::replay(start, log)
}

/// A game's entry in `games.json`.
fn listed(words: &Words, number: u32, table: &Table) -> serde_json::Value {
    let game = table.game().seen_from(None);
    let players = Players::of_live(words, &game);
    json!({
        "number": number,
        "players": players.versus(),
        "result": game.finish().map(|finish| players.verdict(finish)),
        "file": format!("game-{number}.{}", extension_for(table)),
    })
}
