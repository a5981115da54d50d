//! All that the coach has to say of one move: its fault, what shows it on the board, and what the
//! better move does.

use serde::{Deserialize, Serialize};

use super::cause::{Cause, cause};
use super::deed::{Deed, Run};
use super::explain::{Explanation, after_move, explain_last};
use super::shapes::{ThreatKind, threats};
use crate::engine::{Limits, Query, Searcher, Stop};
use crate::record::{Label, MoveReview};
use crate::rules::{Game, Move, Point};

/// A line that is not proved is searched with so many nodes, and shown for so many stones.
const LINE_NODES: u64 = 30_000;
const LINE_STONES: usize = 7;

/// The kinds of error, as JSON and a player's progress name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    Foul,
    MissedWin,
    LeftFour,
    LeftThree,
    LeftTwo,
    WrongBlock,
    WastedFour,
    WastedThree,
    AllowedFork,
    AllowedWin,
    Defended,
    NoThreat,
    Crossing,
    FarAway,
    BuiltNothing,
    NearEdge,
    Opening,
    /// Nothing on the board shows it.
    Judgement,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub struct Why {
    pub explanation: Explanation,
    pub cause: Option<Cause>,
    /// The stones and the empty points that show the fault, in the position after the move.
    pub points: Vec<Point>,
    /// What the review's `best` does, if that is another move.
    pub better: Option<Deed>,
    /// The mover's chance before the move, if that is known.
    pub hope: Option<f32>,
}

impl Why {
    /// With nothing but the explanation.
    pub fn plain(explanation: Explanation) -> Self {
        Self { explanation, cause: None, points: Vec::new(), better: None, hope: None }
    }

    /// `after` ends with the move, and `earlier` is the review of the one before. It does not search.
    pub fn find(
        after: &Game,
        review: &MoveReview,
        explanation: Explanation,
        earlier: Option<&MoveReview>,
    ) -> Self {
        use Explanation::{AllowedAttack, AllowedFours, AllowedWin, GaveGround};
        let mut why = Self::plain(explanation);
        let Some(&Move { color, point }) = after.moves().last() else { return why };
        if explanation == Explanation::Fine || explanation.is_of_opening() {
            return why;
        }
        let before = position_before(after);
        let is_other = point != Some(review.best) && before.check(review.best).is_ok();
        why.better = is_other.then(|| Deed::of(&before, review.best));
        why.hope = earlier.map(|earlier| earlier.chance_of(color));
        let played = point.map(|point| Deed::of(&before, point));
        let reply = review.refutation.first().filter(|&&at| after.check(at).is_ok());
        let reply = reply.map(|&at| Deed::of(after, at));
        if let (Some(played), Some(better)) = (&played, &why.better)
            && matches!(
                explanation,
                AllowedAttack { .. } | GaveGround | AllowedWin { .. } | AllowedFours { .. }
            )
        {
            why.cause = cause(&before, played, better, reply.as_ref());
        }
        why.points = why.evidence([&before, after], played.as_ref(), reply.as_ref());
        why.points.sort_unstable();
        why.points.dedup();
        why
    }

    /// The same, from the position before the move.
    pub fn of_move(before: &Game, played: Move, review: &MoveReview) -> Self {
        match after_move(before, played) {
            Some(after) => Self::find(&after, review, explain_last(&after, review), None),
            None => Self::plain(Explanation::Fine),
        }
    }

    /// None if nothing was wrong.
    pub fn fault(&self) -> Option<Fault> {
        Some(match (&self.cause, self.explanation) {
            (Some(Cause::WastedThree(_) | Cause::SlowThree(_)), _) => Fault::WastedThree,
            (Some(Cause::Defended(_)), _) => Fault::Defended,
            (Some(Cause::NoThreat), _) => Fault::NoThreat,
            (Some(Cause::LeftLine(..)), _) => Fault::LeftTwo,
            (Some(Cause::Crossing(..)), _) => Fault::Crossing,
            (Some(Cause::FarAway), _) => Fault::FarAway,
            (Some(Cause::BuiltNothing), _) => Fault::BuiltNothing,
            (Some(Cause::NearEdge), _) => Fault::NearEdge,
            (Some(Cause::WrongEnd(_)), _) | (_, Explanation::WrongBlock { .. }) => {
                Fault::WrongBlock
            }
            (_, Explanation::Foul(_)) => Fault::Foul,
            (_, Explanation::MissedFive { .. } | Explanation::MissedWin { .. }) => Fault::MissedWin,
            (_, Explanation::LeftFour { .. }) => Fault::LeftFour,
            (_, Explanation::LeftThree { .. }) => Fault::LeftThree,
            (_, Explanation::NeedlessFour { .. }) => Fault::WastedFour,
            (_, Explanation::Allowed { .. }) => Fault::AllowedFork,
            (
                _,
                Explanation::AllowedTrap { .. }
                | Explanation::AllowedFours { .. }
                | Explanation::AllowedWin { .. },
            ) => Fault::AllowedWin,
            (_, Explanation::AllowedAttack { .. } | Explanation::GaveGround) => Fault::Judgement,
            (
                _,
                Explanation::Fine
                | Explanation::EvenOpening
                | Explanation::KeptOffer { was_right: true },
            ) => return None,
            (
                _,
                Explanation::UnevenOpening { .. }
                | Explanation::KeptOffer { was_right: false }
                | Explanation::WeakOpeningStone,
            ) => Fault::Opening,
        })
    }

