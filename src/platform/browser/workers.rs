//! Jobs in a page. The engine's go to workers, and those about files run between frames.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;
use wuzi_engine::Stop;

use super::dialog::pick;
use crate::platform::dialog::PickFile;
use crate::platform::job::{Listener, NewListener, Runner, Task, WorkerJob};

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    fn later(task: JsValue);
    #[wasm_bindgen(js_name = onReport)]
    fn on_report(answer: JsValue, end: JsValue);
    #[wasm_bindgen(js_name = startJob)]
    fn start_job(kind: usize, has_own_worker: bool, request: &[u8]) -> u32;
    #[wasm_bindgen(js_name = stopJob)]
    fn stop_job(id: u32);
}

#[wasm_bindgen(raw_module = "./serving.js")]
extern "C" {
    #[wasm_bindgen(js_name = isStopped)]
    fn is_stopped() -> bool;
    #[wasm_bindgen(js_name = sendAnswer)]
    fn send_answer(answer: &[u8]);
}

/// A job that a worker is serving.
struct Sent {
    kind: WorkerJob,
    /// The job's stop signal, until the worker has been told to stop.
    stop: Option<Stop>,
    listener: Box<dyn Listener>,
}

thread_local! {
    static SENT: RefCell<BTreeMap<u32, Sent>> = RefCell::default();
}

pub(super) fn plugin(app: &mut App) {
    let answer = |id: u32, bytes: Vec<u8>| {
        SENT.with_borrow(|all| {
            all[&id].listener.report_answer((all[&id].kind.decode_answer)(&bytes))
        });
    };
    let end = |id: u32, is_done: bool| {
        if let Some(job) = SENT.with_borrow_mut(|all| all.remove(&id)).filter(|_| is_done) {
            job.listener.finish();
        }
    };
    on_report(
        Closure::<dyn Fn(u32, Vec<u8>)>::new(answer).into_js_value(),
        Closure::<dyn Fn(u32, bool)>::new(end).into_js_value(),
    );
    app.add_systems(Last, pass_stops_on);
}

/// Tells the workers of each job that the game has stopped.
fn pass_stops_on() {
    SENT.with_borrow_mut(|all| {
        for (&id, job) in all {
            if job.stop.take_if(|stop| stop.is_stopped()).is_some() {
                stop_job(id);
            }
        }
    });
}

/// Serves a request of this kind. It is called in a worker.
pub fn serve(kind: WorkerJob, request: &[u8]) {
    (kind.serve)(request, &Stop::asking(is_stopped), &send_answer);
}

/// The runner of a page. It holds every kind of request that goes to a worker.
pub(super) struct WebWorkers(pub Vec<WorkerJob>);

impl Runner for WebWorkers {
    fn run(&self, task: Task) {
        later(Closure::once_into_js(task));
    }

    fn search_threads(&self) -> usize {
        1
    }

    fn try_send(&self, request: &dyn Any, stop: &Stop, new_listener: NewListener) -> bool {
        if let Some(request) = request.downcast_ref::<PickFile>() {
            pick(request, new_listener());
            return true;
        }
        let Some(number) = self.0.iter().position(|job| job.kind == request.type_id()) else {
            return false;
        };
        let kind = self.0[number];
        let id = start_job(number, kind.has_own_worker, &(kind.encode_request)(request));
        let sent = Sent { kind, stop: Some(stop.clone()), listener: new_listener() };
        SENT.with_borrow_mut(|all| all.insert(id, sent));
        true
    }
}
