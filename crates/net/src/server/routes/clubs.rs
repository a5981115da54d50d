//! The routes of clubs: making one, its page, its files and the requests to it.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::task::spawn_blocking;
use wuzi_record as record;
use wuzi_record::Format;
use wuzi_record::text::write_error;
use wuzi_words::{Words, t};

use super::{Caller, HttpError, ServerState, page_status};
use crate::ErrorCode;
use crate::club::{ClubError, ClubGame, ClubKey, ClubLink, NewClub, Role};
use crate::server::club::SharedClub;
use crate::server::download::{CSV, File, SGF};
use crate::server::rooms::Rooms;
use crate::server::storage::StoredRoom;
use crate::server::{Shared, page};

/// A club's games are read so many at a time, so that a download holds up no move.
const GAMES_AT_ONCE: usize = 50;

fn parse_key(text: &str) -> Result<ClubKey, ErrorCode> {
    text.parse().map_err(|_| ErrorCode::NoSuchClub)
}

impl Caller {
    fn club_link(&self, key: ClubKey) -> String {
        ClubLink { server: self.server.clone(), key }.to_string()
    }

    fn explain(&self, error: ClubError) -> HttpError {
        HttpError::new(error.code(), error.text(self.words))
    }
}

/// Answers `POST /clubs`.
pub async fn make(State(shared): ServerState, caller: Caller, body: Body) -> Response {
    let links = async {
        let NewClub { name, terms } = caller.parse(caller.read_json(body).await?)?;
        let keys = shared.make_club(&caller.peer, name, terms).await;
        let keys = keys.map_err(|error| caller.explain(error))?;
        let organiser = caller.club_link(ClubKey::Token(keys.organiser));
        let join = caller.club_link(ClubKey::Code(keys.code));
        Ok(Json(json!({ "organiser": organiser, "join": join, "code": keys.code })))
    };
    caller.answer(links.await)
}

/// Serves a club's page, which joins nobody. A link that leads nowhere gets the same page, which
/// then says so.
pub async fn page(State(shared): ServerState, Path(key): Path<String>) -> Response {
    let found = shared.thread.read(move |rooms| rooms.storage.club_of(parse_key(&key)?)).await;
    (page_status(found), page::club()).into_response()
}

/// Answers `POST /c/KEY/ACTION`.
pub async fn request(
    State(shared): ServerState,
    Path((key, action)): Path<(String, String)>,
    caller: Caller,
    body: Body,
) -> Response {
    let answer = async {
        let key = parse_key(&key)?;
        let Value::Object(mut fields) = caller.read_json(body).await? else {
            return Err(HttpError::new(ErrorCode::Malformed, t!(caller.words, "club-not-object")));
        };
        fields.insert("action".into(), action.into());
        let request = caller.parse(fields.into())?;
        let token = shared.ask_club(&caller.peer, key, request).await;
        Ok(Json(match token.map_err(|error| caller.explain(error))? {
            Some(token) => json!({ "link": caller.club_link(ClubKey::Token(token)) }),
            None => json!({}),
        }))
    };
    caller.answer(answer.await)
}

/// Answers `GET /c/KEY/NAME`.
pub async fn file(
    State(shared): ServerState,
    Path((key, name)): Path<(String, String)>,
    caller: Caller,
) -> Response {
    caller.answer(find_file(&shared, &key, &name, &caller).await)
}

async fn find_file(
    shared: &Shared,
    key: &str,
    name: &str,
    caller: &Caller,
) -> Result<File, HttpError> {
    let key = parse_key(key)?;
    let (found, role) = shared.thread.read(move |rooms| rooms.find_club(key)).await?;
    let club = &found.club;
    match name {
        "qr.svg" => {
            let server = caller.peer.address_for_others.clone();
            Ok(File::qr_code(ClubLink { server, key }.to_string())?)
        }
        // Someone who has only the code learns nothing of the members until they join.
        _ if role == Role::Guest => Err(ErrorCode::NotAllowed.into()),
        "club.json" => Ok(File::json(&club.to_json())),
        "bulletin.json" => Ok(File::json(&found.whole_bulletin(caller.words.language))),
        "games.sgf" => all_games(shared, found, caller.words).await,
        _ => {
            let number = tournament_number(name).ok_or(ErrorCode::NoSuchClub)?;
            let table = club.standings_csv(number);
            let (bytes, day) = table.ok_or(caller.explain(ClubError::NoTournament))?;
            Ok(File::download(CSV, bytes, &[&club.name, &day], "csv"))
        }
    }
}

/// Reads `standings-N.csv` as that tournament, and `standings.csv` as the latest.
fn tournament_number(name: &str) -> Option<Option<usize>> {
    match name.strip_prefix("standings")?.strip_suffix(".csv")? {
        "" => Some(None),
        rest => Some(Some(rest.strip_prefix('-')?.parse().ok()?)),
    }
}

/// Returns every game of a club that has a stone or a result, as one SGF file.
async fn all_games(
    shared: &Shared,
    found: Arc<SharedClub>,
    words: &'static Words,
) -> Result<File, HttpError> {
    let games: Vec<ClubGame> =
        found.club.games.iter().copied().filter(ClubGame::has_record).collect();
    if games.is_empty() {
        return Err(HttpError::new(ErrorCode::NotNow, t!(words, "club-no-games")));
    }
    let unreadable = || HttpError::new(ErrorCode::NotStored, t!(words, "game-unreadable"));
    let mut bytes = Vec::new();
    for part in games.chunks(GAMES_AT_ONCE) {
        let part = part.to_vec();
        let stored = shared.thread.read(move |rooms| with_rooms(rooms, part)).await?;
        let found = found.clone();
        let write = move || {
            let mut records = Vec::new();
            for (game, stored) in stored {
                let room =
                    stored.map(|stored| stored.restore().ok_or_else(unreadable)).transpose()?;
                records.push(found.club.record_of(&game, room.as_ref().map(|it| &it.state), words));
            }
            record::write(&records, Format::Sgf)
                .map_err(|error| HttpError::new(ErrorCode::NotNow, write_error(words, &error)))
        };
        bytes.extend(spawn_blocking(write).await.map_err(|_| unreadable())??.bytes);
    }
    Ok(File::download(SGF, bytes, &[&found.club.name, "games"], "sgf"))
}

/// Reads the room of each game that has one.
fn with_rooms(
    rooms: &Rooms,
    games: Vec<ClubGame>,
) -> Result<Vec<(ClubGame, Option<StoredRoom>)>, ErrorCode> {
    let with_room = |game: ClubGame| {
        let stored = game.table.map(|table| rooms.storage.stored_room(table.room));
        Ok((game, stored.transpose()?))
    };
    games.into_iter().map(with_room).collect()
}
