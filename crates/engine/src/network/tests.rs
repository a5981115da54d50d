//! Checks vector code against scalar, updates against fresh sums, and integers against the trainer.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use wuzi_rules::{Game, Point, Rule, Rules, Size};

use super::parameters::LIMIT;
use super::*;
use crate::bench;
use crate::score::{MAX_EVALUATION, SCALE};
use crate::train::TrainingGame;
use crate::weights::POLICY_SCALE;

const RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
/// The bytes of a file's first line, and of its sizes.
const HEADER: usize = 16 + 12;

fn rules(width: u64, height: u64, rule: Rule) -> Rules {
    Rules::new(Size::new(width, height).unwrap(), 5, rule).unwrap()
}

/// Returns a network of random numbers, most of them as large as a file may hold.
fn extreme_network(rng: &mut impl Rng) -> Arc<Network> {
    let count = (Network::EMBEDDED.len() - HEADER) / 2;
    let numbers = (0..count).map(|_| rng.random_range(-3 * LIMIT..3 * LIMIT).clamp(-LIMIT, LIMIT));
    let bytes: Vec<u8> = Network::EMBEDDED[..HEADER]
        .iter()
        .copied()
        .chain(numbers.flat_map(i16::to_le_bytes))
        .collect();
    Arc::new(Network::from_bytes(&bytes).unwrap())
}

/// Returns the value, and the rating of every empty point.
fn opinion(inference: &mut Inference, board: &mut Board) -> (i32, Vec<i32>) {
    let cells: Vec<Cell> = board.empty_cells().collect();
    let mut ratings = vec![0; cells.len()];
    inference.rate(board, &cells, &mut ratings);
    (inference.uncached_value(board), ratings)
}

fn fresh_opinion(
    network: &Arc<Network>,
    game: &Game,
    instructions: InstructionSet,
) -> (i32, Vec<i32>) {
    let mut board = Board::new(game);
    opinion(&mut Inference::new(Arc::clone(network), &board, instructions), &mut board)
}

/// Makes or takes back a few random moves, as a search does between two evaluations.
fn play_or_undo(game: &mut Game, board: &mut Board, rng: &mut impl Rng) {
    for _ in 0..rng.random_range(0..6) {
        let is_quiet = |&point: &Point| {
            game.check(point).is_ok() && game.winning_line(point, game.to_move()).is_none()
        };
        let points: Vec<Point> = game.size().points().filter(is_quiet).collect();
        let may_play = board.empty_count() > 1 && rng.random_bool(0.65);
        if let Some(&point) = points.choose(rng).filter(|_| may_play) {
            game.play(point).unwrap();
            board.play(board.cell(point));
        } else if board.ply() > 0 {
            game.undo();
            board.undo();
        }
    }
    // In renju this places stones and takes them back.
    for cell in board.empty_cells().collect::<Vec<_>>() {
        board.is_legal(cell);
    }
}

#[test]
fn every_instruction_set_gives_the_scalar_numbers() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let instruction_sets = InstructionSet::available();
    assert!(instruction_sets.len() > 1);
    for network in [Network::built_in(), extreme_network(&mut rng)] {
        let crowded = bench::crowded(rules(30, 30, Rule::Freestyle));
        let games = RULES.into_iter().flat_map(|rule| bench::positions(rules(15, 15, rule)));
        for game in games.chain([crowded]) {
            let scalar = fresh_opinion(&network, &game, instruction_sets[0].1);
            for &(name, instructions) in &instruction_sets[1..] {
                assert_eq!(fresh_opinion(&network, &game, instructions), scalar, "{name}");
            }
        }
    }
}

#[test]
fn updates_give_the_numbers_of_a_fresh_board() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for network in [Network::built_in(), extreme_network(&mut rng)] {
        for (name, instructions) in InstructionSet::available() {
            for (rule, (width, height)) in
                RULES.into_iter().zip([(16, 5), (9, 8), (13, 13), (10, 11)])
            {
                let mut game = Game::new(rules(width, height, rule));
                game.play(game.size().center()).unwrap();
                let mut board = Board::new(&game);
                let mut inference = Inference::new(Arc::clone(&network), &board, instructions);
                board.drop_fitted_values();
                for _ in 0..40 {
                    play_or_undo(&mut game, &mut board, &mut rng);
                    let fresh = fresh_opinion(&network, &game, InstructionSet::best());
                    assert_eq!(inference.value(&mut board), fresh.0, "{name}, {rule:?}");
                    assert_eq!(opinion(&mut inference, &mut board), fresh, "{name}, {rule:?}");
                }
            }
        }
    }
}

