//! The thread that owns the hall. It takes whatever requests are waiting, commits them in one
//! write, and then answers each.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::hall::Hall;
use crate::net::Why;
use crate::net::table::Time;

/// A commit holds no more requests than this, so that the first of them does not wait long.
const BATCH: usize = 256;
/// After the disk has refused, it is left alone for this long.
const REST: Duration = Duration::from_millis(200);

/// It is told whether the changes were stored.
type Answer = Box<dyn FnOnce(bool)>;
type Request = Box<dyn FnOnce(&mut Hall) -> Answer + Send>;

/// The thread ends when the last clone is dropped.
#[derive(Clone)]
pub struct Desk {
    requests: Sender<Request>,
    clock: ServerClock,
}

/// It goes on from the stored time, so the time for which the server was down does not exist.
#[derive(Clone, Copy)]
struct ServerClock(Time, Instant);

impl ServerClock {
    fn now(self) -> Time {
        self.0 + self.1.elapsed().as_millis() as Time
    }
}

impl Desk {
    /// `report` hears when the disk begins to refuse.
    pub fn open(hall: Hall, report: fn(String)) -> (Self, JoinHandle<()>) {
        let ((requests, queue), clock) = (mpsc::channel(), ServerClock(hall.now, Instant::now()));
        (Self { requests, clock }, thread::spawn(move || work(hall, &queue, clock, report)))
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    /// The answer comes once what was done is on the disk.
    pub async fn ask<T: Send + 'static, E: From<Why> + Send + 'static>(
        &self,
        request: impl FnOnce(&mut Hall) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let (answer, is_stored) = self.ask_anyway(request).await.ok_or(Why::NotStored)?;
        if is_stored { answer } else { Err(Why::NotStored.into()) }
    }

    /// The same, with the answer whether or not it was stored.
    pub async fn ask_anyway<T: Send + 'static>(
        &self,
        request: impl FnOnce(&mut Hall) -> T + Send + 'static,
    ) -> Option<(T, bool)> {
        let (sender, answer) = oneshot::channel();
        self.send(Box::new(move |hall| {
            let result = request(hall);
            Box::new(move |is_stored| _ = sender.send((result, is_stored)))
        }));
        answer.await.ok()
    }

    pub fn tell(&self, request: impl FnOnce(&mut Hall) + Send + 'static) {
        self.send(Box::new(move |hall| {
            request(hall);
            Box::new(drop)
        }));
    }

    fn send(&self, request: Request) {
        // A request that is dropped answers that nothing was stored.
        let _ = self.requests.send(request);
    }
}

fn work(mut hall: Hall, queue: &Receiver<Request>, clock: ServerClock, report: fn(String)) {
    let mut was_stored = true;
    loop {
        let wait = hall.next_moment().map(|due| due.saturating_sub(clock.now()));
        let first = match queue.recv_timeout(wait.map_or(Duration::MAX, Duration::from_millis)) {
            Ok(request) => Some(request),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        hall.now = clock.now();
        let requests = first.into_iter().chain(queue.try_iter()).take(BATCH);
        let answers: Vec<Answer> = requests.map(|request| request(&mut hall)).collect();
        let written = hall.commit();
        answers.into_iter().for_each(|answer| answer(written.is_ok()));
        if let Err(error) = &written {
            was_stored.then(|| report(error.to_string()));
            thread::sleep(REST);
        }
        was_stored = written.is_ok();
    }
}
