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
use super::lines::{Lines, read_in_background};
use super::settings::Settings;
use super::unused::Skipping;

/// The longest search once the input has closed: a piped script gets a fair move, and a host
/// that died leaves no process behind.
const AFTER_CLOSE: Duration = Duration::from_secs(1);
/// The longest search for a request that came with `END` already behind it.
const BEFORE_END: Duration = Duration::from_millis(100);
const SEARCH_STACK: usize = 16 << 20;

enum Event {
    /// A chunk of input, or its end.
    Input(Option<Vec<u8>>),
    Iteration(Analysis),
    SearchOver,
}

/// Commands in the order sent.
pub struct Inbox {
    events: Receiver<Event>,
    sender: SyncSender<Event>,
    lines: Lines,
    skipping: Skipping,
    waiting: VecDeque<Command>,
    closed: bool,
    /// The last request was for a step of an opening.
    is_in_opening: bool,
    /// `END` has taken effect: nothing more is read or written.
    pub ended: bool,
}

impl Inbox {
    pub fn new(input: impl Read + Send + 'static) -> Self {
        let (sender, events) = sync_channel(4);
        let for_reader = sender.clone();
        read_in_background(input, move |chunk| for_reader.send(Event::Input(chunk)).is_ok());
        let (lines, skipping, waiting, closed, is_in_opening, ended) = Default::default();
        Self { events, sender, lines, skipping, waiting, closed, is_in_opening, ended }
    }

    pub fn next(&mut self) -> Option<Command> {
        while self.waiting.is_empty() && !self.closed {
            if let Event::Input(chunk) = self.events.recv().ok()? {
                self.accept(chunk);
            }
        }
        let command = self.waiting.pop_front().filter(|command| *command != Command::End);
        self.ended |= command.is_none();
        if let Some(request) = command.as_ref().filter(|command| command.starts_search()) {
            self.is_in_opening = request.is_opening_step();
        }
        command
    }

    pub fn put_back(&mut self, command: Command) {
        self.waiting.push_front(command);
    }

    fn accept(&mut self, chunk: Option<Vec<u8>>) {
        match chunk {
            Some(chunk) => self.lines.feed(&chunk),
            None => {
                self.lines.end_line();
                self.closed = true;
            }
        }
        while let Some(line) = self.lines.pop() {
            self.waiting.extend(self.skipping.read(&line));
        }
    }

    /// Runs a search of this game under these settings, and stops it when the host says so. Other
    /// commands wait their turn. What the search reports goes to `on_iteration`.
    pub fn during<T: Send>(
        &mut self,
        settings: &Settings,
        game: &Game,
        search: impl FnOnce(&Stop, &dyn Fn(&Analysis)) -> T + Send,
        on_iteration: impl FnMut(&Analysis),
    ) -> Result<T, Box<dyn Error>> {
        let (stop, sender) = (Stop::default(), self.sender.clone());
        thread::scope(|scope| {
            let worker =
                thread::Builder::new().stack_size(SEARCH_STACK).spawn_scoped(scope, || {
                    let report =
                        |done: &Analysis| drop(sender.send(Event::Iteration(done.clone())));
                    let result = catch_unwind(AssertUnwindSafe(|| search(&stop, &report)));
                    let _ = sender.send(Event::SearchOver);
                    result
                })?;
            self.watch(settings, game, &stop, on_iteration);
            worker.join().flatten().map_err(|_| "the search failed".into())
        })
    }

    fn watch(
        &mut self,
        settings: &Settings,
        game: &Game,
        stop: &Stop,
        mut on_iteration: impl FnMut(&Analysis),
    ) {
        let (started, queued) = (Instant::now(), self.waiting.len());
        let is_scripted = self.waiting.contains(&Command::End);
        let mut last_call = is_scripted.then(|| started + BEFORE_END);
        let (mut seen, mut cutoff, mut progress) = (0, Cutoff::default(), Analysis::default());
        loop {
            for (index, command) in self.waiting.iter().enumerate().skip(seen) {
                self.ended |= *command == Command::End && !is_scripted;
                // Yixin-Board begins a new game without a word, and drops the move that was due.
                // During an opening its START only precedes a request for the fouls.
                let is_abandoned = settings.is_yixin_board
                    && !self.is_in_opening
                    && index >= queued
                    && matches!(command, Command::Start { .. });
                if self.ended || is_abandoned || command.hurries() {
                    stop.stop();
                }
            }
            if std::mem::replace(&mut seen, self.waiting.len()) < seen {
                cutoff = Cutoff::new(settings, game, &self.waiting);
            }
            if cutoff.is_reached(&progress) {
                stop.stop();
            }
            last_call = last_call.or_else(|| self.closed.then(|| Instant::now() + AFTER_CLOSE));
            let deadline =
                cutoff.limits.time.map(|time| started + time).into_iter().chain(last_call);
            match self.event_before(deadline.min().filter(|_| !stop.is_stopped())) {
                Some(Event::Input(chunk)) => self.accept(chunk),
                Some(Event::Iteration(_)) if self.ended => {}
                Some(Event::Iteration(analysis)) => {
                    on_iteration(&analysis);
                    progress = analysis;
                }
                Some(Event::SearchOver) => return,
                None => stop.stop(),
            }
        }
    }

    fn event_before(&self, deadline: Option<Instant>) -> Option<Event> {
        let Some(deadline) = deadline else { return self.events.recv().ok() };
        self.events.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()
    }
}

#[cfg(test)]
mod tests {
    use std::io::pipe;
    use std::sync::Barrier;

    use wuzi_rules::Rules;

    use super::*;

    /// Whether a `START` from Yixin-Board stops the search for this request.
    fn start_stops(request: &str) -> bool {
        let (input, _still_open) = pipe().unwrap();
        let mut inbox = Inbox::new(input);
        inbox.put_back(Command::parse(request));
        inbox.next();
        let mut settings = Settings::default();
        settings.is_yixin_board = true;
        let (host, has_been_read) = (inbox.sender.clone(), Barrier::new(2));
        let search = |stop: &Stop, report: &dyn Fn(&Analysis)| {
            host.send(Event::Input(Some(b"start 15\n".to_vec()))).unwrap();
            report(&Analysis::default());
            has_been_read.wait();
            stop.is_stopped()
        };
        let on_iteration = |_: &Analysis| {
            has_been_read.wait();
        };
        inbox.during(&settings, &Game::new(Rules::GOMOKU), search, on_iteration).unwrap()
    }

    #[test]
    fn a_start_ends_the_search_for_a_move_but_not_for_a_step_of_an_opening() {
        let requests = ["turn 7,7", "yxnbest 3", "yxsoosorvstep6", "yxswap2step2"];
        assert_eq!(requests.map(start_stops), [true, true, false, false]);
    }
}
