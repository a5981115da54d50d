//! The thread that owns the hall. It takes whatever requests are waiting, commits them in one
//! write, and then answers each.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::oneshot;

use super::hall::Hall;
use crate::Why;
use crate::table::Time;

/// A commit holds no more requests than this, so that the first of them does not wait long.
const BATCH: usize = 256;

/// It is told whether the changes were stored.
type Answer = Box<dyn FnOnce(bool)>;
type Request = Box<dyn FnOnce(&mut Hall) -> Answer + Send>;

/// The thread ends when the last clone is dropped.
#[derive(Clone)]
pub struct Desk {
    requests: Sender<Request>,
    clock: ServerClock,
}

/// Tells other threads the hall's time. That goes on from the stored time, and leaves out any in
/// which the server could not take a move.
#[derive(Clone)]
struct ServerClock {
    started: Instant,
    /// How far the hall's time is ahead of the uptime.
    lead: Arc<AtomicI64>,
}

impl ServerClock {
    fn uptime(&self) -> Time {
        self.started.elapsed().as_millis() as Time
    }

    fn set(&self, now: Time, uptime: Time) {
        self.lead.store(now as i64 - uptime as i64, Ordering::Relaxed);
    }
}

impl Desk {
    /// `report` hears when the disk begins to refuse.
    pub fn open(hall: Hall, report: fn(String)) -> (Self, JoinHandle<()>) {
        let (requests, queue) = mpsc::channel();
        let clock = ServerClock { started: Instant::now(), lead: Arc::default() };
        clock.set(hall.now, 0);
        let desk = Self { requests, clock: clock.clone() };
        (desk, thread::spawn(move || work(hall, &queue, &clock, report)))
    }

    /// The time that games go by.
    pub fn now(&self) -> Time {
        self.uptime().saturating_add_signed(self.clock.lead.load(Ordering::Relaxed))
    }

    /// The time that limits on rates go by. It goes on while the disk refuses.
    pub fn uptime(&self) -> Time {
        self.clock.uptime()
    }

    /// Asks for something that needs no write, and so works whatever the disk does.
    pub async fn read<T: Send + 'static>(
        &self,
        request: impl FnOnce(&Hall) -> Result<T, Why> + Send + 'static,
    ) -> Result<T, Why> {
        let (answer, _) = self.ask_anyway(|hall| request(hall)).await.ok_or(Why::NotStored)?;
        answer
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

fn work(mut hall: Hall, queue: &Receiver<Request>, clock: &ServerClock, report: fn(String)) {
    let mut was_stored = true;
    let mut last_uptime = 0;
    let mut last_date = SystemTime::now();
    loop {
        let wait = hall.next_wait().map_or(Duration::MAX, Duration::from_millis);
        let first = match queue.recv_timeout(wait) {
            Ok(request) => Some(request),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let uptime = clock.uptime();
        let date = SystemTime::now();
        let by_calendar = date.duration_since(last_date).unwrap_or_default();
        hall.pass_time(uptime - last_uptime, by_calendar.as_millis() as Time);
        last_uptime = uptime;
        last_date = date;
        clock.set(hall.now, uptime);
        let requests = first.into_iter().chain(queue.try_iter()).take(BATCH);
        let answers: Vec<Answer> = requests.map(|request| request(&mut hall)).collect();
        let written = hall.commit();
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
