//! A review costs as much for each move of a long game as for each of a short one.

use std::time::Duration;

use wuzi_coach as coach;
use wuzi_engine::Stop;
use wuzi_rules::{Color, Game, Point, Rule, Rules};

/// This thread's user time, in clock ticks.
fn user_time() -> u64 {
    let stat = std::fs::read_to_string("/proc/thread-self/stat").unwrap();
    let (_, after_name) = stat.rsplit_once(") ").unwrap();
    after_name.split(' ').nth(11).unwrap().parse().unwrap()
}

/// Returns the user time for so many reviews, each of whose searches gets a few nodes.
fn cost(game: &Game, times: usize) -> u64 {
    let started = user_time();
    for _ in 0..times {
        let stop = Stop::with_node_clock(Duration::from_micros(50), Duration::MAX);
        let reviews = coach::review(game, Duration::from_millis(1), 1, &stop, |_| {});
        assert_eq!(reviews.len(), game.moves().len());
    }
    user_time() - started
}

/// Takes the least of so many tries, as other programs slow this one's use of memory.
fn assert_costs_ten_times(tries: usize, game_of: impl Fn(usize) -> Game) {
    // The first search builds the engine's tables.
    cost(&game_of(2), 1);
    let least = |game: Game, times| (0..tries).map(|_| cost(&game, times)).min().unwrap();
    let short = least(game_of(1_000), 10);
    let long = least(game_of(10_000), 1);
    let ratio = 10.0 * long as f64 / short as f64;
    println!("10,000 moves took {long} ticks, which is {ratio:.1} times what 1,000 took");
    assert!(ratio < 16.0);
}

fn empty(size: &str) -> Game {
    Game::new(Rules::new(size.parse().unwrap(), 5, Rule::Freestyle).unwrap())
}

#[test]
#[ignore = "it takes minutes"]
fn ten_times_the_stones_cost_about_ten_times_as_much() {
    assert_costs_ten_times(1, |moves| {
        let mut game = empty("100");
        // No line of this pattern has three stones of a colour in a row.
        let color = |point: &Point| Color::BOTH[usize::from(point.x / 2 + point.y) % 2];
        let (black, white): (Vec<_>, Vec<_>) =
            game.size().points().partition(|point| color(point) == Color::Black);
        for point in black.into_iter().zip(white).flat_map(<[Point; 2]>::from).take(moves) {
            game.play(point).unwrap();
        }
        game
    });
}

#[test]
fn ten_times_the_passes_cost_about_ten_times_as_much() {
    assert_costs_ten_times(5, |moves| {
        let mut game =
            Game::new(Rules::with_default_line("3".parse().unwrap(), Rule::Freestyle).unwrap());
        game.play(game.size().center()).unwrap();
        for _ in 1..moves {
            game.pass().unwrap();
        }
        game
    });
}
