//! Simulated time, and jobs that wait until they are run.

use std::any::{Any, TypeId};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use jiff::civil::{Date, date};
use wuzi_engine::Stop;

use crate::app::plugins::engine_jobs;
use crate::platform::desktop::threads::STACK_BYTES;
use crate::platform::job::{Listener, Portable, Runner, Task};
use crate::platform::time::Timer;

const FIRST_DAY: Date = date(2027, 1, 1);
/// A frame that is asked for at once comes after this.
const FRAME: Duration = Duration::from_millis(16);
/// A search counts its time in nodes, and is stopped after a while whatever its budget.
const NODE_TIME: Duration = Duration::from_micros(50);
const LONGEST_JOB: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Simulation(Mutex<State>);

#[derive(Default)]
struct State {
    now: Duration,
    /// The part of that time for which the computer has slept.
    asleep: Duration,
    alarm: Option<Duration>,
    tasks: Vec<Task>,
}

impl Simulation {
    pub fn advance(&self, time: Duration) {
        self.state().now += time;
    }

    pub fn suspend(&self, time: Duration) {
        self.advance(time);
        self.state().asleep += time;
    }

    /// Goes on to the next frame that was asked for, and says whether there was one in this time.
    pub fn sleep(&self, longest: Duration) -> bool {
        let mut state = self.state();
        let end = state.now + longest;
        let alarm = state.alarm.take_if(|alarm| *alarm <= end);
        state.now = alarm.map_or(end, |alarm| alarm.max(state.now + FRAME));
        alarm.is_some()
    }

    /// Whether a frame has been asked for, now or later. No time passes.
    pub fn take_alarm(&self) -> bool {
        self.state().alarm.take().is_some()
    }

    pub fn run_last(&self) {
        let task = self.state().tasks.pop();
        task.into_iter().for_each(run_to_end);
    }

    pub fn drop_tasks(&self) {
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
        state.now - state.asleep
    }

    fn today(&self) -> Date {
        FIRST_DAY.saturating_add(self.elapsed())
    }

    fn wake_after(&self, wait: Duration) {
        let mut state = self.state();
        state.alarm = state.alarm.into_iter().chain([state.now + wait]).min();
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

    fn sends(&self, kind: TypeId) -> bool {
        portable(kind).is_some()
    }

    /// Passes the request and its answers through their encoding, as a browser's worker does.
    fn send(&self, request: &dyn Any, stop: Stop, listener: Box<dyn Listener>) {
        let job = portable(request.type_id()).expect("only portable requests are sent");
        let bytes = (job.pack_request)(request);
        self.run(Box::new(move || {
            (job.serve)(&bytes, &stop, &|answer| listener.hear((job.unpack_answer)(answer)));
            listener.finish();
        }));
    }

    fn catch_up(&self) {
        self.take_tasks().into_iter().for_each(run_to_end);
    }
}

fn run_to_end(task: Task) {
    let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(task);
    thread.expect("there is room for a thread").join().expect("no job panics");
}

/// Finds the encoding of a kind of request. The computer's move is left out: on the desktop its
/// request holds the player itself, which may be another process.
fn portable(kind: TypeId) -> Option<Portable> {
    engine_jobs().into_iter().find(|job| job.kind == kind && !job.has_own_worker)
}
