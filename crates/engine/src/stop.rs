//! How a search is cut short, and the clock that its time is measured on.

use std::sync::Arc;
#[cfg(feature = "testing")]
use std::sync::atomic::AtomicU64;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// Tells a search on another thread to answer now. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    flag: Arc<AtomicBool>,
    /// The time after which it reads as stopped, and the stopwatch that measures that time.
    deadline: Option<(Stopwatch, Duration)>,
    /// The simulated clock, or `None` for real time.
    #[cfg(feature = "testing")]
    clock: Option<Arc<NodeClock>>,
    /// A function that says whether to stop. A browser's worker needs one, as it shares no memory
    /// with its page.
    ask: Option<fn() -> bool>,
}

impl Stop {
    /// Returns a stop under which time passes only as nodes are counted, so that work on one thread
    /// repeats exactly. It reads as stopped once that time passes `longest`. Clones share the
    /// clock.
    #[cfg(feature = "testing")]
    pub fn with_node_clock(per_node: Duration, longest: Duration) -> Self {
        let clock = NodeClock { per_node, longest, nodes: AtomicU64::new(0) };
        Self { clock: Some(Arc::new(clock)), ..Self::default() }
    }

    /// Returns a stop that reads as stopped once `ask` says so.
    pub fn asking(ask: fn() -> bool) -> Self {
        Self { ask: Some(ask), ..Self::default() }
    }

    /// Returns a clone that also reads as stopped once this much time has passed from now.
    pub fn within(&self, time: Duration) -> Self {
        let time = self.time_left().map_or(time, |left| left.min(time));
        Self { deadline: Some((self.stopwatch(), time)), ..self.clone() }
    }

    /// Returns the time until the deadline that [`Stop::within`] set, if there is one.
    pub fn time_left(&self) -> Option<Duration> {
        let (stopwatch, time) = self.deadline.as_ref()?;
        Some(time.saturating_sub(stopwatch.elapsed()))
    }

    /// Stops the work of this stop and of all its clones.
    pub fn stop(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Returns whether a stop has been asked for, or the deadline has passed.
    pub fn is_stopped(&self) -> bool {
        #[cfg(feature = "testing")]
        if self.clock.as_ref().is_some_and(|clock| clock.now() > clock.longest) {
            return true;
        }
        if self.ask.is_some_and(|ask| ask()) {
            return true;
        }
        self.flag.load(Ordering::Relaxed) || self.time_left() == Some(Duration::ZERO)
    }

    /// Starts to measure time on this stop's clock.
    pub fn stopwatch(&self) -> Stopwatch {
        #[cfg(feature = "testing")]
        if let Some(clock) = &self.clock {
            return Stopwatch(Start::Nodes(Arc::clone(clock), clock.now()));
        }
        Stopwatch(Start::Real(Instant::now()))
    }

    /// Advances the node clock, if there is one.
    #[cfg(feature = "testing")]
    pub(crate) fn add_nodes(&self, nodes: u64) {
        if let Some(clock) = &self.clock {
            clock.nodes.fetch_add(nodes, Ordering::Relaxed);
        }
    }

    #[cfg(not(feature = "testing"))]
    pub(crate) fn add_nodes(&self, _: u64) {}
}

/// Measures time on the clock of the [`Stop`] that started it.
#[derive(Clone, Debug)]
pub struct Stopwatch(Start);

/// The moment at which a stopwatch started.
#[derive(Clone, Debug)]
enum Start {
    Real(Instant),
    #[cfg(feature = "testing")]
    Nodes(Arc<NodeClock>, Duration),
}

impl Stopwatch {
    pub fn elapsed(&self) -> Duration {
        match &self.0 {
            Start::Real(start) => start.elapsed(),
            #[cfg(feature = "testing")]
            Start::Nodes(clock, start) => clock.now() - *start,
        }
    }
}

/// A simulated clock that advances with each node searched.
#[cfg(feature = "testing")]
#[derive(Debug)]
struct NodeClock {
    per_node: Duration,
    longest: Duration,
    nodes: AtomicU64,
}

#[cfg(feature = "testing")]
impl NodeClock {
    fn now(&self) -> Duration {
        let nodes = self.nodes.load(Ordering::Relaxed);
        let nanos = self.per_node.as_nanos().saturating_mul(nodes.into());
        Duration::from_nanos(nanos.try_into().unwrap_or(u64::MAX))
    }
}
