//! What the pages show and say is true.

use wuzi_engine::{Limits, Query, Searcher, Stop};
use wuzi_rules::{Color, Game, NamedOpening, Rules};
use wuzi_words::{Language, Words};

use super::facts::Proofs;
use crate::exercises::lesson::drawn_line::points_between;
use crate::exercises::lesson::rows_of;
use crate::proof::position_before;
use crate::text::lesson_page;
use crate::threats::Probe;
use crate::{MoveEffect, Showing, Sign, Task, Topic, lesson, threats};

/// Returns each page with all of its stones.
fn whole_pages(topic: Topic) -> impl Iterator<Item = Showing> {
    (0..).map_while(move |index| {
        let mut showing = Showing::new(topic, index)?;
        while showing.place_next().is_some() {}
        Some(showing)
    })
}

fn listed<T: std::fmt::Debug>(items: impl IntoIterator<Item = T>) -> String {
    let names: Vec<String> = items.into_iter().map(|item| format!("{item:?}")).collect();
    if names.is_empty() { "none".into() } else { names.join(",") }
}

/// Answers the question before the `=` of a claim. The head of the table lists the questions.
fn answer(question: &str, game: &Game, proofs: &mut Proofs) -> String {
    let side = |name| Color::BOTH.into_iter().find(|color| color.name() == name).unwrap();
    let last_move = || {
        let point = game.moves().last().unwrap().point.unwrap();
        MoveEffect::of(&position_before(game), point)
    };
    if let Some((name, at)) = question.split_once('@') {
        let point = game.size().parse_point(at).unwrap();
        return match game.foul(point, side(name)) {
            Some(foul) => format!("Foul{foul:?}"),
            None if game.winning_line(point, side(name)).is_some() => "Five".into(),
            None => listed(Probe::new(game).attack(point, side(name))),
        };
    }
    if let Some((name, moves)) = question.split_once("-wins-in-") {
        assert_eq!(game.to_move(), side(name));
        return proofs.wins_within(game, moves.parse().unwrap()).to_string();
    }
    if let Some(name) = question.strip_suffix("-wins") {
        return proofs.wins(game, side(name)).to_string();
    }
    match question {
        "makes" => listed(last_move().makes.iter().map(|run| run.strength)),
        "stops" => listed(last_move().stops.iter().map(|run| run.strength)),
        "five" => game.outcome().unwrap().winner().unwrap().name().into(),
        "opening" => NamedOpening::of(game).unwrap().to_string(),
        name => {
            let own = threats(game).into_iter().filter(|threat| threat.color == side(name));
            listed(own.map(|threat| threat.kind))
        }
    }
}

#[test]
fn every_claim_of_a_page_is_proved() {
    let mut proofs = Proofs::new();
    let mut untrue = Vec::new();
    for topic in Topic::ALL {
        for (page, row) in whole_pages(topic).zip(rows_of(topic).filter(|row| row[0] == "page")) {
            for claim in row[6].split_whitespace().filter(|&claim| claim != "-") {
                let (question, claimed) = claim.split_once('=').unwrap();
                let found = answer(question, page.game(), &mut proofs);
                if found != claimed {
                    untrue.push(format!("{topic:?} {}: {claim}, not {found}", page.index() + 1));
                }
            }
        }
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
}

#[test]
fn a_ticked_move_holds_and_a_drawn_line_is_one_sides() {
    let mut proofs = Proofs::new();
    for page in Topic::ALL.into_iter().flat_map(whole_pages) {
        let game = page.game();
        let about = format!("{:?} {}", page.topic(), page.index() + 1);
        for &(point, sign) in page.signs() {
            let name = game.size().point_name(point);
            assert!(sign == Sign::Ring || proofs.holds(game, point), "{about}: {name}");
        }
        for line in page.lines() {
            let points = points_between(game, line.ends).unwrap();
            assert!(points.iter().all(|&point| game.stone(point) != Some(!line.color)), "{about}");
        }
    }
}

#[test]
fn a_lesson_has_a_few_short_pages_that_draw_its_lines() {
    for language in Language::ALL {
        let words = Words::new(language);
        // A phone has room for four lines.
        let longest = if language == Language::En { 135 } else { 64 };
        for topic in Topic::ALL {
            assert!((2..=4).contains(&lesson(topic).pages().len()), "{topic:?}");
            assert!(whole_pages(topic).any(|page| !page.lines().is_empty()), "{topic:?}");
            for page in whole_pages(topic) {
                let sentence = lesson_page(&words, &page);
                assert!(sentence.chars().count() <= longest, "{sentence}");
            }
        }
    }
}

#[test]
fn a_page_keeps_the_stones_of_the_one_before_and_marks_nothing_until_it_is_whole() {
    let mut showing = Showing::new(Topic::OpenFour, 2).unwrap();
    let earlier = whole_pages(Topic::OpenFour).nth(1).unwrap();
    assert_eq!(showing.game(), earlier.game());
    assert_eq!(showing.place_next(), Some(Color::White));

    let mut showing = Showing::new(Topic::OpenFour, 1).unwrap();
    assert!(showing.signs().is_empty());
    assert_eq!([showing.place_next(), showing.place_next()], [Some(Color::Black), None]);
    assert_eq!(showing.signs().len(), 2);
}

#[test]
fn the_engine_likes_blacks_chances_better_in_each_strong_opening_than_in_each_fair_one() {
    let whites_scores = |tasks: &[Task]| -> Vec<i32> {
        let codes: Vec<&str> = tasks.iter().flat_map(|task| task.openings()).copied().collect();
        let openings = NamedOpening::all().filter(|named| codes.contains(&&*named.to_string()));
        let score = |opening: NamedOpening| {
            let game = opening.game(Rules::GOMOKU, 0).unwrap();
            let query = Query::new(Limits::nodes(20_000));
            Searcher::new().search(&game, &query, &Stop::default()).lines[0].score.points()
        };
        openings.map(score).collect()
    };
    let strong = whites_scores(&[Task::DirectOpening, Task::IndirectOpening]);
    let fair = whites_scores(&[Task::FairOpening]);
    assert!(strong.iter().max() < fair.iter().min(), "{strong:?} {fair:?}");
}
