//! Who has sent a request, how its body is read, and how it is refused.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Json;
use axum::body::{Body, to_bytes};
use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::timeout;
use wuzi_record as record;
use wuzi_rules::Size;
use wuzi_rules::text::size_error;
use wuzi_words::{Language, Words};

use crate::protocol::MAX_BYTES_TO_SERVER;
use crate::server::limits::Admission;
use crate::server::{IO_TIMEOUT, Peer, Shared};
use crate::text::words;
use crate::{Address, ErrorCode};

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

impl From<serde_json::Error> for HttpError {
    fn from(error: serde_json::Error) -> Self {
        Self::new(ErrorCode::Malformed, error.to_string())
    }
}

/// The sender of a request, as its connection and its headers show them.
pub struct Caller {
    pub peer: Peer,
    /// The server's address, for the links in an answer.
    pub server: Address,
    pub words: &'static Words,
    headers: HeaderMap,
}

impl FromRequestParts<Arc<Shared>> for Caller {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self, Response> {
        let headers = parts.headers.clone();
        let admission: &Arc<Admission> = parts.extensions.get().expect("each request has one");
        let real_ip = addresses_in(&headers, "x-real-ip");
        let forwarded_for = addresses_in(&headers, "x-forwarded-for");
        let clients = admission.clients(&real_ip, &forwarded_for);
        let Some(server) = shared.url.clone().or(requested_address(&headers)) else {
            return Err(refusal(&headers, ErrorCode::Malformed));
        };
        let address_for_others = shared.address_for_others(&server);
        let peer = Peer { admission: admission.clone(), clients, address_for_others };
        Ok(Self { peer, server, words: words_for(&headers), headers })
    }
}

impl Caller {
    /// Reads a request's body.
    pub async fn read_json(&self, body: Body) -> Result<Value, HttpError> {
        let reading = timeout(IO_TIMEOUT, to_bytes(body, MAX_BYTES_TO_SERVER));
        let body = reading.await.map_err(|_| ErrorCode::Malformed)?;
        let body = body.map_err(|_| ErrorCode::TooLarge)?;
        Ok(serde_json::from_str(&record::decode(&body))?)
    }

    /// Makes a body into what a route takes. A board's size is what people type, so its error is in
    /// their language and not the parser's.
    pub fn parse<T: DeserializeOwned>(&self, body: Value) -> Result<T, HttpError> {
        let size = body["size"].as_str().or(body["terms"]["size"].as_str());
        if let Some(Err(error)) = size.map(str::parse::<Size>) {
            return Err(HttpError::new(ErrorCode::BadTerms, size_error(self.words, error)));
        }
        Ok(serde_json::from_value(body)?)
    }

    pub fn answer(&self, result: Result<impl IntoResponse, HttpError>) -> Response {
        match result {
            Ok(answer) => answer.into_response(),
            Err(error) => self.refuse(error),
        }
    }

    pub fn refuse(&self, error: impl Into<HttpError>) -> Response {
        refusal(&self.headers, error)
    }
}

fn header_text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// Returns the server's address as the request names it.
pub fn requested_address(headers: &HeaderMap) -> Option<Address> {
    let scheme = header_text(headers, "x-forwarded-proto").unwrap_or("http");
    format!("{scheme}://{}", header_text(headers, header::HOST)?).parse().ok()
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

pub fn status_of(code: ErrorCode) -> StatusCode {
    use ErrorCode::*;
    match code {
        NoSuchGame | NoSuchClub => StatusCode::NOT_FOUND,
        Private | WrongOrigin | NotAllowed | DoorClosed => StatusCode::FORBIDDEN,
        NameTaken | ClubFull => StatusCode::CONFLICT,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        TooFast => StatusCode::TOO_MANY_REQUESTS,
        TooManyGames | TooManyConnections | NotStored => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::BAD_REQUEST,
    }
}

/// Answers with an error: as text for a browser that will show it, and otherwise as JSON.
pub fn refusal(headers: &HeaderMap, error: impl Into<HttpError>) -> Response {
    let HttpError { code, detail } = error.into();
    let status = status_of(code);
    let text = detail.unwrap_or_else(|| code.text(words_for(headers)));
    if header_text(headers, header::ACCEPT).is_some_and(|kinds| kinds.contains("text/html")) {
        return (status, text).into_response();
    }
    (status, Json(json!({ "why": code, "error": text }))).into_response()
}
