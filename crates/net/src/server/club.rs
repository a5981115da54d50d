//! A club as the server has stored it, with the views that all its sockets share.

use std::sync::OnceLock;

use axum::extract::ws::Utf8Bytes;
use wuzi_words::Language;

use crate::club::Club;
use crate::club::view::{Hall, Rankings};
use crate::protocol::{ToClient, to_json};
use crate::text::words;

/// One state of a club. What is worked out from it is worked out once, by the first socket that
/// needs it, and so never on the thread that takes the moves.
pub struct SharedClub {
    pub club: Club,
    rankings: OnceLock<Rankings>,
    /// For each language, the message that gives members the hall.
    halls: [OnceLock<Utf8Bytes>; Language::ALL.len()],
}

impl SharedClub {
    pub fn new(club: Club) -> Self {
        Self { club, rankings: OnceLock::new(), halls: Default::default() }
    }

    pub fn rankings(&self) -> &Rankings {
        self.rankings.get_or_init(|| Rankings::of(&self.club))
    }

    /// Returns the hall with every row of its lists.
    pub fn whole_hall(&self, language: Language) -> Hall {
        Hall::new(&self.club, self.rankings(), words(language))
    }

    /// Returns the message that gives a member the hall, with its long lists cut.
    pub fn members_hall(&self, language: Language) -> Utf8Bytes {
        let make = || to_json(&ToClient::Hall(Box::new(self.whole_hall(language).cut()))).into();
        self.halls[language as usize].get_or_init(make).clone()
    }
}
