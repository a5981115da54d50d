//! The client's WebSocket: opening it, and the messages on it.

use std::time::Duration;

use futures_util::SinkExt;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_tls_with_config};

use super::{ClientError, tls};
use crate::Address;
use crate::protocol::{MAX_BYTES_TO_CLIENT, ToClient, ToServer, to_json};

/// The longest that connecting, or sending one message, may take.
pub const IO_TIMEOUT: Duration = Duration::from_secs(4);

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub async fn connect(server: &Address) -> Result<Socket, ClientError> {
    let max_size = Some(MAX_BYTES_TO_CLIENT);
    let config = WebSocketConfig::default().max_message_size(max_size).max_frame_size(max_size);
    let url = server.socket();
    let mut connector = None;
    if url.starts_with("wss:") {
        connector = Some(tls::connector().map_err(ClientError::Insecure)?);
    }
    let connecting = connect_async_tls_with_config(url, Some(config), true, connector);
    let connected = timeout(IO_TIMEOUT, connecting).await.map_err(|_| ClientError::Unreachable)?;
    let (socket, _response) = connected?;
    Ok(socket)
}

pub async fn send(socket: &mut Socket, message: &ToServer) -> Result<(), ClientError> {
    let sending = socket.send(Message::text(to_json(message)));
    let sent = timeout(IO_TIMEOUT, sending).await.map_err(|_| ClientError::Unreachable)?;
    Ok(sent?)
}

/// Reads the message in a frame. Returns `None` for a frame that only shows that the server is there.
pub fn decode(frame: Option<Result<Message, Error>>) -> Result<Option<ToClient>, ClientError> {
    let frame = frame.ok_or(ClientError::Unreachable)?;
    let Message::Text(text) = frame? else { return Ok(None) };
    serde_json::from_str(&text).map(Some).map_err(|_| ClientError::InvalidResponse)
}
