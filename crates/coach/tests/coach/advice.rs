//! Hints and analysis.

use std::time::Duration;

use wuzi_coach as coach;
use wuzi_coach::{AnalysisOptions, AnalysisReport, Attack, BRIEF_ANALYSIS, Reason, chance};
use wuzi_rules::{Direction, Foul, Game, Rule};

use crate::{at, node_clock, played, position, rules};

#[test]
fn hints_give_the_move_and_its_reason() {
    let trap = Reason::SetsTrap { at: at("H8"), foul: Foul::DoubleThree };
    let free = |black, white| position(Rule::Freestyle, black, white);
    for (game, points, reason) in [
        (free("A1 B1 C1 D1", "G8 H8 I8 J8"), "E1", Reason::Wins),
        (free("H3", "H4 H5 H6 H7"), "H8", Reason::BlocksFour(Direction::Down)),
        (free("G9 H6", "G8 H8 I8"), "F8 J8", Reason::BlocksThree(Direction::Across)),
        (free("G8 H8 I8", "A1"), "F8 J8", Reason::Makes(Attack::OpenFour)),
        (free("E8 F8 G8 H10 H11", "D8 C1 D1 E1"), "H8", Reason::Makes(Attack::FourThree)),
        (
            free("E8 F8 G8 H10 H11 I10", "D8 H12 G10 J5 K5 L5"),
            "H8 H9",
            Reason::ForcedWin { moves: 4 },
        ),
        (played(position(Rule::Renju, "F8 G8 H10 H11 C3", "D4 E5 F6"), "pass"), "G7", trap),
        (
            played(Game::new(rules("3", Rule::Freestyle)), "a1 b2 b1"),
            "C13",
            Reason::BlocksFour(Direction::Across),
        ),
    ] {
        let hint = coach::hint(&game, &node_clock()).unwrap();
        assert!(points.split(' ').any(|name| at(name) == hint.point), "{points}: {hint:?}");
        assert_eq!(hint.reason, reason, "{points}");
    }
}

#[test]
fn everything_that_searches_obeys_a_stop() {
    let game = played(Game::new(rules("100", Rule::Caro)), "a1 b2 c2");
    let stop = node_clock();
    let mut reports = 0;
    let options = AnalysisOptions::default();
    coach::analyse(&game, &options, Some(BRIEF_ANALYSIS), 1, &stop, |report| {
        assert_eq!(report.lines.len(), 3);
        assert!(report.lines.is_sorted_by(|a, b| chance(a.score) >= chance(b.score)));
        assert!(report.lines.iter().all(|line| game.check(line.moves[0]).is_ok()));
        reports += 1;
        if reports == 3 {
            stop.stop();
        }
    });
    assert!(reports >= 3);
    assert_eq!(coach::review(&game, Duration::from_secs(3600), 2, &stop, |_| {}), []);
    assert_eq!(coach::hint(&game, &stop), None);
}

#[test]
fn an_analysis_survives_being_encoded() {
    let game = played(Game::new(rules("15", Rule::Freestyle)), "h8 i9");
    let time = Some(Duration::from_millis(10));
    let report = coach::analyse(&game, &AnalysisOptions::default(), time, 1, &node_clock(), |_| {});
    assert!(!report.lines.is_empty());
    let json = serde_json::to_string(&report).unwrap();
    assert_eq!(serde_json::from_str::<AnalysisReport>(&json).unwrap(), report);
}
