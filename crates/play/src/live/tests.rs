//! Swaps, clocks, draws and undo in a live game.

use std::time::Duration;

use jiff::ZonedDateTime;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use wuzi_engine::Level;
use wuzi_record as record;
use wuzi_record::{EndingReason, Finish, Format, Info, Player, Reader};
use wuzi_rules::*;

use crate::Seat::{self, First, Second};
use crate::{Action, Event, Expected, LiveGame, Refusal, Who};

const FISCHER: TimeControl = TimeControl::Total { seconds: 100, increment: 2 };

fn seconds(n: u64) -> Duration {
    Duration::from_secs(n)
}

fn people() -> ByColor<Who> {
    ByColor::from_fn(|_| Who::Human)
}

fn against_club() -> ByColor<Who> {
    ByColor { black: Who::Human, white: Who::Level(Level::Club) }
}

fn place(game: &mut LiveGame, points: &str, now: u64) {
    for name in points.split(' ') {
        let point = game.game().size().parse_point(name).unwrap();
        game.apply(game.to_act(), Action::Place(point), seconds(now)).unwrap();
    }
}

fn act(game: &mut LiveGame, seat: Seat, action: Action) -> Vec<Event> {
    game.apply(seat, action, Duration::ZERO).unwrap()
}

fn times(game: &LiveGame) -> [Option<Duration>; 2] {
    Seat::BOTH.map(|seat| game.info().clock.map(|clock| clock.left[game.color_of(seat)]))
}

#[test]
fn a_swap_moves_colours_and_no_name_clock_or_score() {
    let named = |name: &str| Player { name: name.into(), ..Player::default() };
    let info = Info {
        players: ByColor { black: named("Ann"), white: named("Bo") },
        series: ByColor { black: 3, white: 1 },
        clock: Some(Clock::new(FISCHER)),
        ..Info::default()
    };
    let swap2 = Some(OpeningRule::Swap2);
    let mut game = LiveGame::with_opening_rule(swap2, Rules::GOMOKU, people(), info);
    game.run_clock(true, seconds(0));
    place(&mut game, "h8 h9 j10", 10);
    assert_eq!(game.expects(), Expected::Choice(Second));
    assert_eq!(game.opening_step().unwrap().choices().count(), 3);
    let take_black = Action::Decide(Decision::Choose(OpeningChoice::Swap));
    assert_eq!(game.apply(First, take_black, seconds(10)), Err(Refusal::NotNow));
    game.apply(Second, take_black, seconds(40)).unwrap();

    assert_eq!((game.color_of(First), game.expects()), (Color::White, Expected::Stone(First)));
    assert_eq!(game.info().players.white.name, "Ann");
    assert_eq!(Seat::BOTH.map(|seat| game.score(seat)), [3, 1]);
    assert_eq!(times(&game), [Some(seconds(92)), Some(seconds(72))]);
    assert_eq!(game.next_game().info().players.black.name, "Ann");
}

#[test]
fn time_counts_only_while_the_clock_runs_and_a_late_move_loses() {
    let info = Info { clock: Some(Clock::new(FISCHER)), ..Info::default() };
    let mut game = LiveGame::new(Rules::GOMOKU, people(), info);
    game.run_clock(true, seconds(1000));
    game.apply(First, Action::Pause, seconds(1030)).unwrap();
    game.apply(First, Action::Resume, seconds(2000)).unwrap();
    game.run_clock(false, seconds(2010));
    assert_eq!(game.run_clock(true, seconds(3000)), None);
    assert_eq!(times(&game)[0], Some(seconds(60)));

    let late = game.apply(First, Action::Place(Point::new(7, 7)), seconds(3060)).unwrap();
    let [Event::Ended(Finish::Declared(ending))] = late[..] else { panic!("{late:?}") };
    assert_eq!((ending.reason, ending.winner), (EndingReason::Time, Some(Color::White)));
    assert_eq!(game.game().stone_count(), 0);
}

#[test]
fn a_foul_is_refused_unless_the_game_is_strict() {
    let rules = Rules::new(Size::STANDARD, 5, Rule::Renju).unwrap();
    let foul = Action::Place(Point::new(7, 7));
    for strict in [false, true] {
        let mut game = LiveGame::new(rules, people(), Info { strict, ..Info::default() });
        place(&mut game, "f8 a1 g8 a3 h9 a5 h10 a7", 0);
        let refusal = Refusal::Illegal(IllegalMoveError::Forbidden(Foul::DoubleThree));
        assert_eq!(game.apply(First, foul, Duration::ZERO).err(), (!strict).then_some(refusal));
        assert_eq!(game.score(Second), u32::from(strict));
    }
}

