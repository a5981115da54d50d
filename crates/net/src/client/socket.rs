//! The client's WebSocket: opening it, and the messages on it.

use std::mem;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_tls_with_config};

use super::{ClientError, tls};
use crate::Address;
use crate::protocol::{MAX_BYTES_TO_CLIENT, ToClient, ToServer, to_json};

/// The longest that connecting, or sending one message, may take.
const IO_TIMEOUT: Duration = Duration::from_secs(4);
/// A server that is silent for so long is pinged. After as long again it is taken to be gone.
const PING_AFTER: Duration = Duration::from_secs(4);
/// The pause after each message that is read, so that a flood does not take a whole core.
const READ_PAUSE: Duration = Duration::from_millis(2);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// An open socket, which pings a server that is silent.
pub struct Line {
    socket: Socket,
    received_at: Instant,
    is_pinged: bool,
}

impl Line {
    /// Connects to a server. `has_answered` says that it has been reached at this address before.
    pub async fn open(server: &Address, has_answered: bool) -> Result<Self, ClientError> {
        match connect(server).await {
            Ok(socket) => Ok(Self { socket, received_at: Instant::now(), is_pinged: false }),
            // A proxy, or a hotel's login page, may answer anything while the server is away.
            Err(error) if error.is_final() && has_answered => Err(ClientError::Unreachable),
            Err(error) => Err(error),
        }
    }

    pub async fn send(&mut self, message: &ToServer) -> Result<(), ClientError> {
        let sending = self.socket.send(Message::text(to_json(message)));
        let sent = timeout(IO_TIMEOUT, sending).await.map_err(|_| ClientError::Unreachable)?;
        Ok(sent?)
    }

    /// Waits for the next message. A `bye` is returned as an error, and a `pong` is passed over.
    pub async fn receive(&mut self) -> Result<ToClient, ClientError> {
        loop {
            sleep_until(self.received_at + READ_PAUSE).await;
            let wait = if self.is_pinged { 2 * PING_AFTER } else { PING_AFTER };
            let Ok(frame) = timeout_at(self.received_at + wait, self.socket.next()).await else {
                if mem::replace(&mut self.is_pinged, true) {
                    return Err(ClientError::Unreachable);
                }
                self.send(&ToServer::Ping).await?;
                continue;
            };
            self.received_at = Instant::now();
            self.is_pinged = false;
            let Message::Text(text) = frame.ok_or(ClientError::Unreachable)?? else { continue };
            match serde_json::from_str(&text).map_err(|_| ClientError::InvalidResponse)? {
                ToClient::Bye { code, retry: true, .. } => return Err(ClientError::Busy(code)),
                ToClient::Bye { code, .. } => return Err(ClientError::Refused(code)),
                ToClient::Pong => {}
                message => return Ok(message),
            }
        }
    }
}

async fn connect(server: &Address) -> Result<Socket, ClientError> {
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
