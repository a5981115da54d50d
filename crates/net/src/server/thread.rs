//! The thread that owns the rooms. It takes whatever requests are waiting, commits them in one
//! write, and then answers each.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::oneshot;

use super::rooms::Rooms;
use crate::ErrorCode;
use crate::log::Time;

/// A commit holds no more requests than this, so that the first of them does not wait long.
const MAX_BATCH: usize = 256;

/// Answers a request after the commit, given whether the changes were stored.
type Answer = Box<dyn FnOnce(bool)>;
type Request = Box<dyn FnOnce(&mut Rooms) -> Answer + Send>;

/// A handle for sending requests to the thread. The thread ends when the last handle is dropped.
#[derive(Clone)]
pub struct ServerThread {
    requests: Sender<Request>,
    clock: ServerClock,
}

/// A clock that tells other threads [`Rooms::now`]. That time goes on from the stored time, and
/// leaves out any in which the server could not take a move.
#[derive(Clone)]
struct ServerClock {
    started: Instant,
    /// How far the rooms' time is ahead of the uptime.
    offset: Arc<AtomicI64>,
}

impl ServerClock {
    fn uptime(&self) -> Time {
        self.started.elapsed().as_millis() as Time
    }

    fn set(&self, now: Time, uptime: Time) {
        self.offset.store(now as i64 - uptime as i64, Ordering::Relaxed);
    }
}

impl ServerThread {
    /// Starts the thread. `report` is called with the cause when the disk begins to refuse writes.
    pub fn spawn(rooms: Rooms, report: fn(String)) -> (Self, JoinHandle<()>) {
        let (requests, queue) = mpsc::channel();
        let clock = ServerClock { started: Instant::now(), offset: Arc::default() };
        clock.set(rooms.now, 0);
        let handle = Self { requests, clock: clock.clone() };
        (handle, thread::spawn(move || work(rooms, &queue, &clock, report)))
    }

    /// Returns the time that games go by.
    pub fn now(&self) -> Time {
        self.uptime().saturating_add_signed(self.clock.offset.load(Ordering::Relaxed))
    }

    /// Returns the time that rate limits go by. It goes on while the disk refuses writes.
    pub fn uptime(&self) -> Time {
        self.clock.uptime()
    }

    /// Runs a request that writes nothing, and so works whatever the disk does.
    pub async fn read<T: Send + 'static>(
        &self,
        request: impl FnOnce(&mut Rooms) -> Result<T, ErrorCode> + Send + 'static,
    ) -> Result<T, ErrorCode> {
        let (answer, _) = self.try_write(request).await.ok_or(ErrorCode::NotStored)?;
        answer
    }

    /// Runs a request, and answers once its changes are on the disk.
    pub async fn write<T: Send + 'static, E: From<ErrorCode> + Send + 'static>(
        &self,
        request: impl FnOnce(&mut Rooms) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let (answer, is_stored) = self.try_write(request).await.ok_or(ErrorCode::NotStored)?;
        if is_stored { answer } else { Err(ErrorCode::NotStored.into()) }
    }

    /// Runs a request, and returns its answer together with whether its changes were stored.
    /// Returns `None` if the thread has ended.
    pub async fn try_write<T: Send + 'static>(
        &self,
        request: impl FnOnce(&mut Rooms) -> T + Send + 'static,
    ) -> Option<(T, bool)> {
        let (sender, answer) = oneshot::channel();
        self.send(Box::new(move |rooms| {
            let result = request(rooms);
            Box::new(move |is_stored| _ = sender.send((result, is_stored)))
        }));
        answer.await.ok()
    }

    /// Runs a request without waiting for it.
    pub fn post(&self, request: impl FnOnce(&mut Rooms) + Send + 'static) {
        self.send(Box::new(move |rooms| {
            request(rooms);
            Box::new(drop)
        }));
    }

    fn send(&self, request: Request) {
        // A request that is dropped answers that nothing was stored.
        let _ = self.requests.send(request);
    }
}

/// Serves requests in batches until every handle is dropped.
fn work(mut rooms: Rooms, queue: &Receiver<Request>, clock: &ServerClock, report: fn(String)) {
    let mut was_stored = true;
    let mut last_uptime = 0;
    let mut last_date = SystemTime::now();
    loop {
        let wait = rooms.next_wait().map_or(Duration::MAX, Duration::from_millis);
        let first = match queue.recv_timeout(wait) {
            Ok(request) => Some(request),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let uptime = clock.uptime();
        let date = SystemTime::now();
        let by_wall_clock = date.duration_since(last_date).unwrap_or_default();
        rooms.pass_time(uptime - last_uptime, by_wall_clock.as_millis() as Time);
        last_uptime = uptime;
        last_date = date;
        clock.set(rooms.now, uptime);
        let requests = first.into_iter().chain(queue.try_iter()).take(MAX_BATCH);
        let answers: Vec<Answer> = requests.map(|request| request(&mut rooms)).collect();
        let written = rooms.commit();
        for answer in answers {
            answer(written.is_ok());
        }
        if let Err(error) = &written
            && was_stored
        {
            report(error.to_string());
        }
        was_stored = written.is_ok();
    }
}
