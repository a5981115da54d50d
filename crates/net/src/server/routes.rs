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
use wuzi_rules::text::size_error;
use wuzi_words::{Language, Words};

use super::limits::Admission;
use super::series::Series;
use super::{IO_TIMEOUT, Peer, Shared, page, socket};
use crate::protocol::MAX_BYTES_TO_SERVER;
use crate::text::words;
use crate::{Address, ErrorCode, Keys, Terms, Token};

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const SECURITY_HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // With `no-referrer`, some browsers name no origin for the page's own requests.
    (header::REFERRER_POLICY, "strict-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

type ServerState = State<Arc<Shared>>;
type Admitted = Extension<Arc<Admission>>;

/// The reason why a request is refused.
pub struct HttpError {
    code: ErrorCode,
    /// A sentence that says more than the code's own, if there is one.
    detail: Option<String>,
}

impl HttpError {
    pub fn new(code: ErrorCode, detail: String) -> Self {
        Self { code, detail: Some(detail) }
    }
}

impl From<ErrorCode> for HttpError {
    fn from(code: ErrorCode) -> Self {
        Self { code, detail: None }
    }
}

pub(super) fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/", get(front_page))
        .route("/games", post(make_game))
        .route("/socket", get(open_socket))
        .route("/g/{token}", get(game_page))
        .route("/g/{token}/{file}", get(game_file))
        .route("/page/{name}", get(page::file))
        .fallback(async |headers| refusal(&headers, ErrorCode::NoSuchGame))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared)
}

/// Refuses a request that is over the limit or from another site, and adds the security headers to
/// every response.
async fn guard(
    State(shared): ServerState,
    admission: Admitted,
    request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let mut response = if !admission.is_served {
        refusal(headers, ErrorCode::TooManyConnections)
    } else if !is_own_origin(&shared, headers) {
        refusal(headers, ErrorCode::WrongOrigin)
    } else {
        next.run(request).await
    };
    let safety = SECURITY_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    response.headers_mut().extend(safety);
    response
}

fn header_text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// Returns whether a request comes from the server's own page. One with no `Origin` passes: it is a
/// script's, or a link that was followed.
fn is_own_origin(shared: &Shared, headers: &HeaderMap) -> bool {
    let own = [shared.url.clone(), requested_address(headers)];
    let is_own = |origin: &HeaderValue| own.iter().flatten().any(|own| *origin == own.origin());
    headers.get(header::ORIGIN).is_none_or(is_own)
}

/// Returns the server's address as the request names it.
fn requested_address(headers: &HeaderMap) -> Option<Address> {
    let scheme = header_text(headers, "x-forwarded-proto").unwrap_or("http");
    format!("{scheme}://{}", header_text(headers, header::HOST)?).parse().ok()
}

fn peer(admission: Arc<Admission>, headers: &HeaderMap) -> Peer {
    let real_ip = addresses_in(headers, "x-real-ip");
    let forwarded_for = addresses_in(headers, "x-forwarded-for");
    let clients = admission.clients(&real_ip, &forwarded_for);
    Peer { admission, clients }
}

/// Returns the addresses that a header lists, in order. Some proxies write them with a port.
fn addresses_in(headers: &HeaderMap, name: &str) -> Vec<IpAddr> {
    let lines = headers.get_all(name).iter();
    let items = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let address = |item: &[u8]| {
        let text = str::from_utf8(item).ok()?.trim();
        text.parse().or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    };
    items.filter_map(address).collect()
}

/// Returns the messages in the first language of the request's that Wuzi speaks.
fn words_for(headers: &HeaderMap) -> &'static Words {
    let tags = header_text(headers, header::ACCEPT_LANGUAGE).unwrap_or_default().split([',', ';']);
    words(tags.map(str::trim).find_map(Language::from_locale).unwrap_or(Language::En))
}

/// Answers with an error: as text for a browser that will show it, and otherwise as JSON.
fn refusal(headers: &HeaderMap, error: impl Into<HttpError>) -> Response {
    let HttpError { code, detail } = error.into();
    let status = match code {
        ErrorCode::NoSuchGame => StatusCode::NOT_FOUND,
        ErrorCode::Private | ErrorCode::WrongOrigin => StatusCode::FORBIDDEN,
        ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorCode::TooFast => StatusCode::TOO_MANY_REQUESTS,
        ErrorCode::TooManyGames | ErrorCode::TooManyConnections | ErrorCode::NotStored => {
            StatusCode::SERVICE_UNAVAILABLE
        }
        _ => StatusCode::BAD_REQUEST,
    };
    let text = detail.unwrap_or_else(|| code.text(words_for(headers)));
    if header_text(headers, header::ACCEPT).is_some_and(|kinds| kinds.contains("text/html")) {
        return (status, text).into_response();
    }
    (status, Json(json!({ "why": code, "error": text }))).into_response()
}

