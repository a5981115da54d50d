//! The routes of games: making one, its page and its files.

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use wuzi_play::Seat;

use super::{Caller, HttpError, ServerState, page_status};
use crate::server::download::File;
use crate::server::page;
use crate::server::series::Series;
use crate::{ErrorCode, Keys, Terms, Token};

fn parse_token(text: &str) -> Result<Token, ErrorCode> {
    text.parse().map_err(|_| ErrorCode::NoSuchGame)
}

/// Answers `POST /games`.
pub async fn make(State(shared): ServerState, caller: Caller, body: Body) -> Response {
    let links = async {
        let terms: Terms = caller.parse(caller.read_json(body).await?)?;
        terms.rules(caller.words).map_err(|cause| HttpError::new(ErrorCode::BadTerms, cause))?;
        let Keys { seats, watch, host } = shared.make(&caller.peer, terms).await?;
        let link = |token| caller.server.link(token).to_string();
        Ok(Json(json!({
            "seats": Seat::BOTH.map(|seat| link(seats[seat])),
            "watch": link(watch),
            "record": link(watch) + "/game.sgf",
            "host": link(host),
        })))
    };
    caller.answer(links.await)
}

/// Serves a game's page, which takes no seat. A link that leads nowhere gets the same page, which
/// then says so.
pub async fn page(State(shared): ServerState, Path(token): Path<String>) -> Response {
    let found = shared.thread.read(move |rooms| rooms.storage.room_of(parse_token(&token)?)).await;
    (page_status(found), page::game()).into_response()
}

/// Answers `GET /g/TOKEN/NAME`.
pub async fn file(
    State(shared): ServerState,
    Path((token, name)): Path<(String, String)>,
    caller: Caller,
) -> Response {
    let file = async {
        let token = parse_token(&token)?;
        let series = Series::find(&shared.thread, token, caller.words).await?;
        if name == "qr.svg" {
            Ok(File::qr_code(caller.peer.address_for_others.link(token).to_string())?)
        } else if let Some(which) = name.strip_prefix("moment-") {
            series.moment(which, &shared.moments).await
        } else {
            series.file(&name).await
        }
    };
    caller.answer(file.await)
}