#[test]
fn only_the_other_seat_accepts_a_draw_and_a_move_declines_it() {
    let mut game = LiveGame::new(Rules::GOMOKU, people(), Info::default());
    assert_eq!(act(&mut game, Second, Action::OfferDraw), [Event::DrawOffered(Second)]);
    assert_eq!(game.apply(Second, Action::AcceptDraw, Duration::ZERO), Err(Refusal::NotNow));
    assert_eq!(act(&mut game, First, Action::Place(Point::new(0, 0)))[1], Event::DrawDeclined);
    assert_eq!(game.apply(First, Action::AcceptDraw, Duration::ZERO), Err(Refusal::NotNow));
    act(&mut game, Second, Action::OfferDraw);
    act(&mut game, First, Action::AcceptDraw);
    assert_eq!(game.finish().map(Finish::winner), Some(None));
}

#[test]
fn undo_against_the_computer_goes_back_to_the_players_turn() {
    let mut game = LiveGame::new(Rules::GOMOKU, against_club(), Info::default());
    place(&mut game, "h8 h9 i8 i9 j8", 0);
    for stones in [4, 2, 0] {
        act(&mut game, First, Action::Undo);
        assert_eq!((game.game().stone_count(), game.expects()), (stones, Expected::Stone(First)));
    }
    assert_eq!(game.apply(First, Action::Undo, Duration::ZERO), Err(Refusal::NotNow));
}

#[test]
fn a_finished_game_keeps_its_id_and_its_help_until_play_goes_another_way() {
    let mut game = LiveGame::new(Rules::GOMOKU, against_club(), Info::default());
    game.info_mut().id = Some(7);
    place(&mut game, "h8 h9", 0);
    for action in [Action::Resign, Action::Undo, Action::Redo] {
        act(&mut game, First, action);
    }
    assert_eq!((game.info().id, game.info().used_undo), (Some(7), false));
    act(&mut game, First, Action::Undo);
    game.identify(ZonedDateTime::now);
    assert_eq!(game.info().id, None);
    act(&mut game, First, Action::Resign);
    assert_eq!((game.info().id, game.info().used_undo), (Some(7), true));
    act(&mut game, First, Action::Undo);
    place(&mut game, "a1", 0);
    game.identify(ZonedDateTime::now);
    assert!(game.info().id.is_some_and(|id| id != 7) && game.former_id() == Some(7));
}

#[test]
fn a_game_won_on_the_board_does_not_lend_its_id_to_a_resignation_in_place_of_its_last_move() {
    let mut game = LiveGame::new(Rules::GOMOKU, people(), Info { id: Some(7), ..Info::default() });
    place(&mut game, "h8 a1 i8 a3 j8 a5 k8 a7 l8", 0);
    act(&mut game, First, Action::Undo);
    act(&mut game, First, Action::Resign);
    assert_eq!(game.info().id, None);
}

#[test]
fn the_computer_has_time_for_a_full_board_at_the_shortest_total_time() {
    let rules = Rules::new(Size::new(30, 30).unwrap(), 5, Rule::Freestyle).unwrap();
    let clock = Some(Clock::new(TimeControl::Total { seconds: 60, increment: 0 }));
    let mut game = LiveGame::new(rules, people(), Info { clock, ..Info::default() });
    let mut now = Duration::ZERO;
    game.run_clock(true, now);
    // A pattern with no three in a row. Each move takes all its time, and a little more.
    let points = |side: u8| rules.size().points().filter(move |p| (p.x / 2 + p.y) % 2 == side);
    for point in points(0).zip(points(1)).flat_map(<[Point; 2]>::from) {
        now += game.budget().time().max(Duration::from_millis(3));
        game.apply(game.to_act(), Action::Place(point), now).unwrap();
    }
    assert_eq!(game.finish(), Some(Finish::OnBoard(Outcome::Drawn)));
}

/// What undo must bring back.
#[derive(Clone, Debug, PartialEq)]
struct Snapshot {
    position: Game,
    finish: Option<Finish>,
    to_act: Seat,
    first_color: Color,
    times: [Option<Duration>; 2],
}

fn snapshot(game: &LiveGame) -> Snapshot {
    Snapshot {
        position: game.game().clone(),
        finish: game.finish(),
        to_act: game.to_act(),
        first_color: game.color_of(First),
        times: times(game),
    }
}

