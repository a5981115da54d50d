//! The server, for one game or club in the window, or for many in `wuzi serve`. It logs no request.

mod club;
mod download;
mod limits;
mod moment;
mod occupancy;
mod page;
mod room;
mod rooms;
mod routes;
mod seats;
mod series;
mod shared;
mod socket;
mod storage;
#[cfg(test)]
mod tests;
mod thread;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{self, Runtime};
#[cfg(unix)]
use tokio::signal::unix;
#[cfg(windows)]
use tokio::signal::windows;
use tokio::time::{sleep, timeout};
use wuzi_words::{Words, io_error, t};

pub(crate) use download::file_name;
pub use limits::{Limits, reserve_file_handles};
pub(crate) use storage::RoomId;

use crate::club::{ClubError, ClubKeys};
use crate::{Address, ErrorCode, Keys, Terms};
use limits::{Admission, ConnectionLimit};
use rooms::Rooms;
use shared::{Peer, Shared};
use storage::Storage;
use thread::ServerThread;

/// The longest that a client may take to send a request's head, its body or a socket's first
/// message, or to accept a message.
const IO_TIMEOUT: Duration = Duration::from_secs(10);
/// A connection that has not become a WebSocket is closed after this.
const MAX_HTTP_TIME: Duration = Duration::from_secs(60);
/// A connection that is only to be told that the server is full is closed after this.
const MAX_REFUSAL_TIME: Duration = Duration::from_secs(2);
/// A server that shuts down waits no longer than this for its clients to be told.
const FAREWELL_TIME: Duration = Duration::from_millis(500);
const MAX_HEAD_BYTES: usize = 16 << 10;
const BACKLOG: u32 = 4096;

/// What a server is started with.
pub struct ServerOptions {
    pub listen: SocketAddr,
    /// The database in which the games are kept. With none they last as long as the server.
    pub file: Option<PathBuf>,
    /// The address in links, where that is not the one that a request names.
    pub url: Option<Address>,
    pub limits: Limits,
    /// The proxies, beside loopback, whose word on a client's address is believed.
    pub proxies: Vec<IpAddr>,
    /// Anyone may make a game or a club, and there is a front page for that.
    pub is_public: bool,
    /// A game to take the place of any that is still open. Finished ones are kept.
    pub only_game: Option<Terms>,
    /// This is called with the cause when the disk begins to refuse writes.
    pub report: fn(String),
}

/// The reason why a server could not start.
#[derive(Debug)]
pub enum StartError {
    /// The address could not be listened on.
    Listen(SocketAddr, io::Error),
    /// Another server has the database.
    InUse(PathBuf),
    /// The database could not be opened or written, for this cause.
    Storage(PathBuf, String),
}

impl StartError {
    /// Returns the sentence that explains this error.
    pub fn text(&self, words: &Words) -> String {
        match self {
            Self::Listen(at, error) if error.kind() == io::ErrorKind::AddrInUse => {
                t!(words, "port-taken", port = at.port().to_string())
            }
            Self::Listen(at, error) => {
                let cause = io_error(words, error);
                t!(words, "cannot-listen", address = at.to_string(), cause = cause)
            }
            Self::InUse(file) => t!(words, "games-in-use", file = file.display().to_string()),
            Self::Storage(file, cause) => {
                let file = file.display().to_string();
                t!(words, "games-not-kept", file = file, cause = cause.as_str())
            }
        }
    }
}

/// A running server. Dropping it tells every client, and closes the port.
pub struct Server {
    /// The address that the server listens on.
    pub address: SocketAddr,
    /// The keys of the game that [`ServerOptions::only_game`] asked for.
    pub keys: Option<Keys>,
    /// Where a file that could not be read has gone.
    set_aside: Option<PathBuf>,
    /// How many stored games could not be read.
    unread: usize,
    running: Option<Running>,
}

/// The parts of a server that stop when it is dropped.
struct Running {
    /// The runtime that serves the connections.
    runtime: Runtime,
    shared: Arc<Shared>,
    /// The thread that owns the rooms.
    thread: JoinHandle<()>,
}

