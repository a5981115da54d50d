//! The numbers that tune the search. Depths are in plies, and margins in points.
//!
//! A move's *surprise* is minus the logarithm of the probability that the policy gives it.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The search's numbers for one evaluation. The fields' names are the keys of `--tuning`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    /// Half the width of the first window round the last iteration's score.
    pub(super) aspiration: f32,
    /// Futility pruning cuts a position off if its evaluation beats beta by this margin.
    pub(super) futility_base: f32,
    /// The futility margin grows by this for each ply of depth.
    pub(super) futility: f32,
    /// The futility margin grows by this if the opponent threatens to win.
    pub(super) futility_threatened: f32,
    /// Razoring tries only fours if the evaluation is below alpha by this margin.
    pub(super) razor: f32,
    /// The razoring margin grows by this for each ply of depth.
    pub(super) razor_per_ply: f32,
    /// The share of a score's excess over beta that is dropped, as the search stopped at the first
    /// such move.
    pub(super) doubt: f32,
    /// An entry in the table may be this much shallower than the search that it answers.
    pub(super) table_slack: f32,
    /// The share of an evaluation's error, for each ply of depth, that corrects later ones after
    /// the same move.
    pub(super) correction: f32,
    /// This is taken from the depth of a position that the table has no move for.
    pub(super) unknown_reduction: f32,
    /// At least this many moves are tried before the rest are pruned.
    pub(super) width: f32,
    /// This many more moves are tried for each ply of depth.
    pub(super) width_per_ply: f32,
    /// Moves with more than this surprise are pruned.
    pub(super) surprise: f32,
    /// The surprise that is allowed grows by this for each ply of depth.
    pub(super) surprise_per_ply: f32,
    /// The principal variation has this many more moves, and half as much more surprise.
    pub(super) principal_width: f32,
    /// The depth that a quiet move costs.
    pub(super) move_cost: f32,
    /// The depth that a four costs, with its reply.
    pub(super) four_cost: f32,
    /// The depth that an answer to a three costs.
    pub(super) defence_cost: f32,
    /// The depth that a three costs, and that any move does while the opponent has a fork to play.
    pub(super) sharp_cost: f32,
    /// A late move is reduced by this times the logarithms of the depth and of its place in the
    /// order.
    pub(super) late_reduction: f32,
    /// A late move is also reduced by this times its surprise.
    pub(super) surprise_reduction: f32,
    /// A late move is reduced by this much more where a cut-off is expected.
    pub(super) cut_reduction: f32,
    /// A late move is reduced by this much less on the principal variation.
    pub(super) principal_relief: f32,
    /// A late move is reduced by this much less if it makes a three or a four, with none to answer.
    pub(super) attack_relief: f32,
    /// A late move is reduced by this much more if it is a four that only puts off the answer to a
    /// three.
    pub(super) delay_reduction: f32,
    /// From this depth on, the table's move is tested for being singular.
    pub(super) singular_depth: f32,
    /// A move is singular if no other comes within this margin of it, for each ply of depth.
    pub(super) singular_margin: f32,
    /// A singular move is searched this much deeper.
    pub(super) singular_extension: f32,
    /// A move that is not singular is reduced by this where a cut-off is likely.
    pub(super) plural_reduction: f32,
    /// The bonus that a cut-off adds to a move's history, in the policy's units.
    pub(super) history_base: f32,
    /// The history bonus grows by this for each ply of depth.
    pub(super) history: f32,
    /// The share of the history bonus that the same point gains for the opponent.
    pub(super) shared_history: f32,
    /// What the killer move gains in the move ordering, in the policy's units.
    pub(super) killer: f32,
}

impl Tuning {
    const FITTED: Self = Self {
        aspiration: 25.0,
        futility_base: 0.0,
        futility: 48.0,
        futility_threatened: 70.0,
        razor: 100.0,
        razor_per_ply: 80.0,
        doubt: 0.0,
        table_slack: 0.0,
        correction: 0.0,
        unknown_reduction: 0.5,
        width: 2.0,
        width_per_ply: 1.3,
        surprise: 3.7,
        surprise_per_ply: 0.5,
        principal_width: 0.0,
        move_cost: 1.0,
        four_cost: 0.55,
        defence_cost: 0.48,
        sharp_cost: 1.0,
        late_reduction: 0.28,
        surprise_reduction: 0.46,
        cut_reduction: 1.2,
        principal_relief: 0.85,
        attack_relief: 0.0,
        delay_reduction: 1.0,
        singular_depth: 6.5,
        singular_margin: 8.0,
        singular_extension: 1.0,
        plural_reduction: 0.0,
        history_base: 0.0,
        history: 12.0,
        shared_history: 0.0,
        killer: 42.0,
    };

    const NETWORK: Self = Self {
        aspiration: 34.0,
        futility_base: 22.0,
        futility: 72.0,
        futility_threatened: 125.0,
        razor: 165.0,
        razor_per_ply: 135.0,
        doubt: 0.38,
        table_slack: 0.5,
        correction: 0.017,
        unknown_reduction: 0.6,
        width: 3.0,
        width_per_ply: 1.9,
        surprise: 3.3,
        surprise_per_ply: 0.39,
        principal_width: 2.5,
        move_cost: 1.0,
        four_cost: 0.46,
        defence_cost: 0.53,
        sharp_cost: 0.85,
        late_reduction: 0.2,
        surprise_reduction: 0.67,
        cut_reduction: 1.4,
        principal_relief: 1.05,
        attack_relief: 0.3,
        delay_reduction: 0.8,
        singular_depth: 5.8,
        singular_margin: 11.0,
        singular_extension: 1.0,
        plural_reduction: 0.7,
        history_base: 7.0,
        history: 19.0,
        shared_history: 0.25,
        killer: 30.0,
    };

    /// Returns this tuning with some numbers changed, by name.
    fn with(self, changes: &Map<String, Value>) -> serde_json::Result<Self> {
        let mut numbers: Map<String, Value> = serde_json::from_value(serde_json::to_value(self)?)?;
        numbers.extend(changes.clone());
        serde_json::from_value(numbers.into())
    }
}

/// The search's numbers for each of the two evaluations.
#[derive(Clone, Copy, Debug)]
pub struct Tunings {
    pub(super) fitted: Tuning,
    pub(super) network: Tuning,
}

impl Default for Tunings {
    fn default() -> Self {
        Self { fitted: Tuning::FITTED, network: Tuning::NETWORK }
    }
}

/// Reads a JSON object of the numbers to change, and changes them for both evaluations.
impl FromStr for Tunings {
    type Err = serde_json::Error;

    fn from_str(text: &str) -> serde_json::Result<Self> {
        let changes = serde_json::from_str(text)?;
        Ok(Self {
            fitted: Tuning::FITTED.with(&changes)?,
            network: Tuning::NETWORK.with(&changes)?,
        })
    }
}
