//! Whole tournaments with random results. `WUZI_EVENTS=1000` plays more of them.

use std::collections::HashSet;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use wuzi_tournament::{Board, Outcome, Player, Round, System, Tournament};

/// The opponent of a player who has a bye.
const BYE: Player = usize::MAX;

fn pairs(round: &Round) -> Vec<[Player; 2]> {
    let games = round.boards.iter().map(|it| [it.black.min(it.white), it.black.max(it.white)]);
    games.chain(round.byes.iter().map(|&player| [player, BYE])).collect()
}

fn met(tournament: &Tournament) -> HashSet<[Player; 2]> {
    tournament.rounds.iter().flat_map(pairs).collect()
}

/// Tries every pairing of players who are in order, for one that has no repeat.
fn can_avoid_repeats(players: &[Player], met: &HashSet<[Player; 2]>) -> bool {
    let Some((&first, others)) = players.split_first() else { return true };
    others.iter().any(|&opponent| {
        let rest: Vec<Player> = others.iter().copied().filter(|&it| it != opponent).collect();
        !met.contains(&[first, opponent]) && can_avoid_repeats(&rest, met)
    })
}

/// Pairs and plays one round, and returns it.
fn play(tournament: &mut Tournament, present: &[Player], rng: &mut SmallRng) -> Option<Round> {
    let mut round = tournament.pair(present, rng)?;
    let mut seated: Vec<Player> = pairs(&round).concat();
    seated.retain(|&player| player != BYE);
    seated.sort_unstable();
    assert_eq!(seated, present);
    let results = [Outcome::Black, Outcome::Black, Outcome::White, Outcome::White, Outcome::Draw];
    for board in &mut round.boards {
        board.result = results.choose(rng).copied();
    }
    tournament.rounds.push(round.clone());
    Some(round)
}

fn black_surplus(tournament: &Tournament, player: Player) -> i32 {
    let boards = tournament.rounds.iter().flat_map(|round| &round.boards);
    boards.map(|board| i32::from(board.black == player) - i32::from(board.white == player)).sum()
}

#[test]
fn a_swiss_with_absences_has_no_repeat_that_the_round_could_avoid() {
    let events = std::env::var("WUZI_EVENTS").map_or(24, |count| count.parse().unwrap());
    let [mut rounds_played, mut forced] = [0, 0];
    for seed in 0..events {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let size = rng.random_range(5..=if seed % 4 == 0 { 200 } else { 16 });
        let rounds = rng.random_range(3..=9);
        let mut tournament = Tournament::new(System::Swiss { rounds });
        while tournament.rounds.len() < rounds {
            let mut present: Vec<Player> = (0..size).filter(|_| rng.random_bool(0.9)).collect();
            let before = met(&tournament);
            let Some(round) = play(&mut tournament, &present, rng) else { continue };
            rounds_played += 1;
            assert_eq!(round.byes.len(), present.len() % 2);
            if pairs(&round).iter().any(|pair| before.contains(pair)) {
                present.extend(round.byes.iter().map(|_| BYE));
                assert!(!can_avoid_repeats(&present, &before), "seed {seed}");
                forced += 1;
            }
        }
    }
    println!("{events} events, {rounds_played} rounds, {forced} with an unavoidable repeat");
}

#[test]
fn a_small_swiss_can_go_on_until_everyone_has_met() {
    for seed in 0..60 {
        let rng = &mut SmallRng::seed_from_u64(seed);
        let present: Vec<Player> = (0..5 + seed as usize % 6).collect();
        let rounds = present.len().next_multiple_of(2) - 1;
        let mut tournament = Tournament::new(System::Swiss { rounds });
        while play(&mut tournament, &present, rng).is_some() {}
        assert_eq!(met(&tournament).len(), rounds * (rounds + 1) / 2, "seed {seed}");
    }
}

