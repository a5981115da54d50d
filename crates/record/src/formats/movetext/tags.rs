//! Tags above a game, such as `[Black "Ann"]`.

use wuzi_rules::{Color, Size};

use super::site::Site;
use crate::formats::sgf;
use crate::read::rule_name;
use crate::read::state::ReadState;
use crate::{Ending, Location, ReadError, Record, Warning};

/// The tags that SGF has a property for. The others are kept as `TAG[key:value]`.
const PROPERTIES: [(&str, &str); 3] = [("site", "PC"), ("round", "RO"), ("timecontrol", "OT")];

/// A key and its value, with the place where they stand.
pub(crate) struct Tag<'a> {
    pub key: &'a str,
    pub value: &'a str,
    /// The text that the tag is in.
    pub text: &'a str,
    /// The text from the tag's opening bracket on.
    pub start: &'a str,
}

impl Tag<'_> {
    fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    /// Returns whether only a game would have this tag.
    pub(crate) fn is_of_game(&self) -> bool {
        let keys = ["black", "white", "event", "date", "rule", "size", "gametype", "player 1 name"];
        keys.into_iter().any(|key| self.is(key))
    }
}

/// The tags of one game. Their keys are found in any letter case.
pub(crate) struct Tags<'a> {
    pub list: Vec<Tag<'a>>,
}

/// Who has which colour, where a site gives names and scores by seat.
#[derive(Clone, Copy)]
pub(crate) struct Seats {
    pub site: Site,
    /// The player who opened has ended up with White.
    pub is_swapped: bool,
}

impl Seats {
    /// Returns the colour of the player who began with this one.
    fn color(self, seat: Color) -> Color {
        if self.is_swapped { !seat } else { seat }
    }

    /// Returns an ending by colour, given the text that it was read from. A score goes by seat, but
    /// words name a colour already.
    pub(crate) fn ending(self, ending: Ending, text: &str) -> Ending {
        let by_color =
            |winner: Color| if self.site == Site::Vint { !winner } else { self.color(winner) };
        if Ending::is_score(text) {
            Ending { winner: ending.winner.map(by_color), ..ending }
        } else {
            ending
        }
    }
}

impl<'a> Tags<'a> {
    /// Returns the last tag with this key.
    fn find(&self, key: &str) -> Option<&Tag<'a>> {
        self.list.iter().rfind(|tag| tag.is(key))
    }

    /// Returns a tag's value, which is empty if there is no such tag.
    pub(crate) fn get(&self, key: &str) -> &'a str {
        self.find(key).map_or("", |tag| tag.value)
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    /// Returns whether the tags are just these, in any order.
    pub(crate) fn are(&self, keys: &[&str]) -> bool {
        self.list.len() == keys.len() && keys.iter().all(|key| self.has(key))
    }

    /// Returns the tag that names the rule. Of several it is the first that says which rule.
    fn rule(&self) -> Option<&Tag<'a>> {
        let game = self.find("game").filter(|tag| rule_name::is_five_in_a_row(tag.value));
        let named = ["rule", "rules", "ruleset", "variant"].map(|key| self.find(key));
        let mut tags =
            named.into_iter().chain([game]).flatten().filter(|tag| !tag.value.is_empty());
        let is_telling = |tag: &&Tag| {
            rule_name::recognise(tag.value).is_some() || rule_name::is_not_played(tag.value)
        };
        tags.clone().find(is_telling).or(tags.next())
    }

    pub(crate) fn names_rule(&self) -> bool {
        self.rule().is_some()
    }

    /// Returns the board that the last tag with a size gives.
    fn size(&self) -> Result<Option<Size>, ReadError> {
        let mut size = None;
        for tag in &self.list {
            let given = if tag.is("gametype") {
                tag.value.split(',').nth(1)
            } else {
                (tag.is("size") || tag.is("boardsize")).then_some(tag.value)
            };
            if let Some(given) = given {
                let bad =
                    |cause| ReadError::Size { place: Location::of(tag.start, tag.text), cause };
                size = Some(given.parse().map_err(bad)?);
            }
        }
        Ok(size)
    }

    /// Makes an empty game, on the board and under the rule that the tags or else the site give.
    pub(crate) fn empty_record(
        &self,
        site: Site,
        state: &mut ReadState,
    ) -> Result<Record, ReadError> {
        site.check_game(self)?;
        let rule = self.rule().map_or("", |tag| tag.value);
        let stated = rule_name::recognise(rule);
        let size = self.size()?.or(site.size(stated));
        let mut record = state.new_record(size, None, site.clues(stated))?;
        rule_name::note(rule, &mut record, state);
        Ok(record)
    }

    /// Gives a record its names, its result and its other details.
    pub(crate) fn fill_in(&self, record: &mut Record, seats: Seats, state: &mut ReadState) {
        let color = |seat: Color| seats.color(seat);
        let rank = |seat| if color(seat) == Color::Black { "BR" } else { "WR" };
        let rule_key = self.rule().map(|tag| tag.key);
        for &Tag { key, value, .. } in &self.list {
            let name = key.to_ascii_lowercase();
            let info = &mut record.info;
            match name.as_str() {
                "black" | "player 1 name" => info.players[color(Color::Black)].name = value.into(),
                "white" | "player 2 name" => info.players[color(Color::White)].name = value.into(),
                // This is PGN's way to say that the event is not known.
                "event" if value == "?" => {}
                "event" => info.title = value.into(),
                "date" => info.date = value.into(),
                "result" => take_result(value, record, seats, state),
                // A tag of this name is a game's number in RenjuNet's database, which this is not.
                "id" => record.add_tag("GameId", value),
                "size" | "boardsize" | "gametype" => {}
                "blackelo" | "player 1 rating" => {
                    record.add_root_property(rank(Color::Black), value)
                }
                "whiteelo" | "player 2 rating" => {
                    record.add_root_property(rank(Color::White), value)
                }
                _ if rule_key == Some(key) => record.add_root_property("RU", value),
                _ => match PROPERTIES.iter().find(|(own, _)| *own == name) {
                    Some((_, property)) => record.add_root_property(property, value),
                    None => record.add_tag(key, value),
                },
            }
        }
    }
}

/// Takes the result from its tag, unless the moves have ended with one.
fn take_result(value: &str, record: &mut Record, seats: Seats, state: &mut ReadState) {
    let tagged = sgf::ending(value).map(|ending| seats.ending(ending, value));
    match (tagged, record.info.ending) {
        (None, _) if value == "*" => {}
        (None, _) => record.add_tag("Result", value),
        (Some(tagged), Some(own)) if tagged.winner != own.winner => {
            let game = state.game_number();
            state.warn(|| Warning::TwoResults { game });
            record.add_tag("Result", value);
        }
        (tagged, own) => record.info.ending = own.or(tagged),
    }
}