    fn evidence(
        &self,
        [before, after]: [&Game; 2],
        played: Option<&Deed>,
        reply: Option<&Deed>,
    ) -> Vec<Point> {
        let stones = |runs: &[Run]| runs.iter().flat_map(|run| run.stones.clone()).collect();
        // The point and its threats, or its other lines if it threatens nothing.
        let made = |deed: Option<&Deed>| -> Vec<Point> {
            let Some(deed) = deed else { return Vec::new() };
            let runs = deed.makes.iter().filter(|run| run.is_threat() || !deed.attacks());
            runs.flat_map(|run| run.stones.iter().copied()).chain([deed.point]).collect()
        };
        let stone = || played.map(|deed| deed.point).into_iter().collect::<Vec<_>>();
        let open = |kinds: &[ThreatKind]| -> Vec<Point> {
            let theirs = threats(after).into_iter().filter(|it| it.color == after.to_move());
            theirs.filter(|it| kinds.contains(&it.kind)).flat_map(|it| it.stones).collect()
        };
        match (&self.cause, self.explanation) {
            (Some(Cause::WastedThree(_) | Cause::SlowThree(_)), _)
            | (None, Explanation::NeedlessFour { .. }) => [made(played), made(reply)].concat(),
            (Some(Cause::Defended(run) | Cause::WrongEnd(run)), _) => {
                [run.stones.clone(), stone()].concat()
            }
            (Some(Cause::LeftLine(run, used)), _) => {
                [run.stones.clone(), made(used.as_ref())].concat()
            }
            (Some(Cause::Crossing(.., runs)), _) => stones(runs),
            (Some(Cause::NoThreat | Cause::FarAway | Cause::BuiltNothing | Cause::NearEdge), _)
            | (None, Explanation::Foul(_)) => stone(),
            (None, Explanation::MissedFive { at } | Explanation::MissedWin { at, .. }) => {
                made(Some(&Deed::of(before, at)))
            }
            (None, Explanation::LeftFour { at, .. }) => made(Some(&Deed::of(after, at))),
            (None, Explanation::LeftThree { .. }) => open(&[ThreatKind::OpenThree]),
            (None, Explanation::WrongBlock { .. }) => {
                let blocked = played.and_then(|deed| deed.stops.first());
                [blocked.map_or(Vec::new(), |run| run.stones.clone()), stone()].concat()
            }
            (None, Explanation::AllowedTrap { at, .. }) => [made(reply), vec![at]].concat(),
            (None, Explanation::AllowedAttack { .. } | Explanation::GaveGround) => Vec::new(),
            (None, _) => made(reply),
        }
    }
}

/// The position before the last move, with that move's side to play.
pub(super) fn position_before(after: &Game) -> Game {
    let mut before = after.clone();
    before.undo().into_iter().for_each(|last| before.set_to_move(last.color));
    before
}

/// The better move, and how play would go on: the proved win, or else what a search expects.
pub fn better_line(before: &Game, review: &MoveReview, stop: &Stop) -> Vec<Point> {
    let mut game = before.clone();
    if !review.missed_win.is_empty() {
        return review.missed_win.clone();
    } else if review.label <= Label::Good || game.play(review.best).is_err() {
        return Vec::new();
    }
    let (mut searcher, mut line) = (Searcher::new(), vec![review.best]);
    let query = Query::new(Limits::nodes(LINE_NODES));
    // A search that is cut short may give only the start of its line.
    while line.len() < LINE_STONES
        && let Some(more) = searcher.search(&game, &query, stop).lines.into_iter().next()
    {
        line.extend(more.moves.into_iter().take_while(|&point| game.play(point).is_ok()));
    }
    line.truncate(LINE_STONES);
    line
}
