//! Running frames and jobs, and letting time pass.

use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::Headless;
use crate::platform::job::Runner;
use crate::platform::time::Timer;

/// A wait fails after this long: in simulated time, or in real time if it is for the network.
const TIMEOUT: Duration = Duration::from_secs(60);
const NETWORK_POLL_INTERVAL: Duration = Duration::from_millis(2);

impl Headless {
    /// Runs some frames, in which no time passes.
    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
        }
    }

    /// Runs the frames that follow an input.
    pub(super) fn settle(&mut self) {
        self.frames(self.settling);
    }

    /// Runs a frame, and returns how long Wuzi's own systems took in it.
    pub fn timed_frame(&mut self) -> Duration {
        let start = Instant::now();
        self.app.world_mut().run_schedule(Update);
        let time = start.elapsed();
        self.app.update();
        time
    }

    /// Lets time pass, in which no job gets any further.
    pub fn skip(&mut self, time: Duration) {
        self.simulation.advance(time);
        self.settle();
    }

    /// Lets time pass while the computer is suspended.
    pub fn suspend(&mut self, time: Duration) {
        self.simulation.suspend(time);
        self.settle();
    }

    /// Finishes the waiting jobs and writes, in no time. The next frame takes their answers.
    pub fn work(&mut self) {
        self.simulation.run_waiting_tasks();
        self.flush();
    }

    /// Runs only the job that has waited longest, and the frames that take its answers.
    pub fn work_on_first_job(&mut self) {
        self.simulation.run_first();
        self.frames(3);
    }

    /// Runs only the job that was started last, and the frames that take its answers.
    pub fn work_on_last_job(&mut self) {
        self.simulation.run_last();
        self.frames(3);
    }

    /// Makes the waiting jobs fail, as a panic on their threads would.
    pub fn fail_jobs(&mut self) {
        self.simulation.drop_tasks();
    }

    /// Finishes the waiting jobs, waits for the app to ask for a frame, and runs that frame.
    /// Returns whether the app asked in time.
    pub fn sleep(&mut self, longest: Duration) -> bool {
        self.work();
        let is_woken = self.simulation.sleep(longest);
        if is_woken {
            self.frames(1);
        }
        is_woken
    }

    /// Waits for a condition. As in the real window, a frame runs only when the app asks for one.
    #[track_caller]
    pub fn wait_until(&mut self, condition: impl Fn(&mut Self) -> bool) {
        let deadline = self.simulation.elapsed() + TIMEOUT;
        while !condition(self) {
            let is_woken = self.simulation.elapsed() < deadline && self.sleep(TIMEOUT);
            assert!(is_woken, "waited in vain, with this on screen: {}", self.text());
        }
    }

    /// Waits for a condition that depends on the network, which takes real time.
    #[track_caller]
    pub fn wait_for_network(&mut self, condition: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !condition(self) {
            let has_time = Instant::now() < deadline;
            assert!(has_time, "waited in vain, with this on screen: {}", self.text());
            thread::sleep(NETWORK_POLL_INTERVAL);
            self.work();
            if self.simulation.take_alarm() {
                self.frames(1);
            }
        }
    }
}
