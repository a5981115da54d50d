//! Work on a thread of its own. Dropping the job stops the work and discards its answers.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::time::Waker;
use crate::engine::Stop;

/// Room for a deep search, whatever the platform's default.
const STACK_BYTES: usize = 16 << 20;
const MOST_THREADS: usize = 8;

/// How many threads a search may have. A core is left for the window, if there is one to spare.
pub fn search_threads() -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    (cores - 1).clamp(1, MOST_THREADS)
}

pub struct Job<T> {
    answers: Mutex<Receiver<T>>,
    stop: Stop,
}

impl<T: Send + 'static> Job<T> {
    /// Work with one answer.
    pub fn start(waker: &Waker, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Self {
        Self::stream(waker, |stop, answer| answer(work(stop)))
    }

    /// Work that answers as it goes.
    pub fn stream(
        waker: &Waker,
        work: impl FnOnce(&Stop, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Self {
        let (sender, answers) = mpsc::channel();
        let job = Self { answers: Mutex::new(answers), stop: Stop::default() };
        let (stop, waker) = (job.stop.clone(), waker.clone());
        let answer = move |value| {
            if sender.send(value).is_ok() {
                waker.now();
            }
        };
        thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || work(&stop, &answer))
            .expect("the system has room for one more thread");
        job
    }

    /// The newest answer since the last look.
    pub fn poll(&self) -> Option<T> {
        self.answers.lock().ok()?.try_iter().last()
    }

    /// Waits until the work has ended.
    pub fn join(self) {
        self.answers.lock().iter().flat_map(|answers| answers.iter()).for_each(drop);
    }

    /// Asks for the best answer so far.
    pub fn hurry(&self) {
        self.stop.stop();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
