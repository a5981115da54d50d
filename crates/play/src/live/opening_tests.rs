//! Opening rules in a live game, as people and the computer play them.

use std::time::Duration;

use wuzi_engine::{Budget, Computer, Level, Stop};
use wuzi_record as record;
use wuzi_record::{Finish, Format, Info, Reader, Record};
use wuzi_rules::*;

use crate::Seat::{First, Second};
use crate::{Action, Event, Expected, LiveGame, Refusal, Who};

fn new_game(opening: Option<OpeningRule>) -> LiveGame {
    let rule =
        if opening.is_none_or(OpeningRule::is_for_renju) { Rule::Renju } else { Rule::Standard };
    let rules = Rules::new(Size::STANDARD, 5, rule).unwrap();
    LiveGame::with_opening_rule(opening, rules, ByColor::from_fn(|_| Who::Human), Info::default())
}

fn point(name: &str) -> Point {
    Size::STANDARD.parse_point(name).unwrap()
}

fn act(game: &mut LiveGame, action: Action) -> Result<Vec<Event>, Refusal> {
    game.apply(game.to_act(), action, Duration::ZERO)
}

fn click(game: &mut LiveGame, points: &str) -> Result<(), Refusal> {
    points.split(' ').try_for_each(|name| act(game, game.action_at(point(name))).map(drop))
}

/// Writes a record in a format, and reads it back.
fn through(record: &Record, format: Format) -> Record {
    let bytes = record::write(std::slice::from_ref(record), format).unwrap().bytes;
    Reader::default().read_bytes(&bytes, None).unwrap().games.remove(0)
}

/// Saves a game in a format, and resumes it between the players that the file names.
fn saved_and_resumed(game: &LiveGame, format: Format) -> LiveGame {
    let record = through(game.record(), format);
    let players = ByColor::from_fn(|color| Who::named_in(&record.info.players[color]));
    LiveGame::resume(record, players)
}

#[test]
fn soosyrv_refuses_what_its_steps_do_not_allow() {
    let game = &mut new_game(Some(OpeningRule::Soosyrv8));
    let breach = |why| Err(Refusal::Opening(why));
    assert_eq!(click(game, "h9"), breach(OpeningRuleError::NotIn(Area::Within(1))));
    assert_eq!(click(game, "h8 h9 h5"), breach(OpeningRuleError::NotIn(Area::Within(5))));
    assert_eq!(click(game, "h7 h6"), breach(OpeningRuleError::DecideFirst));
    act(game, Action::Decide(Decision::Choose(OpeningChoice::Stay))).unwrap();
    click(game, "h6").unwrap();
    assert_eq!(act(game, Action::Decide(Decision::Declare(9))), Err(Refusal::NotNow));
    act(game, Action::Decide(Decision::Declare(2))).unwrap();
    act(game, Action::Decide(Decision::Choose(OpeningChoice::Swap))).unwrap();
    assert_eq!((game.to_act(), game.color_of(Second)), (Second, Color::Black));
    assert_eq!(click(game, "g8 i7"), breach(OpeningRuleError::Mirrors(point("g8"))));
    for early in [Action::Decide(Decision::Confirm), Action::Place(point("a1")), Action::Pass] {
        assert_eq!(act(game, early), Err(Refusal::NotNow));
    }
    assert_eq!(click(game, "g9 j8"), breach(OpeningRuleError::Enough(2)));
    click(game, "g8 j8").unwrap();
    act(game, Action::Decide(Decision::Confirm)).unwrap();
    assert_eq!(click(game, "g8"), breach(OpeningRuleError::NotOffered));
    click(game, "j8").unwrap();
    assert_eq!((game.opening_step(), game.to_act()), (None, First));
    assert!(!game.can_pass(First) && click(game, "a1").is_ok() && game.can_pass(Second));
}

#[test]
fn every_level_plays_every_rule_and_each_step_is_undone_and_resumed() {
    let state = |game: &LiveGame| (game.situation(), game.to_act(), game.color_of(First));
    let budget = Budget { nodes: Some(300), ..Budget::per_move(Duration::from_secs(3600)) };
    let with_each_seed = |rule| (0..12).map(move |seed| (rule, seed));
    for (rule, seed) in OpeningRule::ALL.into_iter().flat_map(with_each_seed) {
        let level = if seed % 2 == 0 { Level::Random } else { Level::ALL[seed / 2] };
        let mut computer = Computer::new(level, Some(seed as u64));
        let mut game = new_game(Some(rule));
        let mut states = Vec::new();
        while game.opening_step().is_some() {
            states.push(state(&game));
            let step = computer.opening_act(&game.situation(), budget, &Stop::default());
            act(&mut game, step.unwrap().into()).unwrap();
            let resumed = saved_and_resumed(&game, Format::Wuzi);
            assert_eq!(state(&resumed), state(&game), "{rule:?} {seed}");
        }
        let end = state(&game);
        let mut resumed = saved_and_resumed(&game, Format::Sgf);
        assert_eq!(state(&resumed), end, "{rule:?} {seed}");
        for before in states.iter().rev() {
            for game in [&mut game, &mut resumed] {
                act(game, Action::Undo).unwrap();
                assert_eq!(state(game), *before, "{rule:?} {seed}");
            }
        }
        while act(&mut game, Action::Redo).is_ok() {}
        assert_eq!(state(&game), end, "{rule:?} {seed}");
    }
}

