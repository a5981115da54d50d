//! The host's side of the protocol: asking an outside engine for moves.
//!
//! An [`OutsideEngine`] starts a [`Session`] whenever it needs one. A session is the conversation
//! with one [`Process`].

mod analyst;
mod error;
mod listing;
mod process;
mod session;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use wuzi_engine::{Budget, Situation, Stop};
use wuzi_rules::{Color, Decision, Game, OpeningAction, OpeningChoice, Point, Step};

pub use self::analyst::{Opinion, consult};
pub use self::error::EngineError;
use self::error::NoAnswer;
pub use self::process::find_program;
use self::process::{ExitingProcess, Process};
use self::session::Session;

/// An outside engine. Its process is started when it is needed, and again after it has failed.
pub(crate) struct OutsideEngine {
    path: PathBuf,
    pub threads: usize,
    session: Option<Session>,
    /// Earlier runs of the engine that may still be using their time to exit.
    exiting: Vec<ExitingProcess>,
    pending: Option<PendingStones>,
}

/// The stones of an answer to `SWAP2BOARD` that are still to be placed. The engine names them all
/// at once, and a live game takes them one at a time.
struct PendingStones {
    /// The position that the first of the points is for.
    position: Game,
    points: Vec<Point>,
}

impl OutsideEngine {
    pub fn new(path: PathBuf) -> Self {
        Self { path, threads: 1, session: None, exiting: Vec::new(), pending: None }
    }

    /// Starts the engine and sees that it listens, so that a move's time is all thinking.
    pub fn get_ready(&mut self, game: &Game, stop: &Stop) -> Result<(), EngineError> {
        self.exchange(game, stop, |session| session.moves_to_send(game, stop))?;
        Ok(())
    }

    /// Asks for a move. Returns `None` if the game is over, or if the engine was stopped before it
    /// answered.
    pub fn choose_move(
        &mut self,
        game: &Game,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Option<Point>, EngineError> {
        if let Some(point) = self.next_pending_stone(game) {
            return Ok(Some(point));
        }
        if game.outcome().is_some() {
            return Ok(None);
        }
        self.exchange(game, stop, |session| session.ask_for_move(game, budget, stop))
    }

    /// Asks for the next step of an opening under Swap2. Returns `None` if the engine was stopped
    /// before it answered, or if the protocol cannot ask for this step.
    pub fn swap2_act(
        &mut self,
        situation: &Situation,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Option<OpeningAction>, EngineError> {
        let game = &situation.game;
        let Some(step) = situation.step() else { return Ok(None) };
        if step.adds_stone() {
            if let Some(point) = self.next_pending_stone(game) {
                return Ok(Some(OpeningAction::Place(point)));
            }
            // The protocol cannot ask for only some of a player's stones, as after an undo.
            if game.stone_count() > 0 {
                return Ok(None);
            }
        }
        let counts = stones_in_swap2_answer(step);
        let ask = |session: &mut Session| session.ask_for_swap2(game, counts, budget, stop);
        let Some(points) = self.exchange(game, stop, ask)? else { return Ok(None) };
        let count = points.len();
        self.pending = Some(PendingStones { position: game.clone(), points });
        if step.adds_stone() {
            Ok(self.next_pending_stone(game).map(OpeningAction::Place))
        } else {
            Ok(Some(OpeningAction::Decide(Decision::Choose(swap2_choice(step, count)))))
        }
    }

    /// Takes the next pending stone. If the game has gone another way, they are all dropped.
    fn next_pending_stone(&mut self, game: &Game) -> Option<Point> {
        let mut pending = self.pending.take()?;
        if pending.position != *game || pending.points.is_empty() {
            return None;
        }
        let point = pending.points.remove(0);
        pending.position.play(point).ok()?;
        self.pending = Some(pending);
        Some(point)
    }

    /// Runs `talk` in a session that is ready for this game. Returns `None` if it was stopped.
    ///
    /// Only an exchange that ends well keeps the process: after any other, what it will say next
    /// is unknown.
    fn exchange<T>(
        &mut self,
        game: &Game,
        stop: &Stop,
        talk: impl FnOnce(&mut Session) -> Result<T, NoAnswer>,
    ) -> Result<Option<T>, EngineError> {
        match self.session_for(game, stop).and_then(talk) {
            Ok(answer) => Ok(Some(answer)),
            Err(NoAnswer::Stopped) => {
                self.end_in_background();
                Ok(None)
            }
            Err(NoAnswer::Failed(error)) => {
                self.session = None;
                Err(error)
            }
        }
    }

    /// Ends the session without waiting for its process, so that the game can go on.
    fn end_in_background(&mut self) {
        self.exiting.retain(|process| !process.has_exited());
        if let Some(session) = self.session.take() {
            self.exiting.push(session.end_in_background());
        }
    }

    /// Returns a session whose board is empty, or one move behind the game.
    fn session_for(&mut self, game: &Game, stop: &Stop) -> Result<&mut Session, NoAnswer> {
        if let Some(session) = &mut self.session
            && !session.can_continue(game, self.threads, stop)?
        {
            self.end_in_background();
        }
        let session = match self.session.take() {
            Some(session) => session,
            None => self.start(game, stop)?,
        };
        Ok(self.session.insert(session))
    }

    fn start(&self, game: &Game, stop: &Stop) -> Result<Session, NoAnswer> {
        if stop.is_stopped() {
            return Err(NoAnswer::Stopped);
        }
        // The protocol has no way to ask for a line of any other length.
        if game.rules().line() != 5 {
            return Err(EngineError::Refused(String::new()).into());
        }
        let process = Process::spawn(&self.path)
            .map_err(|error| EngineError::CannotStart(error.to_string()))?;
        Session::start(process, game.rules(), self.threads, stop)
    }
}

/// Returns how many stones an answer to `SWAP2BOARD` may have at a step.
fn stones_in_swap2_answer(step: Step) -> RangeInclusive<usize> {
    if step.adds_stone() {
        3..=3
    } else if step.has_choice(OpeningChoice::AddTwo) {
        0..=2
    } else {
        0..=1
    }
}

/// Returns the choice that an engine makes by answering `SWAP2BOARD` with this many stones. With
/// none it takes Black, and with one it takes White and plays that move.
fn swap2_choice(step: Step, stones: usize) -> OpeningChoice {
    let color = match stones {
        0 => Color::Black,
        1 => Color::White,
        _ => return OpeningChoice::AddTwo,
    };
    if color == step.actor() { OpeningChoice::Stay } else { OpeningChoice::Swap }
}
