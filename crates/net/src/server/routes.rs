//! What the server answers over HTTP.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde_json::json;
use tokio::time::timeout;
use wuzi_play::Seat;
use wuzi_record as record;
use wuzi_rules::Size;
use wuzi_words::{Language, Words};

use super::limits::Admission;
use super::series::Series;
use super::{Maker, PATIENCE, Shared, page, socket};
use crate::protocol::LONGEST_TO_SERVER;
use crate::wording::words;
use crate::{Address, Keys, Terms, Token, Why, text};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const ON_EVERY_ANSWER: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With `no-referrer`, some browsers name no origin for the page's own requests.
    (header::REFERRER_POLICY, "strict-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

type Served = State<Arc<Shared>>;
type Admitted = Extension<Arc<Admission>>;

pub(super) fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/", get(front_page))
        .route("/games", post(make_game))
        .route("/socket", get(open_socket))
        .route("/g/{token}", get(game_page))
        .route("/g/{token}/{file}", get(game_file))
        .route("/page/{name}", get(page::file))
        .fallback(async |headers| refusal(&headers, Why::NoSuchGame, None))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared)
}

async fn guard(
    State(shared): Served,
    admission: Admitted,
    request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let mut response = if !admission.is_served {
        refusal(headers, Why::TooManyConnections, None)
    } else if !is_own_origin(&shared, headers) {
        refusal(headers, Why::WrongOrigin, None)
    } else {
        next.run(request).await
    };
    let safety = ON_EVERY_ANSWER.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(safety);
    response
}

fn text_of(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// A request with no `Origin` is a script's, or a link that was followed.
fn is_own_origin(shared: &Shared, headers: &HeaderMap) -> bool {
    let own = [shared.url.clone(), address_asked(headers)];
    let is_own = |origin: &HeaderValue| own.iter().flatten().any(|own| *origin == own.origin());
    headers.get(header::ORIGIN).is_none_or(is_own)
}

fn address_asked(headers: &HeaderMap) -> Option<Address> {
    let scheme = text_of(headers, "x-forwarded-proto").unwrap_or("http");
    format!("{scheme}://{}", text_of(headers, header::HOST)?).parse().ok()
}

fn maker(admission: Arc<Admission>, headers: &HeaderMap) -> Maker {
    let real_ip = addresses_in(headers, "x-real-ip");
    let forwarded_for = addresses_in(headers, "x-forwarded-for");
    let clients = admission.clients(&real_ip, &forwarded_for);
    Maker { admission, clients }
}

/// The addresses that a header lists, in order. Some proxies write them with a port.
fn addresses_in(headers: &HeaderMap, name: &str) -> Vec<IpAddr> {
    let lines = headers.get_all(name).iter();
    let items = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let address = |item: &[u8]| {
        let text = str::from_utf8(item).ok()?.trim();
        text.parse().or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    };
    items.filter_map(address).collect()
}

fn words_for(headers: &HeaderMap) -> &'static Words {
    let tags = text_of(headers, header::ACCEPT_LANGUAGE).unwrap_or_default().split([',', ';']);
    words(tags.map(str::trim).find_map(Language::of_locale).unwrap_or(Language::En))
}

/// As a page for a browser that shows it, and otherwise as JSON.
fn refusal(headers: &HeaderMap, why: Why, detail: Option<String>) -> Response {
    let status = match why {
        Why::NoSuchGame => StatusCode::NOT_FOUND,
        Why::Private | Why::WrongOrigin => StatusCode::FORBIDDEN,
        Why::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Why::TooFast => StatusCode::TOO_MANY_REQUESTS,
        Why::TooManyGames | Why::TooManyConnections | Why::NotStored => {
            StatusCode::SERVICE_UNAVAILABLE
        }
        _ => StatusCode::BAD_REQUEST,
    };
    let text = detail.unwrap_or_else(|| why.text(words_for(headers)));
    if text_of(headers, header::ACCEPT).is_some_and(|kinds| kinds.contains("text/html")) {
        return (status, text).into_response();
    }
    (status, Json(json!({ "why": why, "error": text }))).into_response()
}

