//! A socket's stay in a club.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes};
use tokio::time::{Instant, sleep_until};
use wuzi_words::Language;

use super::{Connection, SocketError};
use crate::ErrorCode;
use crate::club::view::{GuestView, MemberView, OrganiserView};
use crate::club::{Request, Role};
use crate::protocol::{ClubHello, ToClient, ToServer, to_json};
use crate::server::club::SharedClub;
use crate::server::rooms::{ClubSubscription, today};
use crate::server::thread::ServerThread;
use crate::server::{Peer, Shared};
use crate::text::words;

/// After each update a socket rests for so long for each of the club's members. The more there are,
/// the more changes come, and the more sockets each must be sent to.
const REST_PER_MEMBER: Duration = Duration::from_micros(400);

/// A connection's stay in a club. Dropping it takes the visitor out of the club.
struct Session<'a> {
    hello: ClubHello,
    subscription: ClubSubscription,
    thread: ServerThread,
    peer: &'a Peer,
    /// The view and the bulletin that were sent last. Neither is sent again until it differs.
    sent: [Option<Utf8Bytes>; 2],
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        let ClubSubscription { id, role, .. } = self.subscription;
        self.thread.post(move |rooms| rooms.leave_club(id, role));
    }
}

impl Session<'_> {
    /// Waits until there may be something new to show, and `earliest` has come.
    async fn changed(&mut self, earliest: Instant) -> Result<(), ErrorCode> {
        sleep_until(earliest).await;
        let ClubSubscription { club, visitors, role, .. } = &mut self.subscription;
        let changed = tokio::select! {
            changed = club.changed() => changed,
            changed = visitors.changed(), if *role == Role::Organiser => changed,
        };
        changed.map_err(|_| ErrorCode::NoSuchClub)
    }

    /// Returns the visitor's own view of the club.
    fn view(&mut self, shared: &SharedClub) -> ToClient {
        let words = words(self.hello.language);
        let club = &shared.club;
        match self.subscription.role {
            Role::Guest => ToClient::Guest(GuestView::new(club)),
            Role::Member(own) => {
                ToClient::Member(Box::new(MemberView::new(club, shared.rankings(), own, words)))
            }
            Role::Organiser => {
                let connected: HashSet<_> = {
                    let visitors = self.subscription.visitors.borrow_and_update();
                    visitors.keys().filter_map(|role| role.player()).collect()
                };
                let rankings = shared.rankings();
                let server = &self.peer.address_for_others;
                let view = OrganiserView::new(club, rankings, &connected, server, today(), words);
                ToClient::Organiser(Box::new(view))
            }
        }
    }

    /// Returns the message that gives the visitor the bulletin, if they are shown it.
    fn bulletin(&self, shared: &SharedClub) -> Option<Utf8Bytes> {
        let language = self.hello.language;
        match self.subscription.role {
            _ if self.hello.brief => None,
            Role::Guest => None,
            Role::Member(_) => Some(shared.members_bulletin(language)),
            Role::Organiser => {
                Some(to_json(&ToClient::Bulletin(Box::new(shared.whole_bulletin(language)))).into())
            }
        }
    }
}

impl Connection {
    /// Enters a club, and then handles the client's messages and sends it each change.
    pub(super) async fn run_in_club(
        &mut self,
        hello: ClubHello,
        shared: &Shared,
        peer: &Peer,
    ) -> Result<(), SocketError> {
        self.language = Some(hello.language);
        let entered = self.thread.try_write(move |rooms| rooms.enter_club(hello.key)).await;
        let (subscription, _) = entered.ok_or(ErrorCode::NotStored)?;
        let thread = self.thread.clone();
        let mut session =
            Session { hello, subscription: subscription?, thread, peer, sent: [None, None] };
        let mut rests_until = self.send_club(&mut session).await?;
        loop {
            tokio::select! {
                message = self.next_frame() => match message? {
                    Some(ToServer::Request { request }) => {
                        self.ask(request, shared, &mut session).await?;
                    }
                    Some(ToServer::Language { language }) => {
                        self.change_language(language, &mut session).await?;
                    }
                    Some(ToServer::Ping) => self.send(&ToClient::Pong).await?,
                    Some(_) => self.refuse(ErrorCode::NotNow, None, false).await?,
                    None => {}
                },
                changed = session.changed(rests_until) => {
                    changed?;
                    rests_until = self.send_club(&mut session).await?;
                }
            }
        }
    }

    async fn change_language(
        &mut self,
        language: Language,
        session: &mut Session<'_>,
    ) -> Result<(), SocketError> {
        self.language = Some(language);
        session.hello.language = language;
        self.send_club(session).await.map(drop)
    }

    /// Passes a request to the club, and tells the client what came of it.
    async fn ask(
        &mut self,
        request: Request,
        shared: &Shared,
        session: &mut Session<'_>,
    ) -> Result<(), SocketError> {
        match shared.ask_club(session.peer, session.hello.key, request).await {
            Ok(token) => self.send(&ToClient::Granted { token }).await,
            Err(error) => self.refuse(error.code(), Some(error.text(self.words())), false).await,
        }
    }

    /// Sends what has changed, and returns the time until which the socket should then rest.
    async fn send_club(&mut self, session: &mut Session<'_>) -> Result<Instant, SocketError> {
        let shared: Arc<SharedClub> = session.subscription.club.borrow_and_update().clone();
        if shared.club.role_of(session.hello.key)? != session.subscription.role {
            return Err(ErrorCode::NoSuchClub.into());
        }
        let view = to_json(&session.view(&shared)).into();
        self.send_if_new(Some(view), &mut session.sent[0]).await?;
        // The other members are told whom they play before anyone is sent the long lists.
        tokio::task::yield_now().await;
        self.send_if_new(session.bulletin(&shared), &mut session.sent[1]).await?;
        Ok(Instant::now() + REST_PER_MEMBER * shared.club.size() as u32)
    }

    async fn send_if_new(
        &mut self,
        text: Option<Utf8Bytes>,
        sent: &mut Option<Utf8Bytes>,
    ) -> Result<(), SocketError> {
        let Some(text) = text.filter(|text| Some(text) != sent.as_ref()) else { return Ok(()) };
        *sent = Some(text.clone());
        self.send_frame(Message::Text(text)).await
    }
}