#[test]
fn a_value_is_the_same_turned_mirrored_or_on_a_larger_board() {
    let value = |game: &Game| fresh_opinion(&Network::built_in(), game, InstructionSet::best()).0;
    let symmetries: [fn(Point) -> Point; 2] =
        [|point| Point::new(point.y, point.x), |point| Point::new(14 - point.x, point.y)];
    for rule in RULES {
        for game in bench::positions(rules(15, 15, rule)) {
            for symmetry in symmetries {
                let mut turned = Game::new(game.rules());
                for (point, _) in game.stones() {
                    turned.play(symmetry(point)).unwrap();
                }
                assert_eq!(value(&turned), value(&game));
            }
        }
        let values = |side| bench::positions(bench::rules(side, rule)).iter().map(value).collect();
        let [large, larger]: [Vec<i32>; 2] = [41, 100].map(values);
        assert_eq!(large, larger);
        assert!(large.iter().any(|&value| value != large[0]));
    }
}

/// `opinions.json` is what the network made of `games.jsonl` before its layers were rounded.
#[test]
fn the_integers_agree_with_the_trained_network() {
    let games = include_str!("../../tests/network/games.jsonl");
    let opinions = include_str!("../../tests/network/opinions.json");
    let opinions: Vec<(f32, Option<f32>)> = serde_json::from_str(opinions).unwrap();
    let mut opinions = opinions.into_iter();
    let mut errors = Vec::new();
    for line in games.lines() {
        let game: TrainingGame = serde_json::from_str(line).unwrap();
        let empty = Board::new(&Game::new(game.rules().unwrap()));
        let mut inference = Inference::new(Network::built_in(), &empty, InstructionSet::best());
        game.for_each_example(0.0, |board, example| {
            let (log_odds, log_probability) = opinions.next().unwrap();
            errors.push(inference.uncached_value(board) as f32 / SCALE as f32 - log_odds);

            let mut moves = Vec::new();
            board.push_moves(&mut moves);
            let mut ratings = vec![0; moves.len()];
            inference.rate(board, &moves, &mut ratings);
            let odds = |&rating: &i32| (rating as f32 / POLICY_SCALE as f32).exp();
            let best = moves.iter().position(|&cell| Some(cell) == example.best);
            let share = best.map(|n| odds(&ratings[n]) / ratings.iter().map(odds).sum::<f32>());
            assert_eq!(share.is_some(), log_probability.is_some());
            if let Some((share, wanted)) = share.zip(log_probability) {
                errors.push(share.ln() - wanted);
            }
        });
    }
    assert!(opinions.next().is_none() && errors.len() > 200);
    let mean = errors.iter().map(|error| error.abs()).sum::<f32>() / errors.len() as f32;
    let worst = errors.iter().fold(0.0, |worst, error| error.abs().max(worst));
    assert!(mean < 0.04 && worst < 0.25, "in log odds the mean error is {mean}, the worst {worst}");
}

#[test]
fn a_cut_padded_or_overflowing_file_is_refused() {
    let file = Network::EMBEDDED;
    let overflowing = [&file[..file.len() - 2], &(LIMIT + 1).to_le_bytes()].concat();
    for bytes in [&[], &file[1..], &file[..file.len() - 1], &[file, &[0, 0]].concat(), &overflowing]
    {
        assert!(Network::from_bytes(bytes).is_err());
    }
}

#[test]
fn a_file_of_other_sizes_is_refused_by_name_and_one_of_version_1_is_read() {
    let mut wide = Network::EMBEDDED.to_vec();
    wide[16] = 64;
    let error = Network::from_bytes(&wide).err().unwrap().to_string();
    assert_eq!(error, "this network has 64 channels, and this Wuzi needs 32");
    let old = [b"wuzi network 1\n\0", &vec![0; 2999370][..]].concat();
    assert_eq!(Network::from_bytes(&old).unwrap().role(Rule::Caro, wuzi_rules::Color::Black), 0);
}

#[test]
fn the_cache_keeps_any_value_and_knows_no_other_position() {
    let cache = Cache::new();
    assert_eq!(cache.get(0), None);
    for value in [-MAX_EVALUATION, -1, 0, MAX_EVALUATION] {
        cache.put(7, value);
        assert_eq!((cache.get(7), cache.get(7 | 1 << 60)), (Some(value), None));
    }
}
