//! Logistic regression for the evaluation, and softmax regression for the policy, by Adam.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::games::TrainingGame;
use super::terms::Terms;
use crate::board::{Board, Cell};
use crate::weights::{COMBOS, POLICY_SCALE, SETS, VALUE_SCALE, Weights, combo, section, set_index};

/// One game in so many is held out, to measure the fit by.
const HELD_OUT: usize = 20;
/// How much of a position's target comes from what followed.
const HINDSIGHT: f32 = 0.7;
const GAMES_PER_STEP: usize = 128;
/// The first step's size for a value weight, in log odds. It falls to nothing by the last step.
const VALUE_RATE: f32 = 0.001;
/// The first step's size for a policy weight.
const POLICY_RATE: f32 = 0.008;
/// The pull of each value term towards zero, against the loss summed over all positions.
const VALUE_DECAY: f32 = 60.0;
/// The pull of each policy term towards zero.
const POLICY_DECAY: f32 = 3.0;
/// How slowly Adam forgets the gradient.
const BETA_1: f32 = 0.9;
/// How slowly Adam forgets the gradient's square.
const BETA_2: f32 = 0.99;

/// How well the weights fit some positions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    value: Mean,
    policy: Mean,
    first_choice: Mean,
}

/// A running mean.
#[derive(Clone, Copy, Debug, Default)]
struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, sample: f32) {
        self.sum += f64::from(sample);
        self.count += 1;
    }

    fn get(self) -> f64 {
        self.sum / f64::from(self.count.max(1))
    }
}

impl Losses {
    /// Returns the mean patterns-entropy of the evaluation.
    pub fn value(self) -> f64 {
        self.value.get()
    }

    /// Returns the mean patterns-entropy of the policy.
    pub fn policy(self) -> f64 {
        self.policy.get()
    }

    /// Returns how often the policy's first choice is the search's.
    pub fn first_choice(self) -> f64 {
        self.first_choice.get()
    }

    /// Returns the number of positions that the policy was measured on.
    pub fn positions(self) -> u32 {
        self.policy.count
    }
}

/// One of the numbers that are fitted, with Adam's state for it.
#[derive(Clone, Copy, Default)]
struct Term {
    value: f32,
    gradient: f32,
    /// The moving mean of the gradient.
    momentum: f32,
    /// The moving mean of the gradient's square.
    mean_square: f32,
    is_policy: bool,
}

/// A fit of the weights to some games, which goes on one epoch at a time.
pub struct Fit {
    training: Vec<TrainingGame>,
    held_out: Vec<TrainingGame>,
    layout: Terms,
    terms: Vec<Term>,
    /// Every set's weights, in log odds.
    weights: Vec<f32>,
    /// The gradient of the loss for each weight.
    gradients: Vec<f32>,
    /// The weights that the games have touched so far. Most never occur, and need not be kept up.
    seen: BTreeSet<usize>,
    steps: i32,
    total_steps: usize,
    rng: Xoshiro256PlusPlus,
}

impl Fit {
    /// Starts a fit from zero that is planned to take so many epochs. The games must be valid.
    pub fn new(games: Vec<TrainingGame>, epochs: usize, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut training = games;
        training.shuffle(&mut rng);
        let held_out = training.split_off(training.len() - training.len() / HELD_OUT);
        let layout = Terms::new();
        let mut terms = vec![Term::default(); layout.regularisation.len()];
        for (weight, own_terms) in layout.of_weight.iter().enumerate() {
            for &term in own_terms {
                terms[term as usize].is_policy = is_policy(weight);
            }
        }
        let total_steps = epochs * training.len().div_ceil(GAMES_PER_STEP);
        let weights = vec![0.0; SETS * section::END];
        let gradients = weights.clone();
        Self {
            training,
            held_out,
            layout,
            terms,
            weights,
            gradients,
            seen: BTreeSet::new(),
            steps: 0,
            total_steps,
            rng,
        }
    }

    /// Goes once through the training games. Returns the losses on those, and on the held-out ones.
    pub fn epoch(&mut self) -> [Losses; 2] {
        let mut training = std::mem::take(&mut self.training);
        training.shuffle(&mut self.rng);
        let mut training_losses = Losses::default();
        for batch in training.chunks(GAMES_PER_STEP) {
            self.gradients.fill(0.0);
            for game in batch {
                add_gradients(game, &self.weights, &mut self.gradients, &mut training_losses);
            }
            self.step(batch.len() as f32 / training.len() as f32);
        }
        self.training = training;
        self.weights = (0..self.weights.len()).map(|index| self.sum_of_terms(index)).collect();
        let mut held_out_losses = Losses::default();
        for game in &self.held_out {
            add_gradients(game, &self.weights, &mut self.gradients, &mut held_out_losses);
        }
        [training_losses, held_out_losses]
    }