#[test]
fn two_passes_running_draw_a_game_of_renju() {
    let game = &mut new_game(None);
    click(game, "h8").unwrap();
    act(game, Action::Pass).unwrap();
    click(game, "h9").unwrap();
    act(game, Action::Pass).unwrap();
    let events = act(game, Action::Pass).unwrap();
    assert_eq!(events, [Event::Passed(First), Event::Ended(Finish::OnBoard(Outcome::Drawn))]);
    assert_eq!(through(game.record(), Format::Wuzi).result().unwrap().winner, None);
    assert_eq!(click(game, "a1"), Err(IllegalMoveError::GameOver.into()));
    act(game, Action::Undo).unwrap();
    assert_eq!(game.expects(), Expected::Stone(First));

    let gomoku =
        &mut LiveGame::new(Rules::GOMOKU, ByColor::from_fn(|_| Who::Human), Info::default());
    assert_eq!(act(gomoku, Action::Pass), Err(Refusal::NotNow));
}

#[test]
fn master_takes_the_better_side_and_varies_its_openings() {
    let budget = Budget { nodes: Some(6000), ..Budget::per_move(Duration::from_secs(3600)) };
    let plan = |game: &LiveGame, seed| {
        Computer::new(Level::Master, Some(seed)).opening_plan(
            &game.situation(),
            budget,
            &Stop::default(),
        )
    };
    for (stones, choice) in [("h8 a1 h9", OpeningChoice::Swap), ("a1 h8 o15", OpeningChoice::Stay)]
    {
        let game = &mut new_game(Some(OpeningRule::Swap));
        click(game, stones).unwrap();
        assert_eq!(plan(game, 0), [OpeningAction::Decide(Decision::Choose(choice))]);
    }
    let plans: Vec<_> = (0..3).map(|seed| plan(&new_game(Some(OpeningRule::Rif)), seed)).collect();
    assert!(plans[0].len() == 3 && plans.iter().any(|plan| *plan != plans[0]));
}

#[test]
fn with_no_opening_rule_every_level_opens_renju_in_the_centre() {
    let game = new_game(None);
    for level in Level::ALL {
        for seed in 0..4 {
            let mut computer = Computer::new(level, Some(seed));
            let first = computer.choose_move(game.game(), Budget::default(), &Stop::default());
            assert_eq!(first, Some(point("h8")));
        }
    }
}

fn resumed(sgf: &str) -> LiveGame {
    let record = Reader::default().read_bytes(sgf.as_bytes(), None).unwrap().games.remove(0);
    LiveGame::resume(record, ByColor { black: Who::Human, white: Who::Level(Level::Club) })
}

#[test]
fn another_programs_record_is_resumed_for_what_it_shows() {
    const FOUR: &str = ";B[hh];W[ig];B[jf];W[ih]";
    let game = resumed("(;RU[renju]CHOICES[swap];B[hh])");
    assert!(game.is_human(game.seat_of(Color::Black)));
    let game = resumed(&format!("(;RU[Taraguchi-10]OFFERS[aa][ab]{FOUR})"));
    assert_eq!(game.opening_step(), Some(Step::Offer(10)));
    let game = resumed(&format!("(;RU[Soosyrv-8]OFFERS[aa][ab]{FOUR};B[ac])"));
    assert_eq!(game.opening().count, Some(3));

    let game = &mut resumed(&format!("(;RU[RIF]OFFERS[aa]{FOUR})"));
    click(game, "a15 c3 d5").unwrap();
    act(game, Action::Decide(Decision::Confirm)).unwrap();
    assert_eq!(through(game.record(), Format::Sgf).offers(), ["c3", "d5"].map(point));
}

#[test]
fn a_step_leaves_time_for_the_rest_of_its_turn() {
    let info =
        Info { clock: Some(Clock::new(TimeControl::PerMove { seconds: 2 })), ..Info::default() };
    let time = |rule| {
        let people = ByColor::from_fn(|_| Who::Human);
        LiveGame::with_opening_rule(rule, Rules::GOMOKU, people, info.clone()).budget().time()
    };
    assert!(time(Some(OpeningRule::Swap2)) <= time(None) / 2);
}
