//! Logistic regression for the evaluation, and softmax regression for the policy, by Adam.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::games::TrainingGame;
use super::terms::Terms;
use crate::board::{Board, Cell};
use crate::weights::{COMBOS, POLICY_SCALE, SETS, VALUE_SCALE, Weights, at, combo, set_index};

/// One game in so many is held out, to measure the fit by.
const HELD_OUT: usize = 20;
/// How much of a position's target comes from what followed.
const HINDSIGHT: f32 = 0.7;
const GAMES_PER_STEP: usize = 128;
/// The first step's size, in log odds. It falls to nothing by the last.
const VALUE_RATE: f32 = 0.001;
const POLICY_RATE: f32 = 0.008;
/// The pull of each term towards zero, against the loss summed over all positions.
const VALUE_DECAY: f32 = 60.0;
const POLICY_DECAY: f32 = 3.0;
/// How slowly Adam forgets the gradient and its square.
const ADAM_BETAS: [f32; 2] = [0.9, 0.99];

/// The mean cross-entropies of the evaluation and the policy, and how often the policy's first
/// choice is the search's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    value: Mean,
    policy: Mean,
    first_choice: Mean,
}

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
    pub fn value(self) -> f64 {
        self.value.get()
    }

    pub fn policy(self) -> f64 {
        self.policy.get()
    }

    pub fn first_choice(self) -> f64 {
        self.first_choice.get()
    }

    pub fn positions(self) -> u32 {
        self.policy.count
    }
}

#[derive(Clone, Copy, Default)]
struct Term {
    value: f32,
    gradient: f32,
    momentum: f32,
    power: f32,
    is_policy: bool,
}

pub struct Fit {
    training: Vec<TrainingGame>,
    held_out: Vec<TrainingGame>,
    layout: Terms,
    terms: Vec<Term>,
    /// Every set's weights, in log odds, and the gradient of the loss for each.
    weights: Vec<f32>,
    gradients: Vec<f32>,
    /// The weights that the games have touched so far. Most never occur, and need not be kept up.
    seen: BTreeSet<usize>,
    steps: i32,
    total_steps: usize,
    rng: Xoshiro256PlusPlus,
}

impl Fit {
    /// A fit from zero that is planned to take so many epochs. The games must be sound.
    pub fn new(games: Vec<TrainingGame>, epochs: usize, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut training = games;
        training.shuffle(&mut rng);
        let held_out = training.split_off(training.len() - training.len() / HELD_OUT);
        let layout = Terms::new();
        let mut terms = vec![Term::default(); layout.restraint.len()];
        for (index, own) in layout.of_weight.iter().enumerate() {
            own.iter().for_each(|&term| terms[term as usize].is_policy = is_policy(index));
        }
        let total_steps = epochs * training.len().div_ceil(GAMES_PER_STEP);
        let (weights, gradients) = (vec![0.0; SETS * at::END], vec![0.0; SETS * at::END]);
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
        let mut losses = [Losses::default(); 2];
        for batch in training.chunks(GAMES_PER_STEP) {
            self.gradients.fill(0.0);
            for game in batch {
                add_gradients(game, &self.weights, &mut self.gradients, &mut losses[0]);
            }
            self.step(batch.len() as f32 / training.len() as f32);
        }
        self.training = training;
        self.weights = (0..self.weights.len()).map(|index| self.sum_of_terms(index)).collect();
        for game in &self.held_out {
            add_gradients(game, &self.weights, &mut self.gradients, &mut losses[1]);
        }
        losses
    }

    /// Moves every term against its gradient, which came from this share of the games.
    fn step(&mut self, share: f32) {
        for (index, &gradient) in self.gradients.iter().enumerate() {
            if gradient != 0.0 {
                self.seen.insert(index);
                let own = &self.layout.of_weight[index];

                own.iter().for_each(|&term| self.terms[term as usize].gradient += gradient);
            }
        }

        let schedule = 1.0 - self.steps as f32 / self.total_steps as f32;
        self.steps += 1;
        let bias_correction = ADAM_BETAS.map(|beta| 1.0 - beta.powi(self.steps));
        for (term, restraint) in self.terms.iter_mut().zip(&self.layout.restraint) {
            let (rate, decay) = if term.is_policy {
                (POLICY_RATE, POLICY_DECAY)
            } else {
                (VALUE_RATE, VALUE_DECAY)
            };
            let gradient =
                std::mem::take(&mut term.gradient) + decay * restraint * share * term.value;
            term.momentum += (1.0 - ADAM_BETAS[0]) * (gradient - term.momentum);
            term.power += (1.0 - ADAM_BETAS[1]) * (gradient * gradient - term.power);
            let spread = (term.power / bias_correction[1]).sqrt() + share;
            term.value -= schedule * rate * term.momentum / bias_correction[0] / spread;
        }
        for &index in &self.seen {
            self.weights[index] = self.sum_of_terms(index);
        }
    }