impl Server {
    /// Opens the port and the database, and serves on threads of the server's own.
    pub fn start(options: ServerOptions) -> Result<Self, StartError> {
        let cannot_listen = |error| StartError::Listen(options.listen, error);
        let mut builder = runtime::Builder::new_multi_thread();
        if !options.is_public {
            builder.worker_threads(1);
        }
        let runtime = builder.enable_all().build().map_err(cannot_listen)?;
        let listener = runtime.block_on(async { listen(options.listen) }).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let (storage, loaded) = Storage::open(options.file.as_deref())?;
        let set_aside = loaded.set_aside.clone();
        let unread = loaded.unread;
        let mut rooms = Rooms::new(storage, loaded, options.limits);
        let not_kept = |cause| StartError::Storage(options.file.clone().unwrap_or_default(), cause);
        let mut keys = None;
        if let Some(terms) = options.only_game {
            rooms.close_all();
            keys = rooms.make(terms, Vec::new()).ok();
            rooms.commit().map_err(|error| not_kept(error.to_string()))?;
        }
        let (thread, join_handle) = ServerThread::spawn(rooms, options.report);
        let shared = Arc::new(Shared::new(thread, address, options.url, options.is_public));
        let limit = ConnectionLimit::new(options.limits.connections, &options.proxies);
        runtime.spawn(accept(listener, routes::router(shared.clone()), limit));
        let running = Some(Running { runtime, shared, thread: join_handle });
        Ok(Self { address, keys, set_aside, unread, running })
    }

    /// Makes a club, even on a server that is not public, and waits until it is stored.
    pub fn make_club(&self, name: String, terms: Terms) -> Result<ClubKeys, ClubError> {
        let Running { runtime, shared, .. } = self.running.as_ref().ok_or(ErrorCode::NotNow)?;
        runtime.block_on(shared.thread.write(move |rooms| rooms.make_club(&name, terms)))
    }

    /// Returns a sentence for each problem that was met in reading the stored games.
    pub fn warnings(&self, words: &Words) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Some(file) = &self.set_aside {
            warnings.push(t!(words, "games-set-aside", file = file.display().to_string()));
        }
        if self.unread > 0 {
            warnings.push(t!(words, "games-unread", n = self.unread));
        }
        warnings
    }

    /// Makes a request to stop, such as Ctrl+C or SIGTERM, end [`Server::run`] and not the process.
    pub fn catch_stop_signals(&self) -> io::Result<impl Future<Output = ()> + use<>> {
        let _within = self.running.as_ref().map(|running| running.runtime.enter());
        #[cfg(unix)]
        let mut interrupt = unix::signal(unix::SignalKind::interrupt())?;
        #[cfg(unix)]
        let mut terminate = unix::signal(unix::SignalKind::terminate())?;
        #[cfg(windows)]
        let mut interrupt = windows::ctrl_c()?;
        #[cfg(windows)]
        let mut terminate = windows::ctrl_close()?;
        Ok(async move {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
        })
    }

    /// Serves until `stop` comes, and then closes the database, which leaves it in one file.
    pub fn run(self, stop: impl Future<Output = ()>) {
        if let Some(Running { runtime, thread, .. }) = &self.running {
            runtime.block_on(async {
                let mut stop = std::pin::pin!(stop);
                while timeout(Duration::from_secs(1), &mut stop).await.is_err() {
                    assert!(!thread.is_finished(), "the server cannot go on without its games");
                }
            });
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(Running { runtime, shared, thread }) = self.running.take() {
            shared.closing.send_replace(true);
            // A client that is slow to take its farewell finds the connection closed instead.
            let _ =
                runtime.block_on(async { timeout(FAREWELL_TIME, shared.closing.closed()).await });
            drop(shared);
            // A search for a moment is left to end by itself.
            runtime.shutdown_timeout(FAREWELL_TIME);
            // The file is free for the next server once this returns.
            let _ = thread.join();
        }
    }
}

fn listen(at: SocketAddr) -> io::Result<TcpListener> {
    let socket = if at.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Otherwise the port of a server that was killed stays taken for a minute. On Windows it does not.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(at)?;
    socket.listen(BACKLOG)
}

/// Accepts connections for as long as the server runs.
async fn accept(listener: TcpListener, router: Router, limit: ConnectionLimit) {
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                if let Some(admission) = limit.admit(from.ip()) {
                    tokio::spawn(serve(stream, router.clone(), admission));
                }
            }
            // The system is short of something, such as file handles, and may recover.
            Err(_) => sleep(Duration::from_millis(50)).await,
        }
    }
}

/// Serves HTTP on one connection, until it closes or becomes a WebSocket.
async fn serve(stream: TcpStream, router: Router, admission: Admission) {
    let _ = stream.set_nodelay(true);
    let longest = if admission.is_served { MAX_HTTP_TIME } else { MAX_REFUSAL_TIME };
    let router = TowerToHyperService::new(router);
    let admission = Arc::new(admission);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(admission.clone());
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(IO_TIMEOUT)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    // A connection that fails or times out affects no other, so there is nothing to report.
    let _ = timeout(longest, connection).await;
}
