//! The files under a link: the games that have been played there, to save and to look at.

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::json;
use tokio::task::spawn_blocking;
use wuzi_play::text::Players;
use wuzi_record as record;
use wuzi_record::Format;
use wuzi_record::text::write_error;
use wuzi_rules::Color;
use wuzi_words::{Words, t};

use super::download::{File, JSON, SGF};
use super::moment::{MomentKey, MomentView, Moments};
use super::room::Room;
use super::routes::HttpError;
use super::storage::RoomId;
use super::thread::ServerThread;
use crate::protocol::EarlierGame;
use crate::view::{View, extension_for, file_stem};
use crate::{ErrorCode, GameState, Token};

/// Earlier games are read so many at a time, so that a long series holds up no move.
const GAMES_AT_ONCE: u32 = 100;

/// The games of one room, numbered from 1, as they stood at one moment.
pub struct Series {
    thread: ServerThread,
    id: RoomId,
    room: Arc<Room>,
    words: &'static Words,
}

impl Series {
    /// Finds the series that a token leads to.
    pub async fn find(
        thread: &ServerThread,
        token: Token,
        words: &'static Words,
    ) -> Result<Self, ErrorCode> {
        let (id, room) = thread.read(move |rooms| rooms.find(token)).await?;
        Ok(Self { thread: thread.clone(), id, room, words })
    }

    /// Returns the file with this name, such as `games.sgf` or `game-2.wuzi`.
    pub async fn file(&self, name: &str) -> Result<File, HttpError> {
        let no_such_file = || HttpError::from(ErrorCode::NoSuchGame);
        let (stem, extension) = name.split_once('.').ok_or_else(no_such_file)?;
        let numbers = self.numbers_of(stem).ok_or_else(no_such_file)?;
        let words = self.words;
        let watch = self.room.keys.watch;
        let (content_type, format) = match (stem, extension) {
            ("games", "json") => {
                let list = move |number, state: &GameState| list_entry(words, number, state);
                return Ok(File::json(&json!({ "games": self.map_games(numbers, list).await? })));
            }
            ("games", "wuzi") => return Err(no_such_file()),
            (_, "json") => {
                let view =
                    move |number, state: &GameState| View::of_record(state, number, watch, words);
                return Ok(File::json(&self.map_games(numbers, view).await?.first()));
            }
            (_, "sgf") => (SGF, Format::Sgf),
            (_, "wuzi") => (JSON, Format::Wuzi),
            _ => return Err(no_such_file()),
        };
        let last = *numbers.end();
        let is_one_game = stem != "games";
        let title =
            move |number, state: &GameState| file_stem(state, is_one_game.then_some(number));
        let name = self.map_games(last..=last, title).await?.concat();
        Ok(File::download(content_type, self.export(numbers, format).await?, &[&name], extension))
    }

    /// Returns the moment of a finished game. `which` is the end of its file's name, such as
    /// `2-black.json`.
    pub async fn moment(&self, which: &str, moments: &Moments) -> Result<File, HttpError> {
        let stem = which.strip_suffix(".json").ok_or(ErrorCode::NoSuchGame)?;
        let (number, player) = match stem.split_once('-') {
            None => (stem, None),
            Some((number, "black")) => (number, Some(Color::Black)),
            Some((number, "white")) => (number, Some(Color::White)),
            Some(_) => return Err(ErrorCode::NoSuchGame.into()),
        };
        let numbers = self.numbers_of(&format!("game-{number}")).ok_or(ErrorCode::NoSuchGame)?;
        let key = MomentKey { room: self.room.keys.watch, number: *numbers.start(), player };
        let if_finished =
            |_, state: &GameState| state.game().finish().map(|_| state.game().record().clone());
        // A game that is still in play gets no help.
        let record = self.map_games(numbers, if_finished).await?.pop().flatten();
        let moment = moments.find(key, record.ok_or(ErrorCode::NotNow)?).await;
        Ok(File::json(&moment.map(|moment| MomentView::new(&moment, player, self.words))))
    }

