//! The engine's side of the protocol.

use std::collections::VecDeque;
use std::error::Error;
use std::io::{self, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use super::command::{Command, Coordinates, Listing};
use super::lines::{Lines, point_text, read_in_background};
use super::position::{Owner, Position};
use super::settings::Settings;
use crate::engine::{Budget, Computer, Level, Stop, Swap2Action};
use crate::rules::{Game, Point, Rule, Rules, Size, Swap2Choice, Swap2Stage};

/// The longest search once the input has closed: a piped script gets a fair move, and a host
/// that died leaves no process behind.
const AFTER_CLOSE: Duration = Duration::from_secs(1);
/// The longest search for a request that came with `END` already behind it.
const BEFORE_END: Duration = Duration::from_millis(100);
const SEARCH_STACK: usize = 16 << 20;

/// The lines that answer a command, or the text of an `ERROR`.
type Reply = Result<Vec<String>, Box<dyn Error>>;

/// Answers commands until `END` or the end of the input. It fails only if the output does.
pub fn serve(input: impl Read + Send + 'static, output: &mut dyn Write) -> io::Result<()> {
    let mut brain = Brain {
        inbox: Inbox::new(input),
        computer: Computer::new(Level::Master, None),
        settings: Settings::default(),
        position: None,
        complaint: None,
    };
    while let Some(command) = brain.inbox.next() {
        let reply = brain.handle(command).unwrap_or_else(|error| vec![format!("ERROR {error}")]);
        if brain.inbox.ended {
            break;
        }
        output.write_all(
            reply.iter().map(|line| format!("{line}\n")).collect::<String>().as_bytes(),
        )?;
        output.flush()?;
    }
    Ok(())
}

enum Event {
    /// A chunk of input, or its end.
    Input(Option<Vec<u8>>),
    SearchOver,
}

/// Commands in the order sent, read even while the engine thinks.
struct Inbox {
    events: Receiver<Event>,
    sender: SyncSender<Event>,
    lines: Lines,
    waiting: VecDeque<Command>,
    closed: bool,
    /// `END` has taken effect: nothing more is read or written.
    ended: bool,
}

impl Inbox {
    fn new(input: impl Read + Send + 'static) -> Self {
        let (sender, events) = sync_channel(4);
        let for_reader = sender.clone();
        read_in_background(input, move |chunk| for_reader.send(Event::Input(chunk)).is_ok());
        let (lines, waiting) = Default::default();
        Self { events, sender, lines, waiting, closed: false, ended: false }
    }

    fn next(&mut self) -> Option<Command> {
        while self.waiting.is_empty() && !self.closed {
            if let Event::Input(chunk) = self.events.recv().ok()? {
                self.accept(chunk);
            }
        }
        let command = self.waiting.pop_front().filter(|command| *command != Command::End);
        self.ended |= command.is_none();
        command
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
            self.waiting.push_back(Command::parse(&line));
        }
    }

    /// Runs a search, and stops it when the host says so. Other commands wait their turn.
    fn during<T: Send>(
        &mut self,
        search: impl FnOnce(&Stop) -> T + Send,
    ) -> Result<T, Box<dyn Error>> {
        let (stop, sender) = (Stop::default(), self.sender.clone());
        thread::scope(|scope| {
            let worker =
                thread::Builder::new().stack_size(SEARCH_STACK).spawn_scoped(scope, || {
                    let result = catch_unwind(AssertUnwindSafe(|| search(&stop)));
                    let _ = sender.send(Event::SearchOver);
                    result
                })?;
            self.watch(&stop);
            worker.join().flatten().map_err(|_| "the search failed".into())
        })
    }

    fn watch(&mut self, stop: &Stop) {
        let is_scripted = self.waiting.contains(&Command::End);
        let mut deadline = is_scripted.then(|| Instant::now() + BEFORE_END);
        let mut seen = 0;
        loop {
            for command in self.waiting.range(seen..) {
                self.ended |= *command == Command::End && !is_scripted;
                if self.ended || command.hurries() {
                    stop.stop();
                }
            }
            seen = self.waiting.len();
            deadline = deadline.or_else(|| self.closed.then(|| Instant::now() + AFTER_CLOSE));
            let event = match deadline.filter(|_| !stop.is_stopped()) {
                Some(deadline) => self
                    .events
                    .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                    .ok(),
                None => self.events.recv().ok(),
            };
            match event {
                Some(Event::Input(chunk)) => self.accept(chunk),
                Some(Event::SearchOver) => return,
                None => stop.stop(),
            }
        }
    }
}

