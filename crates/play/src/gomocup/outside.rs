//! The host's side of the protocol: asking an outside engine for moves.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use wuzi_engine::{Budget, Stop, Swap2Action};
use wuzi_rules::{Game, IllegalMove, Point, Swap2Choice, Swap2Stage};

use super::process::{Leaving, Process};
use super::session::{NoAnswer, Session};

/// Why an outside engine gave no move. Its process is gone by the time the caller sees this.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Fault {
    /// With the system's reason.
    CannotStart(String),
    /// It does not play this board, line, rule or opening. With its own words, if it had any.
    Refused(String),
    /// No game of alternate moves leads to the position, and the engine would take the wrong colour.
    UnevenStones,
    Hung,
    Crashed,
    Flooded,
    /// The point is in the protocol's coordinates, and may be off the board.
    IllegalMove {
        x: i64,
        y: i64,
        why: IllegalMove,
    },
}

pub struct Outside {
    path: PathBuf,
    pub threads: usize,
    session: Option<Session>,
    /// Earlier runs of the engine that may still be using their time to exit.
    leaving: Vec<Leaving>,
    /// The stones of a Swap2 answer that are still to be placed, and the position before them.
    pending: Option<(Game, Vec<Point>)>,
}

impl Outside {
    pub fn new(path: PathBuf) -> Self {
        Self { path, threads: 1, session: None, leaving: Vec::new(), pending: None }
    }

    /// Starts the engine and sees that it listens, so that a move's time is all thinking.
    pub fn get_ready(&mut self, game: &Game, stop: &Stop) -> Result<(), Fault> {
        self.exchange(game, stop, |session| session.turns(game, stop)).map(drop)
    }

    pub fn choose_move(
        &mut self,
        game: &Game,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Option<Point>, Fault> {
        if let Some(point) = self.next_pending(game) {
            return Ok(Some(point));
        }
        if game.outcome().is_some() {
            return Ok(None);
        }
        self.exchange(game, stop, |session| session.play(game, budget, stop))
    }

    /// A move, with the last things that the engine said while it thought.
    pub fn explained_move(
        &mut self,
        game: &Game,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Option<(Point, Vec<String>)>, Fault> {
        self.exchange(game, stop, |session| {
            Ok((session.play(game, budget, stop)?, std::mem::take(&mut session.messages)))
        })
    }

    /// None if it was stopped before it answered, or cannot be asked.
    pub fn swap2(
        &mut self,
        game: &Game,
        stage: Swap2Stage,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Option<Swap2Action>, Fault> {
        if let Some(point) = self.next_pending(game).filter(|_| stage.choices().is_empty()) {
            return Ok(Some(Swap2Action::Place(point)));
        }
        // The protocol cannot ask for part of an opening, as after an undo.
        if stage.choices().is_empty() && game.stone_count() > 0 {
            return Ok(None);
        }
        let answer =
            self.exchange(game, stop, |session| session.swap2(game, stage, budget, stop))?;
        let Some(points) = answer else { return Ok(None) };
        let choice =
            [Swap2Choice::Black, Swap2Choice::White, Swap2Choice::AddTwo].get(points.len());
        self.pending = Some((game.clone(), points));
        Ok(match choice {
            Some(&choice) => Some(Swap2Action::Choose(choice)),
            None => self.next_pending(game).map(Swap2Action::Place),
        })
    }

    fn next_pending(&mut self, game: &Game) -> Option<Point> {
        let (mut position, points) = self.pending.take().filter(|pending| pending.0 == *game)?;
        let (&point, rest) = points.split_first()?;
        position.play(point).ok()?;
        self.pending = Some((position, rest.to_vec()));
        Some(point)
    }

    /// Only an exchange that ends well keeps the process: after any other, what it will say next
    /// is unknown.
    fn exchange<T>(
        &mut self,
        game: &Game,
        stop: &Stop,
        talk: impl FnOnce(&mut Session) -> Result<T, NoAnswer>,
    ) -> Result<Option<T>, Fault> {
        match self.session_for(game, stop).and_then(talk) {
            Ok(answer) => Ok(Some(answer)),
            Err(NoAnswer::Stopped) => {
                self.dismiss();
                Ok(None)
            }
            Err(NoAnswer::Fault(fault)) => {
                self.session = None;
                Err(fault)
            }
        }
    }

    /// Ends the session without waiting for its process, so that the game can go on.
    fn dismiss(&mut self) {
        self.leaving.retain(|leaving| !leaving.has_left());
        self.leaving.extend(self.session.take().map(Session::dismiss));
    }

    /// A session whose board is empty, or one move behind the game.
    fn session_for(&mut self, game: &Game, stop: &Stop) -> Result<&mut Session, NoAnswer> {
        if let Some(session) = &mut self.session
            && !session.can_continue(game, self.threads, stop)?
        {
            self.dismiss();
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
        if game.rules().line() != 5 {
            return Err(Fault::Refused(String::new()).into());
        }
        let process = Process::spawn(&self.path).map_err(|e| Fault::CannotStart(e.to_string()))?;
        Session::start(process, game.rules(), self.threads, stop)
    }
}
