//! What the server answers over HTTP.

mod caller;
mod clubs;
mod games;

use std::sync::Arc;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Router};

pub use caller::HttpError;

use super::limits::Admission;
use super::{Shared, page, socket};
use crate::ErrorCode;
use crate::protocol::MAX_BYTES_TO_SERVER;
use caller::{Caller, refusal, requested_address, status_of};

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

pub(super) fn router(shared: Arc<Shared>) -> Router {
    Router::new()
        .route("/", get(front_page))
        .route("/socket", get(open_socket))
        .route("/games", post(games::make))
        .route("/g/{token}", get(games::page))
        .route("/g/{token}/{file}", get(games::file))
        .route("/clubs", post(clubs::make))
        .route("/c/", get(async || (StatusCode::NOT_FOUND, page::club())))
        .route("/c/{key}", get(clubs::page))
        .route("/c/{key}/{name}", get(clubs::file).post(clubs::request))
        .route("/page/{*path}", get(page::file))
        .fallback(async |headers| refusal(&headers, ErrorCode::NoSuchGame))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared)
}

/// Refuses a request that is over the limit or from another site, and adds the security headers to
/// every response.
async fn guard(
    State(shared): ServerState,
    admission: Extension<Arc<Admission>>,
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
    for (name, value) in SECURITY_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Returns whether a request comes from the server's own page. One with no `Origin` passes: it is a
/// script's, or a link that was followed.
fn is_own_origin(shared: &Shared, headers: &HeaderMap) -> bool {
    let own = [shared.url.clone(), requested_address(headers)];
    let is_own = |origin: &HeaderValue| own.iter().flatten().any(|own| *origin == own.origin());
    headers.get(header::ORIGIN).is_none_or(is_own)
}

async fn front_page(State(shared): ServerState, headers: HeaderMap) -> Response {
    if shared.is_public { page::front() } else { refusal(&headers, ErrorCode::Private) }
}

/// Returns the status of a page, given whether its link leads anywhere.
fn page_status<T>(found: Result<T, ErrorCode>) -> StatusCode {
    found.map_or_else(status_of, |_| StatusCode::OK)
}

async fn open_socket(
    State(shared): ServerState,
    caller: Caller,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(slots) = caller.peer.admission.slots_for(&caller.peer.clients) else {
        return caller.refuse(ErrorCode::TooManyConnections);
    };
    let peer = caller.peer;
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