    /// Returns the numbers of the games that a file's name stands for.
    fn numbers_of(&self, stem: &str) -> Option<RangeInclusive<u32>> {
        let latest = self.room.history.games + 1;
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

    /// Writes these games in a format.
    async fn export(
        &self,
        numbers: RangeInclusive<u32>,
        format: Format,
    ) -> Result<Vec<u8>, HttpError> {
        let words = self.words;
        let write = move |_, state: &GameState| {
            let games = std::slice::from_ref(state.game().record());
            match record::write(games, format) {
                Ok(written) => Ok(written.bytes),
                Err(error) => Err(HttpError::new(ErrorCode::NotNow, write_error(words, &error))),
            }
        };
        let games: Result<Vec<_>, HttpError> =
            self.map_games(numbers, write).await?.into_iter().collect();
        // An SGF file of several games is one game after another.
        Ok(games?.concat())
    }

    /// Calls `make` with each of these games and its number. Earlier games are replayed on a thread
    /// where that holds up nobody.
    async fn map_games<T: Send + 'static>(
        &self,
        numbers: RangeInclusive<u32>,
        make: impl Fn(u32, &GameState) -> T + Copy + Send + 'static,
    ) -> Result<Vec<T>, HttpError> {
        let unreadable = || HttpError::new(ErrorCode::NotStored, t!(self.words, "game-unreadable"));
        let id = self.id;
        let last_earlier = self.room.history.games.min(*numbers.end());
        let mut made = Vec::new();
        for first in (*numbers.start()..=last_earlier).step_by(GAMES_AT_ONCE as usize) {
            let part = first..=last_earlier.min(first + GAMES_AT_ONCE - 1);
            let read = self.thread.read(move |rooms| rooms.storage.earlier_games(id, part));
            let games = read.await.map_err(|_| unreadable())?;
            let replay = move || -> Option<Vec<T>> {
                let numbered = (first..).zip(games);
                numbered.map(|(number, game)| Some(make(number, &replay_stored(&game)?))).collect()
            };
            made.extend(spawn_blocking(replay).await.ok().flatten().ok_or_else(unreadable)?);
        }
        let latest = self.room.history.games + 1;
        if numbers.contains(&latest) {
            made.push(make(latest, &self.room.state));
        }
        Ok(made)
    }
}

/// Finds the game whose start has this number, among a room's `count` earlier games.
pub async fn find_earlier_game(
    thread: &ServerThread,
    id: RoomId,
    count: u32,
    start_number: u64,
) -> Result<Option<EarlierGame>, ErrorCode> {
    // Later games have higher numbers, so this is a binary search.
    let mut first = 1;
    let mut last = count;
    while first <= last {
        let middle = first.midpoint(last);
        let stored =
            thread.read(move |rooms| rooms.storage.earlier_games(id, middle..=middle)).await?;
        let game: EarlierGame =
            serde_json::from_str(&stored.concat()).map_err(|_| ErrorCode::NotStored)?;
        match game.start.number.cmp(&start_number) {
            Ordering::Less => first = middle + 1,
            Ordering::Greater => last = middle - 1,
            Ordering::Equal => return Ok(Some(game)),
        }
    }
    Ok(None)
}

fn replay_stored(stored: &str) -> Option<GameState> {
    let EarlierGame { start, log } = serde_json::from_str(stored).ok()?;
    GameState::replay(start, log)
}

/// Returns a game's entry in `games.json`.
fn list_entry(words: &Words, number: u32, state: &GameState) -> serde_json::Value {
    let game = state.game().seen_from(None);
    let players = Players::of_live(words, &game);
    json!({
        "number": number,
        "players": players.versus(),
        "result": game.finish().map(|finish| players.verdict(finish)),
        "file": format!("game-{number}.{}", extension_for(state)),
    })
}
