//! The server, for one game in the window or for many in `wuzi serve`. It logs no request.

mod database;
mod desk;
#[cfg(test)]
mod fuzz;
mod hall;
mod journal;
mod limits;
mod occupancy;
mod page;
mod room;
mod routes;
mod seats;
mod series;
mod socket;
#[cfg(test)]
mod tests;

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
use tokio::time::{sleep, timeout};

pub use limits::Limits;

use desk::Desk;
use hall::Hall;
use journal::Journal;
use limits::{Admission, Door};
use wuzi_words::{Words, t};

use super::{Address, Keys, Terms, Why};
use crate::text;

/// For a request's head, and again for its body or for a socket's first message.
const PATIENCE: Duration = Duration::from_secs(10);
/// A connection that has not become a WebSocket is closed after this.
const LONGEST_HTTP: Duration = Duration::from_secs(60);
const LONGEST_HEAD: usize = 16 << 10;
const BACKLOG: u32 = 4096;

pub struct Options {
    pub listen: SocketAddr,
    /// Where the games are kept. With none they last as long as the server.
    pub file: Option<PathBuf>,
    /// The address in links, where that is not the one that a request names.
    pub url: Option<Address>,
    pub limits: Limits,
    /// The proxies, beside loopback, whose word on a client's address is believed.
    pub proxies: Vec<IpAddr>,
    /// Anyone may make a game, and there is a front page for that.
    pub is_public: bool,
    /// A game to take the place of any that is still open. Finished ones are kept.
    pub only_game: Option<Terms>,
    /// It hears when the disk begins to refuse.
    pub report: fn(String),
}

#[derive(Debug)]
pub enum StartError {
    Listen(SocketAddr, io::Error),
    InUse(PathBuf),
    Storage(PathBuf, String),
}

impl StartError {
    pub fn text(&self, words: &Words) -> String {
        match self {
            Self::Listen(at, error) if error.kind() == io::ErrorKind::AddrInUse => {
                t!(words, "port-taken", port = at.port().to_string())
            }
            Self::Listen(at, error) => {
                let cause = text::io_error(words, error);
                t!(words, "cannot-listen", address = at.to_string(), cause = cause)
            }
            Self::InUse(file) => t!(words, "games-in-use", file = file.display().to_string()),
            Self::Storage(file, cause) => {
                t!(
                    words,
                    "games-not-kept",
                    file = file.display().to_string(),
                    cause = cause.as_str()
                )
            }
        }
    }
}

/// Dropping it closes the port and every connection.
pub struct Server {
    pub address: SocketAddr,
    /// Those of [`Options::only_game`].
    pub keys: Option<Keys>,
    /// Where a file that could not be read has gone.
    set_aside: Option<PathBuf>,
    /// How many stored games could not be read.
    unread: usize,
    running: Option<(Runtime, JoinHandle<()>)>,
}

/// What every request may use.
struct Shared {
    desk: Desk,
    url: Option<Address>,
    is_public: bool,
}

/// Whoever asks for a game.
struct Maker {
    admission: Arc<Admission>,
    /// The addresses that the game counts against.
    clients: Vec<IpAddr>,
}

impl Shared {
    async fn make(&self, maker: &Maker, terms: Terms) -> Result<Keys, Why> {
        if !self.is_public {
            return Err(Why::Private);
        } else if !maker.admission.may_make_game(&maker.clients, self.desk.uptime()) {
            return Err(Why::TooFast);
        }
        let clients = maker.clients.clone();
        self.desk.ask(move |hall| hall.make(terms, clients)).await
    }
}

impl Server {
    pub fn start(options: Options) -> Result<Self, StartError> {
        let cannot_listen = |error| StartError::Listen(options.listen, error);
        let mut builder = runtime::Builder::new_multi_thread();
        if !options.is_public {
            builder.worker_threads(1);
        }
        let runtime = builder.enable_all().build().map_err(cannot_listen)?;
        let listener = runtime.block_on(async { listen(options.listen) }).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let (journal, stored) = Journal::open(options.file.as_deref())?;
        let (set_aside, unread) = (stored.set_aside.clone(), stored.unread);
        let mut hall = Hall::new(journal, stored, options.limits);
        let not_kept = |cause| StartError::Storage(options.file.clone().unwrap_or_default(), cause);
        let mut keys = None;
        if let Some(terms) = options.only_game {
            hall.give_up_all();
            keys = hall.make(terms, Vec::new()).ok();
            hall.commit().map_err(|error| not_kept(error.to_string()))?;
        }
        let (desk, thread) = Desk::open(hall, options.report);
        let shared = Arc::new(Shared { desk, url: options.url, is_public: options.is_public });
        runtime.spawn(accept(
            listener,
            routes::router(shared),
            Door::new(options.limits.connections, &options.proxies),
        ));
        Ok(Self { address, keys, set_aside, unread, running: Some((runtime, thread)) })
    }

    /// What could not be read of the stored games.
    pub fn warnings(&self, words: &Words) -> Vec<String> {
        let file = self.set_aside.as_ref().map(|file| file.display().to_string());
        let set_aside = file.map(|file| t!(words, "games-set-aside", file = file));
        let unread = (self.unread > 0).then(|| t!(words, "games-unread", n = self.unread));
        set_aside.into_iter().chain(unread).collect()
    }

    /// Makes a request to stop, such as Ctrl+C or SIGTERM, end [`Server::run`] and not the process.
    pub fn catch_stop_signals(&self) -> io::Result<impl Future<Output = ()> + use<>> {
        let _within = self.running.as_ref().map(|(runtime, _)| runtime.enter());
        #[cfg(unix)]
        let (mut interrupt, mut terminate) = {
            use tokio::signal::unix::{SignalKind, signal};
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
        };
        #[cfg(windows)]
        let (mut interrupt, mut terminate) =
            (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
        Ok(async move {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
        })
    }

    /// Serves until `stop` comes, and then closes the database, which leaves it in one file.
    pub fn run(self, stop: impl Future<Output = ()>) {
        if let Some((runtime, desk)) = &self.running {
            runtime.block_on(async {
                let mut stop = std::pin::pin!(stop);
                while timeout(Duration::from_secs(1), &mut stop).await.is_err() {
                    assert!(!desk.is_finished(), "the server cannot go on without its games");
                }
            });
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((runtime, desk)) = self.running.take() {
            drop(runtime);
            // The file is free for the next server once this returns.
            let _ = desk.join();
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

async fn accept(listener: TcpListener, router: Router, door: Door) {
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                if let Some(admission) = door.admit(from.ip()) {
                    tokio::spawn(serve(stream, router.clone(), admission));
                }
            }
            // The system is short of something, such as file handles, and may recover.
            Err(_) => sleep(Duration::from_millis(50)).await,
        }
    }
}

async fn serve(stream: TcpStream, router: Router, admission: Admission) {
    let _ = stream.set_nodelay(true);
    let longest = if admission.is_served { LONGEST_HTTP } else { Duration::from_secs(2) };
    let (router, admission) = (TowerToHyperService::new(router), Arc::new(admission));
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(admission.clone());
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(LONGEST_HEAD)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    // However a connection ends, that is its own affair.
    let _ = timeout(longest, connection).await;
}
