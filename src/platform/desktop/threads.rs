//! Real time and real threads.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::platform::awake::AwakeClock;
use crate::platform::job::{Runner, Task};
use crate::platform::time::Timer;

/// A job's stack has room for a deep search, whatever the platform's default.
pub const STACK_BYTES: usize = 16 << 20;
const MOST_SEARCH_THREADS: usize = 8;

/// The runner that gives each job a thread.
pub(super) struct Threads;

impl Runner for Threads {
    fn run(&self, task: Task) {
        // With no room for a thread the task is dropped, which reports it.
        let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(task);
    }

    /// A core is left for the window, if there is one to spare.
    fn search_threads(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        (cores - 1).clamp(1, MOST_SEARCH_THREADS)
    }
}

/// The system's clock, with a thread that wakes the window when a frame is due.
pub(super) struct SystemTimer {
    start: Instant,
    alarms: Sender<Instant>,
    awake: AwakeClock,
}

impl SystemTimer {
    /// Starts the timer. `wake` starts a frame, and says whether the window is still there.
    pub fn new(wake: impl Fn() -> bool + Send + 'static) -> Self {
        let (alarms, requests) = mpsc::channel::<Instant>();
        thread::spawn(move || {
            let mut alarm: Option<Instant> = None;
            loop {
                let wait = alarm.map_or(Duration::MAX, |at| at.duration_since(Instant::now()));
                match requests.recv_timeout(wait) {
                    Ok(at) => alarm = Some(alarm.map_or(at, |earlier| earlier.min(at))),
                    Err(RecvTimeoutError::Timeout) if wake() => alarm = None,
                    Err(_) => return,
                }
            }
        });
        Self { start: Instant::now(), alarms, awake: AwakeClock::default() }
    }
}

impl Timer for SystemTimer {
    fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn awake(&self) -> Duration {
        self.awake.read(self.elapsed())
    }

    fn today(&self) -> jiff::civil::Date {
        jiff::ZonedDateTime::now().date()
    }

    fn wake_after(&self, wait: Duration) {
        self.awake.expect_frame(self.elapsed(), wait);
        // This fails only once the window has closed.
        let _ = self.alarms.send(Instant::now() + wait);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use wuzi_engine::Stop;

    use super::*;
    use crate::platform::job::{Job, Request, Workers};
    use crate::platform::time::Waker;

    struct Divide(u32, u32);

    impl Request for Divide {
        type Answer = u32;

        fn serve(self, _: &Stop, answer: &dyn Fn(u32)) {
            answer(self.0 / self.1);
        }
    }

    #[test]
    fn a_job_wakes_the_window_with_its_answer_or_its_panic_unless_it_is_stale() {
        let (wake, wakes) = mpsc::channel();
        let waker = Waker(Arc::new(SystemTimer::new(move || wake.send(()).is_ok())));
        let workers = Workers::new(Arc::new(Threads), waker);
        let outcome = |request, key| {
            let mut job = Job::default();
            let mut answer = None;
            job.start(1, request, &workers);
            while job.is_busy() {
                wakes.recv().unwrap();
                answer = job.answer(key).or(answer);
            }
            (answer, job.has_failed(key), workers.take_failure())
        };
        assert_eq!(outcome(Divide(6, 2), 1), (Some(3), false, false));
        assert_eq!(outcome(Divide(6, 2), 2), (None, false, false));
        assert_eq!(outcome(Divide(6, 0), 1), (None, true, true));
    }
}
