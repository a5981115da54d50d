//! The conversation with one run of an outside engine.

use std::fmt::Write;
use std::time::{Duration, Instant};

use wuzi_engine::{Budget, Stop};
use wuzi_rules::{Color, Game, IllegalMove, Point, Rules, Swap2Stage};

use super::Fault;
use super::lines::{excerpt, numbers, point_text, split_word};
use super::listing::{Dialect, Turn, alternating_turns, fit_passes};
use super::process::{Leaving, POLL, Process};
use super::settings::{UNLIMITED_TIME, rule_code};

/// How far past its time an engine may go before it counts as hung.
const GRACE: Duration = Duration::from_secs(3);
/// Engines may load large files before they say `OK`.
const START_TIME: Duration = Duration::from_secs(10);
const RESTART_TIME: Duration = Duration::from_secs(2);
/// How long a move is waited for after a stop.
const HURRY_TIME: Duration = Duration::from_millis(100);
/// How long an engine's name is waited for, where it matters.
const NAME_TIME: Duration = Duration::from_secs(2);
const PING_TIME: Duration = Duration::from_millis(20);
const PINGS: usize = 50;
const KEPT_MESSAGES: usize = 3;
const MAX_MEMORY: usize = 350 << 20;

/// Why an exchange ended without its answer.
pub enum NoAnswer {
    Stopped,
    Fault(Fault),
}

impl From<Fault> for NoAnswer {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

pub struct Session {
    process: Process,
    rules: Rules,
    threads: usize,
    /// The engine's board has no stones.
    is_empty: bool,
    /// The stones on the engine's board, if its own move was the last of them.
    known: Vec<(Point, Color)>,
    answers_about: bool,
    /// None until the engine has given its name, or has failed to.
    dialect: Option<Dialect>,
    /// How many `ABOUT` commands the engine has yet to answer.
    abouts_owed: usize,
    has_just_moved: bool,
    /// The node and depth limits that it has been told of.
    limits: [u64; 2],
    /// Its latest `MESSAGE` lines, since they were last taken.
    pub messages: Vec<String>,
}

impl Session {
    pub fn start(
        process: Process,
        rules: Rules,
        threads: usize,
        stop: &Stop,
    ) -> Result<Self, NoAnswer> {
        let mut session = Self {
            process,
            rules,
            threads,
            is_empty: true,
            known: Vec::new(),
            answers_about: false,
            dialect: None,
            abouts_owed: 0,
            has_just_moved: false,
            limits: [0; 2],
            messages: Vec::new(),
        };
        let (width, height) = (rules.size().width(), rules.size().height());
        // Before `START`, so that the time taken to set memory aside is not charged to a move.
        session.process.send(&format!("INFO max_memory {MAX_MEMORY}"));
        let start = match width == height {
            true => format!("START {width}"),
            false => format!("RECTSTART {width},{height}"),
        };
        session.open_board(&start, stop)?;
        let rule = rule_code(rules.rule());
        session.process.send(&format!("INFO rule {rule}\nINFO thread_num {threads}"));
        Ok(session)
    }

    /// Whether it can be asked about this game: its board is empty, or one move behind, or it
    /// has agreed to start again.
    pub fn can_continue(
        &mut self,
        game: &Game,
        threads: usize,
        stop: &Stop,
    ) -> Result<bool, NoAnswer> {
        if self.rules != game.rules() || self.threads != threads {
            return Ok(false);
        }
        self.await_listening(stop)?;
        Ok(self.is_empty || self.unsent_move(game).is_some() || self.restart(stop).is_ok())
    }

    pub fn dismiss(self) -> Leaving {
        self.process.dismiss()
    }

    /// A first complaint may be about the `INFO` before `START`, so only a second is a refusal.
    fn open_board(&mut self, start: &str, stop: &Stop) -> Result<(), NoAnswer> {
        self.process.send(start);
        let first = self.await_ok(START_TIME, stop);
        if !matches!(first, Err(NoAnswer::Fault(Fault::Refused(_)))) {
            return first;
        }
        self.process.send(start);
        match self.await_ok(START_TIME, stop) {
            Err(NoAnswer::Fault(Fault::Hung | Fault::Crashed)) => first,
            second => second,
        }
    }

    fn send_about(&mut self) {
        self.process.send("ABOUT");
        self.abouts_owed += 1;
    }

    /// Like [`Process::next_line`], and keeps count of the answers to `ABOUT`.
    fn next_line(&mut self, wait: Duration) -> Result<Option<String>, Fault> {
        let line = self.process.next_line(wait)?;
        if let Some(about) = line.as_deref().filter(|line| is_about(line)) {
            self.dialect = Some(Dialect::of(about));
            self.answers_about = true;
            self.abouts_owed = self.abouts_owed.saturating_sub(1);
        }
        Ok(line)
    }

