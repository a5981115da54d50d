//! The host's commands, read even while the engine thinks.

use std::collections::VecDeque;
use std::error::Error;
use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use wuzi_engine::{Analysis, Stop};
use wuzi_rules::Game;

use super::command::Command;
use super::cutoff::Cutoff;
use super::ignored_commands::Skipping;
use super::settings::Settings;
use crate::gomocup::lines::{LineBuffer, read_in_background};

/// The longest search once the input has closed: a piped script gets a fair move, and a host
/// that died leaves no process behind.
const AFTER_CLOSE: Duration = Duration::from_secs(1);
/// The longest search for a request that came with `END` already behind it.
const BEFORE_END: Duration = Duration::from_millis(100);
/// The bytes of stack for the thread that searches.
const SEARCH_STACK: usize = 16 << 20;

/// Something that the inbox waits for, from the thread that reads or the one that searches.
enum Event {
    /// A chunk of input has come or, with `None`, the input has ended.
    Input(Option<Vec<u8>>),
    /// The search has finished an iteration.
    Iteration(Analysis),
    SearchOver,
}

/// The queue of the host's commands, in the order in which they were sent.
pub struct Inbox {
    events: Receiver<Event>,
    sender: SyncSender<Event>,
    lines: LineBuffer,
    skipping: Skipping,
    waiting: VecDeque<Command>,
    is_input_closed: bool,
    /// The last request was for a step of an opening.
    is_in_opening: bool,
    has_ended: bool,
}

impl Inbox {
    pub fn new(input: impl Read + Send + 'static) -> Self {
        let (sender, events) = sync_channel(4);
        let for_reader = sender.clone();
        read_in_background(input, move |chunk| for_reader.send(Event::Input(chunk)).is_ok());
        Self {
            events,
            sender,
            lines: LineBuffer::default(),
            skipping: Skipping::default(),
            waiting: VecDeque::new(),
            is_input_closed: false,
            is_in_opening: false,
            has_ended: false,
        }
    }

    /// Waits for the next command. Returns `None` at `END`, and at the end of the input.
    pub fn next(&mut self) -> Option<Command> {
        while self.waiting.is_empty() && !self.is_input_closed {
            if let Event::Input(chunk) = self.events.recv().ok()? {
                self.accept(chunk);
            }
        }
        match self.waiting.pop_front() {
            None | Some(Command::End) => {
                self.has_ended = true;
                None
            }
            Some(command) => {
                if command.starts_search() {
                    self.is_in_opening = command.is_opening_step();
                }
                Some(command)
            }
        }
    }

    /// Returns a command to the front of the queue.
    pub fn put_back(&mut self, command: Command) {
        self.waiting.push_front(command);
    }

    /// Returns whether `END` has taken effect, so that nothing more is to be read or written.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Runs a search of this game under these settings, and stops it when the host says so. Other
    /// commands wait in the queue. What the search reports goes to `on_iteration`.
    pub fn run_search<T: Send>(
        &mut self,
        settings: &Settings,
        game: &Game,
        search: impl FnOnce(&Stop, &dyn Fn(&Analysis)) -> T + Send,
        on_iteration: impl FnMut(&Analysis),
    ) -> Result<T, Box<dyn Error>> {
        let stop = Stop::default();
        let sender = self.sender.clone();
        let search_and_report = || {
            let report = |analysis: &Analysis| {
                let _ = sender.send(Event::Iteration(analysis.clone()));
            };
            // Even a search that panics must say that it is over.
            let result = catch_unwind(AssertUnwindSafe(|| search(&stop, &report)));
            let _ = sender.send(Event::SearchOver);
            result
        };
        thread::scope(|scope| {
            let builder = thread::Builder::new().stack_size(SEARCH_STACK);
            let worker = builder.spawn_scoped(scope, search_and_report)?;
            self.watch_search(settings, game, &stop, on_iteration);
            worker.join().flatten().map_err(|_| "the search failed".into())
        })
    }

