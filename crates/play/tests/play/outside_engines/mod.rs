//! Wuzi as the host of outside engines, most of which misbehave.

mod fixtures;
mod mocks;

use std::thread;
use std::time::Duration;

use wuzi_engine::{Budget, Stop};
use wuzi_play::gomocup::EngineError;
use wuzi_play::{Action, LiveGame, Player, Seat, Who};
use wuzi_record::Info;
use wuzi_rules::{ByColor, Color, Game, IllegalMoveError, OpeningRule, Point, Rule, Rules};

use self::fixtures::{AMPLE, ask, game, set_up};
use self::mocks::{is_running, log_of, mock};

/// Asks for an hour's thought, and stops it soon after `has_started` holds.
fn ask_and_stop(
    player: &mut Player,
    game: &Game,
    has_started: impl Fn() -> bool + Sync,
) -> Result<Option<Point>, EngineError> {
    let stop = Stop::default();
    thread::scope(|scope| {
        scope.spawn(|| {
            while !has_started() {
                thread::sleep(Duration::from_millis(5));
            }
            thread::sleep(Duration::from_millis(200));
            stop.stop();
        });
        player.choose_move(game, Budget::per_move(Duration::from_secs(3600)), &stop)
    })
}

#[test]
fn each_error_is_named_and_ends_the_process() {
    let game = game("15", Rule::Caro, "h8");
    for (name, error) in [
        ("hangs", EngineError::Hung),
        ("crashes", EngineError::Crashed),
        ("floods", EngineError::Flooded),
        ("endless-line", EngineError::Flooded),
        ("occupied", EngineError::IllegalMove { x: 7, y: 7, why: IllegalMoveError::Occupied }),
        ("off-board", EngineError::IllegalMove { x: 15, y: -1, why: IllegalMoveError::OffBoard }),
        ("no-board", EngineError::Refused("only 20".into())),
        ("refuses-and-quits", EngineError::Refused("too large".into())),
        ("no-weights", EngineError::Refused("no weights".into())),
        ("no-caro", EngineError::Refused("Unknown rule id".into())),
    ] {
        let mut player = mock(name);
        let budget =
            if error == EngineError::Hung { Budget::per_move(Duration::ZERO) } else { AMPLE };
        assert_eq!(player.choose_move(&game, budget, &Stop::default()), Err(error), "{name}");
        assert!(!is_running(name), "{name}");
    }
}

#[test]
fn a_later_move_can_be_refused_too() {
    let mut player = mock("gives-up");
    assert_eq!(ask(&mut player, &game("15", Rule::Freestyle, "h8")), Ok(Some(Point::new(0, 0))));
    let answer = ask(&mut player, &game("15", Rule::Freestyle, "h8 a15 i8"));
    assert_eq!(answer, Err(EngineError::Refused("out of memory".into())));
}

#[test]
fn an_engine_that_complains_of_info_or_about_still_plays() {
    for name in ["no-info", "no-about"] {
        let mut player = mock(name);
        for (moves, y) in [("h8", 0), ("h8 a15 i8", 1)] {
            let answer = ask(&mut player, &game("15", Rule::Freestyle, moves));
            assert_eq!(answer, Ok(Some(Point::new(0, y))), "{name}");
        }
    }
}

#[test]
fn a_stop_gets_away_from_an_engine_that_does_not_even_read() {
    // More stones than a pipe holds, and no five among them.
    let rules = game("100", Rule::Freestyle, "").rules();
    let color = |p: Point| Color::BOTH[usize::from(p.x / 2 + p.y) % 2];
    let stones = rules.size().points().skip(1).map(|point| (point, color(point)));
    let game = Game::with_setup(rules, stones, Color::Black).unwrap();
    assert_eq!(game.outcome(), None);
    let has_started = || !log_of("deaf").is_empty();
    assert_eq!(ask_and_stop(&mut mock("deaf"), &game, has_started), Ok(None));
    assert!(!is_running("deaf"));
}

#[test]
fn noise_lone_returns_and_suggestions_are_understood() {
    let mut player = mock("chatty");
    assert_eq!(ask(&mut player, &game("15", Rule::Renju, "h8")), Ok(Some(Point::new(2, 2))));
    assert!(is_running("chatty"));
    drop(player);
    assert!(!is_running("chatty"));
}

#[test]
fn a_new_position_gets_restart_and_stones_in_play_order() {
    let mut player = mock("logs");
    for moves in ["h8", "h8 a15 i8", "h8 g7 i8"] {
        ask(&mut player, &game("15", Rule::Freestyle, moves)).unwrap();
    }
    drop(player);
    let log = log_of("logs");
    let commands = log.lines().filter(|line| !line.starts_with("INFO") && *line != "ABOUT");
    assert_eq!(
        commands.collect::<Vec<_>>().join(" "),
        "START 15 BOARD 7,7,2 DONE TURN 8,7 RESTART BOARD 7,7,2 6,8,1 8,7,2 DONE END"
    );
}

