//! The engine's side of the protocol.

mod opening;
mod progress;
mod yixin;

use std::collections::HashSet;
use std::error::Error;
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Instant;

use wuzi_engine::train::Network;
use wuzi_engine::{Analysis, Budget, Computer, Level, Score, Stop};
use wuzi_rules::{Game, Point, Rule, Rules, Size, Swap2Stage};

use super::command::{Command, Listing};
use super::inbox::Inbox;
use super::lines::point_text;
use super::position::{Owner, Position, PositionError};
use super::settings::Settings;

/// The lines that answer a command, or the text of an `ERROR`.
type Reply = Result<Vec<String>, Box<dyn Error>>;

/// Answers commands until `END` or the end of the input. It fails only if the output does.
pub fn serve(input: impl Read + Send + 'static, output: &mut dyn Write) -> io::Result<()> {
    serve_as(Computer::new(Level::Master, None), input, output)
}

/// For `pbrain-wuzi`: like [`serve`], with the network in a file. It fails if that cannot be used.
#[doc(hidden)]
pub fn serve_with_network(
    path: &Path,
    input: impl Read + Send + 'static,
    output: &mut dyn Write,
) -> Result<(), String> {
    let mut computer = Computer::new(Level::Master, None);
    computer.use_network(Network::open(path).map_err(|error| error.to_string())?.into());
    // The only failure is a closed output, and then nobody is left to tell.
    let _ = serve_as(computer, input, output);
    Ok(())
}

fn serve_as(
    computer: Computer,
    input: impl Read + Send + 'static,
    output: &mut dyn Write,
) -> io::Result<()> {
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
        let reply = brain.handle(command).unwrap_or_else(|error| vec![format!("ERROR {error}")]);
        if brain.inbox.ended {
            break;
        }
        write_lines(brain.output, &reply)?;
    }
    Ok(())
}

fn write_lines(output: &mut dyn Write, lines: &[String]) -> io::Result<()> {
    output
        .write_all(lines.iter().map(|line| format!("{line}\n")).collect::<String>().as_bytes())?;
    output.flush()
}

struct Brain<'a> {
    inbox: Inbox,
    output: &'a mut dyn Write,
    computer: Computer,
    settings: Settings,
    /// None before `START`.
    position: Option<Position>,
    /// Points that the engine is not to choose. They outlast `START`, which may precede any move.
    blocked: HashSet<Point>,
    /// `INFO` has no reply, so a complaint about one waits for the next move.
    complaint: Option<String>,
}