    fn sum_of_terms(&self, weight: usize) -> f32 {
        self.layout.of_weight[weight].iter().map(|&term| self.terms[term as usize].value).sum()
    }

    pub fn weights(&self) -> Weights {
        let round = |index| {
            let scale = if is_policy(index) { POLICY_SCALE } else { VALUE_SCALE };
            (self.sum_of_terms(index) * scale as f32).round() as i16
        };
        Weights::new((0..self.weights.len()).map(round).collect())
    }
}

fn is_policy(index: usize) -> bool {
    index % at::END >= at::OWN_POLICY
}

/// Adds a game's positions to the gradients and the losses.
fn add_gradients(game: &TrainingGame, weights: &[f32], gradients: &mut [f32], losses: &mut Losses) {
    game.for_each_example(HINDSIGHT, |board, example| {
        let start = set_index(board.rules().rule(), board.to_move()) * at::END;
        let mut set = Set { weights: &weights[start..], gradients: &mut gradients[start..] };
        if let Some(target) = example.target {
            set.study_value(board, target, losses);
        }
        if let Some(best) = example.best {
            set.study_policy(board, best, losses);
        }
    });
}

/// The weights for the side to move.
struct Set<'a> {
    weights: &'a [f32],
    gradients: &'a mut [f32],
}

impl Set<'_> {
    fn sum(&self, features: &[usize]) -> f32 {
        features.iter().map(|&index| self.weights[index]).sum()
    }

    fn blame(&mut self, features: &[usize], error: f32) {
        features.iter().for_each(|&index| self.gradients[index] += error);
    }

    fn study_value(&mut self, board: &Board, target: f32, losses: &mut Losses) {
        let features = value_features(board);
        let chance = (1.0 / (1.0 + (-self.sum(&features)).exp())).clamp(1e-6, 1.0 - 1e-6);
        losses.value.add(-target * chance.ln() - (1.0 - target) * (1.0 - chance).ln());
        self.blame(&features, chance - target);
    }

    fn study_policy(&mut self, board: &mut Board, best: Cell, losses: &mut Losses) {
        let mut moves = Vec::new();
        board.push_moves(&mut moves);
        let Some(best) = moves.iter().position(|&cell| cell == best) else {
            return;
        };
        let features = policy_features(board, &moves);
        let mut odds: Vec<f32> = features.iter().map(|features| self.sum(features)).collect();
        let top = odds.iter().copied().fold(f32::MIN, f32::max);
        losses.first_choice.add(f32::from(odds[best] == top));
        odds.iter_mut().for_each(|rating| *rating = (*rating - top).exp());
        let total: f32 = odds.iter().sum();
        losses.policy.add(-(odds[best] / total).max(1e-9).ln());
        for (index, features) in features.iter().enumerate() {
            self.blame(features, odds[index] / total - f32::from(index == best));
        }
    }
}

/// The weights whose sum is the evaluation.
fn value_features(board: &Board) -> Vec<usize> {
    let mover = board.to_move();
    let mut features = Vec::with_capacity(2 * board.empty_count() + 1);
    let (own, opposing) = (board.threats(mover), board.threats(!mover));
    let table = opposing.urgency() * COMBOS;
    features.push(at::BALANCE + own.balance(opposing));
    for cell in board.empty_cells() {
        features.push(at::OWN_VALUE + table + combo(board.cross(cell, mover)));
        features.push(at::OPPOSING_VALUE + table + combo(board.cross(cell, !mover)));
    }
    features
}

/// For each move, the weights whose sum is its rating.
fn policy_features(board: &Board, moves: &[Cell]) -> Vec<[usize; 5]> {
    let (mover, policy) = (board.to_move(), board.policy());
    let exchanges = at::EXCHANGE + 256 * board.threats(!mover).urgency();
    let table = usize::from(board.is_threatened()) * COMBOS;
    let features = |&cell: &Cell| {
        [
            at::OWN_POLICY + table + combo(board.cross(cell, mover)),
            at::OPPOSING_POLICY + table + combo(board.cross(cell, !mover)),
            exchanges + board.traits(cell).exchange(mover),
            at::RECENT + policy.offset_number(cell, 0),
            at::RECENT + at::OFFSETS + policy.offset_number(cell, 1),
        ]
    };
    moves.iter().map(features).collect()
}
