//! What the window and the page both say about a table.

use std::sync::LazyLock;

use wuzi_play::{LiveGame, Seat};
use wuzi_words::{Language, Words, t};

use super::table::{Change, Entry};
use super::{Deed, Invited, Presence, Question, SeatState, Seating, Table};
use crate::text::{self, Players};

pub fn words(language: Language) -> &'static Words {
    static WORDS: LazyLock<[Words; 2]> = LazyLock::new(|| Language::ALL.map(Words::new));
    &WORDS[language as usize]
}

impl Question {
    pub fn name(self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Draw => "draw",
            Self::Rematch => "rematch",
        }
    }

    /// The message of the button that asks it.
    pub fn button(self) -> &'static str {
        match self {
            Self::Undo => "ask-undo",
            Self::Draw => "offer-draw",
            Self::Rematch => "play-again",
        }
    }
}

/// What a button does that answers a question or an invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Do(Deed),
    Sit,
    AskForSeat,
    AnswerRequest { request: u64, agree: bool },
}

/// A button that answers a question or an invitation.
#[derive(Clone, Copy)]
pub struct Answer {
    /// The message that is its label.
    pub label: &'static str,
    pub is_primary: bool,
    pub reply: Reply,
}

impl Invited {
    /// The button for what can be done about the seat, if anything can.
    pub fn answer(self) -> Option<Answer> {
        match self.state {
            SeatState::Free => {
                Some(Answer { label: "sit-down", is_primary: true, reply: Reply::Sit })
            }
            SeatState::Away => {
                Some(Answer { label: "ask-for-seat", is_primary: false, reply: Reply::AskForSeat })
            }
            SeatState::Taken | SeatState::Asked | SeatState::Declined | SeatState::HostOnly => None,
        }
    }
}

fn name(words: &Words, game: &LiveGame, seat: Seat) -> String {
    Players::of_live(words, game).name(game.color_of(seat))
}

/// "Black · connected". Here and below, `game` is the table's as the reader sees it.
pub fn about_player(words: &Words, game: &LiveGame, seat: Seat, presence: Presence) -> String {
    let side = text::side_of(words, game, game.color_of(seat));
    let state = match presence {
        _ if game.is_human(seat) => return side,
        Presence::Free => t!(words, "presence-free"),
        Presence::Away => t!(words, "presence-away"),
        Presence::Here => t!(words, "presence-here"),
    };
    format!("{side} · {state}")
}

/// What the reader is asked, if anything, with the buttons for yes and for no. A request for the
/// opponent's seat comes first.
pub fn question(
    words: &Words,
    table: &Table,
    game: &LiveGame,
    seating: Seating,
) -> Option<(String, [Answer; 2])> {
    let own = Seat::BOTH.into_iter().find(|&seat| game.is_human(seat))?;
    let (message, [yes, no]) = match seating.request {
        Some(request) => {
            let replies = [true, false].map(|agree| Reply::AnswerRequest { request, agree });
            ("asks-for-seat".to_string(), replies)
        }
        None => {
            let (_, question) = table.asked().filter(|&(asker, _)| asker != own)?;
            let replies = [Deed::Agree(question), Deed::Decline(question)].map(Reply::Do);
            (format!("asks-{}", question.name()), replies)
        }
    };
    let yes = Answer { label: "accept", is_primary: true, reply: yes };
    let no = Answer { label: "refuse", is_primary: false, reply: no };
    Some((t!(words, &message, name = name(words, game, !own)), [yes, no]))
}

/// The headline and the detail of a game that has been called off.
pub fn called_off(words: &Words, table: &Table, game: &LiveGame) -> Option<(String, String)> {
    let seat = table.called_off_by()?;
    let message = if game.is_human(seat) { "called-off-by-you" } else { "called-off-by" };
    Some((t!(words, "called-off"), t!(words, message, name = name(words, game, seat))))
}

/// What someone who has only an invitation is told about its seat.
pub fn invitation(words: &Words, game: &LiveGame, invited: Invited) -> String {
    let message = match invited.state {
        SeatState::Free => "seat-is-free",
        SeatState::Taken => "seat-is-taken",
        SeatState::Away => "seat-owner-away",
        SeatState::Asked => "seat-asked",
        SeatState::Declined => "seat-declined",
        SeatState::HostOnly => "seat-needs-host",
    };
    t!(words, message, opponent = name(words, game, !invited.seat))
}

/// What has been asked, answered or decided since the last stone, and does not show on the board.
pub fn news(words: &Words, table: &Table, game: &LiveGame) -> Option<String> {
    let say = |verb: &str, question: Question, seat| {
        Some(t!(words, &format!("{verb}-{}", question.name()), name = name(words, game, seat)))
    };
    match table.asked() {
        Some((seat, question)) if game.is_human(seat) => return say("asked", question, !seat),
        Some((seat, question)) if !game.has_human() => return say("asks", question, seat),
        _ => {}
    }
    let last = table.log().iter().rev().find_map(|Entry(_, change)| match change {
        Change::Did(seat, deed) => Some((*seat, *deed)),
        _ => None,
    });
    match last.filter(|&(seat, _)| !game.is_human(seat))? {
        (seat, Deed::Decline(question)) => say("declined", question, seat),
        (seat, Deed::Agree(Question::Undo)) => say("granted", Question::Undo, seat),
        (seat, Deed::Decide(decision)) => text::decided(words, game, game.color_of(seat), decision),
        _ => None,
    }
}
