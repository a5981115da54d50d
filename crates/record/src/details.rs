//! What a person may write about a game: who played it, where and when, and its result.

use serde::{Deserialize, Serialize};
use wuzi_rules::ByColor;

use crate::{Ending, NodeId, Record};

/// The details of a game that a person can edit, as one value.
///
/// A record does not hold one of these. The names, event, date and result are read from its
/// [`Info`](crate::Info), and the ranks, round and place from the SGF properties of its root, which
/// keep their file's order and spelling. [`Patch::set_details`](crate::Patch::set_details) writes
/// them back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Details {
    pub names: ByColor<String>,
    pub ranks: ByColor<String>,
    pub event: String,
    pub round: String,
    pub place: String,
    pub date: String,
    /// A result that the board does not show.
    pub ending: Option<Ending>,
}

impl Record {
    /// Returns a field that the file had and SGF has no property for, such as RenjuNet's `id`.
    pub fn tag(&self, key: &str) -> Option<String> {
        self.root_properties().tag(key)
    }
}

/// The SGF properties for the players' ranks.
const RANKS: ByColor<&str> = ByColor { black: "BR", white: "WR" };

impl Details {
    /// Gathers the details of a record.
    pub fn of(record: &Record) -> Self {
        let info = &record.info;
        let carried = |name| record.root_properties().text(name).unwrap_or_default();
        Self {
            names: ByColor::from_fn(|color| info.players[color].name.clone()),
            ranks: ByColor::from_fn(|color| carried(RANKS[color])),
            event: info.title.clone(),
            round: carried("RO"),
            place: carried("PC"),
            date: info.date.clone(),
            ending: info.ending,
        }
    }

    /// Puts the details into a record. A property whose value has not changed keeps its place.
    pub fn write_into(self, record: &mut Record) {
        let old = Self::of(record);
        let title_is_event =
            record.root_properties().text("EV").is_some_and(|event| event == old.event);
        let mut properties = vec![
            (RANKS.black, &old.ranks.black, &self.ranks.black),
            (RANKS.white, &old.ranks.white, &self.ranks.white),
            ("RO", &old.round, &self.round),
            ("PC", &old.place, &self.place),
        ];
        if title_is_event {
            properties.push(("EV", &old.event, &self.event));
        }
        for (name, old_value, new_value) in properties {
            if new_value != old_value {
                record.contents_mut(NodeId::ROOT).properties.set_text(name, new_value);
            }
        }
        let info = &mut record.info;
        info.players.black.name = self.names.black;
        info.players.white.name = self.names.white;
        info.title = self.event;
        info.date = self.date;
        info.ending = self.ending;
    }
}
