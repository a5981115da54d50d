//! The client's thread, which keeps a connection open and checks what the server sends.

use std::convert::Infallible;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::Instant;

use super::mailbox::Mailbox;
use super::snapshot::MAX_ENTRIES;
use super::socket::Line;
use super::{ClientError, ClientOptions, Snapshot, Updates};
use crate::protocol::{Hello, Log, ToClient, ToServer, VERSION};
use crate::{Command, ErrorCode, GameState};

/// A caller that has fallen behind gets only so many of the latest events.
const MAX_EVENTS: usize = 4;
/// A rematch that this client did not ask for may have been agreed on the player's other device.
/// But each game that is replaced becomes a file, so a server may begin only one in so long.
const UNASKED_REMATCH_EVERY: Duration = Duration::from_secs(60);

/// The state of a client's thread, which lasts through reconnections.
pub struct Worker {
    options: ClientOptions,
    outbox: UnboundedReceiver<ToServer>,
    mailbox: Arc<Mailbox<Updates>>,
    snapshot: Option<Snapshot>,
    /// The `act` that the server has yet to answer. It is sent again on each new socket.
    unanswered: Option<ToServer>,
    /// The version of the protocol in use. It is lowered for an older server.
    version: u32,
    /// The player has done something that leads to another game, since the last one began.
    wants_rematch: bool,
    last_unasked_rematch: Option<Instant>,
}

impl Worker {
    pub fn new(
        options: ClientOptions,
        outbox: UnboundedReceiver<ToServer>,
        mailbox: Arc<Mailbox<Updates>>,
    ) -> Self {
        Self {
            options,
            outbox,
            mailbox,
            snapshot: None,
            unanswered: None,
            version: VERSION,
            wants_rematch: false,
            last_unasked_rematch: None,
        }
    }

    /// Connects, and reconnects after each error until one is final.
    pub async fn run(&mut self) {
        loop {
            let Err(mut error) = self.run_connection().await;
            if error == ClientError::Refused(ErrorCode::Version) && self.version > 1 {
                // The server is an older Wuzi.
                self.version -= 1;
                continue;
            }
            // An organiser can take a club's game away, as by taking its round back.
            let must_exist =
                self.snapshot.as_ref().is_some_and(|snapshot| !snapshot.state.is_in_club());
            if error == ClientError::Refused(ErrorCode::NoSuchGame) && must_exist {
                // For a while, another Wuzi may have the host's port.
                error = ClientError::Busy(ErrorCode::NoSuchGame);
            }
            if !self.mailbox.report_and_wait(error).await {
                return;
            }
        }
    }

    /// Opens one socket, and passes messages both ways until it fails.
    async fn run_connection(&mut self) -> Result<Infallible, ClientError> {
        let has_answered = self.snapshot.is_some();
        let mut line = Line::open(&self.options.link.server, has_answered).await?;
        line.send(&ToServer::Hello(self.hello())).await?;
        if let Some(act) = &self.unanswered {
            line.send(act).await?;
        }
        loop {
            tokio::select! {
                message = line.receive() => self.handle(message?)?,
                Some(message) = self.outbox.recv(), if self.unanswered.is_none() => {
                    if let ToServer::Act { command, .. } = message {
                        self.wants_rematch |= leads_to_another_game(command);
                        self.unanswered = Some(message.clone());
                    }
                    line.send(&message).await?;
                }
            }
        }
    }

    fn hello(&self) -> Hello {
        let ClientOptions { link, device, host, name } = self.options.clone();
        Hello {
            version: self.version,
            token: link.token,
            device,
            again: self.snapshot.as_ref().is_some_and(|snapshot| snapshot.seat.is_some()),
            sit: host.is_some() && self.snapshot.is_none(),
            host,
            name: if name.is_empty() { None } else { Some(name) },
            language: None,
        }
    }

    fn handle(&mut self, message: ToClient) -> Result<(), ClientError> {
        match message {
            ToClient::Log(log) => self.handle_log(*log)?,
            ToClient::Done => self.finish_command(None),
            ToClient::Refused { code, act: true, .. } => self.finish_command(Some(code)),
            ToClient::Refused { code, .. } => {
                self.mailbox.publish(|updates| updates.refusal = Some(code))
            }
            ToClient::Recalled { game: Some(game) } => {
                if game.log.len() > MAX_ENTRIES {
                    return Err(ClientError::InvalidResponse);
                }
                let state =
                    GameState::replay(game.start, game.log).ok_or(ClientError::InvalidResponse)?;
                self.mailbox.publish(|updates| updates.recalled = Some(state));
            }
            _ => {}
        }
        Ok(())
    }

    fn handle_log(&mut self, log: Log) -> Result<(), ClientError> {
        let before = self.snapshot.as_ref().map(Outline::of);
        let (snapshot, events) =
            Snapshot::updated(self.snapshot.take(), log).ok_or(ClientError::InvalidResponse)?;
        if let Some(before) = before {
            self.check_change(before, Outline::of(&snapshot))?;
        }
        self.snapshot = Some(snapshot.clone());
        self.mailbox.publish(|updates| {
            updates.snapshot = Some(snapshot);
            updates.error = None;
            updates.events.extend(events);
            let excess = updates.events.len().saturating_sub(MAX_EVENTS);
            updates.events.drain(..excess);
        });
        Ok(())
    }

    /// Refuses a change of seat, or a run of rematches, that no honest server would send.
    fn check_change(&mut self, before: Outline, after: Outline) -> Result<(), ClientError> {
        // Only someone with an invitation gains a seat, and nobody loses one and stays.
        if !before.is_invited && before.is_seated != after.is_seated {
            return Err(ClientError::InvalidResponse);
        }
        let was_played = before.has_begun || before.is_over;
        let is_another_game =
            before.start_number != after.start_number || (before.is_over && !after.is_over);
        let is_rematch = was_played && is_another_game && after.is_seated;
        if is_rematch && !self.accept_rematch() {
            return Err(ClientError::InvalidResponse);
        }
        Ok(())
    }

    /// Counts a rematch, and returns whether it was asked for or is rare enough to believe.
    fn accept_rematch(&mut self) -> bool {
        if mem::take(&mut self.wants_rematch) {
            return true;
        }
        let last = self.last_unasked_rematch.replace(Instant::now());
        last.is_none_or(|last| last.elapsed() >= UNASKED_REMATCH_EVERY)
    }

    fn finish_command(&mut self, refusal: Option<ErrorCode>) {
        self.unanswered = None;
        self.mailbox.publish(|updates| {
            updates.is_answered = true;
            updates.refusal = refusal;
        });
    }
}

/// The facts about a snapshot that are compared with those of the next one.
struct Outline {
    start_number: u64,
    has_begun: bool,
    is_over: bool,
    is_seated: bool,
    is_invited: bool,
}

impl Outline {
    fn of(snapshot: &Snapshot) -> Self {
        Self {
            start_number: snapshot.state.start().number,
            has_begun: snapshot.state.has_begun(),
            is_over: snapshot.state.is_over(),
            is_seated: snapshot.seat.is_some(),
            is_invited: snapshot.seating.invited.is_some(),
        }
    }
}

/// Returns whether another game may follow this command. A game that is called off begins afresh
/// when an opponent of version 1 comes back.
fn leads_to_another_game(command: Command) -> bool {
    command.wants_rematch() || command == Command::CallOff
}