    fn skip_unread(&mut self) -> Result<(), Fault> {
        while self.next_line(Duration::ZERO)?.is_some() {}
        Ok(())
    }

    /// PentaZen adds a `BOARD` to the stones that it has, so every new position starts here.
    fn restart(&mut self, stop: &Stop) -> Result<(), NoAnswer> {
        self.skip_unread()?;
        self.process.request("RESTART");
        self.known.clear();
        self.is_empty = true;
        self.await_ok(RESTART_TIME, stop)
    }

    fn await_ok(&mut self, limit: Duration, stop: &Stop) -> Result<(), NoAnswer> {
        let asked = Instant::now();
        while asked.elapsed() < limit {
            if stop.is_stopped() {
                return Err(NoAnswer::Stopped);
            }
            let Some(line) = self.next_line(POLL)? else { continue };
            match split_word(&line) {
                (word, _) if word == "OK" => {
                    self.abouts_owed = 0;
                    return Ok(());
                }
                (word, text) if word == "ERROR" || word == "UNKNOWN" => {
                    return Err(refusal(&word, text));
                }
                _ => {}
            }
        }
        Err(Fault::Hung.into())
    }

    /// Rapfi drops commands that arrive just after its move, so ask until it answers.
    fn await_listening(&mut self, stop: &Stop) -> Result<(), NoAnswer> {
        if !(std::mem::take(&mut self.has_just_moved) && self.answers_about) {
            return Ok(());
        }
        for _ in 0..PINGS {
            if stop.is_stopped() {
                return Err(NoAnswer::Stopped);
            }
            self.send_about();
            let asked = Instant::now();
            while asked.elapsed() < PING_TIME {
                if self.next_line(POLL)?.is_some_and(|line| is_about(&line)) {
                    return Ok(());
                }
            }
        }
        self.answers_about = false;
        Ok(())
    }

    /// The opponent's stone, if that is all the engine lacks.
    fn unsent_move(&self, game: &Game) -> Option<Point> {
        let (point, color) = game.stones().last()?;
        let follows = self.known.last().is_some_and(|&(_, own)| own == game.to_move())
            && color != game.to_move()
            && game.stones().eq(self.known.iter().copied().chain([(point, color)]));
        follows.then_some(point)
    }

    /// The position as this engine is to be told it.
    pub fn turns(&mut self, game: &Game, stop: &Stop) -> Result<Vec<Turn>, NoAnswer> {
        let turns = alternating_turns(game);
        if turns.iter().all(|turn| turn.0.is_some()) {
            return Ok(turns);
        }
        Ok(fit_passes(turns, game, self.learn_dialect(stop)?)?)
    }

    fn learn_dialect(&mut self, stop: &Stop) -> Result<Dialect, NoAnswer> {
        if self.dialect.is_none() {
            self.send_about();
        }
        let asked = Instant::now();
        while self.dialect.is_none() && asked.elapsed() < NAME_TIME {
            if stop.is_stopped() {
                return Err(NoAnswer::Stopped);
            }
            let Some(line) = self.next_line(POLL)? else { continue };
            let (word, text) = split_word(&line);
            if refuses_rule(&word, text) {
                return Err(refusal(&word, text));
            }
        }
        Ok(*self.dialect.get_or_insert(Dialect::Plain))
    }

    pub fn play(&mut self, game: &Game, budget: Budget, stop: &Stop) -> Result<Point, NoAnswer> {
        let turns = self.turns(game, stop)?;
        let owner = |color| if color == game.to_move() { ",1" } else { ",2" };
        let request = match self.unsent_move(game) {
            Some(point) => format!("TURN {}", point_text(point)),
            None if turns.is_empty() => "BEGIN".to_owned(),
            None => listing("BOARD", &turns, owner),
        };
        let numbers = self.ask(&request, budget, stop, |count| count == 1)?;
        let point = legal_points(game, &numbers)?[0];
        self.known = game.stones().chain([(point, game.to_move())]).collect();
        Ok(point)
    }

