//! Tags above a game, such as `[Black "Ann"]`.

use crate::record::state::{Clues, ReadState};
use crate::record::{Ending, Place, ReadError, Record, rule_name};
use crate::rules::{Color, Rule};

/// Results as PGN has them. An asterisk is a game that goes on.
pub const RESULTS: [(&str, Option<Option<Color>>); 5] = [
    ("1-0", Some(Some(Color::Black))),
    ("0-1", Some(Some(Color::White))),
    ("1/2-1/2", Some(None)),
    ("½-½", Some(None)),
    ("*", None),
];

/// The tags that SGF has a property for. The others are kept as `TAG[key:value]`.
const PROPERTIES: [(&str, &str); 4] =
    [("site", "PC"), ("round", "RO"), ("rule", "RU"), ("timecontrol", "OT")];

pub struct Tag<'a> {
    pub key: &'a str,
    pub value: &'a str,
    /// The text from its bracket on.
    pub start: &'a str,
}

impl Tag<'_> {
    fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    /// Whether only a game would have it.
    pub fn is_of_game(&self) -> bool {
        let keys = ["black", "white", "event", "date", "rule", "size", "gametype"];
        keys.into_iter().any(|key| self.is(key))
    }
}

/// An empty game on the board and under the rule of the tags. PlayOK plays exact five.
pub fn empty_record(
    tags: &[Tag],
    is_playok_link: bool,
    text: &str,
    state: &mut ReadState,
) -> Result<Record, ReadError> {
    let (mut size, mut rule, mut is_playok) = (None, "", is_playok_link);
    for tag in tags {
        let mut given = tag.is("size").then_some(tag.value);
        if tag.is("gametype") {
            given = tag.value.split(',').nth(1);
            is_playok |= tag.value.starts_with("61");
        } else if tag.is("site") {
            is_playok |=
                ["playok", "kurnik"].iter().any(|it| tag.value.to_lowercase().contains(it));
        } else if tag.is("rule") {
            rule = tag.value;
        }
        let bad = |cause| ReadError::Size { place: Place::of(tag.start, text), cause };
        size = given.map(str::parse).transpose().map_err(bad)?.or(size);
    }
    let (stated, assumed) = (rule_name::recognise(rule), is_playok.then_some(Rule::Standard));
    let mut record = state.new_record((size, None), Clues { stated, assumed, likely: None })?;
    rule_name::note(rule, &mut record, state);
    Ok(record)
}

/// The tags and the result go by seat. After a swap the opener has ended up with White.
pub fn fill_in(record: &mut Record, tags: &[Tag], is_swapped: bool) {
    let color = |seat: Color| if is_swapped { !seat } else { seat };
    let rank = |seat| if color(seat) == Color::Black { "BR" } else { "WR" };
    for Tag { key, value, .. } in tags {
        let (info, name) = (&mut record.info, key.to_ascii_lowercase());
        match name.as_str() {
            "black" => info.players[color(Color::Black)].name = value.to_string(),
            "white" => info.players[color(Color::White)].name = value.to_string(),
            "event" => info.title = value.to_string(),
            "date" => info.date = value.to_string(),
            "result" => {
                let winner = RESULTS.iter().find(|result| result.0 == *value).and_then(|it| it.1);
                info.ending = info.ending.or(winner.map(Ending::unexplained));
            }
            "size" | "gametype" => {}
            "blackelo" => record.add_detail(rank(Color::Black), value),
            "whiteelo" => record.add_detail(rank(Color::White), value),
            _ => match PROPERTIES.iter().find(|(own, _)| *own == name) {
                Some((_, property)) => record.add_detail(property, value),
                None => record.add_detail("TAG", &format!("{key}:{value}")),
            },
        }
    }
    if let Some(Ending { winner: Some(winner), .. }) = &mut record.info.ending {
        *winner = color(*winner);
    }
}
