//! Each weight is fitted as a sum of terms, most of which it shares with others.
//!
//! A rare combination of shapes thus starts from what its single shapes and pairs are worth, and a
//! rule or a situation with few positions from what the others have shown.

use std::collections::HashMap;

use crate::shape::{Cross, Shape};
use crate::threat::{Threat, Threats};
use crate::weights::{COMBOS, SETS, at, combos};

/// The sets in which Black, who has fouls in renju, is the side to move and the side that waits.
const FOULING_SETS: [usize; 2] = [2, 3];

/// What the weights that share a term have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    Single(u8),
    Pair(u8, u8),
    Threat(u8),
    /// One of the threats in a balance.
    Bit(u8),
    /// One side's half of a balance.
    Own(u8),
    Opposing(u8),
    Tempo,
    Whole(u32),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    feature: Feature,
    /// The start of the table that the weights are in.
    table: usize,
    /// None for a term that all sets share, or all situations.
    set: Option<u8>,
    situation: Option<u8>,
}

impl Key {
    /// The narrower a term, the fewer positions it is fitted to, and the more it is regularised.
    fn restraint(self) -> f32 {
        let narrowness = match self.feature {
            Feature::Single(_) | Feature::Threat(_) | Feature::Bit(_) | Feature::Tempo => 0.1,
            Feature::Pair(..) | Feature::Own(_) | Feature::Opposing(_) => 0.5,
            Feature::Whole(_) => 1.0,
        };
        narrowness * if self.set.is_some() { 3.0 } else { 1.0 }
    }
}

pub(super) struct Terms {
    /// For each weight of each set, its terms.
    pub of_weight: Vec<Vec<u32>>,
    /// For each term, how firmly it is held near zero, relative to the others.
    pub restraint: Vec<f32>,
}

impl Terms {
    pub fn new() -> Self {
        let all: Vec<Cross> = combos().collect();
        let (mut numbers, mut restraint) = (HashMap::new(), Vec::new());
        let mut number = |key: Key| {
            *numbers.entry(key).or_insert_with(|| {
                restraint.push(key.restraint());
                restraint.len() as u32 - 1
            })
        };
        let terms = |n| keys(n / at::END, n % at::END, &all).into_iter().map(&mut number).collect();
        Self { of_weight: (0..SETS * at::END).map(terms).collect(), restraint }
    }
}

fn keys(set: usize, index: usize, combos: &[Cross]) -> Vec<Key> {
    let tables = [
        at::OWN_VALUE..at::OPPOSING_VALUE,
        at::OPPOSING_VALUE..at::BALANCE,
        at::OWN_POLICY..at::OPPOSING_POLICY,
        at::OPPOSING_POLICY..at::EXCHANGE,
    ];
    let mut scopes = vec![(None, None), (Some(set as u8), None)];
    let (table, features) = match tables.iter().position(|table| table.contains(&index)) {
        Some(n) => {
            let within = index - tables[n].start;
            let (situation, number) = (within / COMBOS, within % COMBOS);
            scopes.push((None, Some(situation as u8)));
            (tables[n].start, combo_features(number, combos[number], set == FOULING_SETS[n % 2]))
        }
        None if index < at::OWN_POLICY => (at::BALANCE, balance_features(index - at::BALANCE)),
        None => (at::EXCHANGE, vec![Feature::Whole(index as u32)]),
    };
    let in_scope = |(set, situation)| {
        features.iter().map(move |&feature| Key { feature, table, set, situation })
    };
    scopes.into_iter().flat_map(in_scope).collect()
}

fn balance_features(balance: usize) -> Vec<Feature> {
    let (own, opposing) = (balance % (1 << Threats::OWN_BITS), balance >> Threats::OWN_BITS);
    let bits = (0..Threats::BALANCES.ilog2() as u8).filter(|bit| balance >> bit & 1 == 1);
    let sides = [Feature::Own(own as u8), Feature::Opposing(opposing as u8)];
    bits.map(Feature::Bit)
        .chain(sides)
        .chain([Feature::Tempo, Feature::Whole(balance as u32)])
        .collect()
}

/// A point that no stone shares a line with has none, so that the board's size does not count.
fn combo_features(number: usize, cross: Cross, has_fouls: bool) -> Vec<Feature> {
    let shapes = cross.shapes();
    if shapes[3] <= Shape::OpenOne {
        return Vec::new();
    }
    let threat = Threat::of(cross, has_fouls) as u8;
    let mut features = vec![Feature::Whole(number as u32), Feature::Threat(threat)];
    for (n, shape) in shapes.into_iter().enumerate().filter(|&(_, shape)| shape > Shape::OpenOne) {
        features.push(Feature::Single(shape as u8));
        features.extend(shapes[..n].iter().map(|&lesser| Feature::Pair(lesser as u8, shape as u8)));
    }
    features
}