async fn front_page(State(shared): Served, headers: HeaderMap) -> Response {
    if shared.is_public { page::front() } else { refusal(&headers, Why::Private, None) }
}

fn token_in(text: &str) -> Result<Token, Why> {
    text.parse().map_err(|_| Why::NoSuchGame)
}

/// Fetching it takes no seat. For a link that leads nowhere it is the same page, which says so.
async fn game_page(State(shared): Served, Path(token): Path<String>) -> Response {
    let found = shared.desk.read(move |hall| hall.journal.room_of(token_in(&token)?)).await;
    let status = match found {
        Ok(_) => StatusCode::OK,
        Err(Why::NoSuchGame) => StatusCode::NOT_FOUND,
        Err(_) => StatusCode::SERVICE_UNAVAILABLE,
    };
    (status, page::game()).into_response()
}

async fn game_file(
    State(shared): Served,
    Path((token, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> Response {
    let words = words_for(&headers);
    let series = async { Series::at(&shared.desk, token_in(&token)?, words).await };
    let file = match series.await {
        Ok(series) => series.file(&name).await,
        Err(why) => Err((why, None)),
    };
    match file {
        Ok(file) if file.is_download => {
            let saved_as = format!("attachment; filename=\"{name}\"");
            let about = [
                (header::CONTENT_TYPE, file.content_type),
                (header::CONTENT_DISPOSITION, &saved_as),
            ];
            (about, file.bytes).into_response()
        }
        Ok(file) => ([(header::CONTENT_TYPE, file.content_type)], file.bytes).into_response(),
        Err((why, detail)) => refusal(&headers, why, detail),
    }
}

/// The size is what people type, so its error is in their words and not the parser's.
fn read_terms(text: &str, words: &Words) -> Result<Terms, (Why, Option<String>)> {
    let malformed = |error: serde_json::Error| (Why::Malformed, Some(error.to_string()));
    let body: serde_json::Value = serde_json::from_str(text).map_err(malformed)?;
    if let Some(Err(error)) = body["size"].as_str().map(str::parse::<Size>) {
        return Err((Why::BadTerms, Some(text::size_error(words, error))));
    }
    let terms: Terms = serde_json::from_value(body).map_err(malformed)?;
    terms.rules(words).map(|_| terms).map_err(|why| (Why::BadTerms, Some(why)))
}

async fn make_game(
    State(shared): Served,
    Extension(admission): Admitted,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let made = async {
        let server =
            shared.url.clone().or(address_asked(&headers)).ok_or((Why::Malformed, None))?;
        let body = timeout(PATIENCE, to_bytes(body, LONGEST_TO_SERVER)).await;
        let body = body.map_err(|_| (Why::Malformed, None))?.map_err(|_| (Why::TooLarge, None))?;
        let terms = read_terms(&record::decode(&body), words_for(&headers))?;
        let keys = shared.make(&maker(admission, &headers), terms).await;
        Ok((server, keys.map_err(|why| (why, None))?))
    };
    match made.await {
        Ok((server, Keys { seats, watch, host })) => {
            let link = |token| server.link(token).to_string();
            let (seats, record) = (Seat::BOTH.map(|it| link(seats[it])), link(watch) + "/game.sgf");
            let links = json!({ "seats": seats, "watch": link(watch), "record": record, "host": link(host) });
            Json(links).into_response()
        }
        Err((why, detail)) => refusal(&headers, why, detail),
    }
}

async fn open_socket(
    State(shared): Served,
    Extension(admission): Admitted,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let maker = maker(admission, &headers);
    let Some(places) = maker.admission.places_for(&maker.clients) else {
        return refusal(&headers, Why::TooManyConnections, None);
    };
    upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_frame_size(LONGEST_TO_SERVER)
        .max_message_size(LONGEST_TO_SERVER)
        .on_upgrade(async move |socket| {
            socket::serve(socket, shared, maker).await;
            drop(places);
        })
}
