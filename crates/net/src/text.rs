//! What the window and the page both say about a game over a network.
//!
//! Where a function takes a [`LiveGame`], that is the game as the reader sees it, in which only the
//! reader's own seat is human.

use std::sync::LazyLock;

use wuzi_play::text::{Players, decided, side_of};
use wuzi_play::{LiveGame, Seat};
use wuzi_record::{Ending, EndingReason, Finish};
use wuzi_tournament::Outcome;
use wuzi_words::{Language, Words, t};

use crate::club::winning_seat;
use crate::log::Change;
use crate::{Command, GameState, Invited, Presence, Question, SeatState, Seating};

/// Returns a language's messages, which are loaded once for all of the server's threads.
pub(crate) fn words(language: Language) -> &'static Words {
    static WORDS: LazyLock<[Words; 2]> = LazyLock::new(|| Language::ALL.map(Words::new));
    &WORDS[language as usize]
}

impl Question {
    /// Returns the question's name in message ids.
    fn name(self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Draw => "draw",
            Self::Rematch => "rematch",
        }
    }

    /// Returns the message id of the button that asks this question.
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
    Command(Command),
    Sit,
    AskForSeat,
    AnswerRequest { request: u64, agree: bool },
}

/// A button that answers a question or an invitation.
#[derive(Clone, Copy)]
pub struct Answer {
    /// The message id of the button's label.
    pub label: &'static str,
    pub is_primary: bool,
    pub reply: Reply,
}

impl Invited {
    /// Returns the button for what can be done about the seat, if anything can.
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

/// Returns the line under a player's name, such as "Black · connected".
pub fn about_player(
    words: &Words,
    state: &GameState,
    game: &LiveGame,
    seat: Seat,
    presence: Presence,
) -> String {
    let side = side_of(words, game, game.color_of(seat));
    if game.is_human(seat) {
        return side;
    }
    let presence = match presence {
        Presence::Free => t!(words, "presence-free"),
        Presence::Away if state.is_over() && state.is_in_club() => return side,
        Presence::Away if state.is_expected(seat) => t!(words, "presence-free"),
        Presence::Away => t!(words, "presence-away"),
        Presence::Here => t!(words, "presence-here"),
    };
    format!("{side} · {presence}")
}

/// Returns what the reader is asked, if anything, with the buttons for yes and for no. A request
/// for the opponent's seat comes first.
pub fn question(
    words: &Words,
    state: &GameState,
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
            let (_, question) = state.asked().filter(|&(asker, _)| asker != own)?;
            let replies =
                [Command::Agree(question), Command::Decline(question)].map(Reply::Command);
            (format!("asks-{}", question.name()), replies)
        }
    };
    let yes = Answer { label: "accept", is_primary: true, reply: yes };
    let no = Answer { label: "refuse", is_primary: false, reply: no };
    Some((t!(words, &message, name = name(words, game, !own)), [yes, no]))
}

/// Returns the headline and the detail of a game that was not ended by its play: one that has been
/// called off, or whose result an organiser has entered.
pub fn ended_off_board(
    words: &Words,
    state: &GameState,
    game: &LiveGame,
) -> Option<(String, String)> {
    if let Some(result) = state.ruling() {
        let winner = winning_seat(result).map(|seat| game.color_of(seat));
        let finish = Finish::Declared(Ending { winner, reason: EndingReason::Unstated });
        let verdict = match result {
            Outcome::Neither => t!(words, "club-nobody-scores"),
            _ => Players::of_live(words, game).verdict(finish),
        };
        return Some((verdict, t!(words, "club-ruled")));
    }
    let seat = state.called_off_by()?;
    let message = if game.is_human(seat) { "called-off-by-you" } else { "called-off-by" };
    Some((t!(words, "called-off"), t!(words, message, name = name(words, game, seat))))
}

/// Returns what someone who has only an invitation is told about its seat.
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

/// Returns what has been asked, answered or decided since the last stone, and does not show on the
/// board.
pub fn news(words: &Words, state: &GameState, game: &LiveGame) -> Option<String> {
    let say = |verb: &str, question: Question, seat| {
        Some(t!(words, &format!("{verb}-{}", question.name()), name = name(words, game, seat)))
    };
    if state.start().has_grace() && !state.has_begun() && !state.is_over() && !state.is_clock_on() {
        return Some(t!(words, "club-grace"));
    }
    match state.asked() {
        Some((seat, question)) if game.is_human(seat) => return say("asked", question, !seat),
        Some((seat, question)) if !game.has_human() => return say("asks", question, seat),
        _ => {}
    }
    let (seat, command) = state.log().iter().rev().find_map(|entry| match entry.change {
        Change::Did(seat, command) => Some((seat, command)),
        _ => None,
    })?;
    if game.is_human(seat) {
        return None;
    }
    match command {
        Command::Decline(question) => say("declined", question, seat),
        Command::Agree(Question::Undo) => say("granted", Question::Undo, seat),
        Command::Decide(decision) => decided(words, game, game.color_of(seat), decision),
        _ => None,
    }
}