    /// Reads commands until the search is over, and stops it if they call for that.
    fn watch_search(
        &mut self,
        settings: &Settings,
        game: &Game,
        stop: &Stop,
        mut on_iteration: impl FnMut(&Analysis),
    ) {
        let started = Instant::now();
        let queued_at_start = self.waiting.len();
        // An `END` that was sent with the request is a script's, which still wants its move.
        let is_scripted = self.waiting.contains(&Command::End);
        let mut exit_deadline = is_scripted.then(|| started + BEFORE_END);
        let mut commands_seen = 0;
        let mut cutoff = Cutoff::default();
        let mut latest = Analysis::default();
        loop {
            for (index, command) in self.waiting.iter().enumerate().skip(commands_seen) {
                if *command == Command::End && !is_scripted {
                    self.has_ended = true;
                }
                let is_abandoned =
                    index >= queued_at_start && self.abandons_move(command, settings);
                if self.has_ended || is_abandoned || command.hurries() {
                    stop.stop();
                }
            }
            if commands_seen < self.waiting.len() {
                commands_seen = self.waiting.len();
                cutoff = Cutoff::new(settings, game, &self.waiting);
            }
            if cutoff.is_reached(&latest) {
                stop.stop();
            }
            if self.is_input_closed && exit_deadline.is_none() {
                exit_deadline = Some(Instant::now() + AFTER_CLOSE);
            }

            let cutoff_deadline = cutoff.limits.time.map(|time| started + time);
            let deadline = if stop.is_stopped() {
                None
            } else {
                [cutoff_deadline, exit_deadline].into_iter().flatten().min()
            };
            match self.event_before(deadline) {
                Some(Event::Input(chunk)) => self.accept(chunk),
                Some(Event::Iteration(_)) if self.has_ended => {}
                Some(Event::Iteration(analysis)) => {
                    on_iteration(&analysis);
                    latest = analysis;
                }
                Some(Event::SearchOver) => return,
                None => stop.stop(),
            }
        }
    }

    /// Returns whether a command shows that the host no longer wants the move.
    ///
    /// Yixin-Board begins a new game with a `START` and no `yxstop`, and drops the move that was
    /// due. During an opening, its `START` only precedes a request for the fouls.
    fn abandons_move(&self, command: &Command, settings: &Settings) -> bool {
        settings.is_yixin_board && !self.is_in_opening && matches!(command, Command::Start { .. })
    }

    /// Waits for an event. Returns `None` if the deadline comes first.
    fn event_before(&self, deadline: Option<Instant>) -> Option<Event> {
        let Some(deadline) = deadline else { return self.events.recv().ok() };
        let time_left = deadline.checked_duration_since(Instant::now())?;
        self.events.recv_timeout(time_left).ok()
    }

    /// Queues the commands in a chunk of input. `None` is the end of the input.
    fn accept(&mut self, chunk: Option<Vec<u8>>) {
        match chunk {
            Some(chunk) => self.lines.feed(&chunk),
            None => {
                self.lines.end_line();
                self.is_input_closed = true;
            }
        }
        while let Some(line) = self.lines.pop() {
            if let Some(command) = self.skipping.read(&line) {
                self.waiting.push_back(command);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::pipe;
    use std::sync::Barrier;

    use wuzi_rules::Rules;

    use super::*;

    /// Returns whether a `START` from Yixin-Board stops the search for this request.
    fn start_stops(request: &str) -> bool {
        let (input, _still_open) = pipe().unwrap();
        let mut inbox = Inbox::new(input);
        inbox.put_back(Command::parse(request));
        inbox.next();
        let mut settings = Settings::default();
        settings.is_yixin_board = true;
        let host = inbox.sender.clone();
        let has_been_read = Barrier::new(2);
        let search = |stop: &Stop, report: &dyn Fn(&Analysis)| {
            host.send(Event::Input(Some(b"start 15\n".to_vec()))).unwrap();
            report(&Analysis::default());
            has_been_read.wait();
            stop.is_stopped()
        };
        let on_iteration = |_: &Analysis| {
            has_been_read.wait();
        };
        inbox.run_search(&settings, &Game::new(Rules::GOMOKU), search, on_iteration).unwrap()
    }

    #[test]
    fn a_start_ends_the_search_for_a_move_but_not_for_a_step_of_an_opening() {
        let requests = ["turn 7,7", "yxnbest 3", "yxsoosorvstep6", "yxswap2step2"];
        assert_eq!(requests.map(start_stops), [true, true, false, false]);
    }
}
