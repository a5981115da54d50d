//! Simulated time, and jobs that wait until they are run.

use std::any::{Any, TypeId};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use jiff::civil::{Date, date};
use wuzi_engine::Stop;

use crate::app::plugins::engine_jobs;
use crate::platform::desktop::threads::STACK_BYTES;
use crate::platform::job::{NewListener, Runner, Task, WorkerJob};
use crate::platform::time::Timer;

/// The simulated calendar starts on this day.
const FIRST_DAY: Date = date(2027, 1, 1);
/// A frame that is asked for at once comes after this long.
const FRAME_TIME: Duration = Duration::from_millis(16);
/// A search counts this much time for each node.
const NODE_TIME: Duration = Duration::from_micros(50);
/// A search is stopped when it has counted this much time, whatever its budget.
const LONGEST_JOB: Duration = Duration::from_secs(10);

/// The headless app's clock and its queue of jobs. Neither moves by itself.
#[derive(Default)]
pub(super) struct Simulation(Mutex<State>);

/// What a [`Simulation`] keeps behind its lock.
#[derive(Default)]
struct State {
    /// The time since the app started.
    now: Duration,
    /// The part of that time for which the computer has been suspended.
    suspended: Duration,
    /// The earliest time for which the app has asked for a frame.
    alarm: Option<Duration>,
    /// The jobs that are waiting, oldest first.
    tasks: Vec<Task>,
}

impl Simulation {
    /// Lets time pass.
    pub(super) fn advance(&self, time: Duration) {
        self.state().now += time;
    }

    /// Lets time pass while the computer is suspended.
    pub(super) fn suspend(&self, time: Duration) {
        self.advance(time);
        self.state().suspended += time;
    }

    /// Skips to the next frame that was asked for, and returns whether it came in time.
    pub(super) fn sleep(&self, longest: Duration) -> bool {
        let mut state = self.state();
        let end = state.now + longest;
        let alarm = state.alarm.take_if(|alarm| *alarm <= end);
        state.now = alarm.map_or(end, |alarm| alarm.max(state.now + FRAME_TIME));
        alarm.is_some()
    }

    /// Clears the request for a frame, and returns whether there was one. No time passes.
    pub(super) fn take_alarm(&self) -> bool {
        self.state().alarm.take().is_some()
    }

    /// Runs the job that was started last, and leaves the others waiting.
    pub(super) fn run_last(&self) {
        let task = self.state().tasks.pop();
        if let Some(task) = task {
            run_to_end(task);
        }
    }

    /// Runs the job that has waited longest.
    pub(super) fn run_first(&self) {
        if !self.state().tasks.is_empty() {
            let task = self.state().tasks.remove(0);
            run_to_end(task);
        }
    }

    /// Drops the waiting jobs without running them.
    pub(super) fn drop_tasks(&self) {
        drop(self.take_tasks());
    }

    fn take_tasks(&self) -> Vec<Task> {
        std::mem::take(&mut self.state().tasks)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("nothing panics while it holds the state")
    }
}

impl Timer for Simulation {
    fn elapsed(&self) -> Duration {
        self.state().now
    }

    fn awake(&self) -> Duration {
        let state = self.state();
        state.now - state.suspended
    }

    fn today(&self) -> Date {
        FIRST_DAY.saturating_add(self.elapsed())
    }

    fn wake_after(&self, wait: Duration) {
        let mut state = self.state();
        let wanted = state.now + wait;
        state.alarm = Some(state.alarm.map_or(wanted, |alarm| alarm.min(wanted)));
    }
}

impl Runner for Simulation {
    fn run(&self, task: Task) {
        self.state().tasks.push(task);
    }

    fn search_threads(&self) -> usize {
        1
    }

    fn new_stop(&self) -> Stop {
        Stop::with_node_clock(NODE_TIME, LONGEST_JOB)
    }

    /// Passes the request and its answers through their encoding, as a browser's worker does.
    fn try_send(&self, request: &dyn Any, stop: &Stop, new_listener: NewListener) -> bool {
        let Some(job) = worker_job(request.type_id()) else { return false };
        let bytes = (job.encode_request)(request);
        let stop = stop.clone();
        let listener = new_listener();
        self.run(Box::new(move || {
            (job.serve)(&bytes, &stop, &|answer| {
                listener.report_answer((job.decode_answer)(answer))
            });
            listener.finish();
        }));
        true
    }

    fn run_waiting_tasks(&self) {
        for task in self.take_tasks() {
            run_to_end(task);
        }
    }
}

/// Runs a job on a thread with as large a stack as the real workers have, and waits for it.
fn run_to_end(task: Task) {
    let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(task);
    thread.expect("there is room for a thread").join().expect("no job panics");
}

/// Finds the encoding of a kind of request. The computer's move is left out: on the desktop its
/// request holds the player itself, which may be another process.
fn worker_job(kind: TypeId) -> Option<WorkerJob> {
    engine_jobs().into_iter().find(|job| job.kind == kind && !job.has_own_worker)
}