fn random_game(dice: &mut Xoshiro256PlusPlus) -> LiveGame {
    let size = Size::new(dice.random_range(5..8), dice.random_range(5..8)).unwrap();
    let rules = Rules::new(size, 5, *Rule::ALL.choose(dice).unwrap()).unwrap();
    let controls = [None, Some(FISCHER), Some(TimeControl::PerMove { seconds: 8 })];
    let clock = controls.choose(dice).unwrap().map(Clock::new);
    let opening_rule = dice.random_bool(0.6).then_some(OpeningRule::Swap2);
    let info = Info { clock, strict: dice.random(), ..Info::default() };
    let kinds = [Who::Human, Who::Human, Who::Level(Level::Club)];
    let players = ByColor::from_fn(|_| kinds.choose(dice).unwrap().clone());
    LiveGame::with_opening_rule(opening_rule, rules, players, info)
}

fn random_action(dice: &mut Xoshiro256PlusPlus) -> Action {
    use Action::*;
    match dice.random_range(0..20) {
        0..13 => Place(Point::new(dice.random_range(0..8), dice.random_range(0..8))),
        13..15 => Decide(Decision::Choose(*OpeningChoice::ALL.choose(dice).unwrap())),
        15..19 => *[Undo, Undo, Redo, Redo, Resume].choose(dice).unwrap(),
        _ => *[Resign, Forfeit, OfferDraw, AcceptDraw, DeclineDraw, Pause, Pass]
            .choose(dice)
            .unwrap(),
    }
}

#[test]
fn any_run_of_actions_leaves_a_legal_game_and_undo_restores_clocks_and_seats() {
    let mut undone = 0;
    let mut swapped = 0;
    let mut ended = 0;
    for seed in 0..120 {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = random_game(&mut dice);
        let players = Seat::BOTH.map(|seat| game.who(seat).clone());
        // These are the game's states so far, and then those that redo can reach.
        let mut states = vec![snapshot(&game)];
        let mut at = 0;
        let mut now = Duration::ZERO;
        game.run_clock(true, now);
        for _ in 0..150 {
            now += Duration::from_millis(dice.random_range(0..2000));
            let seat = if dice.random_bool(0.85) { game.to_act() } else { !game.to_act() };
            let action = serde_json::to_string(&random_action(&mut dice)).unwrap();
            let before = game.game().clone();
            match game.apply(seat, serde_json::from_str(&action).unwrap(), now).as_deref() {
                Ok([Event::Undone, ..]) => {
                    let found = states[..at].iter().rposition(|state| *state == snapshot(&game));
                    at = found.unwrap_or_else(|| panic!("seed {seed}"));
                    undone += 1;
                }
                Ok([Event::Redone, ..]) => {
                    let found = states[at + 1..].iter().position(|state| *state == snapshot(&game));
                    at += 1 + found.unwrap_or_else(|| panic!("seed {seed}"));
                }
                Ok(
                    [
                        Event::Placed(..) | Event::Passed(_) | Event::Decided(..) | Event::Ended(_),
                        ..,
                    ],
                ) => {
                    at += 1;
                    states.splice(at.., [snapshot(&game)]);
                }
                _ => assert_eq!(*game.game(), before, "seed {seed}"),
            }
            assert_eq!(game.record().final_position(), *game.game(), "seed {seed}");
            assert_eq!(Seat::BOTH.map(|seat| game.who(seat).clone()), players, "seed {seed}");
            swapped += usize::from(game.color_of(First) == Color::White);
            ended += usize::from(game.finish().is_some());
        }
        assert_resumes_and_undoes_alike(game, now, seed);
    }
    assert!(undone > 500 && swapped > 500 && ended > 500, "{undone} {swapped} {ended}");
}

/// Checks that a game is the same once it is saved and resumed, and undoes to the same positions.
fn assert_resumes_and_undoes_alike(mut game: LiveGame, now: Duration, seed: u64) {
    let file = record::write(&[game.record().clone()], Format::Wuzi).unwrap().bytes;
    let mut opened = Reader::default().read_bytes(&file, None).unwrap();
    assert!(opened.warnings.is_empty(), "seed {seed}");
    let by_color = ByColor::from_fn(|color| game.who(game.seat_of(color)).clone());
    let mut resumed = LiveGame::resume(opened.games.remove(0), by_color);
    assert_eq!(snapshot(&resumed), snapshot(&game), "seed {seed}");
    while game.apply(First, Action::Undo, now).is_ok() {
        act(&mut resumed, First, Action::Undo);
        assert_eq!((resumed.game(), resumed.to_act()), (game.game(), game.to_act()));
        assert_eq!(resumed.color_of(First), game.color_of(First), "seed {seed}");
        // A record keeps no clock for the steps of an opening.
        if game.record().opening_rule().is_none() {
            assert_eq!(times(&resumed), times(&game), "seed {seed}");
        }
    }
}
