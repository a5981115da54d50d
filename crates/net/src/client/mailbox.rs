//! The updates that a client's thread leaves for its caller.

use std::mem;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::sleep;
use wuzi_store::locked;

use super::ClientError;

const RECONNECT_AFTER: Duration = Duration::from_secs(1);

/// The updates of one kind of client. Their error stays when they are taken.
pub trait HasError: Default {
    fn error_mut(&mut self) -> &mut Option<ClientError>;
}

/// The updates that wait for a caller, and the way to wake that caller.
pub struct Mailbox<U> {
    updates: Mutex<U>,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl<U: HasError> Mailbox<U> {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Self { updates: Mutex::default(), wake: Box::new(wake) })
    }

    /// Returns the updates that have been published since the last call.
    pub fn take(&self) -> U {
        let mut updates = locked(&self.updates);
        let mut taken = mem::take(&mut *updates);
        updates.error_mut().clone_from(taken.error_mut());
        taken
    }

    /// Adds to the updates, and wakes the caller.
    pub fn publish(&self, change: impl FnOnce(&mut U)) {
        change(&mut locked(&self.updates));
        (self.wake)();
    }

    /// Reports why a connection has ended, and returns whether to connect again. If so, it first
    /// waits a little.
    pub async fn report_and_wait(&self, error: ClientError) -> bool {
        let is_final = error.is_final();
        if error.is_news_after(locked(&self.updates).error_mut().as_ref()) {
            self.publish(|updates| *updates.error_mut() = Some(error));
        }
        if !is_final {
            sleep(RECONNECT_AFTER).await;
        }
        !is_final
    }
}