    /// Moves every term against its gradient, which came from this share of the games.
    fn step(&mut self, share: f32) {
        for (index, &gradient) in self.gradients.iter().enumerate() {
            if gradient != 0.0 {
                self.seen.insert(index);
                for &term in &self.layout.of_weight[index] {
                    self.terms[term as usize].gradient += gradient;
                }
            }
        }

        let schedule = 1.0 - self.steps as f32 / self.total_steps as f32;
        self.steps += 1;
        let correction_1 = 1.0 - BETA_1.powi(self.steps);
        let correction_2 = 1.0 - BETA_2.powi(self.steps);
        for (term, regularisation) in self.terms.iter_mut().zip(&self.layout.regularisation) {
            let rate = if term.is_policy { POLICY_RATE } else { VALUE_RATE };
            let decay = if term.is_policy { POLICY_DECAY } else { VALUE_DECAY };
            let pull = decay * regularisation * share * term.value;
            let gradient = std::mem::take(&mut term.gradient) + pull;
            term.momentum += (1.0 - BETA_1) * (gradient - term.momentum);
            term.mean_square += (1.0 - BETA_2) * (gradient * gradient - term.mean_square);
            let spread = (term.mean_square / correction_2).sqrt() + share;
            term.value -= schedule * rate * term.momentum / correction_1 / spread;
        }
        for &index in &self.seen {
            self.weights[index] = self.sum_of_terms(index);
        }
    }

    fn sum_of_terms(&self, weight: usize) -> f32 {
        self.layout.of_weight[weight].iter().map(|&term| self.terms[term as usize].value).sum()
    }

    /// Returns the weights as they stand, rounded.
    pub fn weights(&self) -> Weights {
        let round = |index| {
            let scale = if is_policy(index) { POLICY_SCALE } else { VALUE_SCALE };
            (self.sum_of_terms(index) * scale as f32).round() as i16
        };
        Weights::new((0..self.weights.len()).map(round).collect())
    }
}

/// Returns whether the weight with this index belongs to the policy, and not to the evaluation.
fn is_policy(index: usize) -> bool {
    index % section::END >= section::OWN_POLICY
}

/// Adds a game's positions to the gradients and the losses.
fn add_gradients(game: &TrainingGame, weights: &[f32], gradients: &mut [f32], losses: &mut Losses) {
    game.for_each_example(HINDSIGHT, |board, example| {
        let start = set_index(board.rules().rule(), board.to_move()) * section::END;
        let mut set = Set { weights: &weights[start..], gradients: &mut gradients[start..] };
        if let Some(target) = example.target {
            set.fit_value(board, target, losses);
        }
        if let Some(best) = example.best {
            set.fit_policy(board, best, losses);
        }
    });
}

/// The weights for the side to move, and their gradients.
struct Set<'a> {
    weights: &'a [f32],
    gradients: &'a mut [f32],
}

impl Set<'_> {
    fn sum(&self, features: &[usize]) -> f32 {
        features.iter().map(|&index| self.weights[index]).sum()
    }

    /// Adds an error to the gradients of the weights that caused it.
    fn add_error(&mut self, features: &[usize], error: f32) {
        for &index in features {
            self.gradients[index] += error;
        }
    }

    fn fit_value(&mut self, board: &Board, target: f32, losses: &mut Losses) {
        let features = value_features(board);
        let log_odds = self.sum(&features);
        let chance = (1.0 / (1.0 + (-log_odds).exp())).clamp(1e-6, 1.0 - 1e-6);
        losses.value.add(-target * chance.ln() - (1.0 - target) * (1.0 - chance).ln());
        self.add_error(&features, chance - target);
    }

    fn fit_policy(&mut self, board: &mut Board, best: Cell, losses: &mut Losses) {
        let mut moves = Vec::new();
        board.push_moves(&mut moves);
        let Some(best) = moves.iter().position(|&cell| cell == best) else {
            return;
        };
        let features = policy_features(board, &moves);
        let ratings: Vec<f32> = features.iter().map(|features| self.sum(features)).collect();
        let top = ratings.iter().copied().fold(f32::MIN, f32::max);
        losses.first_choice.add(f32::from(ratings[best] == top));
        let odds: Vec<f32> = ratings.iter().map(|rating| (rating - top).exp()).collect();
        let total: f32 = odds.iter().sum();
        losses.policy.add(-(odds[best] / total).max(1e-9).ln());
        for (index, features) in features.iter().enumerate() {
            self.add_error(features, odds[index] / total - f32::from(index == best));
        }
    }
}

/// Returns the indices of the weights whose sum is the evaluation.
fn value_features(board: &Board) -> Vec<usize> {
    let mover = board.to_move();
    let mut features = Vec::with_capacity(2 * board.empty_count() + 1);
    let own = board.threats(mover);
    let opposing = board.threats(!mover);
    let table = opposing.urgency() * COMBOS;
    features.push(section::BALANCE + own.balance(opposing));
    for cell in board.empty_cells() {
        features.push(section::OWN_VALUE + table + combo(board.patterns(cell, mover)));
        features.push(section::OPPOSING_VALUE + table + combo(board.patterns(cell, !mover)));
    }
    features
}

/// Returns, for each move, the indices of the weights whose sum is its rating.
fn policy_features(board: &Board, moves: &[Cell]) -> Vec<[usize; 5]> {
    let mover = board.to_move();
    let policy = board.policy();
    let exchanges = section::EXCHANGE + 256 * board.threats(!mover).urgency();
    let table = usize::from(board.is_threatened()) * COMBOS;
    let features = |&cell: &Cell| {
        [
            section::OWN_POLICY + table + combo(board.patterns(cell, mover)),
            section::OPPOSING_POLICY + table + combo(board.patterns(cell, !mover)),
            exchanges + board.move_info(cell).exchange(mover),
            section::RECENT + policy.offset_number(cell, 0),
            section::RECENT + section::OFFSETS + policy.offset_number(cell, 1),
        ]
    };
    moves.iter().map(features).collect()
}