struct Brain {
    inbox: Inbox,
    computer: Computer,
    settings: Settings,
    /// None before `START`.
    position: Option<Position>,
    /// `INFO` has no reply, so a complaint about one waits for the next move.
    complaint: Option<String>,
}

impl Brain {
    fn handle(&mut self, command: Command) -> Reply {
        let ok = || Ok(vec!["OK".to_owned()]);
        match command {
            Command::Start { width, height } => {
                let side = |n: i64| u64::try_from(n).unwrap_or(0);
                self.start(Size::new(side(width), side(height))?)?;
                ok()
            }
            Command::Restart => {
                let size = self.position()?.size();
                self.start(size)?;
                ok()
            }
            Command::Begin => self.play(),
            Command::Turn(at) => {
                self.position()?.add(at, Owner::Opponent)?;
                self.play()
            }
            Command::Play(at) => {
                self.position()?.add(at, Owner::Engine)?;
                Ok(vec![format!("{},{}", at[0], at[1])])
            }
            Command::TakeBack(at) => {
                self.position()?.remove(at)?;
                ok()
            }
            Command::List(listing) => self.answer_listing(listing),
            Command::Info { key, value } => {
                self.set_info(&key, &value);
                Ok(Vec::new())
            }
            Command::About => Ok(vec![format!(
                r#"name="Wuzi", version="{}", author="The Wuzi authors""#,
                env!("CARGO_PKG_VERSION")
            )]),
            Command::Stop | Command::End => Ok(Vec::new()),
            Command::Done | Command::Numbers(_) => Ok(vec!["UNKNOWN no BOARD is open".to_owned()]),
            Command::Malformed(usage) => Err(usage.into()),
            Command::Unknown(line) => Ok(vec![format!("UNKNOWN {line}")]),
        }
    }

