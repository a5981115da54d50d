//! What a person may write about a game: who played it, where and when, and its result.

use serde::{Deserialize, Serialize};
use wuzi_rules::ByColor;

use super::{Ending, NodeId, Record};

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
        self.details().tag(key)
    }
}

const RANKS: ByColor<&str> = ByColor { black: "BR", white: "WR" };

impl Details {
    pub fn of(record: &Record) -> Self {
        let (info, carried) =
            (&record.info, |name| record.details().text(name).unwrap_or_default());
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

    pub(super) fn write_into(self, record: &mut Record) {
        let old = Self::of(record);
        let titles_event = record.details().text("EV").is_some_and(|event| event == old.event);
        let carried = [
            (RANKS.black, &old.ranks.black, &self.ranks.black),
            (RANKS.white, &old.ranks.white, &self.ranks.white),
            ("RO", &old.round, &self.round),
            ("PC", &old.place, &self.place),
        ];
        let event = titles_event.then_some(("EV", &old.event, &self.event));
        for (name, _, new) in carried.into_iter().chain(event).filter(|(_, old, new)| old != new) {
            record.contents_mut(NodeId::ROOT).properties.set_text(name, new);
        }
        let info = &mut record.info;
        (info.players.black.name, info.players.white.name) = (self.names.black, self.names.white);
        (info.title, info.date, info.ending) = (self.event, self.date, self.ending);
    }
}
