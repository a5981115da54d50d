//! Why a client has no connection.

use serde::Deserialize;
use tokio_tungstenite::tungstenite::Error;
use wuzi_words::{Words, shortened, t};

use crate::ErrorCode;

/// The reason why a client is not connected to its game.
#[derive(Clone, Debug, PartialEq)]
pub enum ClientError {
    /// The server does not answer. The client keeps trying.
    Unreachable,
    /// The server's certificate is not trusted, or TLS failed in another way.
    Insecure(String),
    /// The server has refused the client for good.
    Refused(ErrorCode),
    /// The server has refused the client for now. The client keeps trying.
    Busy(ErrorCode),
    /// What answers is not a Wuzi server, or it sends an impossible game.
    InvalidResponse,
}

impl ClientError {
    /// Returns whether the client gives up after this error.
    pub fn is_final(&self) -> bool {
        !matches!(self, Self::Unreachable | Self::Busy(_))
    }

    /// Returns whether this error should take the place of the one that is shown. A server that has
    /// said why it went is not then reported as merely unreachable.
    pub(super) fn is_news_after(&self, shown: Option<&Self>) -> bool {
        let has_said_why = shown == Some(&Self::Busy(ErrorCode::ShuttingDown));
        shown != Some(self) && !(has_said_why && *self == Self::Unreachable)
    }

    /// Returns the sentence that explains this error.
    pub fn text(&self, words: &Words) -> String {
        match self {
            Self::Unreachable => t!(words, "server-unreachable"),
            Self::Insecure(cause) => t!(words, "server-insecure", cause = shortened(cause, 120)),
            Self::Refused(code) | Self::Busy(code) => code.text(words),
            Self::InvalidResponse => t!(words, "server-nonsense"),
        }
    }
}

/// The body with which a Wuzi server refuses to open a WebSocket.
#[derive(Deserialize)]
struct HttpRefusal {
    #[serde(rename = "why")]
    code: ErrorCode,
}

impl From<Error> for ClientError {
    fn from(error: Error) -> Self {
        match error {
            Error::Io(io) if io.get_ref().is_some_and(|cause| cause.is::<rustls::Error>()) => {
                Self::Insecure(io.to_string())
            }
            Error::Tls(tls) => Self::Insecure(tls.to_string()),
            Error::Http(response) if response.status().is_server_error() => {
                let body = response.body().as_deref().unwrap_or_default();
                match serde_json::from_slice(body) {
                    Ok(HttpRefusal { code }) => Self::Busy(code),
                    // A response with no code is a proxy's, for a server that is down.
                    Err(_) => Self::Unreachable,
                }
            }
            Error::Http(_) | Error::HttpFormat(_) | Error::Capacity(_) | Error::Utf8(_) => {
                Self::InvalidResponse
            }
            _ => Self::Unreachable,
        }
    }
}