    /// The stones that the engine puts down: none for `SWAP`.
    pub fn swap2(
        &mut self,
        game: &Game,
        stage: Swap2Stage,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Vec<Point>, NoAnswer> {
        let fits = |count| match stage {
            Swap2Stage::PlaceThree => count == 3,
            Swap2Stage::ChooseAfterThree | Swap2Stage::PlaceTwo => count <= 2,
            Swap2Stage::ChooseAfterFive => count <= 1,
        };
        self.known.clear();
        let request = listing("SWAP2BOARD", &self.turns(game, stop)?, |_| "");
        let numbers = self.ask(&request, budget, stop, fits)?;
        Ok(legal_points(game, &numbers)?)
    }

    /// Sends a request with its limits, and waits for a number of points that `fits`.
    ///
    /// An `ABOUT` goes between the limits and the request. Engines answer in order, so a complaint
    /// that follows its answer is a refusal of the request.
    fn ask(
        &mut self,
        request: &str,
        budget: Budget,
        stop: &Stop,
        fits: impl Fn(usize) -> bool,
    ) -> Result<Vec<i64>, NoAnswer> {
        let (info, turn) = self.limits_text(budget);
        // The first request follows `INFO rule` closely, and must not drop a complaint about it.
        if !self.is_empty || self.answers_about {
            self.skip_unread()?;
        }
        self.process.send(&info);
        self.send_about();
        self.process.request(request);
        self.is_empty = false;
        let mut deadline = Instant::now() + turn + GRACE;
        let mut failure = NoAnswer::Fault(Fault::Hung);
        while Instant::now() < deadline {
            if stop.is_stopped() && !matches!(failure, NoAnswer::Stopped) {
                self.process.send("INFO timeout_turn 0\nYXSTOP");
                (deadline, failure) = (Instant::now() + HURRY_TIME, NoAnswer::Stopped);
            }
            let Some(line) = self.next_line(POLL)? else { continue };
            if is_about(&line) && self.abouts_owed == 0 && !matches!(failure, NoAnswer::Stopped) {
                // Any complaint so far was about an `INFO`.
                failure = Fault::Hung.into();
            }
            let (word, text) = split_word(&line);
            let answer = match word.as_str() {
                "SWAP" => Some(Vec::new()),
                "MESSAGE" if !text.starts_with("REALTIME") => {
                    self.messages.drain(..self.messages.len().saturating_sub(KEPT_MESSAGES - 1));
                    self.messages.push(text.to_owned());
                    None
                }
                "SUGGEST" => {
                    self.process.send(&format!("PLAY {text}"));
                    None
                }
                _ if refuses_rule(&word, text) => return Err(refusal(&word, text)),
                "ERROR" | "UNKNOWN" if !stop.is_stopped() => {
                    if self.abouts_owed == 0 || text.to_uppercase().contains("SWAP2BOARD") {
                        return Err(refusal(&word, text));
                    }
                    // It may be about an `INFO` or `ABOUT`, with the move still to come.
                    if word == "ERROR" || request.starts_with("SWAP2BOARD") {
                        failure = refusal(&word, text);
                    }
                    None
                }
                _ => numbers(&line).filter(|numbers| !numbers.is_empty()),
            };
            if let Some(numbers) = answer.filter(|n| n.len() % 2 == 0 && fits(n.len() / 2)) {
                (self.has_just_moved, self.abouts_owed) = (true, 0);
                return Ok(numbers);
            }
        }
        Err(failure)
    }

    /// The `INFO` lines for a budget, and the longest that the move may take.
    fn limits_text(&mut self, budget: Budget) -> (String, Duration) {
        let limits = [budget.nodes.unwrap_or(0), budget.depth.map_or(0, u64::from)];
        let turn = budget.time().min(Duration::from_millis(UNLIMITED_TIME as u64));
        let mut text = format!(
            "INFO timeout_turn {}\nINFO timeout_match 0\nINFO time_left {UNLIMITED_TIME}\n",
            turn.as_millis()
        );
        for (index, key) in ["max_node", "max_depth"].into_iter().enumerate() {
            if limits[index] != self.limits[index] {
                let _ = writeln!(text, "INFO {key} {}", limits[index]);
            }
        }
        self.limits = limits;
        (text, turn)
    }
}

/// What the engine said after `ERROR` or `UNKNOWN`, or that word if it said no more.
fn refusal(word: &str, text: &str) -> NoAnswer {
    Fault::Refused(excerpt(if text.is_empty() { word } else { text })).into()
}

/// Rapfi complains of caro's rule, and then plays freestyle.
fn refuses_rule(word: &str, text: &str) -> bool {
    word == "ERROR" && text.to_lowercase().contains("rule")
}

fn is_about(line: &str) -> bool {
    line.contains("name=")
}

/// A command with a line for each turn, which ends in what `suffix` gives for its colour.
fn listing(command: &str, turns: &[Turn], suffix: impl Fn(Color) -> &'static str) -> String {
    let mut text = format!("{command}\n");
    for &(point, color) in turns {
        let point = point.map_or("-1,-1".to_owned(), point_text);
        let _ = writeln!(text, "{point}{}", suffix(color));
    }
    text + "DONE"
}

/// Pairs of numbers as moves in turn, each checked by the referee.
fn legal_points(game: &Game, numbers: &[i64]) -> Result<Vec<Point>, Fault> {
    let mut game = game.clone();
    let play = |&[x, y]: &[i64; 2]| {
        let point = game.size().point(x, y).ok_or(IllegalMove::OffBoard);
        let played = point.and_then(|point| game.play(point).map(|()| point));
        played.map_err(|why| Fault::IllegalMove { x, y, why })
    };
    numbers.as_chunks().0.iter().map(play).collect()
}
