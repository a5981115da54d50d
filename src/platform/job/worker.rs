//! Requests and answers as bytes, for a browser's worker, which shares no memory with its page.

use std::any::{Any, TypeId};

use serde::Serialize;
use serde::de::DeserializeOwned;
use wuzi_engine::Stop;

use super::{End, Reporter, Request};

/// A function that is given each answer as bytes.
type SendAnswer<'a> = &'a dyn Fn(&[u8]);

/// A type of request that a worker can serve.
#[derive(Clone, Copy)]
pub struct WorkerJob {
    pub kind: TypeId,
    /// Requests of this kind all go to one worker, which keeps something from each for the next.
    pub has_own_worker: bool,
    pub encode_request: fn(&dyn Any) -> Vec<u8>,
    pub serve: fn(&[u8], &Stop, SendAnswer),
    pub decode_answer: fn(&[u8]) -> Box<dyn Any>,
}

impl WorkerJob {
    /// Describes the requests of type `R`.
    pub fn of<R>() -> Self
    where
        R: Request<Answer: Serialize + DeserializeOwned> + Serialize + DeserializeOwned,
    {
        Self {
            kind: TypeId::of::<R>(),
            has_own_worker: false,
            encode_request: |request| {
                encode(request.downcast_ref::<R>().expect("it is of this kind"))
            },
            serve: |bytes, stop, send| {
                let request: R = decode(bytes);
                request.serve(stop, &|answer| send(&encode(&answer)));
            },
            decode_answer: |bytes| Box::new(decode::<R::Answer>(bytes)),
        }
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).expect("it is plain data");
    bytes
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    ciborium::from_reader(bytes).expect("the page and its workers run the same code")
}

/// Takes the answers to a request that was sent to a worker. Dropping it unfinished reports a failure.
#[cfg_attr(
    not(any(target_family = "wasm", feature = "testing")),
    expect(dead_code, reason = "only a browser and the tests have workers")
)]
pub trait Listener: Send {
    fn report_answer(&self, answer: Box<dyn Any>);

    fn finish(self: Box<Self>);
}

impl<A: Send + 'static> Listener for Reporter<A> {
    fn report_answer(&self, answer: Box<dyn Any>) {
        self.answer(*answer.downcast().expect("it answers this request"));
    }

    fn finish(mut self: Box<Self>) {
        self.end = End::Done;
    }
}
