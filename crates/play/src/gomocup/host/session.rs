//! The conversation with one run of an outside engine.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use wuzi_engine::{Budget, Stop};
use wuzi_rules::{Color, Game, IllegalMoveError, Move, Point, Rules};

use super::error::{EngineError, NoAnswer};
use super::listing::{Dialect, alternating_moves, board_command, fit_passes, swap2_command};
use super::process::{ExitingProcess, POLL, Process};
use crate::gomocup::info::{UNLIMITED_TIME, rule_code};
use crate::gomocup::lines::{Coordinates, excerpt, numbers, point_text, split_word};

/// How far past its time an engine may go before it counts as hung.
const GRACE: Duration = Duration::from_secs(3);
/// How long the `OK` after `START` is waited for. Engines may load large files first.
const START_TIME: Duration = Duration::from_secs(10);
/// How long the `OK` after `RESTART` is waited for.
const RESTART_TIME: Duration = Duration::from_secs(2);
/// How long a move is waited for after a stop.
const HURRY_TIME: Duration = Duration::from_millis(100);
/// How long an engine's name is waited for, where it matters.
const NAME_TIME: Duration = Duration::from_secs(2);
/// How many times `ABOUT` is sent to see whether an engine listens, and how long each is given.
const PINGS: usize = 50;
const PING_TIME: Duration = Duration::from_millis(20);
/// How many of an engine's latest messages are kept.
const KEPT_MESSAGES: usize = 3;
/// The bytes of memory that an engine is allowed.
const MAX_MEMORY: usize = 350 << 20;

/// A running engine, and what is known of its state.
pub struct Session {
    process: Process,
    rules: Rules,
    threads: usize,
    /// The engine's board has no stones.
    is_board_empty: bool,
    /// The stones on the engine's board, if its own move was the last of them.
    known_stones: Vec<(Point, Color)>,
    /// The engine has been seen to answer `ABOUT`.
    answers_about: bool,
    /// The dialect is `None` until the engine has given its name, or has failed to.
    dialect: Option<Dialect>,
    /// The number of `ABOUT` commands that the engine has yet to answer.
    unanswered_abouts: usize,
    has_just_moved: bool,
    /// The limit of nodes that the engine was last told, where 0 is no limit.
    max_node: u64,
    /// The limit of depth that the engine was last told, where 0 is no limit.
    max_depth: u32,
    /// The engine's latest `MESSAGE` lines, since they were last taken.
    messages: Vec<String>,
}

