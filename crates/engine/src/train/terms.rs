//! Each weight is fitted as a sum of terms, most of which it shares with others.
//!
//! A rare combination of patterns thus starts from what its single patterns and pairs are worth,
//! and a rule or a situation with few positions from what the others have shown.

use std::collections::HashMap;

use crate::pattern::{Pattern, PointPatterns};
use crate::threat::{Threat, Threats};
use crate::weights::{COMBOS, SETS, combos, section};

/// The sets in which Black, who has fouls in renju, is the side to move and the side that waits.
const FOULING_SETS: [usize; 2] = [2, 3];

/// What the weights that share a term have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    /// One of the patterns in a combination.
    Single(u8),
    /// Two of the patterns in a combination.
    Pair(u8, u8),
    /// The threat that a combination makes.
    Threat(u8),
    /// One of the threats in a balance.
    Bit(u8),
    /// The mover's half of a balance.
    Own(u8),
    /// The opponent's half of a balance.
    Opposing(u8),
    /// Having the move, which every balance shares.
    Tempo,
    /// A whole combination or balance, or any other single weight.
    Whole(u32),
}

/// The identity of a term.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    feature: Feature,
    /// The start of the table that the weights are in.
    table: usize,
    /// The set of weights, or `None` for a term that all sets share.
    set: Option<u8>,
    /// The urgency or the threat that picks a table's part, or `None` for a term that all parts
    /// share.
    situation: Option<u8>,
}

impl Key {
    /// Returns how strongly the term is regularised. The narrower it is, the fewer positions it is
    /// fitted to, and the more it is held back.
    fn regularisation(self) -> f32 {
        let narrowness = match self.feature {
            Feature::Single(_) | Feature::Threat(_) | Feature::Bit(_) | Feature::Tempo => 0.1,
            Feature::Pair(..) | Feature::Own(_) | Feature::Opposing(_) => 0.5,
            Feature::Whole(_) => 1.0,
        };
        narrowness * if self.set.is_some() { 3.0 } else { 1.0 }
    }
}

/// Which terms make up each weight.
pub(super) struct Terms {
    /// For each weight of each set, its terms.
    pub of_weight: Vec<Vec<u32>>,
    /// For each term, how firmly it is held near zero, relative to the others.
    pub regularisation: Vec<f32>,
}

impl Terms {
    pub fn new() -> Self {
        let all: Vec<PointPatterns> = combos().collect();
        let mut numbers = HashMap::new();
        let mut regularisation = Vec::new();
        let mut number = |key: Key| {
            *numbers.entry(key).or_insert_with(|| {
                regularisation.push(key.regularisation());
                regularisation.len() as u32 - 1
            })
        };
        let mut of_weight = Vec::new();
        for set in 0..SETS {
            for index in 0..section::END {
                of_weight.push(keys(set, index, &all).into_iter().map(&mut number).collect());
            }
        }
        Self { of_weight, regularisation }
    }
}

/// Returns the terms of the weight at `index` in a set.
fn keys(set: usize, index: usize, combos: &[PointPatterns]) -> Vec<Key> {
    let tables = [
        section::OWN_VALUE..section::OPPOSING_VALUE,
        section::OPPOSING_VALUE..section::BALANCE,
        section::OWN_POLICY..section::OPPOSING_POLICY,
        section::OPPOSING_POLICY..section::EXCHANGE,
    ];
    let mut scopes = vec![(None, None), (Some(set as u8), None)];
    let (table, features) = match tables.iter().position(|table| table.contains(&index)) {
        Some(table) => {
            let start = tables[table].start;
            let situation = (index - start) / COMBOS;
            let number = (index - start) % COMBOS;
            // The tables alternate between the mover's patterns and the opponent's.
            let has_fouls = set == FOULING_SETS[table % 2];
            scopes.push((None, Some(situation as u8)));
            (start, combo_features(number, combos[number], has_fouls))
        }
        None if index < section::OWN_POLICY => {
            (section::BALANCE, balance_features(index - section::BALANCE))
        }
        None => (section::EXCHANGE, vec![Feature::Whole(index as u32)]),
    };
    let in_scope = |(set, situation)| {
        features.iter().map(move |&feature| Key { feature, table, set, situation })
    };
    scopes.into_iter().flat_map(in_scope).collect()
}

fn balance_features(balance: usize) -> Vec<Feature> {
    let own = balance % (1 << Threats::OWN_BITS);
    let opposing = balance >> Threats::OWN_BITS;
    let bits = (0..Threats::BALANCES.ilog2() as u8).filter(|bit| balance >> bit & 1 == 1);
    let sides = [Feature::Own(own as u8), Feature::Opposing(opposing as u8)];
    bits.map(Feature::Bit)
        .chain(sides)
        .chain([Feature::Tempo, Feature::Whole(balance as u32)])
        .collect()
}

/// Returns the features of a combination. A point that no stone shares a line with has none, so
/// that the board's size does not count.
fn combo_features(number: usize, combo: PointPatterns, has_fouls: bool) -> Vec<Feature> {
    let rising = combo.to_array();
    if rising[3] <= Pattern::OpenOne {
        return Vec::new();
    }
    let threat = Threat::of(combo, has_fouls) as u8;
    let mut features = vec![Feature::Whole(number as u32), Feature::Threat(threat)];
    for (index, pattern) in rising.into_iter().enumerate() {
        if pattern > Pattern::OpenOne {
            features.push(Feature::Single(pattern as u8));
            for &lesser in &rising[..index] {
                features.push(Feature::Pair(lesser as u8, pattern as u8));
            }
        }
    }
    features
}
