//! The cheapest way to pair as many as can be paired, by Edmonds' blossom algorithm.

use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::{EdgeReference, UnGraph};

/// Two places in a list of players that may be paired, and what pairing them costs.
pub struct Edge {
    pub ends: [usize; 2],
    pub cost: i128,
}

/// Returns as many pairs as the edges allow, at the least total cost, in order.
pub fn cheapest_pairs(edges: &[Edge]) -> Vec<[usize; 2]> {
    let dearest = edges.iter().map(|edge| edge.cost).max().unwrap_or(0);
    let weighted = edges.iter().map(|edge| {
        let [one, other] = edge.ends.map(|end| end as u32);
        (one, other, dearest + 1 - edge.cost)
    });
    let graph = UnGraph::<(), i128>::from_edges(weighted);
    let weight = |edge: EdgeReference<i128>| Ok::<_, Infallible>(*edge.weight());
    let Ok(matching) = max_weight_matching(&graph, true, weight, false);
    let mut pairs: Vec<[usize; 2]> =
        matching.into_iter().map(|(one, other)| [one.min(other), one.max(other)]).collect();
    pairs.sort_unstable();
    pairs
}
