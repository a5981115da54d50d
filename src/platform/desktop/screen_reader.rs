//! Wakes the window for a screen reader. Bevy queues its requests, and starts no frame for them.

use std::thread;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use crate::platform::time::Waker;

/// The time between two looks for a screen reader.
const WAITING: Duration = Duration::from_secs(1);
/// The time between two looks for its requests, once it is there.
const SERVING: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, watch_requests);
}

/// Starts the thread that watches for a screen reader, as soon as the window has a queue for one.
fn watch_requests(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    waker: Res<Waker>,
    mut is_watching: Local<bool>,
) {
    let Some(queue) = handlers.values().next().filter(|_| !*is_watching) else { return };
    *is_watching = true;
    let queue = queue.clone();
    let requested = requested.clone();
    let waker = waker.clone();
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(WAITING);
        }
        // The reader has an empty window until the next frame.
        waker.now();
        loop {
            thread::sleep(SERVING);
            if queue.lock().is_ok_and(|queue| !queue.is_empty()) {
                waker.now();
            }
        }
    });
}
