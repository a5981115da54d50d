//! The engine's side of the protocol: Wuzi's Master, answering a host's commands.

mod clock;
mod command;
mod cutoff;
mod ignored_commands;
mod inbox;
mod opening;
mod position;
mod search_report;
mod settings;
mod yixin;

use std::collections::HashSet;
use std::error::Error;
use std::io::{self, Read, Write};
use std::time::Instant;

use wuzi_engine::train::Network;
use wuzi_engine::{Analysis, Budget, Computer, Level, Score, Stop};
use wuzi_rules::{Game, Point, Rule, Rules, Size};

use self::command::{Command, Listing};
use self::inbox::Inbox;
use self::position::{Owner, Position, PositionError};
use self::settings::Settings;
use super::lines::point_text;

/// The lines that answer a command, or the text of an `ERROR`.
type Reply = Result<Vec<String>, Box<dyn Error>>;

/// Answers a host's commands until `END` or the end of the input. It fails only if the output does.
///
/// The engine judges by `network` if one is given, and otherwise by the built-in one.
pub fn serve(
    network: Option<Network>,
    input: impl Read + Send + 'static,
    output: &mut dyn Write,
) -> io::Result<()> {
    let mut computer = Computer::new(Level::Master, None);
    if let Some(network) = network {
        computer.use_network(network.into());
    }
    let mut brain = Brain {
        inbox: Inbox::new(input),
        output,
        computer,
        settings: Settings::default(),
        position: None,
        blocked: HashSet::new(),
        complaint: None,
    };
    while let Some(command) = brain.inbox.next() {
        let reply = brain.answer(command).unwrap_or_else(|error| vec![format!("ERROR {error}")]);
        if brain.inbox.has_ended() {
            break;
        }
        write_lines(brain.output, &reply)?;
    }
    Ok(())
}

fn write_lines(output: &mut dyn Write, lines: &[String]) -> io::Result<()> {
    let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
    output.write_all(text.as_bytes())?;
    output.flush()
}

/// The engine, with all that its host has told it.
struct Brain<'a> {
    inbox: Inbox,
    output: &'a mut dyn Write,
    computer: Computer,
    settings: Settings,
    /// There is no position before `START`.
    position: Option<Position>,
    /// Points that the engine is not to choose. They outlast `START`, which may precede any move.
    blocked: HashSet<Point>,
    /// `INFO` has no reply, so a complaint about one waits here for the next move.
    complaint: Option<String>,
}

/// What a search found, for the `MESSAGE` that goes before its move.
#[derive(Default)]
struct SearchSummary {
    depth: u32,
    score: Score,
    nodes: u64,
}