    fn position(&mut self) -> Result<&mut Position, &'static str> {
        self.position.as_mut().ok_or("there is no board yet: send START")
    }

    fn start(&mut self, size: Size) -> Result<(), Box<dyn Error>> {
        Rules::new(size, 5, Rule::Freestyle)?;
        self.position = Some(Position::new(size));
        self.settings.new_game();
        Ok(())
    }

    fn set_info(&mut self, key: &str, value: &str) {
        if let Err(complaint) = self.settings.set(key, value) {
            self.complaint = Some(complaint);
        }
    }

    /// Reads up to `DONE` even after a bad line, so that the listing gets one reply.
    fn read_listing(&mut self) -> Result<Vec<Vec<i64>>, Box<dyn Error>> {
        let mut rows = Ok(Vec::new());
        loop {
            match self.inbox.next() {
                Some(Command::Done) => return Ok(rows?),
                Some(Command::Numbers(row)) => rows.iter_mut().for_each(|r| r.push(row.clone())),
                Some(Command::Info { key, value }) => self.set_info(&key, &value),
                Some(Command::Unknown(line)) => {
                    rows = rows.and(Err(format!("{line:?} is not a stone")));
                }
                other => {
                    other.into_iter().for_each(|command| self.inbox.waiting.push_front(command));
                    return Err("the list of stones did not end with DONE".into());
                }
            }
        }
    }

    /// A bad listing leaves the position as it was.
    fn answer_listing(&mut self, listing: Listing) -> Reply {
        let rows = self.read_listing()?;
        let mut position = Position::new(self.position()?.size());
        for (index, row) in rows.iter().enumerate() {
            let (at, owner) = match (listing, row.as_slice()) {
                // White is to move whenever there are stones, and the first of them is black.
                (Listing::Swap2, &[x, y]) if index % 2 == 0 => ([x, y], Owner::Opponent),
                (Listing::Swap2, &[x, y]) => ([x, y], Owner::Engine),
                (Listing::Swap2, _) => return Err("a SWAP2BOARD stone is written x,y".into()),
                (_, &[x, y, 1]) => ([x, y], Owner::Engine),
                (_, &[x, y, 2]) => ([x, y], Owner::Opponent),
                (_, &[x, y, 3]) => ([x, y], Owner::Dead),
                _ => return Err("a BOARD stone is written x,y and then 1, 2 or 3".into()),
            };
            position.add(at, owner)?;
        }
        let stage = match (listing, rows.len()) {
            (Listing::Board | Listing::Silent, _) => None,
            (Listing::Swap2, 0) => Some(Swap2Stage::PlaceThree),
            (Listing::Swap2, 3) => Some(Swap2Stage::ChooseAfterThree),
            (Listing::Swap2, 5) => Some(Swap2Stage::ChooseAfterFive),
            (Listing::Swap2, _) => return Err("SWAP2BOARD takes 0, 3 or 5 stones".into()),
        };
        self.position = Some(position);
        match stage {
            Some(stage) => self.swap2(stage),
            None if listing == Listing::Board => self.play(),
            None => Ok(Vec::new()),
        }
    }

    /// Searches the current position on the host's clock.
    fn think<T: Send>(
        &mut self,
        search: impl FnOnce(&mut Computer, &Game, Budget, &Stop) -> T + Send,
    ) -> Result<T, Box<dyn Error>> {
        let started = Instant::now();
        let has_dead_stones = self.position()?.has_dead_stones();
        let rule = self.settings.rule(has_dead_stones);
        let game = self.position()?.game(rule)?;
        if game.outcome().is_some() {
            return Err("the game is over".into());
        }
        self.computer.set_threads(self.settings.threads());
        self.computer.set_memory(self.settings.table_memory());
        let (computer, budget) = (&mut self.computer, self.settings.budget());
        let result = self.inbox.during(|stop| search(computer, &game, budget, stop));
        self.settings.spend(started.elapsed());
        result
    }

    fn play(&mut self) -> Reply {
        let started = Instant::now();
        let point = self.think(|computer, game, budget, stop| {
            // With nothing but fouls left, the protocol still wants a move.
            let any_point = || game.size().points().find(|&point| game.stone(point).is_none());
            computer.choose_move(game, budget, stop).or_else(any_point)
        })?;
        let point = point.ok_or("the board is full")?;
        self.position()?.add(coordinates(point), Owner::Engine)?;
        Ok(self.with_messages(point_text(point), started))
    }

    fn swap2(&mut self, stage: Swap2Stage) -> Reply {
        let started = Instant::now();
        let points = self.think(|computer, game, budget, stop| {
            swap2_stones(computer, game.clone(), stage, budget, stop)
        })?;
        for (&point, owner) in points.iter().zip([Owner::Engine, Owner::Opponent, Owner::Engine]) {
            self.position()?.add(coordinates(point), owner)?;
        }
        if points.is_empty() {
            self.position()?.change_sides();
            return Ok(self.with_messages("SWAP".to_owned(), started));
        }
        let texts: Vec<String> = points.into_iter().map(point_text).collect();
        Ok(self.with_messages(texts.join(" "), started))
    }

    fn with_messages(&mut self, reply: String, started: Instant) -> Vec<String> {
        let report = self.computer.last_report();
        let (depth, score, nodes) = report.map(|r| (r.depth, r.score, r.nodes)).unwrap_or_default();
        let time = started.elapsed().as_millis();
        let report = format!("depth {depth} score {score} nodes {nodes} time {time}");
        let messages = self.complaint.take().into_iter().chain([report]);
        messages.map(|text| format!("MESSAGE {text}")).chain([reply]).collect()
    }
}

fn coordinates(point: Point) -> Coordinates {
    [point.x.into(), point.y.into()]
}

/// The stones that answer a step of Swap2: none to take Black, and the next move to take White.
fn swap2_stones(
    computer: &mut Computer,
    mut game: Game,
    mut stage: Swap2Stage,
    budget: Budget,
    stop: &Stop,
) -> Vec<Point> {
    // There are at most two searches: one for the choice, and one for the stones.
    let budget = Budget { turn: budget.time() / 2, ..budget };
    let mut points = Vec::new();
    while points.len() < if stage == Swap2Stage::PlaceThree { 3 } else { 2 } {
        match computer.swap2(&game, stage, budget, stop) {
            Swap2Action::Place(point) if game.play(point).is_ok() => points.push(point),
            Swap2Action::Choose(Swap2Choice::AddTwo) => stage = Swap2Stage::PlaceTwo,
            Swap2Action::Choose(Swap2Choice::White) => {
                return computer.choose_move(&game, budget, stop).into_iter().collect();
            }
            Swap2Action::Place(_) | Swap2Action::Choose(Swap2Choice::Black) => break,
        }
    }
    points
}