#[test]
fn stones_that_were_set_up_alternate_from_black() {
    use Color::{Black, White};
    let mut player = mock("logs-setup");
    for (colors, to_move) in
        [([White, White, Black, Black], Black), ([White, Black, Black, Black], White)]
    {
        let stones = (1..).map(|x| Point::new(x, 1)).zip(colors);
        ask(&mut player, &Game::with_setup(Rules::GOMOKU, stones, to_move).unwrap()).unwrap();
    }
    let log = log_of("logs-setup");
    let stones: Vec<_> = log.lines().filter(|line| line.contains(',')).collect();
    assert_eq!(stones.join(" "), "3,1,1 1,1,2 4,1,1 2,1,2 2,1,2 3,1,2 1,1,1 4,1,2");
}

#[test]
fn uneven_stones_are_sent_only_where_the_colour_cannot_be_mistaken() {
    let mut plain = mock("logs-uneven");
    for (own, others) in [("b1", "c1"), ("", ""), ("b1", "c1 d1 e1")] {
        let game = set_up(Rule::Renju, Color::White, own, others);
        assert_eq!(ask(&mut plain, &game), Err(EngineError::UnevenStones));
    }
    // The colours are alike in freestyle, so White can be said to have begun.
    let even = set_up(Rule::Freestyle, Color::White, "b15", "c15");
    let head_start = set_up(Rule::Freestyle, Color::White, "b15 c15 d15", "e15");
    for game in [&even, &head_start] {
        ask(&mut plain, game).unwrap();
    }
    let log = log_of("logs-uneven");
    let stones: Vec<_> = log.lines().filter(|line| line.contains(',')).collect();
    assert_eq!(stones.join(" "), "1,0,1 2,0,2 1,0,1 2,0,1 3,0,1 4,0,2");

    let mut by_order = mock("by-order");
    assert_eq!(ask(&mut by_order, &even), Ok(Some(Point::new(0, 0))));
    assert_eq!(ask(&mut by_order, &head_start), Err(EngineError::UnevenStones));
}

#[test]
fn an_engine_is_killed_no_sooner_than_a_second_after_end() {
    let mut player = mock("lingers");
    ask(&mut player, &game("15", Rule::Freestyle, "h8")).unwrap();
    let ended = std::time::Instant::now();
    drop(player);
    // A busy machine can only make it longer.
    assert!(ended.elapsed() >= Duration::from_secs(1));
    assert!(!is_running("lingers"));
}

#[test]
fn nothing_that_matters_is_sent_until_the_engine_listens() {
    let mut player = mock("drops");
    for moves in ["h8", "h8 a15 i8"] {
        ask(&mut player, &game("15", Rule::Freestyle, moves)).unwrap();
    }
    let log = log_of("drops");
    assert_eq!(log.matches("INFO timeout_turn").count(), 2);
}

/// Returns a game of Swap2 in which the first three stones are down.
fn swap2_after_three() -> LiveGame {
    let people = ByColor::from_fn(|_| Who::Human);
    let swap2 = Some(OpeningRule::Swap2);
    let mut game = LiveGame::with_opening_rule(swap2, Rules::GOMOKU, people, Info::default());
    for x in 6..9 {
        game.apply(Seat::First, Action::Place(Point::new(x, 7)), Duration::ZERO).unwrap();
    }
    game
}

/// Lets a player act until it is the other seat's turn.
fn take_turn(player: &mut Player, game: &mut LiveGame) {
    let seat = game.to_act();
    while game.to_act() == seat {
        let action = player.act(&game.situation(), AMPLE, &Stop::default()).unwrap().unwrap();
        game.apply(seat, action, Duration::ZERO).unwrap();
    }
    assert!(!player.has_stand_in());
}

#[test]
fn one_answer_to_swap2board_gives_the_choice_and_its_stones() {
    for (name, color, stones) in [
        ("takes-black", Color::Black, 3),
        ("takes-white", Color::White, 4),
        ("adds-two", Color::White, 5),
    ] {
        let mut game = swap2_after_three();
        take_turn(&mut mock(name), &mut game);
        assert_eq!((game.color_of(Seat::Second), game.game().stone_count()), (color, stones));
        assert_eq!(log_of(name).matches("DONE").count(), 1, "{name}");
    }

    // After five stones, `SWAP` still takes Black, which the opener has already.
    let mut game = swap2_after_three();
    take_turn(&mut mock("adds-two"), &mut game);
    take_turn(&mut mock("takes-black"), &mut game);
    assert_eq!((game.color_of(Seat::First), game.opening_step()), (Color::Black, None));
}
