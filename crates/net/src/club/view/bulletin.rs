//! What everyone in a club is shown: the boards, the standings and the rating list.

use serde::{Deserialize, Serialize};
use wuzi_tournament::{Outcome, System};
use wuzi_words::{Words, t};

use super::{Rankings, points, score};
use crate::Token;
use crate::club::{Club, ClubGame, winning_seat};

/// A member's phone is sent only so many rows of each list, until it asks for the rest.
const SHORT_LIST: usize = 50;

/// The boards and the lists of a club, which are the same for all its members.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bulletin {
    /// One line that says how the tournament stands, or on what terms the club plays.
    pub status: String,
    /// The last round that has been paired.
    pub round: Option<RoundList>,
    /// The games in play outside the tournament.
    pub friendly: Vec<BoardRow>,
    /// The latest tournament's table, with points and the tie-break.
    pub standings: Vec<RankRow>,
    /// The name of the standings' tie-break.
    pub tie_break: String,
    /// The rating list, with the rating and the number of games.
    pub ratings: Vec<RankRow>,
    /// Whether rows have been left out of any list.
    pub is_cut: bool,
}

/// The boards of one round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundList {
    pub number: usize,
    pub title: String,
    /// The headings over the two players, which are not colours if those may be swapped.
    pub sides: [String; 2],
    pub boards: Vec<BoardRow>,
    /// Sentences on who has a bye, who sits out, and when the clocks start.
    pub notes: Vec<String>,
}

/// One game in a list of boards.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardRow {
    pub black: String,
    pub white: String,
    /// The result, or else where and whether the game is being played.
    pub state: String,
    pub result: Option<Outcome>,
    pub is_forfeit: bool,
    /// The token for onlookers, unless the game is on a real board.
    pub watch: Option<Token>,
    /// Whether the game is being played on the phones, or is about to be.
    pub is_live: bool,
    pub has_begun: bool,
}

/// One line of the standings or of the rating list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankRow {
    pub place: usize,
    pub name: String,
    pub figures: [String; 2],
}

impl Bulletin {
    pub(crate) fn new(club: &Club, rankings: &Rankings, words: &Words) -> Self {
        let paired = club.rounds_paired();
        let is_friendly = |game: &&ClubGame| game.round.is_none() && game.table_in_play().is_some();
        let friendly = club.games.iter().filter(is_friendly);
        let system = club.events.last().map(|event| event.system);
        let is_round_robin = system == Some(System::RoundRobin);
        Self {
            status: status(club, rankings.rounds_left, words),
            round: (paired > 0).then(|| RoundList::new(club, paired, words)),
            friendly: friendly.map(|game| BoardRow::new(club, game, words)).collect(),
            standings: system.map(|system| standings(club, rankings, system)).unwrap_or_default(),
            tie_break: t!(
                words,
                if is_round_robin { "club-sonneborn-berger" } else { "club-buchholz" }
            ),
            ratings: ratings(club, rankings),
            is_cut: false,
        }
    }

    /// Leaves out the ends of the lists that are long.
    pub(crate) fn cut(mut self) -> Self {
        let boards = self.round.as_mut().map(|round| &mut round.boards);
        for list in boards.into_iter().chain([&mut self.friendly]) {
            self.is_cut |= list.len() > SHORT_LIST;
            list.truncate(SHORT_LIST);
        }
        for list in [&mut self.standings, &mut self.ratings] {
            self.is_cut |= list.len() > SHORT_LIST;
            list.truncate(SHORT_LIST);
        }
        self
    }
}

impl RoundList {
    /// Makes the table of a round of the latest tournament.
    pub(super) fn new(club: &Club, number: usize, words: &Words) -> Self {
        let event = &club.events[club.events.len() - 1];
        let round = &event.rounds[number - 1];
        let mut notes = Vec::new();
        for (id, players) in [("club-byes", &round.byes), ("club-sitting-out", &round.sat_out)] {
            let names: Vec<&str> = players.iter().map(|&player| club.name_of(player)).collect();
            if !names.is_empty() {
                notes.push(t!(words, id, names = names.join(&t!(words, "club-comma"))));
            }
        }
        let row = |index: usize| BoardRow::new(club, &club.games[index], words);
        let boards = Vec::from_iter(club.boards(number).map(row));
        if event.terms.clock.is_some() && boards.iter().any(|row| row.is_live && !row.has_begun) {
            notes.push(t!(words, "club-grace"));
        }
        let sides = if event.terms.has_fixed_colors() {
            ["black", "white"]
        } else {
            ["club-opens", "club-answers"]
        };
        let sides = sides.map(|id| t!(words, id));
        Self { number, title: t!(words, "club-round", n = number), sides, boards, notes }
    }
}

impl BoardRow {
    fn new(club: &Club, game: &ClubGame, words: &Words) -> Self {
        let state = match (game.result, game.table) {
            (Some(result), _) if game.is_forfeit && winning_seat(result).is_some() => {
                t!(words, "club-forfeit", score = score(result))
            }
            (Some(result), _) => score(result).into(),
            (None, None) => t!(words, "club-on-real-board"),
            (None, Some(table)) if table.has_begun => t!(words, "club-playing"),
            (None, Some(_)) => t!(words, "club-not-begun"),
        };
        Self {
            black: club.name_of(game.players[0]).into(),
            white: club.name_of(game.players[1]).into(),
            state,
            result: game.result,
            is_forfeit: game.is_forfeit,
            watch: game.table.map(|table| table.watch),
            is_live: game.table_in_play().is_some(),
            has_begun: game.has_begun(),
        }
    }
}

fn status(club: &Club, left: usize, words: &Words) -> String {
    let Some(event) = club.events.last() else { return club.terms.summary(words) };
    let paired = club.rounds_paired();
    let stage = if paired == 0 {
        t!(words, "club-about-to-begin")
    } else if left == 0 && club.results_missing() == 0 {
        t!(words, "club-final", day = event.day.to_string())
    } else {
        t!(words, "club-round-of", n = paired, total = paired + left)
    };
    format!("{stage} · {}", event.terms.summary(words))
}

fn standings(club: &Club, rankings: &Rankings, system: System) -> Vec<RankRow> {
    let rows = rankings.standings.iter().map(|line| RankRow {
        place: line.place,
        name: club.name_of(line.player).into(),
        figures: [line.points, line.tie_break(system)].map(points),
    });
    rows.collect()
}

fn ratings(club: &Club, rankings: &Rankings) -> Vec<RankRow> {
    let mut rows = Vec::new();
    for (place, line) in (1..).zip(&rankings.ratings) {
        let figures = [line.shown(), line.games.to_string()];
        rows.push(RankRow { place, name: club.name_of(line.player).into(), figures });
    }
    rows
}
