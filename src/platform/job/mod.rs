//! Slow work, off the frame's path: a request, its answers, and a key that says when they are stale.

mod worker;

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use wuzi_engine::Stop;

use crate::platform::IS_BROWSER;

pub use self::worker::{Listener, WorkerJob};
use super::time::Waker;

/// A piece of slow work, with all that it needs.
pub trait Request: Send + 'static {
    type Answer: Send + 'static;

    /// Does the work, which may answer any number of times.
    fn serve(self, stop: &Stop, answer: &dyn Fn(Self::Answer));
}

pub type Task = Box<dyn FnOnce() + Send>;

/// Makes the listener for a request that is being sent away.
pub type NewListener<'a> = &'a dyn Fn() -> Box<dyn Listener>;

/// Where requests are served: on threads, in a browser's workers, or when a test says so.
pub trait Runner: Send + Sync {
    /// A task that is dropped, or panics, has failed.
    fn run(&self, task: Task);

    /// How many threads a search may have.
    fn search_threads(&self) -> usize;

    fn new_stop(&self) -> Stop {
        Stop::default()
    }

    /// Runs any task that is waiting for its turn.
    fn run_waiting_tasks(&self) {}

    /// Sends a request away, if it is of a kind that is not run as a task, and says whether it did.
    fn try_send(&self, _request: &dyn Any, _stop: &Stop, _new_listener: NewListener) -> bool {
        false
    }
}

/// The resource with which jobs are started.
#[derive(Resource, Clone)]
pub struct Workers {
    pub runner: Arc<dyn Runner>,
    waker: Waker,
    has_failure: Arc<AtomicBool>,
}

impl Workers {
    pub fn new(runner: Arc<dyn Runner>, waker: Waker) -> Self {
        Self { runner, waker, has_failure: default() }
    }

    /// Says whether any job has failed since the last call.
    pub fn take_failure(&self) -> bool {
        self.has_failure.swap(false, Ordering::Relaxed)
    }
}

/// A place for one request at a time. Dropping it stops the work.
///
/// The key is usually the board's revision. Once it is asked for with another key the job is stale
/// for good: the work is stopped, and no answer of it is seen.
pub struct Job<R: Request, K = u64>(Option<Started<R::Answer, K>>);

struct Started<A, K> {
    /// The key that the job was started for, until the job is stale.
    key: Option<K>,
    reports: SyncCell<Receiver<Report<A>>>,
    end: Option<End>,
    stop: Stop,
    runner: Arc<dyn Runner>,
}

enum Report<A> {
    /// An answer, with the time at which it was given, as a game's clock counts time.
    Answer(A, Duration),
    Ended(End),
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Done,
    Failed,
}

/// The worker's end of a job. However the work ends, dropping this reports it.
struct Reporter<A> {
    sender: Sender<Report<A>>,
    end: End,
    workers: Workers,
}

impl<A> Reporter<A> {
    fn serve(mut self, request: impl Request<Answer = A>, stop: &Stop) {
        request.serve(stop, &|answer| self.answer(answer));
        self.end = End::Done;
    }

    fn answer(&self, answer: A) {
        self.send(Report::Answer(answer, self.workers.waker.0.awake()));
    }

    fn send(&self, report: Report<A>) {
        // Nobody listens to a job that has been replaced.
        let _ = self.sender.send(report);
        self.workers.waker.now();
    }
}

impl<A> Drop for Reporter<A> {
    fn drop(&mut self) {
        self.workers.has_failure.fetch_or(self.end == End::Failed, Ordering::Relaxed);
        self.send(Report::Ended(self.end));
    }
}

impl<R: Request, K: PartialEq> Job<R, K> {
    /// Replaces any earlier request.
    pub fn start(&mut self, key: K, request: R, workers: &Workers) {
        let (sender, reports) = mpsc::channel();
        let runner = &workers.runner;
        let stop = runner.new_stop();
        self.0 = Some(Started {
            key: Some(key),
            reports: SyncCell::new(reports),
            end: None,
            stop: stop.clone(),
            runner: runner.clone(),
        });
        let new_reporter =
            || Reporter { sender: sender.clone(), end: End::Failed, workers: workers.clone() };
        if !runner.try_send(&request, &stop, &|| Box::new(new_reporter())) {
            let reporter = new_reporter();
            runner.run(Box::new(move || reporter.serve(request, &stop)));
        }
    }

    /// Says whether the job was started for this key, and has not gone stale. It may have ended.
    pub fn is_for(&self, key: K) -> bool {
        self.0.as_ref().is_some_and(|job| job.key == Some(key))
    }

    pub fn is_running(&self, key: K) -> bool {
        self.is_for(key) && self.is_busy()
    }

    /// Says whether work goes on, even if it is stale.
    pub fn is_busy(&self) -> bool {
        self.0.as_ref().is_some_and(|job| job.end.is_none())
    }

    pub fn has_failed(&self, key: K) -> bool {
        self.is_for(key) && self.0.as_ref().is_some_and(|job| job.end == Some(End::Failed))
    }

    /// Returns the answers since the last look, each with the time at which it was given.
    pub fn timed_answers(&mut self, key: K) -> Vec<(R::Answer, Duration)> {
        if !self.is_for(key) {
            self.cancel();
        }
        let Some(job) = &mut self.0 else { return Vec::new() };
        let mut answers = Vec::new();
        for report in job.reports.get().try_iter() {
            match report {
                Report::Answer(answer, at) if job.key.is_some() => answers.push((answer, at)),
                Report::Answer(..) => {}
                Report::Ended(end) => job.end = Some(end),
            }
        }
        answers
    }

    /// Returns the newest answer since the last look.
    pub fn answer(&mut self, key: K) -> Option<R::Answer> {
        self.timed_answers(key).pop().map(|(answer, _)| answer)
    }

    /// Asks for the best answer so far.
    pub fn hurry(&self) {
        if let Some(job) = &self.0 {
            job.stop.stop();
        }
    }

    /// Stops the work, and makes the job stale.
    pub fn cancel(&mut self) {
        self.hurry();
        if let Some(job) = &mut self.0 {
            job.key = None;
        }
    }

    /// Blocks until the work has ended. A page does not: it could hear nothing while it waited, and
    /// so would hang when it is closed or loaded again.
    pub fn wait(&mut self) {
        if IS_BROWSER {
            return;
        }
        if let Some(job) = self.0.as_mut().filter(|job| job.end.is_none()) {
            job.runner.run_waiting_tasks();
            job.reports.get().iter().for_each(drop);
        }
    }
}

impl<R: Request, K> Default for Job<R, K> {
    fn default() -> Self {
        Self(None)
    }
}

impl<A, K> Drop for Started<A, K> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