#[test]
fn in_a_swiss_equal_scores_meet_and_colours_balance() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let present: Vec<Player> = (0..61).collect();
    let mut tournament = Tournament::new(System::Swiss { rounds: 7 });
    for _ in 0..7 {
        let table = tournament.standings(&present);
        let points = |player| table.iter().find(|line| line.player == player).unwrap().points;
        let round = play(&mut tournament, &present, rng).unwrap();
        let gaps = round.boards.iter().map(|it| (points(it.black) - points(it.white)).abs());
        let spread = table[0].points - table[60].points;
        assert!(gaps.sum::<f64>() <= spread + 1.0);
        assert!(points(round.byes[0]) <= table[58].points);
    }
    let surpluses = present.iter().map(|&player| black_surplus(&tournament, player).abs());
    let uneven: Vec<i32> = surpluses.filter(|&surplus| surplus > 1).collect();
    assert!(uneven.len() <= 3 && uneven.iter().all(|&surplus| surplus <= 2), "{uneven:?}");
}

#[test]
fn a_round_robin_takes_the_fewest_rounds_and_balances_colours() {
    let rng = &mut SmallRng::seed_from_u64(2);
    for size in 2..=17 {
        let present: Vec<Player> = (0..size).collect();
        let mut tournament = Tournament::new(System::RoundRobin);
        let rounds = size.next_multiple_of(2) - 1;
        for played in 0..rounds {
            assert_eq!(tournament.rounds_left(&present), rounds - played, "{size}");
            play(&mut tournament, &present, rng).unwrap();
        }
        assert_eq!(tournament.pair(&present, rng), None);
        assert_eq!(met(&tournament).len(), rounds * (rounds + 1) / 2);
        assert!(present.iter().all(|&player| black_surplus(&tournament, player).abs() <= 1));
    }
}

#[test]
fn a_latecomer_to_a_round_robin_meets_everyone_and_byes_favour_nobody() {
    let rng = &mut SmallRng::seed_from_u64(3);
    for size in 4..=9 {
        let everyone: Vec<Player> = (0..size).collect();
        let mut tournament = Tournament::new(System::RoundRobin);
        for _ in 0..2 {
            play(&mut tournament, &everyone[1..], rng).unwrap();
        }
        while play(&mut tournament, &everyone, rng).is_some() {}
        let boards = || tournament.rounds.iter().flat_map(|round| &round.boards);
        assert_eq!(boards().count(), size * (size - 1) / 2);
        assert_eq!(met(&tournament).iter().filter(|pair| pair[1] != BYE).count(), boards().count());
        for line in tournament.standings(&everyone) {
            let scored = |board: &Board| {
                let [black, white] = board.result.unwrap().points();
                black * f64::from(board.black == line.player)
                    + white * f64::from(board.white == line.player)
            };
            assert_eq!(line.points, boards().map(scored).sum::<f64>() + 1.0, "{size}");
        }
    }
}

#[test]
fn ties_are_broken_by_buchholz_or_by_sonneborn_berger() {
    let round = |games: [(Player, Player, Outcome); 2], bye| {
        let boards = games.map(|(black, white, it)| Board { black, white, result: Some(it) });
        Round { boards: boards.into(), byes: vec![bye] }
    };
    let rounds = vec![
        round([(0, 1, Outcome::Black), (2, 3, Outcome::Draw)], 4),
        round([(4, 0, Outcome::Black), (1, 2, Outcome::White)], 3),
    ];
    let table = |system| {
        let lines = Tournament { system, rounds: rounds.clone() }.standings(&[0, 1, 2, 3, 4, 5, 6]);
        Vec::from_iter(
            lines.iter().map(|it| (it.place, it.player, it.points, it.tie_break(system))),
        )
    };
    let swiss = [(1, 4, 2.0, 1.0), (2, 2, 1.5, 1.5), (2, 3, 1.5, 1.5), (4, 0, 1.0, 2.0)];
    assert_eq!(table(System::Swiss { rounds: 3 })[..4], swiss);
    assert_eq!(table(System::Swiss { rounds: 3 })[4..6], [(5, 1, 0.0, 2.5), (6, 5, 0.0, 0.0)]);
    let robin = [(1, 4, 2.0, 1.0), (2, 2, 1.5, 0.75), (2, 3, 1.5, 0.75), (4, 0, 1.0, 0.0)];
    assert_eq!(table(System::RoundRobin)[..4], robin);
}