impl Brain<'_> {
    fn answer(&mut self, command: Command) -> Reply {
        let ok = || Ok(vec!["OK".to_owned()]);
        match command {
            Command::Start { width, height } => {
                self.start(self.board_size(width, height)?)?;
                ok()
            }
            Command::Restart => {
                self.restart()?;
                ok()
            }
            Command::Begin => self.play(),
            Command::Turn(at) => {
                self.position()?.add(at, Owner::Opponent)?;
                self.play()
            }
            Command::Play([x, y]) => {
                self.position()?.add([x, y], Owner::Engine)?;
                Ok(vec![format!("{x},{y}")])
            }
            Command::TakeBack(at) => {
                self.position()?.remove(at)?;
                ok()
            }
            Command::List(listing) => self.answer_listing(listing),
            Command::Yixin(command) => self.answer_yixin(command),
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

    fn rule(&mut self) -> Result<Rule, &'static str> {
        let has_dead_stones = self.position()?.has_dead_stones();
        Ok(self.settings.rule(has_dead_stones))
    }

    /// Returns the size of the board that `START` asks for.
    fn board_size(&self, width: i64, height: i64) -> Result<Size, Box<dyn Error>> {
        let width = u64::try_from(width).unwrap_or(0);
        let height = u64::try_from(height).unwrap_or(0);
        if self.settings.is_yixin_board {
            // Yixin-Board gives the width first here, but the row first in every point.
            Ok(Size::new(height, width)?)
        } else {
            Ok(Size::new(width, height)?)
        }
    }

    fn start(&mut self, size: Size) -> Result<(), Box<dyn Error>> {
        // This refuses a board that has no room for five in a row.
        Rules::new(size, 5, Rule::Freestyle)?;
        if self.position.is_none() {
            // A host may name the rule just before the first move, when the clock is running. So
            // the first `START` loads the tables of every rule.
            for rule in Rule::ALL {
                self.computer.load(Rules::new(Size::STANDARD, 5, rule)?);
            }
        }
        self.position = Some(Position::new(size));
        self.settings.clock.new_game();
        Ok(())
    }

    fn restart(&mut self) -> Result<(), Box<dyn Error>> {
        let size = self.position()?.size();
        self.start(size)
    }

    fn set_info(&mut self, key: &str, value: &str) {
        if let Err(complaint) = self.settings.set(key, value) {
            self.complaint = Some(complaint);
        }
    }

    /// Reads a listing, and does what its command asks. A bad one leaves the position as it was.
    fn answer_listing(&mut self, listing: Listing) -> Reply {
        let rows = self.read_rows()?;
        match listing {
            Listing::Board => {
                self.set_board(&rows)?;
                self.play()
            }
            Listing::BoardOnly => {
                self.set_board(&rows)?;
                Ok(Vec::new())
            }
            Listing::Swap2 => {
                let points = self.points(&rows)?;
                self.swap2(&points)
            }
            Listing::Soosyrv(step) => {
                let points = self.points(&rows)?;
                self.soosyrv(step, &points)
            }
            Listing::Block => {
                let points = self.points(&rows)?;
                self.blocked.extend(points);
                Ok(Vec::new())
            }
            Listing::Unblock => {
                let points = self.points(&rows)?;
                self.blocked.retain(|point| !points.contains(point));
                Ok(Vec::new())
            }
        }
    }

    /// Reads the rows of a listing. It reads up to `DONE` even after a bad line, so that the whole
    /// listing gets one reply.
    fn read_rows(&mut self) -> Result<Vec<Vec<i64>>, Box<dyn Error>> {
        let mut rows = Vec::new();
        let mut first_bad_line = None;
        while let Some(command) = self.inbox.next() {
            match command {
                Command::Numbers(row) => rows.push(row),
                Command::Info { key, value } => self.set_info(&key, &value),
                Command::Unknown(line) => {
                    first_bad_line.get_or_insert(line);
                }
                Command::Done => {
                    return match first_bad_line {
                        Some(line) => Err(format!("{line:?} is not a stone").into()),
                        None => Ok(rows),
                    };
                }
                other => {
                    self.inbox.put_back(other);
                    break;
                }
            }
        }
        Err("the list of stones did not end with DONE".into())
    }

    /// Sets the position from the rows of a `BOARD`.
    fn set_board(&mut self, rows: &[Vec<i64>]) -> Result<(), Box<dyn Error>> {
        let mut position = Position::new(self.position()?.size());
        for row in rows {
            match *row.as_slice() {
                [x, y, 1] => position.add([x, y], Owner::Engine)?,
                [x, y, 2] => position.add([x, y], Owner::Opponent)?,
                [x, y, 3] => position.add([x, y], Owner::Dead)?,
                _ => return Err("a BOARD stone is written x,y and then 1, 2 or 3".into()),
            }
        }
        self.position = Some(position);
        Ok(())
    }

    /// Reads the rows of a listing as points of the board.
    fn points(&mut self, rows: &[Vec<i64>]) -> Result<Vec<Point>, Box<dyn Error>> {
        let size = self.position()?.size();
        let mut points = Vec::new();
        for row in rows {
            let &[x, y] = row.as_slice() else { return Err("a point is written x,y".into()) };
            points.push(size.point(x, y).ok_or(PositionError::OffBoard([x, y]))?);
        }
        Ok(points)
    }

    /// Runs `search` on the current position, on the host's clock. Its last argument takes each
    /// iteration, for hosts that show them.
    fn think<T: Send>(
        &mut self,
        search: impl FnOnce(&mut Computer, &Game, Budget, &Stop, &dyn Fn(&Analysis)) -> T + Send,
    ) -> Result<T, Box<dyn Error>> {
        let started = Instant::now();
        let rule = self.rule()?;
        let game = self.position()?.game(rule)?;
        if game.outcome().is_some() {
            return Err("the game is over".into());
        }
        let Self { inbox, output, computer, settings, .. } = self;
        computer.set_threads(settings.threads());
        computer.set_memory(settings.table_memory());
        let budget = settings.budget(&game);
        let show = |analysis: &Analysis| {
            let lines = search_report::iteration_lines(analysis, game.size(), settings.detail);
            // If the output has closed, the reply finds that out.
            let _ = write_lines(*output, &lines);
        };
        let result = inbox.run_search(
            settings,
            &game,
            |stop, report| search(computer, &game, budget, stop, report),
            show,
        );
        settings.clock.spend(started.elapsed(), budget.time());
        result
    }

    /// Chooses a move, and plays it.
    fn play(&mut self) -> Reply {
        let started = Instant::now();
        let blocked = self.blocked.clone();
        let point = self.think(|computer, game, budget, stop, report| {
            // With nothing but fouls left, the protocol still wants a move.
            let any_point = || game.size().points().find(|&point| game.stone(point).is_none());
            computer.choose_move_with(game, &blocked, budget, stop, report).or_else(any_point)
        })?;
        let point = point.ok_or("the board is full")?;
        self.position()?.add_own_move(point)?;
        Ok(self.after_messages(point_text(point), started))
    }

    /// Returns a reply that follows the messages about the computer's last move.
    fn after_messages(&mut self, reply: String, started: Instant) -> Vec<String> {
        let summary = match self.computer.last_report() {
            Some(report) => {
                SearchSummary { depth: report.depth, score: report.score, nodes: report.nodes }
            }
            None => SearchSummary::default(),
        };
        let mut lines = self.messages(summary, started);
        lines.push(reply);
        lines
    }

    /// Returns the messages that go before a move: any complaint that waits, and the summary.
    fn messages(&mut self, summary: SearchSummary, started: Instant) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(complaint) = self.complaint.take() {
            lines.push(format!("MESSAGE {complaint}"));
        }
        let SearchSummary { depth, score, nodes } = summary;
        let time = started.elapsed().as_millis();
        lines.push(format!("MESSAGE depth {depth} score {score} nodes {nodes} time {time}"));
        lines
    }
}
