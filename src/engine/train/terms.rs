//! Each weight is fitted as a sum of terms, most of which it shares with others.
//!
//! A rare combination of shapes thus starts from what its single shapes and pairs are worth, and a
//! rule with few games from what the other rules have shown.

use std::collections::HashMap;

use crate::engine::shape::Cross;
use crate::engine::shape::Shape;
use crate::engine::threat::{Threat, Threats};
use crate::engine::weights::{COMBOS, SETS, at, combos};

/// The sets in which Black, who has fouls in renju, is the side to move and the side that waits.
const FOULING_SETS: [usize; 2] = [2, 3];

/// What the weights that share a term have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Trait {
    Single(u8),
    Pair(u8, u8),
    /// The best three shapes of the four.
    Triple(u8, u8, u8),
    Threat(u8),
    Bit(usize),
    Own(usize),
    Opposing(usize),
    Whole(usize),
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
        let mut numbers = HashMap::new();
        let mut terms = Self { of_weight: Vec::new(), restraint: Vec::new() };
        for set in 0..SETS {
            for index in 0..at::END {
                let (table, traits) = traits(set, index, &all);
                let keys =
                    traits.into_iter().flat_map(|t| [(table, t, None), (table, t, Some(set))]);
                let own = keys.map(|key| {
                    *numbers.entry(key).or_insert_with(|| {
                        terms.restraint.push(restraint(key.1, key.2.is_some()));
                        terms.restraint.len() as u32 - 1
                    })
                });
                let own = own.collect();
                terms.of_weight.push(own);
            }
        }
        terms
    }
}

/// The narrower a term, the fewer positions speak for it, and the more it is restrained.
fn restraint(shared: Trait, is_for_one_set: bool) -> f32 {
    let narrowness = match shared {
        Trait::Single(_) | Trait::Threat(_) | Trait::Bit(_) => 0.1,
        Trait::Pair(..) | Trait::Own(_) | Trait::Opposing(_) => 0.5,
        Trait::Triple(..) | Trait::Whole(_) => 1.0,
    };
    narrowness * if is_for_one_set { 4.0 } else { 1.0 }
}

/// The start of the table that a weight is in, and its traits.
fn traits(set: usize, index: usize, combos: &[Cross]) -> (usize, Vec<Trait>) {
    let tables = [at::OWN_VALUE, at::OPPOSING_VALUE, at::OWN_POLICY, at::OPPOSING_POLICY];
    if let Some(n) = tables.iter().position(|&start| (start..start + COMBOS).contains(&index)) {
        let number = index - tables[n];
        return (tables[n], combo_traits(number, combos[number], set == FOULING_SETS[n % 2]));
    }
    let traits = if (at::BALANCE..at::OWN_POLICY).contains(&index) {
        let balance = index - at::BALANCE;
        let (own, opposing) = (balance % (1 << Threats::OWN_BITS), balance >> Threats::OWN_BITS);
        let bits = (0..usize::BITS as usize).filter(|bit| balance >> bit & 1 == 1).map(Trait::Bit);
        bits.chain([
            Trait::Bit(usize::MAX),
            Trait::Own(own),
            Trait::Opposing(opposing),
            Trait::Whole(index),
        ])
        .collect()
    } else {
        vec![Trait::Whole(index)]
    };
    (at::END, traits)
}

/// A point that no stone shares a line with has none, so that the board's size does not count.
fn combo_traits(number: usize, cross: Cross, has_fouls: bool) -> Vec<Trait> {
    let shapes = cross.shapes();
    if shapes[3] <= Shape::OpenOne {
        return Vec::new();
    }

    let threat = Threat::of(cross, has_fouls) as u8;
    let [_, b, c, d] = shapes.map(|shape| shape as u8);
    let mut traits = vec![Trait::Whole(number), Trait::Triple(b, c, d), Trait::Threat(threat)];
    for (n, shape) in shapes.into_iter().enumerate().filter(|&(_, shape)| shape > Shape::OpenOne) {
        traits.push(Trait::Single(shape as u8));
        traits.extend(shapes[..n].iter().map(|&lesser| Trait::Pair(lesser as u8, shape as u8)));
    }
    traits
}
