//! What can be downloaded from a club: `club.json`, the standings as CSV, and its games' records.

use serde_json::{Value, json};
use wuzi_play::Seat;
use wuzi_record::{Details, Ending, EndingReason, NodeId, Record};
use wuzi_rules::Color;
use wuzi_tournament::{Outcome, Round, System};
use wuzi_words::{ENGLISH, Words, t};

use super::view::score;
use super::{Club, ClubGame, winning_seat};
use crate::GameState;

/// With this mark at its start, a spreadsheet reads the file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Club {
    /// Returns `club.json`: the latest tournament, the members and their ratings. It has no secret.
    pub fn to_json(&self) -> Value {
        let number = self.events.len();
        let mut rounds = Vec::new();
        let mut standings = Vec::new();
        if number > 0 {
            rounds
                .extend(self.tournament(number).rounds.iter().map(|round| self.round_json(round)));
            for line in self.standings(number) {
                standings.push(json!({
                    "place": line.place,
                    "name": self.name_of(line.player),
                    "points": line.points,
                    "buchholz": line.buchholz,
                    "sonneborn_berger": line.sonneborn_berger,
                }));
            }
        }
        let players = self.members().map(|(player, member)| {
            json!({ "player": player, "name": member.name, "attendance": member.attendance })
        });
        let ratings = self.ratings().into_iter().map(|line| {
            let name = self.name_of(line.player);
            json!({ "name": name, "rating": line.rating.round(), "games": line.games })
        });
        json!({
            "name": self.name,
            "players": Vec::from_iter(players),
            "rounds": rounds,
            "rounds_left": self.rounds_left(),
            "standings": standings,
            "ratings": Vec::from_iter(ratings),
        })
    }

    /// Returns a round's boards. A bye is a board that Black has won against nobody.
    fn round_json(&self, round: &Round) -> Value {
        let games = round.boards.iter().map(|board| {
            let [black, white] = [board.black, board.white].map(|player| self.name_of(player));
            json!({ "black": black, "white": white, "result": board.result })
        });
        let byes = round.byes.iter().map(|&player| {
            json!({ "black": self.name_of(player), "white": null, "result": Outcome::Black })
        });
        games.chain(byes).collect()
    }

    /// Returns the standings of the tournament with this number, or of the latest, and its day.
    pub fn standings_csv(&self, number: Option<usize>) -> Option<(Vec<u8>, String)> {
        let number = number.unwrap_or(self.events.len());
        let event = self.events.get(number.checked_sub(1)?)?;
        let tie_break = match event.system {
            System::Swiss { .. } => "buchholz",
            System::RoundRobin => "sonneborn_berger",
        };
        let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
        writer.write_record(["place", "name", "points", tie_break]).ok()?;
        for line in self.standings(number) {
            let place = line.place.to_string();
            let name = as_text(self.name_of(line.player));
            let points = line.points.to_string();
            writer
                .write_record([place, name, points, line.tie_break(event.system).to_string()])
                .ok()?;
        }
        Some((writer.into_inner().ok()?, event.day.to_string()))
    }

    /// Returns the record of a game, under the players' present names. `state` is the game as it
    /// was played in its room. A game on a real board has no moves.
    pub fn record_of(&self, game: &ClubGame, state: Option<&GameState>, words: &Words) -> Record {
        let rules = game.terms.rules(&ENGLISH).expect("a club's terms have been checked");
        let mut record = state.map_or(Record::new(rules), |state| state.game().record().clone());
        let color_of = |seat| match (state, seat) {
            (Some(state), _) => state.game().color_of(seat),
            (None, Seat::First) => Color::Black,
            (None, Seat::Second) => Color::White,
        };
        let mut details = Details::of(&record);
        for seat in Seat::BOTH {
            details.names[color_of(seat)] = self.name_of(game.players[seat as usize]).into();
        }
        details.event = self.name.clone();
        details.round = game.round.map(|at| at.round.to_string()).unwrap_or_default();
        if state.is_none() {
            details.date = game.day.to_string();
        }
        details.write_into(&mut record);

        let was_entered = state.is_none_or(|state| state.ruling().is_some());
        if let Some(result) = game.result.filter(|_| was_entered) {
            let winner = winning_seat(result).map(color_of);
            let reason =
                if game.is_forfeit { EndingReason::Forfeit } else { EndingReason::Unstated };
            record.info.ending = (result != Outcome::Neither).then_some(Ending { winner, reason });
            let [black, white] = game.players.map(|player| self.name_of(player));
            record.notes_mut(NodeId::ROOT).comment = t!(
                words,
                "club-result-entered",
                black = black,
                white = white,
                score = score(result)
            );
        }
        record
    }
}

/// Keeps a spreadsheet from reading a name as a formula, a number, a date or a truth value, by
/// the apostrophe that marks a cell as text.
fn as_text(name: &str) -> String {
    let is_truth_value = ["true", "false"].contains(&name.to_lowercase().as_str());
    // Where the list separator is a semicolon, one inside a name would begin another cell.
    let name = name.replace(';', "；");
    if name.starts_with(char::is_alphabetic) && !is_truth_value { name } else { format!("'{name}") }
}
