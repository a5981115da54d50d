//! A game's details and its nodes, as a `.wuzi` file has them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::{ByColor, Clock, Color, Move, Point, TimeControl};

use super::swap2::StoredSwap2;
use crate::formats::sgf::Properties;
use crate::node::Contents;
use crate::{Controller, Ending, Info, MoveReview, Node, Notes, Player};

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Defines a struct in which every field may be missing, and is not written when it is empty.
/// Unknown fields are refused: skipping one would lose it at the next save.
macro_rules! sparse {
    (struct $name:ident { $($field:ident: $type:ty,)* }) => {
        #[derive(Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(crate) struct $name {
            $(#[serde(skip_serializing_if = "is_default")] pub $field: $type,)*
        }
    };
}

sparse! {
    struct StoredInfo {
        id: Option<u64>,
        black: StoredPlayer,
        white: StoredPlayer,
        title: String,
        date: String,
        ending: Option<Ending>,
        clock: Option<StoredClock>,
swap2: Option<StoredSwap2>,
        strict: bool,
        used_hints: bool,
        used_undo: bool,
        series: ByColor<u32>,
    }
}

sparse! {
    struct StoredPlayer {
        name: String,
        level: Option<String>,
        outside: bool,
    }
}

/// A time control, and the time that each side has left.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredClock {
    control: TimeControl,
    left: ByColor<Seconds>,
}

sparse! {
    struct StoredNode {
        parent: Option<u32>,
        b: Option<Point>,
        w: Option<Point>,
        pass: Option<Color>,
        setup: Vec<(Point, Option<Color>)>,
        to_move: Option<Color>,
        comment: String,
        labels: Vec<(Point, String)>,
        spent: Option<Seconds>,
        time_left: Option<Seconds>,
        review: Option<MoveReview>,
        sgf: String,
    }
}

/// A duration, stored as a number of seconds.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub(crate) struct Seconds(Duration);

impl Seconds {
    /// The longest time that is read. It is longer than any clock, and short enough that sums of
    /// times cannot overflow.
    const MAX: f64 = 1e12;
}

impl TryFrom<f64> for Seconds {
    type Error = std::time::TryFromFloatSecsError;

    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        Duration::try_from_secs_f64(seconds.min(Self::MAX)).map(Self)
    }
}

impl From<Seconds> for f64 {
    fn from(Seconds(time): Seconds) -> Self {
        // One division rounds once, so that 1.118 s is not written as 1.1179999999999999.
        time.as_nanos() as f64 / 1e9
    }
}

impl StoredNode {
    /// Converts the node at this index. Its parent is left out if it is the node before.
    pub(crate) fn new(index: usize, node: &Node) -> Self {
        let played = node.played();
        let notes = node.notes();
        let stone = |color| played.filter(|played| played.color == color)?.point;
        let mut review = notes.review.clone();
        if let Some(MoveReview { black_chance: chance, .. }) = &mut review {
            // JSON has no NaN, and one stray number must not cost the whole game.
            *chance = if chance.is_nan() { 0.5 } else { chance.clamp(0.0, 1.0) };
        }
        Self {
            parent: node.parent().filter(|id| id.index() + 1 != index).map(|id| id.index() as u32),
            b: stone(Color::Black),
            w: stone(Color::White),
            pass: played.filter(|played| played.point.is_none()).map(|played| played.color),
            setup: notes.setup.clone(),
            to_move: notes.to_move,
            comment: notes.comment.clone(),
            labels: notes.labels.clone(),
            spent: notes.spent.map(Seconds),
            time_left: notes.time_left.map(Seconds),
            review,
            sgf: node.contents().properties.as_str().into(),
        }
    }

    /// Returns the move and the contents, or the name of the field that is wrong.
    pub(crate) fn into_parts(self) -> Result<(Option<Move>, Contents), &'static str> {
        let stone = |color, point: Option<Point>| point.map(|_| Move { color, point });
        let pass = self.pass.map(|color| Move { color, point: None });
        let mut moves =
            [stone(Color::Black, self.b), stone(Color::White, self.w), pass].into_iter().flatten();
        let played = moves.next();
        if moves.next().is_some() {
            return Err(if self.b.is_some() { "b" } else { "w" });
        }
        let notes = Notes {
            comment: self.comment,
            setup: self.setup,
            to_move: self.to_move,
            labels: self.labels,
            spent: self.spent.map(|Seconds(time)| time),
            time_left: self.time_left.map(|Seconds(time)| time),
            review: self.review,
        };
        let properties = Properties::parse(self.sgf).ok_or("sgf")?;
        Ok((played, Contents { notes, properties }))
    }
}

impl From<&Info> for StoredInfo {
    fn from(info: &Info) -> Self {
        let player = |Player { name, controller }: &Player| StoredPlayer {
            name: name.clone(),
            level: match controller {
                Controller::Level(level) => Some(level.clone()),
                Controller::Human | Controller::Outside => None,
            },
            outside: *controller == Controller::Outside,
        };
        Self {
            id: info.id,
            black: player(&info.players.black),
            white: player(&info.players.white),
            title: info.title.clone(),
            date: info.date.clone(),
            ending: info.ending,
            clock: info.clock.map(|Clock { control, left }| StoredClock {
                control,
                left: ByColor::from_fn(|color| Seconds(left[color])),
            }),
            swap2: None,
            strict: info.strict,
            used_hints: info.used_hints,
            used_undo: info.used_undo,
            series: info.series,
        }
    }
}

impl From<StoredInfo> for Info {
    fn from(info: StoredInfo) -> Self {
        let player = |StoredPlayer { name, level, outside }| Player {
            name,
            controller: match level {
                Some(level) => Controller::Level(level),
                None if outside => Controller::Outside,
                None => Controller::Human,
            },
        };
        Self {
            id: info.id,
            players: ByColor { black: player(info.black), white: player(info.white) },
            title: info.title,
            date: info.date,
            ending: info.ending,
            clock: info.clock.map(|StoredClock { control, left }| Clock {
                control,
                left: ByColor::from_fn(|color| left[color].0),
            }),
            strict: info.strict,
            used_hints: info.used_hints,
            used_undo: info.used_undo,
            series: info.series,
        }
    }
}