impl Session {
    /// Tells a new process the board, the rule and its resources.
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
            is_board_empty: true,
            known_stones: Vec::new(),
            answers_about: false,
            dialect: None,
            unanswered_abouts: 0,
            has_just_moved: false,
            max_node: 0,
            max_depth: 0,
            messages: Vec::new(),
        };
        // This goes before `START`, so that setting memory aside is not charged to a move.
        session.process.send(&format!("INFO max_memory {MAX_MEMORY}"));
        session.open_board(stop)?;
        let rule = rule_code(rules.rule());
        session.process.send(&format!("INFO rule {rule}\nINFO thread_num {threads}"));
        Ok(session)
    }

    /// Returns whether the engine can be asked about this game: its board is empty, or one move
    /// behind, or it has just agreed to start again.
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
        if self.is_board_empty || self.unsent_move(game).is_some() {
            return Ok(true);
        }
        Ok(self.restart(stop).is_ok())
    }

    pub fn end_in_background(self) -> ExitingProcess {
        self.process.end_in_background()
    }

    pub fn take_messages(&mut self) -> Vec<String> {
        std::mem::take(&mut self.messages)
    }

    /// Returns a position as the moves that this engine is to be sent.
    pub fn moves_to_send(&mut self, game: &Game, stop: &Stop) -> Result<Vec<Move>, NoAnswer> {
        let moves = alternating_moves(game);
        if moves.iter().all(|played| played.point.is_some()) {
            return Ok(moves);
        }
        let dialect = self.learn_dialect(stop)?;
        Ok(fit_passes(moves, game, dialect)?)
    }

    /// Sends what the engine lacks of a position, and returns its move.
    pub fn ask_for_move(
        &mut self,
        game: &Game,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Point, NoAnswer> {
        let moves = self.moves_to_send(game, stop)?;
        let request = match self.unsent_move(game) {
            Some(point) => format!("TURN {}", point_text(point)),
            None if moves.is_empty() => "BEGIN".to_owned(),
            None => board_command(&moves, game.to_move()),
        };
        let answer = self.ask(&request, 1..=1, budget, stop)?;
        let point = legal_points(game, &answer)?[0];
        self.known_stones = game.stones().collect();
        self.known_stones.push((point, game.to_move()));
        Ok(point)
    }

    /// Sends `SWAP2BOARD`, and returns the stones that the engine puts down. Their number is one of
    /// `counts`, and `SWAP` counts as none.
    pub fn ask_for_swap2(
        &mut self,
        game: &Game,
        counts: RangeInclusive<usize>,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Vec<Point>, NoAnswer> {
        self.known_stones.clear();
        let request = swap2_command(&self.moves_to_send(game, stop)?);
        let answer = self.ask(&request, counts, budget, stop)?;
        Ok(legal_points(game, &answer)?)
    }

    /// Sends `START`, twice if need be. A first complaint may be about the `INFO` before it, so
    /// only a second one is a refusal.
    fn open_board(&mut self, stop: &Stop) -> Result<(), NoAnswer> {
        let width = self.rules.size().width();
        let height = self.rules.size().height();
        let start = if width == height {
            format!("START {width}")
        } else {
            format!("RECTSTART {width},{height}")
        };
        self.process.send(&start);
        let first = self.await_ok(START_TIME, stop);
        if !matches!(first, Err(NoAnswer::Failed(EngineError::Refused(_)))) {
            return first;
        }
        self.process.send(&start);
        match self.await_ok(START_TIME, stop) {
            Err(NoAnswer::Failed(EngineError::Hung | EngineError::Crashed)) => first,
            second => second,
        }
    }

    /// Clears the engine's board. PentaZen adds a `BOARD` to the stones that it already has, so
    /// every new position starts with this.
    fn restart(&mut self, stop: &Stop) -> Result<(), NoAnswer> {
        self.skip_unread()?;
        self.process.request("RESTART");
        self.known_stones.clear();
        self.is_board_empty = true;
        self.await_ok(RESTART_TIME, stop)
    }

    /// Returns the opponent's last stone, if that is all that the engine lacks.
    fn unsent_move(&self, game: &Game) -> Option<Point> {
        let (point, color) = game.stones().last()?;
        let &(_, engine_color) = self.known_stones.last()?;
        let is_reply = engine_color == game.to_move() && color != engine_color;
        let with_reply = self.known_stones.iter().copied().chain([(point, color)]);
        (is_reply && game.stones().eq(with_reply)).then_some(point)
    }

    fn send_about(&mut self) {
        self.process.send("ABOUT");
        self.unanswered_abouts += 1;
    }

    /// Reads a line as [`Process::next_line`] does, and takes note of any answer to `ABOUT`.
    fn next_line(&mut self, wait: Duration) -> Result<Option<String>, EngineError> {
        let line = self.process.next_line(wait)?;
        if let Some(line) = &line
            && is_about(line)
        {
            self.dialect = Some(Dialect::of(line));
            self.answers_about = true;
            self.unanswered_abouts = self.unanswered_abouts.saturating_sub(1);
        }
        Ok(line)
    }

    fn skip_unread(&mut self) -> Result<(), EngineError> {
        while self.next_line(Duration::ZERO)?.is_some() {}
        Ok(())
    }

    fn await_ok(&mut self, limit: Duration, stop: &Stop) -> Result<(), NoAnswer> {
        let asked = Instant::now();
        while asked.elapsed() < limit {
            check_not_stopped(stop)?;
            let Some(line) = self.next_line(POLL)? else { continue };
            let (word, text) = split_word(&line);
            match word.as_str() {
                "OK" => {
                    self.unanswered_abouts = 0;
                    return Ok(());
                }
                "ERROR" | "UNKNOWN" => return Err(refusal(&word, text).into()),
                _ => {}
            }
        }
        Err(EngineError::Hung.into())
    }

    /// Repeats `ABOUT` until the engine answers. Rapfi drops commands that arrive just after its
    /// move.
    fn await_listening(&mut self, stop: &Stop) -> Result<(), NoAnswer> {
        let has_just_moved = std::mem::take(&mut self.has_just_moved);
        if !has_just_moved || !self.answers_about {
            return Ok(());
        }
        for _ in 0..PINGS {
            check_not_stopped(stop)?;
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

    /// Returns the engine's dialect, and asks for its name if that is not yet known.
    fn learn_dialect(&mut self, stop: &Stop) -> Result<Dialect, NoAnswer> {
        if self.dialect.is_none() {
            self.send_about();
        }
        let asked = Instant::now();
        while self.dialect.is_none() && asked.elapsed() < NAME_TIME {
            check_not_stopped(stop)?;
            let Some(line) = self.next_line(POLL)? else { continue };
            let (word, text) = split_word(&line);
            if refuses_rule(&word, text) {
                return Err(refusal(&word, text).into());
            }
        }
        Ok(*self.dialect.get_or_insert(Dialect::Plain))
    }

    /// Sends a request with its limits, and waits for an answer whose number of points is one of
    /// `counts`.
    ///
    /// An `ABOUT` goes between the limits and the request. Engines answer in order, so a complaint
    /// that follows its answer is a refusal of the request.
    fn ask(
        &mut self,
        request: &str,
        counts: RangeInclusive<usize>,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Vec<Coordinates>, NoAnswer> {
        // The first request follows `INFO rule` closely, and must not drop a complaint about it.
        if !self.is_board_empty || self.answers_about {
            self.skip_unread()?;
        }
        let time = budget.time().min(Duration::from_millis(UNLIMITED_TIME as u64));
        self.send_limits(time, budget);
        self.send_about();
        self.process.request(request);
        self.is_board_empty = false;

        let mut deadline = Instant::now() + time + GRACE;
        let mut is_hurried = false;
        // A complaint that may be about the request, or may be about an `INFO` or `ABOUT`.
        let mut doubtful_refusal = None;
        while Instant::now() < deadline {
            if stop.is_stopped() && !is_hurried {
                self.process.send("INFO timeout_turn 0\nYXSTOP");
                deadline = Instant::now() + HURRY_TIME;
                is_hurried = true;
            }
            let Some(line) = self.next_line(POLL)? else { continue };
            if is_about(&line) && self.unanswered_abouts == 0 {
                // Any complaint so far was about an `INFO`.
                doubtful_refusal = None;
            }
            let (word, text) = split_word(&line);
            match word.as_str() {
                "MESSAGE" if !text.starts_with("REALTIME") => self.keep_message(text),
                "SUGGEST" => self.process.send(&format!("PLAY {text}")),
                _ if refuses_rule(&word, text) => return Err(refusal(&word, text).into()),
                "ERROR" | "UNKNOWN" if !stop.is_stopped() => {
                    if self.unanswered_abouts == 0 || text.to_uppercase().contains("SWAP2BOARD") {
                        return Err(refusal(&word, text).into());
                    }
                    // The move may still come, so the wait goes on.
                    if word == "ERROR" || request.starts_with("SWAP2BOARD") {
                        doubtful_refusal = Some(refusal(&word, text));
                    }
                }
                _ => {
                    if let Some(points) = answered_points(&line)
                        && counts.contains(&points.len())
                    {
                        self.has_just_moved = true;
                        self.unanswered_abouts = 0;
                        return Ok(points);
                    }
                }
            }
        }
        if is_hurried {
            Err(NoAnswer::Stopped)
        } else {
            Err(doubtful_refusal.unwrap_or(EngineError::Hung).into())
        }
    }

    /// Sends the time for a move, and any limit of nodes or depth that has changed.
    fn send_limits(&mut self, time: Duration, budget: Budget) {
        let mut lines = vec![
            format!("INFO timeout_turn {}", time.as_millis()),
            "INFO timeout_match 0".to_owned(),
            format!("INFO time_left {UNLIMITED_TIME}"),
        ];
        let max_node = budget.nodes.unwrap_or(0);
        if max_node != self.max_node {
            lines.push(format!("INFO max_node {max_node}"));
            self.max_node = max_node;
        }
        let max_depth = budget.depth.unwrap_or(0);
        if max_depth != self.max_depth {
            lines.push(format!("INFO max_depth {max_depth}"));
            self.max_depth = max_depth;
        }
        self.process.send(&lines.join("\n"));
    }

    fn keep_message(&mut self, text: &str) {
        if self.messages.len() == KEPT_MESSAGES {
            self.messages.remove(0);
        }
        self.messages.push(text.to_owned());
    }
}

fn check_not_stopped(stop: &Stop) -> Result<(), NoAnswer> {
    if stop.is_stopped() { Err(NoAnswer::Stopped) } else { Ok(()) }
}

/// Returns a refusal with what the engine said after `ERROR` or `UNKNOWN`, or with that word if it
/// said no more.
fn refusal(word: &str, text: &str) -> EngineError {
    let said = if text.is_empty() { word } else { text };
    EngineError::Refused(excerpt(said))
}

/// Returns whether a line complains of the rule. That must count as a refusal, because Rapfi
/// complains of caro's rule and then plays freestyle.
fn refuses_rule(word: &str, text: &str) -> bool {
    word == "ERROR" && text.to_lowercase().contains("rule")
}

/// Returns whether a line answers `ABOUT`.
fn is_about(line: &str) -> bool {
    line.contains("name=")
}

/// Returns the points in a line, or `None` if it is no answer. `SWAP` is an answer with no points.
fn answered_points(line: &str) -> Option<Vec<Coordinates>> {
    let (word, _) = split_word(line);
    if word == "SWAP" {
        return Some(Vec::new());
    }
    let numbers = numbers(line)?;
    let (points, left_over) = numbers.as_chunks();
    (!points.is_empty() && left_over.is_empty()).then(|| points.to_vec())
}

/// Checks that an engine's points can be played one after another.
fn legal_points(game: &Game, answer: &[Coordinates]) -> Result<Vec<Point>, EngineError> {
    let mut game = game.clone();
    let mut points = Vec::new();
    for &[x, y] in answer {
        let illegal = |why| EngineError::IllegalMove { x, y, why };
        let point = game.size().point(x, y).ok_or(illegal(IllegalMoveError::OffBoard))?;
        game.play(point).map_err(illegal)?;
        points.push(point);
    }
    Ok(points)
}