async fn front_page(State(shared): ServerState, headers: HeaderMap) -> Response {
    if shared.is_public { page::front() } else { refusal(&headers, ErrorCode::Private) }
}

fn parse_token(text: &str) -> Result<Token, ErrorCode> {
    text.parse().map_err(|_| ErrorCode::NoSuchGame)
}

/// Serves a game's page, which takes no seat. A link that leads nowhere gets the same page, which
/// then says so.
async fn game_page(State(shared): ServerState, Path(token): Path<String>) -> Response {
    let found = shared.thread.read(move |rooms| rooms.storage.room_of(parse_token(&token)?)).await;
    let status = match found {
        Ok(_) => StatusCode::OK,
        Err(ErrorCode::NoSuchGame) => StatusCode::NOT_FOUND,
        Err(_) => StatusCode::SERVICE_UNAVAILABLE,
    };
    (status, page::game()).into_response()
}

async fn game_file(
    State(shared): ServerState,
    Path((token, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> Response {
    let words = words_for(&headers);
    let series = async { Series::find(&shared.thread, parse_token(&token)?, words).await };
    let file = match series.await {
        Ok(series) => series.file(&name).await,
        Err(code) => Err(code.into()),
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
        Err(error) => refusal(&headers, error),
    }
}

/// Reads and checks the body of `POST /games`. The size is what people type, so its error is in
/// their language and not the parser's.
fn read_terms(text: &str, words: &Words) -> Result<Terms, HttpError> {
    let malformed =
        |error: serde_json::Error| HttpError::new(ErrorCode::Malformed, error.to_string());
    let body: serde_json::Value = serde_json::from_str(text).map_err(malformed)?;
    if let Some(Err(error)) = body["size"].as_str().map(str::parse::<Size>) {
        return Err(HttpError::new(ErrorCode::BadTerms, size_error(words, error)));
    }
    let terms: Terms = serde_json::from_value(body).map_err(malformed)?;
    terms.rules(words).map_err(|cause| HttpError::new(ErrorCode::BadTerms, cause))?;
    Ok(terms)
}

async fn make_game(
    State(shared): ServerState,
    Extension(admission): Admitted,
    headers: HeaderMap,
    body: Body,
) -> Response {
    match links_of_new_game(&shared, admission, &headers, body).await {
        Ok(links) => Json(links).into_response(),
        Err(error) => refusal(&headers, error),
    }
}

/// Makes the game that a request asks for, and returns its links.
async fn links_of_new_game(
    shared: &Shared,
    admission: Arc<Admission>,
    headers: &HeaderMap,
    body: Body,
) -> Result<serde_json::Value, HttpError> {
    let server = shared.url.clone().or(requested_address(headers)).ok_or(ErrorCode::Malformed)?;
    let reading = timeout(IO_TIMEOUT, to_bytes(body, MAX_BYTES_TO_SERVER));
    let body = reading.await.map_err(|_| ErrorCode::Malformed)?;
    let body = body.map_err(|_| ErrorCode::TooLarge)?;
    let terms = read_terms(&record::decode(&body), words_for(headers))?;
    let Keys { seats, watch, host } = shared.make(&peer(admission, headers), terms).await?;
    let link = |token| server.link(token).to_string();
    let invitations = Seat::BOTH.map(|seat| link(seats[seat]));
    Ok(json!({
        "seats": invitations,
        "watch": link(watch),
        "record": link(watch) + "/game.sgf",
        "host": link(host),
    }))
}

async fn open_socket(
    State(shared): ServerState,
    Extension(admission): Admitted,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let peer = peer(admission, &headers);
    let Some(slots) = peer.admission.slots_for(&peer.clients) else {
        return refusal(&headers, ErrorCode::TooManyConnections);
    };
    upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_frame_size(MAX_BYTES_TO_SERVER)
        .max_message_size(MAX_BYTES_TO_SERVER)
        .on_upgrade(async move |socket| {
            socket::serve(socket, shared, peer).await;
            drop(slots);
        })
}