impl Brain<'_> {
    fn handle(&mut self, command: Command) -> Reply {
        let ok = || Ok(vec!["OK".to_owned()]);
        match command {
            Command::Start { width, height } => {
                let side = |n: i64| u64::try_from(n).unwrap_or(0);
                // Yixin-Board gives the width first here, but the row first in every point.
                let (x, y) =
                    if self.settings.is_yixin_board { (height, width) } else { (width, height) };
                self.start(Size::new(side(x), side(y))?)?;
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
            Command::Play(at) => {
                self.position()?.add(at, Owner::Engine)?;
                Ok(vec![format!("{},{}", at[0], at[1])])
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

    fn start(&mut self, size: Size) -> Result<(), Box<dyn Error>> {
        Rules::new(size, 5, Rule::Freestyle)?;
        if self.position.replace(Position::new(size)).is_none() {
            // The rule may be named only just before the first move, when the clock is running.
            for rule in Rule::ALL {
                self.computer.load(Rules::new(Size::STANDARD, 5, rule)?);
            }
        }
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
                    other.into_iter().for_each(|command| self.inbox.put_back(command));
                    return Err("the list of stones did not end with DONE".into());
                }
            }
        }
    }

    /// A bad listing leaves the position as it was.
    fn answer_listing(&mut self, listing: Listing) -> Reply {
        let rows = self.read_listing()?;
        match listing {
            Listing::Board => {
                self.set_board(&rows)?;
                return self.play();
            }
            Listing::Silent => self.set_board(&rows)?,
            Listing::Swap2 => {
                let points = self.points(&rows)?;
                let stage = match points.len() {
                    0 => Swap2Stage::PlaceThree,
                    3 => Swap2Stage::ChooseAfterThree,
                    5 => Swap2Stage::ChooseAfterFive,
                    _ => return Err("SWAP2BOARD takes 0, 3 or 5 stones".into()),
                };
                self.position = Some(Position::after(self.position()?.size(), &points)?);
                return self.swap2(stage);
            }
            Listing::Soosyrv(step) => {
                let points = self.points(&rows)?;
                return self.soosyrv(step, &points);
            }
            Listing::Block => {
                let points = self.points(&rows)?;
                self.blocked.extend(points);
            }
            Listing::Unblock => {
                let points = self.points(&rows)?;
                self.blocked.retain(|point| !points.contains(point));
            }
        }
        Ok(Vec::new())
    }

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

    fn points(&mut self, rows: &[Vec<i64>]) -> Result<Vec<Point>, Box<dyn Error>> {
        let size = self.position()?.size();
        let point = |row: &Vec<i64>| match *row.as_slice() {
            [x, y] => Ok(size.point(x, y).ok_or(PositionError::OffBoard([x, y]))?),
            _ => Err("a point is written x,y".into()),
        };
        rows.iter().map(point).collect()
    }

    /// Searches the current position on the host's clock. The search's last argument takes each
    /// iteration, for hosts that show them.
    fn think<T: Send>(
        &mut self,
        search: impl FnOnce(&mut Computer, &Game, Budget, &Stop, &dyn Fn(&Analysis)) -> T + Send,
    ) -> Result<T, Box<dyn Error>> {
        let (started, rule) = (Instant::now(), self.rule()?);
        let game = self.position()?.game(rule)?;
        if game.outcome().is_some() {
            return Err("the game is over".into());
        }
        let Self { inbox, output, computer, settings, .. } = self;
        computer.set_threads(settings.threads());
        computer.set_memory(settings.table_memory());
        let budget = settings.budget(&game);
        let show = |analysis: &Analysis| {
            let lines = progress::iteration_lines(analysis, game.size(), settings.detail);
            // If the output has closed, the reply finds that out.
            let _ = write_lines(*output, &lines);
        };
        let result = inbox.during(
            settings,
            &game,
            |stop, report| search(computer, &game, budget, stop, report),
            show,
        );
        settings.clock.spend(started.elapsed(), budget.time());
        result
    }

    fn play(&mut self) -> Reply {
        let (started, blocked) = (Instant::now(), self.blocked.clone());
        let point = self.think(|computer, game, budget, stop, report| {
            // With nothing but fouls left, the protocol still wants a move.
            let any_point = || game.size().points().find(|&point| game.stone(point).is_none());
            computer.choose_move_with(game, &blocked, budget, stop, report).or_else(any_point)
        })?;
        let point = point.ok_or("the board is full")?;
        self.position()?.add_own_move(point)?;
        Ok(self.with_messages(point_text(point), started))
    }

    /// A reply, after the report of the computer's last move.
    fn with_messages(&mut self, reply: String, started: Instant) -> Vec<String> {
        let report = self.computer.last_report().map(|r| (r.depth, r.score, r.nodes));
        self.messages(report.unwrap_or_default(), started).chain([reply]).collect()
    }

    fn messages(
        &mut self,
        (depth, score, nodes): (u32, Score, u64),
        started: Instant,
    ) -> impl Iterator<Item = String> {
        let time = started.elapsed().as_millis();
        let report = format!("depth {depth} score {score} nodes {nodes} time {time}");
        self.complaint.take().into_iter().chain([report]).map(|text| format!("MESSAGE {text}"))
    }
}
