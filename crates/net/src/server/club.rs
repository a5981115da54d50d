//! A club as the server has stored it, with the views that all its sockets share.

use std::sync::OnceLock;

use axum::extract::ws::Utf8Bytes;
use wuzi_words::Language;

use crate::club::Club;
use crate::club::view::{Bulletin, Rankings};
use crate::protocol::{ToClient, to_json};
use crate::text::words;

/// One state of a club. What is worked out from it is worked out once, by the first socket that
/// needs it, and so never on the thread that takes the moves.
pub struct SharedClub {
    pub club: Club,
    rankings: OnceLock<Rankings>,
    /// For each language, the message that gives members the bulletin.
    bulletins: [OnceLock<Utf8Bytes>; Language::ALL.len()],
}

impl SharedClub {
    pub fn new(club: Club) -> Self {
        Self { club, rankings: OnceLock::new(), bulletins: Default::default() }
    }

    pub fn rankings(&self) -> &Rankings {
        self.rankings.get_or_init(|| Rankings::of(&self.club))
    }

    /// Returns the bulletin with every row of its lists.
    pub fn whole_bulletin(&self, language: Language) -> Bulletin {
        Bulletin::new(&self.club, self.rankings(), words(language))
    }

    /// Returns the message that gives a member the bulletin, with its long lists cut.
    pub fn members_bulletin(&self, language: Language) -> Utf8Bytes {
        let make =
            || to_json(&ToClient::Bulletin(Box::new(self.whole_bulletin(language).cut()))).into();
        self.bulletins[language as usize].get_or_init(make).clone()
    }
}
